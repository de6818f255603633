import type { TableCell } from '../formats/content.js';
import { isCompared, isNumber } from './columns.js';
import { readFigures } from './figures.js';
import { filledCells, holdsTable, textOf, transposed, unpaired, type Row } from '../layout/rows.js';
import { headerlessLayout, layoutAt } from './header.js';
import { readItems } from './items.js';
import { isSentence, linesOf } from '../layout/lines.js';
import type { Meaning } from './meaning.js';
import { itemsIn, itemsNamed } from '../items/naming.js';
import { RANK, type Heading } from './outline.js';
import { skipCells, type Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { addPassage, openHeading, piecesOf } from './text.js';

const TIME_LABELS = ['asOf', 'period', 'periodEnd', 'written'] as const;

/** Reads rows that have no header of items above them: a table on its side, figures, or text that is laid out. */
export function readLoose(reader: Reader, table: number, rows: readonly Row[], isPart: boolean): void {
  if (rows.length === 0) return;
  const isFrame = rows.some((row) => row.some(holdsTable));
  if (!isFrame && readOnItsSide(reader, table, rows)) return;
  if (!isFrame) addRowsOfPeople(reader, table, rows);
  const rest = readFigures(reader, table, rows);
  if (rest.length === 0) return;
  const headerless = !isFrame && rest === rows ? headerlessLayout(reader, rows) : undefined;
  if (
    headerless &&
    !rows.some((row) => isLabel(reader, filledCells(row)[0])) &&
    readItems(reader, table, headerless, rows)
  )
    return;

  const unread: Row[] = [];
  const seen = new Set<TableCell>();
  let headers: Row | undefined;
  for (const [at, row] of rest.entries()) {
    const cells = filledCells(row);
    if (isHeaderOfText(reader, cells, rest[at + 1])) headers = row;
    else if (headers && !cells.some(({ text }) => isNumber(text) && text.length > 3))
      readUnderHeaders(reader, table, headers, row, seen);
    else if (isLabel(reader, cells[0], cells.slice(1)) && cells.length > 1)
      readBesideLabels(reader, table, cells, seen);
    else if (isFrame || cells.some(({ text }) => text.includes('\n') && isText(reader, text))) {
      for (const cell of cells) readOnce(seen, cell, () => reader.outline.within(() => readCell(reader, table, cell)));
    } else if (!isPart || !cells.some(({ text }) => TIME_LABELS.some((list) => reader.lexicon.is(list, text))))
      unread.push(row);
  }
  if (unread.length === rows.length && !isPart) readUnrecognised(reader, table, rows);
  else if (unread.length > 0) readUnrecognised(reader, table, unread, true);
}

/** Items in columns, or one item's card of labels and values. */
function readOnItsSide(reader: Reader, table: number, rows: readonly Row[]): boolean {
  const labels = rows.filter((row) => reader.lexicon.figures(textOf(row[0])).length > 0);
  if (rows.length > 60 || labels.length * 2 > rows.length) return false;
  return [unpaired(rows), transposed(rows)].some((turned) => {
    const layout = turned && layoutAt(reader, turned, 0);
    if (!layout || layout.columns.filter(isCompared).length < 2) return false;
    const body = turned.slice(layout.height);
    const isKnown = body.some((row) => row.some((cell) => itemsNamed(reader.catalogue, textOf(cell)).length > 0));
    const isValues = body.every(
      (row) => row.filter((cell) => cell && itemsNamed(reader.catalogue, textOf(cell)).length > 0).length <= 2,
    );
    return isKnown && isValues && readItems(reader, table, { ...layout, headerRows: [] }, body);
  });
}

function says({ states, otherTime, thisTime, topic }: Meaning): boolean {
  return states.length > 0 || otherTime || thisTime || topic;
}

function isText(reader: Reader, text: string): boolean {
  return isSentence(text) || itemsIn(reader.catalogue, text).length > 0 || /^\s*[-○•·ㅇ□■]/mu.test(text);
}

/** A cell that is the heading of the text beside it. */
function isLabel(reader: Reader, cell: TableCell | undefined, beside: readonly TableCell[] = []): boolean {
  const text = textOf(cell);
  if (text === '' || text.length > 60 || isSentence(text) || holdsTable(cell)) return false;
  if (itemsIn(reader.catalogue, text).length > 0) return beside.length === 1 && isSentence(textOf(beside[0]));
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
        (isText(reader, other.text) && (meaning.group || isSentence(other.text) || other.text.includes('\n'))),
    )
  );
}

