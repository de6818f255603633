import type { ReportPlace } from '../src/base/result.js';
import { addressOf } from './files/address.js';
import type { Editable, Grid } from './files/editable.js';
import type { ReportRow } from './manifest.js';

/** The edits that a suite makes to a report or a source. Each applies to every table that it fits. */

type Value = string | number;

interface TableChoice {
  /** Of the sources: part of a file's path. */
  readonly file?: string;
  /** A number from 1, or part of a heading or of a sheet's name. */
  readonly table?: Value;
}

interface RowChoice extends TableChoice {
  /** A number from 1, or the text of one or several of its cells. */
  readonly row: Value | readonly string[];
}

export interface CellChoice extends RowChoice {
  /** A number from 1, or its header. */
  readonly column: Value;
}

interface NewColumn extends TableChoice {
  readonly header: string;
  readonly values?: Readonly<Record<string, Value>>;
  readonly otherwise?: Value;
}

/** The schema allows exactly one of these. */
export interface Edit {
  readonly setCell?: CellChoice & { readonly to: Value };
  readonly dropRow?: RowChoice;
  readonly addRow?: TableChoice & { readonly cells: readonly Value[] };
  readonly addColumn?: NewColumn;
  readonly addSentence?: { readonly section?: string; readonly text: string };
  readonly addSection?: { readonly file?: string; readonly heading: string; readonly rows?: readonly Value[][] };
}

export interface Applied {
  /** How many tables, rows or cells it changed. */
  readonly hits: number;
  /** In the order in which they went, each numbered as it was just before. */
  readonly dropped?: readonly ReportRow[];
}

export function applyEdit(edit: Edit, path: string, file: Editable): Applied {
  const { setCell, dropRow, addRow, addColumn, addSentence, addSection } = edit;
  const choice = setCell ?? dropRow ?? addRow ?? addColumn ?? addSection;
  if (!includes(path, choice?.file ?? '')) return { hits: 0 };
  if (setCell) return onEach(cellsOf(file, setCell), ({ grid, row, column }) => grid.set(row, column, setCell.to));
  if (addRow) return onEach(gridsOf(file, addRow), (grid) => appendRow(grid, addRow.cells));
  if (addColumn) return onEach(gridsOf(file, addColumn), (grid) => appendColumn(grid, addColumn));
  if (addSection) return onEach([file], () => file.addSection(addSection.heading, addSection.rows ?? []));
  if (dropRow) {
    const rows = rowsOf(file, dropRow).reverse();
    const dropped = rows.map(({ grid, row }) => ({ ...grid.place, row: row + 1 }));
    return { ...onEach(rows, ({ grid, row }) => grid.dropRow(row)), dropped };
  }
  const section = addSentence?.section;
  const isHeading = section === undefined ? undefined : (heading: string): boolean => includes(heading, section);
  return { hits: addSentence && file.prose?.addSentence(addSentence.text, isHeading) ? 1 : 0 };
}

/** The chosen cells, as a finding would name them. */
export function placesOf(file: Editable, choice: CellChoice): ReportPlace[] {
  return cellsOf(file, choice).map(({ grid: { place }, row, column }) =>
    'table' in place
      ? { ...place, row: row + 1, column: column + 1 }
      : { ...place, cell: addressOf(row + 1, column + 1) },
  );
}

function onEach<T>(targets: readonly T[], change: (target: T) => void): Applied {
  targets.forEach(change);
  return { hits: targets.length };
}

function gridsOf(file: Editable, { table = '' }: TableChoice): Grid[] {
  return file
    .grids()
    .filter(({ name }, index) => (typeof table === 'number' ? index + 1 === table : includes(name, table)));
}

function rowsOf(file: Editable, choice: RowChoice): { grid: Grid; row: number }[] {
  const wanted = choice.row;
  const fits = (texts: readonly string[], row: number): boolean =>
    typeof wanted === 'number' ? row + 1 === wanted : [wanted].flat().every((text) => indexOf(texts, text) >= 0);
  return gridsOf(file, choice).flatMap((grid) =>
    grid.texts().flatMap((texts, row) => (fits(texts, row) ? [{ grid, row }] : [])),
  );
}

function cellsOf(file: Editable, choice: CellChoice): { grid: Grid; row: number; column: number }[] {
  return rowsOf(file, choice).flatMap(({ grid, row }) => {
    const column = columnOf(grid.texts(), choice.column);
    return column < 0 ? [] : [{ grid, row, column }];
  });
}

function columnOf(rows: readonly (readonly string[])[], wanted: Value): number {
  if (typeof wanted === 'number') return rows.some((texts) => wanted <= texts.length) ? wanted - 1 : -1;
  return rows.map((texts) => indexOf(texts, wanted)).find((column) => column >= 0) ?? -1;
}

function appendRow(grid: Grid, cells: readonly Value[]): void {
  const row = grid.texts().length;
  grid.addRow();
  cells.forEach((value, column) => grid.set(row, column, value));
}

function appendColumn(grid: Grid, { header, values = {}, otherwise = '' }: NewColumn): void {
  const rows = grid.texts();
  const column = Math.max(0, ...rows.map(({ length }) => length));
  // A title has one text, even when it is merged across the table.
  const headerRow = rows.findIndex((texts) => new Set(texts.filter(Boolean)).size > 1);
  grid.addColumn();
  rows.forEach((texts, row) => {
    const value = Object.entries(values).find(([key]) => indexOf(texts, key) >= 0)?.[1] ?? otherwise;
    if (row >= headerRow && texts.some(Boolean)) grid.set(row, column, row === headerRow ? header : value);
  });
}

function plain(text: string): string {
  return text.normalize('NFC').trim().toLowerCase();
}

function includes(text: string, part: string): boolean {
  return plain(text).includes(plain(part));
}

function indexOf(texts: readonly string[], wanted: string): number {
  return texts.findIndex((text) => plain(text) === plain(wanted));
}
