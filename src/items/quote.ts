import { overlap, type Span } from '../values/spans.js';
import type { Scored } from './rank.js';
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
  const isFree = (word: Word): boolean => !/^\d/u.test(word.stem) && !taken.some((span) => overlap(span, word));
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
