import { groupsBy } from '../base/groups.js';
import { overlap, type Span } from '../values/spans.js';
import type { KnownItems } from './catalogue.js';
import { rank, type Scored } from './rank.js';
import type { WordIndex } from './word-index.js';
import { isUnspaced, type Word } from './words.js';

/** In words. One word alone is too easily another item's. */
const LENGTHS = [2, 3];

/**
 * The few words of a line that say what it is about, to be asked about and stored: without its figures and the words
 * of any sentence, they will match next week's line too. `taken` are stretches, such as people, that are no part of it.
 */
export function quoteOf(
  text: string,
  index: WordIndex,
  taken: readonly Span[],
  likeliest?: Scored,
): string | undefined {
  const words = index.wordsIn(text);
  // A word that clings to a number is its unit.
  const isFree = (word: Word): boolean =>
    !/^\d/u.test(word.stem) && !/\d/u.test(text.charAt(word.start - 1)) && !taken.some((span) => overlap(span, word));
  const runs: Word[][] = [];
  for (const word of words.filter((one) => one.says !== 'none' && isFree(one))) {
    const run = runs.at(-1) ?? [];
    if (run.length > 0 && /^[ /-]?$/u.test(text.slice(run.at(-1)?.end, word.start))) run.push(word);
    else runs.push([word]);
  }
  const worth = (some: readonly Word[]): number =>
    some.reduce((sum, word) => {
      const isShared = likeliest?.words.some((shared) => overlap(shared, word)) ?? false;
      return sum + Number(word.says === 'much') + Number(isShared) / 2;
    }, 0);
  const [best] = runs
    .flatMap((run) => run.flatMap((_, at) => LENGTHS.map((length) => run.slice(at, at + length))))
    .sort((a, b) => worth(b) - worth(a) || Number(b.length > 1) - Number(a.length > 1));
  const [first, last] = [best?.[0], best?.at(-1)];
  if (!best || !first || !last || worth(best) === 0) return undefined;
  // Next week another particle may follow.
  const isCut = isUnspaced(last.stem) && text.startsWith(last.stem, last.start);
  return text.slice(first.start, isCut ? last.start + last.stem.length : last.end);
}

/** An item that has all the quoted words, in its name or its row's text, is likelier than one whose name has some. */
export function withAllWordsFirst(known: KnownItems, quote: string, candidates: readonly Scored[]): Scored[] {
  const telling = known
    .words()
    .wordsIn(quote)
    .filter(({ says }) => says === 'much');
  const whole = (telling.length > 1 ? rank(known, { text: quote }) : []).filter(({ words }) =>
    telling.every((word) => words.some((shared) => overlap(shared, word))),
  );
  const both = candidates.filter((one) => whole.some(({ item }) => item === one.item));
  return groupsBy([...both, ...whole, ...candidates], ({ item }) => item).flatMap(([first]) => first ?? []);
}
