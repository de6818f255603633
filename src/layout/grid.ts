import type { Merge, Sheet, SheetCell } from '../formats/content.js';

/** A sheet, with its holes and merged ranges made easy to walk. Rows and columns count from 0. */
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

const VISIBLE = /[^\s\p{Cf}]/u;
const FIGURE = /^[\s'+\-−$€£¥₩(]*\d[\d\s.,:/%)\-T]*$|^\s*\d{2,4}\s*[년./-]\s*\d/u;

export function gridOf(sheet: Sheet): Grid {
  const own = (row: number, column: number): SheetCell | undefined => {
    const cell = sheet.rows[row]?.[column];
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

function holdsSomething(cell: SheetCell | undefined): boolean {
  return cell !== undefined && (cell.kind !== 'text' || VISIBLE.test(cell.value));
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
