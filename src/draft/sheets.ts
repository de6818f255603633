import type { Sheet, SheetCell } from '../formats/content.js';
import { gridOf, isFigure, textOf, type Grid } from '../layout/grid.js';
import { fold, tidy } from '../values/fold.js';

/** Finds the tables of a sheet by their shape, since no pack yet says what their headers are. */

export interface SheetColumn {
  readonly header: string;
  /** One for each of the table's first rows. */
  readonly cells: readonly (SheetCell | undefined)[];
}

interface Band {
  /** The header's last row. */
  readonly bottom: number;
  readonly headers: ReadonlyMap<number, string>;
  readonly left: number;
  readonly right: number;
  readonly rows: number[];
}

const LONGEST_HEADER = 80;
const SAMPLED_ROWS = 400;
/** A block of particulars above the real header is no longer than this. */
const PREAMBLE_ROWS = 15;

export function tablesIn(sheet: Sheet): SheetColumn[][] {
  const grid = gridOf(sheet);
  const closed: Band[] = [];
  let open: Band[] = [];
  for (const [at, row] of grid.used.entries()) {
    if (open.some(({ bottom }) => bottom >= row)) continue;
    for (const run of runsIn(grid, row)) {
      const [left = 0, right = 0] = [run[0], run.at(-1)];
      const above = open.filter((band) => band.left <= right && left <= band.right);
      const mayBegin = above.every((band) => givesWay(grid, band, row, run));
      const band = mayBegin ? bandAt(grid, at, run, above.length > 0) : undefined;
      if (!band) continue;
      // Labels and values above a wider table only say what the sheet is.
      const isPreamble = ({ headers, rows }: Band): boolean =>
        rows.length < PREAMBLE_ROWS &&
        headers.size <= 4 &&
        headers.size < band.headers.size &&
        rows.filter((other) => grid.sheet.rows[other]?.some((cell) => cell?.kind === 'number')).length < rows.length;
      closed.push(...above.filter((other) => isApart(grid, other, row) && !isPreamble(other)));
      open = [...open.filter((other) => !above.includes(other)), band];
    }
    for (const band of open) if (row > band.bottom && filledIn(grid, band, row) > 1) band.rows.push(row);
  }
  return [...closed, ...open]
    .filter(({ rows }) => rows.length > 0)
    .map(({ headers, rows }) =>
      [...headers].map(([column, header]) => ({
        header,
        cells: rows.slice(0, SAMPLED_ROWS).map((row) => grid.own(row, column)),
      })),
    );
}

function filledIn(grid: Grid, { left, right }: Pick<Band, 'left' | 'right'>, row: number): number {
  return grid.filled(row).filter((column) => left <= column && column <= right).length;
}

/** An empty row or a title stands between a table and this row. */
function isApart(grid: Grid, band: Band, row: number): boolean {
  return band.rows.length > 0 && filledIn(grid, band, row - 1) < 2;
}

function givesWay(grid: Grid, band: Band, row: number, run: readonly number[]): boolean {
  const isWider = run.length > band.headers.size + 1 && band.rows.length < PREAMBLE_ROWS;
  if (!isWider && !isApart(grid, band, row)) return false;
  const textAt = (other: number, column: number): string => textOf(grid.own(other, column));
  const recent = band.rows.slice(-30);
  const repeats = run.filter((column) => recent.some((other) => textAt(other, column) === textAt(row, column)));
  return isWider || (repeats.length === 0 && !run.some((column) => /\d/u.test(textAt(row, column))));
}

/** The neighbouring columns that show something, cut where the first headers come round again. */
function runsIn(grid: Grid, row: number): number[][] {
  const own = grid.filled(row);
  const runs: number[][] = [];
  const textAt = (column = -1): string => textOf(grid.own(row, column));
  for (let column = own[0] ?? 0; column <= (own.at(-1) ?? -1) || grid.shown(row, column); column++) {
    if (!grid.shown(row, column)) continue;
    const run = runs.at(-1);
    const isAgain = textAt(column) !== '' && [0, 1].every((step) => textAt(column + step) === textAt(run?.[step]));
    // A column with no header but with values is no gap between two tables.
    const isBridged = run?.at(-1) === column - 2 && grid.own(row + 1, column - 1) !== undefined;
    if (run && (run.at(-1) === column - 1 || isBridged) && !isAgain) run.push(column);
    else runs.push([column]);
  }
  return runs.filter((run) => run.filter((column) => grid.own(row, column)).length > 1);
}

function bandAt(grid: Grid, at: number, run: readonly number[], isLater: boolean): Band | undefined {
  const top = grid.used[at] ?? 0;
  const isWord = (cell: SheetCell | undefined): boolean => !isFigure(cell) && textOf(cell).length <= LONGEST_HEADER;
  const cells = run.flatMap((column) => grid.own(top, column) ?? []);
  const words = cells.filter(isWord);
  if (words.length < 2 || !isWord(cells[0]) || words.some((cell) => /[:：]$/u.test(textOf(cell)))) return undefined;
  // Dates may head columns, but numbers beside words are data.
  if (cells.some((cell) => !isWord(cell) && (isLater || cell.kind !== 'date')) && words.length < cells.length * 0.8)
    return undefined;

  const isStacked =
    run.some((column) => {
      const merge = grid.mergeAt(top, column);
      return merge !== undefined && merge.right > merge.left && column > merge.left && grid.own(top + 1, column);
    }) && run.every((column) => isWord(grid.own(top + 1, column)));
  const bottom = isStacked ? top + 1 : top;
  const headers = new Map<number, string>();
  for (const column of run) {
    const parts = [...new Set([top, bottom].map((row) => tidy(textOf(grid.shown(row, column)))))];
    const header = parts.join(' ').trim();
    const isNew = ![...headers.values()].some((other) => fold(other) === fold(header));
    if (isNew && fold(header) !== '' && isWord(grid.shown(bottom, column))) headers.set(column, header);
  }
  const span = { left: run[0] ?? 0, right: run.at(-1) ?? 0 };
  const below = grid.used.slice(at + 1, at + 6).filter((row) => row > bottom);
  const hasBody = below.some((row) => filledIn(grid, span, row) >= Math.max(2, headers.size / 3));
  return headers.size > 1 && hasBody ? { ...span, bottom, headers, rows: [] } : undefined;
}
