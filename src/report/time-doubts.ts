import type { Doubt, ReportFile, Time } from '../reading/evidence.js';
import { findDates } from '../values/dates.js';
import { formatPeriod, mondayOf, weekOf } from '../values/periods.js';
import type { TimeWords } from './time-lines.js';
import { spansIn, type StatedPeriod } from './time-statements.js';
import { isWithin, timeStatements, type TimeStatements } from './time.js';

/** Where a report's week, its as-of date and its file's name disagree, one of them is left over from another week. */

export interface CheckedTime extends Time {
  /** The sources' latest week, if it is after the report's. */
  readonly laterPeriod?: number;
}

/** A file may be named for the day on which it is sent, up to the Wednesday after its week. */
const DAYS_TO_SEND = 9;

/** At most one doubt: `text` points to `period`, and the report says `detail`. */
export function timeDoubts({ file, document }: ReportFile, words: TimeWords, time: CheckedTime): Doubt[] {
  if (time.period === undefined) return [];
  const statements = timeStatements(document, words, mondayOf(time.period), time.period);
  const clash = clashWithin(statements, time) ?? clashWithName(file, statements, { ...time, period: time.period });
  return clash ? [{ kind: 'timesDisagree', ...clash }] : [];
}

type Clash = Pick<Doubt, 'text' | 'period' | 'detail' | 'report'>;

/** Teams count the weeks of a month, or of a year, in several ways. */
const isLoose = ({ form }: Pick<StatedPeriod, 'form'>): boolean => form === 'month' || form === 'number';

function clashWithin({ periods, asOf }: TimeStatements, { laterPeriod }: CheckedTime): Clash | undefined {
  const [stated, ...others] = periods;
  if (!stated) return undefined;
  const clash = (text: string, period: number): Clash => ({
    text,
    period,
    detail: stated.text,
    report: { quote: text },
  });
  if (asOf && !periods.some((one) => isWithin(asOf.day, one))) {
    const isExplained =
      isLoose(stated) && Math.abs(weekOf(asOf.day) - stated.period) === 1 && laterPeriod !== stated.period;
    if (!isExplained) return clash(asOf.text, weekOf(asOf.day));
  }
  const ranges = others.filter(({ form }) => form === 'range');
  const isBorneOut = ranges.some((range) => isWithin(mondayOf(stated.period) + 2, range));
  return stated.form === 'iso' && ranges[0] && !isBorneOut ? clash(ranges[0].text, ranges[0].period) : undefined;
}

function clashWithName(
  file: string,
  { periods }: TimeStatements,
  time: CheckedTime & { period: number },
): Clash | undefined {
  const { period, laterPeriod = period } = time;
  const text = file.split(/[\\/]/u).at(-1) ?? '';
  const name = text.replace(/\.\w+$/u, '');
  const monday = mondayOf(period);
  const spans = spansIn(name, { near: monday });
  const firstDay = Math.min(monday - 1, ...periods.map((one) => one.firstDay ?? Infinity));
  const weeks = (spans.length > 0 ? spans : findDates(name.replaceAll('_', ' '), { near: monday })).map((span) => {
    if ('day' in span) {
      const fits = [span.day, span.other ?? NaN].some((day) => day >= firstDay && day <= monday + DAYS_TO_SEND);
      return fits ? period : weekOf(span.day);
    }
    // A loose week tells only where the report counts in the same way, or the sources have gone on to it.
    const isNear = Math.abs(span.period - period) <= 2;
    const tells = periods[0]?.form === span.form || (span.period > period && span.period <= laterPeriod);
    return !isLoose(span) || (isNear && tells) ? span.period : period;
  });
  const isOwn = (week: number): boolean => week === period || periods.some((one) => one.period === week);
  return weeks.length === 0 || weeks.some(isOwn)
    ? undefined
    : { text, period: weeks.at(-1), detail: formatPeriod(period) };
}
