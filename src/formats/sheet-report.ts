/** A workbook as a report: the same blocks as a Word document has, each with its sheet and cell. */
import { shift, denoise, roundHalfAway } from '../values/decimals.js';
import { cellAddress } from '../base/address.js';
import { meter } from './limits.js';
import type {
  Block,
  Document,
  Merge,
  Paragraph,
  Sheet,
  SheetAddress,
  SheetCell,
  Table,
  TableCell,
  Workbook,
} from './content.js';

/** A cell that holds something, with the area that it covers. */
interface Filled extends Merge {
  readonly cell: SheetCell;
  readonly text: string;
}

/** A row of the sheet, with the filled cells that cover it, from the left. */
interface Line {
  readonly row: number;
  readonly cells: readonly Filled[];
}

interface Page {
  readonly sheet: Sheet;
  readonly numbers: { paragraph: number; table: number };
  readonly count: (blocks: number) => void;
}

/** The decimals that Excel's General format has room for. */
const GENERAL_DIGITS = 9;

/** Hidden sheets are only named. Where several sheets are left, each one's name is a heading. */
export function documentOf({ sheets }: Workbook): Document {
  const numbers = { paragraph: 0, table: 0 };
  const count = meter('blocks');
  const shown = sheets.filter(({ hidden }) => !hidden).map((sheet) => ({ sheet, lines: linesOf(sheet, count) }));
  const used = shown.filter(({ lines }) => lines.length > 0);
  const blocks = used.flatMap(({ sheet, lines }): Block[] => {
    const page = { sheet, numbers, count };
    const first = lines[0]?.cells[0];
    const name = used.length > 1 && first ? [{ ...paragraphOf(page, first), text: sheet.name ?? '', heading: 1 }] : [];
    return [...name, ...runsOf(lines).flatMap((run) => blocksOf(page, run))];
  });
  const hiddenSheets = sheets
    .filter(({ hidden, rows }) => hidden && rows.some((cells) => cells?.some(Boolean)))
    .map(({ name }) => name ?? '');
  return { blocks, margins: [], ...(hiddenSheets.length > 0 && { hiddenSheets }) };
}

/** A cell as its format shows it. A formula without a result stays a formula, which no reader takes for a value. */
function shownText(cell: SheetCell): string {
  if (cell.kind === 'boolean') return cell.value ? 'TRUE' : 'FALSE';
  if (cell.kind === 'date') return cell.value.replace(/T(\d\d:\d\d).*/u, ' $1');
  if (cell.kind !== 'number') return cell.value;
  const value = denoise(cell.percent ? shift(cell.value, 2) : cell.value);
  const digits = Math.min(cell.digits ?? GENERAL_DIGITS, 20);
  const rounded = roundHalfAway(value, digits);
  const plain = cell.digits === undefined ? String(rounded) : rounded.toFixed(digits);
  const shown = cell.grouped ? plain.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ',')) : plain;
  return shown + (cell.percent ? '%' : '');
}

function linesOf({ rows, merges }: Sheet, count: Page['count']): Line[] {
  const mergeAt = new Map(merges.map((merge) => [cellAddress(merge.top, merge.left), merge]));
  const lines = new Map<number, Filled[]>();
  rows.forEach((cells, top) =>
    cells?.forEach((cell, left) => {
      const text = cell ? shownText(cell) : '';
      if (!cell || text.trim() === '') return;
      const filled = { top, left, bottom: top, right: left, ...mergeAt.get(cellAddress(top, left)), cell, text };
      count(filled.bottom - top + 1);
      for (let row = top; row <= filled.bottom; row++) {
        if (!lines.has(row)) lines.set(row, []);
        lines.get(row)?.push(filled);
      }
    }),
  );
  return [...lines]
    .map(([row, cells]) => ({ row, cells: cells.sort((a, b) => a.left - b.left) }))
    .sort((a, b) => a.row - b.row);
}

