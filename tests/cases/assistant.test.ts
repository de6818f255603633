import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { CLI } from '../cli.js';
import { connect, folderWith } from '../mcp/client.js';

const paid = { currency: 'USD', paidBy: 'card' };
const READ = [
  {
    ...{ id: 'INV-7720', scan: 'trip/inbox/invoice.pdf', kind: 'goods', date: '2026-09-15', amount: 525.27, ...paid },
    vendor: 'Brightbolt Supply',
    items: [
      { description: 'Barcode scanner', quantity: 3, unitPrice: 129.99, amount: 389.97 },
      { description: 'Charging cradle', quantity: 3, unitPrice: 41.1, amount: 123.3 },
      { description: 'Courier', amount: 12 },
    ],
  },
  { id: '004417', scan: 'stationery.png', kind: 'goods', date: '2026-09-14', amount: 164.4, ...paid },
  { id: 'taxi.jpg', scan: 'taxi.jpg', kind: 'taxiOrCoach', date: '2026-09-16', amount: 18, ...paid, paidBy: 'cash' },
  { id: 'LR-50318', scan: 'train-ticket.pdf', kind: 'rail', date: '2026-09-17', amount: 34.6, ...paid },
];

it('an assistant goes from the sample scans to a checked requisition, and mends a misread amount', async () => {
  const root = folderWith({ trip: 'data/expense/case' });
  const { client, call } = await connect(root, { built: {} });
  const { cases, scans, reports } = await call('list_materials');
  expect([cases, scans.length, reports]).toEqual([['trip'], 4, []]);
  expect(await call('open_case', { case: 'trip' })).toMatchObject({ created: false, scansWithoutReceipt: scans });
  const { contents } = await client.readResource({ uri: 'schema://receipts' });
  expect(JSON.parse(contents[0].text).$id).toBe('receipts.schema.json');

  const pages = await Promise.all(scans.map((scan) => client.callTool({ name: 'read_scan', arguments: { scan } })));
  expect(pages.map(({ content }) => content[1].mimeType)).toEqual(Array(4).fill('image/jpeg'));
  expect(pages.map(({ structuredContent }) => structuredContent)).toMatchObject([
    { pages: 2, text: expect.stringContaining('$525.27') },
    { pages: 1, text: '' },
    { pages: 1, text: '' },
    { pages: 1, text: expect.stringContaining('$84.60') },
  ]);

  // Side by side, as hosts do.
  await Promise.all(READ.map((entry) => call('save_receipts', { case: 'trip', receipts: [entry] })));
  expect(await call('open_case', { case: 'trip' })).toMatchObject({
    scansWithoutReceipt: [],
    receiptsWithoutPayment: ['LR-50318'],
    warnings: [expect.stringContaining('LR-50318: the amount 34.60 is not in the text of inbox/train-ticket.pdf')],
  });
  expect(await call('save_receipts', { case: 'trip', receipts: [{ id: 'LR-50318', amount: 84.6 }] })).toMatchObject({
    mended: ['LR-50318'],
    receiptsWithoutPayment: [],
    warnings: [],
    next: expect.stringContaining('write_requisition'),
  });

  const statement = await call('read_sources', { file: 'trip/inbox/card-statement.csv' });
  expect(JSON.stringify(statement.sheets)).toContain('"payments"');

  const written = await call('write_requisition', { case: 'trip' });
  expect(written).toMatchObject({ lines: 6, total: 792.27, verdict: 'pass', findings: [], warnings: [] });
  const checked = await call('verify_report', { report: written.requisition });
  expect(checked).toMatchObject({ verdict: 'pass', token: written.token, pack: { name: 'expense' } });

  const again = spawnSync(process.execPath, [CLI, 'requisition', 'trip', '--format', 'json'], { cwd: root });
  expect([again.status, JSON.parse(again.stdout.toString())]).toMatchObject([
    0,
    { requisition: 'trip/artifacts/requisition-2.xlsx', total: 792.27, result: { verdict: 'pass' } },
  ]);
});
