import fc from 'fast-check';
import { afterEach, expect, it, vi } from 'vitest';
import { dateOrderOf, dayOf, findDates, formatDate, parseDate } from '../../src/values/dates.js';
import { fold } from '../../src/values/fold.js';
import { formatValue } from '../../src/values/format.js';
import { VALUE_TYPES } from '../../src/values/types.js';
import { createNameIndex } from '../../src/values/names.js';
import { findNumbers, statedScale } from '../../src/values/numbers.js';
import { findPeriods, formatPeriod, mondayOf, parsePeriod, weekOf } from '../../src/values/periods.js';
import { columnReader } from '../../src/values/column-reader.js';

const check = (...property) => fc.assert(fc.property(...property), { seed: 35, numRuns: 300 });
const days = fc.integer({ min: dayOf(2001, 1, 1), max: dayOf(2060, 1, 1) });
const readText = (type, value) => {
  const cell = { kind: 'text', value };
  return columnReader({ type }, [cell], { titles: ['Mr.', '님'] })(cell);
};
const spellings = (day) => {
  const [y, mm, dd] = formatDate(day).split('-');
  const [m, d] = [Number(mm), Number(dd)];
  const month = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')[m - 1];
  return [
    `${y}-${mm}-${dd}`,
    `${y}. ${m}. ${d}.`,
    `'${y.slice(2)}.${m}.${d}`,
    `${m}월 ${d}일`,
    `${y}年${m}月${d}日`,
    `${d} ${month} ${y}`,
    `${month} ${d}`,
    `${d}-${month}-${y.slice(2)}`,
    `${m}/${d}/${y}`,
    `${m}/${d}`,
    y + mm + dd,
  ];
};

afterEach(() => vi.unstubAllEnvs());

it('reads back each number that it formats', () =>
  check(
    fc.constantFrom('number', 'money', 'percent', 'points'),
    fc.integer({ min: -1e12, max: 1e12 }),
    (type, hundredths) => {
      expect(readText(type, formatValue(type, hundredths / 100)).value).toBe(hundredths / 100);
    },
  ));

it.each(['UTC', 'Asia/Seoul', 'America/Los_Angeles'])('reads back each date and week in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  check(days, (day) => {
    for (const text of spellings(day))
      expect([text, parseDate(text, { near: day + 100, order: 'mdy' })?.day]).toEqual([text, day]);
    expect(parsePeriod(formatPeriod(weekOf(day)))).toBe(weekOf(day));
  });
});

it('reads a working week in any spelling as that week', () =>
  check(days, fc.constantFrom(' ~ ', ' - ', ' to ', '~'), (day, between) => {
    const monday = mondayOf(weekOf(day));
    const fridays = spellings(monday + 4);
    spellings(monday).forEach((first, index) => {
      const text = first + between + fridays[index];
      expect([text, parsePeriod(text, day, 'mdy')]).toEqual([text, weekOf(day)]);
    });
  }));

const pieces = fc.constantFrom(
  ...'0 1 12 28 2026 . , / - ~ ( ) % W 주차 월 일 만 억 Aug Wed $ ▲ e+99 D \n 님 😀'.split(' '),
  ' ',
);
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: pieces, maxLength: 30 }));
const index = createNameIndex([
  ['W 12', 1],
  ['Aug 만', 2],
]);
const readEveryWay = (text) => {
  for (const type of VALUE_TYPES) expect(readText(type, text).value).not.toBeNaN();
  for (const spans of [findDates(text), findPeriods(text), findNumbers(text), index.scan(text)]) {
    expect(
      spans.every(({ start, end }, at) => start >= (spans[at - 1]?.end ?? 0) && start < end && end <= text.length),
    ).toBe(true);
  }
  expect(statedScale(text)).not.toBeNaN();
  expect([undefined, 'dmy', 'mdy']).toContain(dateOrderOf([text]));
  expect(index.close(text).length).toBeLessThan(3);
};

it('gives sound results for any text', () => check(anyText, readEveryWay));

it.each(['1', '1,', '1.', ' ', '(', '1만 ', 'a', '1/1-'])('gets through a long run of %j', (piece) =>
  readEveryWay(`${piece.repeat(5000)}1`),
);

it('folds every Unicode form of a text alike', () =>
  check(anyText, (text) => {
    expect(fold(text.normalize('NFD'))).toBe(fold(text));
  }));
