import type { Lexicon } from '../lexicon/lexicon.js';
import type { Basis } from '../reading/entry.js';
import { overlap, type Span } from '../values/spans.js';
import { wordsIn } from '../values/squeeze.js';
import type { Item, KnownItems } from './catalogue.js';
import { guessed } from './match.js';
import { rank, type Evidence, type Scored } from './rank.js';

/** Ties a line that has no item's name to the item whose words it has. */

export interface Tie {
  readonly item: Item;
  readonly basis: Basis;
  /** The words that stand for the item itself. Without them, the line is about some step or part of it. */
  readonly span?: Span;
}

export interface LineMatch {
  readonly ties: readonly Tie[];
  /** Where there is no tie: what it may be about, the likeliest first. */
  readonly candidates: readonly Scored[];
}

/** Weights of shared words: enough to ask about, to tie a line that names the owner, any line, and a listing. */
const WORDS = { resembles: 0.2, withOwner: 0.5, ties: 0.75, surely: 1.5 };
/** How far the likeliest must lead any other. A lead between the two must outweigh all that the other has of its own. */
const LEAD = { least: 0.35, enough: 1 };
const MOST_CANDIDATES = 4;

export function matchLine(
  kinds: readonly KnownItems[],
  lexicon: Lexicon,
  evidence: Evidence,
  isStrict: boolean,
): LineMatch {
  const ranked = kinds.flatMap((known) => rank(known, evidence)).sort((a, b) => b.score - a.score);
  const [best] = ranked;
  if (!best) return { ties: [], candidates: [] };

  // "Worked on the design doc and the lightning talk" is about two items, each named by words of its own.
  const named = [best];
  for (const other of ranked.slice(1)) {
    const { run } = other;
    const isApart = run && !named.some(({ words }) => words.some((word) => word.isName && overlap(word, run)));
    if (isApart && Math.min(best.byName, other.byName) >= WORDS.surely) named.push(other);
  }
  const leads = ranked.every((other) => named.includes(other) || outweighs(best, other));
  const isTheirs = ({ item }: Scored): boolean => evidence.theirs?.has(item) ?? false;
  const isEnough = best.byWords >= (isStrict && !isTheirs(best) ? WORDS.surely : WORDS.ties);
  const isOwnersOnly =
    isTheirs(best) &&
    best.byName >= WORDS.withOwner &&
    ranked.slice(1).every((other) => !isTheirs(other) && other.byWords <= best.byWords);
  if (!isOwnersOnly && !(leads && isEnough)) {
    const candidates = ranked.filter(({ byWords }) => byWords >= WORDS.resembles).slice(0, MOST_CANDIDATES);
    return { ties: [], candidates };
  }
  const tie = ({ item, why, run }: Scored): Tie => {
    const isWhole = run !== undefined && standsFor(item, evidence.text.slice(run.start, run.end), lexicon);
    return { item, basis: guessed(why), span: isWhole ? { start: run.start, end: run.end } : undefined };
  };
  return { ties: named.map(tie), candidates: [] };
}

/** What two items share says nothing of which is meant, so it is the rest that is weighed. */
function outweighs(one: Scored, other: Scored): boolean {
  const shared = one.words.reduce((sum, word) => {
    const theirs = other.words.find((each) => overlap(each, word));
    return sum + Math.min(word.weight, theirs?.weight ?? 0);
  }, 0);
  const isSameRun = one.run !== undefined && other.run !== undefined && overlap(one.run, other.run);
  const lead = one.score - other.score;
  const rest = other.score - shared - (isSameRun ? Math.min(one.forRun, other.forRun) : 0);
  return lead >= LEAD.enough || (lead >= LEAD.least && lead >= rest);
}

/** Not so a code such as "P2", nor one of the things that a name joins: the "Legal" of "Move Finance and Legal". */
export function standsFor({ name = '' }: Item, text: string, lexicon: Lexicon): boolean {
  const [own, all] = [wordsIn(text), wordsIn(name)];
  if (own.every((word) => /\d/u.test(word))) return false;
  const [first, last] = [all.indexOf(own[0] ?? ''), all.lastIndexOf(own.at(-1) ?? '')];
  const beside = [first > 0 ? all[first - 1] : undefined, last >= 0 ? all[last + 1] : undefined];
  return !beside.some((word) => word !== undefined && lexicon.is('joiners', word));
}
