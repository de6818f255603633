import { groupsBy } from '../base/groups.js';
import { remembered } from '../base/remembered.js';
import { fold } from '../values/fold.js';
import type { ReadValue, Scalar } from '../values/types.js';
import type { Item } from './catalogue.js';

/** Items by their values, for giving out. A thousand equal ones cost a row no more than one. */

/** What a row shows, by the name of the source's field. */
export type Values = ReadonlyMap<string, ReadValue>;

/** Items that no row can tell apart. */
export interface Alike {
  readonly first: Item;
  /** The next is the last. Some may have been taken since. */
  readonly left: Item[];
}

/** Those that have the same values in some fields: two such sets, if a date has two readings. */
export type Pools = readonly Set<Alike>[];

export interface Stock {
  /** With `all`, those of which none is left too. */
  fitting(shown: Values, fields: readonly string[], which?: 'free' | 'all'): Pools;
  next(alike: Alike | undefined): Item | undefined;
  /** The first so many of which one is left. */
  free(pools: Pools, most: number): Alike[];
  freeItems(pools: Pools, most: number): Item[];
}

export const plain = (value: Scalar): string => (typeof value === 'string' ? fold(value) : String(value));

export const lookOf = (values: readonly (Scalar | undefined)[]): string =>
  JSON.stringify(values.map((value) => (value === undefined ? null : plain(value))));

export const lookIn = ({ row }: Item, fields: readonly string[]): string =>
  lookOf(fields.map((field) => row.values[field]));

/** `shownFields` are all that any row shows. `taken` is the caller's, and may grow. */
export function stockOf(items: readonly Item[], shownFields: readonly string[], taken: ReadonlySet<Item>): Stock {
  const groups = groupsBy(items, (item) => lookIn(item, shownFields)).map((same): Alike => ({
    first: same[0] as Item,
    left: same.reverse(),
  }));
  const indexBy = remembered((names) => {
    const keyOf = ({ first }: Alike): string => lookIn(first, names.split('\n'));
    const pools = groupsBy(groups, keyOf);
    return new Map(pools.map((same) => [keyOf(same[0] as Alike), { all: new Set(same), free: new Set(same) }]));
  });
  const next: Stock['next'] = (alike) => {
    while (alike && taken.has(alike.left.at(-1) as Item)) alike.left.pop();
    return alike?.left.at(-1);
  };
  function* freeIn(pools: Pools): Generator<Alike> {
    for (const pool of pools) {
      for (const alike of pool) {
        if (next(alike)) yield alike;
        else pool.delete(alike);
      }
    }
  }
  function* itemsIn(pools: Pools): Generator<Item> {
    for (const { left } of freeIn(pools)) {
      for (let at = left.length - 1; at >= 0; at--) if (!taken.has(left[at] as Item)) yield left[at] as Item;
    }
  }
  return {
    fitting(shown, fields, which = 'free') {
      const readings = fields.map((field) => shown.get(field));
      const keys = [readings.map((one) => one?.value), readings.map((one) => one?.other ?? one?.value)].map(lookOf);
      return [...new Set(keys)].flatMap((key) => indexBy(fields.join('\n')).get(key)?.[which] ?? []);
    },
    next,
    free: (pools, most) => firstOf(freeIn(pools), most),
    freeItems: (pools, most) => firstOf(itemsIn(pools), most),
  };
}

export function firstOf<T>(things: Iterable<T>, most: number): T[] {
  const some: T[] = [];
  for (const thing of things) if (some.push(thing) >= most) break;
  return some;
}
