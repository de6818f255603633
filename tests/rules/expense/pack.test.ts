import { expect, it } from 'vitest';
import { runExamples } from '../../../src/workbench/examples/run.js';
import { loadPack } from '../../../src/pack/load/load.js';
import { cli } from '../../cli.js';

it('every example in the expense pack holds', async () => {
  const outcomes = await runExamples(loadPack('expense'));
  expect(outcomes.filter(({ passed }) => !passed)).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(90);
}, 60_000);

it('the command line checks a claim against JSON receipts, in the language of the claim', () => {
  const set = 'data/expense/zh';
  const { status, stdout } = cli([
    'check',
    `${set}/reports/E01.docx`,
    '--sources',
    `${set}/sources`,
    '--rules',
    'expense',
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('金额在单据上为 736，票据上为 736.40');
  expect(stdout).toContain('/receipts/5/amount');
});

it('inspect reads JSON receipts, and a workbook as a report', () => {
  const inspect = (...given) => cli(['inspect', ...given, '--rules', 'expense']).stdout;
  expect(inspect('data/expense/zh/sources/receipts.json')).toMatch(/Vendor.*vendor/);
  expect(inspect('data/expense/requisition/reports/E10.xlsx', '--as-report')).toMatch(
    /Unit price.*(unitPrice|Only the report)/,
  );
});
