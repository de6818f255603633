import { textOf, type Grid, type Span } from '../layout/grid.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { SheetReading } from '../pack/readings.js';
import type { Source } from '../pack/vocabulary.js';
import type { Header, PassedSheet, SheetInFile, SourceTable } from '../reading/sources.js';
import { fold } from '../values/fold.js';
import { BY_PACK, GUESSED } from './basis.js';
import { readBody } from './body.js';
import { findHeaders, hasAllItNeeds, likeliestHeader, overlap, spanOf } from './find.js';
import { withHintedFields } from './hinted.js';
import { withNaming } from './naming.js';
import { sampleOf } from './profile.js';
import { basisOf, fitsPattern, namesOfFile, readingFor, storedHeader } from './stored.js';
import { withCandidates } from './suggest.js';
import { withEvidentFields } from './unheaded.js';

const TITLE_ROWS = 8;

/** One sheet's tables, or why it has none. `nameColumn` is where the report's names stand, if not in the likeliest column. */
export function readSheet(sheet: SheetInFile, lexicon: Lexicon, nameColumn?: number): SourceTable[] | PassedSheet {
  const { file, grid } = sheet;
  const { sources, readings } = lexicon.vocabulary;
  const stored = readingFor(readings.sheets, file.file, grid.sheet.name);
  if (stored?.ignore !== undefined) return { ...sheet, why: 'ignored', basis: basisOf(stored) };
  const wanted = sources.filter((source) =>
    stored ? source.name === (stored.source ?? source.name) : isFor(source, sheet),
  );
  if (wanted.length === 0) return { ...sheet, why: 'excluded', basis: BY_PACK };

  const named = sourceNamed(wanted, [grid.sheet.name ?? '', namesOfFile(file.file).at(-1) ?? '']);
  const byWords = findHeaders(grid, wanted, lexicon, { named });
  const partial = byWords.length > 0 ? byWords : findHeaders(grid, wanted, lexicon, { named, isEnough: hasSomeFields });
  const isGiven = stored?.header !== undefined || stored?.columns !== undefined;
  const found = isGiven ? [givenHeader(stored, grid, wanted, partial, lexicon)] : partial;
  const headers = found.map((header, at) => completed(header, grid, found, at, nameColumn)).filter(hasAllItNeeds);
  if (headers.length > 0) {
    const basis = stored ? basisOf(stored) : byWords.length > 0 ? BY_PACK : GUESSED;
    return tablesUnder(headers, grid, lexicon).map((table) => ({ ...table, ...sheet, basis }));
  }
  const likeliest = isGiven ? found[0] : likeliestHeader(grid, wanted, lexicon);
  const header = likeliest && withCandidates(likeliest, sampleOf(grid, likeliest));
  if (lexicon.isGuide(grid.sheet.name ?? '')) return { ...sheet, why: 'guide', basis: BY_PACK, header };
  return { ...sheet, why: 'unrecognised', header };
}

/** The rest may show in the values. Only a source with names has rows that can be told by them. */
function hasSomeFields({ source, fields }: Header): boolean {
  const hasShare = source.fields.some(({ name, type }) => type === 'percent' && fields.has(name));
  return source.nameField !== undefined && source.periodField !== undefined && (fields.size > 1 || hasShare);
}

function givenHeader(
  stored: SheetReading,
  grid: Grid,
  wanted: readonly Source[],
  found: readonly Header[],
  lexicon: Lexicon,
): Header {
  const likeliest = found[0] ?? likeliestHeader(grid, wanted, lexicon);
  const hasAll = ({ fields }: Source): boolean =>
    Object.keys(stored.columns ?? {}).every((field) => fields.some(({ name }) => name === field));
  const ranked = [...(likeliest ? [likeliest.source] : []), ...wanted];
  return storedHeader(stored, grid, ranked.find(hasAll) ?? (ranked[0] as Source), likeliest, lexicon);
}

/** The header, with what the values under it add. */
function completed(header: Header, grid: Grid, all: readonly Header[], at: number, nameColumn?: number): Header {
  const sample = sampleOf(grid, header, nextHeader(all, at)?.top);
  const isNameGiven = header.columns.some(
    (column) => 'basis' in column && column.field === header.source.nameField && 'stored' in column.basis,
  );
  const filled = withEvidentFields(header, sample);
  const preferred = header.columns.find(({ column }) => column === nameColumn)?.column;
  const named = isNameGiven ? filled : withNaming(filled, sample, roomOf(header, all), preferred);
  return withCandidates(withHintedFields(named, sample), sample);
}

/** The columns that no table beside this one has. */
function roomOf(header: Header, all: readonly Header[]): Span {
  const own = spanOf(header);
  const beside = all.filter((other) => !overlap(header, other)).map(spanOf);
  return {
    left: beside.some(({ right }) => right < own.left) ? own.left : 0,
    right: beside.some(({ left }) => left > own.right) ? own.right : Infinity,
  };
}

function isFor({ name, files = [], sheets = [] }: Source, { file, grid: { sheet } }: SheetInFile): boolean {
  const isAllowed = (patterns: readonly string[], names: readonly string[]): boolean =>
    patterns.length === 0 || patterns.some((pattern) => fitsPattern(pattern, names));
  const isOwnSheet = sheet.name === undefined || isAllowed(sheets, [sheet.name]);
  return name === (sheet.entries?.source ?? name) && isAllowed(files, namesOfFile(file.file)) && isOwnSheet;
}

/** The one source that the first telling name speaks for. */
function sourceNamed(sources: readonly Source[], names: readonly string[]): Source | undefined {
  const named = names
    .map((name) => sources.filter(({ called }) => called?.some((word) => fold(name).includes(fold(word)))))
    .find(({ length }) => length > 0);
  return named?.length === 1 ? named[0] : undefined;
}

function nextHeader(headers: readonly Header[], at: number): Header | undefined {
  return headers.find((other, index) => index > at && overlap(headers[at] as Header, other));
}

type Table = Omit<SourceTable, keyof SheetInFile | 'basis'>;

export function tablesUnder(headers: readonly Header[], grid: Grid, lexicon: Lexicon): Table[] {
  const tables: Table[] = [];
  for (const [at, header] of headers.entries()) {
    const next = nextHeader(headers, at);
    // The rows above the next header that hold no figure are its own upper rows, or its title.
    const isNextHeader = (row: number): boolean =>
      next !== undefined &&
      row >= next.top &&
      (row >= next.bottom || grid.filled(row).every((column) => !/\d/u.test(textOf(grid.own(row, column)))));
    const candidates = grid.used.filter((row) => row > header.bottom && !isNextHeader(row));
    const above = tables.filter((other) => overlap(other, header));
    const beside = headers.some((other) => !overlap(header, other));
    tables.push({
      ...header,
      top: Math.max(header.top, ...above.map(rowAfter)),
      titles: titlesAbove(grid, header, above.length === 0, beside),
      ...readBody(grid, header, candidates, lexicon),
    });
  }
  return tables;
}

function rowAfter({ bottom, rows, passed }: Table): number {
  return Math.max(bottom, rows.at(-1)?.row ?? 0, passed.at(-1)?.row ?? 0) + 1;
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
