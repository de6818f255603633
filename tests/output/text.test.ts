import { expect, test } from 'vitest';
import { changesBetween } from '../../src/output/changes.js';
import { widthOf } from '../../src/output/columns.js';
import { commentsFor } from '../../src/output/comments.js';
import { formatMarkdown } from '../../src/output/markdown.js';
import { messageOf } from '../../src/output/naming.js';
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

test("a task's name comes before its number, and a section is called as the report calls it", async () => {
  const result = await checked('en');
  const comments = commentsFor(result).map(({ text }) => text);
  for (const text of [formatText(result), formatMarkdown([result]), comments.join()])
    expect(text).toContain('Mend the roof (T-2) is missing from “Delayed tasks”.');
  expect(formatText(result)).toContain('(L3)');
});

test.each([
  [{ key: 'T-1', name: 'Roof', message: 'What is said of T-1 is unclear.' }, 'Roof: What is said of T-1 is unclear.'],
  [{ key: 'T-1', name: 'Roof', message: 'Roof: no word of it.' }, 'Roof: no word of it.'],
  [{ key: 'Audit (Ann)', name: 'Audit', message: 'Audit (Ann) is late.' }, 'Audit (Ann) is late.'],
  [{ key: 'T-9', message: 'T-9 is unknown.' }, 'T-9 is unknown.'],
  [{ message: 'The total is wrong.' }, 'The total is wrong.'],
])('a message is not given a name that it has, or that nobody knows: %j', (finding, shown) => {
  expect(messageOf(finding)).toBe(shown);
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
