import { groupsBy } from '../base/groups.js';
import { nearestDay, validDay, weekdayOf, yearOf } from './calendar.js';
import { dateStarts, spellingAt, type DateOrder, type DateSpelling } from './date-spellings.js';
import { narrow, tidy } from './fold.js';

export { dayOf, formatDate } from './calendar.js';
export type { DateOrder };

export interface DateOptions {
  /** A day near which the date lies: it supplies a missing year. */
  readonly near?: number;
  readonly order?: DateOrder;
}

export interface ParsedDate {
  readonly day: number;
  /** The second reading, where the order of the parts stays open. */
  readonly other?: number;
  /** The text gives no year. Without `near`, the year of `day` means nothing. */
  readonly yearless?: boolean;
}

export interface FoundDate extends ParsedDate {
  readonly start: number;
  readonly end: number;
}

export interface Candidate {
  readonly day: number;
  readonly order?: DateOrder;
}

const LONGEST_DATE = 80;
const PLAUSIBLE_DAYS = 550;

/** Whether a year of two digits, or a bare number taken for a date, lands where one would expect. */
export function isPlausible(day: number, near: number | undefined, days = PLAUSIBLE_DAYS): boolean {
  return near === undefined ? Math.abs(yearOf(day) - 2028) <= 8 : Math.abs(day - near) <= days;
}

function prefer(candidates: Candidate[], test: (candidate: Candidate) => boolean): Candidate[] {
  const passing = candidates.length > 1 ? candidates.filter(test) : candidates;
  return passing.length > 0 ? passing : candidates;
}

/** The days that a spelling can mean, the likeliest first. */
export function candidatesOf(spelling: DateSpelling, { near, order }: DateOptions): Candidate[] {
  let left: Candidate[] = spelling.readings.flatMap(({ year, month, day, order }) => {
    const found = year === undefined ? nearestDay((y) => validDay(y, month, day), near) : validDay(year, month, day);
    return found === undefined ? [] : [{ day: found, order }];
  });
  if (left.length < 2) return left;
  const shortYear = spelling.form === 'short-year';
  if (shortYear) left = prefer(left, ({ day }) => isPlausible(day, near, 10 * PLAUSIBLE_DAYS));
  if (spelling.eastern) left = prefer(left, (candidate) => candidate.order === 'mdy');
  if (near !== undefined || spelling.form !== 'pair')
    left = prefer(left, ({ day }) => weekdayOf(day) === spelling.weekday);
  if (shortYear) left = prefer(left, ({ day }) => isPlausible(day, near));
  if (order) left = prefer(left, (candidate) => candidate.order === order);
  if (!shortYear || near === undefined) return left;
  const yearsAway = ({ day }: Candidate): number => Math.abs(yearOf(day) - yearOf(near));
  return left.sort((a, b) => yearsAway(a) - yearsAway(b));
}

function resolve(spelling: DateSpelling, options: DateOptions): ParsedDate | undefined {
  const [first, ...rest] = candidatesOf(spelling, options);
  if (!first) return undefined;
  const other = rest.find(({ day }) => day !== first.day);
  return {
    day: first.day,
    ...(other && { other: other.day }),
    ...(spelling.readings[0]?.year === undefined && { yearless: true }),
  };
}

const BEFORE_WHOLE = /^[([]? ?(?:~|(?:by|due(?: on| by)?|until|on|as of|the):? )? ?/i;
const AFTER_WHOLE = /^\.? ?(?:까지|부터|기준|예정|한|자)? ?[)\]]?$/;

function wholeSpelling(text: string): DateSpelling | undefined {
  if (text.length > LONGEST_DATE || !/\d/.test(narrow(text))) return undefined;
  const plain = narrow(tidy(text));
  const spelling = spellingAt(plain, BEFORE_WHOLE.exec(plain)?.[0].length ?? 0);
  return spelling && AFTER_WHOLE.test(plain.slice(spelling.end)) ? spelling : undefined;
}

/** The whole text as one date. */
export function parseDate(text: string, options: DateOptions = {}): ParsedDate | undefined {
  const spelling = wholeSpelling(text);
  return spelling && resolve(spelling, options);
}

const CUE_BEFORE = /(?:~|\b(?:by|on|due|until|till|since|from|as of|ending|date:?)|마감일?:?|기한:?|[가-힣]일 ?:) ?$/i;
const CUE_AFTER = /^\.? ?(?:까지|부터|기준|예정|~)|^[에자]/;
const QUANTITY_AFTER =
  /^ ?(?:%|(?:of|tasks?|items?|tests?|cases?|days?|weeks?|hours?)\b|[건개명점배](?:[^가-힣]|$|[이가은는을를의]))/i;
const FRACTION_AFTER = /^ ?(?:done|completed?|finished|passed)\b/i;

