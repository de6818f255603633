import { withoutBrackets } from '../values/squeeze.js';
import { findNumbers } from '../values/numbers.js';
import type { Span as TextSpan } from '../values/spans.js';
import { isNumber, isValue } from './cells.js';
import { shownColumns, textAt, type Grid } from './grid.js';

/** Labels with their values: along a grid's rows, within one cell, and on a line. */

export interface PairValue {
  readonly column: number;
  readonly text: string;
  /** The texts over it, from the top. */
  readonly headers: readonly string[];
}

export interface RowPair {
  readonly row: number;
  readonly column: number;
  readonly label: string;
  /** A label with no value of its own that stands just before this one, such as a person or a time. */
  readonly after?: string;
  readonly values: readonly PairValue[];
}

/** What a caller's words know of labels. */
export interface PairWords {
  readonly isNothing: (text: string) => boolean;
  /** The label is one that the caller knows. */
  readonly isKnown?: (label: string) => boolean;
  /** This text is the label's value, though it is not plainly a number. */
  readonly takesWords?: (label: string, text: string) => boolean;
  /** Under headers, words between a known label and its number only describe it. */
  readonly skipsDescriptions?: boolean;
}

export interface LinePair {
  readonly label: string;
  /** The label without its first word, which in "A: 5 items B: 3" is the unit of the value before. */
  readonly shorter: string;
  /** Where the label begins. */
  readonly start: number;
  readonly value?: TextSpan;
}

const TILE = /^(?:(\d[\d.,]*%?\p{sc=Hangul}*)\s+(\D{1,50})|(\D{1,50}?)[\s:：]+([$₩¥€£]?\d[\d.,]* ?%?\p{L}{0,6}))$/u;
/** A colon, also as ":-"; or, in a line that is only a label and a number, a dash, an arrow or a tab. */
const COLON = /[:：](?:-(?=\s))?|=|(?<=^[^\d:：=]{2,60})(?:\s[-–—→]\s|\t)(?=\s*\d[\d.,]*\s?%?(?:\s*\([^()]*\))?\s*$)/gm;
const SEPARATOR = /[|;·•\t\n]|,(?!\d)|\s\/\s|\.\s|\s{2,}(?=\S)|\p{Extended_Pictographic}/u;
const LONGEST_VALUE = 200;

/** Each label with the values to its right. For values beneath their labels, turn the rows on their side first. */
export function pairsInRows(grid: Grid, words: PairWords): RowPair[] {
  const { isNothing, isKnown, takesWords, skipsDescriptions } = words;
  const textsOf = (row: number): string[] => shownColumns(grid, row).map((column) => textAt(grid, row, column));
  const firstValues = grid.used.find((row) => textsOf(row).some(isValue)) ?? 0;
  const headerRows = grid.used.filter((row) => {
    if (row >= firstValues) return false;
    const [first = '', ...rest] = textsOf(row);
    const isTitle = rest.length === 0 && textAt(grid, row, 0) !== '';
    return !isTitle && !(isKnown?.(first) && rest.every(isNothing));
  });
  const headersOver = (column: number): string[] =>
    [...new Set(headerRows.map((row) => textAt(grid, row, column)))].filter((header) => header !== '');

  return grid.used.flatMap((row) => {
    const pairs: (RowPair & { values: PairValue[] })[] = [];
    for (const column of headerRows.includes(row) ? [] : shownColumns(grid, row)) {
      const text = textAt(grid, row, column);
      const last = pairs.at(-1);
      const waiting = last?.values.length === 0 ? last.label : undefined;
      const isLabel = !(waiting !== undefined && takesWords?.(waiting, text)) && !isValue(text) && !isNothing(text);
      const mayDescribe = skipsDescriptions && waiting !== undefined && headerRows.length > 0;
      if (!isLabel) last?.values.push({ column, text, headers: headersOver(column) });
      else if (!(mayDescribe && isKnown?.(waiting) && !isKnown(text)))
        pairs.push({ row, column, label: text, after: waiting, values: [] });
    }
    return pairs.filter(({ values }) => values.length > 0);
  });
}

/** A label and its number in one cell, in either order, as on a dashboard. */
export function pairInCell(text: string): { label: string; value: string } | undefined {
  const [, first, after, before, last] = TILE.exec(withoutBrackets(text)) ?? [];
  const [value, label] = [(first ?? last)?.trim(), (after ?? before)?.trim()];
  // "3 days" is one value.
  const isParted = text.includes('\n') || before !== undefined || !isNumber(text);
  return value && label && isNumber(value) && isParted ? { label, value } : undefined;
}

/** Each label of a line that a colon follows, with its value if it has one. */
export function pairsInLine(text: string, takesWords?: (label: string, shorter: string) => boolean): LinePair[] {
  let from = 0;
  return [...text.matchAll(COLON)].map(({ index: colon, 0: mark }) => {
    const pieces = text.slice(from, colon).trimEnd().split(SEPARATOR);
    const label = (pieces.findLast((piece) => /[\p{L}\p{N}]/u.test(piece)) ?? '').trim();
    const shorter = from > 0 ? label.replace(/^\S+\s+/u, '') : label;
    const after = colon + mark.length;
    const rest = text.slice(after, colon + LONGEST_VALUE);
    const found = takesWords?.(label, shorter) ? wordsOpening(rest) : numberOpening(rest);
    const value = found && { start: after + found.start, end: after + found.end };
    from = value?.end ?? after;
    return { label, shorter, start: text.lastIndexOf(label, colon), value };
  });
}

/** Every label of a line with a number after its colon, whatever it may mean. `start` is the number's. */
export function labelledNumbers(text: string): { label: string; text: string; start: number }[] {
  return pairsInLine(text).flatMap(({ label, value }) => {
    const isWhole = value !== undefined && !/^[-/.]\d/u.test(text.slice(value.end));
    if (!isWhole || !/\p{L}/u.test(label)) return [];
    return {
      label: label.replace(/^[^\p{L}\p{N}%]+/u, ''),
      text: text.slice(value.start, value.end),
      start: value.start,
    };
  });
}

function wordsOpening(rest: string): TextSpan {
  const start = rest.length - rest.trimStart().length;
  return { start, end: start + (rest.trimStart().split(SEPARATOR)[0] ?? '').length };
}

function numberOpening(rest: string): TextSpan | undefined {
  const [number] = findNumbers(rest);
  if (!number || /[\p{L}\p{N}]/u.test(rest.slice(0, number.start))) return undefined;
  // "4 → 5" and "10:30" hold no one value.
  return /^\s*(?:→|->|~)|^:\d/u.test(rest.slice(number.end)) ? undefined : number;
}
