import { basename } from 'node:path';
import { spansIn } from '../report/time-statements.js';
import type { Pack } from '../pack/program.js';
import { Refusal } from '../base/refusal.js';
import type { TimeOrigin } from '../base/result.js';
import { parseDate } from '../values/dates.js';
import { mondayOf, parsePeriod, weekOf } from '../values/periods.js';
import type { ReportFile, Time } from '../reading/evidence.js';
import { statedDay, statedTime } from '../report/time.js';
import { latestPeriod, type LocatedSources } from '../sources/locate.js';

export interface SettledTime extends Time {
  readonly periodFrom?: TimeOrigin;
  readonly asOfFrom?: TimeOrigin;
  /** The sources' latest week, if the report names an earlier one: its title may be left over from then. */
  readonly laterPeriod?: number;
  /** When nobody stated the as-of date: the week's earlier days. */
  readonly otherDays: readonly number[];
}

/** The week and the as-of date: from the options, else from the report, else from the sources. Never from the clock. */
export function settleTime(
  options: { readonly period?: string; readonly asOf?: string },
  report: ReportFile | undefined,
  located: LocatedSources,
  pack: Pack,
): SettledTime {
  const givenDay = options.asOf === undefined ? undefined : dayOption(options.asOf);
  const stated = report
    ? (pack.weekly ? statedTime : statedDay)(report.document, pack, givenDay ?? located.anchor ?? yearIn(report.file))
    : {};
  if (!pack.weekly) {
    const asOf = givenDay ?? stated.asOf;
    return {
      asOf,
      near: located.anchor,
      asOfFrom: asOf === undefined ? undefined : givenDay === undefined ? 'report' : 'option',
      otherDays: [],
    };
  }
  const near = givenDay ?? stated.asOf ?? (stated.period === undefined ? located.anchor : mondayOf(stated.period));
  const givenWeek = options.period === undefined ? undefined : weekOption(options.period, near);
  const candidates: readonly (readonly [number | undefined, TimeOrigin])[] = [
    [givenWeek, 'option'],
    // The Monday after is a usual as-of date for a week, so a date alone overrules only a week that it is far from.
    [givenDay !== undefined && !isAbout(givenDay, stated.period) ? weekOf(givenDay) : undefined, 'option'],
    [stated.period ?? (stated.asOf === undefined ? undefined : weekOf(stated.asOf)), 'report'],
  ];
  const latest = latestPeriod(located, near);
  // All that it says is the Monday or the Tuesday on which it was written.
  const { written } = stated;
  const before = written === undefined || latest !== undefined ? undefined : weekOf(written) - 1;
  const [period, periodFrom] =
    candidates.find(([week]) => week !== undefined) ??
    (before === undefined ? [latest, 'sources'] : [before, 'report']);
  if (period === undefined) throw noPeriod(report);

  const isBehind = periodFrom === 'report' && located.latest !== undefined && located.latest > period;
  const week = { period, periodFrom, ...(isBehind && { laterPeriod: located.latest }) };

  if (givenDay !== undefined) return { ...week, asOf: givenDay, asOfFrom: 'option', otherDays: [] };
  const statedDayHolds =
    stated.asOf !== undefined && (givenWeek === undefined || givenWeek === (stated.period ?? weekOf(stated.asOf)));
  if (statedDayHolds) {
    // A report that was written before its week's end knows nothing of the days after.
    const from = written !== undefined && weekOf(written) === period ? written : stated.asOf;
    const otherDays = Array.from({ length: stated.asOf - from }, (_, day) => from + day);
    return { ...week, asOf: stated.asOf, asOfFrom: 'report', otherDays };
  }
  const otherDays = Array.from({ length: pack.asOfDay }, (_, day) => mondayOf(period) + day);
  return { ...week, asOf: mondayOf(period) + pack.asOfDay, asOfFrom: 'default', otherDays };
}

/** A day that a file's name gives with its year. */
function yearIn(file: string): number | undefined {
  return spansIn(basename(file), {}).map((span) => ('day' in span ? span.day : mondayOf(span.period)))[0];
}

function isAbout(day: number, period: number | undefined): boolean {
  return period !== undefined && day >= mondayOf(period) && day <= mondayOf(period + 1) + 1;
}

function dayOption(text: string): number {
  const date = parseDate(text);
  if (date && date.other === undefined && !date.yearless) return date.day;
  throw new Refusal(
    'bad-option',
    { en: `The as-of date "${text}" is not a clear date.`, ko: `기준일 "${text}"을(를) 날짜로 읽을 수 없습니다.` },
    { en: 'Write it like 2026-08-28.', ko: '2026-08-28 형식으로 적으세요.' },
  );
}

function weekOption(text: string, near: number | undefined): number {
  const period = parsePeriod(text, near);
  if (period !== undefined) return period;
  throw new Refusal(
    'bad-option',
    { en: `The period "${text}" is not a week.`, ko: `주차 "${text}"을(를) 읽을 수 없습니다.` },
    { en: 'Write it like 2026-W35.', ko: '2026-W35 형식으로 적으세요.' },
  );
}

function noPeriod(report: ReportFile | undefined): Refusal {
  return new Refusal(
    'no-period',
    report
      ? {
          en: `Neither ${report.file} nor the sources say which week, of which year, it is about.`,
          ko: `${report.file}에도 원본에도 어느 해의 어느 주차인지 적혀 있지 않습니다.`,
        }
      : { en: 'The sources do not say which week they are about.', ko: '원본에 어느 주차인지 적혀 있지 않습니다.' },
    { do: 'give-period' },
  );
}
