import { alike, shareRepeated } from '../../values/alike.js';
import { findDates } from '../../values/dates.js';
import { createNameIndex } from '../../values/names.js';
import { quantitiesIn } from '../../values/quantities.js';
import type { FunctionEntry } from './functions.js';

/** The functions that read free text. */

type Some<T> = T | T[] | undefined;

export const listOf = <T>(value: Some<T>): T[] => (value === undefined ? [] : Array.isArray(value) ? value : [value]);
const textsOf = (value: Some<string | number>): string[] => listOf(value).map(String);

function sentencesWith(text: Some<string>, words: Some<string>, unless: Some<string>): string[] {
  const index = createNameIndex([
    ...textsOf(words).map((word) => [word, true] as const),
    ...textsOf(unless).map((word) => [word, false] as const),
  ]);
  return textsOf(text)
    .flatMap((one) => one.split(/(?<=[.!?。])\s+|\n/u))
    .filter((sentence) => index.scan(sentence).some(({ items }) => !items.includes(false)));
}

export const TEXT_FUNCTIONS: readonly (readonly [string, FunctionEntry])[] = [
  [
    'alike',
    {
      usage: '$alike(name, name)',
      about: 'Whether two names share a word, or one abbreviates the other. Blank if they share no script.',
      gives: 'boolean',
      takes: [2, 2],
      implementation: (a?: string, b?: string) =>
        a === undefined || b === undefined ? undefined : alike(String(a), String(b)),
    },
  ],
  [
    'repeated',
    {
      usage: '$repeated(text, texts)',
      about: "The share of the text's words that the other texts have too, from 0 to 1.",
      gives: 'number',
      takes: [2, 2],
      implementation: (text: Some<string>, others: Some<string>) =>
        shareRepeated(textsOf(text).join('\n'), textsOf(others).join('\n')),
    },
  ],
  [
    'sentencesWith',
    {
      usage: '$sentencesWith(text, words, unless)',
      about: 'The sentences that have one of the words, other than within one of the phrases of `unless`.',
      gives: 'text',
      takes: [2, 3],
      many: true,
      implementation: sentencesWith,
    },
  ],
  [
    'numbersIn',
    {
      usage: '$numbersIn(texts, unit)',
      about:
        'The numbers in running text, but for dates and ids. With a `unit` of `quantities`, only those of that unit.',
      gives: 'number',
      takes: [1, 2],
      many: true,
      implementation: (texts: Some<string>, unit?: string) =>
        textsOf(texts)
          .flatMap(quantitiesIn)
          .flatMap(({ value, counts }) => (counts === (unit ?? counts) ? value : [])),
    },
  ],
  [
    'datesIn',
    {
      usage: '$datesIn(texts, near)',
      about: 'The dates in running text, read both ways where day and month may be swapped. `near` gives the year.',
      gives: 'date',
      takes: [2, 2],
      many: true,
      implementation: (texts: Some<string>, near?: number) =>
        textsOf(texts)
          .flatMap((text) => findDates(text, { near }))
          .flatMap(({ day, other }) => [day, ...listOf(other)]),
    },
  ],
  [
    'withDigitsOf',
    {
      usage: '$withDigitsOf(numbers, n)',
      about: "Those of the numbers that have n's digits, in any order.",
      gives: 'number',
      takes: [2, 2],
      many: true,
      implementation: (numbers: Some<number>, model?: number) => {
        const digits = (number?: number): string => [...String(number)].sort().join('');
        return listOf(numbers).filter((number) => digits(number) === digits(model));
      },
    },
  ],
];
