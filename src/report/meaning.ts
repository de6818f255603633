import type { Catalogue } from '../items/catalogue.js';
import { headingsOf } from '../lexicon/headers.js';
import { labelsOf, tagged, type Lexicon, type WordList } from '../lexicon/lexicon.js';
import { createPhrases, inBrackets, squeeze, withoutBrackets } from '../lexicon/phrases.js';
import { remembered } from '../base/remembered.js';

export interface StateName {
  readonly of: string;
  readonly field: string;
  /** No label says it and no figure counts it, so it only tells which items a table covers, and sub-headings keep it. */
  readonly broad: boolean;
}

/** A person or a category that has some of the items. */
export interface Part {
  readonly field: string;
  readonly value: string;
}

/** What the words of a heading say. */
export interface Meaning {
  readonly states: readonly StateName[];
  readonly mixed: boolean;
  /** It comments on its state, and does not set out to list what is in it. */
  readonly aside: boolean;
  readonly selection: boolean;
  readonly otherTime: boolean;
  /** Its other time is only a word such as "plan", which names none. */
  readonly timeless: boolean;
  readonly thisTime: boolean;
  /** It is over issues or risks. */
  readonly issue: boolean;
  /** It names a subject that is no state. */
  readonly topic: boolean;
  readonly part?: Part;
  /** It names a person, a category or a team. */
  readonly group: boolean;
  /** It has only words that add nothing, so it does not narrow the heading above it. */
  readonly general: boolean;
  /** It says something, and all of its words are understood. */
  readonly pure: boolean;
}

export type MeaningReader = (text: string) => Meaning;

type Tag = WordList | StateName | Part;

const LISTS = ['otherTime', 'thisTime', 'selection', 'topics', 'details', 'notStates', 'joiners', 'groups'] as const;
const JOINING_MARK = /[,·ㆍ•&+|;]|(?<!\d)\/|\/(?!\d)/u;
// A number, with the unit or the month that clings to it.
const NUMBER =
  /\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\.? ?(?=\d)|\bW?\d[\d.,/%~-]*[^\P{L}a-z]{0,2}(?![^\P{L}])/giu;

const isState = (tag: Tag): tag is StateName => typeof tag === 'object' && 'of' in tag;
const isPart = (tag: Tag): tag is Part => typeof tag === 'object' && 'value' in tag;

/** With `lastIsOwn`, words such as "last week" mean the report's own period. */
export function createMeaningReader(lexicon: Lexicon, parts: readonly Part[] = [], lastIsOwn = false): MeaningReader {
  const isCounted = (state: string): boolean => lexicon.vocabulary.figures.some(({ counts }) => counts === state);
  const tagOf = (list: WordList, word: string): WordList => {
    if (list !== 'otherTime') return list;
    return lexicon.is('plans', word) ? 'plans' : lastIsOwn && lexicon.is('lastTime', word) ? 'thisTime' : list;
  };
  const find = createPhrases<Tag>([
    ...lexicon.vocabulary.kinds.flatMap(({ name: of, states }) =>
      states.flatMap(({ name: field, words }) =>
        tagged(headingsOf(words), { of, field, broad: labelsOf(words).length === 0 && !isCounted(field) }),
      ),
    ),
    ...LISTS.flatMap((name) => lexicon.list(name).map((word) => [word, tagOf(name, word)] as const)),
    ...tagged([...lexicon.list('fillers'), ...lexicon.list('titles'), ...lexicon.list('counts')], 'fillers' as const),
    ...parts.map((part) => [part.value, part] as const),
  ]);

  /** The tags of each of the things that a heading joins. */
  const clausesOf = (text: string): { clauses: Tag[][]; known: boolean } => {
    const clauses: Tag[][] = [];
    let known = true;
    // A heading in the pack may itself have a joining mark in it.
    const whole = find(text);
    for (const piece of whole.hits.length === 1 && whole.rest === '' ? [text] : text.split(JOINING_MARK)) {
      if (squeeze(piece) === '') continue;
      const { hits, rest } = find(piece.replace(NUMBER, ' '));
      clauses.push([]);
      for (const hit of hits) {
        if (hit.includes('joiners')) clauses.push([]);
        else clauses.at(-1)?.push(...(hit.some(isState) ? hit.filter(isState) : hit));
      }
      if (rest !== '') known = false;
    }
    return { clauses, known };
  };

  return remembered((text) => {
    const outside = withoutBrackets(text);
    const { clauses, known } = clausesOf(squeeze(outside) === '' ? text : outside);
    let selection = false;
    for (const remark of squeeze(outside) === '' ? [] : inBrackets(text).map(clausesOf)) {
      const tags = remark.clauses.flat();
      if (tags.includes('selection')) selection = true;
      if (!remark.known || tags.includes('details')) continue;
      if (!tags.some(isState)) clauses.at(-1)?.push(...tags);
      else if (!clauses.flat().some(isState)) {
        clauses.at(-1)?.push(...(remark.clauses[0] ?? []));
        clauses.push(...remark.clauses.slice(1));
      }
    }
    return meaningOf(clauses, { known, selection, issue: lexicon.has('issueHeadings', text) });
  });
}

