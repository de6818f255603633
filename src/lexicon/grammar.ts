import type { Grammar } from '../pack/patterns/grammar.js';
import type { Field, Figure, ItemKind, Vocabulary, Words } from '../pack/vocabulary.js';
import { literally } from '../pack/patterns/pattern.js';
import type { ValueType } from '../values/types.js';
import { createCompiler, type Compiler, type Matcher, type Slots } from './match.js';
import { plainWords } from './plain.js';

/** What a phrase speaks of. A state's type is `boolean`. */
export interface Topic {
  readonly of: string;
  readonly field: string;
  readonly type: ValueType;
  readonly find: Matcher;
  /** It is a value of the whole report, not of an item. */
  readonly figure?: boolean;
}

type Side = 'before' | 'after';
type Lists = 'clauseBreaks' | 'joiners' | 'guards' | 'fillers' | 'endings' | 'itself' | 'otherSubject' | 'nothing';

/** One language of a pack, ready to match. */
export interface Language extends Readonly<Record<Lists, Matcher>> {
  /** Finds a letter of the script that it is written in. */
  readonly script: RegExp;
  readonly everyWord: boolean;
  readonly spellings: readonly { readonly text: string; readonly find: Matcher }[];
  readonly negation: Readonly<Record<Side, Matcher>>;
  readonly asides: Readonly<Record<Side | 'anywhere', Matcher>>;
  readonly amounts: Readonly<Record<'about' | 'atLeast' | 'atMost', Matcher>>;
  readonly itemTopics: readonly Topic[];
  readonly figureTopics: readonly Topic[];
  /** Finds a count beside a word that the pack need not know. */
  readonly countOf: (word: string) => Matcher;
}

const SCRIPTS = [/[가-힣]/, /[぀-ヿ]/, /[一-鿿]/, /[Ͱ-ԯ]/, /[^\0-ԯ\u2000-\u2bff\u3000-\uffff]/];
const LATIN = /[a-z]/i;
const UNITS: Partial<Record<ValueType, string>> = {
  percent: '[%]',
  points: '(%p|%|p)',
  number: '',
  money: '',
  date: '',
};

export function languagesOf(vocabulary: Vocabulary): readonly Language[] {
  return codesOf(vocabulary).map((code) => languageOf(code, vocabulary));
}

function wordsOf({ kinds, figures }: Vocabulary): Words[] {
  return [...kinds.flatMap(({ fields, states }) => [...fields, ...states]), ...figures].map(({ words }) => words);
}

function codesOf(vocabulary: Vocabulary): string[] {
  const codes = new Set([...Object.keys(vocabulary.grammar), ...wordsOf(vocabulary).flatMap(Object.keys)]);
  return codes.size > 0 ? [...codes] : ['en'];
}

function languageOf(code: string, vocabulary: Vocabulary): Language {
  const grammar: Grammar = vocabulary.grammar[code] ?? {};
  const compile = createCompiler(grammar.classes ?? {});
  const sample = wordsOf(vocabulary)
    .flatMap((words) => [words[code]?.heading[0], words[code]?.says[0]])
    .join('');
  return {
    script: SCRIPTS.find((script) => script.test(sample)) ?? LATIN,
    everyWord: grammar.everyWord ?? false,
    spellings: Object.entries(grammar.spellings ?? {}).map(([text, patterns]) => ({
      text: plainWords(text),
      find: compile(patterns),
    })),
    clauseBreaks: compile(grammar.clauseBreaks),
    joiners: compile(grammar.joiners),
    guards: compile(Object.values(grammar.guards ?? {}).flat()),
    fillers: compile(grammar.fillers),
    endings: compile(grammar.endings),
    itself: compile(grammar.itself),
    otherSubject: compile(grammar.otherSubject),
    nothing: compile(grammar.nothing),
    negation: { before: compile(grammar.negation?.before), after: compile(grammar.negation?.after) },
    asides: {
      anywhere: compile(grammar.asides?.anywhere),
      before: compile(grammar.asides?.before),
      after: compile(grammar.asides?.after),
    },
    amounts: {
      about: compile(grammar.amounts?.about),
      atLeast: compile(grammar.amounts?.atLeast),
      atMost: compile(grammar.amounts?.atMost),
    },
    itemTopics: vocabulary.kinds.flatMap((kind) => kindTopics(kind, code, compile)),
    figureTopics: figureTopics(vocabulary, code, compile),
    countOf: (word) => compile(grammar.counts, { state: literals([word]) }),
  };
}

const literals = (texts: readonly string[] = []): string[] => texts.map(literally).filter((text) => text !== '');
const slotsOf = ({ type }: Field): Slots => (type === 'date' || type === 'person' ? { value: type } : {});

/** Of two phrases of one length the first wins, so what the pack says outright comes before what its labels imply. */
function kindTopics({ name: of, states, fields }: ItemKind, code: string, compile: Compiler): Topic[] {
  const stated = [
    ...states.map(({ name, words }) => ({ field: name, type: 'boolean' as const, find: compile(words[code]?.says) })),
    ...fields.map((field) => ({
      field: field.name,
      type: field.type,
      find: compile(field.words[code]?.says, slotsOf(field)),
    })),
  ];
  const tags = states.map(({ name, words }) => ({
    field: name,
    type: 'boolean' as const,
    find: compile(['^{state}$'], { state: literals(words[code]?.label) }),
  }));
  const labelled = fields.flatMap((field) => {
    const unit = field.type === 'person' ? '!([,|/] {person})' : UNITS[field.type];
    if (unit === undefined || field.reportOnly) return [];
    const value = field.type === 'points' ? '([+]{n}|-{-n})' : '{n}';
    const find = compile([`{state} : ${value} ${unit}`], {
      ...slotsOf(field),
      state: literals(field.words[code]?.heading),
    });
    return [{ field: field.name, type: field.type, find }];
  });
  return [...stated, ...tags, ...labelled].map((topic) => ({ of, ...topic }));
}

function figureTopics({ figures, kinds, grammar }: Vocabulary, code: string, compile: Compiler): Topic[] {
  const topic = (figure: Figure, patterns: readonly string[] = [], names: readonly string[] = []): Topic => {
    const find = compile(patterns, { ...slotsOf(figure), state: literals(names) });
    return { of: figure.table, field: figure.name, type: figure.type, find, figure: true };
  };
  // A count may inherit its state's words, whose phrases hold no number.
  const hasNumber = (pattern: string): boolean => /\{-?n\b/.test(pattern);
  const namesOf = ({ words, counts }: Figure): string[] => {
    const state = kinds.flatMap(({ states }) => states).find(({ name }) => name === counts);
    return [...(words[code]?.heading ?? []), ...(state?.words[code]?.label ?? [])];
  };
  return [
    ...figures.map((figure) => topic(figure, figure.words[code]?.says.filter(hasNumber), namesOf(figure))),
    ...figures.flatMap((figure) => (figure.counts ? topic(figure, grammar[code]?.counts, namesOf(figure)) : [])),
  ];
}
