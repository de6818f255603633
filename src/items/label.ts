import type { Lexicon } from '../lexicon/lexicon.js';
import { lengthOf, overlap, type Span } from '../values/spans.js';
import type { Item, KnownItems } from './catalogue.js';
import { standsFor, type Tie } from './lines.js';
import { guessed } from './match.js';
import { rank, type Scored } from './rank.js';
import type { Word } from './words.js';

/** Many lines open with a short name for their item: "(Roof) …", "Roof – …", "Roof: …". */

const BRACKETED = /^\s*[([【〔<〈（]\s*([^()[\]【】〔〕<>〈〉（）]{2,40}?)\s*[)\]】〕>〉）]\s*\S/du;
const LEADING = /^\s*([^()[\],;.!?]{2,40}?)(?:\s[-–—]|[–—]|\s?[:：](?!\d\d))\s*\S/du;
const MOST_WORDS = 5;
/** A label says what its line is about, so half a word of one name will do, if no other name has half as much. */
const LEAST_WEIGHT = 0.35;

export function labelOf(text: string): Span | undefined {
  const [start, end] = (BRACKETED.exec(text) ?? LEADING.exec(text))?.indices?.[1] ?? [0, 0];
  return isShortName(text.slice(start, end)) ? { start, end } : undefined;
}

export const isShortName = (text: string): boolean => /\p{L}{2}/u.test(text) && text.split(/\s+/u).length <= MOST_WORDS;

/** The item that a line's label singles out. The tie has a span if the label has no word of its own, such as a step's. */
export function matchLabel(
  kinds: readonly KnownItems[],
  lexicon: Lexicon,
  text: string,
  span = labelOf(text),
): Tie | undefined {
  if (!span) return undefined;
  const label = text.slice(span.start, span.end);
  const [best, rival] = kinds
    .flatMap((known) => rank(known, { text: label }).map((scored) => ({ ...scored, known })))
    .sort((a, b) => b.byName - a.byName);
  if (!best || best.byName < Math.max(LEAST_WEIGHT, 2 * (rival?.byName ?? 0))) return undefined;

  const words = best.known.words().wordsIn(label);
  const strange = words.filter((word) => word.says !== 'none' && !isInName(word, best));
  const telling = (some: readonly Word[]): number => some.filter(({ says }) => says === 'much').length;
  if (telling(strange) * 2 > telling(words)) return undefined;
  const isWhole = strange.length === 0 && standsFor(best.item, label, lexicon);
  const whole = isWhole ? withRestOfName(best.known, best.item, text, span, lexicon) : undefined;
  return { item: best.item, basis: guessed(best.why), span: whole };
}

function isInName(word: Word, { words }: Scored): boolean {
  const shared = words.filter((one) => one.isName && overlap(one, word));
  return shared.reduce((sum, one) => sum + lengthOf(one), 0) * 2 >= lengthOf(word);
}

/** In "(Roof) repair done", the word after the label is a part of the name too. */
function withRestOfName(known: KnownItems, item: Item, text: string, label: Span, lexicon: Lexicon): Span {
  const index = known.words();
  const hits = index.hitsIn(text).filter(({ uses }) => uses.some((use) => use.item === item && use.isName));
  const after = index.wordsIn(text).filter(({ start }) => start >= label.end);
  const isOwn = (word: Word): boolean =>
    word.says !== 'none' &&
    !/^\d/u.test(word.stem) &&
    hits.some((hit) => hit.start === word.start && lengthOf(hit) >= word.stem.length);
  const stop = after.findIndex((word) => !isOwn(word));
  const [first, last] = [after[0], after.slice(0, stop < 0 ? undefined : stop).at(-1)];
  if (!first || !last || !standsFor(item, text.slice(first.start, last.end), lexicon)) return label;
  return { start: text.search(/\S/u), end: last.end };
}
