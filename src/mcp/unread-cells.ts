import { cellAddress } from '../base/address.js';
import { textAt } from '../layout/grid.js';
import type { Pack } from '../pack/program.js';
import type { SourceFile } from '../reading/evidence.js';
import { cellsOf, type ReadCell } from '../reading/sources.js';
import { locateSources } from '../sources/locate.js';

interface UnreadRow {
  readonly file: string;
  readonly sheet?: string;
  /** By address. */
  readonly cells: Record<string, string>;
}

/** Row by row, the cells of the columns and sheets that were not recognised: what the rules could not see. */
export function unreadRows(files: readonly SourceFile[], pack: Pack): readonly UnreadRow[] {
  const rows = new Map<string, UnreadRow>();
  for (const cell of cellsOf(locateSources(files, pack))) {
    if (!isUnread(cell)) continue;
    const { file, grid, row, column } = cell;
    const name = JSON.stringify([file.file, grid.sheet.name, row]);
    const entry = rows.get(name) ?? { file: file.file, sheet: grid.sheet.name, cells: {} };
    entry.cells[cellAddress(row, column)] = textAt(grid, row, column);
    rows.set(name, entry);
  }
  return [...rows.values()];
}

function isUnread(cell: ReadCell): boolean {
  if (cell.as === 'passedSheet') return cell.why === 'unrecognised' || cell.why === 'lesser';
  if (cell.as !== 'item' && cell.as !== 'header') return false;
  const { use } = cell.table.columns.find(({ column }) => column === cell.column) ?? {};
  return use === 'unknown' || use === 'misfit' || use === 'second';
}
