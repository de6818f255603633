import type { Lexicon } from '../lexicon/lexicon.js';
import type { LineNumber } from './line-numbers.js';

/** The words beside a number that make it a limit, as in "over 500" and "500건 이상". */

const BOUNDS = ['moreThan', 'atLeast', 'lessThan', 'atMost'] as const;
const WITHIN_A_WORD = /^[a-z]{2}$/iu;

export type Bound = (typeof BOUNDS)[number];

/** `text` is the number with those words. The longest phrase wins, so "no more than" is not "more than". */
export function boundOf(
  { line, start, end }: Pick<LineNumber, 'start' | 'end'> & { readonly line: string },
  lexicon: Lexicon,
): { bound: Bound; text: string } | undefined {
  const [last, next] = [
    line.slice(0, start).replace(/ +$/u, '').length,
    line.length - line.slice(end).replace(/^ +/u, '').length,
  ];
  const splitsAWord = (at: number): boolean => at > 0 && WITHIN_A_WORD.test(line.slice(at - 1, at + 1));
  const fitting = [...BOUNDS, 'notBounds' as const].flatMap((bound) =>
    lexicon.list(bound).flatMap((phrase) => {
      const [before = '', after = ''] = phrase.split('{X}').map((part) => part.trim().toLowerCase());
      const [from, to] = [before ? last - before.length : start, after ? next + after.length : end];
      const fits =
        line.slice(from, last).toLowerCase() === before &&
        line.slice(next, to).toLowerCase() === after &&
        !splitsAWord(from) &&
        !splitsAWord(to);
      return fits ? { bound, text: line.slice(from, to) } : [];
    }),
  );
  const [best] = fitting.sort((one, other) => other.text.length - one.text.length);
  return best && best.bound !== 'notBounds' ? { bound: best.bound, text: best.text } : undefined;
}
