import type { Cell, Workbook, Worksheet } from 'exceljs';
import { createHeaderMatcher, type HeaderMatcher } from '../lexicon/headers.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { ItemKind } from '../pack/vocabulary.js';

/** Where a blank form takes its lines and its sums, found by the words with which the pack reads a filled one. */

/** Columns that are no field of the pack. No field's name starts like this. */
export const [LINE_NUMBER, DESCRIPTION] = ['?number', '?description'];
export const AMOUNT = 'amount';

export interface Form {
  readonly sheet: Worksheet;
  /** By field. Columns and rows count from 1. */
  readonly columns: ReadonlyMap<string, number>;
  readonly first: number;
  /** Before `first`, if the form has no room for a line. */
  readonly last: number;
}

/** A cell beside the label of one of the pack's figures. */
export interface FigureCell {
  readonly cell: Cell;
  readonly label: string;
  /** It is a sum of the lines, and not something that is added to them or taken off. */
  readonly isSum: boolean;
}

const LOWEST_HEADER = 60;

/** The header that names the most columns, among them the amount. */
export function findForm(workbook: Workbook, kind: ItemKind, lexicon: Lexicon): Form | undefined {
  const match = createHeaderMatcher([
    ...lexicon.vocabulary.skipped.filter(({ what }) => what === 'column').map(({ words }) => ({ name: '', words })),
    ...kind.fields,
    { name: DESCRIPTION, words: kind.proseColumn },
    { name: LINE_NUMBER, words: { any: { heading: lexicon.list('rowNumbers'), label: [], says: [] } } },
  ]);
  let best: Omit<Form, 'last'> | undefined;
  for (const sheet of workbook.worksheets.filter(({ state }) => state === 'visible')) {
    for (let row = 1; row <= Math.min(sheet.rowCount, LOWEST_HEADER); row++) {
      const columns = columnsAt(sheet, row, match);
      const isLowerHalf = best?.sheet === sheet && best.first === row && columns.size === best.columns.size;
      const isBetter = isLowerHalf || columns.size > (best?.columns.size ?? 1);
      if (columns.has(AMOUNT) && isBetter) best = { sheet, columns, first: row + 1 };
    }
  }
  return best && { ...best, last: lastLine(best, lexicon) };
}

function columnsAt(sheet: Worksheet, row: number, match: HeaderMatcher): Map<string, number> {
  const found = cellsOf(sheet, row).flatMap((cell) => {
    const { col: column } = cell.fullAddress;
    const isLeftmost = cell.master.fullAddress.col === column;
    const above = row > 1 ? wordsOf(sheet.getCell(row - 1, column).master) : '';
    const own = isLeftmost ? wordsOf(cell.master) : '';
    return own === '' ? [] : match([above, own]).map((one) => ({ ...one, column }));
  });
  const columns = new Map<string, number>();
  const used = new Set<number>();
  for (const { name, column } of found.sort((a, b) => b.score - a.score)) {
    if (used.has(column) || columns.has(name)) continue;
    used.add(column);
    if (name !== '') columns.set(name, column);
  }
  return columns;
}

/** The lines end where a label stands, or where the rows are no longer merged and ruled as the first is. */
function lastLine({ sheet, columns, first }: Omit<Form, 'last'>, lexicon: Lexicon): number {
  const cellsAt = (row: number): Cell[] => [...columns.values()].map((column) => sheet.getCell(row, column));
  const shapeOf = (row: number): string =>
    cellsAt(row)
      .map(({ master, border }) => [master.fullAddress.col, Boolean(border?.left ?? border?.right ?? border?.bottom)])
      .join();
  const isLine = (row: number): boolean =>
    shapeOf(row) === shapeOf(first) &&
    !cellsAt(row).some(({ master }) => /\p{L}{2}/u.test(wordsOf(master))) &&
    !cellsOf(sheet, row).some((cell) => lexicon.total(wordsOf(cell)));
  const end = sheet.rowCount;
  let last = first - 1;
  while (last < end && isLine(last + 1)) last++;
  return last;
}

/** Beneath the lines a figure stands under the amounts, if its label leaves room; otherwise next to its label. */
export function figureCells({ sheet, columns, first, last }: Form, lexicon: Lexicon): FigureCell[] {
  const found: FigureCell[] = [];
  const amounts = columns.get(AMOUNT) ?? 1;
  sheet.eachRow((_, row) => {
    const isInTable = row >= first - 1 && row <= last;
    const cells = isInTable ? [] : cellsOf(sheet, row).filter((cell) => cell.master === cell);
    for (const label of cells.filter((cell) => cell.fullAddress.row === row && wordsOf(cell) !== '')) {
      const [figure] = lexicon.figures(wordsOf(label));
      const isSum = figure ? !figure.reportOnly : lexicon.total(wordsOf(label))?.as === 'whole';
      if (!figure && !isSum) continue;
      const after = cells.filter((cell) => cell.fullAddress.col > label.fullAddress.col);
      const under = sheet.getCell(row, amounts).master;
      const standsUnder = row > last && under.fullAddress.col > label.fullAddress.col;
      const cell = standsUnder ? under : (after.find(({ formula }) => formula) ?? (row > last ? after[0] : undefined));
      if (cell && wordsOf(cell) === '') found.push({ cell, label: wordsOf(label), isSum });
    }
  });
  return found;
}

/** A form that has amounts is somebody's requisition, or shows an example. */
export function isBlank({ sheet, columns, first, last }: Form): boolean {
  const cells = Array.from({ length: Math.max(last - first + 1, 0) + 1 }, (_, at) =>
    sheet.getCell(first + at, columns.get(AMOUNT) ?? 1),
  );
  return cells.every((cell) => !/[1-9]/.test(String((cell.formula ? cell.result : cell.text) ?? '')));
}

export function cellsOf(sheet: Worksheet, row: number): Cell[] {
  const cells: Cell[] = [];
  sheet.findRow(row)?.eachCell({ includeEmpty: true }, (cell) => cells.push(cell));
  return cells;
}

/** What is typed in a cell, if it has a letter or is the sign for a number. */
function wordsOf(cell: Cell): string {
  const isTyped = cell.master === cell && cell.value !== null && !cell.formula;
  return isTyped && /[\p{L}#]/u.test(cell.text) ? cell.text.normalize('NFC').trim() : '';
}
