import { fullYear } from './calendar.js';
import { matchAt } from './fold.js';

export type DateOrder = 'dmy' | 'mdy';

/** One way to take a date's parts. */
export interface DateParts {
  readonly year?: number;
  readonly month: number;
  readonly day: number;
  /** Which of day and month this reading puts first, where the spelling does not say. */
  readonly order?: DateOrder;
}

/** A date as written, before the calendar and the context choose among its readings. */
export interface DateSpelling {
  readonly form: 'full' | 'named' | 'short-year' | 'compact' | 'pair';
  /** The likeliest first. */
  readonly readings: readonly DateParts[];
  readonly separator?: string;
  /** Monday is 0. */
  readonly weekday?: number;
  /** Written in a Korean or Chinese way, so the month comes before the day. */
  readonly eastern?: boolean;
  readonly end: number;
}

export const MONTH =
  '(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)(?![a-z])';
const WEEKDAY =
  '(?:mon(?:day)?|tue(?:s(?:day)?)?|wed(?:nesday)?|thu(?:r(?:s(?:day)?)?)?|fri(?:day)?|sat(?:urday)?|sun(?:day)?)(?![a-z])';
export const ORDINAL = '(?:st|nd|rd|th)';

export function monthNumber(name: string): number {
  return 'janfebmaraprmayjunjulaugsepoctnovdec'.indexOf(name.slice(0, 3).toLowerCase()) / 3 + 1;
}

type Core = Omit<DateSpelling, 'end' | 'weekday'>;

const sticky = (source: string): RegExp => new RegExp(source, 'iy');
const parts = (year: string | undefined, month: number | string, day: string, order?: DateOrder): DateParts => ({
  year: year === undefined ? undefined : fullYear(year),
  month: Number(month),
  day: Number(day),
  order,
});

const YEAR = '(?:19|20|21)\\d\\d';
/** In "Phase 2 Aug 20" the day is 20. */
const NOT_A_LABEL = `(?!(?<=[a-z] )(?<!\\b(?:by|on|due|to|of|until|from|ending|${WEEKDAY}) )\\d\\d? ${MONTH} \\d\\d?(?![\\d:%]))`;
const FORMS: readonly (readonly [RegExp, (match: RegExpExecArray) => Core])[] = [
  [
    sticky(`(${YEAR}) ?([./_-]) ?(\\d\\d?) ?\\2 ?(\\d\\d?)(?!\\d)일?`),
    ([, year, separator, month = '', day = '']) => ({
      form: 'full',
      readings: [parts(year, month, day)],
      separator,
      eastern: separator === '.',
    }),
  ],
  [
    sticky(
      `(?:'?(${YEAR}|\\d\\d) ?[년年.] ?)?(\\d\\d?) ?[월月] ?(\\d\\d?)(?: ?[일日号]|(?![\\d%]|[.,]\\d| ?[가-힣周]))`,
    ),
    ([, year, month = '', day = '']) => ({ form: 'named', readings: [parts(year, month, day)], eastern: true }),
  ],
  [
    sticky(`(${YEAR})[년年] ?(\\d\\d?)[./] ?(\\d\\d?)(?!\\d)`),
    ([, year, month = '', day = '']) => ({ form: 'named', readings: [parts(year, month, day)], eastern: true }),
  ],
  [
    sticky(`(${YEAR})[ ./-](${MONTH})[ ./-](\\d\\d?)(?!\\d)`),
    ([, year, month = '', day = '']) => ({ form: 'named', readings: [parts(year, monthNumber(month), day)] }),
  ],
  [
    sticky(
      `${NOT_A_LABEL}(\\d\\d?)(?:${ORDINAL}(?: of)?)?(\\. |[ ./_-]?)(${MONTH})(?:\\.?,?[ /_-]?(${YEAR})(?!\\d)|\\.?,? '(\\d\\d)(?!\\d)|\\2(\\d\\d)(?:(?<! \\d\\d)(?![\\d:])|$))?`,
    ),
    ([, day = '', , month = '', long, marked, short]) => ({
      form: 'named',
      readings: [parts(long ?? marked ?? short, monthNumber(month), day)],
    }),
  ],
  [
    sticky(
      `(${MONTH})\\.?([ /_-]?)(?:the )?(\\d\\d?)(?![\\d%]|\\.\\d)${ORDINAL}?(?:,?[ /_-]?(${YEAR})(?!\\d)|,? '(\\d\\d)(?!\\d)|\\2(?<=[/-])(\\d\\d)(?!\\d))?`,
    ),
    ([, month = '', , day = '', long, marked, short]) => ({
      form: 'named',
      readings: [parts(long ?? marked ?? short, monthNumber(month), day)],
    }),
  ],
  [
    sticky(`(['\`])?(\\d\\d?)([./-]) ?(\\d\\d?)\\3 ?(${YEAR}|\\d\\d?)(?!\\d)`),
    ([, apostrophe, a = '', separator, b = '', c = '']) => {
      const yearFirst = a.length === 2 && c.length <= 2 ? [parts(a, b, c, 'mdy')] : [];
      if (apostrophe && yearFirst.length > 0) return { form: 'full', readings: yearFirst, separator, eastern: true };
      const yearLast = c.length > 1 ? [parts(c, a, b, 'mdy'), parts(c, b, a, 'dmy')] : [];
      const readings = separator === '/' ? [...yearLast, ...yearFirst] : [...yearFirst, ...yearLast.reverse()];
      return { form: c.length === 4 ? 'full' : 'short-year', readings, separator };
    },
  ],
  [
    sticky(`(${YEAR})(\\d\\d)(\\d\\d)(?!\\d)`),
    ([, year, month = '', day = '']) => ({ form: 'compact', readings: [parts(year, month, day)] }),
  ],
  [
    sticky('(\\d\\d?)(/|-|\\. ?)(\\d\\d?)(?!\\d)일?'),
    ([, a = '', separator = '', b = '']) => ({
      form: 'pair',
      readings: [parts(undefined, a, b, 'mdy'), parts(undefined, b, a, 'dmy')],
      separator: separator.trim(),
    }),
  ],
];

