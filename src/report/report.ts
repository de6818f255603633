import type { Block, Document } from '../formats/content.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import { dateOrderOf } from '../values/dates.js';
import { mondayOf } from '../values/periods.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Claim, Listing, Section, TableClaims, Time } from '../reading/evidence.js';
import { linesOf } from '../layout/lines.js';
import { looseNumbers } from './stray-numbers.js';
import { Outline } from './outline.js';
import { preparedFor } from './prepared.js';
import type { Found, Reader, TableDescription } from './reader.js';
import { REASONS } from './reasons.js';
import { readTable } from './table.js';
import { readLines } from './text.js';

/** What a report's headings and tables claim, and the passages that are left for the reader of sentences. */
export function readTables(document: Document, vocabulary: Vocabulary, catalogue: Catalogue, time: Time): TableClaims {
  return readReport(document, vocabulary, catalogue, time).claims;
}

export function readReport(
  document: Document,
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
): { claims: TableClaims; tables: readonly TableDescription[] } {
  const { lexicon, parts, meaningOf, roles } = preparedFor(vocabulary, catalogue);
  const found: Found = {
    listings: [],
    cells: [],
    labels: [],
    summaries: [],
    doubts: [],
    unchecked: [],
    skippedCells: [],
    passages: [],
    tables: [],
  };
  const reader: Reader = {
    lexicon,
    catalogue,
    time,
    values: {
      near: time.asOf ?? (time.period === undefined ? time.near : mondayOf(time.period)),
      order: dateOrderOf(datedTexts(document.blocks, new Set(document.margins.map(({ text }) => text)))),
      blank: lexicon.list('blank'),
      titles: lexicon.list('titles'),
      groups: lexicon.list('groups'),
    },
    meaningOf,
    roles,
    outline: new Outline(),
    found,
    readBlocks: (blocks, within) => readLines(reader, linesOf(blocks, within), (table) => readTable(reader, table)),
  };
  reader.readBlocks(document.blocks);
  for (const text of document.hiddenSheets ?? []) found.unchecked.push({ text, reason: REASONS.hiddenSheet });

  const { sections, overruled } = reader.outline.settle(parts);
  const figures = wholeFigures(found);
  const claims: TableClaims = {
    sections: distinct(sections),
    listings: standingListings(found, overruled),
    cells: found.cells,
    labels: found.labels,
    figures,
    doubts: vocabulary.kinds.some(({ knownBy }) => knownBy)
      ? [...found.doubts, ...looseNumbers(document.blocks, found, figures)]
      : found.doubts,
    unchecked: distinct(found.unchecked),
    skippedCells: found.skippedCells,
    passages: found.passages.map((passage) =>
      overruled.size === 0
        ? passage
        : { ...passage, sections: passage.sections.filter((section) => !overruled.has(section)) },
    ),
  };
  return { claims, tables: distinct(found.tables).sort((a, b) => a.table - b.table) };
}

/** Adds each text that may have a date in figures. */
export function datedTexts(blocks: readonly Block[], texts: Set<string>): Set<string> {
  for (const block of blocks) {
    if (block.kind === 'paragraph') {
      if (/\d[/.-]\s?\d/u.test(block.text)) texts.add(block.text);
    } else for (const row of block.rows) for (const cell of row) if (cell) datedTexts(cell.blocks, texts);
  }
  return texts;
}

function standingListings({ listings }: Found, overruled: ReadonlySet<Section>): Listing[] {
  return listings.map(({ listing, section }) =>
    section && overruled.has(section)
      ? { ...listing, field: undefined, value: undefined, under: undefined, mixed: undefined }
      : listing,
  );
}

/** Figures that are given in the same way several times, with different values, are a breakdown. */
function wholeFigures(found: Found): Claim[] {
  const series = new Map<string, Set<Claim['value']>>();
  for (const summary of found.summaries)
    series.set(summary.series, (series.get(summary.series) ?? new Set()).add(summary.claim.value));
  const figures: Claim[] = [];
  for (const { claim, series: name } of found.summaries) {
    const { table, row, column, paragraph } = claim.place;
    if (series.get(name)?.size === 1) figures.push(claim);
    else {
      found.unchecked.push({ table, row, paragraph, text: claim.text, field: claim.field, reason: REASONS.breakdown });
      if (table && row && column) found.skippedCells.push({ table, row, column });
    }
  }
  return distinct(figures);
}

function distinct<T>(entries: readonly T[]): T[] {
  return [...new Map(entries.map((entry) => [JSON.stringify(entry), entry])).values()];
}
