import { formatDate, yearOf } from '../values/calendar.js';
import type { DataColumn, DataSource, Filter, Test } from './data.js';
import type { Hints } from './hints.js';

/** Filters that are no category: a band of numbers that a label names, and the time that a report is about. */

type Sign = '<' | '<=' | '>' | '>=' | '=';
type Limit = readonly [Sign, number];

const HOLDS: Readonly<Record<Sign, (value: number, limit: number) => boolean>> = {
  '<': (value, limit) => value < limit,
  '<=': (value, limit) => value <= limit,
  '>': (value, limit) => value > limit,
  '>=': (value, limit) => value >= limit,
  '=': (value, limit) => value === limit,
};
const NUMBER = /(?<![A-Za-z\d])\d[\d,]*(?:\.\d+)?(k\b)?/giu;

/** The ways to read a label such as "15–30 min" or "5 stars", the likeliest first. `rest` is its other words. */
export function bandsIn(text: string, hints: Hints): { tests: Test[]; rest: string } | undefined {
  const found = [...text.matchAll(NUMBER)];
  const [low, high, third] = found.map(
    ([digits, thousands]) => Number.parseFloat(digits.replaceAll(',', '')) * (thousands ? 1000 : 1),
  );
  if (low === undefined || third !== undefined) return undefined;
  let rest = text.toLowerCase();
  const takes = (words: readonly string[]): boolean => {
    const word = words.find((one) => rest.includes(one));
    if (word) rest = rest.replace(word, ' ');
    return word !== undefined;
  };
  const [atMost, atLeast] = [takes(hints.atMost), takes(hints.atLeast)];
  const [below, above] = [takes(hints.below), takes(hints.above)];
  const decade = hints.decades.find((word) => new RegExp(`\\d0${word}(?![a-z])`, 'u').test(rest));
  const ways = (...all: (readonly Limit[])[]): { tests: Test[]; rest: string } => ({
    tests: all.map(testOf),
    rest: rest.replace(decade ? new RegExp(`\\d+${decade}`, 'u') : NUMBER, ' '),
  });
  // Writers differ on which band has the number between two.
  if (high !== undefined) {
    const ends: readonly (readonly [Sign, Sign])[] = [
      ['>=', below ? '<' : '<='],
      ['>=', '<'],
      ['>', '<='],
    ];
    return low < high
      ? ways(
          ...ends.map(([from, to]): Limit[] => [
            [from, low],
            [to, high],
          ]),
        )
      : undefined;
  }
  if (decade && !atLeast)
    return ways(
      atMost
        ? [['<', low + 10]]
        : [
            ['>=', low],
            ['<', low + 10],
          ],
    );
  if (atMost || atLeast) return ways([[atMost ? '<=' : '>=', low]], [[atMost ? '<' : '>', low]]);
  if (below || above) return ways([[below ? '<' : '>', low]], [[below ? '<=' : '>=', low]]);
  return ways([['=', low]]);
}

function testOf(limits: readonly Limit[]): Test {
  return {
    passes: (value) => limits.every(([sign, limit]) => HOLDS[sign](value, limit)),
    condition: (name) => limits.map(([sign, limit]) => `${name} ${sign} ${limit}`).join(' and '),
  };
}

export const ABOVE_ZERO = testOf([['>', 0]]);

export function inYear(year: number): Test {
  return { passes: (day) => yearOf(day) === year, condition: (name) => `$yearOf(${name}) = ${year}` };
}

export function datesOf({ columns }: DataSource): DataColumn[] {
  return columns.filter(({ type }) => type === 'date').slice(0, 2);
}

/** The report's own day, month and year, as far as each picks some of a source's rows and not all. */
export function periodsOf(source: DataSource, asOf: number | undefined): Filter[] {
  if (asOf === undefined) return [];
  const monthOf = (day: number): string => formatDate(day).slice(0, 7);
  const [month, year] = [monthOf(asOf), yearOf(asOf)];
  const tests: readonly Test[] = [
    { passes: (day) => day === asOf, condition: (name) => `${name} = $asOf` },
    { passes: (day) => monthOf(day) === month, condition: (name) => `$monthOf(${name}) = $monthOf($asOf)` },
    { passes: (day) => yearOf(day) === year, condition: (name) => `$yearOf(${name}) = $yearOf($asOf)` },
  ];
  return datesOf(source)
    .slice(0, 1)
    .flatMap((column) => {
      const days = source.rows.flatMap((row) => (typeof row[column.name] === 'number' ? Number(row[column.name]) : []));
      const counts = tests.map(({ passes }) => days.filter(passes).length);
      // Of two that pick the same rows, the report may as well mean the longer.
      return tests.flatMap((test, at) =>
        counts[at] && counts[at] !== (counts[at + 1] ?? days.length) ? { column, test } : [],
      );
    });
}
