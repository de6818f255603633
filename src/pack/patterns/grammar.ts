import { parsePattern, PatternError, type Piece } from './pattern.js';

type Patterns = readonly string[];

/** Patterns that count only on one side of a phrase. */
export interface Sided {
  readonly before?: Patterns;
  readonly after?: Patterns;
}

/** How one language's sentences are split and guarded: the `grammar` section of a pack. */
export interface Grammar {
  /** A phrase counts only if every other word of its clause is known. Otherwise it counts wherever it stands. */
  readonly everyWord?: boolean;
  /** Named lists, which any pattern can use as `<name>`. */
  readonly classes?: Readonly<Record<string, Patterns>>;
  /** Text to read in place of what the patterns match: `"2": [two]`. */
  readonly spellings?: Readonly<Record<string, Patterns>>;
  /** Words whose full stop does not end a sentence. */
  readonly abbreviations?: readonly string[];
  /** A clause ends after each of these, and at punctuation. */
  readonly clauseBreaks?: Patterns;
  /** What joins two items, or two phrases that share a negation. */
  readonly joiners?: Patterns;
  readonly negation?: Sided;
  /** By any name: nothing is claimed in a clause that one of these touches. */
  readonly guards?: Readonly<Record<string, Patterns>>;
  /** Words that change nothing. A phrase, a negation or a guard inside a longer filler is not one. */
  readonly fillers?: Patterns;
  /** Particles and verb endings, any number of which may be attached to a known word. */
  readonly endings?: Patterns;
  /** Stretches whose words need not be known: a cause, a place. */
  readonly asides?: Sided & {
    /** Matched against the whole sentence. Unlike the others, these leave a negation inside them in force. */
    readonly anywhere?: Patterns;
  };
  /** Words that stand for the item last named. */
  readonly itself?: Patterns;
  /** Where an unknown word is the subject, so that the clauses after it are not about the item. */
  readonly otherSubject?: Patterns;
  /** What makes the number `{n}` inexact. */
  readonly amounts?: { readonly about?: Patterns; readonly atLeast?: Patterns; readonly atMost?: Patterns };
  /** How many items are in a state: `{n}` is the count, and `{state}` any of the state's headings and labels. */
  readonly counts?: Patterns;
  /** A whole line that says that its list is empty. */
  readonly nothing?: Patterns;
}

/** Each open-ended or optional part multiplies the ways to match, so their number is bounded. */
const MOST_WAYS = 2 ** 28;
const WAYS = { stem: 4, gap: 5, longGap: 100 };

/** Why a pattern cannot be used, as the end of a sentence; or nothing, if it can. */
export function phraseProblem(pattern: string, grammar: Grammar | undefined): string | undefined {
  try {
    if (waysToMatch(parsePattern(pattern).body, grammar?.classes ?? NO_CLASSES, []) <= MOST_WAYS) return undefined;
    return 'it has too many gaps and optional parts; split it into several patterns';
  } catch (error) {
    if (error instanceof PatternError) return error.message;
    throw error;
  }
}

/** Every pattern of a grammar that cannot be used, with its path inside the grammar. */
export function grammarProblems(grammar: Grammar): { path: (string | number)[]; pattern: string; problem: string }[] {
  const visit = (value: unknown, path: (string | number)[]): ReturnType<typeof grammarProblems> => {
    if (typeof value === 'string') {
      const problem = phraseProblem(value, grammar);
      return problem === undefined ? [] : [{ path, pattern: value, problem }];
    }
    if (Array.isArray(value)) return value.flatMap((each, index) => visit(each, [...path, index]));
    return Object.entries(value ?? {}).flatMap(([key, each]) => visit(each, [...path, key]));
  };
  return visit({ ...grammar, abbreviations: [] }, []);
}

type Classes = NonNullable<Grammar['classes']>;
const NO_CLASSES: Classes = {};
const waysOfClass = new WeakMap<Patterns, number>();

function waysToMatch(piece: Piece, classes: Classes, within: readonly string[]): number {
  switch (piece.is) {
    case 'stem':
    case 'gap':
    case 'longGap':
      return WAYS[piece.is];
    case 'ahead':
      return waysToMatch(piece.piece, classes, within);
    case 'choice': {
      const each = piece.options.map((option) =>
        option.reduce((ways, part) => ways * waysToMatch(part, classes, within), 1),
      );
      return Math.max(...each) * (piece.optional || each.length > 1 ? 2 : 1);
    }
    case 'class': {
      const { name } = piece;
      const members = Object.hasOwn(classes, name) ? classes[name] : undefined;
      if (!members) throw new PatternError(`<${name}> is not among this language's grammar classes`);
      if (within.includes(name)) throw new PatternError(`the class <${name}> contains itself`);
      const ways =
        waysOfClass.get(members) ??
        Math.max(1, ...members.map((member) => waysToMatch(parsePattern(member).body, classes, [...within, name])));
      waysOfClass.set(members, ways);
      return ways;
    }
    default:
      return 1;
  }
}
