/** Hands exceljs a worksheet's cells and nothing else: it throws or hangs on much of what surrounds them. */
import sharedFormula from 'exceljs/lib/utils/shared-formula.js';
import CellXform from 'exceljs/lib/xlsx/xform/sheet/cell-xform.js';
import { cellAddress, parseAddress, SHEET_COLUMNS, SHEET_ROWS } from '../address.js';
import type { GridWriter, Rows } from '../grid.js';
import { enforce } from '../limits.js';
import type { Merge, Sheet, SheetCell } from '../model.js';
import { scanXml, type Attributes } from '../xml.js';
import { isoDateCell, type NumberFormat } from './number-formats.js';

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

/** A `<c>` element, with its rich runs joined. */
interface StoredCell {
  readonly attributes: Attributes;
  value: string;
  inline: string;
  formula: string;
  formulaAttributes: Attributes | undefined;
}

type SharedFormulas = Map<string | undefined, { readonly formula: string; readonly address: string }>;

const VALUE = { name: 'v', attributes: {} };
const AS_TEXT = { t: 'inlineStr' };
/** The formula is only shown to say which one it is. */
const LONGEST_FORMULA = 200;

export function readSheet(xml: string, context: SheetContext): Sheet {
  const xform = new CellXform();
  const rows: Rows = [];
  const merges: Merge[] = [];
  const levels = new Map<number, number>();
  const formulas: SharedFormulas = new Map();
  let [row, column] = [-1, -1];
  let [inData, inPhonetic] = [false, false];
  let stored: StoredCell | undefined;
  let current = '';
  scanXml(xml, {
    open(name, attributes) {
      current = name;
      if (stored) {
        if (name === 'f') stored.formulaAttributes = attributes;
        else if (name === 'rPh') inPhonetic = true;
      } else if (name === 'c' && inData) {
        // A row or a cell without an address follows the one before.
        const address = parseAddress(attributes.r ?? '');
        column = address.column < 0 ? column + 1 : address.column;
        if (address.row >= 0) row = address.row;
        stored = { attributes, value: '', inline: '', formula: '', formulaAttributes: undefined };
      } else if (name === 'row' && inData) {
        row = Number(attributes.r) >= 1 ? Math.trunc(Number(attributes.r)) - 1 : row + 1;
        column = -1;
        if (Number(attributes.outlineLevel) > 0 && row < SHEET_ROWS) levels.set(row, Number(attributes.outlineLevel));
      } else if (name === 'sheetData') inData = true;
      else if (name === 'mergeCell') enforce('merges', merges.push(...mergeOf(attributes.ref ?? '')));
    },
    text(text) {
      if (!stored) return;
      if (current === 'v') stored.value += text;
      else if (current === 'f') stored.formula += text;
      else if (current === 't' && !inPhonetic) stored.inline += text;
      enforce('textLength', stored.value.length + stored.formula.length + stored.inline.length);
    },
    close(name) {
      current = '';
      if (name === 'c' && stored) {
        if (stored.formula && stored.formulaAttributes?.t === 'shared') {
          formulas.set(stored.formulaAttributes.si, { formula: stored.formula, address: cellAddress(row, column) });
          enforce('cells', formulas.size);
        }
        const cell = lacksResult(stored) ? uncalculated(stored, row, column, formulas) : cellOf(stored, xform, context);
        const indent = cell?.kind === 'text' ? context.indents[Number(stored.attributes.s ?? 0)] : 0;
        stored = undefined;
        if (!cell) return;
        if (!(row >= 0 && row < SHEET_ROWS && column < SHEET_COLUMNS)) throw new Error('a cell lies outside its sheet');
        context.grid.put(rows, row, column, indent && cell.kind === 'text' ? { ...cell, indent } : cell);
      } else if (name === 'rPh') inPhonetic = false;
      else if (name === 'sheetData') inData = false;
    },
  });
  return { ...context.grid.finish(rows, merges), ...(levels.size > 0 && { levels }) };
}

/** A formula whose result is the empty text has `t="str"`; one that was never calculated has no type. */
function lacksResult({ formulaAttributes, attributes, value, inline }: StoredCell): boolean {
  return formulaAttributes !== undefined && !value && !inline && attributes.t !== 'str';
}

function uncalculated(stored: StoredCell, row: number, column: number, formulas: SharedFormulas): SheetCell {
  const first = stored.formula ? undefined : formulas.get(stored.formulaAttributes?.si);
  const formula = (first ?? stored).formula.slice(0, LONGEST_FORMULA);
  const moved = first ? slide(formula, first.address, cellAddress(row, column)) : formula;
  return { kind: 'uncalculated', value: `=${moved.replace(/^=/, '')}`.normalize('NFC') };
}

function slide(formula: string, from: string, to: string): string {
  try {
    return sharedFormula.slideFormula(formula, from, to);
  } catch {
    // exceljs takes a name such as ZZZ1 for a cell, and throws because there is no such column.
    return formula;
  }
}

function cellOf(stored: StoredCell, xform: CellXform, context: SheetContext): SheetCell | undefined {
  const { t: type, s: style } = stored.attributes;
  const text = stored.inline || stored.value;
  if (!text) return undefined;
  // exceljs decodes the entities of `str` twice, reads `d` as the number of its year, and reads "3 of 5" as 3.
  const isText = stored.inline !== '' || (type !== 's' && type !== 'b' && type !== 'e' && !isNumber(text, type));
  xform.parseOpen({ name: 'c', attributes: isText ? AS_TEXT : stored.attributes });
  xform.parseOpen(VALUE);
  xform.parseText(type === 'b' ? text.replace(/true/i, '1').replace(/false/i, '0') : text);
  xform.parseClose('v');
  xform.parseClose('c');

  const { value = '' } = xform.model;
  if (typeof value === 'object') return { kind: 'error', value: value.error };
  if (typeof value === 'boolean') return { kind: 'boolean', value };
  if (typeof value === 'string') return type === 'd' ? isoDateCell(value) : context.readString(value);
  if (Number.isNaN(value)) return undefined;
  if (type !== 's') return context.readNumber(value, context.formats[Number(style ?? 0)]);
  if (value >= context.strings.length) throw new Error('the text of a cell is missing');
  return context.strings[value];
}

function isNumber(text: string, type: string | undefined): boolean {
  return type !== 'str' && type !== 'inlineStr' && Number.isFinite(Number(text));
}

function mergeOf(range: string): Merge[] {
  const [from, to] = range.split(':', 2).map(parseAddress);
  if (!from || !to || Math.min(from.row, from.column, to.row, to.column) < 0) return [];
  const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
  return [{ top, left: Math.min(from.column, to.column), bottom, right: Math.max(from.column, to.column) }];
}
