import type { ItemKind } from '../pack/vocabulary.js';
import { denoise } from '../values/decimals.js';
import { fold } from '../values/fold.js';
import type { ReadValue, Scalar } from '../values/types.js';
import type { Item } from '../items/catalogue.js';
import type { Value } from './cells.js';
import type { Column, Layout } from './columns.js';
import { textOf, type Row } from '../layout/rows.js';
import type { Named } from './items.js';
import type { Naming } from '../items/naming.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** Finds the items of rows that do not name them, by the sets of fields in the source's `knownBy`. */

/** What a row shows, by the name of the source's field. */
type Shown = ReadonlyMap<string, ReadValue>;

interface Unnamed {
  readonly shown: Shown;
  /** It has an id that no item has, so only the surest set can show that this is a slip. */
  readonly misnamed: boolean;
}

/** Whether a table can do without ids and names. `sample` holds the rows beneath its header. */
export function isKnownByValues(
  { knownBy = [] }: ItemKind,
  columns: readonly Column[],
  sample: readonly Row[],
): boolean {
  const own = columns.flatMap(({ role, at }) => (role.is === 'value' ? [{ field: role.field, at }] : []));
  const present = new Set(own.map(({ field }) => field.from?.field));
  const set = knownBy.find((fields) => fields.every((field) => present.has(field)));
  if (!set) return false;
  if (own.length > 2) return true;
  // A category and a figure are a summary of the rows, and one row among other particulars is the head of a form.
  const isSummary = set.length < 2 && !columns.some(({ role }) => role.is === 'prose');
  const goesOn = own.some(({ field, at }) => field.type === 'money' && /\d/u.test(textOf(sample[1]?.[at])));
  return !isSummary && (goesOn || !columns.some(({ role }) => role.is === 'unknown'));
}

/** Gives an item to each row that names none. A column of ids of which the sources have none is the report's own. */
export function withValueNames(
  reader: Reader,
  layout: Layout,
  read: ReadonlyMap<Column, (text: string) => readonly Value[]>,
  rows: readonly Named[],
): { layout: Layout; named: readonly Named[] } {
  const { knownBy, name } = layout.kind;
  const known = reader.catalogue.get(name);
  if (!knownBy || !known) return { layout, named: rows };
  const taken = (reader.taken ??= new Set());
  for (const { item } of rows) if (item) taken.add(item);

  // "Yes" or "attached" in a column of ids is no id.
  const open = rows
    .filter(({ item }) => !item)
    .map((row) => {
      const values = [...read].flatMap(([{ at }, valuesOf]) => valuesOf(textOf(row.cells[at])));
      const own = values.flatMap((value) =>
        value.field.from && value.reading.value !== undefined ? [[value.field.from.field, value] as const] : [],
      );
      return {
        row,
        values: new Map(own),
        shown: new Map(own.map(([field, { reading }]) => [field, reading])),
        misnamed: /\d/u.test(row.id),
      };
    });
  const misnamed = open.filter((row) => row.misnamed).length;
  const isForeign = open.length === rows.length && (misnamed !== 1 || known.byId.size === 0);
  const namings = matchByValues(
    isForeign ? open.map(({ shown }) => ({ shown, misnamed: false })) : open,
    known.items,
    knownBy,
    taken,
    layout.kind.fields.find(({ type, from }) => type === 'money' && from)?.from?.field,
  );
  const found = new Map(
    open.map(({ row, values, misnamed: hasId }, at) => {
      const { item, candidates } = namings[at] ?? {};
      const texts = knownBy[0]?.flatMap((field) => values.get(field)?.text ?? []) ?? [];
      const id = hasId && (item ? !isForeign && item.id !== undefined : true) ? row.id : '';
      return [row, { ...row, id, item, candidates, standIn: id || row.name || texts.join(' · ') }];
    }),
  );
  const skipped = { is: 'skipped', reason: REASONS.otherIds } as const;
  const dropsIds = isForeign && (misnamed === 0 || namings.some(({ item }) => item));
  const columns = layout.columns.map((column) =>
    dropsIds && column.role.is === 'key' ? { ...column, role: skipped } : column,
  );
  return { layout: { ...layout, columns }, named: rows.map((row) => found.get(row) ?? row) };
}

/**
 * Each set is tried on all rows before the next, and an item is given once. A row for which none is left gets one that
 * is taken, if it shows nothing but that item's values. `taken` grows by the items given; `sum` is the field
 * that the parts of one item add up to.
 */
function matchByValues(
  rows: readonly Unnamed[],
  items: readonly Item[],
  sets: readonly (readonly string[])[],
  taken: Set<Item>,
  sum?: string,
): Naming[] {
  const found: Naming[] = rows.map(() => ({}));
  for (const [rank, set] of sets.entries()) {
    const fitting = indexBy(items, set);
    const pass = (choose: (shown: Shown, fitting: readonly Item[]) => Naming | undefined): void =>
      rows.forEach(({ shown, misnamed }, at) => {
        if (found[at]?.item || (misnamed && rank > 0)) return;
        const naming = choose(
          shown,
          fitting(shown).filter((item) => found[at]?.candidates?.includes(item) ?? true),
        );
        if (naming?.item) taken.add(naming.item);
        if (naming?.item || (naming && !found[at]?.candidates)) found[at] = naming;
      });
    const free = (some: readonly Item[]): Item[] => some.filter((item) => !taken.has(item));
    const whole = (shown: Shown, some: readonly Item[]): Naming | undefined => {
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
  return found.map(({ item, candidates }) => {
    const left = candidates?.filter((other) => !taken.has(other)) ?? [];
    return item ? { item } : left.length > 0 ? { candidates: left } : {};
  });
}

/** Rows that differ only in their amounts may be the parts of one item. Gives what each such group shows as a whole. */
function partsAmong(rows: readonly { shown: Shown; at: number }[], sum: string): { shown: Shown; places: number[] }[] {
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

function nearest(shown: Shown, items: readonly Item[]): Naming | undefined {
  const counts = items.map((item) => differences(shown, item));
  const least = counts.reduce((a, b) => Math.min(a, b), Infinity);
  const best = items.filter((_, at) => counts[at] === least);
  const looks = new Set(best.map(({ row }) => JSON.stringify([...shown.keys()].map((field) => row.values[field]))));
  return looks.size > 1 ? { candidates: best } : best[0] && { item: best[0] };
}

function differences(shown: Shown, { row }: Item): number {
  return [...shown].filter(([field, { value, other }]) => {
    const fact = row.values[field];
    return fact !== undefined && ![value, other].some((one) => one !== undefined && plain(one) === plain(fact));
  }).length;
}

function plain(value: Scalar): string {
  return typeof value === 'string' ? fold(value) : String(value);
}

function indexBy(items: readonly Item[], set: readonly string[]): (shown: Shown) => readonly Item[] {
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
