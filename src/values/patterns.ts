import { findNumbers } from './numbers.js';

/** A number without a label is known by its whole sentence, in which it is {X} and any other number is {N}. */

export interface PatternNumber {
  readonly pattern: string;
  /** Its sentence, as written. */
  readonly sentence: string;
  readonly text: string;
  /** The text between it and the numbers on either side. */
  readonly before: string;
  readonly after: string;
  /** Its sentence is a `Label: value` line, to which it adds. */
  readonly isRemark: boolean;
  /** From the start of its sentence to its own end. */
  readonly span: { readonly start: number; readonly end: number };
}

const SENTENCE = /[^\n]+?(?:[.!?。](?=\s)|$)/gmu;
const LONGEST_SENTENCE = 240;

export const isPattern = (heading: string): boolean => heading.includes('{X}');

/** For the rate in a cell such as "92 (76%)", which stands beside this label. */
export const remarkPattern = (label: string): string => `${label} ({X})`;

export const rateInRemark = (text: string): string | undefined => /\d[^(]*\(\s*(\d[\d.,]*\s?%)\s*\)/u.exec(text)?.[1];

/** `labelled`: the numbers that have a label, and so need no pattern. */
export function numbersInPatterns(text: string, labelled: readonly { readonly start: number }[]): PatternNumber[] {
  return [...text.matchAll(SENTENCE)].flatMap(({ 0: sentence, index: offset }) => {
    if (sentence.length > LONGEST_SENTENCE) return [];
    const numbers = findNumbers(sentence).filter(({ start }) => !/[a-z]-?$/iu.test(sentence.slice(0, start)));
    const gaps = [...numbers, undefined].map((number, at) => sentence.slice(numbers[at - 1]?.end, number?.start));
    const hasLabel = numbers.map(({ start }) => labelled.some((other) => other.start === offset + start));
    const patternOf = (own: number): string =>
      gaps
        .map((gap, at) => (at === 0 ? '' : at - 1 === own ? '{X}' : '{N}') + gap.replace(/(?<![a-z\d])\d+/giu, '{N}'))
        .join('')
        .replace(/^[^\p{L}{]+|[\s.。]+$/gu, '');
    return numbers.flatMap(({ start, end }, at) =>
      hasLabel[at] || !/\p{L}/u.test(gaps.join(''))
        ? []
        : {
            pattern: patternOf(at),
            sentence,
            text: sentence.slice(start, end),
            before: gaps[at] ?? '',
            after: gaps[at + 1] ?? '',
            isRemark: hasLabel.slice(0, at).includes(true),
            span: { start: offset, end: offset + end },
          },
    );
  });
}