/** Whether a spelling inside running text is a date, and not a decimal, a fraction or a piece of an id. */
function standsAsDate(text: string, start: number, spelling: DateSpelling, day: number, near?: number): boolean {
  const before = text.slice(Math.max(0, start - 12), start);
  const written = text.slice(start, spelling.end);
  const after = text.slice(spelling.end, spelling.end + 12);
  const { form, separator, weekday } = spelling;
  if (form === 'named') return !/(?:[a-z]|\d[.,]|\b[A-Z]-)$/i.test(before) && !/\b(?:may|march|mar)\b/.test(written);
  if (/\d[./]$/.test(before) || /^(?:[./]\d|%)/.test(after)) return false;
  if (form === 'full') return true;
  if (form === 'compact') return !/(?:[A-Z]-?|[#$₩¥€£])$/.test(before) && !/^(?:-\d{1,5}(?!\d)| ?[원元])/.test(after);
  if (/[a-z\d]-$|[a-z]$/i.test(before) && !/\/\d\d?-$/.test(before)) return false;
  if (weekday !== undefined) return true;
  if (form === 'short-year') return isPlausible(day, near, 3 * PLAUSIBLE_DAYS);
  if (separator === '-' || QUANTITY_AFTER.test(after) || /^[a-z]/i.test(after)) return false;
  if (separator === '.') return /^\.?(?:까지|부터)/.test(after) || (/~ ?$/.test(before) && /^\.?\)/.test(after));
  if (CUE_BEFORE.test(before) || CUE_AFTER.test(after) || /^0|\/0/.test(written)) return true;
  if (written === '24/7' || FRACTION_AFTER.test(after)) return false;
  const [above = 0, below = 0] = written.split('/').map(Number);
  const couldBeFraction = above <= below && below <= 5;
  return !couldBeFraction || (near !== undefined && Math.abs(day - near) <= 31);
}

function* datesIn(text: string, options: DateOptions): Generator<[DateSpelling, FoundDate]> {
  const plain = narrow(text);
  if (!/\d/.test(plain)) return;
  let from = 0;
  for (const start of dateStarts(plain)) {
    const spelling = start < from ? undefined : spellingAt(plain, start);
    const date = spelling && resolve(spelling, options);
    if (!spelling || !date || !standsAsDate(plain, start, spelling, date.day, options.near)) continue;
    from = spelling.end;
    yield [spelling, { ...date, start, end: spelling.end }];
  }
}

/** The dates inside running text, in order. */
export function findDates(text: string, options: DateOptions = {}): FoundDate[] {
  return Array.from(datesIn(text, options), ([, date]) => date);
}

/**
 * A day in the one year in which most dates with two-digit years can lie: 24/10/16 and 30/10/16 are both of 2016.
 * Dotted numbers are left out, since those of an outline would agree as well.
 */
export function dayInSharedYear(texts: Iterable<string>): number | undefined {
  const spellings = [...texts]
    .map(narrow)
    .flatMap((text) => [...dateStarts(text)].flatMap((at) => spellingAt(text, at) ?? []));
  const dates = spellings
    .filter(({ form, separator }) => form === 'short-year' && separator === '/')
    .map(({ readings }) => readings.flatMap(({ year = 0, month, day }) => validDay(year, month, day) ?? []));
  const days = [...new Map(dates.map((own) => [own.join(), own])).values()].flatMap((own) => [
    ...new Map(own.map((day) => [yearOf(day), day])).values(),
  ]);
  const [most = [], next = []] = groupsBy(days, yearOf).sort((one, other) => other.length - one.length);
  return most.length > Math.max(1, next.length) ? most[0] : undefined;
}

/** Whether the dates in these texts put the day or the month first, if they show it. */
export function dateOrderOf(texts: Iterable<string>, near?: number): DateOrder | undefined {
  return orderShownBy(texts, (text) => Array.from(datesIn(text, { near }), ([spelling]) => spelling), near);
}

/** The same for the cells of a date column, where even `24.08` is a date. */
export function columnOrderOf(texts: Iterable<string>, near?: number): DateOrder | undefined {
  return orderShownBy(texts, (text) => [wholeSpelling(text) ?? []].flat(), near);
}

function orderShownBy(
  texts: Iterable<string>,
  spellingsIn: (text: string) => readonly DateSpelling[],
  near?: number,
): DateOrder | undefined {
  const votes = { dmy: 0, mdy: 0 };
  let eastern = false;
  for (const text of new Set(texts)) {
    eastern ||= /[가-힣]/.test(text);
    for (const spelling of spellingsIn(text)) {
      eastern ||= spelling.eastern === true;
      const [first, ...rest] = candidatesOf(spelling, { near });
      if (first?.order && rest.every(({ order }) => order === first.order)) votes[first.order]++;
    }
  }
  if (votes.dmy > 2 * votes.mdy) return 'dmy';
  return votes.mdy > 2 * votes.dmy || (eastern && votes.dmy === 0) ? 'mdy' : undefined;
}
