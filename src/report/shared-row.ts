import type { TableCell } from '../formats/content.js';
import type { Item } from '../items/catalogue.js';
import type { Layout } from './columns.js';
import { textOf } from '../layout/rows.js';
import { itemsNamed, splitId } from '../items/naming.js';
import type { Reader } from './reader.js';
import type { Entry } from './rows.js';

const SEPARATOR = /[,;\n]/u;

/** One entry for each item, where a cell lists several. The row's other cells are then no one item's values. */
export function sharedRow(
  { catalogue }: Reader,
  { kind }: Layout,
  { anchor, cells }: Entry,
): (Entry & { item: Item; id: string; name: string })[] | undefined {
  const known = catalogue.get(kind.name);
  if (!known || !SEPARATOR.test(anchor.text) || itemsNamed(catalogue, anchor.text).length > 0) return undefined;
  const pieces = textOf(anchor).split(SEPARATOR);
  const items = pieces.flatMap((piece) => {
    const { id, name } = splitId(known, piece.trim());
    const found = itemsNamed(catalogue, id || name).filter(({ of }) => of === kind.name);
    return found.length === 1 ? found : [];
  });
  if (pieces.length < 2 || new Set(items).size < pieces.length) return undefined;
  const others = cells.map((cell) => (cell === anchor ? undefined : cell));
  const several = new Map<number, TableCell[]>(others.flatMap((cell, at) => (cell ? [[at, [cell]]] : [])));
  return items.map((item) => ({ cells: others, anchor, several, id: '', name: '', item }));
}
