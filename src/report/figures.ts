import type { TableCell } from '../formats/content.js';
import type { Figure } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { parseNumber } from '../values/numbers.js';
import { parsePeriod } from '../values/periods.js';
import { headingsOf } from '../lexicon/headers.js';
import { rateInRemark, remarkPattern } from '../values/patterns.js';
import type { Text } from '../base/text.js';
import type { CellReading, ColumnReading, RowReading, TablePart } from '../reading/report.js';
import { isValue } from '../layout/cells.js';
import { gridOfRows } from '../layout/grid.js';
import { pairInCell, pairsInRows } from '../layout/pairs.js';
import { textReader } from './cells.js';
import { filledCells, textOf, transposed, type Row } from '../layout/rows.js';
import { itemsIn } from '../items/naming.js';
import { withoutBrackets } from '../lexicon/phrases.js';
import { headingRows, partOf, placeOf, rowOf, textsOf } from './entries.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** Reads label-and-value tables: tall, wide, in pairs side by side, or with label and number in one cell. */

interface Labelled {
  readonly label: TableCell;
  readonly words: string;
  readonly figure?: Figure;
  /** The cells that could be its value, each with the headers over it. */
  readonly values: readonly { readonly cell: TableCell; readonly text: string; readonly headers: readonly string[] }[];
}

const WORDY_NUMBER = /^(?!\d[.)]\s)(?:\p{L}{1,2} )?\d[^\n]{0,16}$/u;

/** `rest` are the rows that are left to read. */
export function readFigures(
  reader: Reader,
  table: number,
  rows: readonly Row[],
): { parts: TablePart[]; rest: readonly Row[] } {
  const count = (found: readonly Labelled[]): number =>
    found.filter(({ figure, values }) => figure && values.length > 0).length;
  // Numbers may stand over their labels, as on a dashboard.
  const isCaptioned = rows.length === 2 && filledCells(rows[0] ?? []).every((cell) => isValue(textOf(cell)));
  const tall = labelledIn(reader, rows);
  const wide = labelledIn(reader, transposed(isCaptioned ? rows.toReversed() : rows));
  const isWide = count(wide) > count(tall);
  const tiles = tilesIn(reader, rows);
  // A cell that has its own number is no label of those beside it.
  const pairs = (isWide ? wide : tall).filter(({ label }) => !tiles.some((tile) => tile.label === label));
  if (tiles.length === 0 && isSumOfOthers(reader, pairs)) return { parts: [], rest: rows };
  const labelled = [...pairs, ...tiles];
  const hasNumber = ({ values }: Labelled): boolean => values.some(({ text }) => /\d/u.test(text));
  if (!labelled.some((one) => one.figure && hasNumber(one))) return { parts: [], rest: rows };

  const part = partOf(reader, table, 'figures');
  const taken = labelled.filter((one) => one.figure ?? hasNumber(one));
  const company = [...new Set(labelled.flatMap(({ figure }) => figure?.name ?? []))].join(' ');
  const read = taken.map((one) => readLabelled(reader, part, one, company));
  reader.outline.hold('other');

  const used = new Set<Row[number]>(taken.flatMap(({ label, values }) => [label, ...values.map(({ cell }) => cell)]));
  const isUsed = (row: Row): boolean => row.some((cell) => used.has(cell));
  const isHeader = (row: Row): boolean =>
    filledCells(row).every(({ text }) => text.length < 30 && itemsIn(reader.catalogue, text).length === 0);
  const header = rows.slice(0, rows.findIndex(isUsed)).filter(isHeader);
  const own = { ...part, rows: read.map(({ row }) => row), columns: read.flatMap(({ columns }) => columns) };
  return {
    parts: [headingRows(reader, table, header), own],
    rest: rows.filter((row) => !isUsed(row) && !header.includes(row)),
  };
}

/** A bare "Total" under unknown labels and a header such as "Hours" adds those up, and is not the pack's "Total tasks". */
function isSumOfOthers(reader: Reader, pairs: readonly Labelled[]): boolean {
  const { lexicon } = reader;
  const { figure, words = '', values = [] } = pairs.at(-1) ?? {};
  if (!figure || pairs.length < 3 || pairs.slice(0, -1).some((other) => other.figure)) return false;
  const isShortened = lexicon.is('totals', words) && !lexicon.is('totals', headingsOf(figure.words)[0] ?? words);
  const headers = values.flatMap((value) => value.headers);
  const bearsOut = (header: string): boolean =>
    lexicon.has('counts', header) || headingsOf(figure.words).some((heading) => fold(heading).includes(fold(header)));
  return isShortened && headers.length > 0 && !headers.some(bearsOut);
}

