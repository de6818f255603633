import type { SheetCell } from '../formats/content.js';
import { isFigure, textOf } from '../layout/grid.js';
import { parseDate } from '../values/dates.js';
import { fold, isBlank } from '../values/fold.js';
import type { ValueType } from '../values/types.js';
import { parseNumber, statedScale } from '../values/numbers.js';
import type { Hints } from '../formulas/hints.js';

export interface SheetColumn {
  readonly header: string;
  /** One for each of the table's first rows. */
  readonly cells: readonly (SheetCell | undefined)[];
}

const MOSTLY = 0.7;
const LONGEST_CATEGORY = 60;
/** Few things but money come in such numbers. */
const LARGE = 10_000;
const CODE = /^[\p{L}#][\p{L}\p{N}_. #/-]{0,24}\d\p{L}?$|^\d+-[\d-]+$/u;

const filled = (cells: SheetColumn['cells']): SheetCell[] =>
  cells.flatMap((cell) => (cell && cell.kind !== 'error' && !isBlank(textOf(cell)) ? cell : []));

export function typeOf({ header, cells: all }: SheetColumn, hints: Hints): ValueType {
  const cells = filled(all).filter(({ kind }) => kind !== 'uncalculated');
  const isMostly = (test: (cell: SheetCell) => boolean): boolean =>
    cells.length > 0 && cells.filter(test).length >= cells.length * MOSTLY;
  const numberIn = (cell: SheetCell): ReturnType<typeof parseNumber> => {
    if (cell.kind === 'number') return { value: cell.value, digits: 0, unit: cell.percent ? 'percent' : undefined };
    return cell.kind === 'text' && /\d/u.test(cell.value) ? parseNumber(cell.value) : undefined;
  };
  const isDate = (cell: SheetCell): boolean =>
    cell.kind === 'date' ||
    (cell.kind === 'text' &&
      !numberIn(cell) &&
      parseDate(cell.value)?.yearless !== true &&
      parseDate(cell.value) !== undefined);

  if (isMostly(isDate)) return 'date';
  if (countsSteps(cells)) return 'text';
  // Under the header 반, "1반" is a name, though 반 can count things.
  if (isMostly((cell) => textOf(cell).replace(/^\d+\s*/u, '') === header)) return 'category';
  if (isMostly((cell) => numberIn(cell)?.unit === 'percent')) return 'percent';
  // "3층" and "2학년" read as numbers, and are labels.
  if (!isMostly((cell) => numberIn(cell) !== undefined && (isFigure(cell) || numberIn(cell)?.unit !== undefined)))
    return isMostly((cell) => textOf(cell).length > LONGEST_CATEGORY) ? 'text' : 'category';
  if ((hints.mentions('money', header) && !hints.mentions('rates', header)) || statedScale(header) !== undefined)
    return 'money';
  return isMostly((cell) => numberIn(cell)?.unit === 'money' || Math.abs(numberIn(cell)?.value ?? 0) >= LARGE)
    ? 'money'
    : 'number';
}

/** 1, 2, 3, 1, 2: it numbers the rows that make up one item, and is no quantity. */
function countsSteps(cells: readonly SheetCell[]): boolean {
  const numbers = cells.map((cell) => Number(textOf(cell)));
  const starts = numbers.filter((number) => number === 1).length;
  return (
    starts > 2 &&
    starts < numbers.length * 0.6 &&
    numbers.every((number, at) => number === 1 || number === (numbers[at - 1] ?? 0) + 1)
  );
}

/** The column whose codes tell a table's rows apart, so that a row without one only continues the row above. */
export function keyAmong(table: readonly SheetColumn[], hints: Hints): SheetColumn | undefined {
  const candidates = table.slice(0, 4).filter(({ header, cells }, at) => {
    if (typeOf({ header, cells }, hints) === 'date') return false;
    const texts = filled(cells).map(textOf);
    const isCode = (text: string): boolean =>
      CODE.test(text.replace(/^\[|\]$/gu, '')) && (!text.includes(' ') || hints.mentions('identifiers', header));
    const isCoded = texts.filter(isCode).length >= texts.length * MOSTLY;
    const isNumbered =
      (hints.mentions('identifiers', header) ||
        (texts.length > 12 && texts.every((text, row) => Number(text) === row + 1))) &&
      texts.filter((text) => /^\d+$/u.test(text)).length >= texts.length * MOSTLY;
    const nameless = cells.flatMap((cell, row) => (cell ? [] : [row]));
    const withFigures = nameless.filter((row) => table.filter((other) => isFigure(other.cells[row])).length > 1);
    // Codes may begin again in each part of a sheet, and still mark the first row of each item.
    const marksRows = isCoded && nameless.length * 4 > cells.length && hints.mentions('identifiers', header) && at < 2;
    const isUnique = new Set(texts.map(fold)).size >= texts.length * 0.9 || marksRows;
    return (
      texts.length > 0 &&
      (isCoded || isNumbered) &&
      isUnique &&
      withFigures.length < 2 &&
      !hints.mentions('money', header)
    );
  });

  // A code that is written once for several coded rows is their group's.
  const coded = candidates.filter(({ cells }) => filled(cells).some((cell) => !isFigure(cell)));
  const isFuller = (one: SheetColumn, other: SheetColumn): boolean =>
    filled(one.cells).length > filled(other.cells).length * 1.2;
  return coded.find((one) => !coded.some((other) => isFuller(other, one))) ?? candidates[0];
}

/** It names each group once, in the group's first row. */
export function isWrittenOnce(column: SheetColumn, table: readonly SheetColumn[], hints: Hints): boolean {
  const key = keyAmong(table, hints);
  const sums = Object.values(hints.words).flatMap(({ totals = [], subtotals = [] }) =>
    [...totals, ...subtotals].map(fold),
  );
  const texts = filled(column.cells)
    .map((cell) => fold(textOf(cell)))
    .filter((text) => !sums.includes(text));
  const items = filled((key ?? table.find((other) => other !== column))?.cells ?? []).length;
  return (
    table.indexOf(column) < 4 &&
    column.cells[0] !== undefined &&
    new Set(texts).size === texts.length &&
    texts.length <= items * 0.6
  );
}
