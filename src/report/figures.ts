import type { TableCell } from '../formats/content.js';
import type { Figure } from '../pack/vocabulary.js';
import { parseNumber } from '../values/numbers.js';
import { parsePeriod } from '../values/periods.js';
import { headingsOf } from '../lexicon/headers.js';
import { amountBesideWords, claimed, textReader } from './cells.js';
import { isNumber } from './columns.js';
import { filledCells, textOf, transposed, type Row } from '../layout/rows.js';
import { itemsIn } from '../items/naming.js';
import { withoutBrackets } from '../lexicon/phrases.js';
import { placeOf, skipCells, type Reader } from './reader.js';
import { REASONS } from './reasons.js';
import { readRateBeside } from './remarks.js';

/** Reads label-and-value tables: tall, wide, in pairs side by side, or with label and number in one cell. */

interface Labelled {
  readonly label: TableCell;
  readonly words: string;
  readonly figure?: Figure;
  /** The cells that could be its value, each with the headers over it. */
  readonly values: readonly { readonly cell: TableCell; readonly text: string; readonly headers: readonly string[] }[];
}

export const TILE =
  /^(?:(\d[\d.,]*%?\p{sc=Hangul}*)\s+(\D{1,50})|(\D{1,50}?)[\s:：]+([$₩¥€£]?\d[\d.,]* ?%?\p{L}{0,6}))$/u;

/** Gives the rows that are left to read. */
export function readFigures(reader: Reader, table: number, rows: readonly Row[]): readonly Row[] {
  const count = (found: readonly Labelled[]): number =>
    found.filter(({ figure, values }) => figure && values.length > 0).length;
  // Numbers may stand over their labels, as on a dashboard.
  const isCaptioned = rows.length === 2 && filledCells(rows[0] ?? []).every((cell) => isValue(textOf(cell)));
  const tall = labelledIn(reader, rows);
  const wide = labelledIn(reader, transposed(isCaptioned ? rows.toReversed() : rows));
  const isWide = count(wide) > count(tall);
  const labelled = [...(isWide ? wide : tall), ...tilesIn(reader, rows)];
  if (!labelled.some(({ figure, values }) => figure && values.some(({ text }) => /\d/u.test(text)))) return rows;

  const { found, outline } = reader;
  const { title, otherTime, part } = outline.context;
  const names = labelled.flatMap(({ figure }) => figure?.name ?? []);
  const used = new Set<TableCell>();
  const given: string[] = [];
  for (const { label, words, figure, values } of labelled) {
    const numbers = values.filter(({ text }) => /\d/u.test(text));
    if (!figure && numbers.length === 0) continue;
    for (const cell of [label, ...values.map((value) => value.cell)]) used.add(cell);
    const value = figure && !otherTime && !part ? ownValue(reader, figure, values) : undefined;
    const skipped = values.filter((other) => other !== value && /\d/u.test(other.text));
    skipCells(
      reader,
      table,
      skipped.map(({ cell }) => cell),
    );
    for (const { cell, headers } of figure ? skipped : skipped.slice(0, 1)) {
      const text = (figure ? [cell] : skipped.map((other) => other.cell)).map(textOf).join(' | ');
      const column = headers.join(' ');
      const isElsewhen = otherTime || headers.some((header) => reader.meaningOf(header).otherTime);
      const reason = !figure
        ? REASONS.unknownLabel
        : isElsewhen
          ? REASONS.otherTime
          : part
            ? REASONS.breakdown
            : REASONS.severalValues;
      if (figure && column !== '') found.unchecked.push({ table, column, section: title, reason });
      else
        found.unchecked.push({
          table,
          row: cell.row,
          text: cell === label ? textOf(cell) : `${words}: ${text}`,
          reason,
        });
    }
    if (!figure || !value) continue;

    const { cell, text, headers } = value;
    const place = placeOf(table, cell, title);
    const hasMoney = reader.lexicon.vocabulary.figures.some(({ type }) => type === 'money');
    const isNone = figure.type === 'number' && reader.lexicon.isNothing(text) && !/^n\/?a$/iu.test(text);
    const read = textReader(
      reader,
      figure,
      [text],
      [words, ...headers].join(' '),
      hasMoney || figure.counts !== undefined,
    );
    const reading = isNone ? { value: 0, digits: 0 } : read(text);
    if (reading.unreadable) {
      found.doubts.push({ kind: 'unreadableCell', field: figure.name, text, report: place });
      found.unchecked.push({ table, row: cell.row, text, field: figure.name, reason: REASONS.unreadable });
      skipCells(reader, table, [cell]);
      continue;
    }
    given.push(figure.name);
    const claim = {
      of: figure.table,
      field: figure.name,
      text,
      place,
      header: words,
      ...claimed(reader, { field: figure, text, reading }, place),
    };
    readRateBeside(reader, claim, (other) => figureFor(reader, other));
    found.summaries.push({
      claim,
      series: `label ${figure.table} ${figure.name} ${words} ${[...new Set(names)].join(' ')}`,
    });
  }
  outline.hold('other');
  found.tables.push({ table, heading: title, takenFor: 'figures', figures: given, headerRows: [], columns: [] });
  const isHeader = (row: Row): boolean =>
    filledCells(row).every(({ text }) => text.length < 30 && itemsIn(reader.catalogue, text).length === 0);
  const first = rows.findIndex((row) => row.some((cell) => cell && used.has(cell)));
  return rows.filter((row, at) => !row.some((cell) => cell && used.has(cell)) && !(at < first && isHeader(row)));
}

