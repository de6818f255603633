import fc from 'fast-check';
import { expect, test } from 'vitest';
import { follow } from '../../src/engine/links.js';

const [name, day, within] = ['name', 'day', 'within'].map((column) => ({ name: column }));
const get = (row, column) => row[column.name];
const match = [[name, name]];

function pairDays(ours, theirs, window) {
  const there = theirs.map((value) => ({ name: 'a', day: value }));
  const here = ours.map((value) => ({ name: 'a', day: value, within: window }));
  return follow({ kind: 'pair', match, near: { there: day, here: day, within } }, here, there, get);
}

test('text matches whatever its case and spacing, and a blank matches nothing', () => {
  const there = [{ name: 'Gate Sensors' }, {}];
  expect(follow({ kind: 'all', match }, [{ name: 'gatesensors' }, {}], there, get)).toEqual([[there[0]], undefined]);
});

test('"highest" passes over blanks', () => {
  const there = [{ name: 'a' }, { name: 'a', day: 3 }, { name: 'a', day: 2 }];
  expect(follow({ kind: 'one', match, order: { by: day, sign: 1 } }, [{ name: 'a' }], there, get)).toEqual([there[1]]);
});

test('a pair takes the nearest, and gives way where that pairs more', () => {
  const days = (rows) => rows.map((row) => row?.day);
  expect(days(pairDays([1, 3], [3], 3))).toEqual([undefined, 3]);
  expect(days(pairDays([1, 3], [3, 5], 2))).toEqual([3, 5]);
});

test('pairs are within the window, used once, and as many as can be', () => {
  const some = fc.array(fc.nat(12), { maxLength: 6 });
  const most = ([first, ...rest], theirs) =>
    first === undefined
      ? 0
      : Math.max(
          most(rest, theirs),
          ...theirs.map((other, at) => (Math.abs(other - first) <= 2 ? 1 + most(rest, theirs.toSpliced(at, 1)) : 0)),
        );
  const property = fc.property(some, some, (ours, theirs) => {
    const partners = pairDays(ours, theirs, 2);
    expect(partners.every((row, at) => !row || Math.abs(row.day - ours[at]) <= 2)).toBe(true);
    expect(new Set(partners.filter(Boolean)).size).toBe(partners.filter(Boolean).length);
    expect(partners.filter(Boolean)).toHaveLength(most(ours, theirs));
  });
  fc.assert(property, { seed: 35, numRuns: 200 });
});
