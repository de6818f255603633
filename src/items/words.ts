import { remembered } from '../base/remembered.js';
import type { LayoutWords } from '../pack/layout-words.js';
import type { Span } from '../values/spans.js';

/** Cuts a text into the words by which items are told apart. */

export interface Word extends Span {
  /** In lower case, without its ending. */
  readonly stem: string;
  /** `none`: any sentence has it. `little`: any kind of work is described by it, or it is a small number. */
  readonly says: 'none' | 'little' | 'much';
  /** The number or letter after it that tells siblings apart: the 2 of "Chiller 2". */
  readonly label?: string;
}

export type WordReader = (text: string) => Word[];

const TOKEN = /[\p{sc=Hangul}\p{sc=Han}]+|\d+(?:[,./:]\d+)*%?|(?:(?![\p{sc=Hangul}\p{sc=Han}])[\p{L}\p{M}\d])+/gu;
const LABEL = /^[ -]?(\d{1,2}|[A-Z])(?![\p{L}\d%/]|[.,]\d)/u;
const UNSPACED = /^[\p{sc=Hangul}\p{sc=Han}]/u;
/** Numbers up to this are days, steps and small counts, which many items share by chance. */
const LARGEST_COMMON_NUMBER = 31;
const SHORTEST_STEM = { spaced: 3, unspaced: 2 };

/** Its script runs words together, so a word may stand anywhere in a run of letters. */
export const isUnspaced = (word: string): boolean => UNSPACED.test(word);

export function wordReader(languages: readonly LayoutWords[]): WordReader {
  const list = (name: 'suffixes' | 'commonWords' | 'workWords'): string[] =>
    languages.flatMap((words) => words[name] ?? []).map((word) => String(word).toLowerCase());
  const suffixes = list('suffixes').sort((a, b) => b.length - a.length);
  const stemOf = (word: string): string => {
    const shortest = isUnspaced(word) ? SHORTEST_STEM.unspaced : SHORTEST_STEM.spaced;
    const suffix = suffixes.find((one) => word.endsWith(one) && word.length - one.length >= shortest) ?? '';
    // "Tagging" doubles its consonant.
    return word.slice(0, word.length - suffix.length).replace(/(?<=[a-z]{2})([a-z])\1$/u, '$1');
  };
  const [common, work] = [new Set(list('commonWords')), new Set(list('workWords').map(stemOf))];
  const weigh = (word: string, stem: string): Word['says'] => {
    if (/^\d/u.test(word)) return /\D/u.test(word) ? 'none' : Number(word) > LARGEST_COMMON_NUMBER ? 'much' : 'little';
    if (common.has(word) || (isUnspaced(word) && common.has(stem))) return 'none';
    return work.has(stem) || word.length < 2 ? 'little' : 'much';
  };
  const read = remembered((written) => {
    const word = written.normalize('NFKC').toLowerCase().replaceAll(',', '');
    const stem = stemOf(word);
    return { stem, says: weigh(word, stem) };
  });
  return (text) =>
    [...text.matchAll(TOKEN)].map(({ 0: written, index: start }) => {
      const { stem, says } = read(written);
      const end = start + written.length;
      return { start, end, stem, says, label: LABEL.exec(text.slice(end, end + 6))?.[1] };
    });
}