function meaningOf(
  clauses: readonly (readonly Tag[])[],
  { known, selection, issue }: Record<'known' | 'selection' | 'issue', boolean>,
): Meaning {
  const tags = clauses.flat();
  const isElsewhen = (clause: readonly Tag[]): boolean => clause.includes('otherTime') || clause.includes('plans');
  const statesIn = (clause: readonly Tag[]): StateName[] => {
    if (isElsewhen(clause) || clause.includes('notStates')) return [];
    const named = clause.filter(isState);
    return named.some(({ broad }) => !broad) ? named.filter(({ broad }) => !broad) : named;
  };
  const stating = clauses.filter((clause) => statesIn(clause).length > 0);
  const states = [...new Set(clauses.flatMap(statesIn))];
  const isComment = (clause: readonly Tag[]): boolean => clause.includes('details') && !clause.some(isState);
  const others = clauses.filter((clause) => !stating.includes(clause) && !isComment(clause));
  const aside = stating.length > 0 && stating.every((clause) => clause.includes('details'));
  const isSeveral = states.some(({ of, field }) => states.some((other) => other.of === of && other.field !== field));
  const part = tags.find(isPart);
  return {
    states,
    mixed: states.length > 0 && (aside || isSeveral || others.length > 0),
    aside,
    selection: selection || (stating.length > 0 ? stating.flat() : tags).includes('selection'),
    otherTime: states.length === 0 && others.length > 0 && isElsewhen(clauses[0] ?? []) && !tags.includes('thisTime'),
    timeless: !tags.includes('otherTime'),
    thisTime: tags.includes('thisTime'),
    issue,
    topic:
      tags.includes('topics') || tags.includes('details') || (states.length === 0 && (issue || tags.some(isState))),
    ...(part && { part }),
    group: part !== undefined || tags.includes('groups'),
    general: known && tags.length > 0 && tags.every((tag) => tag === 'fillers' || tag === 'thisTime'),
    pure: known && tags.some((tag) => tag !== 'fillers' && tag !== 'notStates'),
  };
}

/** The people and categories among which the latest items are shared, where there are several. */
export function partsOf(lexicon: Lexicon, catalogue: Catalogue): Part[] {
  return lexicon.vocabulary.kinds.flatMap(({ name, onePer }) => {
    const source = lexicon.vocabulary.sources.find((candidate) => candidate.name === onePer.source);
    const rows = onePer.field === 'key' ? (catalogue.get(name)?.items ?? []).map(({ row }) => row.values) : [];
    const periods = rows.map((values) => Number(values[source?.periodField ?? ''] ?? 0));
    const latest = periods.reduce((a, b) => Math.max(a, b), -Infinity);
    const current = rows.filter((_, at) => periods[at] === latest);
    return (source?.fields ?? [])
      .filter(({ type, values }) => type === 'person' || (type === 'category' && !values))
      .flatMap(({ name: field }) => {
        const values = new Set(current.flatMap((row) => row[field]?.toString().split(/\s*[,/]\s*/u) ?? []));
        return values.size > 1 ? [...values].filter(({ length }) => length > 1).map((value) => ({ field, value })) : [];
      });
  });
}
