import { describe, expect, it } from 'vitest';
import { dayOf, formatDate } from '../../src/values/dates.js';
import { findPeriods, formatPeriod, parsePeriod } from '../../src/values/periods.js';

const near = dayOf(2026, 8, 28);
const read = (text, day = near) => {
  const period = parsePeriod(text, day);
  return period === undefined ? undefined : formatPeriod(period);
};
const found = (text) => findPeriods(text, { near }).map(({ period, form }) => `${formatPeriod(period)} ${form}`);

describe('parsePeriod', () => {
  it.each(
    `2026-W35|2026W35|2026_w35|26W35|W35|Week 35|Wk35|CW35|Week 35, 2026|35th week|35주차|35주|제35주|第35周|2026년 35주차|35|202635|2026-35
    8월 4주차|8월 넷째 주|8월 4주|2026년 8월 4째주|8월 마지막 주|4th week of August|August Week 4|Aug W4|2026-08-26|Week ending 28 Aug 2026|w/c 24 Aug
    2026.08.24 ~ 08.28|2026. 8. 24.(월) ~ 8. 28.(금)|2026-08-24 - 2026-08-28|2026-08-24~28|26.08.24~26.08.28|8/24~28|8/24-8/28|8.24~8.28|08.24-28|8월 24일 ~ 28일|8월 24~28일
    Aug 24–28, 2026|Aug 24-28|Aug 24 - Aug 28, 2026|24-28 August 2026|Mon 24 Aug to Fri 28 Aug|24/08/2026 - 28/08/2026|24.-28.08.2026|0824-0828|260824-260828|20260824_20260828
    8/21(금)~8/27(목)|8/23~8/29|35주차 (8/24~8/28)`.split(/\||\n */),
  )('reads %s', (text) => expect(read(text)).toBe('2026-W35'));

  it.each(['W54', '2025-W53', '0', 'Sheet1', '2026', '3주간', '2026.01.01 ~ 12.31', 'notes on W35'])(
    'takes %s for no week',
    (text) => expect(read(text)).toBeUndefined(),
  );

  it('crosses New Year', () => {
    expect(read('2027-01-01')).toBe('2026-W53');
    expect(read('W53', dayOf(2027, 1, 8))).toBe('2026-W53');
    expect(read('1주차', dayOf(2026, 12, 30))).toBe('2027-W01');
    expect(read('2025.12.29 ~ 01.02')).toBe('2026-W01');
    expect(read('Dec 29 – Jan 2, 2026')).toBe('2026-W01');
  });

  it('counts the weeks of a month by their Thursdays', () => {
    expect(read('8월 1주차')).toBe('2026-W32');
    expect(read('10월 1주차')).toBe('2026-W40');
  });

  it('never invents a year', () => {
    expect(parsePeriod('W35')).toBeUndefined();
    expect(formatPeriod(parsePeriod('W35 (2026-08-24 ~ 08-28)'))).toBe('2026-W35');
  });
});

describe('findPeriods', () => {
  it.each([
    ['submissions_2026-W35', ['2026-W35 iso']],
    ['주간보고_35주차_홍길동.xlsx', ['2026-W35 number']],
    ['주간보고_2026년_8월_4주차.xlsx', ['2026-W35 month']],
    ['status_W35.xlsx', ['2026-W35 number']],
    ['StatusW35.xlsx', ['2026-W35 number']],
    ['team2_0824-0828.xlsx', ['2026-W35 range']],
    ['2026-W35 (2026-08-24 ~ 2026-08-28)', ['2026-W35 iso', '2026-W35 range']],
    ['Week 35 - 28 Aug 2026', ['2026-W35 number']],
    ['Week 35 2026.xlsx', ['2026-W35 iso']],
    ['Week 35 2026-08-28', ['2026-W35 number']],
  ])('finds the weeks in %s', (text, periods) => expect(found(text)).toEqual(periods));

  it.each([
    '2026-08-28',
    '2026-08-12',
    '08-12-2026',
    '3주 연속',
    'review 35',
    'SW12',
    'W-12',
    '1.2-1.5',
    '10-15%',
    '1001-1003',
    'this week 5 tasks',
    'last week 60%',
    '010-0824-0828',
  ])('finds none in %s', (text) => expect(found(text)).toEqual([]));

  it("gives a range's last working day", () => {
    const lastDay = (text) => formatDate(findPeriods(text, { near })[0].lastDay);
    expect(lastDay('8/24 ~ 8/30')).toBe('2026-08-28');
    expect(lastDay('8/21 ~ 8/27')).toBe('2026-08-27');
    expect(lastDay('8/31 ~ 9/4')).toBe('2026-09-04');
  });
});
