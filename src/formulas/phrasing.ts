import { groupBy } from '../base/groups.js';
import type { ReportNumber } from '../layout/numbers.js';
import { tidy } from '../values/fold.js';
import type { Hints } from './hints.js';

/** Which words of a report are about each number. */

export interface Phrasing {
  /** The words that say what it is: its label, or its clause. A cell has its row's and its column's. */
  readonly own: readonly string[];
  /** The words that it may share with others, the nearest first: the rest of its sentence, or its line's label. */
  readonly near: readonly string[];
  /** So many of those stand before it in its sentence. */
  readonly earlier: number;
  readonly headings: readonly string[];
  /** Its sentence or its label, as written. */
  readonly sentence: string;
  /** The words directly before and after it. */
  readonly before: string;
  readonly after: string;
  /** It is the 55 of "50 out of 55 passed", of which the words after it do not hold. */
  readonly isWhole?: boolean;
}

const SENTENCE_END = /(?<!\b(?:vs|no|approx|[A-Z]))[.!?。](?=\s+\S)|\n/giu;
const LEAD = /^(.{2,60}?)\s*(?:[:：(]|\s[-–—]\s)/u;

export function phrasingsOf(numbers: readonly ReportNumber[], hints: Hints): Map<ReportNumber, Phrasing> {
  const breaks = new RegExp(
    `[,;:：()[\\]|\\n]|\\s[-–—/]\\s|(?<![\\p{L}])(?:${hints.conjunctions.join('|')})(?![\\p{L}])`,
    'iu',
  );
  const asides = new RegExp(hints.asides.join('|'), 'giu');
  const particles = new RegExp(
    `(?:(?<=\\p{sc=Hangul}{2}|[A-Za-z])|(?<=^|\\s))(?:${hints.particles.join('|')})(?=\\s|$)`,
    'gu',
  );
  const cleaned = (text: string): string =>
    tidy(
      text
        .replace(asides, ' ')
        .replace(/[.。]\s*$/u, '')
        .replace(particles, ' '),
    );
  const clausesOf = (text: string): string[] => text.split(breaks).map(cleaned);

  const phrasings = new Map<ReportNumber, Phrasing>();
  for (const line of groupBy(numbers, ({ place }) => place).values()) {
    // A year is one of the words around the other numbers.
    const isYear = ({ text, stands }: ReportNumber): boolean => stands === 'sentence' && /^(?:19|20)\d\d$/u.test(text);
    const years = line.filter(isYear).map((year) => [year]);
    const others = line.filter((number) => !isYear(number));
    for (const sentence of [...years, ...groupBy(others, (number) => boundsOf(number)[0]).values()]) {
      const found = inSentence(sentence, clausesOf, hints);
      sentence.forEach((number, at) => phrasings.set(number, found[at] as Phrasing));
    }
  }
  return phrasings;
}

/** Where a number's sentence begins and ends. A labelled number has the whole line. */
function boundsOf({ line, start, stands }: ReportNumber): [number, number] {
  const ends = stands === 'sentence' ? [...line.matchAll(SENTENCE_END)].map(({ index }) => index + 1) : [];
  return [ends.findLast((end) => end <= start) ?? 0, ends.find((end) => end > start) ?? line.length];
}

function inSentence(numbers: readonly ReportNumber[], clausesOf: (text: string) => string[], hints: Hints): Phrasing[] {
  const [first] = numbers;
  if (!first) return [];
  const { line, headings, row, column, corner } = first;
  const [from, to] = boundsOf(first);
  const relatives = new RegExp(`(?<=\\p{L})(?:,|\\s[–—]) (?:${hints.relatives.join('|')}) `, 'giu');
  const gaps = [...numbers, undefined].map((next, at) => line.slice(numbers[at - 1]?.end ?? from, next?.start ?? to));
  // A bracket or a colon that opens on the number belongs to the words before it: "Mocha ($12)".
  const clauses = gaps.map((gap, at) =>
    clausesOf(at < numbers.length ? gap.replace(relatives, ' ').replace(/(?:[:：(=]|\s[-–—])\s*[~≈]?$/u, '') : gap),
  );
  const isPartOf = (at: number): boolean =>
    hints.outOf.includes(tidy(gaps[at + 1] ?? '').toLowerCase()) && at + 1 < numbers.length;
  const lead = from > 0 ? (LEAD.exec(line)?.[1] ?? '') : '';
  const inTable = [row, column].flatMap((text) => text ?? []);

  let isRightTaken = false;
  const owns: string[][] = [];
  return numbers.map((number, at): Phrasing => {
    const [earlier = [], later = []] = [clauses[at], clauses[at + 1]];
    const left = isRightTaken || isPartOf(at - 1) ? '' : (earlier.at(-1) ?? '');
    // Words between two numbers, with nothing to part them, are the first one's only if it has none before it.
    const isShared = later.length === 1 && at + 1 < numbers.length;
    const isBracketed = /\(\s*$/u.test(gaps[at + 1] ?? '');
    isRightTaken = isShared && (isBracketed || !hasWords(left, hints)) && number.label === undefined;
    const right = isPartOf(at) ? (clauses[at + 2]?.[0] ?? '') : isShared && !isRightTaken ? '' : (later[0] ?? '');
    // "40 tests" is read as one number with its unit.
    const unit = /^[\d,.]+ ?([a-z]{4,})$/iu.exec(number.text)?.[1] ?? '';
    const said = number.label === undefined ? [left, unit, right] : [number.label, right];
    const written = [...(number.stands === 'cell' ? inTable : []), ...said].filter((text) => /[\p{L}\d]/u.test(text));
    const isBare =
      !written.some((text) => hasWords(text, hints)) && number.label === undefined && number.stands !== 'cell';
    // A number with no words of its own adds to the one before it, or stands beneath its label.
    const borrowed =
      owns[at - 1] ??
      (gaps.some((gap) => /\p{L}/u.test(gap)) ? [] : inTable.length > 0 ? inTable : headings.slice(0, 1));
    const own = isBare ? [...written, ...borrowed] : written;
    owns.push(own);
    const around = [
      ...clauses
        .slice(0, at + 1)
        .flat()
        .reverse(),
      lead,
      ...clauses.slice(at + 1).flat(),
    ];
    const near = [...(number.stands === 'cell' ? [] : [...around, ...inTable]), corner ?? ''];
    const isWorded = (text: string): boolean => /\p{L}/u.test(text) && !own.includes(text);
    return {
      own,
      earlier:
        number.stands === 'cell'
          ? 0
          : clauses
              .slice(0, at + 1)
              .flat()
              .filter(isWorded).length,
      near: near.filter(isWorded),
      headings,
      sentence: number.stands === 'sentence' ? line.slice(from, to) : own.join(' '),
      before: line.slice(from, number.start),
      after: line.slice(number.end, to),
      isWhole: isPartOf(at - 1),
    };
  });
}

function hasWords(text: string, { linking }: Hints): boolean {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).some((word) => !linking.includes(word));
}
