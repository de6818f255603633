import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { validatorFor } from '../../src/schemas.js';
import { cell, docx, paragraph, row, table } from '../files/build.js';
import { connect, folderWith, write } from './client.js';

const line = (...texts) => row(texts.map((text) => cell(text)).join(''));

/** Runs every tool on one report, and gives its result and its record. */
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
  for (const { name } of tools) {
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
