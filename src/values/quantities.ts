import { findNumbers, type FoundNumber } from './numbers.js';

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
const LETTERS_COMPARED = 5;

export function quantitiesIn(text: string): Quantity[] {
  return findNumbers(text).map((number) => ({ ...number, counts: countedBy(number, text) }));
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
