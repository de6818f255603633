import { parsePattern, type Pattern, type Piece, type Sequence } from '../pack/patterns/pattern.js';
import { mayHold, mayMatch, spelled, type Context } from './prefilter.js';
import { MARK } from './plain.js';
import type { Span } from '../values/spans.js';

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

  const reaches = new Map<Sequence, number>();

  return (patterns = [], slots = {}) => {
    let each: Matcher[] | undefined;
    return (text) => {
      if (!each) {
        const context = { classNamed, state: anyOf(slots.state ?? []), value: slots.value, reaches };
        each = patterns.map((pattern) => matcherOf(parsePattern(pattern), context));
      }
      return each.flatMap((matcher) => matcher(text));
    };
  };
}

/** What the patterns of one list share. */
interface Shared extends Context {
  readonly reaches: Map<Sequence, number>;
}

/** One pattern on its way to an expression. */
interface Compilation extends Shared {
  /** For each group of the expression, what to multiply its number by. */
  readonly multipliers: number[];
  /** The one text that the expression is for, if any. Alternatives whose words it lacks are left out. */
  readonly only?: string;
}

/** A whole pattern costs as much to compile as several that are cut down to one text, so short reports never pay for it. */
const TEXTS_BEFORE_WHOLE = 4;

function matcherOf(pattern: Pattern, context: Shared): Matcher {
  const cutDown = new Map<string, Matcher>();
  let whole: Matcher | undefined;
  return (text) => {
    if (whole) return whole(text);
    if (!mayHold(pattern.body, text, context)) return [];
    if (cutDown.size < TEXTS_BEFORE_WHOLE && !cutDown.has(text))
      cutDown.set(text, compiled(pattern, { ...context, multipliers: [], only: text }));
    const own = cutDown.get(text);
    if (own) return own(text);
    whole = compiled(pattern, { ...context, multipliers: [] });
    return whole(text);
  };
}

function compiled(pattern: Pattern, compilation: Compilation): Matcher {
  const source = sourceOf(pattern.body, compilation);
  const { multipliers } = compilation;
  const expression = new RegExp(`(?! )${BETWEEN}${source}${BETWEEN}`, multipliers.length > 0 ? 'gd' : 'g');
  return (text) => {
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

function sourceOf(piece: Piece, context: Compilation): string {
  switch (piece.is) {
    case 'text':
      return spelled(piece).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    case 'choice': {
      const { only } = context;
      const options = piece.options.filter((option) => only === undefined || mayMatch(option, only, context));
      if (options.length === 0) return piece.optional ? '' : '(?!)';
      // An expression takes the first alternative that fits, and the longest is wanted.
      options.sort((a, b) => reachOf(b, context) - reachOf(a, context));
      const sources = options.map((option) => sequenceSource(option, context));
      return `(?:${sources.join('|')})${piece.optional ? '?' : ''}`;
    }
    case 'class':
      return sourceOf(context.classNamed(piece.name), context);
    case 'ahead':
      return `(?${piece.wanted ? '=' : '!'}${sourceOf(piece.piece, context)}${BETWEEN})`;
    case 'value':
      context.multipliers.push(piece.times);
      return `(${sourceOf({ is: 'slot', slot: context.value ?? 'any' }, context)})`;
    case 'slot':
      if (piece.slot === 'state') return sourceOf(context.state, context);
      return piece.slot === 'any' ? NUMBER : piece.slot === 'date' ? ANY_DATE : MARK[piece.slot];
    case 'stem':
      return `${LETTER}{0,30}`;
    default:
      return FIXED[piece.is];
  }
}

/** A `*` runs to the edge of its word on each side where nothing is attached to it. */
function sequenceSource(sequence: Sequence, context: Compilation): string {
  const open = (neighbour: Piece | undefined): boolean => neighbour === undefined || neighbour.is === 'space';
  return sequence
    .map((piece, index) => {
      const source = sourceOf(piece, context);
      if (piece.is !== 'stem') return source;
      const [left, right] = [open(sequence[index - 1]), open(sequence[index + 1])];
      return `${left ? `(?<!${LETTER})(?=${LETTER})` : ''}${source}${right ? `(?!${LETTER})` : ''}`;
    })
    .join('');
}

/** How many characters of its own a sequence has, at most. */
function reachOf(sequence: Sequence, context: Compilation): number {
  const ofPiece = (piece: Piece): number => {
    if (piece.is === 'text') return piece.text.length;
    if (piece.is === 'class') return ofPiece(context.classNamed(piece.name));
    return piece.is === 'choice' ? Math.max(0, ...piece.options.map((option) => reachOf(option, context))) : 1;
  };
  const reach = context.reaches.get(sequence) ?? sequence.reduce((sum, piece) => sum + ofPiece(piece), 0);
  context.reaches.set(sequence, reach);
  return reach;
}
