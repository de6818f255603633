import type { Words } from '../pack/vocabulary.js';
import { squash } from '../values/squeeze.js';

export interface HeaderEntry {
  readonly name: string;
  readonly words: Words;
}

export interface HeaderMatch {
  readonly name: string;
  /** 100 for an entry's first heading as it stands; less for a later heading, and for each liberty taken. */
  readonly score: number;
}

/** `parts` are one column's stacked header texts, top to bottom. The best match comes first. */
export type HeaderMatcher = (parts: readonly string[]) => readonly HeaderMatch[];

type Lookup = (text: string) => readonly HeaderMatch[];

const COST = { laterHeading: 0.25, note: 2, recombined: 3, oneLanguage: 3, groupAbove: 10 };

const BRACKETED = /[([{<【〔〈《][^()[\]{}<>【】〔〕〈〉《》]*[)\]}>】〕〉》]/gu;
const DATE_FORMAT = /\b(?:y{2,4}|m{1,3}|d{1,2})(?:[-./ ](?:y{2,4}|m{1,3}|d{1,2})){1,2}\b/giu;
const NUMBERING = /^\s*\d{1,2}[.)]\s*(?=\p{L})/u;
const WRAPPED = /^([^()]+)\((.+)\)\s*$/u;
const EAST_ASIAN = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const LONGEST_HEADER = 160;

/** Every language's headings, in the pack's order. */
export function headingsOf(words: Words): string[] {
  return Object.values(words).flatMap(({ heading }) => heading);
}

/** Says which entries a column's header names. Only the most specific reading that names any is given. */
export function createHeaderMatcher(entries: readonly HeaderEntry[], wrappers: readonly string[] = []): HeaderMatcher {
  const lookup = indexHeadings(entries);
  const synonyms = new Map<string, string[]>();
  for (const { name, words } of entries) synonyms.set(name, [...(synonyms.get(name) ?? []), ...headingsOf(words)]);

  const joined = (pieces: readonly string[]): readonly HeaderMatch[] =>
    firstOf(
      () => lookup(pieces.join(' ')),
      () => lookup([...pieces].reverse().join(' ')),
    );

  // If "Net price" is a heading, and "Cost" is another word for "Price", then "Net cost" means what "Net price" does.
  const recombined = (qualifier: string, base: string): readonly HeaderMatch[] =>
    squash(qualifier) === ''
      ? []
      : lookup(base).flatMap(({ name }) => (synonyms.get(name) ?? []).flatMap((word) => joined([qualifier, word])));

  const whole = (pieces: readonly string[]): readonly HeaderMatch[] =>
    firstOf(
      () => joined(pieces),
      () => splitsOf(pieces).flatMap(([head, tail]) => lookup(`${tail} ${head}`)),
      () =>
        lowered(
          splitsOf(pieces).flatMap(([head, tail]) => [...recombined(head, tail), ...recombined(tail, head)]),
          COST.recombined,
        ),
    );

  const annotated = (parts: readonly string[]): readonly HeaderMatch[] => {
    const bare = parts.map((part) => part.replace(BRACKETED, ' '));
    const unitless = (pieces: readonly string[]): string[] => pieces.map((piece) => piece.replaceAll('%', ' '));
    const notes = parts.flatMap((part) => part.match(BRACKETED) ?? []);
    return firstOf(
      () => whole(parts),
      () => lowered(whole(unitless(parts)), COST.note),
      () => lowered(notes.length > 1 ? notes.flatMap((note) => whole([...bare, note])) : [], COST.note),
      () => lowered(notes.length > 0 ? whole(bare) : [], COST.note),
      () => lowered(notes.length > 0 ? whole(unitless(bare)) : [], COST.note),
      () => lowered(whole(bare.map((part) => part.replace(/(?<=[a-z]{3})s\s*$/iu, ''))), COST.note),
    );
  };

  const inAnyLanguage = (parts: readonly string[]): readonly HeaderMatch[] =>
    firstOf(
      () => (languagesOf(parts).length > 0 ? whole(parts) : annotated(parts)),
      () => lowered(languagesOf(parts).flatMap(annotated), COST.oneLanguage),
      () => (languagesOf(parts).length > 0 ? annotated(parts) : []),
      () => lowered(saidTwice(parts.join(' '), annotated), COST.oneLanguage),
    );

  const match = (parts: readonly string[]): readonly HeaderMatch[] =>
    parts.length === 0
      ? []
      : firstOf(
          () => inAnyLanguage(parts),
          () =>
            lowered(parts.length > 2 ? inAnyLanguage(parts.filter((_, at) => at !== parts.length - 2)) : [], COST.note),
          () => lowered(match(parts.slice(1)), COST.groupAbove),
        );

  const known = new Map<string, readonly HeaderMatch[]>();
  return (parts) => {
    const id = parts.join('\0');
    const matches = known.get(id) ?? bestOfEach(match(tidied(parts, wrappers)));
    known.set(id, matches);
    return matches;
  };
}

