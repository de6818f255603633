import type { ReportPlace } from '../base/result.js';
import type { Block, Document, Table, TableCell } from '../formats/content.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { tidy } from '../values/fold.js';
import { statedScale } from '../values/numbers.js';
import { isUnitNote, isValue } from './cells.js';
import { gridOfRows } from './grid.js';
import { headedColumns } from './headers.js';
import { numbersInLine, type LineNumber } from './line-numbers.js';
import { isSentence, linesOf, type Line } from './lines.js';
import { filledCells, holdsTable, rowsWithin, textOf, type Row } from './rows.js';
import { sidesOf } from './sides.js';

/** Every number of a report, with the words around it, whatever it may mean. */

export interface ReportNumber extends Omit<LineNumber, 'stands'> {
  /** `cell`: it is a table's value. `label`: it follows its label on a line, or is a remark on such a number. */
  readonly stands: 'cell' | LineNumber['stands'];
  /** The line or the cell in which `start` and `end` count. */
  readonly line: string;
  /** Its quote is the line. */
  readonly place: ReportPlace;
  /** The headings and lead-ins above it, the nearest first. */
  readonly headings: readonly string[];
  /** The same for the numbers of one table, or of the lines under one heading. */
  readonly block: number;
  /** The multiple in which its section states its amounts. */
  readonly scale?: number;
  /** In a table: its row's labels, its column's header, and the header over the labels. */
  readonly row?: string;
  readonly column?: string;
  readonly corner?: string;
}

type Surroundings = Pick<ReportNumber, 'row' | 'column' | 'corner'>;

/** Where the walk through a document has got to. */
interface Walk {
  readonly lexicon: Lexicon;
  readonly numbers: ReportNumber[];
  /** The styled headings that are open, by level. */
  readonly styled: string[];
  /** The short lines that last introduced something. */
  leads: string[];
  followsLead: boolean;
  block: number;
  scale?: number;
}

const LONGEST_LEAD = 9;
const FEWEST_ENTRIES = 5;
const LEADER = /(?:\t|[.…·]{3}\s?)$/u;
const YEAR = /^(?:19|20)\d\d$/u;

export function numbersIn({ blocks }: Document, lexicon: Lexicon): ReportNumber[] {
  const walk: Walk = { lexicon, numbers: [], styled: [], leads: [], followsLead: false, block: 0 };
  readBlocks(walk, blocks, {});
  const pages = pageNumbersAmong(walk.numbers);
  return walk.numbers.filter((number) => !pages.has(number));
}

/** A table of contents is a run of lines that end in a tab or dots, and a number that never falls. */
function pageNumbersAmong(numbers: readonly ReportNumber[]): Set<ReportNumber> {
  const runs: ReportNumber[][] = [];
  for (const number of numbers.filter(
    ({ line, start, end }) => end === line.length && LEADER.test(line.slice(0, start)),
  )) {
    const last = runs.at(-1)?.at(-1);
    if (last?.block === number.block && Number(last.text) <= Number(number.text)) runs.at(-1)?.push(number);
    else runs.push([number]);
  }
  const places = new Set(runs.flatMap((run) => (run.length >= FEWEST_ENTRIES ? run.map(({ place }) => place) : [])));
  return new Set(numbers.filter(({ place }) => places.has(place)));
}

function readBlocks(walk: Walk, blocks: readonly Block[], within: ReportPlace): void {
  for (const entry of linesOf(blocks, walk.lexicon, within)) {
    if (entry.kind === 'table') readTable(walk, entry);
    else readLine(walk, entry);
  }
}

function readLine(walk: Walk, line: Line): void {
  const { text, paragraph, place } = line;
  if (isUnitNote(text)) return void (walk.scale = statedScale(text));
  const numbers = numbersInLine(text, walk.lexicon);
  const level = numbers.some(({ stands }) => stands === 'label') ? undefined : paragraph.heading;
  if (level !== undefined) {
    const counts = numbers.filter(({ start, end }) => /^\(.*\)$/u.test(text.slice(start - 1, end + 1)));
    add(walk, text, counts, place);
    walk.styled.splice(level);
    walk.styled[level] = text;
    Object.assign(walk, { leads: [], followsLead: false, scale: statedScale(text), block: walk.block + 1 });
  } else if (isLead(line, numbers, walk.lexicon)) lead(walk, text);
  else {
    add(walk, text, numbers, place);
    walk.followsLead = false;
  }
}

/** A short line without a figure introduces what follows, unless it is just one point of a list. */
function isLead({ text, marks, paragraph }: Line, numbers: readonly LineNumber[], lexicon: Lexicon): boolean {
  const isNumbering = ({ stands, text: number, start }: LineNumber): boolean =>
    stands === 'sentence' && start > 0 && /^(?:\d\d?|\d{4})$/u.test(number) && !text.includes(':');
  const endsInColon = /[:：]$/u.test(text);
  const isSetApart = endsInColon || paragraph.bold === true || marks !== 'bullet';
  const isShort = text.split(/\s+/u).length <= LONGEST_LEAD && !isSentence(text, lexicon) && !/[:：]\s*\S/u.test(text);
  return (
    isSetApart &&
    (isShort || endsInColon) &&
    numbers.every((number) => isNumbering(number) && (endsInColon || paragraph.bold || number.text.length > 2))
  );
}

function lead(walk: Walk, text: string): void {
  walk.leads = [text.replace(/\s*[:：]$/u, ''), ...(walk.followsLead ? walk.leads.slice(0, 1) : [])];
  walk.scale = statedScale(text) ?? walk.scale;
  walk.followsLead = true;
  walk.block++;
}

