import { expect, test } from 'vitest';
import { statedTime } from '../../src/report/time.js';
import { formatDate } from '../../src/values/dates.js';
import { formatPeriod } from '../../src/values/periods.js';
import { documentOf, friday, weekly } from './build.js';

function stated(source, margins) {
  const { period, asOf } = statedTime(documentOf(source, margins), weekly, friday);
  return [period && formatPeriod(period), asOf && formatDate(asOf)].filter(Boolean).join(' ');
}

test.each([
  ['Week 2026-W35, as of 2026-08-27', '2026-W35 2026-08-27'],
  ['8월 4주차 주간보고', '2026-W35'],
  ['주간 실적 및 계획 (2026.08.24 ~ 08.30)', '2026-W35 2026-08-28'],
  ['Week ending 30 August 2026', '2026-W35 2026-08-28'],
  ['주간보고 (8/26 기준)', '2026-W35 2026-08-26'],
  ['|작성일|2026-08-31|기준일|2026-08-28', '2026-W35 2026-08-28'],
  ['35주차 주간보고\n작성일: 2026-08-31', '2026-W35'],
  ['Report date: 2026-08-27', '2026-W35 2026-08-27'],
  ['Report date: 2026-08-31', ''],
  ['Status\n# Next week (31 Aug - 4 Sep 2026)', ''],
  ['Status\nGate sensors is due on 2026-09-04.', ''],
  ['Status\nProject period: 2026-01-05 ~ 2026-12-18', ''],
  ['|차주 계획 (8/31~9/4)|금주 실적 (8/24~8/28)\n|가|나', '2026-W35 2026-08-28'],
  ['8월 3~4주차 보고', '2026-W35'],
  ['8월 3주차 ~ 8월 4주차', '2026-W35'],
  ['Reporting period: 3 August 2026 to 28 August 2026', '2026-W35 2026-08-28'],
  ['10주차 보고\n작성일: 2026-08-27', '2026-W35 2026-08-27'],
  ['|날짜|2026-08-24\n|주간 목표 (기간: 8/24 ~ 8/28)|<', '2026-W35 2026-08-28'],
  ['|날짜|2026-08-27\n|업무 계획 (기간: 8/31 ~ 9/4)|<', '2026-W35 2026-08-27'],
  ['|Written by:¶Ann|Reporting period:¶08/24/26 to 08/28/26', '2026-W35 2026-08-28'],
  ['|Reporting period:¶8/24/26 - ??/??/??', '2026-W35'],
  ['# August 24-28, 2026\nAll well\n# August 17-21, 2026\nAll well', '2026-W35 2026-08-28'],
  ['# August 17-21, 2026\nAll well\n# August 24-28, 2026\nAll well', '2026-W35 2026-08-28'],
])('%j states %j', (source, expected) => expect(stated(source)).toBe(expected));

test("a page's header may state the week", () => {
  expect(stated('Status', [{ kind: 'header', text: 'Week ending August 28, 2026' }])).toBe('2026-W35 2026-08-28');
});

test('a year comes from the dates in the report, and is never invented', () => {
  const periodOf = (source) => statedTime(documentOf(source), weekly).period;
  expect(periodOf('Week ending 28 August')).toBeUndefined();
  expect(formatPeriod(periodOf('Week ending 28 August\n# Delayed\n|ID|Due\n|T-1|2015-08-14'))).toBe('2015-W35');
});

test.each([
  ['Reporting period: 23/03/15 to 27/03/15', '2015-W13'],
  ['As of 27/03/15\n# Delayed\n|ID|Due\n|T-1|24/03/15', '2015-W13'],
  ['As of 26/08/27\n# Delayed\n|ID|Due\n|T-1|26/08/14', '2026-W35'],
])('a year of two digits is the one that the dates of %j share', (source, week) => {
  expect(formatPeriod(statedTime(documentOf(source), weekly).period)).toBe(week);
});
