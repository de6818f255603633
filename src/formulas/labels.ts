import { createPhrases } from '../lexicon/phrases.js';
import { squeeze, withoutBrackets } from '../values/squeeze.js';
import { stemOf, subjectNamed, type Cue, type Hints } from './hints.js';
import { bundledFilters, wordsFor } from './bundles.js';
import { filtersOf, isSameChoice, MOST_CATEGORIES } from './measures.js';
import type { DataColumn, DataSource, Filter, Measure } from './data.js';
import { remembered } from '../base/remembered.js';

/** What the words of a header or a label say, in the terms of one source. */

export interface Tag {
  readonly cue?: Cue;
  readonly filter?: Filter;
  /** The filter is one of very many values, with which words coincide easily. */
  readonly isRare?: true;
  readonly column?: DataColumn;
  readonly partly?: DataColumn;
  readonly source?: true;
  readonly foreign?: true;
}

export interface Label {
  /** What each of its phrases may stand for. */
  readonly phrases: readonly (readonly Tag[])[];
  /** Some of its words mean nothing here. */
  readonly hasRest: boolean;
  /** How many such words there are, besides those that only link others. */
  readonly unknown: number;
  readonly has: (cue: Cue) => boolean;
  readonly namesSource: boolean;
  /** It is about other things than this source's rows. */
  readonly isForeign: boolean;
}

export type Proven = readonly [string, Measure];

export type LabelReader = (source: DataSource, text: string) => Label;

/** `plain`: it names the measure and says nothing else. `named`: it says more. `hinted`: it shares a word. */
export const FIT = { none: 0, hinted: 1, named: 2, plain: 3 } as const;

const MOST_NAMES = 3000;
const LONGEST_NAME = 40;
const TAKE_CUES = { average: 'average', max: 'highest', min: 'lowest' } as const;
const OTHER_CUES: readonly Cue[] = ['average', 'highest', 'lowest', 'rate', 'share', 'difference'];

/** `proven`: the report's own words for measures, as its tables have shown them. */
export function createLabelReader(hints: Hints, proven: readonly Proven[] = []): LabelReader {
  const readers = new Map<DataSource, (text: string) => Label>();
  return (source, text) => {
    const read =
      readers.get(source) ??
      readerFor(
        source,
        hints,
        proven.filter(([, measure]) => measure.source === source),
      );
    readers.set(source, read);
    return read(text);
  };
}

