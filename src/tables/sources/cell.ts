import type { SourcePlace } from '../../result.js';
import type { SourceBlock, SourceRow } from '../model.js';

/** Where a row's field stands. For `key` that is the id's cell, else the name's. Undefined without such a column. */
export function cellOf(row: SourceRow, field: string): SourcePlace | undefined {
  const { block, borrowed, keyFrom, mergedFrom } = row;
  const lender = borrowed && Object.hasOwn(borrowed, field) ? borrowed[field] : undefined;
  if (lender) return cellOf(lender, field);
  const name = field === 'key' ? (keyFrom ?? field) : field;
  const column = Object.hasOwn(block.columns, name) ? block.columns[name] : undefined;
  if (column === undefined) return undefined;
  const merged = mergedFrom && Object.hasOwn(mergedFrom, name) ? mergedFrom[name] : undefined;
  return { ...placeOf(block), cell: `${columnLetters(column)}${merged ?? row.row}` };
}

export function placeOf({ file, sheet }: Pick<SourceBlock, 'file' | 'sheet'>): SourcePlace {
  return sheet === undefined ? { file } : { file, sheet };
}

/** 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}
