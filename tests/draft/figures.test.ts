import { describe, expect, it } from 'vitest';
import { drafted, file, sheet, times } from './pair.js';

const cases = (results, below = []) =>
  sheet(
    [
      'ID|Title|Priority|Result',
      ...results.map((result, at) => `TC-${at + 1}|Check ${at}|${at % 9 ? 'Low' : 'High'}|${result}`),
      ...below,
    ],
    'Cases',
  );
const RESULTS = times(50, 'Pass', 5, 'Fail');
const defects = sheet(
  ['Bug ID|Summary|Severity', ...times(4, 'Major', 2, 'Minor').map((level, at) => `B-${at}|Crash ${at}|${level}`)],
  'Bugs',
);
const SOURCES = [file('tests.xlsx', cases(RESULTS)), file('bugs.xlsx', defects)];
const LINES = `
  # Summary
  Total test cases: 55
  Executed: 55
  ✅ Passed: 50
  Failed: 5
  Pass rate: 90.9%
  Defects found: 6
  Testers: 5`;

describe('labelled numbers', () => {
  it('are checked in lines, and one that only coincides with a count is left alone', async () => {
    const { draft, findings } = await drafted(LINES, SOURCES);
    expect(await findings()).toEqual([]);
    expect(draft.unmatched.map(({ text }) => text)).toEqual(['Testers']);
  });

  it('are checked although they are wrong, where the label names what is counted', async () => {
    const wrong = LINES.replace('Passed: 50', 'Passed: 52').replace('90.9%', '94.5%').replace('found: 6', 'found: 8');
    expect(await (await drafted(wrong, SOURCES)).findings()).toEqual(['wrong-number 52', 'wrong-number 8']);
  });

  it('are held against the rows, not against a summary sheet that repeats the mistake', async () => {
    const summary = sheet(['Metric|Value', 'Passed|52', 'Failed|5', 'Cases|55'], 'Summary');
    const report = '|Metric|Count\n|Cases|55\n|Passed|52\n|Failed|5';
    expect(await (await drafted(report, [file('tests.xlsx', summary, cases(RESULTS))])).findings()).toEqual([
      'wrong-number 52',
    ]);
  });

  it('do not count a sheet’s own tallies as rows', async () => {
    const sources = [file('tests.xlsx', cases(RESULTS, ['', 'Pass|50', 'Fail|5']))];
    expect(await (await drafted('Total test cases: 55\nPassed: 50', sources)).findings()).toEqual([]);
  });

  it('stay right when rows appear that were not tried', async () => {
    const later = [file('tests.xlsx', cases(times(40, 'Pass', 10, 'Fail', 5, 'Not run'))), ...SOURCES.slice(1)];
    const report = LINES.replace('Executed: 55', 'Executed: 50')
      .replace('Passed: 50', 'Passed: 40')
      .replace('Failed: 5', 'Failed: 10');
    const { findings } = await drafted(LINES, SOURCES);
    expect(await findings(report.replace('90.9%', '80.0%'), later)).toEqual([]);
    expect(await findings(report, later)).toEqual(['wrong-number 90.9%']);
  });

  it('are not held against a source of other things that has the same word', async () => {
    const { draft, findings } = await drafted('Passed: 50\n# Defects\nHigh: 6', SOURCES.slice(0, 1));
    expect(await findings()).toEqual([]);
    expect(draft.unmatched.map(({ text }) => text)).toEqual(['High']);
  });

  it('give one warning where a whole block is about a part of the data', async () => {
    const { check } = await drafted(
      `${LINES.replace('Testers: 5', '')}\n# Checkout\nTotal: 12\nPassed: 9\nFailed: 3`,
      SOURCES,
    );
    expect((await check()).findings).toMatchObject([{ rule: 'numbers-are-about-other-rows', severity: 'warning' }]);
  });

  it('are known by the word that a table has proved, and a label that is only a header is no count', async () => {
    const sources = [file('a.csv', sheet(['Region|Net', 'North|4150', 'South|2730', 'East|3310', 'East|100']))];
    const report = 'Region: 2\nTotal revenue: 10,920\n|Region|Revenue\n|North|4,150\n|South|2,730\n|East|3,410';
    expect(await (await drafted(report, sources)).findings()).toEqual(['wrong-number 10,920']);
  });

  it('are read from a wide table, in Korean over English data', async () => {
    const report = '|전체|성공|실패|성공률\n|55건|50건|7건|90.9%';
    expect(await (await drafted(report, SOURCES)).findings()).toEqual(['wrong-number 7건']);
  });

  it('are in the unit that their section states', async () => {
    const sources = [file('a.csv', sheet(['품목|매출액', '차|1250000', '커피|3400000', '차|2110000']))];
    const { findings } = await drafted('# 실적\n(단위: 천원)\n총 매출: 6,760', sources);
    expect(await findings()).toEqual([]);
    expect(await findings('# 실적\n(단위: 백만원)\n총 매출: 6.8')).toEqual([]);
    expect(await findings('# 실적\n(단위: 천원)\n총 매출: 6,670')).toEqual(['wrong-number 6,670']);
  });

  it('keep labels that are code as text', async () => {
    const rows = times(13, "it's", 27, '__proto__', 19, 'a: "b"');
    const sources = [file('a.csv', sheet(['constructor|Kind', ...rows.map((row, at) => `R${at}|${row}`)]))];
    const report = `|it's|__proto__|a: "b"\n|13|28|19`;
    expect(await (await drafted(report, sources)).findings()).toEqual(['wrong-number 28']);
  });
});
