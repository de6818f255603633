import type { Block, Document, Table, TableCell } from '../formats/content.js';
import { isUnitNote, isValue } from '../layout/cells.js';
import { gridOfRows } from '../layout/grid.js';
import { labelledNumbers, pairInCell } from '../layout/pairs.js';
import { sidesOf } from '../layout/sides.js';
import { filledCells, holdsTable, rowsWithin, textOf, type Row } from '../layout/rows.js';
import { lexiconFor, type Lexicon } from '../lexicon/lexicon.js';
import { withoutBrackets } from '../values/squeeze.js';
import { describeTables } from '../report/describe.js';
import { readTables } from '../report/report.js';
import { tidy } from '../values/fold.js';
import { statedScale } from '../values/numbers.js';
import { rateInRemark, remarkPattern } from '../values/patterns.js';
import type { Hints } from '../formulas/hints.js';
import { numbersInText } from './sentences.js';
import { bareVocabulary } from './sources.js';

/** A report's tables and labelled numbers, with the headings and units that `check` will see. */

export interface Setting {
  readonly heading: string;
  readonly scale?: number;
}

/** A table, or one of two that stand side by side, without its title rows. */
export interface Grid extends Setting {
  readonly table: number;
  readonly id: string;
  readonly rows: readonly Row[];
}

export interface Labelled extends Setting {
  readonly table?: number;
  readonly label: string;
  /** The header over its value, which may state a unit. */
  readonly header?: string;
  readonly text: string;
  /** For a number that is known by its sentence. `isAlone`: the sentence says nothing but its label. */
  readonly within?: Readonly<{ pattern: string; sentence: string; isRemark: boolean; isAlone: boolean }>;
}

export interface Survey {
  readonly grids: readonly Grid[];
  readonly lines: readonly Labelled[];
  readonly lexicon: Lexicon;
}

export function surveyReport(document: Document, hints: Hints): Survey {
  const vocabulary = bareVocabulary(hints);
  const claims = readTables(document, vocabulary, new Map(), {});
  const tables = describeTables(claims.reading);
  const grids = tablesAmong(document.blocks).flatMap(({ number, rows }) => {
    const { heading = '', scale } = tables.find(({ table }) => table === number) ?? {};
    const own = rows.filter((row) => filledCells(row).length > 0 && !row.some(holdsTable));
    return sidesOf(gridOfRows(own)).flatMap((span, at) => {
      const side = rowsWithin(own, span);
      const first = side.findIndex((row) => filledCells(row).filter((cell) => !isUnitNote(textOf(cell))).length > 1);
      const stated = side
        .slice(0, first)
        .flatMap((row) => filledCells(row).flatMap((cell) => statedScale(textOf(cell)) ?? []));
      const body = side.slice(first).filter((row) => filledCells(row).length > 0);
      return first < 0
        ? []
        : [{ table: number, id: `${number}.${at}`, heading, scale: stated[0] ?? scale, rows: body }];
    });
  });
  const lines = claims.passages.flatMap(({ text, place, scale }) =>
    [...labelledNumbers(text), ...numbersInText(text, hints)].map((span) => ({
      ...span,
      heading: place.section ?? '',
      scale,
    })),
  );
  return { grids, lines, lexicon: lexiconFor(vocabulary) };
}

function tablesAmong(blocks: readonly Block[]): Table[] {
  return blocks.flatMap((block) =>
    block.kind === 'table'
      ? [block, ...[...new Set(block.rows.flat())].flatMap((cell) => tablesAmong(cell?.blocks ?? []))]
      : [],
  );
}

export { isValue };

