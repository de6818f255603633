import type { SheetCell } from '../base/cell.js';
import type { ReadValue } from './types.js';

/** A cell that holds a value. */
export type ValueCell = Exclude<SheetCell, { kind: 'error' | 'uncalculated' }>;

/** Gives nothing for a cell that is no value of its type. */
export type CellReader = (cell: ValueCell) => ReadValue | undefined;

const LONGEST_REMARK = 60;

/** What `read` makes of the text before a short closing remark: "85% (target 90%)", or "2026-09-30 ※ moved". */
export function leadingValue<T>(text: string, read: (text: string) => T | undefined): T | undefined {
  const trimmed = text.trim();
  if (trimmed.length > 2 * LONGEST_REMARK) return undefined;
  const remarks = /[)）\]]$/.test(trimmed) ? /[(（[※*]/g : /[※*](?! ?\d)/g;
  for (const { index } of [...trimmed.matchAll(remarks)].reverse()) {
    const value = index > 0 ? read(trimmed.slice(0, index).trim()) : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}
