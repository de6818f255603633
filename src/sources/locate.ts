import type { Sheet } from '../formats/content.js';
import { gridOf, type Grid } from '../layout/grid.js';
import { lexiconFor, type Lexicon } from '../lexicon/lexicon.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { SourceFile } from '../reading/evidence.js';
import type { Margin, PassedSheet, SourceReading, SourceTable } from '../reading/sources.js';
import { mondayOf } from '../values/periods.js';
import { BY_PACK, GUESSED } from './basis.js';
import { periodsOfRows } from './extract.js';
import { journalFinder } from './journals.js';
import { typicalDay, whyNoSource } from './leftovers.js';
import { marginOf } from './margin.js';
import { readSheet } from './sheet.js';

export type { SourceReading as LocatedSources } from '../reading/sources.js';

/** The sheets whose texts the report has for its items' names, each with the column in which they stand. */
export type NamedInReport = ReadonlyMap<Sheet, number>;

export const NONE_NAMED: NamedInReport = new Map();
const FRIDAY = 4;

/** Decides what each part of the files is. It needs no date, and refuses nothing: that is for `readSources`. */
export function locateSources(
  files: readonly SourceFile[],
  vocabulary: Vocabulary,
  named: NamedInReport = NONE_NAMED,
): SourceReading {
  const lexicon = lexiconFor(vocabulary);
  const found: SourceTable[] = [];
  const passed: PassedSheet[] = [];
  const margins = new Map<Grid, Margin>();
  for (const file of files) {
    for (const grid of file.workbook.sheets.map(gridOf).filter(({ used }) => used.length > 0)) {
      const read = readSheet({ file, grid }, lexicon, named.get(grid.sheet));
      if (!Array.isArray(read)) passed.push(read);
      else {
        found.push(...read);
        margins.set(grid, { file, grid, cells: marginOf(grid, read) });
      }
    }
  }
  const tables = found.filter((table) => {
    const isSettled = 'stored' in table.basis || named.has(table.grid.sheet);
    const why = isSettled ? undefined : whyPassed(table, found, lexicon);
    const { file, grid } = table;
    const basis = why === 'unrecognised' ? undefined : why === 'guide' ? BY_PACK : GUESSED;
    if (why) passed.push({ file, grid, why, basis, header: table, table });
    return !why;
  });
  const order = new Map(files.map((file, at) => [file, at]));
  passed.sort((one, other) => (order.get(one.file) ?? 0) - (order.get(other.file) ?? 0));
  const journalIn = journalFinder(tables, lexicon);
  const journals: SourceTable[] = [];
  const unread = passed.filter((sheet) => {
    const { file, grid } = sheet;
    const journal = found.some((table) => table.grid === grid && table !== sheet.table) ? undefined : journalIn(sheet);
    if (!journal) return true;
    journals.push(journal);
    margins.set(grid, { file, grid, cells: marginOf(grid, [journal]) });
    return false;
  });
  const reading = { files, tables, journals, passed: unread, margins: [...margins.values()] };
  const typical = typicalDay(tables);
  const latest = latestPeriod(reading, typical);
  return { ...reading, latest, anchor: latest === undefined ? typical : mondayOf(latest) + FRIDAY };
}

/** The latest week that the sources name. Weeks without a year are taken to be near `near`. */
export function latestPeriod(reading: SourceReading, near = reading.anchor): number | undefined {
  let latest: number | undefined;
  for (const table of reading.tables) {
    for (const { period } of periodsOfRows(table, reading.tables, near)) {
      if (period !== undefined && (latest === undefined || period > latest)) latest = period;
    }
  }
  return latest;
}

function whyPassed(table: SourceTable, all: readonly SourceTable[], lexicon: Lexicon): PassedSheet['why'] | undefined {
  const others = all.filter((other) => other !== table && other.source === table.source && other.rows.length > 0);
  const isDated = table.source.periodField !== undefined;
  // A member who filled in nothing has still handed something in, so only a table that stands alone is a mere plan.
  if (isDated && table.rows.length > 0 && ![table, ...others].some((one) => filledFields(one).length > 0))
    return 'plan';
  // Under unknown headers, names with dates may as well be holidays, and names with one percentage a budget.
  const isSlight =
    table.basis === GUESSED && (table.fields.size <= 2 || filledFields(table).every((type) => type === 'date'));
  if (isSlight && others.some((other) => other.basis !== GUESSED || other.rows.length > table.rows.length))
    return 'unrecognised';
  const isRival = (other: SourceTable): boolean => other.file === table.file && filledFields(other).length > 0;
  return whyNoSource(
    table,
    isDated ? others.filter(isRival) : others.filter(({ file }) => file === table.file),
    lexicon,
  );
}

/** The types of the fields that a source is known by, names aside, of which the table has a value. */
function filledFields({ source, columns, rows, grid }: SourceTable): string[] {
  const central = source.needs.flat().filter((name) => name !== source.keyField && name !== source.nameField);
  if (central.length === 0) return ['name'];
  return columns.flatMap((column) => {
    const isFilled =
      'basis' in column && central.includes(column.field) && rows.some(({ row }) => grid.own(row, column.column));
    return isFilled ? source.fields.filter(({ name }) => name === column.field).map(({ type }) => type) : [];
  });
}
