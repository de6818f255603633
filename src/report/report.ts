import type { Block, Document } from '../formats/content.js';
import { linesOf } from '../layout/lines.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { TableClaims, Time } from '../reading/evidence.js';
import { figuresIn, type ReportEntry, type ReportReading } from '../reading/report.js';
import { dateOrderOf } from '../values/dates.js';
import { mondayOf } from '../values/periods.js';
import { claimsOf, distinct } from './claims.js';
import { looseNumbers } from './stray-numbers.js';
import { completed } from './entries.js';
import { Outline } from './outline.js';
import { knowledgeOf, type Knowledge, type Reader } from './reader.js';
import { readTable } from './table.js';
import { readLines } from './text.js';

/** A report's reading, with what its headings and tables claim. */
export function readTables(
  document: Document,
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
  knowledge = knowledgeOf(vocabulary, catalogue),
): TableClaims & { readonly reading: ReportReading } {
  const reading = readingOf(document, knowledge, time);
  const claims = claimsOf(reading);
  const loose = vocabulary.kinds.some(({ knownBy }) => knownBy) ? looseNumbers(document.blocks, reading, claims) : [];
  return { ...claims, doubts: [...claims.doubts, ...loose], reading };
}

/** Decides what each table, row and line of a report is. Its passages are left for the reader of sentences. */
export function readingOf(document: Document, knowledge: Knowledge, time: Time): ReportReading {
  const { lexicon } = knowledge;
  const reader: Reader = {
    ...knowledge,
    time,
    values: {
      near: time.asOf ?? (time.period === undefined ? time.near : mondayOf(time.period)),
      order: dateOrderOf(datedTexts(document.blocks, new Set(document.margins.map(({ text }) => text)))),
      blank: lexicon.list('blank'),
      titles: lexicon.list('titles'),
      groups: lexicon.list('groups'),
    },
    outline: new Outline(),
    taken: new Set(),
    readBlocks: (blocks, within) =>
      readLines(reader, linesOf(blocks, reader.lexicon, within), (table) => readTable(reader, table)),
  };
  const entries = completed(reader, reader.readBlocks(document.blocks), document);
  const { sections, asides } = reader.outline.settle(knowledge.parts);
  return {
    entries,
    sections: distinct(sections),
    asides,
    breakdowns: breakdownsIn(entries),
    hiddenSheets: document.hiddenSheets ?? [],
  };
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

/** Figures that are given in the same way several times, with different values, are a breakdown. */
function breakdownsIn(entries: readonly ReportEntry[]): Set<string> {
  const figures = entries.flatMap(figuresIn);
  const last = new Map(figures.map(({ series, reading }) => [series, reading.value]));
  return new Set(
    figures.filter(({ series, reading }) => last.get(series) !== reading.value).map(({ series }) => series),
  );
}
