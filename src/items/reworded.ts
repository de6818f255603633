import { shareRepeated } from '../values/alike.js';
import { overlap } from '../values/spans.js';
import type { Item, KnownItems } from './catalogue.js';
import { candidatesOf, guessed, itemOf, type Clues } from './match.js';
import { rank, type Scored } from './rank.js';
import type { RowMatch } from './rows.js';

/** Rows whose names are in their writer's own words. What they are linked to can raise an error, so it must be plain. */

/** The weight of shared words at which a name resembles an item's, and at which it is all but that name. */
export const RESEMBLES = 0.3;
const ALL_BUT = 1.5;
/** The weight at which words that are all of one item's name set it apart. */
const SETS_APART = 0.75;
/** What a name weighs whose words only begin as the item's do: "Mentoring" for "Recruit mentors". */
const SAME_ROOTS = 0.5;
/** How far the likeliest must lead the next. */
const LEAD = 0.5;
/** So many values must agree where a name only resembles the item's, and where it shares no word with it. */
const VALUES = { withWords: 2, alone: 3 };
/** Up to so many items are all weighed by their values; of more, only those that share a word. */
const MOST_WEIGHED = 100;

export function withRewordings(known: KnownItems, rows: readonly Clues[], matches: readonly RowMatch[]): RowMatch[] {
  const isOpen = (match: RowMatch): boolean =>
    match.is !== 'linked' && match.id === '' && match.name !== '' && !(match.is === 'none' && match.basis);
  if (known.groupedBy || known.source?.knownBy || !matches.some(isOpen)) return [...matches];

  const taken = new Set(matches.map(itemOf));
  const isFree = (item: Item): boolean => !taken.has(item) && !item.row.heads;
  const among = known.items.length <= MOST_WEIGHED ? known.items.filter(isFree) : [];
  const open = matches.flatMap((match, at) => {
    if (!isOpen(match)) return [];
    const { shown, under } = rows[at] ?? {};
    const ranked = rank(known, { text: match.name, shown, under, among: [...among, ...(candidatesOf(match) ?? [])] });
    const free = ranked.filter(({ item }) => isFree(item)).map((one) => withRoots(one, match.name));
    return { match, ranked: free.sort((a, b) => b.score - a.score) };
  });

  const links = new Map<RowMatch, Scored>();
  const link = (fits: (best: Scored, name: string) => boolean): void => {
    for (const { match, ranked } of open.toSorted((a, b) => (b.ranked[0]?.score ?? 0) - (a.ranked[0]?.score ?? 0))) {
      const [best, next] = ranked.filter(({ item }) => isFree(item));
      if (links.has(match) || !best || best.score - (next?.score ?? 0) < LEAD) continue;
      if (!fits(best, match.name) || areSiblings(match.name, best.item.name ?? '')) continue;
      links.set(match, best);
      taken.add(best.item);
    }
  };
  const isPlain = (best: Scored, name: string): boolean =>
    best.compared > 0 ? isBorneOut(best) : best.byName >= ALL_BUT && !saysMore(known, name, best);
  link(isPlain);
  // Where no other row is reworded, a stranger with an item's values is a wrong name rather than another one.
  const isReworded = links.size > 0 || open.length * 2 > matches.length || matches.some(isTaught);
  // A short name may stand beside a wrong value, where the table has only one other.
  const isShortName = (best: Scored, name: string): boolean =>
    best.byName >= SETS_APART && best.agreeing.length * 2 >= Math.max(1, best.compared) && !saysMore(known, name, best);
  const hasItsValues = ({ isMost, agreeing }: Scored): boolean => isMost && agreeing.length >= VALUES.alone;
  if (isReworded) link((best, name) => isPlain(best, name) || isShortName(best, name) || hasItsValues(best));

  const rankings = new Map(open.map(({ match, ranked }) => [match, ranked.filter(({ item }) => isFree(item))]));
  return matches.map((match): RowMatch => {
    const { id, name } = match;
    const [best, ranked] = [links.get(match), rankings.get(match)];
    if (best) return { id, name, is: 'linked', item: best.item, basis: guessed(best.why), nameFits: true };
    if (!ranked || match.is === 'open') return ranked && match.is === 'open' ? reordered(match, ranked) : match;
    const candidates = ranked.filter(mayBe);
    const isInDoubt = candidates.length > 0 || (isReworded && links.size > 0);
    return isInDoubt ? { id, name, is: 'open', candidates } : match;
  });
}

function withRoots(scored: Scored, name: string): Scored {
  if (scored.byName > 0 || scored.agreeing.length < VALUES.withWords) return scored;
  const weight = SAME_ROOTS * shareRepeated(name, scored.item.name ?? '');
  return { ...scored, score: scored.score + weight, byWords: scored.byWords + weight };
}

const isTaught = (match: RowMatch): boolean => match.is === 'linked' && 'stored' in match.basis;

function isBorneOut({ byName, byWords, agreeing, isMost }: Scored): boolean {
  return isMost && (byName >= ALL_BUT || (byWords >= RESEMBLES && agreeing.length >= VALUES.withWords));
}

/** A telling word that the item lacks may make it a part of the item, or its neighbour: only values could say. */
function saysMore(known: KnownItems, name: string, { words }: Scored): boolean {
  const own = known.words().wordsIn(name);
  return own.some((word) => word.says === 'much' && !words.some((shared) => overlap(shared, word)));
}

function mayBe({ byWords, agreeing, isMost }: Scored): boolean {
  return byWords >= RESEMBLES || (isMost && agreeing.length >= VALUES.withWords);
}

/** "Phase 2" is not "Phase 1" in other words. */
function areSiblings(one: string, other: string): boolean {
  const [mine = [], theirs = []] = [one, other].map((name): string[] => name.match(/\d+/gu) ?? []);
  return mine.length > 0 && theirs.length > 0 && !mine.some((number) => theirs.includes(number));
}

function reordered(match: RowMatch & { is: 'open' }, ranked: readonly Scored[]): RowMatch {
  const leading = ranked.filter(({ item }) => match.candidates.some((other) => other.item === item));
  const rest = match.candidates.filter(({ item }) => !leading.some((other) => other.item === item));
  return { ...match, candidates: [...leading, ...rest] };
}
