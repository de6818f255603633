import { groupsBy } from '../base/groups.js';
import { remembered } from '../base/remembered.js';
import { denoise } from '../values/decimals.js';
import { fold } from '../values/fold.js';
import type { ReadValue, Scalar } from '../values/types.js';
import type { Item } from './catalogue.js';
import { guessed, type Match } from './match.js';
import { WHY } from './wording.js';

/** Finds the items of rows that do not name them, by the sets of fields in the source's `knownBy`. */

/** What a row shows, by the name of the source's field. */
type Values = ReadonlyMap<string, ReadValue>;

export interface Unnamed {
  readonly shown: Values;
  /** It has an id that no item has, so only the surest set can show that this is a slip. */
  readonly misnamed: boolean;
}

/** Items that no row can tell apart. They are given in turn, so that a thousand equal ones cost no more than one. */
interface Alike {
  readonly first: Item;
  /** The next is the last. Some may have been taken since. */
  readonly left: Item[];
}

/** Those that have the same values in some fields. */
interface Fitting {
  readonly all: Set<Alike>;
  readonly free: Set<Alike>;
}

/** A row that fits more than this is left open: weighing them all for every row would be quadratic. */
const MOST_WEIGHED = 40;
const MOST_OFFERED = 10;

/**
 * Each set is tried on all rows before the next, and an item is given once. A row for which none is left gets one that
 * is taken, if it shows nothing but that item's values. `taken` grows by the items given; `sum` is the field
 * that the parts of one item add up to.
 */
export function matchByValues(
  rows: readonly Unnamed[],
  items: readonly Item[],
  sets: readonly (readonly string[])[],
  taken: Set<Item>,
  sum?: string,
): Match[] {
  const fields = [...new Set(rows.flatMap(({ shown }) => [...shown.keys()]))];
  const groups = groupsBy(items, ({ row }) => lookOf(fields.map((field) => row.values[field])));
  const fitting = finderOf(groups.map((group) => ({ first: group[0] as Item, left: [...group].reverse() })));
  const nextOf = ({ left }: Alike): Item | undefined => {
    while (left.length > 0 && taken.has(left.at(-1) as Item)) left.pop();
    return left.at(-1);
  };
  /** No more than one beyond those that are weighed. */
  const freeIn = (pools: readonly Set<Alike>[], among?: readonly Set<Alike>[]): Alike[] => {
    const some: Alike[] = [];
    for (const pool of pools) {
      for (const one of pool) {
        if (!nextOf(one)) pool.delete(one);
        else if (some.push(one) > MOST_WEIGHED) break;
      }
    }
    return some.length > MOST_WEIGHED ? some : some.filter((one) => among?.some((pool) => pool.has(one)) ?? true);
  };
  const poolsFor = (shown: Values, set: readonly string[], which: keyof Fitting = 'free'): Set<Alike>[] =>
    fitting(shown, set).map((one) => one[which]);
  const wholeIn = (shown: Values, some: readonly Alike[]): Alike | undefined =>
    some.find(({ first }) => differences(shown, first) === 0);

  const found: (Item | undefined)[] = [];
  const open: (readonly Set<Alike>[] | undefined)[] = [];
  const give = (item: Item | undefined, at: number): void => {
    if (item) taken.add(item);
    found[at] = item;
  };
  for (const [rank, set] of sets.entries()) {
    const waiting = (): (Unnamed & { at: number })[] =>
      rows.flatMap((row, at) => (found[at] || (row.misnamed && rank > 0) ? [] : [{ ...row, at }]));
    const showing = (): ReturnType<typeof waiting> =>
      waiting().filter(({ shown }) => set.every((one) => shown.has(one)));
    // Items that agree with all that a row shows cannot be told apart by it, so any of them will do.
    for (const { shown, at } of showing()) {
      const whole =
        freeIn(poolsFor(shown, [...shown.keys()]))[0] ?? wholeIn(shown, freeIn(poolsFor(shown, set), open[at]));
      give(whole && nextOf(whole), at);
    }
    const sureOnes = rank === 0 && sum !== undefined ? waiting().filter(({ misnamed }) => !misnamed) : [];
    for (const { shown, places } of partsAmong(sureOnes, sum ?? '')) {
      const whole = wholeIn(shown, freeIn(poolsFor(shown, [sum ?? ''])));
      const item = whole && nextOf(whole);
      for (const at of places) give(item, at);
    }
    for (const { shown, at } of showing()) {
      const pools = poolsFor(shown, set);
      const some = freeIn(pools, open[at]);
      const best = some.length > MOST_WEIGHED ? some : nearest(shown, some);
      const looks = new Set(best.map(({ first }) => lookOf([...shown.keys()].map((field) => first.row.values[field]))));
      if (looks.size > 1) open[at] ??= some.length > MOST_WEIGHED ? pools : [new Set(best)];
      else give(best[0] && nextOf(best[0]), at);
    }
    for (const { shown, at } of rank === 0 ? showing() : []) {
      if (freeIn(poolsFor(shown, set)).length > 0) continue;
      const some = [[...shown.keys()], set].flatMap((one) => poolsFor(shown, one, 'all')).flatMap(firstOf);
      give(wholeIn(shown, some)?.first, at);
    }
  }

  // Equal rows with just as many candidates have them all between them, and it does not matter which has which.
  const unsettled = rows.flatMap(({ shown }, at) => (open[at] && !found[at] ? [{ shown, at }] : []));
  const freeItems = (at: number, most: number): Item[] => {
    const some: Item[] = [];
    for (const pool of open[at] ?? []) {
      for (const { left } of pool) {
        for (let next = left.length - 1; next >= 0 && some.length < most; next--)
          if (!taken.has(left[next] as Item)) some.push(left[next] as Item);
        if (some.length >= most) break;
      }
    }
    return some;
  };
  for (const equal of groupsBy(unsettled, ({ shown }) => lookOf(fields.map((field) => shown.get(field)?.value)))) {
    const left = freeItems(equal[0]?.at ?? 0, equal.length + 1);
    if (equal.length > 1 && left.length === equal.length) equal.forEach(({ at }, turn) => give(left[turn], at));
  }
  return rows.map((_, at): Match => {
    const item = found[at];
    if (item) return { is: 'linked', item, basis: guessed(WHY.sameValues) };
    const candidates = freeItems(at, MOST_OFFERED).map((other) => ({ item: other, why: WHY.sameValues }));
    return candidates.length > 0 ? { is: 'open', candidates } : { is: 'none' };
  });
}

