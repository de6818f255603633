import type { Lexicon } from '../lexicon/lexicon.js';
import type { Basis } from '../reading/entry.js';
import { inTextOrder, longest, overlap, type Span } from '../values/spans.js';
import { spokenOf, withoutParents, type Catalogue, type Item } from './catalogue.js';
import { AS_WRITTEN, guessed } from './match.js';
import { peopleFinder, type Person } from './people.js';
import { basisOf, strongest } from './taught.js';
import { WHY } from './wording.js';

/** Where a sentence names an item. With more than one candidate, it is open which; with none, it was said to be none. */
export interface Naming extends Span {
  readonly items: readonly Item[];
  readonly basis: Basis;
}

export interface Names {
  /** By id, by name or as taught. `atHead`: the text opens a list's line, where a slip in a name is forgiven. */
  items(text: string, atHead: boolean): Naming[];
  people(text: string): Person[];
}

const HEAD = /^[^\p{L}\p{N}]*(.+?)(?=\s*[(:：,[|]|\s[-–—/]|\s\d+(?:\.\d+)?\s?%|[.\s]*$)/du;
const BESIDE = /^[\s:.)\]–—-]*[([]?\s*$/;

export function namesIn(catalogue: Catalogue, lexicon: Lexicon): Names {
  const known = spokenOf(catalogue, lexicon.vocabulary);
  const people = peopleFinder(catalogue, lexicon.vocabulary, (word) =>
    lexicon
      .languages()
      .some(({ guards, fillers }) => [guards, fillers].some((find) => find(word.toLowerCase()).length > 0)),
  );

  /** Of namesakes, the one whose person the text also names. */
  const narrowed = (naming: Naming, text: string): Naming => {
    if (naming.items.length < 2) return naming;
    const owned = new Set(people(text).flatMap(({ items }) => items));
    const items = naming.items.filter((item) => owned.has(item));
    return { ...naming, items: withoutParents(items.length > 0 ? items : naming.items) };
  };

  const slipped = (text: string): Naming[] => {
    const [start, end] = HEAD.exec(text)?.indices?.[1] ?? [0, 0];
    const items = end > start ? known.flatMap(({ byName }) => byName.close(text.slice(start, end))) : [];
    return items.length > 0 ? [{ start, end, items, basis: guessed(WHY.likeName) }] : [];
  };

  const taught = (text: string): Naming[] =>
    known.flatMap(({ taught: index }) =>
      (index.size > 0 ? index.scan(text) : []).flatMap(({ start, end, items }) => {
        const said = strongest(items);
        return said ? { start, end, items: said.item ? [said.item] : [], basis: basisOf(said) } : [];
      }),
    );

  return {
    items(text, atHead) {
      const written = known.flatMap(({ byId, byName }) => [...byId.scan(text), ...byName.scan(text)]);
      const exact = longest([...taught(text), ...written.map((naming) => ({ ...naming, basis: AS_WRITTEN }))]);
      const named = exact[0] && !/[\p{L}\p{N}]/u.test(text.slice(0, exact[0].start));
      const near = atHead && !named ? slipped(text).filter((head) => !exact.some((each) => overlap(each, head))) : [];
      return withoutRepeats([...near, ...exact].sort(inTextOrder), text).map((naming) => narrowed(naming, text));
    },
    people,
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
    const basis = 'stored' in naming.basis ? naming.basis : last.basis;
    merged[merged.length - 1] = { start: last.start, end: naming.end + Number(closes), items, basis };
  }
  return merged;
}
