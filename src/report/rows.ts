import type { TableCell } from '../formats/content.js';
import { valueAnchor } from './anchor.js';
import { isCompared, type Layout } from './columns.js';
import { textOf, type Row } from '../layout/rows.js';
import { itemsNamed } from '../items/naming.js';
import { gridOfRows } from '../layout/grid.js';
import { totalColumn } from '../layout/totals.js';
import type { Reader } from './reader.js';
import { remembered } from '../base/remembered.js';

/** Sorts the rows under a header into those about an item and the rest. */

/** One item's row, or its rows if the cell that names it is merged over several. */
export interface Entry {
  readonly cells: Row;
  readonly idCell?: TableCell;
  readonly nameCell?: TableCell;
  /** The cell by which the row is known. */
  readonly anchor: TableCell;
  /** By column: the cells, where its rows differ. */
  readonly several: Map<number, TableCell[]>;
  /** All the cells of its rows, ditto marks included. */
  readonly written: Row;
  /** The next row's id continues this one's, as 1.1 does 1. */
  isParent?: boolean;
}

export interface SortedRows {
  readonly entries: Entry[];
  readonly totals: Row[];
  readonly strays: Row[];
  readonly elsewhen: Row[];
}

export function entriesOf(reader: Reader, layout: Layout, rows: readonly Row[]): SortedRows {
  const { lexicon } = reader;
  const known = reader.catalogue.get(layout.kind.name);
  const sorted: SortedRows = { entries: [], totals: [], strays: [], elsewhen: [] };
  const [idAt = -1, nameAt = -1] = ['key', 'name'].map((is) => layout.columns.find(({ role }) => role.is === is)?.at);
  const groups = layout.columns.filter(
    ({ role, header }) =>
      role.is === 'group' || header === '' || (role.is === 'label' && lexicon.is('groupColumns', header)),
  );
  const says = (cell: TableCell | undefined): cell is TableCell =>
    cell !== undefined && !isEmptiness(reader, textOf(cell));

  const dittos = new Set(lexicon.list('ditto').map((word) => word.toLowerCase()));
  const isDitto = remembered((text) => dittos.has(text.trim().toLowerCase()));
  let above: Row = [];
  for (const written of rows) {
    const row = written.map((cell, at) => (cell && isDitto(cell.text) ? above[at] : cell));
    above = row;
    const [idCell, nameCell] = [row[idAt], row[nameAt]];
    const hasKnownId = idCell !== undefined && (known?.byId.exact(idCell.text).length ?? 0) > 0;
    const anchor = hasKnownId || says(idCell) ? idCell : says(nameCell) ? nameCell : valueAnchor(layout, row, written);
    const isKnown = hasKnownId || (anchor !== undefined && itemsNamed(reader.catalogue, textOf(anchor)).length > 0);
    const last = sorted.entries.at(-1);
    if (!isKnown && totalLabel(reader, row)) sorted.totals.push(row);
    else if (groups.some(({ at }) => isOtherTime(reader, textOf(row[at])))) sorted.elsewhen.push(row);
    else if (!anchor) {
      const isStray = layout.columns.some(
        (column) => isCompared(column) && says(row[column.at]) && row[column.at]?.rowSpan === 1,
      );
      if (isStray) sorted.strays.push(row);
    } else if (last?.anchor === anchor)
      sorted.entries[sorted.entries.length - 1] = { ...joined(last, row), written: [...last.written, ...written] };
    else {
      if (last?.idCell && idCell) last.isParent = /^[.-]\d/u.test(textOf(idCell).replace(textOf(last.idCell), ''));
      // A cell merged over both columns is read once, as a name that may have an id in it.
      sorted.entries.push({
        cells: row,
        written,
        idCell: idCell === nameCell ? undefined : idCell,
        nameCell,
        anchor,
        several: new Map(),
      });
    }
  }
  return sorted;
}

function joined(entry: Entry, row: Row): Entry {
  const cells = entry.cells.map((cell, at) => {
    const further = row[at];
    if (!further || textOf(further) === '' || textOf(further) === textOf(cell)) return cell;
    if (!cell || textOf(cell) === '') return further;
    entry.several.set(at, [...new Set([...(entry.several.get(at) ?? [cell]), further])]);
    return cell;
  });
  return { ...entry, cells };
}

function isOtherTime({ meaningOf }: Reader, text: string): boolean {
  return text !== '' && meaningOf(text).otherTime && meaningOf(text).pure;
}

/** Blank, "none", or a phrase that ends or begins by saying so. */
export function isEmptiness({ lexicon, catalogue, meaningOf }: Reader, text: string): boolean {
  if (lexicon.isNothing(text)) return true;
  if (/\d/u.test(text) || text.length > 60 || itemsNamed(catalogue, text).length > 0) return false;
  return (
    lexicon.has('none', text) && (meaningOf(text).pure || meaningOf(text).topic || meaningOf(text).states.length > 0)
  );
}

/** The cell by which a row says that it sums up others. */
export function totalLabel({ lexicon }: Reader, row: Row): TableCell | undefined {
  const isFigureLabel = (label: string): boolean => lexicon.figures(label).length > 0;
  const isForm = lexicon.vocabulary.kinds.some(({ knownBy }) => knownBy);
  return row[totalColumn(gridOfRows([row]), 0, { ...lexicon, isFigureLabel, isForm }) ?? -1];
}
