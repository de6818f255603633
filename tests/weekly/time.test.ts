import { describe, expect, test } from 'vitest';
import { adviceLine, wordingFor } from '../../src/output/wording.js';
import { check, remarks, serious } from '../check.js';

const LOG = `Week,ID,Due,Progress
  2026-W34,T-1,2026-09-30,10%
  2026-W35,T-1,2026-09-30,20%
  2026-W36,T-1,2026-09-30,30%`;
const TABLE = '|ID|Due\n|T-1|2026-09-30';
const timeOf = async (head, options = {}) => {
  const { period, periodFrom, asOf, asOfFrom } = await check(TABLE, LOG, { head, ...options });
  return [period, periodFrom, asOf, asOfFrom].join(' ');
};

describe('the week and the as-of date', () => {
  test.each([
    ['Week 2026-W35', '2026-W35 report 2026-08-28 default'],
    ['기준일: 2026-08-26', '2026-W35 report 2026-08-26 report'],
    ['2026.08.24 ~ 2026.08.30', '2026-W35 report 2026-08-28 report'],
    ['8월 4주차 주간보고', '2026-W35 report 2026-08-28 default'],
    ['Week ending 21 August 2026', '2026-W34 report 2026-08-21 report'],
    ['Status report', '2026-W36 sources 2026-09-04 default'],
  ])('come from "%s", and the result says so', async (head, time) => {
    expect(await timeOf(head)).toBe(time);
  });

  test('a report with errors is told when the sources go on beyond the week that it names', async () => {
    const advice = async (options) => adviceLine(await check('|ID|Progress\n|T-1|30%', LOG, options), wordingFor('en'));
    expect(await advice({ head: 'Week 2026-W35' })).toContain('about 2026-W35, but the sources go on to 2026-W36');
    expect(await advice({ period: '2026-W35' })).toBe(
      'Correct the errors before this report goes out. Checked: 2 of 2 table cells.',
    );
  });

  test('options win over the report', async () => {
    const head = 'Week 2026-W35, as of 2026-08-27';
    expect(await timeOf(head, { period: '2026-W34' })).toBe('2026-W34 option 2026-08-21 default');
    expect(await timeOf(head, { period: '2026-W35' })).toBe('2026-W35 option 2026-08-27 report');
    expect(await timeOf(head, { asOf: '2026-08-20' })).toBe('2026-W34 option 2026-08-20 option');
    expect(await timeOf(head, { asOf: '2026-08-31' })).toBe('2026-W35 report 2026-08-31 option');
  });

  test.each([{ period: 'soon' }, { asOf: '03/04/2026' }])('%o is refused', async (options) => {
    await expect(timeOf('', options)).rejects.toMatchObject({ code: 'bad-option' });
  });

  test('the clock is never used: with no week anywhere, the check is refused', async () => {
    await expect(check(TABLE, 'ID,Due\nT-1,2026-09-30', { head: '' })).rejects.toMatchObject({ code: 'no-period' });
  });

  test('sources with no row for the week are refused, naming it', async () => {
    await expect(timeOf('Week 2026-W40')).rejects.toThrow('2026-W40');
  });

  test('a finding that would vanish on an earlier day of a guessed week is a warning', async () => {
    const tracker = 'ID,Due,Progress\nT-1,2026-08-25,10%\nT-2,2026-08-21,10%\nT-3,2026-08-20,10%';
    const report = '# Delayed\n|ID|Days late\n|T-3|6';
    expect(serious(await check(report, tracker, { head: 'Week 2026-W35' }))).toEqual([
      'error left-out T-2 delayed',
      'warning value-not-in-sources T-3 daysLate',
      'warning left-out T-1 delayed',
    ]);
    expect(serious(await check(report, tracker)).filter((finding) => finding.startsWith('error'))).toHaveLength(3);
  });

  test('weeks count across New Year, and a date without a year is the nearest', async () => {
    const log = 'Week,ID,Due,Progress\n2026-W53,T-1,2026-12-30,50%\n2027-W01,T-1,2026-12-30,60%';
    const report = '# Delayed\n|ID|Due|Days late|Change\n|T-1|Dec 30|9|+10%p';
    const result = await check(report, log, { head: 'Week 2027-W01, as of 2027-01-08' });
    expect([result.findings, result.coverage.checked]).toEqual([[], 4]);
  });

  test("day-first or month-first is settled by the report's other dates, else either may agree", async () => {
    const tracker = 'ID,Due,Progress\nT-1,2026-10-09,10%\nT-2,2026-09-25,10%';
    const open = await check('|ID|Due\n|T-1|10/09/2026', tracker);
    expect([serious(open), remarks(open)]).toEqual([[], ['info date-order-open due']]);
    expect(serious(await check('|ID|Due\n|T-1|10/09/2026\n|T-2|25/09/2026', tracker))).toEqual([
      'error value-not-in-sources T-1 due',
    ]);
  });
});

describe("a source row's week", () => {
  const [before, now] = ['ID,Progress\nT-1,10%', 'ID,Progress\nT-1,25%'];
  test.each([
    ["the file's name", { 'a_2026-W34.csv': before, 'a_2026-W35.csv': now }],
    ["the folder's name", { '2026-W34/a.csv': before, '2026-W35/a.csv': now }],
    ['the report, where nothing else names one', { 'a_2026-W34.csv': before, 'tracker.csv': now }],
  ])('comes from %s', async (_, sources) => {
    const result = await check('|ID|Last week|Progress|Change\n|T-1|10%|25%|+15%p', sources);
    expect([result.findings, result.coverage.checked]).toEqual([[], 4]);
  });

  test('where two files differ, the submission counts and a warning names both cells', async () => {
    const sources = { 'master.csv': LOG, 'ann.csv': 'Week,ID,Due,Progress\n2026-W35,T-1,2026-09-30,25%' };
    const result = await check('|ID|Progress\n|T-1|25%', sources);
    expect(serious(result)).toEqual(['warning sources-disagree T-1 progress']);
    expect(result.findings[0].message).toMatch(/ann\.csv D2.*master\.csv D3/);
  });
});
