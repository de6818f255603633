import type { Table, TableCell } from '../formats/content.js';
import { statedScale } from '../values/numbers.js';
import { valueAnchor } from './anchor.js';
import { fieldsOf, isCompared, isNaming, type Layout } from './columns.js';
import { filledCells, holdsTable, rowsWithin, textOf, widthOf, type Row } from '../layout/rows.js';
import { headerlessLayout, layoutAt } from './header.js';
import { readItems, tenseOfAll } from './items.js';
import type { Tense } from './other-time.js';
import { isSentence, linesOf } from '../layout/lines.js';
import { headingIn, readCell, readLoose, readUnrecognised } from './headerless.js';
import { itemsIn, itemsNamed, itemsWithId, itemsWithName, splitId } from '../items/naming.js';
import { RANK } from './outline.js';
import { withoutBrackets } from '../lexicon/phrases.js';
import type { ReportEntry } from '../reading/report.js';
import { boxedIn, headingRows, partOf, rowOf, SKIPPED } from './entries.js';
import type { Reader } from './reader.js';
import { isEmptiness, totalLabel } from './rows.js';
import { openHeading } from './text.js';
import { isUnitNote } from '../layout/cells.js';
import { gridOfRows, type Span } from '../layout/grid.js';
import { sidesOf } from '../layout/sides.js';
import { withKeysJoined } from './two-keys.js';

/** Cuts a table into its parts (titles, bands, runs of items under a header, anything else) and reads each. */
export function readTable(reader: Reader, table: Table): ReportEntry[] {
  const { outline } = reader;
  const { number } = table;
  const frame = partOf(reader, number, 'layout');
  const { scale } = outline;
  const rows = withKeysJoined(reader.lexicon, table.rows.map(unboxed));
  const isFrame = rows.every((row) => filledCells(row).length <= 1);
  const entries = outline.within(
    () => {
      const sides = sidesIn(reader, rows);
      if (sides.length === 1) return readGrid(reader, number, rows);
      return sides.flatMap((side) => outline.within(() => readGrid(reader, number, side)));
    },
    isFrame || rows.length === 1,
  );
  return [frame, ...entries].map((entry) =>
    entry.is === 'part' && entry.table === number ? { ...entry, scale } : entry,
  );
}

function unboxed(row: Row): Row {
  if (!row.some(holdsTable) || filledCells(row).length < 2) return row;
  const cells = new Map(
    row.map((cell) => {
      const inner = cell?.rowSpan === 1 ? boxedIn(cell) : undefined;
      return [cell, cell && inner ? { ...cell, text: inner.text, blocks: inner.blocks } : cell];
    }),
  );
  return row.map((cell) => cells.get(cell));
}

/** The tables that stand side by side in one grid. */
function sidesIn(reader: Reader, rows: readonly Row[]): (readonly Row[])[] {
  const { figures, isNothing } = reader.lexicon;
  const isTable = (span: Span): boolean => {
    const side = rowsWithin(rows.slice(0, 12), span);
    return side.some((row, start) => layoutAt(reader, side, start) ?? figures(textOf(filledCells(row)[0])).length > 0);
  };
  const spans = sidesOf(gridOfRows(rows), { isTable, isNothing });
  return spans.length === 1 ? [rows] : spans.map((span) => rowsWithin(rows, span));
}

/** The rows between one header or band and the next. */
interface Run {
  readonly layout?: Layout;
  readonly header: readonly Row[];
  readonly run: readonly Row[];
  readonly isPart: boolean;
  readonly tense?: Tense;
}

function readRun(reader: Reader, table: number, { layout, header, run, isPart, tense }: Run): ReportEntry[] {
  const { lexicon, outline } = reader;
  if (run.length === 0 && header.length === 0) return [];
  const skipped = lexicon.vocabulary.skipped.find(
    ({ what, words }) => what === 'table' && lexicon.contains(words, outline.context.heading?.text ?? ''),
  );
  const headed = headingRows(reader, table, header);
  if (skipped && !outline.context.sections.some(({ mixed }) => !mixed) && !run.some((row) => row.some(holdsTable))) {
    const part = { ...partOf(reader, table, 'skipped'), reason: skipped.reason };
    outline.hold('other');
    return [headed, { ...part, rows: run.map((row) => rowOf(part, row, { takenFor: 'skipped' }, SKIPPED)) }];
  }
  if (!layout) return readLoose(reader, table, run, isPart);
  const items = readItems(reader, table, layout, run, tense);
  return items ? [headed, ...items] : readUnrecognised(reader, table, [...header, ...run]);
}

