import { expect, test } from 'vitest';
import { changesBetween } from '../../src/output/changes.js';
import { widthOf } from '../../src/output/columns.js';
import { noPaint } from '../../src/output/terminal.js';
import { formatText } from '../../src/output/text.js';
import { verify } from '../../src/check/verify.js';
import { folderWith } from './sample.js';

async function checked(lang) {
  const { path } = folderWith();
  const result = await verify({ report: path('report.docx'), sources: [path('sources')], lang });
  return { ...result, reportFile: 'report.docx' };
}

test.each(['en', 'ko'])('%s text fits a terminal and loses no word', async (lang) => {
  const result = await checked(lang);
  const wrapped = formatText(result, noPaint, { columns: 70 });
  expect(wrapped.split('\n').filter((line) => widthOf(line) > 70)).toEqual([]);
  expect(wrapped.split(/\s+/)).toEqual(formatText(result).split(/\s+/));
});

test('a verdict that scrolls away is repeated at the end', async () => {
  const result = await checked('en');
  expect([10, 200].map((rows) => formatText(result, noPaint, { rows }).match(/^RETURN/gm).length)).toEqual([2, 1]);
});

test('a finding that is waived since the last check is not called fixed', async () => {
  const before = await checked('en');
  const [first, second, ...rest] = before.findings;
  expect(changesBetween(before, { ...before, findings: rest, waived: [first] })).toEqual({ fixed: [second], new: [] });
});
