import type { Cell } from 'exceljs';
import type { Text } from '../base/text.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { denoise, roundHalfAway } from '../values/decimals.js';
import { formulasIn, withRoomFor } from './add-rows.js';
import { AMOUNT, figureCells, LINE_NUMBER, type Form } from './form.js';
import { WARNINGS } from './wording.js';

/** By the form's columns. */
export type Line = Readonly<Record<string, string | number | Date | undefined>>;

const DATE_FORMAT = 'yyyy-mm-dd';
const TEXT_FORMAT = '@';
const MOST_DECIMALS = 6;

/**
 * Writes the lines and their total, which is left out if there is none. Nothing here can calculate a formula, so one
 * keeps a result only where that is known, and the rest are left for the spreadsheet program.
 */
export function fill(blank: Form, lines: readonly Line[], total: number | undefined, lexicon: Lexicon): Text[] {
  const form = withRoomFor(lines.length, blank);
  const { sheet, columns, first, last } = form;
  const end = first + lines.length - 1;
  for (const { cell, formula, result } of formulasIn(sheet)) {
    const isUnusedLine = cell.fullAddress.row > end && cell.fullAddress.row <= last;
    cell.value = { formula, result: isUnusedLine ? result : undefined };
  }
  sheet.workbook.calcProperties.fullCalcOnLoad = true;

  const decimals = new Map([...columns.keys()].map((field) => [field, decimalsIn(lines.map((line) => line[field]))]));
  const cellAt = (row: number, field: string): Cell => sheet.getCell(row, columns.get(field) ?? 1);
  lines.forEach((line, at) => {
    const row = first + at;
    const wasProduct = Boolean(cellAt(row, AMOUNT).formula) && columns.has('quantity') && columns.has('unitPrice');
    for (const field of columns.keys()) {
      put(cellAt(row, field), field === LINE_NUMBER ? at + 1 : line[field], decimals.get(field));
    }
    if (wasProduct && denoise(Number(line.quantity) * Number(line.unitPrice)) === line[AMOUNT]) {
      const formula = `${cellAt(row, 'quantity').address}*${cellAt(row, 'unitPrice').address}`;
      cellAt(row, AMOUNT).value = { formula, result: line[AMOUNT] };
    }
  });

  const figures = figureCells(form, lexicon);
  const sums = figures.filter(({ isSum }) => isSum).map(({ cell }) => cell);
  const ofLines = sums.find(({ fullAddress }) => fullAddress.row > last) ?? sums[0];
  const sum = `SUM(${cellAt(first, AMOUNT).address}:${cellAt(last, AMOUNT).address})`;
  for (const cell of sums) {
    // A later sum may take in rows that the person fills in. One that multiplies would add tax a second time.
    const formula = cell !== ofLines && cell.formula && !/[*/%]/.test(cell.formula) ? cell.formula : sum;
    put(cell, total, decimals.get(AMOUNT));
    if (total !== undefined) cell.value = { formula, result: total };
  }
  const additions = figures.filter(({ cell, isSum }) => !isSum && (cell.formula || Number(cell.value)));
  for (const { cell } of additions) cell.value = null;
  return [...(sums.length === 0 ? [WARNINGS.noTotal] : []), ...additions.map(({ label }) => WARNINGS.leftBlank(label))];
}

/** A string is always stored as text. The text format keeps one that starts like a formula so when it is edited. */
function put(cell: Cell, value: Line[string], decimals = 0): void {
  const format = cell.numFmt as string | undefined;
  const formatFor = (): string | undefined => {
    if (value instanceof Date) return /y.*d|d.*y/i.test(format ?? '') ? format : DATE_FORMAT;
    if (typeof value === 'number') return format === TEXT_FORMAT ? undefined : format && showing(decimals, format);
    return /^\s*[=+\-@]/.test(value ?? '') ? TEXT_FORMAT : format;
  };
  // Cells that look alike share one style object.
  cell.style = { ...cell.style, numFmt: formatFor() };
  cell.value = value ?? null;
}

/** A form for won would show 120.40 as 120. */
function showing(decimals: number, format: string): string {
  return format.replace(/"[^"]*"|\[[^\]]*\]|0(?:\.(0*))?(?![0#,.])/g, (part, shown = '') =>
    part.startsWith('0') && shown.length < decimals ? `0.${'0'.repeat(Math.max(decimals, 2))}` : part,
  );
}

function decimalsIn(values: readonly Line[string][]): number {
  const numbers = values.filter((value) => typeof value === 'number');
  let decimals = 0;
  while (decimals < MOST_DECIMALS && numbers.some((value) => roundHalfAway(value, decimals) !== value)) decimals++;
  return decimals;
}