const WEEKDAY_BEFORE = sticky(`(${WEEKDAY})\\.?,? (?:the )?`);
const WEEKDAY_AFTER = sticky(
  `\\.? ?[([] ?(?:([월화수목금토일])(?:요일)?|(?:周|星期)([一二三四五六日])|(${WEEKDAY})\\.?) ?[)\\]]` +
    `|\\.? ?(?:([월화수목금토일])(?:요일|$)|(?:周|星期)([一二三四五六日]))|,? (${WEEKDAY})$`,
);
const TIME = sticky(
  '(?:T|\\.?,? (?:at )?)(?:(?:오전|오후|上午|下午|am|pm) ?)?\\d\\d?(?::\\d\\d(?::\\d\\d(?:\\.\\d{1,9})?)?|시(?!간)(?: ?\\d\\d?분)?|(?= ?[ap]m\\b))' +
    '(?: ?(?:[ap]m\\b|오전|오후))?(?:Z|(?<=:\\d\\d:[\\d.]{2,12}) ?[+-]\\d\\d:?\\d\\d| (?:UTC|GMT|KST))?',
);
const EASTERN_AFTER = /^\.? ?(?:까지|부터|기준|예정)/;

function weekdayNumber(name: string): number {
  const eastern = '월화수목금토일一二三四五六日'.indexOf(name);
  return eastern >= 0 ? eastern % 7 : 'montuewedthufrisatsun'.indexOf(name.slice(0, 3).toLowerCase()) / 3;
}

/** The weekday that follows a date, and where it ends. */
export function weekdayAt(text: string, at: number): { weekday: number; eastern: boolean; end: number } | undefined {
  const match = matchAt(WEEKDAY_AFTER, text, at);
  const name = match?.slice(1).find((group) => group !== undefined);
  if (!match || !name) return undefined;
  return { weekday: weekdayNumber(name), eastern: name.length === 1, end: at + match[0].length };
}

/** The date that begins at this position of narrowed text, with its weekday and its time of day. */
export function spellingAt(text: string, start: number): DateSpelling | undefined {
  const before = matchAt(WEEKDAY_BEFORE, text, start);
  const at = start + (before?.[0].length ?? 0);
  for (const [pattern, read] of FORMS) {
    const match = matchAt(pattern, text, at);
    if (!match) continue;
    const core = read(match);
    const after = weekdayAt(text, at + match[0].length);
    const end = after?.end ?? at + match[0].length;
    return Object.assign({}, core, {
      weekday: before?.[1] ? weekdayNumber(before[1]) : after?.weekday,
      eastern:
        core.eastern || after?.eastern || match[0].endsWith('일') || EASTERN_AFTER.test(text.slice(end, end + 4)),
      end: end + (matchAt(TIME, text, end)?.[0].length ?? 0),
    });
  }
  return undefined;
}

const DATE_START = new RegExp(`(?<![a-z\\d])(?:'(?=\\d\\d[./년-])|${MONTH}|${WEEKDAY})|(?<!\\d)\\d`, 'gi');

/** The positions at which a date could begin. */
export function dateStarts(text: string): number[] {
  return Array.from(text.matchAll(DATE_START), (match) => match.index);
}
