import { agrees } from '../values/compare.js';
import { overlap, type Span } from '../values/spans.js';
import { squeeze } from '../values/squeeze.js';
import type { Item, KnownItems } from './catalogue.js';
import type { Ranked, Shown } from './match.js';
import type { Hit, Use } from './word-index.js';
import { whyOf } from './wording.js';

/** Weighs all the evidence for each item that a text may mean. A word that only one item's name has weighs 1. */

export interface Evidence {
  readonly text: string;
  readonly shown?: readonly Shown[];
  /** The heading, group or parent under which the text stands. */
  readonly under?: string;
  /** The items of the people whom the text or its heading names. */
  readonly theirs?: ReadonlySet<Item>;
  /** The items that are weighed although they share no word with the text. */
  readonly among?: readonly Item[];
}

export interface Votes {
  /** The fields whose values agree with the item's. */
  readonly agreeing: readonly string[];
  readonly compared: number;
  readonly isMost: boolean;
}

export interface Scored extends Ranked, Votes {
  readonly score: number;
  /** The part of the score that comes from shared words, and the part of that which comes from its name. */
  readonly byWords: number;
  readonly byName: number;
  /** The part of that which is for words that stand side by side. */
  readonly forRun: number;
  /** Where the text has its words. */
  readonly words: readonly (Span & { readonly isName: boolean; readonly weight: number })[];
  /** The longest stretch of the text that has nothing but words of its name. */
  readonly run?: Span & { readonly words: number };
}

const WEIGHT = {
  /** A word of its row's free text, against one of its name. */
  note: 0.5,
  /** A word for work of any kind, against one that says what the work is on. */
  workWord: 0.2,
  /** How far another item's free text makes a word of a name less telling. */
  rivalNote: 0.25,
  /** Words of one name that stand side by side, on top of their own weights. */
  run: 1,
  owner: 0.4,
  group: 0.3,
  value: 0.3,
};
/** A word that more items than this share tells nothing, and would make the work grow with their square. */
const MOST_SHARING = 300;
const MOST_RANKED = 20;

interface Tally {
  readonly words: Scored['words'][number][];
  readonly stems: Set<string>;
  run?: Scored['run'];
  bonus: number;
}

/** The likeliest first. */
export function rank(known: KnownItems, evidence: Evidence): Scored[] {
  const { text, shown = [], under, theirs, among = [] } = evidence;
  const hits = known
    .words()
    .hitsIn(text)
    .filter(({ uses }) => uses.length <= MOST_SHARING);
  const tallies = new Map<Item, Tally>();
  const tallyOf = (item: Item): Tally => {
    const tally = tallies.get(item) ?? { words: [], stems: new Set(), bonus: 0 };
    tallies.set(item, tally);
    return tally;
  };
  for (const hit of hits) {
    const names = hit.uses.filter(({ isName }) => isName).length;
    for (const use of hit.uses) {
      const { words, stems } = tallyOf(use.item);
      if (stems.has(hit.stem) || words.some((word) => overlap(word, hit))) continue;
      stems.add(hit.stem);
      words.push({ start: hit.start, end: hit.end, isName: use.isName, weight: weightOf(hit, use, names) });
    }
  }
  for (const { items, tells, ...run } of runsIn(text, hits)) {
    for (const tally of items.map(tallyOf)) {
      if (run.words > 1 && tells) tally.bonus = Math.max(tally.bonus, WEIGHT.run / items.length);
      if (tells && run.end - run.start > (tally.run ? tally.run.end - tally.run.start : 0)) tally.run = run;
    }
  }

  const sum = (words: Scored['words']): number => words.reduce((total, { weight }) => total + weight, 0);
  const leading = [...tallies]
    .map(([item, { words, bonus }]) => ({ item, weight: sum(words) + bonus }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_RANKED);
  const group = squeeze(under ?? '');
  return [...new Set([...leading.map(({ item }) => item), ...among])]
    .map((item): Scored => {
      const { words, bonus, run } = tallyOf(item);
      const votes = votesFor(item, shown);
      const isTheirs = theirs?.has(item) ?? false;
      const isInGroup = item.row.under !== undefined && group.includes(squeeze(item.row.under));
      const [byWords, byName] = [sum(words) + bonus, sum(words.filter(({ isName }) => isName)) + bonus];
      const score =
        byWords +
        WEIGHT.value * votes.agreeing.length +
        WEIGHT.owner * Number(isTheirs) +
        WEIGHT.group * Number(isInGroup);
      const shared = words.map(({ start, end }) => text.slice(start, end));
      const fields = known.source?.fields.filter(({ name }) => votes.agreeing.includes(name)) ?? [];
      const why = whyOf({ shared, fields, isTheirs, isInGroup });
      return { item, why, score, byWords, byName, forRun: bonus, words, run, ...votes };
    })
    .sort((a, b) => b.score - a.score);
}

/** `names`: how many items have the word in their names. */
function weightOf({ uses, says, stem }: Hit, { isName, share }: Use, names: number): number {
  if (!isName) return (WEIGHT.note * share) / uses.length;
  if (says === 'little' && stem.length < 2) return 0;
  return ((says === 'much' ? 1 : WEIGHT.workWord) * share) / (names + WEIGHT.rivalNote * (uses.length - names));
}

/** From each hit, the stretches whose words all belong to one name, with the items of whose names that is true. */
function runsIn(text: string, hits: readonly Hit[]): (Span & { words: number; items: Item[]; tells: boolean })[] {
  const named = ({ uses }: Hit): Item[] => uses.flatMap(({ item, isName }) => (isName ? item : []));
  return hits.flatMap((first, at) => {
    let run = { start: first.start, end: first.end, words: 1, items: named(first), tells: first.says === 'much' };
    const runs = [run];
    for (const next of hits.slice(at + 1)) {
      if (next.start < run.end) continue;
      if (!/^[ -]?$/u.test(text.slice(run.end, next.start))) break;
      const others = new Set(named(next));
      const items = run.items.filter((item) => others.has(item));
      if (items.length === 0) continue;
      run = { start: run.start, end: next.end, words: run.words + 1, items, tells: run.tells || next.says === 'much' };
      runs.push(run);
    }
    return runs;
  });
}

export function votesFor({ row }: Item, shown: readonly Shown[]): Votes {
  const comparable = shown.filter(({ field, reading }) => field in row.values && reading.value !== undefined);
  const agreeing = comparable
    .filter(({ field, type, reading }) => agrees(type, reading, row.values[field] ?? ''))
    .map(({ field }) => field);
  return { agreeing, compared: comparable.length, isMost: agreeing.length * 2 > comparable.length };
}