function figureFor({ lexicon, outline }: Reader, label: string): Figure | undefined {
  const figures = lexicon.figures(label);
  for (const text of outline.context.path.toReversed()) {
    const figure = figures.find(({ section }) => lexicon.contains(section, text));
    if (figure) return figure;
  }
  return figures.find(({ section }) => headingsOf(section).length === 0);
}

function isValue(text: string): boolean {
  if (/\n\p{L}/u.test(text)) return false;
  return (
    isNumber(text) ||
    isNumber(withoutBrackets(text)) ||
    amountBesideWords(text) !== undefined ||
    /^\d[\d.,%]*\s*\p{L}{0,3}\s*(?:[/→]|->)\s*\d[\d.,%]*\s*\p{L}{0,3}$/u.test(text)
  );
}

/** Each label with the numbers to its right. */
function labelledIn(reader: Reader, rows: readonly Row[]): Labelled[] {
  const hasNumbers = rows.map((row) => row.some((cell) => isValue(textOf(cell))));
  const headerRows = rows
    .slice(0, Math.max(0, hasNumbers.indexOf(true)))
    .filter((row) => filledCells(row).length > 1 || textOf(row[0]) === '');
  const isLabelRow = (row: Row): boolean =>
    filledCells(row)
      .slice(0, 1)
      .some(
        (cell) =>
          figureFor(reader, textOf(cell)) &&
          filledCells(row)
            .slice(1)
            .every(({ text }) => reader.lexicon.isNothing(text)),
      );
  const headers = headerRows.filter((row) => !isLabelRow(row));
  return rows.flatMap((row) => {
    if (headers.includes(row)) return [];
    const found: (Labelled & { values: Labelled['values'][number][] })[] = [];
    row.forEach((cell, at) => {
      const text = textOf(cell);
      if (!cell || text === '' || cell === row[at - 1]) return;
      const last = found.at(-1);
      const isWordy =
        last?.figure !== undefined &&
        last.values.length === 0 &&
        !['number', 'percent', 'points', 'money'].includes(last.figure.type);
      const isLabel = !isWordy && !isValue(text) && !reader.lexicon.isNothing(text);
      // Words between a label and its number describe it. In a report of weeks they may name a part or a time.
      const isOpen = last?.figure !== undefined && last.values.length === 0 && headers.length > 0;
      if (isLabel && isOpen && !reader.lexicon.vocabulary.weekly && !figureFor(reader, text)) return;
      if (isLabel) found.push({ label: cell, words: text, figure: figureFor(reader, text), values: [] });
      else
        last?.values.push({
          cell,
          text,
          headers: [...new Set(headers.map((header) => textOf(header[at])))].filter((header) => header !== ''),
        });
    });
    // A label that follows a person's name, or another time, is that person's or that time's.
    return found
      .map((entry, at) => {
        const before = found[at - 1];
        const meaning = before?.values.length === 0 ? reader.meaningOf(before.words) : undefined;
        return meaning?.part || meaning?.otherTime ? { ...entry, figure: undefined } : entry;
      })
      .filter(({ values }) => values.length > 0);
  });
}

function tilesIn(reader: Reader, rows: readonly Row[]): Labelled[] {
  return [...new Set(rows.flatMap(filledCells))].flatMap((cell) => {
    const [, first, after, before, last] = TILE.exec(withoutBrackets(textOf(cell))) ?? [];
    const [text, words] = [(first ?? last)?.trim(), (after ?? before)?.trim()];
    const figure = text && words && isNumber(text) ? figureFor(reader, words) : undefined;
    const isTile =
      figure && text && words && (cell.text.includes('\n') || before !== undefined || !isNumber(textOf(cell)));
    return isTile ? [{ label: cell, words, figure, values: [{ cell, text, headers: [] }] }] : [];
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
