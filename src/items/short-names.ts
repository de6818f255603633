import type { Catalogue, Item } from './catalogue.js';
import { fold } from '../values/fold.js';
import { append, createNameIndex, type NameIndex, type NameMatch } from '../values/names.js';
import type { Span } from '../values/spans.js';

/** Finds items by some of the words of their names. `theirs` are the items of the people that the text names. */

export interface ShortNames {
  /** The items that a line's head may mean. `sure`: there is one, and the head has no word that its name lacks. */
  meantBy(head: string, theirs: ReadonlySet<Item>): { readonly items: readonly Item[]; readonly sure: boolean };
  /** Runs of words in running text that are at least half of one item's name, and fit no other. */
  within(text: string): (Span & { readonly items: readonly Item[] })[];
}

const WORD = /[\p{L}\p{N}]+/gu;
/** Two words or so of a script in which writers put the spaces where they like. */
const FREELY_SPACED = /[가-힣぀-ヿ一-鿿]{4}/;
/** Words that more items than this share tell none of them apart. */
const MOST_ALIKE = 3;

const wordsOf = (name = ''): string[] => name.match(WORD)?.filter(({ length }) => length > 1) ?? [];
const inOtherNumber = (word: string): string[] =>
  /^[a-z]{4,}$/i.test(word) ? [word.endsWith('s') ? word.slice(0, -1) : `${word}s`] : [];
const isHalfOf = (count: number, item: Item): boolean => count >= 2 && count * 2 >= wordsOf(item.name).length;

export function shortNamesIn(catalogue: Catalogue): ShortNames {
  let index: NameIndex<readonly Item[]> | undefined;
  const scan = (text: string): NameMatch<Item>[] =>
    (index ??= indexOfWords(catalogue)).scan(text).map((hit) => ({ ...hit, items: [...new Set(hit.items.flat())] }));

  let folded: (readonly [string, Item])[] | undefined;
  const containing = (head: string): Item[] => {
    const part = fold(head);
    if (!FREELY_SPACED.test(part)) return [];
    folded ??= [...catalogue.values()].flatMap(({ items }) =>
      items.map((item) => [fold(item.name ?? ''), item] as const),
    );
    return folded.filter(([name]) => name.includes(part)).map(([, item]) => item);
  };

  return {
    meantBy(head, theirs) {
      const hits = scan(head);
      const { items: closest, count } = sharingMost(hits);
      const owned = closest.filter((item) => theirs.has(item));
      const items = owned.length > 0 ? owned : closest;
      const rest = hits.reduceRight((text, { start, end }) => text.slice(0, start) + text.slice(end), head);
      const isPart = count === hits.length && wordsOf(rest).length === 0;
      const spaced = isPart ? [] : containing(head);
      if (spaced.length === 1) return { items: spaced, sure: true };
      if (items.length > MOST_ALIKE) return { items: [], sure: false };
      if (isPart) return { items, sure: items.length === 1 && (count >= 2 || owned.length > 0) };
      return { items: items.filter((item) => theirs.has(item) || count >= 2), sure: false };
    },
    within(text) {
      const runs: (Span & { hits: NameMatch<Item>[] })[] = [];
      for (const hit of scan(text)) {
        const last = runs.at(-1);
        if (last && text.slice(last.end, hit.start).trim() === '')
          runs[runs.length - 1] = { start: last.start, end: hit.end, hits: [...last.hits, hit] };
        else runs.push({ start: hit.start, end: hit.end, hits: [hit] });
      }
      return runs
        .filter(({ hits }) => hits.length > 1)
        .flatMap(({ start, end, hits }) => {
          const { items, count } = sharingMost(hits);
          const fits = count === hits.length && items.length === 1 && items.every((item) => isHalfOf(count, item));
          return fits ? { start, end, items } : [];
        });
    },
  };
}

/** Names repeat their words, so each word is indexed once, with all its items. */
function indexOfWords(catalogue: Catalogue): NameIndex<readonly Item[]> {
  const byWord = new Map<string, Item[]>();
  for (const { items } of catalogue.values()) {
    for (const item of items) for (const word of wordsOf(item.name)) append(byWord, word, item);
  }
  return createNameIndex(
    [...byWord].flatMap(([word, items]) => [word, ...inOtherNumber(word)].map((form) => [form, items] as const)),
  );
}

function sharingMost(hits: readonly NameMatch<Item>[]): { items: Item[]; count: number } {
  const shared = new Map<Item, number>();
  let count = 0;
  for (const item of hits.flatMap(({ items }) => items)) {
    const words = (shared.get(item) ?? 0) + 1;
    shared.set(item, words);
    count = Math.max(count, words);
  }
  return { items: [...shared].filter(([, words]) => words === count).map(([item]) => item), count };
}
