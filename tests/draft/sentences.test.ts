import { describe, expect, it } from 'vitest';
import { drafted, file, sheet, times } from './pair.js';

const RESULTS = times(50, 'Pass', 5, 'Fail');
const SOURCES = [
  file('tests.xlsx', sheet(['ID|Title|Result', ...RESULTS.map((result, at) => `TC-${at}|Check ${at}|${result}`)])),
];
const graded = ({ findings }) =>
  findings.filter(({ reported }) => reported).map(({ severity, reported }) => `${severity} ${reported}`);

describe('numbers in a line of text', () => {
  it.each([
    ['Total tests: 55\nPassed: 50 (90.9%)', '90.9%', '92.9%', 'error'],
    ['|Total tests|55\n|Passed|50 (90.9%)', '90.9%', '92.9%', 'error'],
    ['We executed 55 test cases.', '55', '57', 'warning'],
    ['총 테스트: 55건 (성공 50건, 실패 5건)', '50건', '51건', 'error'],
    ['Total tests: 55\nThe pass rate was 90.9% in this cycle.', '90.9%', '92.9%', 'warning'],
    ['Out of 55 test cases, 50 passed and 5 failed.', '50', '51', 'warning'],
    ['테스트 55건 중 50건 성공하였으며, 성공률은 90.9%입니다.', '90.9%', '92.9%', 'warning'],
  ])('are checked in “%s”', async (text, right, wrong, severity) => {
    const { check } = await drafted(text, SOURCES);
    expect(graded(await check())).toEqual([]);
    expect(graded(await check(text.replace(right, wrong)))).toEqual([`${severity} ${wrong}`]);
  });

  it('are doubted at drafting beside one that is right, and not in a sentence about something narrower', async () => {
    const { check } = await drafted('Out of 55 test cases, 52 passed.\nOn tablets, 4 failed.', SOURCES);
    expect(graded(await check())).toEqual(['warning 52']);
  });

  it('are not checked in a sentence that is worded otherwise, and are asked about', async () => {
    const { check } = await drafted('Total tests: 55\nIn all, 50 passed.', SOURCES);
    const { verdict, questions, coverage } = await check('Total tests: 55\nOn tablets, 12 passed.');
    expect(verdict).toBe('hold');
    expect(questions).toMatchObject([{ kind: 'figure', quote: 'On tablets, {X} passed' }]);
    expect(coverage).toMatchObject({ statements: 1, uncheckedNumbers: 1 });
  });

  it('are listed in every result where no formula gives them', async () => {
    const text = 'Passed: 50\nTesters: 3\nCode coverage is 71.5%.\n# Exit criteria\nPass rate: 95%';
    const { findings, unchecked } = await (await drafted(text, SOURCES)).check();
    expect(findings).toMatchObject([{ rule: 'numbers-have-no-formula', severity: 'warning' }]);
    expect(unchecked.map(({ text }) => text)).toEqual(['3', '71.5%', '95%']);
  });
});