/** Cuts at empty rows, except where the same columns go on with figures: a form has unused lines above its total. */
function runsOf(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [];
  let columns = new Set<number>();
  for (const line of lines) {
    const { row, cells } = line;
    const figures = cells.filter(isFigure);
    const goesOn = figures.length > 0 && figures.every(({ left }) => columns.has(left));
    if (runs.at(-1)?.at(-1)?.row === row - 1 || goesOn) runs.at(-1)?.push(line);
    else {
      runs.push([line]);
      columns = new Set();
    }
    if (cells.length > 2) for (const { left } of cells) columns.add(left);
  }
  return runs;
}

function isFigure({ cell, text }: Filled): boolean {
  return cell.kind === 'text' ? /^\P{L}*\d\P{L}*\p{L}?$/u.test(text.slice(0, 40)) : cell.kind !== 'boolean';
}

/** The lines above the first with several cells are titles and notes. */
function blocksOf(page: Page, run: readonly Line[]): Block[] {
  let start = run.findIndex(({ cells }) => cells.length > 1);
  if (start < 0) start = run.length;
  else if (isUpperHeader(run[start - 1], run[start])) start -= 1;
  const table = run.slice(start);
  const inTable = new Set(table[0]?.cells);
  const texts = [...new Set(run.slice(0, start).flatMap(({ cells }) => cells))].filter((cell) => !inTable.has(cell));
  const paragraphs = texts.map((cell) => paragraphOf(page, cell));
  return table.length > 0 ? [...paragraphs, tableOf(page, table)] : paragraphs;
}

/** One cell that is merged over some of the headers beneath, but not the first, and is no bracketed note. */
function isUpperHeader(line: Line | undefined, below: Line | undefined): boolean {
  const [cell] = line?.cells ?? [];
  const under = below?.cells.filter(({ left }) => cell && left >= cell.left && left <= cell.right) ?? [];
  return under.length > 1 && under[0] !== below?.cells[0] && !/[:：]|^\s*[([（]/u.test(cell?.text ?? '');
}

function addressOf({ sheet }: Page, row: number, column: number): SheetAddress {
  return { ...(sheet.name !== undefined && { sheet: sheet.name }), cell: cellAddress(row, column) };
}

function paragraphOf(page: Page, { text, top, left }: Filled): Paragraph {
  return { kind: 'paragraph', number: ++page.numbers.paragraph, text, address: addressOf(page, top, left) };
}

function tableOf(page: Page, lines: readonly Line[]): Table {
  const top = lines[0]?.row ?? 0;
  const height = (lines.at(-1)?.row ?? 0) - top + 1;
  const left = lines.reduce((least, { cells }) => Math.min(least, cells[0]?.left ?? least), Infinity);
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.at(-1)?.right ?? most), 0) - left + 1;
  page.count(lines.length * width + height);

  const rows = Array.from({ length: height }, (): TableCell[] => []);
  const made = new Map<Filled, TableCell>();
  const cellFor = (row: number, column: number, filled?: Filled): TableCell => ({
    row: row - top + 1,
    column: column - left + 1,
    rowSpan: filled ? filled.bottom - row + 1 : 1,
    columnSpan: filled ? filled.right - column + 1 : 1,
    text: filled?.text ?? '',
    blocks: filled ? [paragraphOf(page, filled)] : [],
    address: addressOf(page, filled?.top ?? row, column),
    ...page.sheet.colours?.get(`${filled?.top ?? row}:${column}`),
  });
  for (const { row, cells } of lines) {
    const own = new Array<TableCell | undefined>(width);
    for (const filled of cells) {
      if (!made.has(filled)) made.set(filled, cellFor(row, filled.left, filled));
      own.fill(made.get(filled), filled.left - left, filled.right - left + 1);
    }
    rows[row - top] = Array.from(own, (cell, at) => cell ?? cellFor(row, left + at));
  }
  return { kind: 'table', number: ++page.numbers.table, rows };
}
