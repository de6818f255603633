import type { Lexicon } from '../lexicon/lexicon.js';
import { findNumbers } from '../values/numbers.js';
import type { Span } from '../values/spans.js';
import { withoutBrackets } from '../values/squeeze.js';
import { isValue } from './cells.js';
import { pairsInLine } from './pairs.js';

/** The numbers of one line, or of the lines of one cell, and which of them have a label. */

export interface LineNumber extends Span {
  readonly text: string;
  /** For a number that is spelled out, such as "six": the same in digits. */
  readonly digits?: string;
  /** For the lower end of a range, such as the 18 of "18-25%": the unit that it shares with the upper. */
  readonly unit?: string;
  readonly stands: 'label' | 'sentence';
  readonly label?: string;
  /** It adds to the labelled number before it, as in "Passed: 50 (91%)". */
  readonly isRemark?: boolean;
}

/** More words than these before or after a number make a sentence of its line. */
const MOST_WORDS = { before: 9, after: 3 };
/** A line that is only a label, a mark and a number, as when a table is pasted as text. */
const PASTED = /^(.*?\p{L}[^,;|\t]*?)\s*(?:[;|\t]|(?<!\d),|,(?!\d{3}\b)|\s[-–—→]\s|\.{3,}|\s{2})\s*(\S.*)$/u;
const LOWER_END = /(?<![\p{L}\d.,-])([+−-]?\d+(?:\.\d+)?)-$/u;
const CURRENCY_PREFIX = /(?:(?<![\p{L}\d])[+−-])?\b[A-Z]{1,3}$/u;

/** A number as the readers of values take it: in digits, and without the A of A$. */
export function figureOf({ text, digits, unit = '' }: Pick<LineNumber, 'text' | 'digits' | 'unit'>): string {
  return digits ?? text.replace(/[A-Z]+(?=\$)/u, '') + unit;
}

export function numbersInLine(text: string, lexicon: Lexicon): LineNumber[] {
  const pairs = labelsIn(text);
  const inLabel = ({ start }: Span): boolean => pairs.some((pair) => pair.start <= start && start < pair.value.start);
  let labelled: Span | undefined;
  const numbers = findNumbers(text)
    .filter((number) => !inLabel(number))
    .map(({ start: from, end }): LineNumber => {
      const start = text[from] === '$' ? (CURRENCY_PREFIX.exec(text.slice(0, from))?.index ?? from) : from;
      const number = { start, end, text: text.slice(start, end) };
      const pair = pairs.find(({ value }) => value.start <= from && from < value.end);
      const isBeside = labelled && wordsIn(text.slice(labelled.end, start)) <= MOST_WORDS.after;
      const isRemark = !pair && isBeside && !/[.!?]\s/u.test(text.slice(labelled?.end, start));
      labelled = pair || isRemark ? number : undefined;
      if (pair) return { ...number, stands: 'label', label: pair.label };
      return isRemark ? { ...number, stands: 'label', isRemark } : { ...number, stands: 'sentence' };
    });
  return [...numbers, ...lowerEnds(text, numbers), ...spelledOut(text, lexicon)].sort(
    (one, other) => one.start - other.start,
  );
}

/** Digits before a hyphen are usually part of a code, but not where a percentage follows. */
function lowerEnds(text: string, numbers: readonly LineNumber[]): LineNumber[] {
  return numbers.flatMap((upper, at) => {
    const [, lower = ''] = LOWER_END.exec(text.slice(0, upper.start)) ?? [];
    const start = upper.start - 1 - lower.length;
    const isNew = lower !== '' && upper.text.endsWith('%') && start >= (numbers[at - 1]?.end ?? 0);
    return isNew ? { start, end: start + lower.length, text: lower, unit: '%', stands: 'sentence' } : [];
  });
}

const wordsIn = (text: string): number => text.match(/\p{L}+/gu)?.length ?? 0;

function labelsIn(text: string): { label: string; start: number; value: Span }[] {
  const colons = pairsInLine(text).flatMap(({ label, start, value }) => {
    if (!value || !/[\p{L}<>≤≥+~–-]/u.test(label) || /^[-/.:]\d/u.test(text.slice(value.end))) return [];
    const [tail = ''] = withoutBrackets(text.slice(value.end)).split(/[\d,;|\n]|\s[-–—]\s|\.\s/u);
    return wordsIn(label) <= MOST_WORDS.before && wordsIn(tail) <= MOST_WORDS.after ? { label, start, value } : [];
  });
  if (colons.length > 0) return colons;
  const lines = text.split('\n');
  const alone = lines.findIndex((line) => isValue(line.trim()));
  const [, before = '', after = ''] = lines.length > 1 ? [] : (PASTED.exec(text) ?? []);
  const [label, value] =
    lines.length > 1 ? [lines[alone === 0 ? 1 : alone - 1] ?? '', lines[alone] ?? ''] : [before, after];
  const [number] = isValue(value.trim()) && wordsIn(label) <= MOST_WORDS.before ? findNumbers(value) : [];
  if (!number || (lines.length === 1 && /\p{L}{3}/u.test(withoutBrackets(value)) && text.includes(`${label},`)))
    return [];
  const offset = lines.length > 1 ? text.indexOf(value) : text.length - value.length;
  const span = { start: offset + number.start, end: offset + number.end };
  return [{ label: label.trim(), start: Math.min(text.indexOf(label), span.start), value: span }];
}

function spelledOut(text: string, lexicon: Lexicon): LineNumber[] {
  const words = lexicon.list('numberWords');
  // "Twenty-one" and "two thirds" are not these numbers.
  return [...text.matchAll(/(?<![\p{L}-])\p{L}+(?= \p{L})/gu)].flatMap(({ 0: word, index: start }) => {
    const value = words.indexOf(word.toLowerCase());
    return value < 0 ? [] : { start, end: start + word.length, text: word, digits: String(value), stands: 'sentence' };
  });
}
