import { describe, expect, it } from 'vitest';
import { dateOrderOf, dayOf, findDates, formatDate, parseDate } from '../../src/values/dates.js';

const near = dayOf(2026, 8, 28);
const read = (text, options = {}) => {
  const date = parseDate(text, { near, ...options });
  return (
    date &&
    [date.day, date.other]
      .filter((day) => day !== undefined)
      .map(formatDate)
      .join(' or ')
  );
};
const found = (text) => findDates(text, { near }).map(({ start, end }) => text.slice(start, end));

describe('parseDate', () => {
  it.each(
    `2026-08-12|2026-08-12T09:30:00Z|2026-08-12 09:30|2026/8/12|2026. 8. 12.|2026. 8. 12. 오후 3:04:05|2026.08.12(수)|26.08.12|'26.8.12|’26. 8. 12.
    20260812|2026년 08월 12일 (수)|26년 8월 12일|8월 12일|8월12일 수요일|8/12(수)|8.12(수)|8/12까지|2026年8月12日|8月12号|２０２６－０８－１２|12th August 2026
    Aug 12|August 12th, 2026|Wed 12 Aug|Wednesday, August 12, 2026|12th of Aug|12-Aug-26|12-Aug|12AUG2026|12 Aug 26|12/Aug/26 3:04 PM|Wed 8/12/26|2026-Aug-12|by Aug. 12|8월 12일 14시`.split(
      /\||\n */,
    ),
  )('reads %s', (text) => expect(read(text)).toBe('2026-08-12'));

  it.each([
    'TBD',
    '2026-02-30',
    '13/13',
    '8월',
    '8월 4주',
    'August 2026',
    '62.5%',
    'L-08',
    '260812',
    '8/24~8/28',
    '1.2.3',
    '',
  ])('takes %j for no date', (text) => expect(read(text)).toBeUndefined());

  it('gives a date without a year the nearest one', () => {
    expect(read('1월 5일', { near: dayOf(2026, 12, 28) })).toBe('2027-01-05');
    expect(read('Sept. 30', { near: dayOf(2027, 1, 4) })).toBe('2026-09-30');
    expect(parseDate('Aug 12', { near })?.yearless).toBe(true);
  });

  it('gives both readings while the order is open, and one once it is known', () => {
    expect(read('~8/12')).toBe('2026-08-12 or 2026-12-08');
    expect(read('12.08.2026')).toBe('2026-08-12 or 2026-12-08');
    expect(read('8/12/26', { order: 'dmy' })).toBe('2026-12-08');
    expect(read('8/28/26', { order: 'dmy' })).toBe('2026-08-28');
  });

  it('lets a weekday settle the order', () => expect(read('Tue 8/12/26')).toBe('2026-12-08'));

  it('tells year-first from day-first by where each would land', () => {
    expect(read('12.08.26', { order: 'dmy' })).toBe('2026-08-12');
    expect(read('26.08.12', { order: 'dmy' })).toBe('2026-08-12');
    expect(read('26.08.27')).toBe('2026-08-27 or 2027-08-26');
    expect(read('27.08.26')).toBe('2026-08-27 or 2027-08-26');
    expect(read('26.08.27', { order: 'mdy' })).toBe('2026-08-27');
  });
});

describe('findDates', () => {
  it.each([
    ['기한 8/12(수), 완료 2026-08-20.', ['8/12(수)', '2026-08-20']],
    ['9월 3일까지 완료, 8.31까지 검토', ['9월 3일', '8.31']],
    ['Due on 3/4, moved to Sept. 5', ['3/4', 'Sept. 5']],
    ['report_20260828_v2.docx', ['20260828']],
    ['8/24-8/28', ['8/24', '8/28']],
    ['L-12 Aug 20', ['Aug 20']],
    ['Phase 2 Aug 20', ['Aug 20']],
    ['설치 8/20 완료', ['8/20']],
  ])('finds the dates in %s', (text, dates) => expect(found(text)).toEqual(dates));

  it.each([
    '62.5%',
    'v 1.2',
    '3/4 done',
    '1/2 완료',
    'L-08',
    'WBS 1.2.10',
    '10.1.12.26',
    '24/7 cover',
    '5/12건',
    '5 may slip',
    'INV-20260812',
    '3-4 days',
    '8월 4주차',
  ])('finds none in %s', (text) => expect(found(text)).toEqual([]));
});

describe('dateOrderOf', () => {
  it('follows the dates that can be read in only one way', () => {
    expect(dateOrderOf(['03/04/2026', 'due 28/08/2026'])).toBe('dmy');
    expect(dateOrderOf(['03/04/2026', '8/28'])).toBe('mdy');
  });
  it('takes Korean text as month-first', () => expect(dateOrderOf(['기한', '03/04'])).toBe('mdy'));
  it('stays open without evidence, or with evidence for both', () => {
    expect(dateOrderOf(['03/04/2026', '2026-08-28', '13.5'])).toBeUndefined();
    expect(dateOrderOf(['28/08/2026', '08/28/2026'])).toBeUndefined();
  });
});
