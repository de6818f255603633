import { parsePattern, type Pattern, type Piece, type Sequence } from '../pack/pattern.js';
import { cheapTest, type Context } from './cheap-test.js';
import { MARK, plainWords } from './plain.js';
import type { Span } from './spans.js';

/** Turns patterns into regular expressions, each only once a text holds the words that it needs. */

export interface Match extends Span {
  readonly pattern: Pattern;
  /** Where `{n}` stands, and what to multiply it by. */
  readonly value?: Span & { readonly times: number };
}

export type Matcher = (text: string) => Match[];

export interface Slots {
  /** What `{n}` stands for. A number, unless given. */
  readonly value?: 'date' | 'person';
  /** The patterns that `{state}` stands for. */
  readonly state?: readonly string[];
}

// Classes of Unicode properties would be exact, but make each expression many times slower to compile.
const PUNCTUATION = ',;:()|—!?';
const LETTER = `[^ ${PUNCTUATION}.·/→~${MARK.item}]`;
const SPACED = '[a-z0-9à-ɏͰ-ԯ]';
/** Not inside a word of a script that puts spaces between its words, nor inside a number. */
const BETWEEN = `(?:(?<!${SPACED})|(?!${SPACED})|(?<=\\d)(?!\\d))`;
const NUMBER = '(?<![\\da-z]|\\d[.,])\\d+(?:[.,]\\d+)*(?!\\d|[.,]\\d)';
const ANY_DATE = `[${MARK.date}${MARK.laterDate}]`;
const FIXED = {
  space: `(?: |(?! )${BETWEEN})`,
  edge: `(?:(?<!${LETTER})|(?!${LETTER}))`,
  start: `(?<=(?:^|[${PUNCTUATION}/]) ?)`,
  end: `(?= ?(?:$|[${PUNCTUATION}]|[./](?!\\d)))`,
  gap: `(?:${LETTER}{1,30}(?: |(?!${LETTER}))){0,4}?`,
  longGap: `[^${MARK.item}]{0,160}?`,
};

export interface Compiler {
  (patterns: readonly string[] | undefined, slots?: Slots): Matcher;
}

export function createCompiler(classes: Readonly<Record<string, readonly string[]>>): Compiler {
  const parsedClasses = new Map<string, Piece>();
  const anyOf = (patterns: readonly string[]): Piece => ({
    is: 'choice',
    options: patterns.map((pattern) => [parsePattern(pattern).body]),
    optional: false,
  });
  const classNamed = (name: string): Piece => {
    const piece = parsedClasses.get(name) ?? anyOf(classes[name] ?? []);
    parsedClasses.set(name, piece);
    return piece;
  };

  return (patterns = [], slots = {}) => {
    let each: Matcher[] | undefined;
    return (text) => {
      if (!each) {
        const context = { classNamed, state: anyOf(slots.state ?? []), value: slots.value };
        each = patterns.map((pattern) => matcherOf(parsePattern(pattern), context));
      }
      return each.flatMap((matcher) => matcher(text));
    };
  };
}

function matcherOf(pattern: Pattern, context: Context): Matcher {
  const mayMatch = cheapTest(pattern.body, context);
  let expression: RegExp | undefined;
  const multipliers: number[] = [];
  return (text) => {
    if (!mayMatch(text)) return [];
    if (!expression) {
      const source = sourceOf(pattern.body, context, multipliers);
      expression = new RegExp(`(?! )${BETWEEN}${source}${BETWEEN}`, multipliers.length > 0 ? 'gd' : 'g');
    }
    const matches: Match[] = [];
    expression.lastIndex = 0;
    for (let found = expression.exec(text); found; found = expression.exec(text)) {
      const length = found[0].trimEnd().length;
      if (length === 0) expression.lastIndex = found.index + 1;
      else matches.push({ start: found.index, end: found.index + length, pattern, value: valueIn(found, multipliers) });
    }
    return matches;
  };
}

function valueIn(found: RegExpExecArray, multipliers: readonly number[]): Match['value'] {
  for (const [group, times] of multipliers.entries()) {
    const span = found.indices?.[group + 1];
    if (span) return { start: span[0], end: span[1], times };
  }
  return undefined;
}

function sourceOf(piece: Piece, context: Context, multipliers: number[]): string {
  switch (piece.is) {
    case 'text':
      return plainWords(piece.text).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    case 'choice': {
      if (piece.options.length === 0) return '(?!)';
      // An expression takes the first alternative that fits, and the longest is wanted.
      const options = [...piece.options].sort((a, b) => reachOf(b, context) - reachOf(a, context));
      const sources = options.map((option) => sequenceSource(option, context, multipliers));
      return `(?:${sources.join('|')})${piece.optional ? '?' : ''}`;
    }
    case 'class':
      return sourceOf(context.classNamed(piece.name), context, multipliers);
    case 'ahead':
      return `(?${piece.wanted ? '=' : '!'}${sourceOf(piece.piece, context, multipliers)}${BETWEEN})`;
    case 'value':
      multipliers.push(piece.times);
      return `(${sourceOf({ is: 'slot', slot: context.value ?? 'any' }, context, multipliers)})`;
    case 'slot':
      if (piece.slot === 'state') return sourceOf(context.state, context, multipliers);
      return piece.slot === 'any' ? NUMBER : piece.slot === 'date' ? ANY_DATE : MARK[piece.slot];
    case 'stem':
      return `${LETTER}{0,30}`;
    default:
      return FIXED[piece.is];
  }
}

/** A `*` runs to the edge of its word on each side where nothing is attached to it. */
function sequenceSource(sequence: Sequence, context: Context, multipliers: number[]): string {
  const open = (neighbour: Piece | undefined): boolean => neighbour === undefined || neighbour.is === 'space';
  return sequence
    .map((piece, index) => {
      const source = sourceOf(piece, context, multipliers);
      if (piece.is !== 'stem') return source;
      const [left, right] = [open(sequence[index - 1]), open(sequence[index + 1])];
      return `${left ? `(?<!${LETTER})(?=${LETTER})` : ''}${source}${right ? `(?!${LETTER})` : ''}`;
    })
    .join('');
}

/** How many characters of its own a sequence has, at most. */
function reachOf(sequence: Sequence, context: Context): number {
  return sequence.reduce((reach, piece) => {
    if (piece.is === 'text') return reach + piece.text.length;
    if (piece.is === 'class') return reach + reachOf([context.classNamed(piece.name)], context);
    if (piece.is !== 'choice') return reach + 1;
    return reach + Math.max(0, ...piece.options.map((option) => reachOf(option, context)));
  }, 0);
}
