import { once } from '../base/once.js';
import { remembered, rememberedFor } from '../base/remembered.js';
import type { LayoutWords, Pair } from '../pack/layout-words.js';
import type { Figure, ItemKind, Vocabulary, Words } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { squeeze, wordsIn } from '../values/squeeze.js';
import { languagesOf, type Language } from './grammar.js';
import { headingsOf } from './headers.js';
import { figureReader, labelReader, nothingReader } from './labels.js';
import { createPhrases, tagged } from './phrases.js';
import { sheetWords, type SheetWords } from './sheets.js';
import { totalReader, type TotalReader } from './totals.js';

export { labelsOf } from './labels.js';
export { tagged } from './phrases.js';

export type WordList = Exclude<keyof LayoutWords, 'pairs'>;

/** A pack's words in all its languages, ready for looking up. */
export interface Lexicon extends SheetWords {
  readonly vocabulary: Vocabulary;
  readonly pairs: readonly Pair[];
  readonly list: (name: WordList) => readonly string[];
  /** The whole text is one of the list's words. */
  is(name: WordList, text: string): boolean;
  has(name: WordList, text: string): boolean;
  contains(words: Words, text: string): boolean;
  /** Blank, or words that say there is nothing. */
  isNothing(text: string): boolean;
  /** The states that a cell's labels name; none unless all of it is understood. */
  labels(kind: ItemKind, text: string): readonly string[];
  /** The figures that a label may mean. */
  figures(text: string): readonly Figure[];
  /** The figure that counts the items in a state. */
  countOf(state: string): Figure | undefined;
  readonly total: TotalReader;
  /** The patterns by which sentences are read. */
  readonly languages: () => readonly Language[];
}

export const lexiconFor = rememberedFor(createLexicon);

function createLexicon(vocabulary: Vocabulary): Lexicon {
  const languages = Object.values(vocabulary.words);
  const list = remembered((name) => languages.flatMap((words) => words[name as WordList] ?? []));
  const exact = remembered((text) => squeeze(text) || text.trim());
  const sets = remembered((name) => new Set(list(name).map(exact)));
  const finders = remembered((name) => remembered(createPhrases(tagged(list(name), true))));
  const neutral = [...list('counts'), ...list('thisTime')];
  const labels = new Map(vocabulary.kinds.map((kind) => [kind, once(() => labelReader(kind, list('joiners')))]));
  const figures = once(() => figureReader(vocabulary, list('fillers'), neutral));
  const nothing = once(() =>
    nothingReader(vocabulary, [...list('fillers'), ...neutral], [...list('blank'), ...list('none')]),
  );
  const headingFinder = rememberedFor((words: Words) =>
    createPhrases(headingsOf(words).map((word) => [word, word] as const)),
  );

  return {
    vocabulary,
    ...sheetWords(vocabulary, list),
    pairs: languages.flatMap(({ pairs }) => pairs ?? []),
    list,
    is: (name, text) => sets(name).has(exact(text)),
    has: (name, text) => finders(name)(text).hits.length > 0,
    // One syllable counts only as a word of its own: the 예 of 예정 is no example.
    contains: (words, text) =>
      headingFinder(words)(text)
        .hits.flat()
        .some((word) => word.length > 1 || wordsIn(text).includes(word.toLowerCase())),
    isNothing: (text) => nothing()(text),
    labels: (kind, text) => labels.get(kind)?.()(text) ?? [],
    figures: (text) => figures()(text),
    countOf: remembered((state) => figureCounting(state, vocabulary)),
    total: totalReader(list('totals'), list('subtotals')),
    languages: once(() => languagesOf(vocabulary)),
  };
}

function figureCounting(state: string, { kinds, figures }: Vocabulary): Figure | undefined {
  const named = kinds.flatMap(({ states }) => states.filter(({ name }) => name === state));
  const headings = new Set(named.flatMap(({ words }) => headingsOf(words)).map(fold));
  return (
    figures.find(({ counts }) => counts === state) ??
    figures.find(({ words }) => headingsOf(words).some((heading) => headings.has(fold(heading))))
  );
}
