import { matchByValues } from '../items/by-values.js';
import { itemOf } from '../items/match.js';
import { textOf, type Row } from '../layout/rows.js';
import type { ItemKind } from '../pack/vocabulary.js';
import type { Column, Layout } from './columns.js';
import { itemsOf, valuesOf, type ColumnReaders, type Named } from './named.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** Finds the items of rows that do not name them, by the sets of fields in the source's `knownBy`. */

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
  read: ColumnReaders,
  rows: readonly Named[],
): { layout: Layout; named: readonly Named[] } {
  const { knownBy } = layout.kind;
  const known = reader.catalogue.get(layout.kind.name);
  if (!knownBy || !known) return { layout, named: rows };
  const { taken } = reader;
  for (const item of rows.flatMap(itemsOf)) taken.add(item);

  // "Yes" or "attached" in a column of ids is no id.
  const open = rows
    .filter(({ match }) => match.is !== 'linked')
    .map((row) => {
      const own = valuesOf(read, row).flatMap((value) =>
        value.field.from && value.reading.value !== undefined ? [[value.field.from.field, value] as const] : [],
      );
      return {
        row,
        values: new Map(own),
        shown: new Map(own.map(([field, { reading }]) => [field, reading])),
        misnamed: /\d/u.test(row.match.id),
      };
    });
  const misnamed = open.filter((row) => row.misnamed).length;
  const isForeign = open.length === rows.length && (misnamed !== 1 || known.byId.size === 0);
  const matches = matchByValues(
    isForeign ? open.map(({ shown }) => ({ shown, misnamed: false })) : open,
    known.items,
    knownBy,
    taken,
    layout.kind.fields.find(({ type, from }) => type === 'money' && from)?.from?.field,
  );
  const found = new Map(
    open.map(({ row, values, misnamed: hasId }, at) => {
      const match = matches[at] ?? { is: 'none' };
      const item = itemOf(match);
      const texts = knownBy[0]?.flatMap((field) => values.get(field)?.text ?? []) ?? [];
      const id = hasId && (item ? !isForeign && item.id !== undefined : true) ? row.match.id : '';
      const { name } = row.match;
      return [row, { ...row, match: { ...match, id, name }, standIn: id || name || texts.join(' · ') }];
    }),
  );
  const skipped = { is: 'skipped', reason: REASONS.otherIds } as const;
  const dropsIds = isForeign && (misnamed === 0 || matches.some(itemOf));
  const columns = layout.columns.map((column) =>
    dropsIds && column.role.is === 'key' ? { ...column, role: skipped } : column,
  );
  return { layout: { ...layout, columns }, named: rows.map((row) => found.get(row) ?? row) };
}