/** Each label of a grid with the number beside it or, in a wide table, beneath it. */
export function labelledIn(grid: Grid, lexicon: Lexicon): Labelled[] {
  const { table, heading, scale, rows } = grid;
  const isLabel = (cell: TableCell | undefined): boolean => /\p{L}/u.test(textOf(cell)) && !isValue(textOf(cell));
  const entry = (label: TableCell | undefined, value: TableCell | undefined, header?: string): Labelled[] =>
    isLabel(label) && isValue(textOf(value))
      ? withRate({ table, heading, scale, label: tidy(textOf(label)), text: textOf(value), header })
      : [];
  const tiles = [...new Set(rows.flatMap(filledCells))].flatMap((cell) => {
    const { label = '', value: text = '' } = pairInCell(textOf(cell)) ?? {};
    return /[\n:：]/u.test(textOf(cell)) && isValue(text) ? [{ table, heading, scale, label: tidy(label), text }] : [];
  });
  if (tiles.length * 2 > rows.flatMap(filledCells).length) return tiles;
  const [first = [], second = []] = rows;
  const hasHeader = !first.some((cell) => isValue(textOf(cell)));
  if (hasHeader && rows.length === 2 && filledCells(second).filter((cell) => isValue(textOf(cell))).length > 1)
    return filledCells(first).flatMap((cell) => entry(cell, second[first.indexOf(cell)]));

  const headerOf = (row: Row, cell: TableCell): string => (hasHeader ? textOf(first[row.indexOf(cell)]) : '');
  // A column that only describes each label stands between it and its number.
  const body = rows.slice(1);
  const isWordy = (at: number): boolean =>
    hasHeader &&
    body.length > 1 &&
    body.every((row) => isLabel(row[at])) &&
    new Set(body.map((row) => textOf(row[at]))).size === body.length;
  const described = [0, 1].find((at) => isWordy(at) && isWordy(at + 1) && body.every((row) => row[at] !== row[at + 1]));
  return rows.flatMap((row) => {
    const cells = filledCells(row).filter((cell) => described === undefined || cell !== row[described + 1]);
    return cells.flatMap((label, at) => {
      const end = cells.findIndex((cell, other) => other > at && isLabel(cell));
      let values = cells.slice(at + 1, end < 0 ? undefined : end).filter((cell) => isValue(textOf(cell)));
      for (const isPreferred of [
        (cell: TableCell): boolean => lexicon.has('thisTime', headerOf(row, cell)),
        (cell: TableCell): boolean => lexicon.is('totals', headerOf(row, cell)),
        (cell: TableCell): boolean => !withoutBrackets(textOf(cell)).includes('%'),
      ])
        if (values.some(isPreferred)) values = values.filter(isPreferred);
      return values[0] && values.length === 1 ? entry(label, values[0], headerOf(row, values[0])) : [];
    });
  });
}

/** "92 (76%)" is two figures. */
function withRate(entry: Labelled): Labelled[] {
  const { label, text } = entry;
  const rate = rateInRemark(text);
  const within = { pattern: remarkPattern(label), sentence: label, isRemark: true, isAlone: false };
  return rate === undefined ? [entry] : [entry, { ...entry, label: `${label} %`, text: rate, within }];
}

/** The words by which a heading is told from the others: those that will last, if they are enough. */
export function sectionAmong(heading: string, others: readonly string[], hints: Hints): string | undefined {
  const part = lastingPart(heading, hints);
  const isShared = others.some((other) => lastingPart(other, hints) === part);
  return isShared ? tidy(heading.replace(/^[\d.)\s]+\s/u, '')) || undefined : part;
}

/** The longest part of a heading that will be the same in the next report: no numbers, dates or remarks. */
export function lastingPart(heading: string, hints: Hints): string | undefined {
  const words = heading.replace(/[([][^()[\]]*[)\]]/gu, ' 0 ').split(/\s+/u);
  const marked = words.map((word) =>
    /\d|^[^\p{L}]*$/u.test(word) || [...hints.times, ...hints.months].includes(word.toLowerCase()) ? '\n' : word,
  );
  const parts = marked.join(' ').split('\n').map(tidy);
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest), '') || undefined;
}
