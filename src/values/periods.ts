import { fullYear, isoWeek, mondayOf, nearestDay, validDay, weekdayOf, weekOf, dayOf } from './calendar.js';
import { rangesIn } from './date-ranges.js';
import { MONTH, monthNumber, ORDINAL, type DateOrder } from './date-spellings.js';
import { findDates, parseDate, type DateOptions } from './dates.js';
import { narrow, tidy } from './fold.js';

export { formatPeriod, mondayOf, weekOf } from './calendar.js';

export interface FoundPeriod {
  readonly period: number;
  readonly form: 'iso' | 'number' | 'month' | 'range';
  /** A range's last working day. */
  readonly lastDay?: number;
  /** The text gives no year. Without `near`, the year of `period` means nothing. */
  readonly yearless?: boolean;
  readonly start: number;
  readonly end: number;
}

const YEAR = '(?<year>(?:19|20)\\d\\d)';
const YEAR_BEFORE = `(?:(?<!\\d)(?:${YEAR}(?:년도?|年|\\.|,)?|'?(?<short>\\d\\d)[년年])[ /-]{0,3})?`;
const YEAR_AFTER = '(?:(?:,? (?:of )?|[/-])(?<late>(?:19|20)\\d\\d)(?!\\d|[./-]\\d))?';
const NTH_KOREAN = ['첫', '둘', '셋', '넷', '다섯'];
const NTH_ENGLISH = ['first', 'second', 'third', 'fourth', 'fifth'];
const WEEK_WORD = '(?:week|wk|cw|kw|ww|w)';
/** Of weeks 3-4, the last is the report's. */
const FIRST_OF_RANGE = '(?:\\d\\d? ?(?:주차?)? ?[~–-] ?(?=\\d))?';
const pattern = (source: string): RegExp => new RegExp(source, 'gi');

const WEEKS_OF_MONTHS = [
  `${YEAR_BEFORE}(?<!\\d)(?<month>\\d\\d?) ?[월月] ?[제第]? ?${FIRST_OF_RANGE}(?<nth>[1-6]|${NTH_KOREAN.join('|')}|두|세|네|마지막) ?(?:번?째)? ?(?:주 ?차|주|周|w(?![a-z\\d]))`,
  `\\b(?<nth>[1-5](?=${ORDINAL})|${NTH_ENGLISH.join('|')}|last(?= week of))${ORDINAL}? (?:week|wk),? (?:of |in )?(?<month>${MONTH})${YEAR_AFTER}`,
  `${YEAR_BEFORE}\\b(?<month>${MONTH})\\.?(?: (?<late>20\\d\\d))?,?[ -]${WEEK_WORD}s? ?${FIRST_OF_RANGE}(?<nth>[1-5])(?!\\d)`,
  `\\b${WEEK_WORD}s? ?${FIRST_OF_RANGE}(?<nth>[1-5]),? (?:of |in )?(?<month>${MONTH})(?! \\d\\d?(?!\\d))${YEAR_AFTER}`,
].map(pattern);

const WEEKS_OF_YEARS = [
  `(?<![a-z\\d])(?<short>[2-4]\\d)-?w(?<week>\\d\\d)(?![a-z\\d])`,
  `${YEAR_BEFORE}(?<![a-z]|\\b(?:last|next|per|each) |\\bthis (?=week))${WEEK_WORD}(?:\\.? ?|(?<=k)(?:-|(?: no\\.?| number)? ?[:#]? ?))(?<week>\\d\\d?)(?![a-z\\d%]|[./]\\d\\d?(?!\\d))${YEAR_AFTER}`,
  `${YEAR_BEFORE}(?<![\\d.])(?:[제第] ?)?(?<week>\\d\\d?) ?주 ?차`,
  `${YEAR_BEFORE}[제第] ?(?<week>\\d\\d?) ?[주周]`,
  `(?<!\\d)(?:${YEAR}(?:년 ?|[ -])|(?<short>\\d\\d)년 ?)(?<week>\\d\\d?) ?주`,
  `\\b(?<week>\\d\\d?)${ORDINAL} week\\b${YEAR_AFTER}`,
].map(pattern);

/** Blanked, so that "StatusW35" has a word boundary and keeps its positions. */
const LETTER_BEFORE_WEEK = /[a-z](?=W(?:eek|k)?\d)/g;

type Groups = Readonly<Record<string, string | undefined>>;

