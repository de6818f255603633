import { fullYear, validDay, yearOf } from './calendar.js';
import { dateStarts, ORDINAL, spellingAt, weekdayAt, type DateParts, type DateSpelling } from './date-spellings.js';
import { candidatesOf, isPlausible, type DateOptions } from './dates.js';
import { matchAt } from './fold.js';

export interface DateRange {
  readonly first: number;
  readonly last: number;
  readonly yearless: boolean;
  readonly start: number;
  readonly end: number;
}

/** A longer range is a project's or a month's, not a week's. */
const LONGEST_RANGE = 14;
const BETWEEN = /\.?\s{0,3}(?:[~_至到→]|--?|to\b|through\b|thru\b|until\b|부터)\s{0,3}/iy;
const DAY_ALONE = new RegExp(
  `(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6},? )?(\\d\\d?)(?!\\d)(?:${ORDINAL}|[일日]|\\.(?= ?[-~]))?`,
  'iy',
);
const YEAR_AFTER = /,? ((?:19|20)\d\d)(?!\d|[./-]\d)/y;
const DIGITS_ALONE = /(20\d\d|\d\d)?(\d\d)(\d\d)(?!\d)/y;
const QUANTITY_AFTER = /^(?:[./]\d|주차?(?![가-힣])| ?(?:%|[건개명배점원]|(?:days?|weeks?|hours?|tasks?|items?)\b))/i;

/** One end of a range. A day alone has no readings: it takes its month from the other end. */
type End = DateSpelling & { readonly dayAlone?: number; readonly digitsAlone?: boolean };

function endsAt(text: string, at: number): End[] {
  const ends: End[] = [];
  const spelling = spellingAt(text, at);
  if (spelling) ends.push(spelling);
  const digits = matchAt(DIGITS_ALONE, text, at);
  if (digits) {
    const [written, year, month, day] = digits;
    const readings = [{ year: year ? fullYear(year) : undefined, month: Number(month), day: Number(day) }];
    ends.push({ form: 'compact', readings, digitsAlone: true, end: at + written.length });
  }
  const day = matchAt(DAY_ALONE, text, at);
  if (day) {
    const weekday = weekdayAt(text, at + day[0].length);
    ends.push({ form: 'pair', readings: [], dayAlone: Number(day[1]), end: weekday?.end ?? at + day[0].length });
  }
  return ends;
}

/** The day within a range's length after `known` (or before it, with `step` -1) that fits the other end. */
function otherEnd(known: number, step: 1 | -1, end: End, order: DateParts['order']): number | undefined {
  for (let length = 1; length <= LONGEST_RANGE; length++) {
    const day = known + step * length;
    const year = yearOf(day);
    const fits =
      end.dayAlone === undefined
        ? end.readings.some(
            (parts) =>
              (!order || !parts.order || parts.order === order) &&
              validDay(parts.year ?? year, parts.month, parts.day) === day,
          )
        : new Date(day * 86_400_000).getUTCDate() === end.dayAlone;
    if (fits) return day;
  }
  return undefined;
}

const hasYear = (end: End): boolean => end.readings[0]?.year !== undefined;

function rangeOf(text: string, start: number, from: End, written: End, options: DateOptions): DateRange | undefined {
  const year = hasYear(from) || hasYear(written) ? null : matchAt(YEAR_AFTER, text, written.end);
  const end = written.end + (year?.[0].length ?? 0);
  if (QUANTITY_AFTER.test(text.slice(end, end + 8)) || !belongTogether(from, written)) return undefined;
  const near = year ? validDay(Number(year[1]), 7, 1) : options.near;
  const backwards = from.dayAlone !== undefined || (written.dayAlone === undefined && !hasYear(from));
  const [anchor, other] = backwards ? [written, from] : [from, written];
  const spans = candidatesOf(anchor, { near }).flatMap(({ day, order }) => {
    const found = otherEnd(day, backwards ? -1 : 1, other, order);
    return found === undefined ? [] : [{ first: Math.min(day, found), last: Math.max(day, found), order }];
  });
  const span = spans.find(({ order }) => order === options.order) ?? spans[0];
  if (!span) return undefined;
  const yearless = !year && !hasYear(anchor);
  // "1.2-1.5" and "1001-1005" are ranges of other things, unless they look like a working week.
  const doubtful =
    anchor.weekday === undefined && (anchor.digitsAlone || (anchor.form === 'pair' && anchor.separator !== '/'));
  if (doubtful && span.last - span.first < 4 && (near === undefined || !isPlausible(span.last, near, 21)))
    return undefined;
  return { first: span.first, last: span.last, yearless, start, end };
}

function belongTogether(from: End, to: End): boolean {
  if (from.dayAlone !== undefined)
    return (
      to.dayAlone === undefined &&
      to.form !== 'compact' &&
      !to.eastern &&
      to.separator !== '-' &&
      to.readings.some(({ order }) => order === 'dmy' || to.form === 'named')
    );
  if (to.dayAlone !== undefined) return from.form !== 'pair' || from.separator !== '-';
  return !to.digitsAlone || from.form === 'compact';
}

/** The date ranges of up to two weeks in narrowed text, in order. */
export function rangesIn(text: string, options: DateOptions): DateRange[] {
  const ranges: DateRange[] = [];
  let from = 0;
  for (const start of dateStarts(text)) {
    if (start < from || /(?:\b0\d\d-|\d[./]|\b[A-Z]-|\b[Ww])$/.test(text.slice(Math.max(0, start - 5), start)))
      continue;
    const range = rangeAt(text, start, options);
    if (range) ranges.push(range);
    // The tail of a whole date never begins a range.
    const whole = range ? undefined : spellingAt(text, start);
    from = range?.end ?? (whole && hasYear(whole) ? whole.end : from);
  }
  return ranges;
}

function rangeAt(text: string, start: number, options: DateOptions): DateRange | undefined {
  for (const from of endsAt(text, start)) {
    const between = matchAt(BETWEEN, text, from.end)?.[0];
    if (!between) continue;
    const ends = endsAt(text, from.end + between.length);
    for (const to of ends) {
      // "Aug 12_13" is a name with a serial number, and the 24 of "~ 24 Dec" is not a day alone.
      if (to.dayAlone !== undefined && (between === '_' || ends.length > 1)) continue;
      if (from.dayAlone !== undefined && between === '_') continue;
      const range = rangeOf(text, start, from, to, options);
      if (range) return range;
    }
  }
  return undefined;
}
