import { groupsBy } from '../base/groups.js';
import { denoise } from '../values/decimals.js';
import type { Item } from './catalogue.js';
import { guessed, type Match } from './match.js';
import { firstOf, lookIn, lookOf, plain, stockOf, type Alike, type Pools, type Stock, type Values } from './stock.js';
import { WHY } from './wording.js';

/** Finds the items of rows that do not name them, by the sets of fields in the source's `knownBy`. */

export interface Unnamed {
  readonly shown: Values;
  /** It has an id that no item has, so only the surest set can show that this is a slip. */
  readonly misnamed: boolean;
}

interface Seeker extends Unnamed {
  item?: Item;
  /** Those that an earlier set could not choose between. A later one chooses only among them. */
  candidates?: Pools;
}

/** A row that fits more different items than this is left open: weighing them all for every row would be quadratic. */
const MOST_WEIGHED = 40;
const MOST_OFFERED = 10;

/**
 * Each set is tried on all rows before the next, and an item is given once. A row for which none is left gets one that
 * is taken, if it shows nothing but that item's values. `taken` grows by the items given; `sum` is the field
 * that the parts of one item add up to.
 */
export function matchByValues(
  unnamed: readonly Unnamed[],
  items: readonly Item[],
  sets: readonly (readonly string[])[],
  taken: Set<Item>,
  sum?: string,
): Match[] {
  const rows = unnamed.map(({ shown, misnamed }): Seeker => ({ shown, misnamed }));
  const fields = [...new Set(rows.flatMap(({ shown }) => [...shown.keys()]))];
  const stock = stockOf(items, fields, taken);
  const give = (row: Seeker, item: Item | undefined): void => {
    if (item) taken.add((row.item = item));
  };

  for (const [rank, set] of sets.entries()) {
    const isSurest = rank === 0;
    const waiting = (): Seeker[] =>
      rows.filter(
        ({ item, misnamed, shown }) => !item && (isSurest || !misnamed) && set.every((one) => shown.has(one)),
      );
    // Items that agree with all that a row shows cannot be told apart by it, so any of them will do.
    for (const row of waiting()) give(row, stock.next(wholeFor(row, set, stock)));
    if (isSurest && sum !== undefined) {
      for (const { whole, parts } of partsAmong(rows, sum)) {
        const item = stock.next(wholeFor(whole, [sum], stock));
        for (const part of parts) give(part, item);
      }
    }
    for (const row of waiting()) give(row, stock.next(nearestFor(row, set, stock)));
    if (isSurest) for (const row of waiting()) give(row, takenFor(row, set, stock));
  }

  // Equal rows with just as many candidates have them all between them, and it does not matter which has which.
  const open = rows.filter(({ item, candidates }) => candidates && !item);
  for (const equal of groupsBy(open, ({ shown }) => lookOf(fields.map((field) => shown.get(field)?.value)))) {
    const left = stock.freeItems(equal[0]?.candidates ?? [], equal.length + 1);
    if (equal.length > 1 && left.length === equal.length) equal.forEach((row, at) => give(row, left[at]));
  }
  return rows.map(({ item, candidates: pools = [] }): Match => {
    if (item) return { is: 'linked', item, basis: guessed(WHY.sameValues) };
    const candidates = stock.freeItems(pools, MOST_OFFERED).map((other) => ({ item: other, why: WHY.sameValues }));
    return candidates.length > 0 ? { is: 'open', candidates } : { is: 'none' };
  });
}

const isCandidate = ({ candidates }: Seeker, alike: Alike): boolean =>
  candidates?.some((pool) => pool.has(alike)) ?? true;

/** One with all the row's values, else one that is blank where it has not. */
function wholeFor(row: Seeker, set: readonly string[], stock: Stock): Alike | undefined {
  const { shown } = row;
  const [same] = stock.free(stock.fitting(shown, [...shown.keys()]), 1);
  const agrees = (alike: Alike): boolean => isCandidate(row, alike) && differences(shown, alike.first) === 0;
  return same ?? stock.free(stock.fitting(shown, set), MOST_WEIGHED).find(agrees);
}

/** The one that differs least. If there are several, they become the row's candidates. */
function nearestFor(row: Seeker, set: readonly string[], stock: Stock): Alike | undefined {
  const pools = stock.fitting(row.shown, set);
  const fitting = stock.free(pools, MOST_WEIGHED + 1);
  if (fitting.length > MOST_WEIGHED) return void (row.candidates ??= pools);
  const some = fitting.filter((alike) => isCandidate(row, alike));
  const counts = some.map(({ first }) => differences(row.shown, first));
  const best = some.filter((_, at) => counts[at] === Math.min(...counts));
  const looks = new Set(best.map(({ first }) => lookIn(first, [...row.shown.keys()])));
  return looks.size > 1 ? void (row.candidates ??= [new Set(best)]) : best[0];
}

function takenFor({ shown }: Seeker, set: readonly string[], stock: Stock): Item | undefined {
  if (stock.free(stock.fitting(shown, set), 1).length > 0) return undefined;
  const pools = [[...shown.keys()], set].flatMap((fields) => stock.fitting(shown, fields, 'all'));
  const some = pools.flatMap((pool) => firstOf(pool, MOST_WEIGHED));
  return some.find(({ first }) => differences(shown, first) === 0)?.first;
}

/** Rows that differ only in their amounts may be the parts of one item. Gives what each such group shows as a whole. */
function partsAmong(rows: readonly Seeker[], sum: string): { whole: Unnamed; parts: Seeker[] }[] {
  const left = rows.filter(({ item, misnamed, shown }) => !item && !misnamed && shown.has(sum));
  const restOf = ({ shown }: Seeker): string =>
    lookOf([...shown].flatMap(([field, { value }]) => (field === sum ? [] : [field, value])));
  return groupsBy(left, restOf)
    .filter((parts) => parts.length > 1)
    .map((parts) => {
      const value = parts.reduce((total, { shown }) => denoise(total + Number(shown.get(sum)?.value)), 0);
      return { whole: { shown: new Map(parts[0]?.shown).set(sum, { value }), misnamed: false }, parts };
    });
}

function differences(shown: Values, { row }: Item): number {
  return [...shown].filter(([field, { value, other }]) => {
    const fact = row.values[field];
    return fact !== undefined && ![value, other].some((one) => one !== undefined && plain(one) === plain(fact));
  }).length;
}
