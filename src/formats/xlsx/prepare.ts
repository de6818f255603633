/**
 * Rewrites a worksheet, as it streams by, into the plain form that exceljs reads right. It throws or hangs on much of
 * what surrounds the cells, so it hears of rows and cells alone. Merges, and what it cannot tell of a cell, are kept aside.
 */
import type RowXform from 'exceljs/lib/xlsx/xform/sheet/row-xform.js';
import sharedFormula from 'exceljs/lib/utils/shared-formula.js';
import { cellAddress, parseAddress, SHEET_COLUMNS } from '../../base/address.js';
import { enforce } from '../limits.js';
import { scanXml, type Attributes } from '../xml.js';

/** A `<c>` element, with its rich runs joined. */
interface StoredCell {
  readonly attributes: Attributes;
  value: string;
  inline: string;
  formula: string;
  formulaAttributes: Attributes | undefined;
}

/** By address, for one row: cells whose text is an ISO date, or a formula that was saved without its result. */
export type Aside = Map<string, 'date' | 'uncalculated'>;

type SharedFormulas = Map<string | undefined, { readonly formula: string; readonly address: string }>;

/** The formula is only shown to say which one it is. */
const LONGEST_FORMULA = 200;
const VALUE = { name: 'v', attributes: {} };

/** Streams the rows into exceljs's reader, calling `onRow` as each is whole. Gives the merged ranges. */
export function streamRows(xml: string, reader: RowXform, onRow: (aside: Aside) => void): readonly string[] {
  const merges: string[] = [];
  const aside: Aside = new Map();
  const formulas: SharedFormulas = new Map();
  let [row, column, cells] = [-1, -1, 0];
  let [inData, inRow, inPhonetic] = [false, false, false];
  let stored: StoredCell | undefined;
  let current = '';
  scanXml(xml, {
    open(name, attributes) {
      current = name;
      if (stored) {
        if (name === 'f') stored.formulaAttributes = attributes;
        else if (name === 'rPh') inPhonetic = true;
      } else if (name === 'c' && inData) {
        if (!inRow || ++cells > SHEET_COLUMNS) throw new Error('a cell lies outside its row');
        // A row or a cell without an address follows the one before.
        const address = parseAddress(attributes.r ?? '');
        column = address.column < 0 ? column + 1 : address.column;
        if (address.row >= 0) row = address.row;
        const whole = address.column >= 0 && address.row >= 0;
        const placed = whole ? attributes : { ...attributes, r: cellAddress(row, column) };
        stored = { attributes: placed, value: '', inline: '', formula: '', formulaAttributes: undefined };
      } else if (name === 'row' && inData) {
        row = Number(attributes.r) >= 1 ? Math.trunc(Number(attributes.r)) - 1 : row + 1;
        [column, cells, inRow] = [-1, 0, true];
        reader.parseOpen({ name, attributes: { r: String(row + 1), outlineLevel: attributes.outlineLevel } });
      } else if (name === 'sheetData') inData = true;
      else if (name === 'mergeCell') enforce('merges', merges.push(attributes.ref ?? ''));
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
          formulas.set(stored.formulaAttributes.si, { formula: stored.formula, address: stored.attributes.r ?? '' });
          enforce('cells', formulas.size);
        }
        streamCell(stored, reader, formulas, aside);
        stored = undefined;
      } else if (name === 'row' && inRow && !stored) {
        inRow = false;
        reader.parseClose(name);
        onRow(aside);
        if (aside.size > 0) aside.clear();
      } else if (name === 'rPh') inPhonetic = false;
      else if (name === 'sheetData') inData = false;
    },
  });
  return merges;
}

function streamCell(stored: StoredCell, reader: RowXform, formulas: SharedFormulas, aside: Aside): void {
  const { r = '', s, t: type } = stored.attributes;
  const result = stored.inline || stored.value;
  // A formula whose result is the empty text has `t="str"`; one that was never calculated has no type.
  const lacksResult = stored.formulaAttributes !== undefined && !result && type !== 'str';
  const text = lacksResult ? formulaOf(stored, formulas) : result;
  if (!text) return;
  // exceljs decodes the entities of `str` twice, reads `d` as the number of its year, and reads "3 of 5" as 3.
  const isText = text !== stored.value || (type !== 's' && type !== 'b' && type !== 'e' && !isNumber(text, type));
  if (lacksResult || (isText && type === 'd')) aside.set(r, lacksResult ? 'uncalculated' : 'date');

  reader.parseOpen({ name: 'c', attributes: isText ? { r, s, t: 'inlineStr' } : stored.attributes });
  reader.parseOpen(VALUE);
  reader.parseText(type === 'b' && !isText ? text.replace(/true/i, '1').replace(/false/i, '0') : text);
  reader.parseClose('v');
  reader.parseClose('c');
}

function isNumber(text: string, type: string | undefined): boolean {
  return type !== 'str' && type !== 'inlineStr' && Number.isFinite(Number(text));
}

function formulaOf(stored: StoredCell, formulas: SharedFormulas): string {
  const first = stored.formula ? undefined : formulas.get(stored.formulaAttributes?.si);
  const formula = (first ?? stored).formula.slice(0, LONGEST_FORMULA);
  const moved = first ? slide(formula, first.address, stored.attributes.r ?? '') : formula;
  return `=${moved.replace(/^=/, '')}`;
}

function slide(formula: string, from: string, to: string): string {
  try {
    return sharedFormula.slideFormula(formula, from, to);
  } catch {
    // exceljs takes a name such as ZZZ1 for a cell, and throws because there is no such column.
    return formula;
  }
}
