import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { validatorFor } from '../../src/base/schemas.js';
import { typed } from '../cli.js';
import { cell, docx, paragraph, row, table } from '../formats/build.js';
import { connect, folderWith, write } from './client.js';

const line = (...texts) => row(texts.map((text) => cell(text)).join(''));

const isOnAReport = (name, { readOnlyHint }) => readOnlyHint && name !== 'read_scan';

/** Runs every tool that reads, and the one that saves a record, on one report, and gives its result and its record. */
async function throughEveryTool(root, args) {
  const { call, tools } = await connect(root);
  const result = await call('verify_report', args);
  expect(result.reason).toBeUndefined();
  const more = {
    explain_finding: { id: result.findings[0].id },
    try_rules: { yaml: '{}' },
    save_approved_verification: { token: result.token, verdict: 'return' },
  };
  const replies = {};
  for (const { name } of tools.filter(({ name, annotations }) => name in more || isOnAReport(name, annotations))) {
    replies[name] = await call(name, name === 'list_materials' ? {} : { ...args, ...more[name] });
    expect(replies[name].reason, name).toBeUndefined();
  }
  const record = JSON.parse(readFileSync(join(root, replies.save_approved_verification.record.json), 'utf8'));
  expect(validatorFor('record.schema.json')(record)).toBe(true);
  expect((await call('verify_report', args)).token).toBe(result.token);
  return { result, replies, call };
}

test('an expense claim that is a workbook, with no week, works through every tool', async () => {
  const root = folderWith({ reports: 'data/expense/ko/reports', '.': 'data/expense/ko/sources' });
  const report = 'reports/E01.xlsx';
  const { result, replies, call } = await throughEveryTool(root, { report, rules: 'expense' });
  expect(result).toMatchObject({ verdict: 'return', sourceFiles: ['법인카드_이용내역.xlsx', '영수증.xlsx'] });
  expect(result.period).toBeUndefined();
  expect(replies.list_materials.reports.map(({ path }) => path)).toContain(report);
  expect((await call('verify_report', { report })).next_action).toMatch(/`rules`.*expense/);
});

test('receipts in JSON are found, and a record saved beside them is not taken for more', async () => {
  const root = folderWith();
  const receipts = [{ id: 'R-1', kind: 'meals', date: '2026-09-14', amount: 20 }];
  write(root, 'receipts.json', JSON.stringify({ version: 1, receipts }));
  write(root, 'ours/pack.yaml', 'version: 1\nextends: expense\n');
  const lines = table(line('Receipt no.', 'Date', 'Kind', 'Amount'), line('R-1', '2026-09-14', 'Meals', '25'));
  write(root, 'claim.docx', docx(paragraph('Expense claim') + lines));
  const { result, replies } = await throughEveryTool(root, { report: 'claim.docx' });
  expect(result).toMatchObject({ sourceFiles: ['receipts.json'], pack: { folder: 'ours' } });
  expect(result.findings[0]).toMatchObject({ key: 'R-1', field: 'amount', severity: 'error' });
  expect(replies.read_sources.rows).toMatchObject([{ key: 'R-1', values: { amount: 20 } }]);
});

test('a pack that init drafts in the root is found, and works through every tool', async () => {
  const root = folderWith();
  const stock = [
    ['P-101', 'Bolt', '412'],
    ['P-102', 'Hinge', '37'],
    ['P-103', 'Washer', '958'],
    ['P-104', 'Bracket', '76'],
    ['P-105', 'Spring', '143'],
    ['P-106', 'Clamp', '29'],
  ];
  const header = ['Part', 'Description', 'In stock'];
  const report = (rows) => docx(paragraph('Stock') + table(...[header, ...rows].map((texts) => line(...texts))));
  write(root, 'stock.csv', [header, ...stock].join('\n'));
  write(root, 'stock.docx', report(stock));
  expect((await typed(['init', 'stock.docx', '--sources', 'stock.csv', '--out', 'ours'], { cwd: root })).status).toBe(
    0,
  );
  write(root, 'stock.docx', report(stock.with(2, ['P-103', 'Washer', '985'])));
  const { result } = await throughEveryTool(root, { report: 'stock.docx' });
  expect(result).toMatchObject({ pack: { folder: 'ours' }, findings: [{ key: 'P-103', reported: '985' }] });
});
