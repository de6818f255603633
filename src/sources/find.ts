import type { SheetCell } from '../formats/content.js';
import type { Source } from '../pack/vocabulary.js';
import { bandEndingAt, headedColumns, TALLEST_HEADER } from '../layout/headers.js';
import { runsOf } from '../layout/sides.js';
import { headerFrom } from './profile.js';
import { chooseColumns, matchesOf, shareRead } from './columns.js';
import { isFigure, type Grid } from '../layout/grid.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { isMeasured } from '../lexicon/sheets.js';
import type { HeadedColumn, Header } from '../reading/sources.js';
import { isTelling } from './unlisted.js';

/** So far down, any row may be a header. Further on, only one without figures or soon after a gap. */
const OPENING_ROWS = 40;
const SAMPLED_ROWS = 40;

interface Search {
  /** The source that the sheet's name suggests. */
  readonly named?: Source;
  readonly isEnough?: (header: Header) => boolean;
}

/** Each header in a sheet that has all that one of the sources needs, from the top. */
export function findHeaders(grid: Grid, sources: readonly Source[], lexicon: Lexicon, search: Search): Header[] {
  const { named, isEnough = hasAllItNeeds } = search;
  let found: Header[] = [];
  let sinceGap = 0;
  grid.used.forEach((row, at) => {
    sinceGap = row - (grid.used[at - 1] ?? row) > 1 ? 0 : sinceGap + 1;
    const hasFigures = grid.sheet.rows[row]?.some(isFigure);
    if (hasFigures && at >= OPENING_ROWS && sinceGap > TALLEST_HEADER) return;
    const recent = found.slice(-8);
    const above = hasFigures ? recent.filter((header) => isDataUnder(grid, header, row)).map(spanOf) : [];
    const free = grid
      .filled(row)
      .filter((column) => !above.some(({ left, right }) => left <= column && column <= right));
    const continues = above.length === 0 && recent.some(({ bottom }) => bottom === row - 1);
    if (!continues && !free.some((column) => namesAField(grid.own(row, column), sources, lexicon))) return;

    for (const header of headersEndingAt(grid, pastMerges(grid, at), sources, lexicon, named).filter(isEnough)) {
      const rivals = found.slice(-8).filter((other) => overlap(other, header) && isSameBand(other, header));
      if (rivals.some((rival) => !isBetter(grid, header, rival))) continue;
      if (rivals.length > 0) found = found.filter((other) => !rivals.includes(other));
      found.push(header);
    }
  });
  return found;
}

/** A header does not end in the middle of its own merged cells, whatever numbers a chart beside it has in the next row. */
function pastMerges(grid: Grid, at: number): number {
  const [row = 0, next] = grid.used.slice(at, at + 2);
  const own = grid.filled(row);
  const merged = own.filter((column) => next !== undefined && grid.mergeAt(row, column)?.bottom === next);
  return merged.length * 2 > own.length ? at + 1 : at;
}

/** In a sheet with no table, the row that comes nearest to being a header. */
export function likeliestHeader(grid: Grid, sources: readonly Source[], lexicon: Lexicon): Header | undefined {
  const merit = ({ fields, columns, bottom }: Header): number =>
    fields.size * 2 + columns.filter(({ column }) => !isFigure(grid.shown(bottom, column))).length;
  const headers = grid.used
    .slice(0, OPENING_ROWS)
    .flatMap((_, at) =>
      sources.map((source) =>
        headerOf(grid, at, headedColumns(grid, bandEndingAt(grid, grid.used[at] ?? 0)), source, lexicon),
      ),
    );
  // A row of data has the real header stacked above it, and so no match of its own.
  return headers.filter(({ columns }) => columns.length > 0).sort((one, other) => merit(other) - merit(one))[0];
}

export function hasAllItNeeds({ source, fields }: Header): boolean {
  const enough = fields.size >= Math.min(2, source.fields.length);
  return enough && source.needs.every((group) => group.some((field) => fields.has(field)));
}

export function overlap(one: Header, other: Header): boolean {
  const [a, b] = [spanOf(one), spanOf(other)];
  return a.left <= b.right && b.left <= a.right;
}

export function spanOf({ columns }: Header): { left: number; right: number } {
  return { left: columns[0]?.column ?? 0, right: columns.at(-1)?.column ?? 0 };
}

