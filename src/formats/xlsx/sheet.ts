/** Puts the cells that exceljs has read on a grid, as a person sees them. */
import type { Cell, CellValue, Font, RichText, Worksheet } from 'exceljs';
import type { Colours } from '../../base/cell.js';
import { coloursOf, type InkedText } from '../colours.js';
import type { Sheet, SheetCell } from '../content.js';
import { normalText } from '../encoding.js';
import { withoutNoteMarks } from '../marks.js';
import type { GridWriter, Rows } from '../sheet-writer.js';
import { isoDateCell, type NumberFormat } from './number-formats.js';
import type { Aside } from './prepare-sheet.js';

/** What the sheets of a workbook share. */
export interface SheetContext {
  readonly grid: GridWriter;
  readonly formats: readonly NumberFormat[];
  readonly readNumber: (value: number, format?: NumberFormat) => SheetCell;
  /** One cell for each text, shared by all the positions that hold it. */
  readonly texts: Map<string, SheetCell>;
  /** The 0 that a formula has for its result was put there by a script. */
  readonly hasPlaceholders: boolean;
}

export function sheetOf(worksheet: Worksheet, aside: Aside, context: SheetContext): Sheet {
  const rows: Rows = [];
  const levels = new Map<number, number>();
  const colours = new Map<string, Colours>();
  for (let row = 0; row < worksheet.rowCount; row++) {
    const read = worksheet.findRow(row + 1);
    if (read?.outlineLevel) levels.set(row, read.outlineLevel);
    for (let column = 0; read && column < read.cellCount; column++) {
      const source = read.findCell(column + 1);
      if (!source) continue;
      const runs = isRich(source.value) ? shownRuns(source.value.richText, source.style.font) : undefined;
      const cell = runs ? textCell(joined(runs, source), source, context) : cellOf(source, aside, context);
      if (cell) context.grid.put(rows, row, column, cell, !runs && source.style.font?.strike);
      const coloured = coloursIn(source, cell, runs);
      if (coloured?.fill ?? coloured?.ink) colours.set(`${row}:${column}`, coloured);
    }
  }
  // exceljs has null for the columns of an empty sheet.
  const columns = (worksheet.columns as Worksheet['columns'] | null) ?? [];
  const hiddenColumns = new Set(columns.flatMap(({ hidden }, column) => (hidden ? [column] : [])));
  return {
    ...context.grid.finish(rows, aside.merges),
    ...(levels.size > 0 && { levels }),
    ...(hiddenColumns.size > 0 && { hiddenColumns }),
    ...(colours.size > 0 && { colours }),
  };
}

function cellOf(cell: Cell, aside: Aside, context: SheetContext): SheetCell | undefined {
  const { value } = cell;
  const format = context.formats[Number(cell.style.numFmt)];
  if (typeof value === 'number') return context.readNumber(value, format);
  if (typeof value === 'boolean') return { kind: 'boolean', value };
  if (typeof value === 'string')
    return aside.isoDates.size > 0 && aside.isoDates.has(cell.address)
      ? isoDateCell(value)
      : textCell(value, cell, context);
  if (!value) return undefined;
  if ('error' in value) return { kind: 'error', value: value.error };
  // A formula's 0 is missing from `value`, but not from `result`.
  if (typeof cell.result === 'number' && !context.hasPlaceholders) return context.readNumber(cell.result, format);
  return { kind: 'uncalculated', value: `=${formulaOf(cell)}`.normalize('NFC') };
}

function formulaOf(cell: Cell): string {
  try {
    return cell.formula || '';
  } catch {
    // In moving a shared formula exceljs takes a name such as ZZZ1 for a cell, and throws as there is no such column.
    return '';
  }
}

function textCell(text: string, { style }: Cell, { texts }: SheetContext): SheetCell | undefined {
  if (!text) return undefined;
  const indent = style.alignment?.indent;
  if (indent) return { kind: 'text', value: normalText(text), indent };
  if (!texts.has(text)) texts.set(text, { kind: 'text', value: normalText(text) });
  return texts.get(text);
}

function isRich(value: CellValue): value is { richText: RichText[] } {
  return typeof value === 'object' && value !== null && 'richText' in value;
}

/** A run with no font of its own has the cell's. */
function shownRuns(richText: readonly RichText[], cellFont: Partial<Font> | undefined): readonly InkedText[] {
  const runs = richText
    .map(({ text, font = cellFont }) => ({ text, font }))
    .filter(({ font }) => !font?.strike)
    .map(({ text, font }) => ({ text, ink: font?.color?.argb, raised: font?.vertAlign === 'superscript' }));
  // In brackets, and after no figure, a mark joins nothing: Offers(1) stays as it is typed.
  const isApart = (at: number): boolean =>
    /^\s*\(.+\)\s*$/.test(runs[at]?.text ?? '') && !/\d\S{0,2}\s*$/.test(runs[at - 1]?.text ?? '');
  return withoutNoteMarks(runs.map((run, at) => (isApart(at) ? { ...run, raised: false } : run)));
}

/** The space that set a struck run apart goes with it. */
function joined(runs: readonly InkedText[], { value }: Cell): string {
  const text = runs.map((run) => run.text).join('');
  return isRich(value) && runs.length < value.richText.length ? text.trim() : text;
}

function coloursIn({ style }: Cell, cell: SheetCell | undefined, runs?: readonly InkedText[]): Colours | undefined {
  const fill = style.fill?.type === 'pattern' ? style.fill.fgColor?.argb : undefined;
  const ink = style.font?.color?.argb;
  return (fill ?? ink ?? runs) ? coloursOf(fill, runs ?? [{ text: String(cell?.value ?? ''), ink }]) : undefined;
}