function readerFor(source: DataSource, hints: Hints, proven: readonly Proven[]): (text: string) => Label {
  const wordsIn = (text: string): string[] => text.replace(/(?<=[a-z])(?=[A-Z])/gu, ' ').match(/\p{L}{2,}/gu) ?? [];
  const tagged = (texts: readonly string[], tag: Tag): (readonly [string, Tag])[] =>
    texts.flatMap(hints.variantsOf).map((text) => [text, tag]);
  const amounts = new RegExp(`(?<=..)(?:${[...hints.cues.amount, ...hints.cues.count].join('|')})$`, 'u');
  const namesOf = ({ headers }: DataColumn): string[] =>
    headers
      .map(withoutBrackets)
      .flatMap((header) => [header, /\p{sc=Hangul}$/u.test(header) ? header.replace(amounts, '') : header]);
  const cues = Object.entries(hints.cues).flatMap(([cue, words]) =>
    words.map((word) => [word, { cue: cue as Cue }] as const),
  );
  const general = new Set([...cues.map(([word]) => word), ...hints.identifiers].map(squeeze));

  // A workbook's name says what its rows are only where a sheet's name does not.
  const sheets = new Set(source.places.map(({ sheet }) => sheet ?? ''));
  const firstHeader = (source.columns.find(({ name }) => name === source.key) ?? source.columns[0])?.headers ?? [];
  const codes = source.key === undefined ? [] : [String(source.rows[0]?.[source.key] ?? '')];
  const held = new Set(
    source.columns
      .flatMap(({ headers, values }) => [...headers, ...(values.size > 12 ? [] : [...values.values()].flat())])
      .map(stemOf),
  );
  const named = subjectNamed([...(sheets.size === 1 ? sheets : []), ...firstHeader], hints);
  const subject =
    (named?.exclusive ? named : undefined) ??
    hints.subjects.find(({ has }) => has.flatMap(hints.variantsOf).some((word) => held.has(stemOf(word))));
  const subjectStems = new Set(subject ? hints.variantsOf(subject.is).map(stemOf) : []);
  const nouns = [
    ...(subject ? [subject.is] : []),
    ...(sheets.size === 1 ? sheets : []),
    source.name,
    ...(sheets.size > 1 ? source.places.slice(0, 1).map(({ file }) => stemOfFile(file)) : []),
    ...firstHeader
      .map((header) => header.replace(new RegExp(`(?<=\\p{sc=Hangul})(?:${hints.identifiers.join('|')})$`, 'iu'), ''))
      .filter(() => source.key !== undefined || (source.columns[0]?.values.size ?? 0) > source.rows.length * 0.9),
    ...codes,
  ];
  // Only in a column of outcomes does an empty cell say that nothing was tried.
  const unanswered = hints.cues.blank.filter((word) => !hints.outcomes.flat().includes(word));
  const find = createPhrases<Tag>([
    ...tagged(
      hints.subjects.flatMap(({ is, exclusive }) => (exclusive ? is : [])),
      { foreign: true },
    ),
    ...cues,
    ...proven.flatMap(([header, { take, column, times, filter }]) => {
      const word = withoutBrackets(header);
      if (general.has(squeeze(word)) || times || filter?.negated || filter?.bundle || (filter && column)) return [];
      if (column) return take === 'sum' || take === 'copy' ? tagged([word], { column }) : [];
      return filter
        ? tagged([word], { filter })
        : tagged(
            wordsIn(word).filter((one) => !general.has(squeeze(one))),
            { source: true },
          );
    }),
    ...tagged(
      nouns.flatMap(wordsIn).filter((word) => !general.has(squeeze(word))),
      { source: true },
    ),
    ...source.columns.flatMap((column) => [
      ...tagged(namesOf(column), { column }),
      // A column headed "Test cases" holds each row's title, and its header names the rows too.
      ...tagged(
        namesOf(column).filter((name) => subjectStems.has(stemOf(name))),
        { source: true },
      ),
      ...tagged(
        namesOf(column)
          .flatMap(wordsIn)
          .filter((word) => ![...hints.linking, ...hints.cues.filler].includes(word.toLowerCase())),
        { partly: column },
      ),
    ]),
    ...bundledFilters(source).flatMap((filter) =>
      tagged(filter.bundle ? wordsFor(filter.bundle, hints) : [], { filter }),
    ),
    ...filtersOf(source).flatMap((filter) => {
      const { column, value } = filter;
      if (value === undefined)
        return tagged(column.decided?.size ? hints.cues.blank : column.values.size < 8 ? unanswered : [], { filter });
      const isYes = column.isFlag && hints.affirmatives.includes(value.toLowerCase());
      const header = isYes ? namesOf(column).flatMap((name) => [name, name.replace(/\s*(?:여부|유무|\?)$/u, '')]) : [];
      const short = column.headers.length === 0 ? [tellingPart(value, hints)] : [];
      return tagged(
        [
          ...(column.values.get(value) ?? column.absent.get(value) ?? [value]),
          ...short,
          ...header,
          ...spelledOut(column, value, hints),
        ],
        { filter },
      );
    }),
    ...rareFilters(source).map((filter) => [filter.value ?? '', { filter, isRare: true }] as const),
    ...monthFilters(source, hints),
  ]);
  return remembered((text) => {
    const whole = find(text);
    const bare = whole.rest === '' || squeeze(withoutBrackets(text)) === '' ? whole : find(withoutBrackets(text));
    const phrases = bare.hits;
    const has = (cue: Cue): boolean =>
      phrases.some((tags) => tags.some((tag) => tag.cue === cue)) || (cue === 'rate' && text.includes('%'));
    return {
      phrases,
      hasRest: bare.rest !== '' || /\d/u.test(text.replace(withoutBrackets(text), '').replace(/0{3}|1,/gu, '')),
      unknown: unknownAmong(text, bare.rest, hints),
      has,
      namesSource: phrases.flat().some((tag) => tag.source),
      isForeign: phrases.some(
        (tags) => tags.every((tag) => tag.foreign ?? tag.partly) && tags.some((tag) => tag.foreign),
      ),
    };
  });
}

function unknownAmong(text: string, rest: string, { linking, times }: Hints): number {
  const words = (text.toLowerCase().match(/\p{L}+/gu) ?? []).filter((word) => ![...linking, ...times].includes(word));
  // Korean runs words together, so part of one may be left.
  const isLeft = (word: string): boolean =>
    /\p{sc=Hangul}/u.test(word)
      ? [word.slice(0, 2), word.slice(-2)].some((part) => rest.includes(part))
      : rest.includes(word);
  return words.filter((word) => word.length > 1 && isLeft(word)).length;
}

/** The words for which a column's value is a code, as F is for female where the others are M. */
function spelledOut({ values }: DataColumn, value: string, { codes }: Hints): readonly string[] {
  const known = codes.filter(
    (set) => [...values.keys()].filter((code) => Object.hasOwn(set, squeeze(code))).length > 1,
  );
  return known.flatMap((set) => (Object.hasOwn(set, squeeze(value)) ? (set[squeeze(value)] ?? []) : []));
}

