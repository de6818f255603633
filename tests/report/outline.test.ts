import { expect, test } from 'vitest';
import { listed, read, valuesOf } from './build.js';

const table = (...ids) => ['|ID|Progress', ...ids.map((id) => `|${id}|10%`)].join('\n');
const lines = ({ passages }) => passages.map(({ text, sections }) => `${text}: ${sections.map(({ field }) => field)}`);

test.each([
  '# 2. Overdue items',
  '**Delayed',
  '□ 일정 지연 현황',
  '【지연 과제】',
  '가. 지연',
  'Late tasks:',
  '지연 과제 및 만회 계획',
])('%s heads the delayed tasks', (heading) =>
  expect(listed(read(`${heading}\n${table('T-01')}`))).toEqual(['T-01 delayed']),
);

test.each(['Delay risk', '완료 예정', 'Completed last week', 'Status', '현황', '주요 과제', '지연 우려 과제'])(
  '%s is no section of a state',
  (heading) => expect(read(`# This week\n# ${heading}\n${table('T-01')}`).sections).toEqual([]),
);

test.each(['미완료', 'Not completed'])('%s lists unfinished tasks', (heading) => {
  expect(listed(read(`# ${heading}\n${table('T-01')}`))).toEqual(['T-01 unfinished']);
});

test('a heading that names a state and something else is mixed', () => {
  expect(listed(read(`# 지연 및 이슈\n${table('T-01')}`))).toEqual(['T-01 delayed?']);
});

test('a table of reasons does not stand in for the section itself', () => {
  const claims = read(`# 지연 과제\n${table('T-01')}\n# 지연 사유\n${table('T-02')}`);
  expect(listed(claims)).toEqual(['T-01 delayed', 'T-02 undefined']);
});

test('a count in a heading is a claim, and an empty section exists', () => {
  const claims = read('# 지연 과제 (6건)\n해당 없음');
  expect(claims.sections).toMatchObject([{ field: 'delayed' }]);
  expect(claims.figures).toMatchObject([{ field: 'delayed', value: 6, line: true }]);
});

test("an owner's sub-heading keeps the meaning of the heading above it", () => {
  const claims = read('**Delayed\n**Ann Lee\n- Gate sensors\n**Bob Ray\n- Yard survey\n**Comments\n- Dock lighting');
  expect(lines(claims)).toEqual(['Gate sensors: delayed', 'Yard survey: delayed', 'Dock lighting: ']);
});

test("one owner's tasks are not all tasks, but every owner's together are", () => {
  const ann = `# Ann Lee\n## All tasks\n${table('T-01')}`;
  expect(read(ann).sections).toEqual([]);
  expect(read(`${ann}\n# Bob Ray\n## All tasks\n${table('T-03')}`).sections).toHaveLength(2);
});

test('a heading and its list may share a line', () => {
  const claims = read('Delayed: Gate sensors, Dock lighting\nRegressed: none');
  expect(lines(claims)).toEqual(['Gate sensors: delayed', 'Dock lighting: delayed', 'none: regressed']);
});

test("a state's word beneath an item is about its steps", () => {
  expect(read('# Updates\n○ Gate sensors\n- Delayed\n· Cabling').sections).toEqual([]);
});

test('a column header or a label cell heads the lines of a layout table', () => {
  const claims = read('|금주 완료|차주 계획\n|- 창고 도색|- Gate sensors 완료\n\n|Delayed|Yard survey');
  expect(lines(claims)).toEqual(['창고 도색: completed', 'Gate sensors 완료: ', 'Yard survey: delayed']);
  expect(claims.passages[1].otherTime).toBe(true);
});

test('a band row narrows the table that it stands in', () => {
  const claims = read('# All tasks\n|ID|Progress\n|Delayed|<\n|T-01|90%\n|Done|<\n|T-04|100%');
  expect(listed(claims)).toEqual(['T-01 delayed', 'T-01 allTasks', 'T-04 done', 'T-04 allTasks']);
});

test('a table continues the one before, with its header or without', () => {
  const claims = read(`|Delayed|<\n${table('T-01')}\n\n${table('T-02')}\n(continued)\n|T-03|70%`);
  expect(listed(claims)).toEqual(['T-01 delayed', 'T-02 delayed', 'T-03 delayed']);
  expect(new Set(claims.listings.map(({ block }) => block)).size).toBe(1);
});

test('a differently shaped table that repeats the items is not part of the section', () => {
  const claims = read(`# Delayed\n${table('T-01')}\n\n|Task|Owner\n|Gate sensors|Ann Lee\n|Yard survey|Bob Ray`);
  expect(listed(claims)).toEqual(['T-01 delayed', 'T-01 undefined', 'T-03 undefined']);
});

test("plans are not compared as this week's values", () => {
  const claims = read(`# Next week\n${table('T-01')}`);
  expect(valuesOf(claims.cells)).toEqual([]);
  expect(claims.unchecked).toMatchObject([{ table: 1 }]);
});

test('a one-cell banner heads what follows it, until the next banner', () => {
  const claims = read('|물류팀 지연 과제\n- Gate sensors\n|공유할 것\n- Yard survey');
  expect(lines(claims)).toEqual(['Gate sensors: delayed', 'Yard survey: ']);
});

test('a section in a layout table is placed by its heading, and by no row', () => {
  const [{ place }] = read('|**Delayed¶- Gate sensors').sections;
  expect(place).toEqual({ table: 1, paragraph: 1, section: 'Delayed' });
});

test('a cell that lists several tasks under bullets is read line by line', () => {
  const claims = read(
    '|담당|금주 실적|차주 계획\n|Ann Lee|□ Gate sensors¶- 배선 완료¶□ Dock lighting (지연)|□ Gate sensors\n' +
      '|Bob Ray|□ Yard survey (정체)¶□ 창고 도색 (완)|□ Yard survey',
  );
  expect(claims.doubts).toEqual([]);
  expect(claims.passages.map(({ text }) => text)).toContain('Dock lighting (지연)');
});

test.each([
  ['with page numbers', 'Contents\n1. Delayed\t2\n2. Next week\t3'],
  ['of a deck', 'Agenda\nDelayed\nNext week'],
])('a table of contents %s opens no section and gives no count', (_, contents) => {
  const claims = read(`${contents}\n${table('T-02')}\n# Delayed\n${table('T-01')}\n# Next week`);
  expect(listed(claims)).toEqual(['T-02 undefined', 'T-01 delayed']);
  expect([claims.sections.length, claims.figures]).toEqual([1, []]);
});

test("a risk's status is no heading", () => {
  expect(read('|Risk|Risk status\n|The ferry may stop|Overdue').sections).toEqual([]);
});

test("a document's own history is not read as this week's news", () => {
  const claims = read('Revision history\n|Version|Change\n|1.0|Gate sensors completed¶Yard survey started');
  expect(claims.passages).toEqual([]);
  expect(claims.unchecked).toMatchObject([{ table: 1, section: 'Revision history' }]);
});
