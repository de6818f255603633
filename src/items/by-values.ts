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

interface Found {
  readonly item?: Item;
  readonly candidates?: readonly Item[];
}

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
  const found: Found[] = rows.map(() => ({}));
  for (const [rank, set] of sets.entries()) {
    const fitting = indexBy(items, set);
    const pass = (choose: (shown: Values, fitting: readonly Item[]) => Found | undefined): void =>
      rows.forEach(({ shown, misnamed }, at) => {
        if (found[at]?.item || (misnamed && rank > 0)) return;
        const choice = choose(
          shown,
          fitting(shown).filter((item) => found[at]?.candidates?.includes(item) ?? true),
        );
        if (choice?.item) taken.add(choice.item);
        if (choice?.item || (choice && !found[at]?.candidates)) found[at] = choice;
      });
    const free = (some: readonly Item[]): Item[] => some.filter((item) => !taken.has(item));
    const whole = (shown: Values, some: readonly Item[]): Found | undefined => {
      const item = some.find((other) => differences(shown, other) === 0);
      return item && { item };
    };
    // Items that agree with all that a row shows cannot be told apart by it, so any of them will do.
    pass((shown, some) => whole(shown, free(some)));
    if (rank === 0 && sum !== undefined) {
      const left = rows.flatMap(({ shown, misnamed }, at) => (found[at]?.item || misnamed ? [] : [{ shown, at }]));
      const withSum = indexBy(items, [sum]);
      for (const { shown, places } of partsAmong(left, sum)) {
        const item = whole(shown, free(withSum(shown)))?.item;
        if (item) taken.add(item);
        if (item) for (const at of places) found[at] = { item };
      }
    }
    pass((shown, some) => nearest(shown, free(some)));
    if (rank === 0) pass((shown, some) => (free(some).length === 0 ? whole(shown, some) : undefined));
  }
  return found.map(({ item, candidates }): Match => {
    const left = candidates?.filter((other) => !taken.has(other)) ?? [];
    if (item) return { is: 'linked', item, basis: guessed(WHY.sameValues) };
    if (left.length === 0) return { is: 'none' };
    return { is: 'open', candidates: left.map((other) => ({ item: other, why: WHY.sameValues })) };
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

function nearest(shown: Values, items: readonly Item[]): Found | undefined {
  const counts = items.map((item) => differences(shown, item));
  const least = counts.reduce((a, b) => Math.min(a, b), Infinity);
  const best = items.filter((_, at) => counts[at] === least);
  const looks = new Set(best.map(({ row }) => JSON.stringify([...shown.keys()].map((field) => row.values[field]))));
  return looks.size > 1 ? { candidates: best } : best[0] && { item: best[0] };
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

function indexBy(items: readonly Item[], set: readonly string[]): (shown: Values) => readonly Item[] {
  const keyOf = (values: readonly (Scalar | undefined)[]): string =>
    values.includes(undefined) ? '' : JSON.stringify((values as Scalar[]).map(plain));
  const index = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(set.map((field) => item.row.values[field]));
    if (key !== '' && !index.has(key)) index.set(key, []);
    index.get(key)?.push(item);
  }
  return (shown) => {
    const readings = set.map((field) => shown.get(field));
    const keys = [readings.map((one) => one?.value), readings.map((one) => one?.other ?? one?.value)].map(keyOf);
    return [...new Set(keys)].flatMap((key) => index.get(key) ?? []);
  };
}
