import type { SheetCell } from '../base/cell.js';
import { denoise, shift } from './decimals.js';
import { narrow } from './fold.js';
import type { ReadValue } from './types.js';
import { decimalMarkOf, type Unit } from './number-spellings.js';
import { parseNumber, type ParsedNumber } from './numbers.js';
import { leadingValue, type CellReader } from './read-cells.js';
import type { ReadContext } from './column-reader.js';

type QuantityType = 'number' | 'percent' | 'points' | 'money';

interface Quantity {
  readonly value: number;
  readonly digits?: number;
  readonly unit?: Unit;
  /** It carries its own magnitude, as 1.2M does. */
  readonly sized?: boolean;
}

/** Above this, a number among fractions is not 105% but a figure on a scale of 100. */
const LARGEST_FRACTION = 2;
const PERCENT_HEADER = /[([] ?(?:단위 ?: ?)?(?:% ?p?|pp|pts?) ?[)\]]|%p\b/i;
/** Nobody puts an arrow or a plus before a fraction of one. */
const TYPED_CHANGE = /^\s*[+▲△▼▽↑↓][ \d.,]+$/;
const OWN_MAGNITUDE = /\d ?(?:[십백천만억조十百千万萬亿億]|(?:[kmb]|mn|bn|thousand|[mb]illion)\b)/i;

/** The reader of a column of numbers, percentages, changes in points or amounts. */
export function quantityReader(
  type: QuantityType,
  cells: Iterable<SheetCell | undefined>,
  context: ReadContext,
): CellReader {
  const column = [...cells];
  const decimalComma = usesDecimalComma(column);
  const parsed = new Map<string, Quantity | undefined>();
  const parse = (text: string): ParsedNumber | undefined => parseNumber(text, { decimalComma });
  const quantityOf = (cell: SheetCell | undefined): Quantity | undefined => {
    if (cell?.kind === 'number') {
      if (!cell.percent) return { value: denoise(cell.value), digits: cell.digits };
      return { value: denoise(cell.value * 100), digits: cell.digits, unit: 'percent' };
    }
    if (cell?.kind !== 'text') return undefined;
    if (!parsed.has(cell.value)) {
      const number = parse(cell.value) ?? leadingValue(cell.value, parse);
      parsed.set(
        cell.value,
        number && { ...number, sized: OWN_MAGNITUDE.test(cell.value.split('(')[0] || cell.value) },
      );
    }
    return parsed.get(cell.value);
  };

  if (type === 'percent' || type === 'points') {
    const saysPercent =
      PERCENT_HEADER.test(narrow(context.header ?? '')) ||
      (type === 'points' && column.some((cell) => cell?.kind === 'text' && TYPED_CHANGE.test(cell.value)));
    const isFraction = fractionTest(type, column.map(quantityOf), saysPercent);
    return (cell) => {
      const quantity = quantityOf(cell);
      if (!quantity || (quantity.unit && !isShare(quantity))) return undefined;
      if (quantity.unit || !isFraction(quantity.value)) return scaled(quantity, 1);
      // A fraction typed as 0.8 claims 80%, not anything from 75% to 85%.
      const { value, digits } = scaled(quantity, 100);
      return { value, ...(digits !== undefined && { digits: Math.max(0, digits) }) };
    };
  }
  return (cell) => {
    const quantity = quantityOf(cell);
    if (!quantity) return undefined;
    if (type === 'money' && quantity.unit && quantity.unit !== 'money' && quantity.unit !== 'count') return undefined;
    return scaled(quantity, quantity.sized || isShare(quantity) ? 1 : (context.scale ?? 1));
  };
}

function isShare({ unit }: Quantity): boolean {
  return unit === 'percent' || unit === 'points';
}

function scaled({ value, digits }: Quantity, scale: number): ReadValue {
  const places = Math.round(Math.log10(scale));
  return {
    value: 10 ** places === scale ? shift(value, places) : denoise(value * scale),
    ...(digits !== undefined && { digits: digits - places }),
  };
}

function usesDecimalComma(column: readonly (SheetCell | undefined)[]): boolean {
  let lead = 0;
  for (const cell of column) {
    const figure = cell?.kind === 'text' ? /\d+(?:[.,]\d+){0,7}/.exec(narrow(cell.value.slice(0, 80)))?.[0] : undefined;
    const mark = figure && decimalMarkOf(figure);
    if (mark) lead += mark === ',' ? 1 : -1;
  }
  return lead > 0;
}

/** Decides from the whole column which numbers without a % sign are fractions of one. */
function fractionTest(
  type: 'percent' | 'points',
  column: readonly (Quantity | undefined)[],
  saysPercent: boolean,
): (value: number) => boolean {
  const count = { marked: 0, fractions: 0, ones: 0, slightlyOver: 0, large: 0 };
  for (const quantity of column) {
    if (!quantity) continue;
    const size = Math.abs(quantity.value);
    if (quantity.unit) count.marked += Number(isShare(quantity));
    else if (size >= LARGEST_FRACTION) count.large++;
    else if (size > 1) count.slightlyOver++;
    else if (size === 1) count.ones++;
    else if (size > 0) count.fractions++;
  }
  const { marked, fractions, ones, slightlyOver, large } = count;
  // Most of the column is fractions, and somebody typed 85: each is read on its own scale.
  if (large > 0) return fractions > 2 * large && !saysPercent ? (value) => Math.abs(value) <= 1 : () => false;
  if (fractions === 0) {
    const whole = ones > 0 && slightlyOver === 0 && !saysPercent && type === 'percent';
    return (value) => (whole || (marked > 0 && type === 'percent' && !saysPercent)) && Math.abs(value) <= 1;
  }
  const areFractions = slightlyOver <= fractions + ones && !(type === 'points' && saysPercent);
  return (value) => areFractions && Math.abs(value) < LARGEST_FRACTION;
}
