import type { TableCell } from '../formats/content.js';
import type { Span } from './grid.js';

export type Row = readonly (TableCell | undefined)[];

export function textOf(cell: TableCell | undefined): string {
  return cell?.text.trim() ?? '';
}

export function holdsTable(cell: TableCell | undefined): boolean {
  return cell?.blocks.some(({ kind }) => kind === 'table') ?? false;
}

/** A row's cells that hold something, each once. */
export function filledCells(row: Row): TableCell[] {
  return row.filter(
    (cell, at): cell is TableCell =>
      cell !== undefined && cell !== row[at - 1] && (textOf(cell) !== '' || holdsTable(cell)),
  );
}

export function widthOf(rows: readonly Row[]): number {
  return rows.reduce((width, { length }) => Math.max(width, length), 0);
}

export function transposed(rows: readonly Row[]): Row[] {
  return Array.from({ length: widthOf(rows) }, (_, column) => rows.map((row) => row[column]));
}

/** Rows of label, value, label, value as one header row and one row of values. */
export function unpaired(rows: readonly Row[]): Row[] | undefined {
  const cells = rows.map((row) => row.filter((cell, at) => cell !== undefined && cell !== row[at - 1]));
  if (cells.some(({ length }) => length % 2 === 1)) return undefined;
  return [0, 1].map((side) => cells.flat().filter((_, at) => at % 2 === side));
}

/** The rows within some columns. A title merged over an earlier side too stays with that one. */
export function rowsWithin(rows: readonly Row[], { left, right }: Span): Row[] {
  return rows.map((row) => row.slice(left, right + 1).map((cell) => (cell === row[left - 1] ? undefined : cell)));
}