/** A label with its values, and the columns in which those stand that are not compared. `company` names the figures beside it. */
function readLabelled(
  reader: Reader,
  part: TablePart,
  { label, words, figure, values }: Labelled,
  company: string,
): { row: RowReading; columns: ColumnReading[] } {
  const { otherTime, part: share } = reader.outline.context;
  const value = figure && !otherTime && !share ? ownValue(reader, figure, values) : undefined;
  const others = values.filter((other) => other !== value && /\d/u.test(other.text));
  const cells = [label, ...values.map(({ cell }) => cell)];
  if (!figure) {
    const numbers = others.map(({ cell }) => cell);
    const row = rowOf(part, cells, { takenFor: 'unread', reason: REASONS.unknownLabel }, (cell) => ({
      skipped: numbers.includes(cell),
    }));
    const place = { ...row.place, row: numbers[0]?.row };
    return { row: { ...row, place, text: `${words}: ${textsOf(numbers)}` }, columns: [] };
  }
  const reasonFor = (headers: readonly string[]): Text => {
    if (otherTime || headers.some((header) => reader.meaningOf(header).otherTime)) return REASONS.otherTime;
    return share ? REASONS.breakdown : REASONS.severalValues;
  };
  const row = rowOf(part, cells, { takenFor: 'figures' }, (cell) => {
    const series = `label ${figure.table} ${figure.name} ${words} ${company}`;
    if (cell === value?.cell)
      return readValue(reader, { ...value, figure, words, series, place: placeOf(part.table, cell, part.heading) });
    const other = others.find((one) => one.cell === cell);
    if (!other) return undefined;
    const text = cell === label ? textOf(cell) : `${words}: ${textOf(cell)}`;
    return { skipped: true, notes: other.headers.length > 0 ? [] : [{ text, reason: reasonFor([]) }] };
  });
  const columns = others
    .filter(({ headers }) => headers.length > 0)
    .map(({ cell, headers }) => ({ column: cell.column, header: headers.join(' '), reason: reasonFor(headers) }));
  return { row, columns };
}

type Given = Labelled['values'][number] &
  Pick<CellReading, 'place'> & { figure: Figure; words: string; series: string };

function readValue(reader: Reader, { figure, words, text, headers, place, series }: Given): Omit<CellReading, 'place'> {
  const { lexicon } = reader;
  const hasMoney = figure.counts !== undefined || lexicon.vocabulary.figures.some(({ type }) => type === 'money');
  const isNone = figure.type === 'number' && lexicon.isNothing(text) && !/^n\/?a$/iu.test(text);
  const read = textReader(reader, figure, [text], [words, ...headers].join(' '), hasMoney);
  const reading = isNone ? { value: 0, digits: 0 } : read(figure.type === 'number' ? partIn(reader, text) : text);
  if (reading.unreadable)
    return {
      skipped: true,
      notes: [{ text, field: figure.name, unreadable: figure.name, reason: REASONS.unreadable }],
    };
  const own = { of: figure.table, field: figure, text, reading, place, header: words, series };

  // The rate in a cell such as "92 (76%)" is a figure too.
  const rate = rateInRemark(text);
  if (rate === undefined) return { figures: [own] };
  const field = figureFor(reader, remarkPattern(words));
  if (!field || field === figure)
    return { figures: [own], notes: [{ text: `${words}: ${text}`, reason: REASONS.rateInRemark }] };
  const beside = { of: field.table, field, text: rate, reading: textReader(reader, field, [rate], '', false)(rate) };
  return { figures: [{ ...own, ...beside, series: `remark ${field.table} ${field.name}` }, own] };
}

/** "2 of 7" is 2, in either order. */
function partIn({ lexicon }: Reader, text: string): string {
  const [, first = '', between = '', second = ''] = /^\D*(\d+)(\D+)(\d+)\D*$/u.exec(text) ?? [];
  const isPart = between.trim() === '/' || lexicon.has('outOf', between);
  return isPart ? String(Math.min(Number(first), Number(second))) : text;
}