function readGrid(reader: Reader, table: number, rows: readonly Row[]): ReportEntry[] {
  const entries: ReportEntry[][] = [];
  let layout: Layout | undefined = continued(reader, rows) ?? beheaded(reader, rows);
  let run: Row[] = [];
  let header: readonly Row[] = [];
  // Under a heading about another time, the table's bands stand or fall together.
  const isElsewhen = reader.outline.context.otherTime;
  let tense: Tense | undefined;
  const flush = (): void => {
    if (isElsewhen && layout && reader.outline.context.otherTime) tense ??= tenseOfAll(reader, layout, rows);
    entries.push(readRun(reader, table, { layout, header, run, tense, isPart: rows.length - run.length > 2 }));
    [run, header] = [[], []];
  };

  for (let at = 0; at < rows.length; at++) {
    const row = rows[at] ?? [];
    const cells = filledCells(row);
    const [first] = cells;
    if (!first) {
      // On a sheet, an empty row is what parts one table from the next.
      if (run.at(-1)?.some((cell) => cell?.address) && !(layout && fitsLayout(reader, layout, rows[at + 1] ?? []))) {
        flush();
        layout = undefined;
      }
      continue;
    }
    if (layout && isItemRow(reader, layout, row, cells)) {
      run.push(row);
      continue;
    }
    const band = bandOf(reader, row, cells, layout, run.length > 0);
    const next = band && widthOf(rows) > 1 ? undefined : layoutAt(reader, rows, at);
    // Within a run, only headers that the pack knows can begin another.
    if (
      next &&
      ((!layout && run.length === 0) ||
        (next.columns.filter(({ score }) => score > 0).length > 1 &&
          (next.kind.knownBy || next.columns.some((column) => isNaming(column) && column.score > 0))))
    ) {
      const own = rows.slice(at, at + next.height);
      if (layout && run.length > 0 && isSameHeader(layout, next)) entries.push([headingRows(reader, table, own)]);
      else {
        flush();
        [layout, header] = [next, own];
      }
      at += next.height - 1;
    } else if (band) {
      if (run.length > 0) flush();
      let following = at + 1;
      while (following < rows.length && filledCells(rows[following] ?? []).length === 0) following++;
      const isTitle = !layout || layoutAt(reader, rows, following) !== undefined;
      const leads = filledCells(rows[following] ?? []).length > 1;
      entries.push(readBand(reader, table, band, { isTitle, leads, isOnlyRow: rows.length === 1 }));
      entries.push([headingRows(reader, table, [cells.filter((cell) => cell !== band)])]);
      if (layout && !fitsLayout(reader, layout, rows[following] ?? [])) {
        flush();
        layout = undefined;
      }
    } else run.push(row);
  }
  flush();
  return entries.flat();
}

function isSameHeader(a: Layout, b: Layout): boolean {
  const form = ({ columns }: Layout): string => columns.map(({ at, header }) => `${at} ${header}`).join('|');
  return form(a) === form(b);
}

function isItemRow({ catalogue }: Reader, layout: Layout, row: Row, cells: readonly TableCell[]): boolean {
  const known = catalogue.get(layout.kind.name);
  if (!known || (cells.length === 1 && row[0] === row.at(-1) && row.length > 1)) return false;
  return layout.columns.some(
    ({ role, at }) =>
      (role.is === 'key' && itemsWithId(known, textOf(row[at])).length > 0) ||
      (role.is === 'name' && known.byName.exact(textOf(row[at])).length > 0),
  );
}

/** Whether a row has a cell of its own in the layout's naming column, or is another band. */
function fitsLayout(reader: Reader, layout: Layout, row: Row): boolean {
  const cells = filledCells(row);
  if (cells.length <= 1 || isItemRow(reader, layout, row, cells) || totalLabel(reader, row)) return true;
  if (valueAnchor(layout, row)) return true;
  const own = new Set(layout.columns.map(({ at }) => row[at]));
  return (
    own.size === layout.columns.length &&
    cells.length * 2 > layout.columns.filter(isCompared).length &&
    !cells.some(({ address }) => address)
  );
}

