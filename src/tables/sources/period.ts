import { dayOf, findDates, formatDate } from '../../values/dates.js';
import { findPeriods, mondayOf, weekOf } from '../../values/periods.js';
import type { LocatedTable } from './model.js';

export interface NamedPeriod {
  readonly period: number;
  readonly from: 'sheet' | 'title' | 'file' | 'folder';
  readonly text: string;
}

const COMPACT_DATE = /(?<![\dv])(20\d\d|\d\d)?([01]\d)([0-3]\d)(?:\d{4}|\d{6})?(?!\d)/giu;
/** A bare "0828" or a title's "Week 3" is only believed this many days from the day of the check. */
const PLAUSIBLE_DAYS = 120;

/** The period of a table's rows where no column gives it. `siblings` are the file's tables of the same source. */
export function periodOfTable(
  table: LocatedTable,
  siblings: readonly LocatedTable[],
  near: number | undefined,
): NamedPeriod | undefined {
  const named = (from: NamedPeriod['from'], text = ''): NamedPeriod | undefined => {
    const period = periodInName(text, near);
    return period === undefined ? undefined : { period, from, text };
  };
  const titled = periodInTitles(table.titles, near);
  // A title is often left over from the week before, unless it is what tells a file's tables apart.
  const tellsApart = (tables: readonly LocatedTable[]): boolean =>
    tables.some((other) => (periodInTitles(other.titles, near) ?? titled)?.period !== titled?.period);
  if (titled && tellsApart(siblings.filter(({ grid }) => grid === table.grid))) return titled;
  const sheet = named('sheet', table.grid.sheet.name);
  if (sheet) return sheet;
  const outer =
    named(
      'file',
      table.file.file
        .split('/')
        .at(-1)
        ?.replace(/\.\w+$/u, ''),
    ) ?? table.file.folders.map((folder) => named('folder', folder)).find((found) => found !== undefined);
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
  const day = dated.at(-1)?.day ?? compactDate(name, near);
  return day === undefined ? undefined : weekOf(day);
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
