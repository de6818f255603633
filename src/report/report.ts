import { allBlocksIn } from '../formats/blocks.js';
import type { Block, Document } from '../formats/content.js';
import { linesOf } from '../layout/lines.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { TableClaims, Time } from '../reading/evidence.js';
import { figuresIn, takenIn, type LineReading, type ReportEntry, type ReportReading } from '../reading/report.js';
import { dateOrderOf } from '../values/dates.js';
import { mondayOf } from '../values/periods.js';
import { claimsOf, distinct } from './claims.js';
import { contentsIn } from './contents.js';
import { looseNumbers } from './stray-numbers.js';
import { editionsOf, type Edition } from './editions.js';
import { createMeaningReader } from './meaning.js';
import { REASONS } from './reasons.js';
import { datedTexts, statementReader } from './time-statements.js';
import { completed } from './entries.js';
import { listsIn } from './lists.js';
import { Outline, type Context } from './outline.js';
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
  const first = readOnce(document, knowledge, time);
  const { lexicon, parts } = knowledge;
  const meaningOf = isAboutLastTime(first.reading, knowledge) ? createMeaningReader(lexicon, parts, true) : undefined;
  const known = meaningOf ? { ...knowledge, meaningOf } : knowledge;
  const second = meaningOf ? readOnce(document, known, time) : first;
  const { meanings, questions } = listsIn(second.reading, second.opened, known, time);
  const learnt = { ...known, meaningOf: (text: string) => meanings.get(text) ?? known.meaningOf(text) };
  const { reading } = meanings.size > 0 ? readOnce(document, learnt, time) : second;
  const entries = reading.entries.map((entry) => {
    const question = entry.is === 'line' && entry.takenFor === 'heading' && questions.get(entry.place.paragraph);
    return question ? { ...entry, question } : entry;
  });
  return { ...reading, entries };
}

/** To a report that tells of no other, "the last period" is the one that it is about. */
function isAboutLastTime(reading: ReportReading, { lexicon }: Knowledge): boolean {
  const headings = takenIn(reading).flatMap(({ takenFor, text }) => (takenFor === 'heading' ? [text] : []));
  const isAboutNow =
    reading.entries.some(
      (entry) => entry.is === 'part' && (entry.takenFor === 'figures' || entry.list?.otherTime === false),
    ) || headings.some((text) => lexicon.has('ownTime', text));
  return !isAboutNow && headings.some((text) => lexicon.has('lastTime', text));
}

function readOnce(
  document: Document,
  knowledge: Knowledge,
  time: Time,
): { reading: ReportReading; opened: readonly Context[] } {
  const { lexicon } = knowledge;
  const near = time.asOf ?? (time.period === undefined ? time.near : mondayOf(time.period));
  const reader: Reader = {
    ...knowledge,
    time,
    values: {
      near,
      order: dateOrderOf(datedTexts(document)),
      blank: lexicon.list('blank'),
      titles: lexicon.list('titles'),
      groups: lexicon.list('groups'),
    },
    outline: new Outline(),
    timeIn: statementReader(knowledge, { near }),
    taken: new Set(),
    readBlocks: (blocks, within) =>
      readLines(reader, linesOf(blocks, lexicon, within), (table) => readTable(reader, table)),
  };
  const editions =
    time.period === undefined ? [] : editionsOf(document, knowledge, near, time.period).filter(({ isOwn }) => !isOwn);
  const contents = contentsIn(document.blocks, lexicon);
  const others = new Set([...contents, ...editions.flatMap(({ blocks }) => blocks)]);
  const own = reader.readBlocks(document.blocks.filter((block) => !others.has(block)));
  const skipped = [...skippedLines(reader, contents), ...editions.flatMap((one) => skippedEdition(reader, one))];
  const entries = completed(reader, [...own, ...skipped], document);
  const { sections, asides } = reader.outline.settle(knowledge.parts);
  const hiddenSheets = document.hiddenSheets ?? [];
  const reading = { entries, sections: distinct(sections), asides, breakdowns: breakdownsIn(entries), hiddenSheets };
  return { reading, opened: reader.outline.opened };
}

function skippedLines({ lexicon }: Reader, blocks: readonly Block[]): LineReading[] {
  const paragraphs = allBlocksIn(blocks).filter(({ kind }) => kind === 'paragraph');
  return linesOf(paragraphs, lexicon).flatMap((line) =>
    line.kind === 'line' ? { is: 'line', takenFor: 'skipped', text: line.text, place: line.place } : [],
  );
}

function skippedEdition(reader: Reader, { title, blocks }: Edition): LineReading[] {
  const [first, ...rest] = skippedLines(reader, blocks);
  return first ? [{ ...first, text: title, reason: REASONS.otherEdition }, ...rest] : [];
}

/** Figures that are given in the same way several times, with different values, are a breakdown. */
function breakdownsIn(entries: readonly ReportEntry[]): Set<string> {
  const figures = entries.flatMap(figuresIn);
  const last = new Map(figures.map(({ series, reading }) => [series, reading.value]));
  return new Set(
    figures.filter(({ series, reading }) => last.get(series) !== reading.value).map(({ series }) => series),
  );
}
