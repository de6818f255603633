import type { Language, Topic } from '../lexicon/grammar.js';
import type { Match } from '../lexicon/match.js';
import { MARK } from '../lexicon/plain.js';
import {
  contains,
  covers,
  inTextOrder,
  lengthOf,
  longest,
  overlap,
  shifted,
  spansOf,
  type Span,
} from '../values/spans.js';

/** Splits a sentence in plain spelling into clauses, and finds which phrases each one asserts or denies. */

export interface Phrase extends Match {
  readonly topic: Topic;
}

export interface Said extends Phrase {
  readonly negated: boolean;
  /** The phrase with its negations. */
  readonly extent: Span;
}

export interface Clause extends Span {
  /** The positions of the items that it names. */
  readonly items: readonly number[];
  /** Its items are not one list, so it is open which of them it is about. */
  readonly crowded: boolean;
  readonly said: readonly Said[];
  /** The states that it would assert or deny, were its unknown words and its guards of no account. */
  readonly heard: readonly Said[];
  /** Its phrases that give a number, whatever words stand round them. None if it is guarded. */
  readonly numbers: readonly Said[];
  /** It has a negation, of a phrase or of anything else. */
  readonly negative: boolean;
  /** Every word is accounted for. */
  readonly understood: boolean;
  /** Every word is accounted for, with no help from an aside. */
  readonly bare: boolean;
  /** How many of its letters and digits nothing but an aside explains. */
  readonly unknown: number;
  readonly guarded: boolean;
  /** It words a percentage as an item's share is worded, whatever else it says: "60% complete". */
  readonly hasShare: boolean;
  /** A bracket or a dash ties it to the clause before. */
  readonly tied: boolean;
  /** It has a word that stands for the item last named. */
  readonly refersBack: boolean;
  readonly otherSubject: boolean;
}

interface Sentence {
  readonly text: string;
  readonly language: Language;
  readonly phrases: readonly Phrase[];
  /** Fillers and the like, which need no explaining. */
  readonly neutral: readonly Span[];
  readonly joiners: readonly Span[];
  readonly negations: Readonly<Record<'before' | 'after', readonly Span[]>>;
  /** The asides that may stand anywhere. Most sentences never need them. */
  readonly asides: () => readonly Span[];
}

const PUNCTUATION = /[;|()—→]|,(?!\d)|(?<!\d),| \/ /g;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;

export function clausesOf(text: string, language: Language, topics: readonly Topic[]): Clause[] {
  const fillers = language.fillers(text);
  const inFiller = (span: Span): boolean =>
    fillers.some((filler) => contains(filler, span) && lengthOf(filler) > lengthOf(span));
  const phrases = longest(
    topics.flatMap((topic) => topic.find(text).map((match) => ({ ...match, topic }))).filter((each) => !inFiller(each)),
  );
  const amounts = Object.values(language.amounts).flatMap((find) => find(text));
  const free = (span: Span): boolean => !inFiller(span) && !phrases.some((phrase) => contains(phrase, span));
  const negations = (side: 'before' | 'after'): Span[] =>
    longest(language.negation[side](text)).filter(
      (span) => free(span) && !amounts.some((each) => contains(each, span)),
    );

  const [before, after] = [negations('before'), negations('after')];
  const breaks = [...language.clauseBreaks(text), ...spansOf(text, PUNCTUATION)].filter(
    (split) =>
      !phrases.some((phrase) => phrase.start < split.end && split.end < phrase.end) &&
      !before.some((negation) => contains(negation, split)),
  );
  const itself = language.itself(text);
  const joiners = language.joiners(text);
  let asides: Span[] | undefined;
  const sentence: Sentence = {
    text,
    language,
    phrases,
    neutral: [...fillers, ...itself, ...joiners, ...breaks, ...amounts.flatMap(withoutValue)],
    joiners,
    negations: { before, after },
    asides: () => (asides ??= language.asides.anywhere(text)),
  };
  const otherPeriods = spansOf(text, new RegExp(MARK.otherPeriod, 'g'));
  const guards = [...language.guards(text), ...otherPeriods].filter(free);

  return split(sentence, breaks).map((span) => {
    const items = spansOf(text.slice(span.start, span.end), new RegExp(MARK.item, 'g')).map(
      ({ start }) => span.start + start,
    );
    const own = phrases.filter((phrase) => overlap(span, phrase));
    const guarded = guards.some((guard) => overlap(guard, span));
    const unknown = unknownIn(span, own, sentence);
    const said = own.flatMap((phrase) => asSaid(phrase, span, own, unknown, sentence) ?? []);
    const understood = unknown.length === 0 || said.length > 0;
    return {
      ...span,
      items,
      crowded: items.slice(1).some((item, index) => !joined((items[index] ?? 0) + 1, item, sentence)),
      said: guarded ? [] : said,
      heard: own
        .filter(({ topic }) => topic.type === 'boolean')
        .flatMap((phrase) =>
          unknown.length === 0
            ? said.filter(({ start }) => start === phrase.start)
            : (asSaid(phrase, span, own, [], sentence) ?? []),
        ),
      numbers: own.flatMap((phrase) => (phrase.value && !guarded ? { ...phrase, negated: false, extent: phrase } : [])),
      negative: [...before, ...after].some((negation) => overlap(negation, span)),
      understood,
      bare: unknown.length === 0,
      unknown: unknown.length,
      guarded,
      hasShare: !guarded && own.some((phrase) => isWordedShare(phrase, text)),
      tied: /[()—→]/.test(text[span.start - 1] ?? ''),
      refersBack: itself.some((word) => overlap(word, span)),
      otherSubject:
        !understood &&
        language.otherSubject(text).some((subject) => unknown.some((at) => subject.start <= at && at < subject.end)),
    };
  });
}

