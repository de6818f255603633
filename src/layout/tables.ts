import type { SheetCell } from '../formats/content.js';
import { fold, tidy } from '../values/fold.js';
import { isFigure, textOf, type Grid, type Span } from './grid.js';
import { bandStartingAt, headedColumns, LONGEST_HEADER, WIDEST_MERGE, type Band } from './headers.js';
import { runsOf } from './sides.js';

/** Finds the tables of a sheet by their shape alone, for when no pack says what their headers are. */

export interface ShapedTable extends Band, Span {
  /** By column. Stacked texts are joined by a space. */
  readonly headers: ReadonlyMap<number, string>;
  /** The rows beneath that have more than one cell. */
  readonly rows: number[];
}

/** A block of particulars above the real header is no longer and no wider than this. */
const PREAMBLE = { rows: 15, columns: 4 };
/** The share of a header's cells that are words. */
const WORDS_IN_HEADER = 0.8;
/** The body begins within so many rows of its header. */
const ROWS_TO_BODY = 5;
const RECENT_ROWS = 30;

export function tablesIn(grid: Grid): ShapedTable[] {
  const closed: ShapedTable[] = [];
  let open: ShapedTable[] = [];
  for (const [at, row] of grid.used.entries()) {
    if (open.some(({ bottom }) => bottom >= row)) continue;
    for (const run of runsIn(grid, row)) {
      const [left = 0, right = 0] = [run[0], run.at(-1)];
      const above = open.filter((table) => table.left <= right && left <= table.right);
      const mayBegin = above.every((table) => givesWay(grid, table, row, run));
      const table = mayBegin ? tableAt(grid, at, run, above.length > 0) : undefined;
      if (!table) continue;
      closed.push(...above.filter((other) => isApart(grid, other, row) && !isPreamble(grid, other, table)));
      open = [...open.filter((other) => !above.includes(other)), table];
    }
    for (const table of open) if (row > table.bottom && filledIn(grid, table, row) > 1) table.rows.push(row);
  }
  return [...closed, ...open].filter(({ rows }) => rows.length > 0);
}

/** Labels and values above a wider table only say what the sheet is. */
function isPreamble(grid: Grid, { headers, rows }: ShapedTable, below: ShapedTable): boolean {
  const isSmall = rows.length < PREAMBLE.rows && headers.size <= PREAMBLE.columns && headers.size < below.headers.size;
  return isSmall && !rows.every((row) => grid.sheet.rows[row]?.some((cell) => cell?.kind === 'number'));
}

function filledIn(grid: Grid, { left, right }: Span, row: number): number {
  return grid.filled(row).filter((column) => left <= column && column <= right).length;
}

/** An empty row or a title stands between a table and this row. */
function isApart(grid: Grid, table: ShapedTable, row: number): boolean {
  return table.rows.length > 0 && filledIn(grid, table, row - 1) < 2;
}

function givesWay(grid: Grid, table: ShapedTable, row: number, run: readonly number[]): boolean {
  const isWider = run.length > table.headers.size + 1 && table.rows.length < PREAMBLE.rows;
  if (isWider || !isApart(grid, table, row)) return isWider;
  const textAt = (other: number, column: number): string => textOf(grid.own(other, column));
  const recent = table.rows.slice(-RECENT_ROWS);
  const isData = (column: number): boolean =>
    /\d/u.test(textAt(row, column)) || recent.some((other) => textAt(other, column) === textAt(row, column));
  return !run.some(isData);
}

/** The neighbouring columns of a row that could each head a table. */
function runsIn(grid: Grid, row: number): number[][] {
  const own = grid.filled(row);
  // Numbers beside words are data, and most rows are that.
  if (own.filter((column) => isWord(grid.own(row, column))).length < 2) return [];
  const headed = own.flatMap((first) => {
    const { right = first } = grid.mergeAt(row, first) ?? {};
    const parts = [textOf(grid.own(row, first))];
    return Array.from({ length: Math.min(right - first, WIDEST_MERGE) + 1 }, (_, at) => ({
      column: first + at,
      parts,
    }));
  });
  // A column with no header but with values is no gap between two tables.
  const bridges = headed.flatMap(({ column }, at) =>
    headed[at - 1]?.column === column - 2 && grid.own(row + 1, column - 1) ? { column: column - 1, parts: [] } : [],
  );
  return runsOf([...headed, ...bridges].sort((one, other) => one.column - other.column))
    .map((run) => run.flatMap(({ column, parts }) => (parts.length > 0 ? column : [])))
    .filter((run) => run.filter((column) => grid.own(row, column)).length > 1);
}

function isWord(cell: SheetCell | undefined): boolean {
  return !isFigure(cell) && textOf(cell).length <= LONGEST_HEADER;
}

function tableAt(grid: Grid, at: number, run: readonly number[], isLater: boolean): ShapedTable | undefined {
  const top = grid.used[at] ?? 0;
  const cells = run.flatMap((column) => grid.own(top, column) ?? []);
  const words = cells.filter(isWord);
  if (words.length < 2 || !isWord(cells[0]) || words.some((cell) => /[:：]$/u.test(textOf(cell)))) return undefined;
  // Dates may head columns, but numbers beside words are data.
  const hasData = cells.some((cell) => !isWord(cell) && (isLater || cell.kind !== 'date'));
  if (hasData && words.length < cells.length * WORDS_IN_HEADER) return undefined;

  const mayBeHeader = (row: number): boolean => run.every((column) => isWord(grid.own(row, column)));
  const band = bandStartingAt(grid, top, { mayBeHeader });
  const span = { left: run[0] ?? 0, right: run.at(-1) ?? 0 };
  const headers = new Map<number, string>();
  for (const { column, parts } of headedColumns(grid, band)) {
    const header = tidy(parts.join(' '));
    const isNew = fold(header) !== '' && ![...headers.values()].some((other) => fold(other) === fold(header));
    const isOwn = span.left <= column && column <= span.right;
    if (isOwn && isNew && isWord(grid.shown(band.bottom, column))) headers.set(column, header);
  }
  const below = grid.used.slice(at + 1, at + 1 + ROWS_TO_BODY).filter((row) => row > band.bottom);
  const hasBody = below.some((row) => filledIn(grid, span, row) >= Math.max(2, headers.size / 3));
  return headers.size > 1 && hasBody ? { ...span, ...band, headers, rows: [] } : undefined;
}
