import type { TableCell } from '../formats/content.js';
import { isNumber } from '../layout/cells.js';
import { isCompared } from './columns.js';
import { readFigures } from './figures.js';
import { filledCells, holdsTable, textOf, transposed, unpaired, type Row } from '../layout/rows.js';
import { headerlessLayout, layoutAt, statesTime } from './header.js';
import { readItems } from './items.js';
import { isSentence, linesOf } from '../layout/lines.js';
import type { Meaning } from './meaning.js';
import { itemsIn, itemsNamed, itemsWithId, splitId } from '../items/naming.js';
import { RANK, type Heading } from './outline.js';
import type { LineReading, ReportEntry } from '../reading/report.js';
import { headingRows, lineOf, partOf, rowOf, textsOf, within } from './entries.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { listLine, openHeading } from './text.js';

const MOST_WORDS_OF_DATA = 8;

/** Reads rows that have no header of items above them: a table on its side, figures, or text that is laid out. */
export function readLoose(reader: Reader, table: number, rows: readonly Row[], isPart: boolean): ReportEntry[] {
  if (rows.length === 0) return [];
  const isFrame = rows.some((row) => row.some(holdsTable));
  const turned = isFrame ? undefined : readOnItsSide(reader, table, rows);
  if (turned) return turned;
  const people = isFrame ? [] : rowsOfPeople(reader, table, rows);
  const { parts, rest } = readFigures(reader, table, rows);
  const layout = !isFrame && rest === rows ? headerlessLayout(reader, rows) : undefined;
  const isList = layout !== undefined && !rows.some((row) => isLabel(reader, filledCells(row)[0]));
  const items = isList ? readItems(reader, table, layout, rows) : undefined;
  if (items) return [...people, ...items];

  const unread: Row[] = [];
  const seen = new Set<TableCell>();
  let headers: Row | undefined;
  const text = rest.flatMap((row, at): ReportEntry[] => {
    const cells = filledCells(row);
    if (isHeaderOfText(reader, cells, rest[at + 1])) {
      headers = row;
      return cells.map((cell) =>
        cellHeading(lineOf(reader, { text: textOf(cell), place: {} }, { takenFor: 'heading' }), table, cell),
      );
    }
    if (headers && !cells.some(({ text }) => isNumber(text) && text.length > 3))
      return readUnderHeaders(reader, table, headers, row, seen);
    if (isLabel(reader, cells[0], cells.slice(1)) && cells.length > 1)
      return readBesideLabels(reader, table, cells, seen);
    if (isFrame || cells.some(({ text }) => text.includes('\n') && isText(reader, text)))
      return unseen(seen, cells).flatMap((cell) => reader.outline.within(() => readCell(reader, table, cell)));
    if (statesTime(reader, row)) return [headingRows(reader, table, [row])];
    unread.push(row);
    return [];
  });
  const isWhole = unread.length === rows.length && !isPart;
  return [...people, ...parts, ...text, ...readUnrecognised(reader, table, unread, !isWhole)];
}

/** Items in columns, or one item's card of labels and values. */
function readOnItsSide(reader: Reader, table: number, rows: readonly Row[]): ReportEntry[] | undefined {
  const labels = rows.filter((row) => reader.lexicon.figures(textOf(row[0])).length > 0);
  if (rows.length > 60 || labels.length * 2 > rows.length) return undefined;
  for (const turned of [unpaired(rows), transposed(rows)]) {
    const layout = turned && layoutAt(reader, turned, 0);
    if (!layout || layout.columns.filter(isCompared).length < 2) continue;
    const body = turned.slice(layout.height);
    const names = body.map((row) => row.filter((cell) => itemsNamed(reader.catalogue, textOf(cell)).length > 0).length);
    const isAboutItems = names.some((count) => count > 0) && names.every((count) => count <= 2);
    const items = isAboutItems ? readItems(reader, table, { ...layout, headerRows: [] }, body) : undefined;
    if (items) return [headingRows(reader, table, turned.slice(0, layout.height)), ...items];
  }
  return undefined;
}

function says({ states, otherTime, thisTime, topic }: Meaning): boolean {
  return states.length > 0 || otherTime || thisTime || topic;
}

function isText(reader: Reader, text: string): boolean {
  return (
    isSentence(text, reader.lexicon) || itemsIn(reader.catalogue, text).length > 0 || /^\s*[-○•·ㅇ□■]/mu.test(text)
  );
}

