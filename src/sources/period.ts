import { MONTH } from '../values/date-spellings.js';
import { dayOf, findDates, formatDate } from '../values/dates.js';
import { findPeriods, mondayOf, parsePeriod, weekOf } from '../values/periods.js';
import type { SourceTable } from '../reading/sources.js';

export interface NamedPeriod {
  readonly period: number;
  readonly from: 'sheet' | 'title' | 'file' | 'folder';
  readonly text: string;
}

const COMPACT_DATE = /(?<![\dv])(20\d\d|\d\d)?([01]\d)([0-3]\d)(?:\d{4}|\d{6})?(?!\d)/giu;
/** "4주차" in a file or a folder named "8월" is August's fourth week. */
const NTH_WEEK = /^\s*(?:[1-5] ?주|w(?:ee)?k? ?[1-5](?!\d))/iu;
const MONTH_ALONE = new RegExp(`(?<!\\d)\\d\\d? ?월|\\b${MONTH}`, 'iu');
/** Weeks and days that only a name would spell so: "35주", "2026_35", and "8.28" with nothing else. */
const TERSE_WEEK = /(?<![\d.])\d\d ?주(?![가-힣])|(?<![\d.-])20\d\d[_-](?:1[3-9]|[2-5]\d)(?![\d_-])/u;
const TERSE_DAY = /^\s*\d\d?[.-]\d\d?\.?\s*$/u;
/** "0418WBS" on the only sheet of all says when the sheet was begun, and stays so from week to week. */
const STAMPED = /^(?:\d{4}\p{L}+|\p{L}+\d{4})$/u;
/** A bare "0828" or a title's "Week 3" is only believed this many days from the day of the check. */
const PLAUSIBLE_DAYS = 120;

/** The period of a table's rows where no column gives it. `tables` are all the sources' tables. */
export function periodOfTable(
  table: SourceTable,
  tables: readonly SourceTable[],
  near: number | undefined,
): NamedPeriod | undefined {
  const { file, folders } = table.file;
  const siblings = tables.filter((other) => other.file === table.file && other.source === table.source);
  const isAlone = tables.length === 1;
  const stem = file.replace(/^.*\/|\.\w+$/gu, '');
  const named = (from: NamedPeriod['from'], text = '', around: readonly string[] = []): NamedPeriod | undefined => {
    const month = NTH_WEEK.test(text) ? around.map((name) => MONTH_ALONE.exec(name)?.[0]).find(Boolean) : undefined;
    const period = periodInName(month ? `${month} ${text}` : text, near);
    return period === undefined ? undefined : { period, from, text };
  };
  const titled = periodInTitles(table.titles, near);
  // A title is often left over from the week before, unless it is what tells a file's tables apart.
  const tellsApart = (tables: readonly SourceTable[]): boolean =>
    tables.some((other) => (periodInTitles(other.titles, near) ?? titled)?.period !== titled?.period);
  if (titled && tellsApart(siblings.filter(({ grid }) => grid === table.grid))) return titled;
  const { name } = table.grid.sheet;
  const sheet = isAlone && STAMPED.test(name ?? '') ? undefined : named('sheet', name, [stem, ...folders]);
  if (sheet) return sheet;
  const outer =
    named('file', stem, folders) ??
    folders.map((folder, at) => named('folder', folder, folders.slice(at + 1))).find((found) => found !== undefined) ??
    // A folder for the year, one for the month and one for the day.
    named(
      'folder',
      folders
        .toReversed()
        .filter((folder) => /^\d+$/u.test(folder))
        .join('-'),
    );
  return titled && (!outer || tellsApart(siblings)) ? titled : outer;
}

/** The week that a sheet's, file's or folder's name gives, as a week or as a date. Of several, the last. */
export function periodInName(name: string, near: number | undefined): number | undefined {
  const periods = findPeriods(name, { near }).map(({ period }) => period);
  if (periods.length > 0) return Math.max(...periods);
  const spaced = name.replace(/(?<=\d)_(?=\d\d?(?!\d))/gu, '-').replaceAll('_', ' ');
  const dated = findDates(spaced, { near }).filter(
    ({ day, yearless }) => !yearless || (isPlausible(day, near) && !/\bv(?:er)?\.?\s?\d/iu.test(spaced)),
  );
  const { day: first = compactDate(name, near), other } = dated.at(-1) ?? {};
  // 01-08-27 is in January or in August, whichever is nearer.
  const isOther =
    first !== undefined && other !== undefined && near !== undefined && Math.abs(other - near) < Math.abs(first - near);
  const day = isOther ? other : first;
  if (day !== undefined) return weekOf(day);
  const terse = (TERSE_WEEK.exec(name) ?? TERSE_DAY.exec(name))?.[0];
  const period = terse === undefined ? undefined : parsePeriod(terse.replace('_', '-'), near);
  return period !== undefined && isPlausible(mondayOf(period), near) ? period : undefined;
}

/** The one week that the texts name. A chart's row of weeks names none. */
export function periodInTitles(texts: readonly string[], near: number | undefined): NamedPeriod | undefined {
  const found = texts.flatMap((text) => findPeriods(text, { near }).map((named) => ({ ...named, text })));
  const [first] = found;
  if (!first || found.some(({ period }) => period !== first.period)) return undefined;
  if (first.yearless && !isPlausible(mondayOf(first.period), near)) return undefined;
  return { period: first.period, from: 'title', text: first.text };
}

/** 20260828, 260828 or 0828. */
function compactDate(name: string, near: number | undefined): number | undefined {
  const nearYear = near === undefined ? undefined : Number(formatDate(near).slice(0, 4));
  for (const [, year = '', month = '', date = ''] of name.matchAll(COMPACT_DATE)) {
    const years =
      year !== '' ? [2000 + Number(year.slice(-2))] : nearYear ? [nearYear, nearYear - 1, nearYear + 1] : [];
    for (const candidate of years) {
      const day = dayOf(candidate, Number(month), Number(date));
      if (!Number.isFinite(day) || !formatDate(day).endsWith(`-${month}-${date}`)) continue;
      if (year.length === 4 || isPlausible(day, near, year === '' ? 1 : 6)) return day;
    }
  }
  return undefined;
}

function isPlausible(day: number, near: number | undefined, leeway = 1): boolean {
  return near !== undefined && Math.abs(day - near) <= PLAUSIBLE_DAYS * leeway;
}