const isSameBand = (upper: Header, lower: Header): boolean => lower.top <= upper.bottom;

function isBetter(grid: Grid, lower: Header, upper: Header): boolean {
  // A chart's legend has the words of a header, and nothing under them.
  const below = sampledRows(grid, grid.used.indexOf(lower.bottom));
  const headsAny = ({ fields }: Header): boolean =>
    [...fields.values()].some((column) => below.some((row) => grid.own(row, column)));
  if (headsAny(lower) && !headsAny(upper)) return true;
  if (lower.fields.size !== upper.fields.size) return lower.fields.size > upper.fields.size;
  const cells = [...upper.fields.values()].map((column) => grid.own(lower.bottom, column));
  return !cells.some(isFigure);
}

function isDataUnder(grid: Grid, { source, fields }: Header, row: number): boolean {
  return source.fields.some((field) => isMeasured(field) && isFigure(grid.own(row, fields.get(field.name) ?? -1)));
}

function namesAField(cell: SheetCell | undefined, sources: readonly Source[], lexicon: Lexicon): boolean {
  if (cell?.kind !== 'text' || cell.value.length > 80 || isFigure(cell)) return false;
  return sources.some((source) => matchesOf([cell.value], source, lexicon).length > 0);
}

/** Tables that stand side by side share a header row, so it is cut wherever both sides are whole tables. */
function headersEndingAt(
  grid: Grid,
  at: number,
  sources: readonly Source[],
  lexicon: Lexicon,
  named?: Source,
): Header[] {
  const below = sampledRows(grid, at);
  // Other tables have such a column too, with words that are none of its values.
  const isForeign = ({ source, fields }: Header): boolean =>
    source.fields.some((field) => {
      const cells =
        field.closed || isTelling(field, source)
          ? below.flatMap((row) => grid.own(row, fields.get(field.name) ?? -1) ?? [])
          : [];
      return cells.length > 0 && shareRead(field, cells) <= 0.5;
    });
  const merit = (header: Header): number =>
    header.fields.size - (isForeign(header) ? 0.5 : 0) + (header.source === named ? 1.25 : 0);
  const best = (headed: readonly HeadedColumn[]): Header | undefined =>
    sources
      .map((source) => headerOf(grid, at, headed, source, lexicon))
      .sort(
        (one, other) =>
          Number(hasAllItNeeds(other)) - Number(hasAllItNeeds(one)) ||
          merit(other) - merit(one) ||
          other.fields.size / other.source.fields.length - one.fields.size / one.source.fields.length,
      )[0];

  const headers: Header[] = [];
  for (const run of runsOf(headedColumns(grid, bandEndingAt(grid, grid.used[at] ?? 0)))) {
    const alone = best(run);
    const previous = headers.at(-1);
    if (!alone) continue;
    const apart = !previous || previous.fields.size === 0 || (hasAllItNeeds(previous) && hasAllItNeeds(alone));
    if (apart) headers.push(alone);
    else if (alone.fields.size > 0 || run.every(({ column }) => !isFigure(grid.shown(alone.bottom, column))))
      headers[headers.length - 1] =
        best([...previous.columns.map(({ column, parts }) => ({ column, parts })), ...run]) ?? previous;
  }
  return headers;
}

function headerOf(grid: Grid, at: number, headed: readonly HeadedColumn[], source: Source, lexicon: Lexicon): Header {
  const bottom = grid.used[at] ?? 0;
  const below = sampledRows(grid, at);
  const sample = (column: number): SheetCell[] => below.flatMap((row) => grid.own(row, column) ?? []);
  return headerFrom({ source, ...bandEndingAt(grid, bottom) }, chooseColumns(headed, source, sample, lexicon));
}

/** The rows under a header, as far as a gap after which another table may begin. */
function sampledRows(grid: Grid, at: number): number[] {
  const rows = grid.used.slice(at + 1, at + 1 + SAMPLED_ROWS);
  const hasFigures = (row: number): boolean => grid.sheet.rows[row]?.some(isFigure) ?? false;
  const firstData = rows.findIndex(hasFigures);
  const end = rows.findIndex(
    (row, index) =>
      firstData >= 0 &&
      index > firstData &&
      !hasFigures(row) &&
      grid.filled(row).length > 2 &&
      grid.filled(row - 1).length < 2,
  );
  return end < 0 ? rows : rows.slice(0, end);
}
