import type { ReportPlace } from '../base/result.js';
import type { Block, Document, TableCell } from '../formats/content.js';
import { linesOf, type Line } from '../layout/lines.js';
import { labelledNumbers } from '../layout/pairs.js';
import { itemsIn } from '../items/naming.js';
import { filledCells, holdsTable, textOf, type Row } from '../layout/rows.js';
import type { CellReading, LineReading, ReportEntry, RowReading, Sense, TablePart } from '../reading/report.js';
import { takenIn } from '../reading/report.js';
import type { Reader } from './reader.js';

/** Makes the entries of a reading, and sees to it that they leave nothing out. */

export function placeOf(table: number, cell: TableCell, section?: string): ReportPlace {
  return { table, row: cell.row, column: cell.column, section, quote: textOf(cell), ...cell.address };
}

/** The place of the lines in a cell. */
export function within(table: number, { row, column, address }: TableCell): ReportPlace {
  return { table, row, column, ...address };
}

export const textsOf = (cells: readonly TableCell[]): string => cells.map(textOf).join(' | ');

/** A row of these cells. `read` gives what one of them says, if anything. */
export function rowOf(
  { table, heading }: Pick<TablePart, 'table' | 'heading'>,
  row: Row,
  sense: Sense,
  read: (cell: TableCell) => Omit<CellReading, 'place'> | undefined = () => undefined,
): RowReading {
  const all = [...new Set(row)].filter((cell) => cell !== undefined);
  const filled = all.filter((cell) => textOf(cell) !== '');
  const cells: CellReading[] = [];
  for (const cell of all) {
    const said = read(cell);
    // A blank is a value too.
    if (textOf(cell) === '' && !said?.values?.length && !said?.notes?.length) continue;
    const skipped = said?.skipped && textOf(cell) !== '';
    cells.push(Object.assign({}, said, { skipped, place: placeOf(table, cell, heading) }));
  }
  const place = { table, row: filled.at(-1)?.row, section: heading, ...filled[0]?.address };
  return { ...sense, place, text: textsOf(filled), cells };
}

export const SKIPPED = (): Pick<CellReading, 'skipped'> => ({ skipped: true });

/** A part of a table under the open heading, as yet without rows. */
export function partOf({ outline }: Reader, table: number, takenFor: TablePart['takenFor']): TablePart {
  return { is: 'part', table, heading: outline.context.title, takenFor, headerRows: [], columns: [], rows: [] };
}

/** Rows that only say what other cells are. */
export function headingRows(reader: Reader, table: number, rows: readonly Row[]): TablePart {
  const part = partOf(reader, table, 'layout');
  const cells = [...new Set(rows.flatMap(filledCells))];
  return { ...part, rows: cells.length > 0 ? [rowOf(part, cells, { takenFor: 'heading' })] : [] };
}

export function lineOf({ outline }: Reader, line: Pick<Line, 'text' | 'place'>, sense: Sense): LineReading {
  return { is: 'line', ...sense, text: line.text, place: { ...line.place, section: outline.context.title } };
}

const cellName = ({ table, row, column }: ReportPlace): string => `${table}:${row}:${column}`;

/** The entries with each heading once, whatever no reader took up, and the margins. */
export function completed(reader: Reader, entries: readonly ReportEntry[], document: Document): ReportEntry[] {
  // A cell is opened as a heading anew for each cell that it heads.
  const headings = new Set<string>();
  const once = entries.filter((entry) => {
    if (entry.is !== 'line' || entry.place.paragraph !== undefined || entry.takenFor !== 'heading') return true;
    return !headings.has(cellName(entry.place)) && headings.add(cellName(entry.place));
  });
  const places = takenIn({ entries: once }).flatMap((taken) =>
    'cells' in taken ? taken.cells.map(({ place }) => place) : [taken.place],
  );
  const covered = new Set(places.map((place) => place.paragraph ?? cellName(place)));
  const senseOf = (text: string): Sense => ({ takenFor: reader.lexicon.isNothing(text) ? 'text' : 'unread' });

  const leftIn = (blocks: readonly Block[]): ReportEntry[] =>
    blocks.flatMap((block) => {
      if (block.kind === 'paragraph') return [];
      const part = { ...partOf(reader, block.number, 'layout'), heading: undefined };
      const isLeft = (cell: TableCell): boolean =>
        textOf(cell) !== '' &&
        !covered.has(cellName(within(block.number, cell))) &&
        !cell.blocks.some((inner) => inner.kind === 'paragraph' && covered.has(inner.number));
      const leftUnder = (cell: TableCell): ReportEntry[] =>
        boxedIn(cell) && covered.has(cellName(within(block.number, cell))) ? [] : leftIn(cell.blocks);
      const own = block.rows.map((row, at) => [...new Set(filledCells(row))].filter((cell) => cell.row === at + 1));
      const left = own.map((cells) => cells.filter(isLeft)).filter((cells) => cells.length > 0);
      const rows = left.map((cells) => rowOf(part, cells, senseOf(cells.map(textOf).join(' '))));
      return [...(rows.length > 0 ? [{ ...part, rows }] : []), ...own.flat().flatMap(leftUnder)];
    });

  return [...once, ...leftIn(document.blocks), ...document.margins.flatMap((margin) => marginLines(reader, margin))];
}

/** A page's header and footer are furniture, unless they give a figure. A footnote may speak of an item too. */
function marginLines(reader: Reader, { kind: margin, text: whole }: Document['margins'][number]): LineReading[] {
  const { lexicon, catalogue, meaningOf, outline } = reader;
  return linesOf([{ kind: 'paragraph', number: 0, text: whole }], lexicon).flatMap((line) => {
    if (line.kind === 'table') return [];
    const { text } = line;
    const hasFigure =
      labelledNumbers(text).some(({ label }) => lexicon.figures(label).length > 0) ||
      (/\d/u.test(text) && meaningOf(text).states.some(({ broad }) => !broad));
    const speaks = hasFigure || (margin === 'footnote' && itemsIn(catalogue, text).length > 0);
    const passages = speaks ? [{ text, place: { quote: text }, block: outline.newBlock(), sections: [] }] : undefined;
    return { is: 'line', takenFor: 'text', margin, text, place: {}, passages };
  });
}

/** The one cell of a table that is all that this cell holds: a box drawn around its value. */
export function boxedIn({ text, blocks }: TableCell): TableCell | undefined {
  const [table, more] = text.trim() === '' ? blocks.filter((block) => block.kind === 'table') : [];
  const [cell, other] = table && !more ? table.rows.flatMap(filledCells) : [];
  return cell && !other && !holdsTable(cell) && !cell.text.trim().includes('\n') ? cell : undefined;
}
