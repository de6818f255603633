import type { SheetCell } from '../formats/content.js';
import { isFigure, textOf, type Grid } from '../layout/grid.js';
import type { Column, Header } from '../reading/sources.js';
import { isBlank } from '../values/fold.js';

/** The first rows of a table, from which its columns are judged by their values. */
export interface Sample {
  readonly grid: Grid;
  /** As far as the last of `described`. */
  readonly rows: readonly number[];
  /** The rows that say something about an item, besides naming it. */
  readonly described: readonly number[];
}

const SAMPLED_ROWS = 200;

/** `end` is the row at which the next table begins. */
export function sampleOf(grid: Grid, { source, fields, bottom }: Header, end = Infinity): Sample {
  const rows = grid.used.filter((row) => row > bottom && row < end).slice(0, SAMPLED_ROWS);
  const details = [...fields].filter(([field]) => field !== source.nameField && field !== source.keyField);
  const filled = rows.filter((row) => details.some(([, column]) => grid.own(row, column)));
  const described = filled.length > 0 ? filled : rows;
  return { grid, rows: rows.filter((row) => row <= (described.at(-1) ?? 0)), described };
}

export function cellsIn({ grid, rows }: Sample, column: number): SheetCell[] {
  return rows.flatMap((row) => grid.own(row, column) ?? []).filter((cell) => !isBlank(textOf(cell)));
}

export function shareOf<T>(all: readonly T[], test: (one: T) => unknown): number {
  return all.filter(test).length / Math.max(all.length, 1);
}

export function isWords(cell: SheetCell | undefined): boolean {
  return !isFigure(cell) && /\p{L}/u.test(textOf(cell));
}

/** The header, with these columns in place of its own or added to them. */
export function withColumns(header: Header, changed: readonly Column[]): Header {
  const kept = header.columns.filter(({ column }) => !changed.some((other) => other.column === column));
  return headerFrom(
    header,
    [...kept, ...changed].sort((one, other) => one.column - other.column),
  );
}

export function headerFrom(
  { source, top, bottom }: Omit<Header, 'columns' | 'fields'>,
  columns: readonly Column[],
): Header {
  const fields = new Map<string, number>();
  for (const column of columns) {
    if (column.use === 'field' || column.use === 'period') fields.set(column.field, column.column);
  }
  return { source, top, bottom, columns, fields };
}

/** A column that the header leaves out is one that nobody knows. */
export function columnAt({ columns }: Header, column: number): Column {
  return columns.find((headed) => headed.column === column) ?? { column, parts: [], use: 'unknown' };
}
