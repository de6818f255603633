import { isFigure, shownColumns, textAt, textOf, type Grid } from './grid.js';

/** Header bands: how many rows one takes, and what it says over each column. */

/** The rows of a header, both ends included. */
export interface Band {
  readonly top: number;
  readonly bottom: number;
}

export interface HeadedColumn {
  readonly column: number;
  /** The header's texts over it, from the top. */
  readonly parts: readonly string[];
}

/** What a caller's words know of a header. */
export interface HeaderWords {
  /** The row holds no value and no item's name. */
  readonly mayBeHeader: (row: number) => boolean;
  /** These stacked texts are a header that the caller knows. */
  readonly isKnown?: (parts: readonly string[]) => boolean;
}

export const TALLEST_HEADER = 4;
export const LONGEST_HEADER = 80;
/** A merged range that is wider is a banner over an empty sheet. */
export const WIDEST_MERGE = 50;
/** A row of data has its figures among its first cells; a calendar's header has them further on. */
const LEADING_CELLS = 8;

/** From its last row, a header reaches up to an empty row, a title or a row of data. */
export function bandEndingAt(grid: Grid, bottom: number): Band {
  const [first = 0] = grid.filled(bottom);
  let top = bottom;
  for (; top > 0 && bottom - top + 1 < TALLEST_HEADER; top--) {
    const row = top - 1;
    const above = grid.filled(row);
    const reachesDown = above.some((column) => (grid.mergeAt(row, column)?.bottom ?? 0) >= bottom);
    const isMerged = reachesDown || (grid.mergeAt(bottom, first - 1)?.top ?? bottom) < top;
    const isTitle = above.length === 0 || (above.length === 1 && (above[0] ?? 0) <= first);
    const hasFigures = above.slice(0, LEADING_CELLS).filter((column) => isFigure(grid.own(row, column))).length > 1;
    const startsEarlier = first > (above[0] ?? first) && above.length > 2;
    if (!isMerged && (isTitle || (hasFigures && !startsEarlier))) break;
  }
  return { top, bottom };
}

/** From its first row, a header reaches down while the rows are merged with it, divide its groups, or have known words. */
export function bandStartingAt(grid: Grid, top: number, { mayBeHeader, isKnown }: HeaderWords): Band {
  let bottom = top;
  for (; bottom - top + 1 < TALLEST_HEADER && mayBeHeader(bottom + 1); bottom++) {
    const [above, row] = [bottom, bottom + 1];
    const columns = shownColumns(grid, row);
    const isMerged = columns.some((column) => !grid.own(row, column));
    const dividesGroup = columns.some((column) => (grid.mergeAt(above, column)?.left ?? column) < column);
    const known = columns.filter((column) => isKnown?.([textAt(grid, above, column), textAt(grid, row, column)]));
    const isWorded = isKnown ? known.length > 1 && known.length * 2 >= columns.length : dividesGroup;
    if (!isMerged && !isWorded) break;
  }
  return { top, bottom };
}

/** The columns over which a band says something, from the left. */
export function headedColumns(grid: Grid, { top, bottom }: Band): HeadedColumn[] {
  const rows = Array.from({ length: bottom - top + 1 }, (_, index) => top + index);
  const columns = new Set<number>();
  for (const row of rows) {
    for (const column of grid.filled(row)) {
      const merge = grid.mergeAt(row, column);
      const right = merge?.bottom === bottom ? Math.min(merge.right, column + WIDEST_MERGE) : column;
      for (let covered = column; covered <= right; covered++) columns.add(covered);
    }
  }
  const groups = top < bottom ? unmergedGroups(grid, bottom) : undefined;
  const partAt = (row: number, column: number): string =>
    textAt(grid, row, column) || (row === bottom - 1 ? (groups?.get(column) ?? '') : '');
  return [...columns]
    .sort((one, other) => one - other)
    .map((column) => ({
      column,
      parts: rows.map((row) => partAt(row, column)).filter((part, at, all) => part !== '' && part !== all[at - 1]),
    }));
}

/** Where cells are not merged, as in a CSV file, a group's header stands over its first column only. */
function unmergedGroups(grid: Grid, bottom: number): Map<number, string> {
  const groups = new Map<number, string>();
  const upper = bottom - 1;
  const lower = grid.filled(bottom).map((column) => textOf(grid.own(bottom, column)));
  // Where ungrouped headers stand in the upper row, everything in the lower row belongs to a group.
  const areAllGrouped = grid.filled(upper).some((column) => !grid.own(bottom, column));
  grid.filled(bottom).forEach((column, at) => {
    const mayGoOn = !grid.shown(upper, column) && grid.own(bottom, column - 1) && !grid.mergeAt(upper, column - 1);
    if (!mayGoOn) return;
    const group = groups.get(column - 1) ?? textOf(grid.own(upper, column - 1));
    const isRepeated = lower.some((text, other) => other !== at && text === lower[at]);
    if (group !== '' && (areAllGrouped || isRepeated)) groups.set(column, group);
  });
  return groups;
}
