import type { Colours } from '../../base/cell.js';
import { coloursOf } from '../colours.js';
import type { Merge, Sheet, SheetCell } from '../content.js';
import { normalText } from '../encoding.js';
import { enforce } from '../limits.js';
import type { GridWriter, Rows } from '../sheet-writer.js';
import type { NumberFormat } from '../xlsx/number-formats.js';
import { RECORD, stringsIn, type RichText, type XlsRecord } from './records.js';
import { shownText, type Styles } from './styles.js';

/** What the sheets of a workbook share. */
export interface SheetContext extends Styles {
  readonly grid: GridWriter;
  readonly strings: readonly RichText[];
  readonly readNumber: (value: number, format?: NumberFormat) => SheetCell;
}

type Value = number | RichText | SheetCell | undefined;

const ERRORS: Readonly<Record<number, string>> = {
  0: '#NULL!',
  7: '#DIV/0!',
  15: '#VALUE!',
  23: '#REF!',
  29: '#NAME?',
  36: '#NUM!',
};
const COLUMNS = 256;

export function readSheet(records: Iterable<XlsRecord>, context: SheetContext): Sheet {
  const rows: Rows = [];
  const merges: Merge[] = [];
  const levels = new Map<number, number>();
  const hiddenColumns = new Set<number>();
  const colours = new Map<string, Colours>();
  /** A record of cells starts with their row and the first one's column. */
  const put = (data: Buffer, value: Value, index = 0, styleAt = 4): void => {
    const [row, column, styleIndex] = [data.readUInt16LE(0), data.readUInt16LE(2) + index, data.readUInt16LE(styleAt)];
    const cell = cellOf(value, styleIndex, context);
    const { fill, font } = context.styles[styleIndex] ?? {};
    const hasRuns = typeof value === 'object' && 'runs' in value && value.runs.length > 0;
    if (cell) context.grid.put(rows, row, column, cell, !hasRuns && font?.struck);
    const own = coloursOf(fill, cell ? [{ text: String(cell.value), ink: font?.ink }] : []);
    if (column < COLUMNS && (own.fill ?? own.ink)) colours.set(`${row}:${column}`, own);
  };

  let formula: Buffer | undefined;
  for (const record of records) {
    const { type, data } = record;
    const word = (at: number): number => data.readUInt16LE(at);
    if (type === RECORD.number) put(data, data.readDoubleLE(6));
    else if (type === RECORD.shortNumber) put(data, shortNumber(data.readInt32LE(6)));
    else if (type === RECORD.label || type === RECORD.richLabel) put(data, stringsIn(record, 6)());
    else if (type === RECORD.booleanOrError) put(data, booleanOrError(data.readUInt8(6), data[7] === 1));
    else if (type === RECORD.blank) put(data, undefined);
    else if (type === RECORD.sharedLabel) {
      const text = context.strings[data.readUInt32LE(6)];
      if (!text) throw new Error('the text of a cell is missing');
      put(data, text);
    } else if (type === RECORD.formula || type === RECORD.oldFormula) put((formula = data), resultOf(data));
    else if (type === RECORD.formulaText && formula) put(formula, stringsIn(record, 0)());
    else if (type === RECORD.shortNumbers) {
      for (let at = 4; at + 8 <= data.length; at += 6)
        put(data, shortNumber(data.readInt32LE(at + 2)), (at - 4) / 6, at);
    } else if (type === RECORD.blanks) {
      for (let at = 4; at + 4 <= data.length; at += 2) put(data, undefined, (at - 4) / 2, at);
    } else if (type === RECORD.merges) {
      for (let at = 2; at + 8 <= data.length; at += 8) {
        merges.push({ top: word(at), bottom: word(at + 2), left: word(at + 4), right: word(at + 6) });
      }
    } else if (type === RECORD.row && word(12) & 7) levels.set(word(0), word(12) & 7);
    else if (type === RECORD.columns && word(8) & 1) {
      for (let column = word(0); column <= Math.min(word(2), COLUMNS - 1); column++) hiddenColumns.add(column);
    }
    enforce('cells', colours.size);
  }
  return {
    ...context.grid.finish(rows, merges),
    ...(levels.size > 0 && { levels }),
    ...(hiddenColumns.size > 0 && { hiddenColumns }),
    ...(colours.size > 0 && { colours }),
  };
}

function cellOf(value: Value, styleIndex: number, context: SheetContext): SheetCell | undefined {
  const { format, font, indent } = context.styles[styleIndex] ?? {};
  if (typeof value === 'number') return Number.isFinite(value) ? context.readNumber(value, format) : undefined;
  if (!value || 'kind' in value) return value;
  const text = normalText(shownText(value, font, context));
  return text ? { kind: 'text', value: text, ...(indent ? { indent } : {}) } : undefined;
}

/** Thirty bits: an integer or the top of a double, perhaps in hundredths. */
function shortNumber(bits: number): number {
  const double = Buffer.alloc(8);
  double.writeInt32LE(bits & ~3, 4);
  const value = bits & 2 ? bits >> 2 : double.readDoubleLE();
  return bits & 1 ? value / 100 : value;
}

function booleanOrError(code: number, isError: boolean): SheetCell {
  return isError ? { kind: 'error', value: ERRORS[code] ?? '#N/A' } : { kind: 'boolean', value: code !== 0 };
}

/** A result that is text comes in the next record. */
function resultOf(formula: Buffer): Value {
  if (formula.readUInt16LE(12) !== 0xffff) return formula.readDoubleLE(6);
  const kind = formula.readUInt8(6);
  return kind === 1 || kind === 2 ? booleanOrError(formula.readUInt8(8), kind === 2) : undefined;
}
