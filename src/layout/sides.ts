import { fold } from '../values/fold.js';
import { isNumber } from './cells.js';
import { shownColumns, textAt, type Grid, type Span } from './grid.js';
import type { HeadedColumn } from './headers.js';

/** Tables that stand side by side: they have an empty column between them, or the same headers twice. */

/** What a caller's words know of the sides. */
export interface SideWords {
  /** These columns are a table by themselves. */
  readonly isTable?: (span: Span) => boolean;
  readonly isNothing?: (text: string) => boolean;
}

const NARROWEST_TABLE = 2;
/** Titles may stand above the headers that come round again. */
const OPENING_ROWS = 3;

/** Cuts one header at each column that it leaves out, and where its first headers come round again. */
export function runsOf<Column extends HeadedColumn>(headed: readonly Column[]): Column[][] {
  const labels = headed.map(({ parts }) => parts.at(-1) ?? '');
  const runs: Column[][] = [];
  let start = 0;
  headed.forEach((column, at) => {
    const goesOn = headed[at - 1]?.column === column.column - 1 && !comesRound(labels, start, at);
    if (goesOn) runs.at(-1)?.push(column);
    else {
      runs.push([column]);
      start = at;
    }
  });
  return runs;
}

/** Cuts a whole grid, such as a document's table. The spans are from the left, without the empty columns between. */
export function sidesOf(grid: Grid, words: SideWords = {}): Span[] {
  const width = grid.sheet.rows.reduce((widest, row) => Math.max(widest, row?.length ?? 0), 0);
  const sides: Span[] = [];
  let rest = { left: 0, right: width - 1 };
  for (let cut = cutOf(grid, rest, words); cut; cut = cutOf(grid, rest, words)) {
    sides.push(cut[0]);
    rest = cut[1];
  }
  return [...sides, rest];
}

function cutOf(grid: Grid, { left, right }: Span, { isTable, isNothing }: SideWords): [Span, Span] | undefined {
  const around = (end: number, start: number): [Span, Span] => [
    { left, right: end },
    { left: start, right },
  ];
  for (let column = left + NARROWEST_TABLE; column <= right - NARROWEST_TABLE; column++) {
    const sides = around(column - 1, column + 1);
    if (isGap(grid, column) && sides.every((side) => isTable?.(side) ?? true)) return sides;
  }
  for (const row of grid.used.slice(0, OPENING_ROWS)) {
    const columns = shownColumns(grid, row).filter((column) => column >= left);
    const labels = columns.map((column) => textAt(grid, row, column));
    const again = columns.find((_, at) => comesRound(labels, 0, at));
    if (again !== undefined && !isNothing?.(labels[0] ?? '')) return around(again - 1, again);
  }
  return undefined;
}

/** The column is empty, but for titles that are merged right across it. */
function isGap(grid: Grid, column: number): boolean {
  const crosses = (row: number): boolean => {
    const merge = grid.mergeAt(row, column);
    return merge !== undefined && merge.left < column && column < merge.right;
  };
  return grid.used.every((row) => !grid.shown(row, column) || crosses(row)) && !grid.used.every(crosses);
}

/** The two labels at `at` are the two with which the run began at `start`. */
function comesRound(labels: readonly string[], start: number, at: number): boolean {
  if (at - start < NARROWEST_TABLE) return false;
  const [first, second, third, fourth] = [start, start + 1, at, at + 1].map((index) => fold(labels[index] ?? ''));
  const isWorded = /\p{L}|#/u.test(first ?? '') && !isNumber(labels[start] ?? '');
  return isWorded && first !== second && first === third && second === fourth;
}
