/**
 * A worksheet as exceljs is given it: columns, rows and cells alone. It throws or hangs on much of what surrounds them,
 * on prefixes and on rows without a number.
 */
import { cellAddress, parseAddress, SHEET_COLUMNS, SHEET_ROWS } from '../../base/address.js';
import type { Merge } from '../content.js';
import { enforce } from '../limits.js';
import type { Package } from '../package.js';
import { child, escapeXml, isOn, type XmlElement } from '../xml.js';
import type { Strings, Styles } from './prepare-styles.js';

/** What the sheets of a workbook share while they are prepared. */
export interface Preparation {
  readonly styles: Styles;
  readonly strings: Strings;
  /** How many shared strings the file has of its own. */
  readonly sharedStrings: number;
  cells: number;
  blanks: number;
  /** Some formula has a result other than 0. */
  isCalculated: boolean;
}

/** What exceljs would get wrong is kept on the side. */
export interface Aside {
  /** It takes minutes over many merges, and repeats a merged value in each cell. */
  readonly merges: Merge[];
  /** The addresses of cells with `t="d"`, which it reads as the number of their year. They are given as text. */
  readonly isoDates: Set<string>;
}

const UNUSED = new Set(['dataValidations', 'conditionalFormatting', 'hyperlinks', 'extLst', 'rPh']);
/** A formula is only shown to say which one it is. */
const LONGEST_FORMULA = 200;
/** Empty cells are kept for their colour, but a sheet that was painted whole must not fill the memory. */
const MOST_BLANKS = 100_000;

export function preparedSheet(parts: Package, part: string, shared: Preparation): Aside & { readonly xml: string } {
  const aside: Aside = { merges: [], isoDates: new Set() };
  const rows = new Map<number, { level: number; cells: string }>();
  let [columns, row] = ['', -1];

  const addRow = ({ attributes, children }: XmlElement): void => {
    // A row or a cell without an address follows the one before.
    row = Number(attributes.r) >= 1 ? Math.trunc(Number(attributes.r)) - 1 : row + 1;
    const level = Number(attributes.outlineLevel) || 0;
    const cells: string[] = [];
    let [column, given] = [-1, -2];
    for (const cell of children) {
      if (cell.name !== 'c') continue;
      const stated = parseAddress(cell.attributes.r ?? '');
      column = stated.column < 0 ? column + 1 : stated.column;
      if (stated.row >= 0 && stated.row !== row) {
        if (cells.length > 0) throw new Error('a cell lies outside its row');
        row = stated.row;
      }
      const content = cellXml(cell, shared);
      if (!content) continue;
      if (row >= SHEET_ROWS || column >= SHEET_COLUMNS) throw new Error('a cell lies outside its sheet');
      if (cell.attributes.t === 'd') aside.isoDates.add(cellAddress(row, column));
      // exceljs is slow with addresses. It needs one only after a gap, and to move a formula.
      const needsAddress = column !== given + 1 || child(cell, 'f') !== undefined;
      cells.push(needsAddress ? `<c r="${cellAddress(row, column)}"` : '<c', content);
      given = column;
    }
    const isKept = cells.length > 0 || (level > 0 && row < SHEET_ROWS);
    if (isKept) rows.set(row, { level, cells: (rows.get(row)?.cells ?? '') + cells.join('') });
  };
  parts.xml(part, UNUSED, (element, parent) => {
    if (parent.name === 'sheetData' && element.name === 'row') addRow(element);
    else if (parent.name === 'sheetData' && element.name === 'c') throw new Error('a cell lies outside its row');
    else if (parent.name === 'cols') columns += columnXml(element);
    else if (element.name === 'mergeCell') enforce('merges', aside.merges.push(...mergeOf(element)));
    else return false;
    return true;
  });
  const data = [...rows].map(
    ([at, { level, cells }]) => `<row r="${at + 1}"${level ? ` outlineLevel="${level}"` : ''}>${cells}</row>`,
  );
  return { ...aside, xml: `<worksheet><cols>${columns}</cols><sheetData>${data.join('')}</sheetData></worksheet>` };
}

/** What follows `<c` and its address; nothing for a cell that says nothing. */
function cellXml(cell: XmlElement, shared: Preparation): string {
  const type = cell.attributes.t;
  const style = shared.styles.use(cell.attributes.s);
  const formula = child(cell, 'f');
  const stored = child(cell, 'v');
  const inline = child(cell, 'is');
  const value = stored?.text ?? '';
  const opening = style.attribute;
  // A formula whose result is the empty text has `t="str"` and an empty value.
  const lacksResult = formula && !value && !inline && !(type === 'str' && stored);
  if (!value && !inline && !lacksResult) return style.isFilled && shared.blanks++ < MOST_BLANKS ? `${opening}/>` : '';
  enforce('cells', ++shared.cells);
  if (lacksResult) return `${opening}>${formulaXml(formula)}</c>`;
  if (formula && value !== '0') shared.isCalculated = true;

  const typed = (kind: string, text: string | number): string => `${opening} t="${kind}"><v>${text}</v></c>`;
  if (inline?.children.length) return typed('s', shared.strings.add(inline));
  if (type === 'b') return typed('b', Number(isOn(value.trim().toLowerCase())));
  if (type === 'e') return typed('e', escapeXml(value));
  if (type === 's') {
    const index = Number.parseInt(value, 10);
    if (index >= shared.sharedStrings) throw new Error('the text of a cell is missing');
    return index >= 0 ? typed('s', index) : '';
  }
  // exceljs decodes the entities of `str` twice, and reads "3 of 5" as 3.
  const isText = type === 'str' || type === 'inlineStr' || !Number.isFinite(Number(value));
  if (isText) return typed('s', shared.strings.add(value));
  // A 0 may turn out to be a placeholder, and other cells may share the formula.
  const needsFormula = formula && (value === '0' || formula.attributes.ref !== undefined);
  return value.trim() && `${opening}>${needsFormula ? formulaXml(formula) : ''}<v>${value}</v></c>`;
}

function formulaXml({ attributes: { t, si }, text }: XmlElement): string {
  const formula = escapeXml(text.replace(/^=/, '').slice(0, LONGEST_FORMULA));
  if (t !== 'shared') return `<f t="normal">${formula}</f>`;
  return `<f t="shared" si="${Number(si)}"${formula && ' ref="A1"'}>${formula}</f>`;
}

function columnXml({ attributes: { min, max, hidden = '0', width } }: XmlElement): string {
  const [first, last] = [min, max].map((column) => Math.min(Number(column) || 0, SHEET_COLUMNS));
  return first && (isOn(hidden) || Number(width) === 0) ? `<col min="${first}" max="${last}" hidden="1"/>` : '';
}

function mergeOf({ attributes: { ref = '' } }: XmlElement): Merge[] {
  const [from, to] = ref.split(':', 2).map(parseAddress);
  if (!from || !to || Math.min(from.row, from.column, to.row, to.column) < 0) return [];
  const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
  return [{ top, left: Math.min(from.column, to.column), bottom, right: Math.max(from.column, to.column) }];
}