function isWordedShare({ topic, start, end }: Phrase, text: string): boolean {
  return topic.type === 'percent' && !topic.figure && /\p{L}{2}/u.test(text.slice(start, end));
}

function withoutValue({ start, end, value }: Match): Span[] {
  return value
    ? [
        { start, end: value.start },
        { start: value.end, end },
      ]
    : [];
}

function split(sentence: Sentence, breaks: readonly Span[]): Span[] {
  const { text, phrases } = sentence;
  const ends = [...new Set([...breaks.map(({ end }) => end), text.length])].sort((a, b) => a - b);
  const pieces = ends
    .map((end, index) => ({ start: ends[index - 1] ?? 0, end }))
    .filter(({ start, end }) => /[\p{L}\p{N}\p{So}\uE000-\uE005]/u.test(text.slice(start, end)));
  const speaks = (span: Span): boolean => phrases.some((phrase) => overlap(phrase, span));

  // "A, B and C are …" is one clause, though "… A, and B is …" is two.
  const clauses: Span[] = [];
  for (const piece of pieces) {
    const last = clauses.at(-1);
    const [left, right] = [text.lastIndexOf(MARK.item, piece.start - 1), text.indexOf(MARK.item, piece.start)];
    const listed = last && left >= last.start && right >= 0 && right < piece.end && joined(left + 1, right, sentence);
    if (listed && !(speaks(last) && speaks(piece))) clauses[clauses.length - 1] = { start: last.start, end: piece.end };
    else clauses.push(piece);
  }
  return clauses;
}

/** Whether only commas and joiners, and at least one, stand between two positions. */
function joined(start: number, end: number, { text, joiners }: Sentence): boolean {
  let linked = false;
  for (let at = start; at < end; at++) {
    const character = text.charAt(at);
    if (/[,·/&+]/.test(character) || joiners.some((joiner) => joiner.start <= at && at < joiner.end)) linked = true;
    else if (character !== ' ') return false;
  }
  return linked;
}

/** The positions of the letters and digits in a clause that nothing explains. */
function unknownIn(clause: Span, phrases: readonly Phrase[], sentence: Sentence): number[] {
  const { text, language, neutral, negations } = sentence;
  const used = [
    ...negations.before.filter((negation) => phrases.some(({ start }) => negation.end <= start)),
    ...negations.after.filter((negation) => phrases.some(({ end }) => negation.start >= end)),
  ];
  const known = new Uint8Array(text.length);
  for (const { start, end } of [...neutral, ...phrases, ...used]) known.fill(1, start, end);

  const unknown: number[] = [];
  let endings: readonly Span[] | undefined;
  for (let at = clause.start; at < clause.end; at++) {
    if (known[at] || !WORD_CHARACTER.test(text.charAt(at))) continue;
    const before = text.charAt(at - 1);
    const attached = before !== ' ' && (known[at - 1] === 1 || /[)%\uE000-\uE005]/.test(before));
    const ending = attached && (endings ??= language.endings(text)).find(({ start, end }) => start <= at && at < end);
    if (ending) known.fill(1, at, ending.end);
    else unknown.push(at);
  }
  return unknown;
}

function asSaid(
  phrase: Phrase,
  clause: Span,
  phrases: readonly Phrase[],
  unknown: readonly number[],
  sentence: Sentence,
): Said | undefined {
  const { text, language } = sentence;
  let asides: Span[] | undefined;
  const excused = (at: number): boolean => {
    asides ??= [
      ...shifted(language.asides.before(text.slice(clause.start, phrase.start)), clause.start),
      ...shifted(language.asides.after(text.slice(phrase.end, clause.end)), phrase.end),
    ];
    return asides.some((aside) => covers(aside, at));
  };
  const harmless = (at: number): boolean => excused(at) || sentence.asides().some((aside) => covers(aside, at));
  if (language.everyWord && !unknown.every(harmless)) return undefined;

  const negations: Span[] = [];
  for (const side of ['before', 'after'] as const) {
    for (const negation of sentence.negations[side]) {
      const onItsSide = side === 'before' ? negation.end <= phrase.start : negation.start >= phrase.end;
      if (!onItsSide || !overlap(clause, negation) || excused(negation.start)) continue;
      const reach =
        side === 'before' ? { start: negation.end, end: phrase.end } : { start: phrase.start, end: negation.start };
      const chain = phrases.filter((each) => contains(reach, each));
      // With another phrase in between, the negation may be that one's alone.
      if (chain.slice(1).some((each, index) => !joined(chain[index]?.end ?? 0, each.start, sentence))) return undefined;
      negations.push(negation);
    }
  }
  if (negations.length > 0 && phrase.topic.type !== 'boolean') return undefined;
  const parts = [phrase, ...negations].sort(inTextOrder);
  const extent = { start: parts[0]?.start ?? phrase.start, end: parts.at(-1)?.end ?? phrase.end };
  return { ...phrase, negated: negations.length % 2 === 1, extent };
}
