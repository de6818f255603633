import type { Vocabulary } from '../pack/vocabulary.js';
import type { Catalogue, Item } from './catalogue.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import { peopleFinder, type Person } from './people.js';
import { shortNamesIn } from './short-names.js';
import { inTextOrder, longest, overlap, type Span } from '../values/spans.js';

/** Where a sentence names an item. With more than one candidate, it is open which. */
export interface Naming extends Span {
  readonly items: readonly Item[];
}

export interface Names {
  /** `atHead`: the text opens a list's line, where a slip in a name is forgiven. */
  items(text: string, atHead: boolean): Naming[];
  people(text: string): Person[];
  /** The items that the head of a line may mean by a shortened name. */
  shortened(text: string): Naming & { readonly sure: boolean };
  shortenedWithin(text: string): Naming[];
}

const HEAD = /^[^\p{L}\p{N}]*(.+?)(?=\s*[(:：,[|]|\s[-–—/]|\s\d+(?:\.\d+)?\s?%|[.\s]*$)/du;
const BESIDE = /^[\s:.)\]–—-]*[([]?\s*$/;

export function namesIn(catalogue: Catalogue, vocabulary: Vocabulary): Names {
  const known = [...catalogue.values()];
  const people = peopleFinder(catalogue, vocabulary, (word) =>
    lexiconFor(vocabulary)
      .languages()
      .some(({ guards, fillers }) => [guards, fillers].some((find) => find(word.toLowerCase()).length > 0)),
  );
  const shortNames = shortNamesIn(catalogue);
  const theirs = (text: string): Set<Item> => new Set(people(text).flatMap(({ items }) => items));

  /** Of namesakes, the one whose person the text also names. */
  const narrowed = (naming: Naming, text: string): Naming => {
    if (naming.items.length < 2) return naming;
    const owned = theirs(text);
    const items = naming.items.filter((item) => owned.has(item));
    return items.length > 0 ? { ...naming, items } : naming;
  };

  const slipped = (text: string): Naming[] => {
    const [start, end] = HEAD.exec(text)?.indices?.[1] ?? [0, 0];
    const items = end > start ? known.flatMap(({ byName }) => byName.close(text.slice(start, end))) : [];
    return items.length > 0 ? [{ start, end, items }] : [];
  };

  return {
    items(text, atHead) {
      const exact = longest(known.flatMap(({ byId, byName }) => [...byId.scan(text), ...byName.scan(text)]));
      const named = exact[0] && !/[\p{L}\p{N}]/u.test(text.slice(0, exact[0].start));
      const near = atHead && !named ? slipped(text).filter((head) => !exact.some((each) => overlap(each, head))) : [];
      return withoutRepeats([...near, ...exact].sort(inTextOrder), text).map((naming) => narrowed(naming, text));
    },
    people,
    shortened(text) {
      const [start, end] = HEAD.exec(text)?.indices?.[1] ?? [0, 0];
      return { start, end, ...shortNames.meantBy(text.slice(start, end), theirs(text)) };
    },
    shortenedWithin: (text) => shortNames.within(text),
  };
}

/** An id beside its own name is one naming. */
function withoutRepeats(namings: readonly Naming[], text: string): Naming[] {
  const merged: Naming[] = [];
  for (const naming of namings) {
    const last = merged.at(-1);
    const between = text.slice(last?.end, naming.start);
    const items = last && BESIDE.test(between) ? last.items.filter((item) => naming.items.includes(item)) : [];
    if (!last || items.length === 0) {
      merged.push(naming);
      continue;
    }
    const closes = /[([]/.test(between) && /[)\]]/.test(text.charAt(naming.end));
    merged[merged.length - 1] = { start: last.start, end: naming.end + Number(closes), items };
  }
  return merged;
}
