import { once } from '../base/once.js';
import type { Item, KnownItems } from '../items/catalogue.js';
import { candidatesOf, itemOf, type Match } from '../items/match.js';
import { rank } from '../items/rank.js';
import { RESEMBLES } from '../items/reworded.js';
import { matchRows } from '../items/rows.js';
import { textOf, type Row } from '../layout/rows.js';
import { isCompared, type Column } from './columns.js';
import { copiedColumns } from './copied.js';
import type { Evidence } from './inferred.js';

/** Finds the column that names the items in the writer's own words. */

/** A longer text tells of an item, and does not name it. */
const LONGEST_NAME = 60;

/** The item of each row, by these two columns alone. */
export function itemsBy(
  known: KnownItems | undefined,
  sample: readonly Row[],
  id?: Column,
  name?: Column,
): Pick<Evidence, 'itemOf' | 'likelyItemOf'> {
  const matches = once(() => {
    const clues = sample.map((row) => ({ id: textOf(row[id?.at ?? -1]), name: textOf(row[name?.at ?? -1]) }));
    return known ? matchRows(known, clues) : [];
  });
  const matchOf = (row: Row): Match => matches()[sample.indexOf(row)] ?? { is: 'none' };
  return {
    itemOf: (row) => itemOf(matchOf(row)),
    likelyItemOf: (row) => itemOf(matchOf(row)) ?? candidatesOf(matchOf(row))?.[0],
  };
}

/**
 * The column whose cells resemble the names of the most items: one of groups resembles few, however many rows it has.
 * It takes the place of one that is `headed` as the name's only if it resembles twice as many.
 */
export function rewordedColumn(headed: Column | undefined, by: (name?: Column) => Evidence): Column | undefined {
  const { reader, kind, columns, sample, texts } = by();
  const known = reader.catalogue.get(kind.name);
  const all = [...columns].map(([column, role]) => ({ ...column, role }));
  if (!known || (headed && (known.groupedBy ?? kind.knownBy))) return undefined;
  const isWorded = (column: Column): boolean =>
    texts(column).filter((text) => /\p{L}{2}/u.test(text)).length * 2 > texts(column).length;
  const open = [...columns.keys()].filter(
    (column) => column !== headed && ['unknown', 'group', 'name'].includes(column.role.is) && isWorded(column),
  );
  const hasFigures = sample.some((row) => row.some((cell) => /\d/u.test(textOf(cell))));
  if (open.length === 0 || !(all.some(isCompared) || hasFigures)) return undefined;

  const resembled = (text: string): Item[] => {
    const ranked = text.length > LONGEST_NAME ? [] : rank(known, { text });
    const [best] = ranked.sort((a, b) => b.byName - a.byName);
    return best && best.byName >= RESEMBLES ? [best.item] : [];
  };
  const overlap = (column: Column): number => new Set([...new Set(texts(column))].flatMap(resembled)).size;
  const isMost = (count: number, column: Column): boolean => count * 2 >= Math.max(3, texts(column).length);
  const ranked = open.map((column) => ({ column, count: overlap(column) })).sort((a, b) => b.count - a.count);
  if (headed) {
    const least = overlap(headed) * 2;
    return ranked.find(({ column, count }) => isMost(count, column) && count >= least)?.column;
  }

  // Beside it there must be a column that the pack knows, or one that repeats those items' values.
  return ranked.find(({ column, count }) => {
    if (!isMost(count, column) && !all.some(isCompared)) return false;
    const evidence = by(column);
    const named = (find: Evidence['itemOf']): number => new Set(sample.flatMap((row) => find(row) ?? [])).size;
    if (!isMost(named(evidence.likelyItemOf), column)) return false;
    if (all.some(({ role }) => role.is === 'value' && role.field.type === 'percent')) return true;
    if (all.some(isCompared) && isMost(named(evidence.itemOf), column)) return true;
    return copiedColumns(evidence).some(([, role]) => role.is === 'value' && role.field.type !== 'person');
  })?.column;
}
