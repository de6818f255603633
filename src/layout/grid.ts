import type { Merge, Sheet, SheetCell } from '../formats/content.js';
import type { Row } from './rows.js';

/** A sheet or a document's table, with its holes and merged ranges made easy to walk. Rows and columns count from 0. */
export interface Grid {
  readonly sheet: Sheet;
  /** The rows that hold something, in order. */
  readonly used: readonly number[];
  /** The columns of a row that hold something, in order. */
  readonly filled: (row: number) => number[];
  /** What is stored at a position: nothing, in a merged range's later cells. */
  readonly own: (row: number, column: number) => SheetCell | undefined;
  /** What a person sees there. */
  readonly shown: (row: number, column: number) => SheetCell | undefined;
  readonly mergeAt: (row: number, column: number) => Merge | undefined;
}

/** Neighbouring columns, both ends included. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

const VISIBLE = /[^\s\p{Cf}]/u;
const FIGURE = /^[\s'+\-−$€£¥₩(]*\d[\d\s.,:/%)\-T]*$|^\s*\d{2,4}\s*[년./-]\s*\d/u;

export function gridOf(sheet: Sheet): Grid {
  const own = (row: number, column: number): SheetCell | undefined => {
    // A negative index is looked up as a name, and slows every later call.
    const cell = row < 0 || column < 0 ? undefined : sheet.rows[row]?.[column];
    return holdsSomething(cell) ? cell : undefined;
  };
  const used: number[] = [];
  // forEach and some skip the holes of a sparse array.
  sheet.rows.forEach((cells, row) => {
    if (cells?.some(holdsSomething)) used.push(row);
  });
  const filled = (row: number): number[] => {
    const columns: number[] = [];
    sheet.rows[row]?.forEach((cell, column) => {
      if (holdsSomething(cell)) columns.push(column);
    });
    return columns;
  };

  const mergesByRow = new Map<number, Merge[]>();
  for (const merge of sheet.merges) {
    if (!own(merge.top, merge.left)) continue;
    for (let row = merge.top; row <= Math.min(merge.bottom, (used.at(-1) ?? 0) + 1); row++) {
      const merges = mergesByRow.get(row) ?? [];
      merges.push(merge);
      mergesByRow.set(row, merges);
    }
  }
  const mergeAt = (row: number, column: number): Merge | undefined =>
    mergesByRow.get(row)?.find(({ left, right }) => left <= column && column <= right);
  const shown = (row: number, column: number): SheetCell | undefined => {
    const merge = mergeAt(row, column);
    return merge ? own(merge.top, merge.left) : own(row, column);
  };
  return { sheet, used, filled, own, shown, mergeAt };
}

/** Rows of a document's table, in any selection or turned on their side. Position `row, column` is `rows[row][column]`. */
export function gridOfRows(rows: readonly Row[]): Grid {
  const merges: Merge[] = [];
  const cells = rows.map((row, top) =>
    Array.from(row, (cell, left): SheetCell | undefined => {
      if (!cell || cell === row[left - 1] || cell === rows[top - 1]?.[left]) return undefined;
      let [bottom, right] = [top, left];
      while (row[right + 1] === cell) right++;
      while (rows[bottom + 1]?.[left] === cell) bottom++;
      if (bottom > top || right > left) merges.push({ top, left, bottom, right });
      return { kind: 'text', value: cell.text };
    }),
  );
  return gridOf({ rows: cells, merges });
}

/** The columns of a row that show something, a merged range by its first. One merged from a row above counts. */
export function shownColumns(grid: Grid, row: number): number[] {
  const columns: number[] = [];
  for (let column = 0; column < (grid.sheet.rows[row]?.length ?? 0); column++) {
    const isFirst = (grid.mergeAt(row, column)?.left ?? column) === column;
    if (isFirst && grid.shown(row, column)) columns.push(column);
  }
  return columns;
}

export function textAt(grid: Grid, row: number, column: number): string {
  return textOf(grid.shown(row, column));
}

function holdsSomething(cell: SheetCell | undefined): boolean {
  return cell !== undefined && (cell.kind !== 'text' || startsPlainly(cell.value) || VISIBLE.test(cell.value));
}

/** With ASCII or Hangul, as nearly every cell does. This is asked many times of each. */
function startsPlainly(text: string): boolean {
  const code = text === '' ? 0 : text.charCodeAt(0);
  return (code > 0x20 && code < 0x7f) || (code >= 0xac00 && code <= 0xd7a3);
}

export function textOf(cell: SheetCell | undefined): string {
  if (cell === undefined) return '';
  // Only its format tells the outline number 1.10 from 1.1.
  if (cell.kind === 'number' && cell.digits && !cell.percent) return cell.value.toFixed(Math.min(cell.digits, 20));
  return String(cell.value).trim();
}

/** A number, a date or a formula, stored as such or typed as text. */
export function isFigure(cell: SheetCell | undefined): boolean {
  return cell !== undefined && (cell.kind !== 'text' || FIGURE.test(cell.value));
}
