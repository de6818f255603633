import type { TableCell } from '../formats/content.js';
import type { Item } from '../items/catalogue.js';
import { AS_WRITTEN, guessed, itemOf, type Clues, type Shown } from '../items/match.js';
import { itemsNamed, splitId } from '../items/naming.js';
import { matchRows, type RowMatch } from '../items/rows.js';
import { textOf } from '../layout/rows.js';
import type { Link, Value } from '../reading/report.js';
import type { Column, Layout } from './columns.js';
import type { Reader } from './reader.js';
import type { Entry } from './rows.js';

/** Which item each row of a table is about. */

export interface Named extends Entry {
  readonly match: RowMatch;
  /** The key of a row that has neither, and fits no item. */
  readonly standIn?: string;
  /** All the items of a row whose cell lists several. */
  readonly shared?: readonly Item[];
}

export type ColumnReaders = ReadonlyMap<Column, (text: string) => readonly Value[]>;

const SEPARATOR = /[,;\n]/u;

const UNKNOWN = guessed({ en: 'The sources have nothing like it.', ko: '원본에 비슷한 항목이 없습니다.' });

export function namesOf(reader: Reader, layout: Layout, read: ColumnReaders, entries: readonly Entry[]): Named[] {
  const known = reader.catalogue.get(layout.kind.name);
  const written = (cell?: TableCell): string => (reader.lexicon.isNothing(textOf(cell)) ? '' : textOf(cell));
  const clues = entries.map((entry): Required<Omit<Clues, 'under'>> => {
    const shown = valuesOf(read, entry).flatMap(({ field: { from, type }, reading }): Shown[] =>
      from ? [{ field: from.field, type, reading }] : [],
    );
    return { id: written(entry.idCell), name: written(entry.nameCell), shown };
  });
  const matches = known ? matchRows(known, clues) : [];
  return entries.map((entry, at) => {
    const match = matches[at] ?? { is: 'none', id: written(entry.idCell), name: written(entry.nameCell) };
    return sharedRow(reader, layout, entry) ?? { ...entry, match };
  });
}

export function valuesOf(read: ColumnReaders, { cells }: Entry): Value[] {
  return [...read].flatMap(([{ at }, valuesIn]) => valuesIn(textOf(cells[at])));
}

/** The items of the sources that a row is about. */
export function itemsOf({ match, shared }: Named): readonly Item[] {
  return shared ?? [itemOf(match) ?? []].flat();
}

export function linksOf({ kind: { name: of } }: Layout, named: Named): Link[] {
  const { match, standIn } = named;
  if (match.is === 'linked') return itemsOf(named).map(({ key }) => ({ of, key, basis: match.basis }));
  return [{ of, key: standIn ?? (match.id || match.name), basis: UNKNOWN }];
}

/** Where a cell lists several items, the row's other cells are no one item's values. */
function sharedRow({ catalogue }: Reader, { kind }: Layout, { anchor, cells, written }: Entry): Named | undefined {
  const known = catalogue.get(kind.name);
  if (!known || !SEPARATOR.test(anchor.text) || itemsNamed(catalogue, anchor.text).length > 0) return undefined;
  const pieces = textOf(anchor).split(SEPARATOR);
  const shared = pieces.flatMap((piece) => {
    const { id, name } = splitId(known, piece.trim());
    const found = itemsNamed(catalogue, id || name).filter(({ of }) => of === kind.name);
    return found.length === 1 ? found : [];
  });
  const [item] = shared;
  if (!item || pieces.length < 2 || new Set(shared).size < pieces.length) return undefined;
  const others = cells.map((cell) => (cell === anchor ? undefined : cell));
  const several = new Map<number, TableCell[]>(others.flatMap((cell, at) => (cell ? [[at, [cell]]] : [])));
  const match = { is: 'linked', item, basis: AS_WRITTEN, id: '', name: '' } as const;
  return { cells: others, written, anchor, several, match, shared };
}
