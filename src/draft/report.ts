import type { Block, Document, Table } from '../formats/content.js';
import { isUnitNote } from '../layout/cells.js';
import { gridOfRows } from '../layout/grid.js';
import { addressesOf, type Addresses } from '../layout/addresses.js';
import { numbersIn, type ReportNumber } from '../layout/numbers.js';
import { sidesOf } from '../layout/sides.js';
import { filledCells, holdsTable, rowsWithin, textOf, type Row } from '../layout/rows.js';
import { lexiconFor, type Lexicon } from '../lexicon/lexicon.js';
import { describeTables } from '../report/describe.js';
import { readTables } from '../report/report.js';
import { tidy } from '../values/fold.js';
import { statedScale } from '../values/numbers.js';
import { lastingPart, type Hints } from '../formulas/hints.js';
import { bareVocabulary } from './sources.js';

/** A report's tables and numbers, with the headings and units that `check` will see. */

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

export interface Survey {
  readonly grids: readonly Grid[];
  readonly numbers: readonly ReportNumber[];
  readonly addresses: Addresses;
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
  const lexicon = lexiconFor(vocabulary);
  const numbers = numbersIn(document, lexicon);
  const addresses = addressesOf(numbers, (heading) => lastingPart(heading, hints));
  return { grids, numbers, addresses, lexicon };
}

function tablesAmong(blocks: readonly Block[]): Table[] {
  return blocks.flatMap((block) =>
    block.kind === 'table'
      ? [block, ...[...new Set(block.rows.flat())].flatMap((cell) => tablesAmong(cell?.blocks ?? []))]
      : [],
  );
}

/** The words by which a heading is told from the others: those that will last, if they are enough. */
export function sectionAmong(heading: string, others: readonly string[], hints: Hints): string | undefined {
  const part = lastingPart(heading, hints);
  const isShared = others.some((other) => lastingPart(other, hints) === part);
  return isShared ? tidy(heading.replace(/^[\d.)\s]+\s/u, '')) || undefined : part;
}
