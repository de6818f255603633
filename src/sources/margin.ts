import type { Grid } from '../layout/grid.js';
import type { Margin, SourceTable } from '../reading/sources.js';

/** The cells of a sheet that belong to none of its tables. */
export function marginOf(grid: Grid, tables: readonly SourceTable[]): Margin['cells'] {
  const owners: ReadonlySet<number>[][] = [];
  for (const { top, bottom, columns, rows, passed } of tables) {
    const own = [new Set(columns.map(({ column }) => column))];
    const claim = (row: number): unknown => (owners[row] = owners[row]?.concat(own) ?? own);
    for (let row = top; row <= bottom; row++) claim(row);
    for (const { row } of [...rows, ...passed]) claim(row);
  }
  const cells = new Map<number, number[]>();
  for (const row of grid.used) {
    for (const column of grid.filled(row)) {
      if (owners[row]?.some((columns) => columns.has(column))) continue;
      const rows = cells.get(column);
      if (rows) rows.push(row);
      else cells.set(column, [row]);
    }
  }
  return cells;
}
