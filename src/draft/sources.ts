import { NO_READINGS } from '../pack/readings.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { SourceFile } from '../reading/evidence.js';
import { entriesOf } from '../sources/extract.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import { locateSources } from '../sources/locate.js';
import { reconcile } from '../sources/reconcile.js';
import { dataOf } from '../formulas/source-data.js';
import { REASONS } from './wording.js';
import { withLookups } from './lookups.js';
import type { Declared } from './families.js';
import { type Hints } from '../formulas/hints.js';
import type { DataSource } from '../formulas/data.js';

/** Reads declared sources just as `check` will. */

export function readDeclared(declared: readonly Declared[], files: readonly SourceFile[], hints: Hints): DataSource[] {
  const vocabulary = vocabularyOf(declared, hints);
  const { tables, anchor } = locateSources(files, vocabulary);
  const lexicon = lexiconFor(vocabulary);
  const read = declared.flatMap(({ source, isSummary, copies }) => {
    const own = tables.filter((table) => table.source === source);
    const entries = own.flatMap((table) => entriesOf(table, tables, lexicon, { near: anchor }));
    const { rows } = reconcile(entries, source, undefined);
    return rows.length === 0 ? [] : [{ ...dataOf(source, rows, isSummary, hints), copies }];
  });
  return withLookups(read);
}

export function vocabularyOf(declared: readonly Declared[], hints: Hints): Vocabulary {
  const sheets = declared.flatMap(({ copies = [] }) => copies.map((place) => ({ ...place, ignore: REASONS.copy.en })));
  return {
    ...bareVocabulary(hints),
    sources: declared.map(({ source }) => source),
    readings: { ...NO_READINGS, sheets },
  };
}

export function bareVocabulary({ words }: Hints): Vocabulary {
  return {
    readings: NO_READINGS,
    weekly: false,
    sources: [],
    kinds: [],
    figures: [],
    skipped: [],
    words,
    grammar: {},
    settings: {},
  };
}
