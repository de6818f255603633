import { findNumbers, type FoundNumber } from './numbers.js';
import { inTextOrder, overlap } from './spans.js';

/** A number in running text, with what it counts. */
export interface Quantity extends FoundNumber {
  /** The same for "324 fixtures" and "1 fixture". Of "9 of 23" it is the whole; of a rate, the word before it. */
  readonly counts: string;
}

const WHOLE = /^(?: ?\/ ?| (?:out )?of (?:the |our )?)(\d+(?:,\d{3})*)/u;
/** A counter clings to its number in Korean and Chinese, and particles cling to the counter. */
const COUNTER = /^ ?([\p{sc=Hangul}\p{sc=Han}])/u;
const NOUN = /^ (\p{L}{3,})/u;
const RATE = /(\p{L}{2,})[ :]*$/u;
/** A number with its unit written on: 280m, 1,450ppm. Not a time, a rank or a small code such as 2a. */
const MEASURE = /(?<![a-z\d.,:/-])(\d{2,}|\d{1,3}(?:,\d{3})+)(?!(?:st|nd|rd|th|am|pm)\b)([a-z]{1,3})(?![a-z\d])/giu;
const LETTERS_COMPARED = 5;

export function quantitiesIn(text: string): Quantity[] {
  const numbers = findNumbers(text).map((number) => ({ ...number, counts: countedBy(number, text) }));
  const measures = [...text.matchAll(MEASURE)]
    .map(({ 0: written, 1: digits = '', 2: unit = '', index: start }) => ({
      ...{ start, end: start + written.length },
      ...{ value: Number(digits.replaceAll(',', '')), digits: 0, counts: unit.toLowerCase() },
    }))
    .filter((measure) => !numbers.some((number) => overlap(number, measure)));
  return [...numbers, ...measures].sort(inTextOrder);
}

function countedBy({ start, end, unit, currency }: FoundNumber, text: string): string {
  const stem = (word = ''): string => word.toLowerCase().replace(/s$/u, '').slice(0, LETTERS_COMPARED);
  const [written, after] = [text.slice(start, end), text.slice(end, end + 40)];
  if (unit === 'percent') {
    const rate = RATE.exec(text.slice(Math.max(0, start - 20), start))?.[1];
    return rate === undefined ? '' : `${stem(rate)} %`;
  }
  if (unit === 'count') return stem(/\p{L}+$/u.exec(written)?.[0].replace(/^.+(?=[^a-z]$)/iu, ''));
  if (unit) return currency ?? unit;
  const whole = WHOLE.exec(after)?.[1];
  return whole === undefined ? stem((COUNTER.exec(after) ?? NOUN.exec(after))?.[1]) : `/${whole.replaceAll(',', '')}`;
}
