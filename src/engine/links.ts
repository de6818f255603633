import type { Column, Link } from '../pack/program.js';
import { fold } from '../values/fold.js';
import type { Get } from './evaluate.js';
import type { Row } from './rows.js';

interface Index {
  next?: Map<unknown, Index>;
  rows?: Row[];
}

/** For each row here: the linked row, the linked rows, or nothing. Matching goes through a hash index. */
export function follow(
  link: Link,
  here: readonly Row[],
  there: readonly Row[],
  get: Get,
): (Row | readonly Row[] | undefined)[] {
  const folded = new Map<string, string>();
  const plain = (value: unknown): unknown => {
    if (typeof value !== 'string') return value;
    if (!folded.has(value)) folded.set(value, fold(value));
    return folded.get(value);
  };
  const root: Index = {};
  const bucketOf = (row: Row, side: 0 | 1): Index | undefined => {
    let index = root;
    for (const columns of link.match) {
      const value = plain(get(row, columns[side]));
      if (value === undefined) return undefined;
      let next = index.next?.get(value);
      if (!next && side === 1) return undefined;
      if (!next) (index.next ??= new Map()).set(value, (next = {}));
      index = next;
    }
    return index;
  };
  const { where, order } = link;
  const beats = (row: Row, best: Row): boolean => {
    if (!order) return false;
    const [a, b] = [get(row, order.by), get(best, order.by)] as (number | undefined)[];
    return a !== undefined && (b === undefined || (order.sign > 0 ? a > b : a < b));
  };

  for (const row of there) {
    const bucket = where && get(row, where) !== true ? undefined : bucketOf(row, 0);
    if (!bucket) continue;
    if (!bucket.rows || (link.kind === 'one' && beats(row, bucket.rows[0] as Row))) bucket.rows = [row];
    else if (link.kind !== 'one') bucket.rows.push(row);
  }
  const candidates = here.map((row) => bucketOf(row, 1)?.rows);
  if (link.kind === 'pair') return pair(link, here, candidates, get);
  return link.kind === 'all' ? candidates : candidates.map((rows) => rows?.[0]);
}

/** Pairs as many rows as can be paired, each other row used once, and the nearest where there is a choice. */
function pair(
  { near }: Link,
  here: readonly Row[],
  candidates: readonly (readonly Row[] | undefined)[],
  get: Get,
): (Row | undefined)[] {
  const numberAt = (row: Row, column?: Column): number => Number(column ? get(row, column) : Infinity);
  const options = here.map((row, index) =>
    (candidates[index] ?? [])
      .map((other) => ({
        index,
        other,
        distance: near ? Math.abs(numberAt(other, near.there) - numberAt(row, near.here)) : 0,
      }))
      .filter(({ distance }) => distance <= numberAt(row, near?.within))
      .sort((a, b) => a.distance - b.distance),
  );
  const partners: (Row | undefined)[] = here.map(() => undefined);
  const holders = new Map<Row, number>();
  const join = (index: number, other: Row): true => {
    partners[index] = other;
    holders.set(other, index);
    return true;
  };
  for (const { index, other } of options.flat().sort((a, b) => a.distance - b.distance)) {
    if (!partners[index] && !holders.has(other)) join(index, other);
  }
  // A row that is left over takes another's partner if that row can move on to a free one.
  const tried = new Set<Row>();
  const place = (index: number): boolean =>
    (options[index] ?? []).some(({ other }) => {
      if (tried.has(other)) return false;
      tried.add(other);
      const holder = holders.get(other);
      return (holder === undefined || place(holder)) && join(index, other);
    });
  for (const index of here.keys()) if (!partners[index] && place(index)) tried.clear();
  return partners;
}
