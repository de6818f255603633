import type { Vocabulary } from '../pack/model.js';
import type { Catalogue, Item } from '../tables/catalogue.js';
import { fold } from '../values/fold.js';
import { createNameIndex, type NameIndex } from '../values/names.js';
import { inTextOrder, longest, overlap, type Span } from './spans.js';

/** Where a sentence names an item. With more than one candidate, it is open which. */
export interface Naming extends Span {
  readonly items: readonly Item[];
}

export interface Names {
  /** `atHead`: the text opens a list's line, where a slip in a name is forgiven. */
  items(text: string, atHead: boolean): Naming[];
  /** People of the sources, each with the title that follows the name. */
  people(text: string): Span[];
}

const HEAD = /^[^\p{L}\p{N}]*(.+?)(?=\s*[(:：,[|]|\s[-–—/]|\s\d+(?:\.\d+)?\s?%|[.\s]*$)/du;
const BESIDE = /^[\s:.)\]–—-]*[([]?\s*$/;

export function namesIn(catalogue: Catalogue, vocabulary: Vocabulary): Names {
  const known = [...catalogue.values()];
  const personFields = vocabulary.sources
    .flatMap(({ fields }) => fields)
    .filter(({ type }) => type === 'person')
    .map(({ name }) => name);
  const peopleOf = ({ row }: Item): string[] =>
    personFields.flatMap((field) => row.values[field]?.toString().split(/[,/;·&]/) ?? []);
  let people: NameIndex<true> | undefined;
  const titles = createNameIndex(
    Object.values(vocabulary.words).flatMap(({ titles = [] }) => titles.map((title) => [title, true] as const)),
  );

  /** Of namesakes, the one whose person the text also names. */
  const narrowed = (naming: Naming, text: string): Naming => {
    if (naming.items.length < 2) return naming;
    const items = naming.items.filter((item) => peopleOf(item).some((person) => fold(text).includes(fold(person))));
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
    people(text) {
      people ??= createNameIndex(
        [...new Set(known.flatMap(({ items }) => items.flatMap(peopleOf)))].map((name) => [name, true] as const),
      );
      return people.scan(text).map(({ start, end }) => {
        const [title] = titles.scan(text.slice(end, end + 20));
        return { start, end: title && title.start <= 1 ? end + title.end : end };
      });
    },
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