/** A cell that is the heading of the text beside it. */
function isLabel(reader: Reader, cell: TableCell | undefined, beside: readonly TableCell[] = []): boolean {
  const text = textOf(cell);
  if (text === '' || text.length > 60 || isSentence(text, reader.lexicon) || holdsTable(cell)) return false;
  if (itemsIn(reader.catalogue, text).length > 0)
    return beside.length === 1 && isSentence(textOf(beside[0]), reader.lexicon);
  const meaning = reader.meaningOf(text);
  if (
    beside.some((other) => isNumber(textOf(other))) ||
    (beside.length > 2 && !beside.some(holdsTable) && !meaning.pure)
  )
    return false;
  if (says(meaning) && (meaning.pure || beside.length > 0)) return true;
  return (
    beside.length > 0 &&
    beside.length <= 2 &&
    beside.some(
      (other) =>
        holdsTable(other) ||
        (isText(reader, other.text) &&
          (meaning.group || isSentence(other.text, reader.lexicon) || other.text.includes('\n'))),
    )
  );
}

/** A row of cells that are each the heading of the text beneath. */
function isHeaderOfText(reader: Reader, cells: readonly TableCell[], below: Row | undefined): boolean {
  const isShort = ({ text }: TableCell): boolean =>
    text.length < 60 &&
    text.split(/\s+/u).length < MOST_WORDS_OF_DATA &&
    !isSentence(text, reader.lexicon) &&
    itemsIn(reader.catalogue, text).length === 0;
  if (
    !below ||
    !cells.every(isShort) ||
    cells.some(holdsTable) ||
    cells.some(({ text }) => reader.lexicon.isNothing(text))
  )
    return false;
  const headings = cells.filter(({ text }) => says(reader.meaningOf(text)));
  return (
    headings.length >= 2 ||
    (headings.length === 1 &&
      headings[0] !== cells[0] &&
      cells.length <= 3 &&
      reader.meaningOf(textOf(headings[0])).pure)
  );
}

function readUnderHeaders(reader: Reader, table: number, headers: Row, row: Row, seen: Set<TableCell>): ReportEntry[] {
  const headerOf = (cell: TableCell): TableCell | undefined => {
    const header = headers[row.indexOf(cell)];
    return says(reader.meaningOf(textOf(header))) ? header : undefined;
  };
  const cells = row.filter((cell, at): cell is TableCell => cell !== undefined && cell !== row[at - 1]);
  const readSide = (cell: TableCell): ReportEntry[] => {
    const { about, meaning } = headingIn(reader, table, cell);
    if (about || meaning.group || meaning.pure) return [openCell(reader, table, cell, `side ${cell.column}`)];
    return isText(reader, cell.text) ? unseen(seen, [cell]).flatMap(() => readCell(reader, table, cell)) : [];
  };
  return reader.outline.within(() => [
    ...cells.filter((cell) => !headerOf(cell) && textOf(cell) !== '').flatMap(readSide),
    ...cells.flatMap((cell) => {
      const header = headerOf(cell);
      return header ? unseen(seen, [cell]).flatMap(() => readUnder(reader, table, header, cell)) : [];
    }),
  ]);
}

function readBesideLabels(
  reader: Reader,
  table: number,
  cells: readonly TableCell[],
  seen: Set<TableCell>,
): ReportEntry[] {
  const [label, ...rest] = cells;
  if (!label) return [];
  return reader.outline.within(() => {
    if (rest.length > 1 && isLabel(reader, rest[0], rest.slice(1)) && reader.meaningOf(textOf(rest[0])).pure)
      return [openCell(reader, table, label, `side ${label.column}`), ...readBesideLabels(reader, table, rest, seen)];
    const next = rest.findIndex((cell, at) => at > 0 && at < rest.length - 1 && isLabel(reader, cell));
    const own = unseen(seen, next < 0 ? rest : rest.slice(0, next)).flatMap((cell) =>
      readUnder(reader, table, label, cell),
    );
    return next < 0 ? own : [...own, ...readBesideLabels(reader, table, rest.slice(next), seen)];
  });
}

function readUnder(reader: Reader, table: number, label: TableCell, cell: TableCell): ReportEntry[] {
  const { outline } = reader;
  return outline.within(() => {
    const heading = openCell(reader, table, label);
    const [line, ...more] = linesOf(cell.blocks, reader.lexicon, within(table, cell));
    const namesStates = (outline.context.heading?.meaning.states.length ?? 0) > 0;
    if (line?.kind === 'line' && more.length === 0 && line.marker === undefined) {
      if (namesStates) return [heading, listLine(reader, line)];
      // "Overdue" alone in a cell is the status of a risk or an action, and heads nothing.
      const { pure, states } = reader.meaningOf(line.text);
      if (pure && states.length > 0 && !/\d/u.test(line.text) && !reader.lexicon.isNothing(line.text))
        return [heading, lineOf(reader, line, { takenFor: 'text' })];
    }
    return [heading, ...outline.beneath(() => readCell(reader, table, cell))];
  });
}

/** A merged cell is read in the first of its rows. */
function unseen(seen: Set<TableCell>, cells: readonly TableCell[]): TableCell[] {
  return cells.filter((cell) => !seen.has(cell) && seen.add(cell));
}

export function readCell(reader: Reader, table: number, cell: TableCell): ReportEntry[] {
  return reader.readBlocks(cell.blocks, within(table, cell));
}

