import { once } from '../base/once.js';
import type { Catalogue, KnownItems } from '../items/catalogue.js';
import { labelOf, matchLabel } from '../items/label.js';
import { namesIn, type Names } from '../items/mentions.js';
import { lexiconFor, type Lexicon } from '../lexicon/lexicon.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { Passage, Time } from '../reading/evidence.js';
import { byPersonReader, type ByPerson } from './by-person.js';
import { figureReader } from './figures.js';
import { listingReader } from './listings.js';
import { createParser } from './parse.js';
import { tallyReader } from './tallies.js';

/** What all the passages of one report are read with. */
export interface ProseReader {
  readonly lexicon: Lexicon;
  readonly catalogue: Catalogue;
  readonly time: Time;
  /** The kinds whose items a line may speak of in its own words: those that have names and states. */
  readonly kinds: readonly KnownItems[];
  readonly names: Names;
  readonly abbreviations: ReadonlySet<string>;
  readonly byPerson: ByPerson;
  readonly parse: ReturnType<typeof createParser>;
  readonly readFigures: ReturnType<typeof figureReader>;
  readonly readTally: ReturnType<typeof tallyReader>;
  readonly readListings: ReturnType<typeof listingReader>;
}

/** A text that is already known to be about an item: a row's name for it, or a line of an earlier report. */
export interface Linked {
  readonly of?: string;
  readonly key?: string;
  readonly text: string;
  readonly isName?: boolean;
}

/** The names that a report's rows give their items, where those are not the sources' own. */
export function rewordingsIn(rows: readonly Linked[], catalogue: Catalogue): Linked[] {
  return rows.flatMap(({ of = '', key = '', text }) => {
    const known = catalogue.get(of);
    const isOwn = !known?.find(key) || known.byName.exact(text).length + known.byId.scan(text).length > 0;
    return isOwn || !/\p{L}/u.test(text) ? [] : { of, key, text, isName: true };
  });
}

function withLinked(known: KnownItems, linked: readonly Linked[]): KnownItems {
  const more = linked.flatMap(({ of, key = '', text, isName = false }) => {
    const item = known.find(key);
    return item && item.of === of ? { item, text, isName } : [];
  });
  return more.length === 0 ? known : { ...known, words: once(() => known.wordsWith(more)) };
}

/** The short name with which one line opens names its item in the other lines too. */
export function withLabels(reader: ProseReader, passages: readonly Passage[], linked: readonly Linked[]): ProseReader {
  const labels = passages.flatMap(({ text }) => {
    const span = labelOf(text);
    const tie = span && matchLabel(reader.kinds, reader.lexicon, text, span);
    return span && tie?.span ? { ...tie.item, text: text.slice(span.start, span.end) } : [];
  });
  const more = rewordingsIn(labels, reader.catalogue);
  return more.length === 0
    ? reader
    : { ...reader, kinds: reader.kinds.map((one) => withLinked(one, [...linked, ...more])) };
}

export function proseReader(
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
  linked: readonly Linked[],
): ProseReader {
  const lexicon = lexiconFor(vocabulary);
  const abbreviations = Object.values(vocabulary.grammar).flatMap((grammar) => grammar.abbreviations ?? []);
  return {
    lexicon,
    catalogue,
    time,
    kinds: vocabulary.kinds
      .flatMap(({ name, states, knownBy }) => (states.length > 0 && !knownBy ? (catalogue.get(name) ?? []) : []))
      .filter(({ groupedBy, items }) => !groupedBy && items.length > 0)
      .map((known) => withLinked(known, linked)),
    names: namesIn(catalogue, lexicon),
    abbreviations: new Set(abbreviations.map((word) => word.toLowerCase().replace(/\.$/, ''))),
    byPerson: byPersonReader(vocabulary),
    parse: createParser(lexicon.languages()),
    readFigures: figureReader(vocabulary, time),
    readTally: tallyReader(vocabulary, catalogue),
    readListings: listingReader(lexicon),
  };
}