function indexHeadings(entries: readonly HeaderEntry[]): Lookup {
  const index = new Map<string, HeaderMatch[]>();
  for (const { name, words } of entries) {
    for (const { heading } of Object.values(words)) {
      heading.forEach((text, rank) => {
        const form = squash(text);
        const score = 100 - Math.min(rank, 80) * COST.laterHeading;
        if (form !== '') index.set(form, [...(index.get(form) ?? []), { name, score }]);
      });
    }
  }
  return (text) => index.get(squash(text)) ?? [];
}

/** A cell merged over several header rows arrives once for each. */
function tidied(parts: readonly string[], wrappers: readonly string[]): string[] {
  const unwrapped = (whole: string, before: string, inside: string): string =>
    wrappers.some((wrapper) => squash(wrapper) === squash(before)) ? inside : whole;
  return parts
    .map((part) => (part.length > LONGEST_HEADER ? `${part.slice(0, LONGEST_HEADER)}…` : part))
    .map((part) => part.replace(/^[①-⑳]/u, '').normalize('NFKC'))
    .map((part) => part.replace(WRAPPED, unwrapped).replace(NUMBERING, '').replace(DATE_FORMAT, '').trim())
    .filter((part, at, all) => squash(part) !== '' && part !== all[at - 1]);
}

/** Each way to cut a short header in two between words. */
function splitsOf(pieces: readonly string[]): (readonly [string, string])[] {
  const words = pieces.flatMap((piece) => piece.split(/[\s()[\]_]+/u)).filter((word) => word !== '');
  if (words.length > 6) return [];
  return words.slice(1).map((_, at) => [words.slice(0, at + 1).join(' '), words.slice(at + 1).join(' ')]);
}

/** The two halves of a header that gives its translation in brackets, after a slash or on a line of its own. */
function languagesOf(parts: readonly string[]): string[][] {
  const pieces = parts.flatMap((part) => part.split(/[\n/|()[\]]/u)).filter((piece) => /\p{L}{2}/u.test(piece));
  const eastern = pieces.filter((piece) => EAST_ASIAN.test(piece));
  const western = pieces.filter((piece) => !EAST_ASIAN.test(piece));
  return eastern.length > 0 && western.length > 0 ? [eastern, western] : [];
}

/** "Price / cost", or two languages with only a space between: it counts if both halves say the same. */
function saidTwice(text: string, match: HeaderMatcher): readonly HeaderMatch[] {
  const words = text.split(/\s+/u);
  const scripts = [true, false].map((eastern) => words.filter((word) => EAST_ASIAN.test(word) === eastern).join(' '));
  const halves = scripts.includes('') ? text.split(/[/&·,]/u) : scripts;
  if (halves.length !== 2) return [];
  const [first = [], second = []] = halves.map((half) => match([half]));
  return first.filter(({ name }) => second.some((other) => other.name === name));
}

function firstOf(...readings: readonly (() => readonly HeaderMatch[])[]): readonly HeaderMatch[] {
  for (const reading of readings) {
    const matches = reading();
    if (matches.length > 0) return matches;
  }
  return [];
}

function lowered(matches: readonly HeaderMatch[], cost: number): readonly HeaderMatch[] {
  return matches.map(({ name, score }) => ({ name, score: score - cost }));
}

function bestOfEach(matches: readonly HeaderMatch[]): readonly HeaderMatch[] {
  return [...matches]
    .sort((one, other) => other.score - one.score)
    .filter(({ name }, at, all) => all.findIndex((match) => match.name === name) === at);
}
