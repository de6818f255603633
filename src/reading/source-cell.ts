import { sourceAddress } from '../base/address.js';
import type { SourcePlace } from '../base/result.js';
import type { SourceBlock, SourceRow } from './evidence.js';

/** Where a row's field stands. For `key` that is the id's cell, else the name's. Undefined without such a column. */
export function cellOf(row: SourceRow, field: string): SourcePlace | undefined {
  const { block, borrowed, keyFrom, mergedFrom } = row;
  const lender = borrowed && Object.hasOwn(borrowed, field) ? borrowed[field] : undefined;
  if (lender) return cellOf(lender, field);
  const name = field === 'key' ? (keyFrom ?? field) : field;
  const column = Object.hasOwn(block.columns, name) ? block.columns[name] : undefined;
  if (column === undefined) return undefined;
  const merged = mergedFrom && Object.hasOwn(mergedFrom, name) ? mergedFrom[name] : undefined;
  return { ...placeOf(block), cell: sourceAddress((merged ?? row.row) - 1, column, block.entries) };
}

export function placeOf({ file, sheet }: Pick<SourceBlock, 'file' | 'sheet'>): SourcePlace {
  return sheet === undefined ? { file } : { file, sheet };
}