function openCell(reader: Reader, table: number, cell: TableCell, look = 'cell'): LineReading {
  const heading = { ...headingIn(reader, table, cell), look };
  const items = heading.about && [{ ...heading.about, basis: { by: 'pack' as const } }];
  return cellHeading({ ...openHeading(reader, heading), items }, table, cell);
}

function cellHeading(line: LineReading, table: number, cell: TableCell): LineReading {
  return { ...line, place: { ...line.place, ...within(table, cell) } };
}

/** A cell as the heading of others. */
export function headingIn(reader: Reader, table: number, cell: TableCell): Heading {
  const text =
    linesOf(cell.blocks, reader.lexicon)
      .map((line) => (line.kind === 'line' ? line.text : ''))
      .join(' ')
      .replace(/\s*[:：]$/u, '') || textOf(cell);
  const [item, ...others] = itemsIn(reader.catalogue, text);
  const about = item && others.length === 0 ? { of: item.of, key: item.key } : undefined;
  return {
    text,
    meaning: reader.meaningOf(item ? '' : text),
    place: { table, ...cell.address },
    rank: RANK.cell,
    look: 'cell',
    about,
  };
}

/** Says that rows were not understood. Their sentences are still read, and their known items are a doubt. */
export function readUnrecognised(reader: Reader, table: number, rows: readonly Row[], isPart = false): ReportEntry[] {
  const { outline, catalogue } = reader;
  const { otherTime } = outline.context;
  const cells = [...new Set(rows.flatMap(filledCells))];
  const isProse = (text: string): boolean =>
    (isSentence(text, reader.lexicon) && text.length > 12) || text.split(' ').length > MOST_WORDS_OF_DATA;
  const sentences = new Set(cells.filter(({ text }) => isProse(text) && itemsNamed(catalogue, text).length === 0));
  const lines = [...sentences].flatMap((cell) =>
    outline.within(() => outline.beneath(() => readCell(reader, table, cell))),
  );
  const dataIn = (row: Row): TableCell[] => filledCells(row).filter((cell) => !sentences.has(cell));
  const keysIn = (row: Row): string[] =>
    dataIn(row).flatMap(({ text }) => itemsIn(catalogue, text).map(({ key }) => key));
  const data = dataIn(cells);
  const isIdle = isPart && keysIn(cells).length === 0 && !data.some(({ text }) => /\d/u.test(text));
  if (data.length === 0 || isIdle) return lines;

  outline.hold('other');
  const reason = otherTime ? REASONS.otherTime : isPart ? REASONS.unknownRow : REASONS.unknownTable;
  const part = partOf(reader, table, isPart ? 'layout' : 'unrecognised');
  const header = isPart ? [] : filledCells(rows[0] ?? []);
  const read = rows.map((row) => {
    const sense = { takenFor: otherTime ? 'skipped' : 'unread', reason } as const;
    const own = rowOf(part, dataIn(row), sense, (cell) => ({ skipped: !header.includes(cell) }));
    const place = { ...own.place, row: filledCells(row).at(-1)?.row };
    return {
      ...own,
      place,
      text: textsOf(filledCells(row)),
      ...(!otherTime && { keys: keysIn(row), strangeId: strangeIdIn(reader, row) }),
    };
  });
  const columns = header.map((cell) => ({ column: cell.column, header: textOf(cell), reason }));
  return [...lines, { ...part, rows: read, ...(!isPart && { columns, reason }) }];
}

function strangeIdIn({ catalogue }: Reader, row: Row): string | undefined {
  const ids = [...catalogue.values()].flatMap((known) =>
    filledCells(row)
      .map((cell) => splitId(known, textOf(cell)).id)
      .filter((id) => id !== '' && itemsWithId(known, id).length === 0),
  );
  return ids[0];
}

/** Under the heading of a state that is disclosed by person, a table may name people and no item. */
function rowsOfPeople(reader: Reader, table: number, [header = [], ...body]: readonly Row[]): LineReading[] {
  const { outline, lexicon, catalogue } = reader;
  const { sections, block, title } = outline.context;
  const people = lexicon.vocabulary.kinds
    .filter(({ states }) =>
      states.some(({ name, byPerson }) => byPerson && sections.some(({ field }) => field === name)),
    )
    .flatMap(({ fields }) => fields.filter(({ type }) => type === 'person'));
  const at = header.findIndex((cell) => people.some(({ words }) => lexicon.contains(words, textOf(cell))));
  const unnamed = (at < 0 ? [] : body).filter(
    (row) => !row.some((cell) => itemsIn(catalogue, textOf(cell)).length > 0),
  );
  return unnamed.map((row) => {
    const line = { text: textOf(row[at]), place: { table, row: row[at]?.row, section: title } };
    const passages = [{ ...line, listLevel: 0, block, sections, peopleOnly: true }];
    return { ...lineOf(reader, line, { takenFor: 'text' }), passages };
  });
}
