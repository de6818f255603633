import { textOf } from '../layout/grid.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { Header, PassedSheet, SourceTable } from '../reading/sources.js';
import { parseDate } from '../values/dates.js';
import { fold } from '../values/fold.js';
import { periodInName } from './period.js';
import { shareOf } from './profile.js';

/** Tables that look like the source and are not: an example, a draft, a copy, a log of something else. */

/** A template's sample rows are dated when the template was made. */
const LONG_AGO_DAYS = 365;
const SAMPLED_ROWS = 50;

/** `rivals` are the same file's other tables of this source. */
export function whyNoSource(
  table: SourceTable,
  rivals: readonly SourceTable[],
  lexicon: Lexicon,
): PassedSheet['why'] | undefined {
  const { source, grid, fields } = table;
  const isGuide = (other: SourceTable): boolean => lexicon.isGuide(nameOf(other));
  const real = rivals.filter((other) => !isGuide(other));
  if (real.length === 0 || source.sheets?.length) return undefined;
  if (isGuide(table)) return 'guide';
  if (source.periodField === undefined) return undefined;
  if (periodInName(nameOf(table), typicalDay([table])) !== undefined) return undefined;
  const isUndated = !fields.has(source.periodField);
  if (grid.sheet.hidden && isUndated && real.some((other) => !other.grid.sheet.hidden)) return 'hidden';

  const needed = source.needs.flat().filter((field) => field !== source.keyField);
  const isFuller = (other: SourceTable): boolean =>
    other.fields.size > fields.size && needed.some((field) => other.fields.has(field) && !fields.has(field));
  if (real.some((other) => isFuller(other) && !isAlike(table, other))) return 'lesser';

  const others = real.filter((other) => isUndated && other.grid !== grid && !other.grid.sheet.hidden);
  if (others.some((other) => isLongBefore(table, other))) return 'leftover';
  if (hasPlaceholders(table, lexicon) && others.some((other) => !hasPlaceholders(other, lexicon))) return 'leftover';
  if (others.some((other) => isCopyOf(table, other))) return 'copy';
  const isUnnamed = (one: SourceTable): boolean => lexicon.is('newSheets', nameOf(one).replace(/[\d\s]+$/u, ''));
  const isFinished = (other: SourceTable): boolean => !isUnnamed(other) && other.rows.length > table.rows.length;
  // A first sheet keeps its name although it is the main one.
  const isAdded = isUnnamed(table) && grid.sheet !== table.file.workbook.sheets[0];
  return isAdded && others.some(isFinished) ? 'draft' : undefined;
}

const nameOf = ({ grid }: SourceTable): string => grid.sheet.name ?? '';

function isLongBefore(table: SourceTable, other: SourceTable): boolean {
  const [last, first] = [daysIn(table, table.rows.slice(-SAMPLED_ROWS)).at(-1), typicalDay([other])];
  return last !== undefined && first !== undefined && first - last > LONG_AGO_DAYS && sharedNames(table, other) < 0.5;
}

/** Its only person is "[Name]" or "Owner name". */
function hasPlaceholders({ source, fields, grid, rows }: SourceTable, lexicon: Lexicon): boolean {
  const column = fields.get(source.fields.find(({ type }) => type === 'person')?.name ?? '') ?? -1;
  const people = rows.slice(0, SAMPLED_ROWS).flatMap(({ row }) => textOf(grid.own(row, column)) || []);
  const isPlaceholder = (text: string): boolean =>
    (text.match(/\p{L}+/gu) ?? []).some((word) => lexicon.is('authors', word));
  return new Set(people).size === 1 && people.every(isPlaceholder);
}

/** "Plan (2)" or "Copy of Plan", with the tasks of "Plan". */
function isCopyOf(table: SourceTable, other: SourceTable): boolean {
  const [own, theirs] = [fold(nameOf(table)), fold(nameOf(other))];
  return own !== theirs && own.includes(theirs) && sharedNames(table, other) > 0.5;
}

function sharedNames(table: SourceTable, other: SourceTable): number {
  const theirs = new Set(namesIn(other).map(fold));
  return shareOf(namesIn(table), (name) => theirs.has(fold(name)));
}

export function namesIn({ grid, rows }: SourceTable): string[] {
  return rows.flatMap(({ row, nameColumn = -1 }) => textOf(grid.shown(row, nameColumn)) || []);
}

/** Two headers were made from one template. */
export function isAlike(one: Header, other: Header): boolean {
  const textsOf = ({ columns }: Header): Set<string> => new Set(columns.map(({ parts }) => fold(parts.at(-1) ?? '')));
  const [mine, theirs] = [textsOf(one), textsOf(other)];
  const shared = [...mine].filter((text) => theirs.has(text)).length;
  return shared >= 2 && shared >= 0.7 * Math.max(mine.size, theirs.size);
}

/** The middle one of the dates in the tables' last rows. */
export function typicalDay(tables: readonly SourceTable[]): number | undefined {
  const days = tables.flatMap((table) => daysIn(table, table.rows.slice(-SAMPLED_ROWS)));
  return days.sort((one, other) => one - other)[Math.floor(days.length / 2)];
}

function daysIn({ source, fields, grid }: SourceTable, rows: SourceTable['rows']): number[] {
  return source.fields
    .filter(({ type, name }) => (type === 'date' || type === 'period') && fields.has(name))
    .flatMap(({ name }) => rows.map(({ row }) => parseDate(textOf(grid.own(row, fields.get(name) ?? -1)))))
    .flatMap((date) => (date && !date.yearless ? [date.day] : []))
    .sort((one, other) => one - other);
}
