import type { Source, Vocabulary } from '../pack/vocabulary.js';
import { parseDate } from '../values/dates.js';
import { fold } from '../values/fold.js';
import { mondayOf } from '../values/periods.js';
import { BY_PACK, GUESSED } from './basis.js';
import type { SourceFile } from '../reading/evidence.js';
import { readBody } from './body.js';
import { periodsOfRows } from './extract.js';
import { findHeaders, likeliestHeader, overlap, spanOf } from './find.js';
import { gridOf, textOf, type Grid } from '../layout/grid.js';
import { lexiconFor, type Lexicon } from '../lexicon/lexicon.js';
import type { Header, Margin, SourceReading, SourceTable, PassedSheet } from '../reading/sources.js';
import { marginOf } from './margin.js';
import { periodInName } from './period.js';
import { withCandidates } from './suggest.js';

export type { SourceReading as LocatedSources } from '../reading/sources.js';

const TITLE_ROWS = 8;
const FRIDAY = 4;

/** Decides what each part of the files is. It needs no date, and refuses nothing: that is for `readSources`. */
export function locateSources(files: readonly SourceFile[], vocabulary: Vocabulary): SourceReading {
  const lexicon = lexiconFor(vocabulary);
  const found = files.map((file) => locateInFile(file, vocabulary.sources, lexicon));
  const reading = {
    files,
    tables: found.flatMap(({ tables }) => tables),
    passed: found.flatMap(({ passed }) => passed),
    margins: found.flatMap(({ margins }) => margins),
  };
  const typical = typicalDay(reading.tables);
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

function locateInFile(
  file: SourceFile,
  sources: readonly Source[],
  lexicon: Lexicon,
): { tables: SourceTable[]; passed: PassedSheet[]; margins: Margin[] } {
  const passed: PassedSheet[] = [];
  const margins: Margin[] = [];
  const found = file.workbook.sheets.flatMap((sheet) => {
    const grid = gridOf(sheet);
    const wanted = sources.filter(
      ({ name, files, sheets }) =>
        name === (sheet.entries?.source ?? name) &&
        isAllowed(files, [file.file, file.file.split('/').at(-1) ?? '']) &&
        (sheet.name === undefined || isAllowed(sheets, [sheet.name])),
    );
    const headers = findHeaders(
      grid,
      wanted,
      lexicon,
      sourceNamed(wanted, [sheet.name ?? '', file.file.split('/').at(-1) ?? '']),
    );
    if (headers.length === 0 && grid.used.length > 0) {
      const why = wanted.length === 0 ? 'excluded' : lexicon.isGuide(sheet.name ?? '') ? 'guide' : 'unrecognised';
      const header = likeliestHeader(grid, wanted, lexicon);
      const basis = why === 'unrecognised' ? undefined : BY_PACK;
      passed.push({ file, grid, why, basis, header: header && withCandidates(header, grid) });
      return [];
    }
    const tables: SourceTable[] = [];
    headers.forEach((header, at) => {
      const body = tableUnder(grid, headers, at, lexicon);
      const top = Math.max(header.top, ...tables.filter((other) => overlap(other, header)).map(rowAfter));
      tables.push({ ...withCandidates(header, grid), top, file, grid, basis: BY_PACK, ...body });
    });
    margins.push({ file, grid, cells: marginOf(grid, tables) });
    return tables;
  });

  const tables = found.filter((table) => {
    const rivals = found.filter((other) => other !== table && other.source === table.source && other.rows.length > 0);
    const why = whyNoSource(table, rivals, lexicon);
    if (why)
      passed.push({ file, grid: table.grid, why, basis: why === 'guide' ? BY_PACK : GUESSED, header: table, table });
    return !why;
  });
  return { tables, passed, margins };
}

function rowAfter({ bottom, rows, passed }: SourceTable): number {
  return Math.max(bottom, rows.at(-1)?.row ?? 0, passed.at(-1)?.row ?? 0) + 1;
}

/** The one source that the first telling name speaks for. */
function sourceNamed(sources: readonly Source[], names: readonly string[]): Source | undefined {
  const named = names
    .map((name) => sources.filter(({ called }) => called?.some((word) => fold(name).includes(fold(word)))))
    .find(({ length }) => length > 0);
  return named?.length === 1 ? named[0] : undefined;
}

function isAllowed(patterns: readonly string[] | undefined, names: readonly string[]): boolean {
  if (!patterns || patterns.length === 0) return true;
  return patterns.some((pattern) => {
    const pieces = pattern
      .normalize('NFC')
      .split(/\*+/u)
      .map((piece) => piece.replace(/[$()+.?[\\\]^{|}]/gu, '\\$&'));
    return names.some((name) => new RegExp(`^${pieces.join('.*')}$`, 'iu').test(name));
  });
}

function tableUnder(
  grid: Grid,
  headers: readonly Header[],
  at: number,
  lexicon: Lexicon,
): Pick<SourceTable, 'titles' | 'rows' | 'passed'> {
  const header = headers[at] as Header;
  const next = headers.find((other, index) => index > at && overlap(header, other));
  // The rows above the next header that hold no figure are its own upper rows, or its title.
  const end = next?.bottom ?? Infinity;
  const isNextHeader = (row: number): boolean =>
    next !== undefined &&
    row >= next.top &&
    grid.filled(row).every((column) => !/\d/u.test(textOf(grid.own(row, column))));
  const candidates = grid.used.filter((row) => row > header.bottom && row < end && !isNextHeader(row));
  const first = !headers.some((other, index) => index < at && overlap(header, other));
  const beside = headers.some((other) => other !== header && !overlap(header, other));
  return { titles: titlesAbove(grid, header, first, beside), ...readBody(grid, header, candidates, lexicon) };
}

function titlesAbove(grid: Grid, header: Header, first: boolean, beside: boolean): string[] {
  const { left, right } = spanOf(header);
  const titles: string[] = [];
  for (let row = header.bottom - 1; row >= Math.max(0, header.top - TITLE_ROWS); row--) {
    const columns = grid.filled(row).filter((column) => !beside || (left <= column && column <= right));
    if (columns.length > 2 && row < header.top && !first) break;
    if (columns.length > 2 && row >= header.top && header.top > 0 && !first) continue;
    titles.push(...columns.map((column) => textOf(grid.own(row, column))));
  }
  return titles;
}

/** A workbook's other sheets may look like the source too: an example, a hidden draft, a log of something else. */
function whyNoSource(
  table: SourceTable,
  rivals: readonly SourceTable[],
  lexicon: Lexicon,
): PassedSheet['why'] | undefined {
  const { source, grid, fields } = table;
  const isGuide = (other: SourceTable): boolean => lexicon.isGuide(other.grid.sheet.name ?? '');
  const real = rivals.filter((other) => !isGuide(other));
  if (real.length === 0 || source.sheets?.length) return undefined;
  if (isGuide(table)) return 'guide';
  if (source.periodField === undefined) return undefined;
  if (periodInName(grid.sheet.name ?? '', typicalDay([table])) !== undefined) return undefined;
  if (grid.sheet.hidden && !fields.has(source.periodField) && real.some((other) => !other.grid.sheet.hidden))
    return 'hidden';

  const needed = source.needs.flat();
  const isFuller = (other: SourceTable): boolean =>
    other.fields.size > fields.size &&
    needed.some((field) => field !== source.keyField && other.fields.has(field) && !fields.has(field));
  return real.some((other) => isFuller(other) && !isAlike(table, other)) ? 'lesser' : undefined;
}

/** Two headers were made from one template. */
export function isAlike(one: Header, other: Header): boolean {
  const textsOf = ({ columns }: Header): Set<string> => new Set(columns.map(({ parts }) => fold(parts.at(-1) ?? '')));
  const [mine, theirs] = [textsOf(one), textsOf(other)];
  const shared = [...mine].filter((text) => theirs.has(text)).length;
  return shared >= 2 && shared >= 0.7 * Math.max(mine.size, theirs.size);
}

/** The middle one of the dates in the tables' last rows. */
function typicalDay(tables: readonly SourceTable[]): number | undefined {
  const days = tables.flatMap(({ source, fields, grid, rows }) =>
    source.fields
      .filter(({ type, name }) => (type === 'date' || type === 'period') && fields.has(name))
      .flatMap(({ name }) => rows.slice(-50).map(({ row }) => textOf(grid.own(row, fields.get(name) ?? -1))))
      .flatMap((text) => {
        const date = parseDate(text);
        return date && !date.yearless ? [date.day] : [];
      }),
  );
  return days.sort((one, other) => one - other)[Math.floor(days.length / 2)];
}