function rareFilters({ columns }: DataSource): Filter[] {
  return columns
    .filter(({ values, headers, type }) => headers.length > 0 && (type === 'key' || values.size > MOST_CATEGORIES))
    .filter(({ values }) => values.size <= MOST_NAMES)
    .flatMap((column) => [...column.values.keys()].map((value) => ({ column, value })))
    .filter(({ value }) => value.length <= LONGEST_NAME && /\p{L}.{2}|\p{sc=Hangul}{2}/u.test(value));
}

/** A month's name picks its rows, with the year if the source has that month twice. */
function monthFilters({ columns }: DataSource, hints: Hints): (readonly [string, Tag])[] {
  const [column] = columns.filter(({ implied }) => implied?.monthOf !== undefined);
  const months = [...(column?.values.keys() ?? [])];
  return months.flatMap((value) => {
    const [year = '', month = ''] = value.split('-');
    const names = hints.months.filter((_, at) => at % 12 === Number(month) - 1);
    const isOnce = months.filter((other) => other.endsWith(`-${month}`)).length === 1;
    const spellings = names.flatMap((name) => [`${name} ${year}`, `${year} ${name}`, ...(isOnce ? [name] : [])]);
    return column && months.length > 1
      ? spellings.map((text) => [text, { filter: { column, value }, isRare: true }] as const)
      : [];
  });
}

export function stemOfFile(file: string): string {
  return file.replace(/^.*\/|\.[^.]*$/gu, '');
}

/** A group's name without its numbering and the words that any group might have: "Login" of "TC_01 Login page". */
export function tellingPart(name: string, { generic }: Hints): string {
  const words = name
    .replace(/\.(?:xls[xm]?|[ct]sv)$/iu, '')
    .replace(/(?<=[a-z])(?=[A-Z])/gu, ' ')
    .match(/\p{L}+/gu);
  return words?.filter((word) => !generic.includes(word.toLowerCase())).join(' ') ?? '';
}

export function namesFilter({ phrases, has }: Label, filter: Filter): boolean {
  return filter.bundle?.means === 'tried'
    ? has('tried')
    : phrases.flat().some((tag) => isSameChoice(tag.filter, filter));
}

/** How well a label names a measure. `besides` are cues that the caller accounts for. */
export function fitOf(label: Label, { take, column, times, filter }: Measure, besides: readonly Cue[] = []): number {
  const tags = label.phrases.flat();
  if (filter?.bundle ? filter.bundle.means === 'tried' : filter?.negated)
    return label.has('tried') ? (label.hasRest ? FIT.hinted : FIT.named) : FIT.none;
  if (filter && !namesFilter(label, filter)) return FIT.none;
  const cue = take in TAKE_CUES ? TAKE_CUES[take as keyof typeof TAKE_CUES] : undefined;
  const isOwn = (tag: Tag): boolean => {
    if (tag.foreign) return false;
    if (tag.filter) return [filter, filter?.and].some((own) => isSameChoice(tag.filter, own));
    if (tag.cue === 'amount') return column !== undefined;
    if (tag.cue) return tag.cue === cue || besides.includes(tag.cue) || ![...OTHER_CUES, 'blank'].includes(tag.cue);
    const named = tag.column ?? tag.partly;
    return (
      tag.source ??
      ((named !== undefined && named === column) || named === filter?.column || (!column && named?.type === 'key'))
    );
  };
  const isPure = label.phrases.every((phrase) => phrase.some(isOwn));
  const isWhole = column
    ? tags.some((tag) => tag.column === column) && !times
    : filter !== undefined || label.namesSource;
  const isPartly = column
    ? tags.some((tag) => tag.partly === column) ||
      (cue !== undefined && label.has(cue)) ||
      (take === 'sum' && (label.has('amount') || label.has('total') || filter !== undefined))
    : label.has('count') || label.has('total') || label.has('tried') || tags.some((tag) => tag.column?.type === 'key');
  const isTaken = cue ? label.has(cue) : take !== 'distinct' || label.has('count') || label.has('total');
  if (!isWhole && !isPartly) return FIT.none;
  if (!isPure || !isTaken) return isWhole && !filter ? FIT.hinted : FIT.none;
  if (!isWhole) return label.hasRest ? FIT.hinted : FIT.named;
  // A word that is one of the column's values means that value first.
  const isStretched = [filter, filter?.and].some(
    (own) => own?.bundle && tags.some((tag) => tag.filter?.column === own.column && tag.filter.value !== undefined),
  );
  return label.hasRest || isStretched ? FIT.named : FIT.plain;
}
