import type { Inputs } from '../../check/analyse.js';
import { cellAddress, parseAddress } from '../../base/address.js';
import type { Sheet, SheetCell } from '../../formats/content.js';
import type { SourcePlace } from '../../base/result.js';
import { locateSources } from '../../sources/locate.js';
import type { SourceTable } from '../../reading/sources.js';
import { describeSourcePlace } from '../wording.js';
import { markup, type Markup } from './markup.js';

const ROWS_AROUND = 2;
const COLUMNS_AROUND = 9;
const LONGEST_TEXT = 120;

/** Shows the rows around a source's cell, under their header. */
export function excerptMaker({ sources, pack }: Inputs): (place: SourcePlace) => Markup | undefined {
  const files = new Map(sources.map((source) => [source.file, source]));
  const located = new Map<string, readonly SourceTable[]>();
  return (place) => {
    const file = files.get(place.file);
    const sheet = file?.workbook.sheets.find(({ name }) => name === place.sheet);
    const { row, column } = parseAddress(place.cell?.split(':')[0] ?? '');
    if (!file || !sheet || sheet.entries || row < 0 || column < 0) return undefined;
    const tables = located.get(place.file) ?? locateSources([file], pack).tables;
    located.set(place.file, tables);
    const above = tables.filter(({ grid, top }) => grid.sheet === sheet && top <= row).sort((a, b) => b.top - a.top);
    const table = above.find(({ columns }) => columns.some((one) => one.column === column)) ?? above[0];
    const label = describeSourcePlace(place);
    return markup`<div class="scroll excerpt" tabindex="0" role="group" aria-label="${label}">${tableAround(sheet, row, column, table)}</div>`;
  };
}

function tableAround(sheet: Sheet, row: number, column: number, table: SourceTable | undefined): Markup {
  const header = table ? range(table.top, table.bottom) : [];
  const near = range(Math.max(row - ROWS_AROUND, table ? table.bottom + 1 : 0), row + ROWS_AROUND);
  const rows = [...header, ...near.filter((one) => one === row || sheet.rows[one]?.some(Boolean))];
  const { keyField = '', nameField = '' } = table?.source ?? {};
  const key = table?.fields.get(keyField) ?? table?.fields.get(nameField);
  const merges = sheet.merges.filter(({ top, bottom }) => rows.some((one) => top <= one && one <= bottom));
  const cellAt = (y: number, x: number): SheetCell | undefined => {
    const merge = merges.find(({ top, bottom, left, right }) => top <= y && y <= bottom && left <= x && x <= right);
    return sheet.rows[merge?.top ?? y]?.[merge?.left ?? x];
  };
  const columns = [...new Set([key ?? column, ...range(Math.max(0, column - COLUMNS_AROUND), column + COLUMNS_AROUND)])]
    .filter((x) => x === column || rows.some((y) => sheet.rows[y]?.[x]))
    .sort((a, b) => a - b);
  const classOf = (x: number): Markup | false => x === key && markup` class="key"`;

  const letters = columns.map((x) => markup`<th${classOf(x)}>${cellAddress(0, x).slice(0, -1)}</th>`);
  const lines = rows.map((y) => {
    const tag = header.includes(y) ? 'th' : 'td';
    const cells = columns.map((x) => {
      const text = shown(cellAt(y, x));
      return markup`<${tag}${classOf(x)}>${y === row && x === column ? markup`<mark>${text || '\u00a0'}</mark>` : text}</${tag}>`;
    });
    return markup`<tr${y === row && markup` class="own"`}><th class="number" scope="row">${y + 1}</th>${cells}</tr>`;
  });
  return markup`<table><tr class="letters"><th class="number"></th>${letters}</tr>${lines}</table>`;
}

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);
}

/** A number with all its digits, since a rounded one may be the very thing in question. */
function shown(cell: SheetCell | undefined): string {
  if (cell?.kind === 'number') {
    const value = Number((cell.value * (cell.percent ? 100 : 1)).toPrecision(15));
    return `${value}${cell.percent ? '%' : ''}`;
  }
  const text = cell?.kind === 'date' ? cell.value.replace('T', ' ') : String(cell?.value ?? '');
  return text.length > LONGEST_TEXT ? `${[...text].slice(0, LONGEST_TEXT).join('')}…` : text;
}
