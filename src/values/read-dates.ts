import type { SheetCell } from '../base/cell.js';
import { dayOf, STAND_IN_YEAR, validDay, weekOf } from './calendar.js';
import { columnOrderOf, isPlausible, parseDate } from './dates.js';
import { narrow, tidy } from './fold.js';
import type { ReadValue } from './types.js';
import { parsePeriod } from './periods.js';
import { leadingValue, type CellReader } from './read-cells.js';
import type { ReadContext } from './column-reader.js';

const ISO_DATE = /^(\d{4})-(\d\d)-(\d\d)(?:T[\d:.]*)?$/;
/** From 1970 to 2099: a smaller number in a date column is a duration or a count. */
const SERIALS = { first: 25_569, last: 73_050 };

function isoDay(text: string): number | undefined {
  const match = ISO_DATE.exec(text);
  return match ? validDay(Number(match[1]), Number(match[2]), Number(match[3])) : undefined;
}

/** A serial number, or 260812. */
function dayOfNumber(text: string, { date1904, near }: ReadContext): number | undefined {
  if (/^\d{6}$/.test(text)) {
    const day = parseDate(`20${text}`)?.day;
    return day !== undefined && isPlausible(day, near, 3660) ? day : undefined;
  }
  if (!/^\d{5}(?:[.,]\d+)?$/.test(text)) return undefined;
  const serial = Number(text.slice(0, 5)) + (date1904 ? 1462 : 0);
  return serial >= SERIALS.first && serial <= SERIALS.last ? serial - SERIALS.first : undefined;
}

/** The reader of a column of dates or of weeks. */
export function calendarReader(
  type: 'date' | 'period',
  cells: Iterable<SheetCell | undefined>,
  context: ReadContext,
): CellReader {
  const texts = new Set<string>();
  const days = new Map<string, number | undefined>();
  for (const cell of cells) {
    if (cell?.kind === 'date' && !days.has(cell.value)) days.set(cell.value, isoDay(cell.value));
    if (cell?.kind === 'text' && !ISO_DATE.test(cell.value)) texts.add(cell.value);
  }
  const near = context.near ?? middleOf([...days.values(), ...[...texts].map(statedDay)]);
  const order = columnOrderOf(texts, near) ?? context.order;

  const readDate = (text: string): ReadValue | undefined => {
    const day = isoDay(text) ?? dayOfNumber(text, context);
    if (day !== undefined) return { value: day };
    const date = parseDate(text, { near, order });
    return date && { value: date.day, ...(date.other !== undefined && { other: date.other }) };
  };
  const readPeriod = (text: string): ReadValue | undefined => {
    const period = parsePeriod(text, near ?? dayOf(STAND_IN_YEAR, 7, 1), order);
    const day = period === undefined ? dayOfNumber(text, context) : undefined;
    return period !== undefined ? { value: period } : day === undefined ? undefined : { value: weekOf(day) };
  };
  const read = type === 'date' ? readDate : readPeriod;

  return (cell) => {
    if (cell.kind === 'date') {
      const day = days.get(cell.value) ?? isoDay(cell.value);
      return day === undefined ? undefined : { value: type === 'date' ? day : weekOf(day) };
    }
    if (cell.kind === 'text') {
      const text = narrow(tidy(cell.value));
      return read(text) ?? leadingValue(text, read);
    }
    if (cell.kind === 'boolean' || cell.percent) return undefined;
    // A small decimal is as often a duration, and 8.1 may have been typed as 8.10.
    return cell.value < 100 && !Number.isInteger(cell.value) ? undefined : read(String(cell.value));
  };
}

function statedDay(text: string): number | undefined {
  const date = parseDate(text);
  return date?.yearless ? undefined : date?.day;
}

function middleOf(days: readonly (number | undefined)[]): number | undefined {
  const known = days.filter((day) => day !== undefined).sort((a, b) => a - b);
  return known[known.length >> 1];
}