/** A table with no header that has the shape of the one before goes on with it. */
function continued(reader: Reader, rows: readonly Row[]): Layout | undefined {
  const layout = reader.previous?.layout;
  // It may open with a band.
  const first = rows.slice(0, 2).find((row) => filledCells(row).length > 1) ?? rows[0];
  if (!layout || !first || widthOf(rows) !== layout.width || layout.columns.flatMap(fieldsOf).length < 2)
    return undefined;
  const known = reader.catalogue.get(layout.kind.name);
  const isNamed = layout.columns.some(
    ({ role, at }) =>
      known && role.is === 'name' && itemsWithName(known, splitId(known, textOf(first[at])).name).length > 0,
  );
  return isNamed || isItemRow(reader, layout, first, filledCells(first)) ? { ...layout, headerRows: [] } : undefined;
}

/** A table that begins with an item has lost its header. */
function beheaded(reader: Reader, rows: readonly Row[]): Layout | undefined {
  const body = rows.filter((row) => filledCells(row).length > 1);
  const names = (row: Row = []): number =>
    filledCells(row).filter((cell) => itemsNamed(reader.catalogue, textOf(cell)).length > 0).length;
  return names(body[0]) === 1 && names(body[1]) === 1 ? headerlessLayout(reader, body, true) : undefined;
}

/** The one cell of a row that is a title, a band or a piece of the page. */
function bandOf(
  reader: Reader,
  row: Row,
  cells: readonly TableCell[],
  layout: Layout | undefined,
  isInRun: boolean,
): TableCell | undefined {
  const [first, second] = cells;
  if (!first) return undefined;
  if (second) {
    const isNumbered =
      /^(?:\d{1,2}|[IVXⅠ-Ⅻ]+)\.?$/u.test(textOf(first)) && !layout && !isInRun && reader.meaningOf(textOf(second)).pure;
    if (cells.length === 2 && isUnitNote(textOf(second))) reader.outline.scale = statedScale(textOf(second));
    return cells.length !== 2 ? undefined : isNumbered ? second : isUnitNote(textOf(second)) ? first : undefined;
  }
  const text = textOf(first);
  const spans = row.every((cell) => cell === first || cell === undefined);
  if (layout && (isEmptiness(reader, text) || totalLabel(reader, row)) && !reader.meaningOf(text).states.length)
    return undefined;
  if (layout && isEmptiness(reader, text)) return undefined;
  if (layout?.width === 1) return reader.meaningOf(text).pure ? first : undefined;
  if (spans || holdsTable(first)) return first;
  if (first.rowSpan > 1) return undefined;
  if (!layout)
    return !isInRun ||
      first.address !== undefined ||
      (row[0] === first && reader.meaningOf(text).pure && first.columnSpan > 1)
      ? first
      : undefined;
  const column = layout.columns.find(({ at }) => row[at] === first);
  const isLeading = row[0] === first || (column !== undefined && isNaming(column));
  return isLeading && !(column?.role.is === 'key' && /\d/u.test(text) && text.length < 16) && !/^\d+$/u.test(text)
    ? first
    : undefined;
}

function readBand(
  reader: Reader,
  table: number,
  cell: TableCell,
  { isTitle, leads, isOnlyRow }: Record<'isTitle' | 'leads' | 'isOnlyRow', boolean>,
): ReportEntry[] {
  const [line, ...more] = linesOf(cell.blocks, reader.lexicon, { table });
  const isOneLine =
    line?.kind === 'line' && more.length === 0 && !isSentence(line.text, reader.lexicon) && !isUnitNote(line.text);
  const isNamed = isOneLine && itemsNamed(reader.catalogue, line.text).length > 0;
  const meaning = isOneLine ? reader.meaningOf(line.text) : undefined;
  // A box with one short line is a banner, where it names a state or an earlier banner is open.
  const isBanner =
    isOneLine &&
    isOnlyRow &&
    itemsIn(reader.catalogue, line.text).length === 0 &&
    !/\d/u.test(withoutBrackets(line.text)) &&
    (Boolean(meaning?.states.length) || reader.outline.hasLook(line.marker ?? 'title'));
  const isHeading =
    isOneLine &&
    line.paragraph.heading === undefined &&
    line.marks !== 'bullet' &&
    !/[:：]\s*\S/u.test(line.text) &&
    !reader.lexicon.isNothing(line.text) &&
    (leads || isBanner || (meaning?.pure && !isNamed && !/\d\s*\p{L}?$/u.test(line.text)));
  if (!isHeading) return readCell(reader, table, cell);
  const heading = headingIn(reader, table, cell);
  const look =
    line.marker ??
    `${isTitle ? 'title' : 'band'}${heading.meaning.group && heading.meaning.states.length === 0 ? ' group' : ''}`;
  return [openHeading(reader, { ...heading, rank: isTitle ? RANK.marked : RANK.plain, look }, line)];
}