function figureFor({ lexicon, outline }: Reader, label: string): Figure | undefined {
  const figures = lexicon.figures(label);
  for (const text of outline.context.path.toReversed()) {
    const figure = figures.find(({ section }) => lexicon.contains(section, text));
    if (figure) return figure;
  }
  return figures.find(({ section }) => headingsOf(section).length === 0);
}

/** Each label with the numbers to its right. */
function labelledIn(reader: Reader, rows: readonly Row[]): Labelled[] {
  const pairs = pairsInRows(gridOfRows(rows), {
    isNothing: reader.lexicon.isNothing,
    isKnown: (label) => figureFor(reader, label) !== undefined,
    takesWords: (label, text) => isValueOf(reader, figureFor(reader, label), text),
    // Where items are counted by state, words before a number may narrow the count to some of them.
    skipsDescriptions: !rows.some((row) => figureFor(reader, textOf(filledCells(row)[0]))?.counts !== undefined),
  });
  return pairs.map(({ row, column, label, after, values }) => {
    const cellAt = (at: number): TableCell => rows[row]?.[at] as TableCell;
    // A label that follows a person's name, or another time, is that person's or that time's.
    const before = after === undefined ? undefined : reader.meaningOf(after);
    return {
      label: cellAt(column),
      words: label,
      figure: before?.part || before?.otherTime ? undefined : figureFor(reader, label),
      values: values.map((value) => ({ ...value, cell: cellAt(value.column) })),
    };
  });
}

/** Whether words beside a figure's label are its value, whether or not they can be read: "2 of 7", "three". */
function isValueOf(reader: Reader, figure: Figure | undefined, text: string): boolean {
  if (!figure) return false;
  if (!['number', 'percent', 'points', 'money'].includes(figure.type)) return true;
  if (pairInCell(text) || itemsIn(reader.catalogue, text).length > 0) return false;
  return (
    WORDY_NUMBER.test(text) || (figure.counts !== undefined && /^[a-z]+$/u.test(text) && !reader.meaningOf(text).pure)
  );
}

function tilesIn(reader: Reader, rows: readonly Row[]): Labelled[] {
  return [...new Set(rows.flatMap(filledCells))].flatMap((cell) => {
    const pair = pairInCell(textOf(cell));
    const figure = pair && figureFor(reader, pair.label);
    return figure ? { label: cell, words: pair.label, figure, values: [{ cell, text: pair.value, headers: [] }] } : [];
  });
}

/** Of a label's values, the one for all the items in the report's own period. */
function ownValue(reader: Reader, figure: Figure, values: Labelled['values']): Labelled['values'][number] | undefined {
  const { lexicon, meaningOf, time } = reader;
  const periodOf = (header: string): number | undefined =>
    /\d/u.test(header) ? parsePeriod(header, reader.values.near) : undefined;
  const isForeign = (header: string): boolean => {
    const { otherTime, part } = meaningOf(header);
    const period = periodOf(header);
    return (
      otherTime ||
      part !== undefined ||
      lexicon.has('comparisons', header) ||
      (period !== undefined && time.period !== undefined && period !== time.period)
    );
  };
  const fits = (text: string): boolean => {
    const number = parseNumber(withoutBrackets(text));
    if (figure.type === 'number' && number?.unit === 'percent') return false;
    return figure.type === 'points' || number?.unit !== 'points';
  };
  let own = values.filter(({ text, headers }) => fits(text) && !headers.some(isForeign));
  const preferences: readonly ((header: string) => boolean)[] = [
    (header) => meaningOf(header).thisTime || periodOf(header) !== undefined,
    (header) => lexicon.is('totals', header),
    (header) => lexicon.has('counts', header),
  ];
  for (const isPreferred of preferences) {
    const preferred = own.filter(({ headers }) => headers.some(isPreferred));
    if (preferred.length > 0) own = preferred;
  }
  if (own.length > 1) own = own.filter(({ text }) => /\d/u.test(text) && !parseNumber(text)?.signed);
  return own.length === 1 ? own[0] : undefined;
}
