import { enforce, meter } from './limits.js';
import type { Merge, Sheet, SheetCell } from './content.js';

export type Rows = (SheetCell | undefined)[][];

/** Fills the sheets of one file, within the limits that they share. */
export interface GridWriter {
  put(rows: Rows, row: number, column: number, cell: SheetCell, isStruck?: boolean): void;
  finish(rows: Rows, merges: readonly Merge[]): Sheet;
}

/** V8 allocates a gap up to this size in an array, and makes the array sparse beyond it. */
const LARGEST_DENSE_GAP = 1024;
/** What a row's own array takes, in positions. */
const ROW_COST = 16;

export function gridWriter(): GridWriter {
  const countCell = meter('cells');
  const countPositions = meter('gridPositions');
  const countMerges = meter('merges');
  const struck = new Map<Rows[number], number[]>();
  return {
    put(rows, row, column, cell, isStruck) {
      countCell();
      if (cell.kind === 'text') enforce('textLength', cell.value.length);
      let cells = rows[row];
      if (!cells) {
        countPositions(ROW_COST + Math.min(Math.max(row - rows.length, 0), LARGEST_DENSE_GAP));
        cells = rows[row] = [];
      }
      if (column > cells.length) countPositions(Math.min(column - cells.length, LARGEST_DENSE_GAP));
      cells[column] = cell;
      if (isStruck && !struck.get(cells)?.push(column)) struck.set(cells, [column]);
    },

    // A merge of whole rows or columns is cut to the cells in use, so that nobody has to walk the rest.
    finish(rows, declared) {
      countMerges(declared.length);
      const width = declared.length > 0 ? rows.reduce((most, cells) => Math.max(most, cells.length), 0) : 0;
      const merges = declared
        .map((merge) => ({
          ...merge,
          bottom: Math.min(merge.bottom, rows.length - 1),
          right: Math.min(merge.right, width - 1),
        }))
        .filter(({ top, left, bottom, right }) => top <= bottom && left <= right && (top < bottom || left < right));
      for (const merge of merges) {
        countPositions((merge.bottom - merge.top + 1) * (merge.right - merge.left + 1));
        clearCovered(rows, merge);
      }
      for (const [cells, columns] of struck) clearStruck(cells, columns);
      struck.clear();
      return { rows, merges };
    },
  };
}

/** A struck value was taken back. But trackers cross off a finished task, by its name or by most of its row. */
function clearStruck(cells: Rows[number], columns: readonly number[]): void {
  const filled = cells.filter(Boolean).length;
  if (columns.length > 1 && columns.length * 2 > filled) return;
  const name = filled > 2 ? cells.findIndex((cell) => cell?.kind === 'text' && /\p{L}/u.test(cell.value)) : -1;
  for (const column of columns) if (column !== name) cells[column] = undefined;
}

/** LibreOffice, and Excel's format painter, keep values under a merge where nobody sees them. */
function clearCovered(rows: Rows, { top, left, bottom, right }: Merge): void {
  for (let row = top; row <= bottom; row++) rows[row]?.fill(undefined, row === top ? left + 1 : left, right + 1);
}