/** A row of cells that are each the heading of the text beneath. */
function isHeaderOfText(reader: Reader, cells: readonly TableCell[], below: Row | undefined): boolean {
  const isShort = ({ text }: TableCell): boolean =>
    text.length < 60 && !isSentence(text) && itemsIn(reader.catalogue, text).length === 0;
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

function readUnderHeaders(reader: Reader, table: number, headers: Row, row: Row, seen: Set<TableCell>): void {
  const { outline } = reader;
  const isHeaded = (cell: TableCell): boolean => says(reader.meaningOf(textOf(headers[row.indexOf(cell)])));
  const cells = row.filter((cell, at): cell is TableCell => cell !== undefined && cell !== row[at - 1]);
  outline.within(() => {
    for (const cell of cells.filter((other) => !isHeaded(other) && textOf(other) !== '')) {
      const heading = headingIn(reader, table, cell);
      if (heading.about || heading.meaning.group || heading.meaning.pure)
        openHeading(reader, { ...heading, look: `side ${cell.column}` });
      else if (isText(reader, cell.text)) readOnce(seen, cell, () => readCell(reader, table, cell));
    }
    for (const cell of cells.filter(isHeaded)) {
      const header = headers[row.indexOf(cell)];
      if (header) readOnce(seen, cell, () => readUnder(reader, table, header, cell));
    }
  });
}

function readBesideLabels(reader: Reader, table: number, cells: readonly TableCell[], seen: Set<TableCell>): void {
  const [label, ...rest] = cells;
  if (!label) return;
  reader.outline.within(() => {
    if (rest.length > 1 && isLabel(reader, rest[0], rest.slice(1)) && reader.meaningOf(textOf(rest[0])).pure) {
      openHeading(reader, { ...headingIn(reader, table, label), look: `side ${label.column}` });
      return readBesideLabels(reader, table, rest, seen);
    }
    const next = rest.findIndex((cell, at) => at > 0 && at < rest.length - 1 && isLabel(reader, cell));
    for (const cell of next < 0 ? rest : rest.slice(0, next))
      readOnce(seen, cell, () => readUnder(reader, table, label, cell));
    if (next > 0) readBesideLabels(reader, table, rest.slice(next), seen);
  });
}

function readUnder(reader: Reader, table: number, label: TableCell, cell: TableCell): void {
  const { outline } = reader;
  outline.within(() => {
    const heading = headingIn(reader, table, label);
    openHeading(reader, heading);
    const [line, ...more] = linesOf(cell.blocks, { table, row: cell.row, column: cell.column, ...cell.address });
    const isList =
      line?.kind === 'line' && more.length === 0 && heading.meaning.states.length > 0 && line.marker === undefined;
    if (isList) for (const text of piecesOf(reader, line.text)) addPassage(reader, { ...line, text }, 0);
    else outline.beneath(() => readCell(reader, table, cell));
  });
}

function readOnce(seen: Set<TableCell>, cell: TableCell, read: () => void): void {
  if (seen.has(cell)) return;
  seen.add(cell);
  read();
}

export function readCell(reader: Reader, table: number, cell: TableCell): void {
  reader.readBlocks(cell.blocks, { table, row: cell.row, column: cell.column, ...cell.address });
}

/** A cell as the heading of others. */
export function headingIn(reader: Reader, table: number, cell: TableCell): Heading {
  const text =
    linesOf(cell.blocks)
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
export function readUnrecognised(reader: Reader, table: number, rows: readonly Row[], isPart = false): void {
  const { found, outline, catalogue } = reader;
  const { title, otherTime } = outline.context;
  const cells = [...new Set(rows.flatMap(filledCells))];
  const sentences = new Set(
    cells.filter(({ text }) => isSentence(text) && text.length > 12 && itemsNamed(catalogue, text).length === 0),
  );
  const data = cells.filter((cell) => !sentences.has(cell));
  for (const cell of sentences) outline.within(() => outline.beneath(() => readCell(reader, table, cell)));
  const keys = [...new Set(data.flatMap(({ text }) => itemsIn(catalogue, text).map(({ key }) => key)))];
  const first = data[0];
  if (!first || (isPart && keys.length === 0 && !data.some(({ text }) => /\d/u.test(text)))) return;

  const reason = otherTime ? REASONS.otherTime : isPart ? REASONS.unknownRow : REASONS.unknownTable;
  const texts = (row: Row): string => filledCells(row).map(textOf).join(' | ');
  if (isPart)
    for (const row of rows)
      found.unchecked.push({ table, row: filledCells(row).at(-1)?.row, text: texts(row), reason });
  else found.unchecked.push({ table, section: title, text: texts(rows[0] ?? []), reason });
  const report = { table, section: title, ...first.address };
  if (keys.length > 0 && !otherTime)
    found.doubts.push({ kind: 'unrecognisedTable', keys, text: texts(rows[0] ?? []), report });
  skipCells(reader, table, isPart ? data : data.filter((cell) => !rows[0]?.includes(cell)));
  outline.hold('other');
  if (isPart) return;
  const columns = filledCells(rows[0] ?? []).map((cell) => ({ column: cell.column, header: textOf(cell), reason }));
  found.tables.push({ table, heading: title, takenFor: 'unrecognised', headerRows: [], columns, reason });
}

/** Under the heading of a state that is disclosed by person, a table may name people and no item. */
function addRowsOfPeople(reader: Reader, table: number, [header = [], ...body]: readonly Row[]): void {
  const { found, outline, lexicon, catalogue } = reader;
  const { sections, block, title } = outline.context;
  const people = lexicon.vocabulary.kinds
    .filter(({ states }) =>
      states.some(({ name, byPerson }) => byPerson && sections.some(({ field }) => field === name)),
    )
    .flatMap(({ fields }) => fields.filter(({ type }) => type === 'person'));
  const at = header.findIndex((cell) => people.some(({ words }) => lexicon.contains(words, textOf(cell))));
  for (const row of at < 0 ? [] : body) {
    if (row.some((cell) => itemsIn(catalogue, textOf(cell)).length > 0)) continue;
    const place = { table, row: row[at]?.row, section: title };
    found.passages.push({ text: textOf(row[at]), place, listLevel: 0, block, sections, peopleOnly: true });
  }
}