/** Rows that differ only in their amounts may be the parts of one item. Gives what each such group shows as a whole. */
function partsAmong(
  rows: readonly { shown: Values; at: number }[],
  sum: string,
): { shown: Values; places: number[] }[] {
  const groups = new Map<string, { shown: Map<string, ReadValue>; places: number[] }>();
  for (const { shown, at } of rows.filter((row) => row.shown.has(sum))) {
    const rest = [...shown].filter(([field]) => field !== sum);
    const name = JSON.stringify(rest.map(([field, { value = '' }]) => [field, plain(value)]));
    const group = groups.get(name) ?? { shown: new Map(rest), places: [] };
    groups.set(name, group);
    group.shown.set(sum, { value: denoise(Number(group.shown.get(sum)?.value ?? 0) + Number(shown.get(sum)?.value)) });
    group.places.push(at);
  }
  return [...groups.values()].filter(({ places }) => places.length > 1);
}

function nearest(shown: Values, some: readonly Alike[]): Alike[] {
  const counts = some.map(({ first }) => differences(shown, first));
  const least = Math.min(...counts);
  return some.filter((_, at) => counts[at] === least);
}

function firstOf(pool: ReadonlySet<Alike>): Alike[] {
  const some: Alike[] = [];
  for (const one of pool) if (some.push(one) >= MOST_WEIGHED) break;
  return some;
}

function differences(shown: Values, { row }: Item): number {
  return [...shown].filter(([field, { value, other }]) => {
    const fact = row.values[field];
    return fact !== undefined && ![value, other].some((one) => one !== undefined && plain(one) === plain(fact));
  }).length;
}

function plain(value: Scalar): string {
  return typeof value === 'string' ? fold(value) : String(value);
}

const lookOf = (values: readonly (Scalar | undefined)[]): string =>
  JSON.stringify(values.map((value) => (value === undefined ? null : plain(value))));

/** Gives those that have a row's values in some fields: twice over, if a date of the row's has two readings. */
function finderOf(groups: readonly Alike[]): (shown: Values, set: readonly string[]) => Fitting[] {
  const indexOf = remembered((names) => {
    const keyOf = ({ first }: Alike): string => lookOf(names.split('\n').map((field) => first.row.values[field]));
    const entries = groupsBy(groups, keyOf).map((same) => [keyOf(same[0] as Alike), same] as const);
    return new Map(entries.map(([key, same]) => [key, { all: new Set(same), free: new Set(same) }]));
  });
  return (shown, set) => {
    const readings = set.map((field) => shown.get(field));
    const keys = [readings.map((one) => one?.value), readings.map((one) => one?.other ?? one?.value)].map(lookOf);
    return [...new Set(keys)].flatMap((key) => indexOf(set.join('\n')).get(key) ?? []);
  };
}
