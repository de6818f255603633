import { cellAddress, parseAddress } from '../../base/address.js';
import type { SourcePlace } from '../../base/result.js';
import type { Inputs } from '../../check/analyse.js';
import type { Sheet, SheetCell } from '../../formats/content.js';
import type { SourceTable } from '../../reading/sources.js';
import { locateSources } from '../../sources/locate.js';
import { addTo, describeSourcePlace } from '../wording.js';
import { markup, type Content, type Markup } from './markup.js';
import { swatch } from './swatch.js';

const ROWS_AROUND = 2;
/** Where no table says which columns name a row. */
const COLUMNS_AROUND = 3;
const MOST_SHEETS = 3;
const LONGEST_TEXT = 120;

/** From 0. */
interface Spot {
  readonly row: number;
  readonly column: number;
}

/**
 * Shows the cell that a finding points at and those that its rule read, with their rows' names and their headers. The page
 * gets forwarded, so it shows no other column, and never a hidden one.
 */
export function excerptMaker({
  sources,
  pack,
}: Inputs): (pointed: SourcePlace, read: readonly SourcePlace[]) => Content {
  const files = new Map(sources.map((source) => [source.file, source]));
  const located = new Map<string, readonly SourceTable[]>();

  const excerptOf = ([first, ...others]: readonly SourcePlace[], isPointed: boolean): Content => {
    const file = files.get(first?.file ?? '');
    const sheet = file?.workbook.sheets.find(({ name, entries }) => entries ?? name === first?.sheet);
    const spots = [first, ...others].flatMap((place) => (sheet && spotOf(sheet, place?.cell ?? '')) ?? []);
    const [spot] = spots;
    if (!first || !file || !sheet || !spot) return undefined;
    const tables = located.get(file.file) ?? locateSources([file], pack).tables;
    located.set(file.file, tables);
    const above = tables
      .filter(({ grid, top }) => grid.sheet === sheet && top <= spot.row)
      .sort((a, b) => b.top - a.top);
    const table = above.find(({ columns }) => columns.some(({ column }) => column === spot.column)) ?? above[0];
    const label = describeSourcePlace(isPointed ? first : { ...first, cell: undefined });
    return markup`${!isPointed && markup`<small>${label}</small>`}<div class="scroll excerpt" tabindex="0" role="group" aria-label="${label}">${tableOf(sheet, table, spots, isPointed ? spot : undefined)}</div>`;
  };

  return (pointed, read) => {
    const bySheet = new Map<string, SourcePlace[]>();
    for (const place of [pointed, ...read]) addTo(bySheet, `${place.file}\0${place.sheet}`, place);
    return [...bySheet.values()].slice(0, MOST_SHEETS).map((places, at) => excerptOf(places, at === 0));
  };
}

/** A cell's address, or a pointer into a JSON file, whose entries are read as rows under a header. */
function spotOf({ entries }: Sheet, cell: string): Spot | undefined {
  const [, , entry, key = ''] = cell.split('/');
  const spot = entries
    ? { row: Number(entry) + 1, column: entries.keys.indexOf(key) }
    : parseAddress(cell.split(':')[0] ?? '');
  return spot.row >= 0 && spot.column >= 0 ? spot : undefined;
}

function tableOf(sheet: Sheet, table: SourceTable | undefined, spots: readonly Spot[], pointed?: Spot): Markup {
  const header = table ? range(table.top, table.bottom) : [];
  const around =
    pointed && !sheet.hidden && !sheet.entries ? range(pointed.row - ROWS_AROUND, pointed.row + ROWS_AROUND) : [];
  const near = around.filter((row) => row > (table?.bottom ?? -1) && sheet.rows[row]?.some(Boolean));
  const rows = ordered([...header, ...near, ...spots.map(({ row }) => row)]);
  const { keyField, nameField, periodField } = table?.source ?? {};
  const naming = [keyField, nameField, periodField].flatMap((field) => table?.fields.get(field ?? '') ?? []);
  const { row: ownRow = 0, column: own = 0 } = spots[0] ?? {};
  const beside = sheet.entries
    ? range(0, sheet.entries.keys.length - 1)
    : naming.length > 0
      ? []
      : range(own - COLUMNS_AROUND, own + COLUMNS_AROUND);
  const filled = beside.filter((column) => sheet.rows[ownRow]?.[column]);
  const columns = ordered([...naming, ...filled, ...spots.map(({ column }) => column)]).filter(
    (column) => !sheet.hiddenColumns?.has(column),
  );

  const merges = sheet.merges.filter(({ top, bottom }) => rows.some((one) => top <= one && one <= bottom));
  const contentAt = (y: number, x: number): Content => {
    const merge = merges.find(({ top, bottom, left, right }) => top <= y && y <= bottom && left <= x && x <= right);
    const text = shown(sheet.rows[merge?.top ?? y]?.[merge?.left ?? x]);
    const content = swatch(text, sheet.colours?.get(`${y}:${x}`));
    if (y === pointed?.row && x === pointed.column) return markup`<mark>${content || '\u00a0'}</mark>`;
    return spots.some(({ row, column }) => row === y && column === x) ? markup`<b>${content || '\u00a0'}</b>` : content;
  };
  const classOf = (x: number): Markup | false => x === naming[0] && markup` class="key"`;
  const lines = rows.map((y) => {
    const tag = header.includes(y) ? 'th' : 'td';
    const cells = columns.map((x) => markup`<${tag}${classOf(x)}>${contentAt(y, x)}</${tag}>`);
    return markup`<tr${y === pointed?.row && markup` class="own"`}>${!sheet.entries && markup`<th class="number" scope="row">${y + 1}</th>`}${cells}</tr>`;
  });
  const letters = columns.map((x) => markup`<th${classOf(x)}>${cellAddress(0, x).slice(0, -1)}</th>`);
  return markup`<table>${!sheet.entries && markup`<tr class="letters"><td class="number"></td>${letters}</tr>`}${lines}</table>`;
}

const ordered = (numbers: readonly number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);

function range(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index).filter((one) => one >= 0);
}

/** A number with all its digits, since a rounded one may be the very thing in question. */
function shown(cell: SheetCell | undefined): string {
  if (cell?.kind === 'number') {
    const value = Number((cell.value * (cell.percent ? 100 : 1)).toPrecision(15));
    return `${value.toLocaleString('en-US', { useGrouping: cell.grouped === true, maximumFractionDigits: 15 })}${cell.percent ? '%' : ''}`;
  }
  const text = cell?.kind === 'date' ? cell.value.replace('T', ' ') : String(cell?.value ?? '');
  return text.length > LONGEST_TEXT ? `${[...text].slice(0, LONGEST_TEXT).join('')}…` : text;
}
