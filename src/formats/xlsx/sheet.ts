/** Has exceljs read a prepared worksheet's rows, and puts its cells on a grid. */
import RowXform, { type CellModel } from 'exceljs/lib/xlsx/xform/sheet/row-xform.js';
import { parseAddress, SHEET_COLUMNS, SHEET_ROWS } from '../../base/address.js';
import type { GridWriter, Rows } from '../sheet-writer.js';
import type { Merge, Sheet, SheetCell } from '../content.js';
import { isoDateCell, type NumberFormat } from './number-formats.js';
import { streamRows, type Aside } from './prepare.js';

/** What the sheets of a workbook share. */
export interface SheetContext {
  readonly grid: GridWriter;
  readonly strings: readonly (SheetCell | undefined)[];
  readonly formats: readonly NumberFormat[];
  /** By cell style. */
  readonly indents: readonly number[];
  readonly readString: (text: string) => SheetCell | undefined;
  readonly readNumber: (value: number, format?: NumberFormat) => SheetCell;
}

/** exceljs's `ValueType.String`. Its value is a number where it is a shared string's. */
const STRING = 3;

export function readSheet(xml: string, context: SheetContext): Sheet {
  const reader = new RowXform();
  const rows: Rows = [];
  const levels = new Map<number, number>();
  const ranges = streamRows(xml, reader, (aside) => {
    const { number, outlineLevel = 0, cells } = reader.model;
    if (outlineLevel > 0 && number <= SHEET_ROWS) levels.set(number - 1, outlineLevel);
    for (const model of cells) {
      const cell = cellOf(model, aside, context);
      if (!cell) continue;
      const { row, column } = parseAddress(model.address);
      if (!(row >= 0 && row < SHEET_ROWS && column < SHEET_COLUMNS)) throw new Error('a cell lies outside its sheet');
      const indent = cell.kind === 'text' ? context.indents[model.styleId ?? 0] : 0;
      context.grid.put(rows, row, column, indent && cell.kind === 'text' ? { ...cell, indent } : cell);
    }
  });
  return { ...context.grid.finish(rows, ranges.flatMap(mergeOf)), ...(levels.size > 0 && { levels }) };
}

function cellOf(
  { address, type, value = '', styleId = 0 }: CellModel,
  aside: Aside,
  context: SheetContext,
): SheetCell | undefined {
  if (typeof value === 'object') return { kind: 'error', value: value.error };
  if (typeof value === 'boolean') return { kind: 'boolean', value };
  if (typeof value === 'string') {
    const kind = aside.get(address);
    if (kind === 'uncalculated') return { kind, value: value.normalize('NFC') };
    return kind === 'date' ? isoDateCell(value) : context.readString(value);
  }
  if (Number.isNaN(value)) return undefined;
  if (type !== STRING) return context.readNumber(value, context.formats[styleId]);
  if (value >= context.strings.length) throw new Error('the text of a cell is missing');
  return context.strings[value];
}

function mergeOf(range: string): Merge[] {
  const [from, to] = range.split(':', 2).map(parseAddress);
  if (!from || !to || Math.min(from.row, from.column, to.row, to.column) < 0) return [];
  const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
  return [{ top, left: Math.min(from.column, to.column), bottom, right: Math.max(from.column, to.column) }];
}