/** The Thursday of a month's nth week. A fifth week with no Thursday still counts if it begins in the month. */
function thursdayOfMonth(year: number, { month = '', nth = '' }: Groups): number | undefined {
  const number = /\d/.test(month) ? Number(month) : monthNumber(month);
  const first = validDay(year, number, 1);
  if (first === undefined) return undefined;
  const next = dayOf(year, number + 1, 1);
  const word = nth.toLowerCase();
  if (word === 'last' || word === '마지막') return next - 1 - ((weekdayOf(next - 1) + 4) % 7);
  const index = Math.max(NTH_KOREAN.indexOf(word), NTH_ENGLISH.indexOf(word), '첫두세네'.indexOf(word));
  const thursday = first + ((10 - weekdayOf(first)) % 7) + 7 * (index >= 0 ? index : Number(word) - 1);
  return thursday - 3 < next ? thursday : undefined;
}

function thursdayOfYear(year: number, { week }: Groups): number | undefined {
  const period = isoWeek(year, Number(week));
  return period === undefined ? undefined : mondayOf(period) + 3;
}

/** The weeks named inside a text or a file's name, in order. A date on its own is not among them. */
export function findPeriods(text: string, options: DateOptions = {}): FoundPeriod[] {
  const plain = narrow(text);
  if (!/\d|주|week/i.test(plain)) return [];
  const taken = new Uint8Array(plain.length);
  const take = (start: number, end: number): boolean => {
    if (taken.subarray(start, end).includes(1)) return false;
    taken.fill(1, start, end);
    return true;
  };
  const found: FoundPeriod[] = [];
  const ranges = rangesIn(plain, options);
  for (const { last, yearless, start, end } of ranges) {
    const lastDay = last - Math.max(0, weekdayOf(last) - 4);
    take(start, end);
    found.push({ period: weekOf(lastDay), form: 'range', lastDay, ...(yearless && { yearless }), start, end });
  }
  if (!/[w주周]/i.test(plain)) return found;
  const spaced = plain.replaceAll('_', ' ').replace(LETTER_BEFORE_WEEK, ' ');
  for (const form of [...WEEKS_OF_MONTHS, ...WEEKS_OF_YEARS]) {
    for (const { 0: written, index: start, groups = {} } of spaced.matchAll(form)) {
      const end = start + written.length;
      if (!take(start, end)) continue;
      const year = groups.year ?? groups.short ?? groups.late;
      const inYear = (y: number): number | undefined => (groups.month ? thursdayOfMonth : thursdayOfYear)(y, groups);
      const thursday = year ? inYear(fullYear(year)) : nearestDay(inYear, options.near);
      if (thursday === undefined) continue;
      const kind = groups.month ? 'month' : year ? 'iso' : 'number';
      found.push({ period: weekOf(thursday), form: kind, ...(!year && { yearless: true }), start, end });
    }
  }
  return found.sort((a, b) => a.start - b.start);
}

const LONGEST_PERIOD = 100;
const FILLER = /week (?:ending|ended|commencing|beginning|starting|of)|w\/[ec]|week|주간|주차?|[\s\p{P}~]/giu;

/** The whole text as one week: a week, a date range or a date. With no year in it and no `near`, there is none. */
export function parsePeriod(text: string, near?: number, order?: DateOrder): number | undefined {
  if (text.length > LONGEST_PERIOD) return undefined;
  const plain = narrow(tidy(text));
  const bare = /^(?:(20\d\d)[ /-]?(?=\d\d))?(\d\d?) ?[주w]?$/i.exec(plain);
  if (bare) {
    const inYear = (year: number): number | undefined => thursdayOfYear(year, { week: bare[2] });
    const thursday = bare[1] ? inYear(Number(bare[1])) : near === undefined ? undefined : nearestDay(inYear, near);
    return thursday === undefined ? undefined : weekOf(thursday);
  }
  const date = parseDate(plain, { near, order });
  if (date) return date.yearless && near === undefined ? undefined : weekOf(date.day);

  const periods = findPeriods(plain, { near, order });
  const dates = findDates(plain, { near, order }).map((found) => ({ ...found, period: weekOf(found.day) }));
  const all = periods.length > 0 ? [...periods, ...dates] : dates;
  const rest = all.reduce((left, { start, end }) => left.slice(0, start).padEnd(end) + left.slice(end), plain);
  if (rest.replace(FILLER, '') !== '' || (periods.length === 0 && dates.length > 1)) return undefined;
  const [first] = all;
  if (!first?.yearless) return first?.period;
  // In "W35 (2026-08-24 ~ 08-28)" the dates lend the week its year.
  const dated = all.find(({ yearless }) => !yearless);
  if (!dated) return near === undefined ? undefined : first.period;
  return findPeriods(plain, { near: mondayOf(dated.period), order })[0]?.period;
}