function add(
  walk: Walk,
  line: string,
  numbers: readonly (LineNumber | Pick<ReportNumber, keyof LineNumber>)[],
  place: ReportPlace,
  around: Surroundings = {},
): void {
  const { block, scale } = walk;
  const headings = [...walk.leads, ...walk.styled.filter(Boolean).reverse()];
  const at = { ...place, ...(headings[0] !== undefined && { section: headings[0] }), quote: line };
  for (const number of numbers) walk.numbers.push({ ...number, ...around, line, place: at, headings, block, scale });
}

function readTable(walk: Walk, { number, rows }: Table): void {
  const { leads, scale } = walk;
  const isFrame = rows.some((row) => row.some(holdsTable)) || rows.every((row) => filledCells(row).length < 2);
  if (isFrame) {
    for (const cell of new Set(rows.flatMap(filledCells))) readBlocks(walk, cell.blocks, placeOf(number, cell));
    return;
  }
  for (const span of sidesOf(gridOfRows(rows))) {
    Object.assign(walk, { leads, scale, block: walk.block + 1 });
    readSide(
      walk,
      number,
      rowsWithin(rows, span).filter((row) => filledCells(row).length > 0),
    );
  }
  Object.assign(walk, { leads, scale, followsLead: false, block: walk.block + 1 });
}

function placeOf(table: number, { row, column, address }: TableCell): ReportPlace {
  return { table, row, column, ...address };
}

function readSide(walk: Walk, table: number, rows: readonly Row[]): void {
  const isFigure = (cell: TableCell): boolean => isValue(textOf(cell)) && !YEAR.test(textOf(cell));
  // Numbers may stand over their labels, as on a dashboard.
  const isCaptioned = rows.length === 2 && filledCells(rows[0] ?? []).every(isFigure);
  const ordered = isCaptioned && !filledCells(rows[1] ?? []).some(isFigure) ? rows.toReversed() : rows;
  const seen = new Set<TableCell>();
  let headers = new Map<number, string>();
  let band: Row[] = [];
  for (const [at, row] of ordered.entries()) {
    const cells = filledCells(row).filter((cell) => !isUnitNote(textOf(cell)));
    walk.scale = statedScale(textOf(filledCells(row).find((cell) => !cells.includes(cell)))) ?? walk.scale;
    const [first] = cells;
    const hasNumbers = cells.some((cell) => isFigure(cell) || /\d.*\n|\n.*\d/u.test(textOf(cell)));
    const divides =
      band.length > 0 &&
      band.at(-1) === ordered[at - 1] &&
      row.some((cell, column) => cell && band[0]?.[column] === cell);
    const opens = band.length === 0 && seen.size === 0 && at < ordered.length - 1;
    if (first && cells.length === 1 && !isFigure(first) && (row[0] === first || !opens)) {
      readBlocks(walk, seen.has(first) ? [] : first.blocks, placeOf(table, first));
    } else if (!hasNumbers && (opens || divides)) {
      band = [...band, row];
      const headed = headedColumns(gridOfRows(band), { top: 0, bottom: band.length - 1 });
      headers = new Map(headed.map(({ column, parts }) => [column, tidy(parts.join(' '))]));
    } else readRow(walk, table, { row, headers, isOnly: ordered.length - band.length === 1 }, seen);
  }
}

function readRow(
  walk: Walk,
  table: number,
  { row, headers, isOnly }: { row: Row; headers: ReadonlyMap<number, string>; isOnly: boolean },
  seen: Set<TableCell>,
): void {
  const cells = filledCells(row);
  const isHeaded = headers.size > 0;
  // Under a header, a number that opens a row is its label, or only numbers it.
  const opensWithName = isHeaded && !isOnly && cells[0] === row[0];
  const isNumbered = opensWithName && /^\d+\.?$/u.test(textOf(cells[0])) && !isValue(textOf(cells[1]));
  let labels: TableCell[] = [];
  let hasValues = false;
  for (const cell of cells.slice(Number(isNumbered))) {
    const text = textOf(cell);
    const isName = opensWithName && cell === cells[0];
    const [label] = labels;
    const around = {
      row: labels.map((one) => tidy(textOf(one))).join(' / ') || undefined,
      column: headers.get(row.indexOf(cell)),
      corner: label && headers.get(row.indexOf(label)),
    };
    const numbers = seen.has(cell) || isName ? [] : numbersInLine(text, walk.lexicon);
    seen.add(cell);
    if (isValue(text) && !isName) {
      const values = numbers.map((number, at) => ({ ...number, stands: 'cell' as const, isRemark: at > 0 }));
      add(walk, text, values, placeOf(table, cell), around);
      hasValues = true;
      continue;
    }
    const isLabel = !text.includes('\n') || numbers.length === 0;
    const hasValueAfter = isValue(textOf(cells[cells.indexOf(cell) + 1]));
    if (!(isLabel && hasValueAfter)) add(walk, text, numbers, placeOf(table, cell), around);
    if (!isLabel || walk.lexicon.isNothing(text)) continue;
    // Without headers, each label has its own value. With them, so has one that stands under the first header again.
    const beginsAnew = hasValues && (!isHeaded || around.column === around.corner);
    if (beginsAnew) [labels, hasValues] = [[cell], false];
    else if (!hasValues && labels.length < 2) labels.push(cell);
  }
}
