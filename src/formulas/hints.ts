import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { packagePath } from '../base/home.js';
import { tidy } from '../values/fold.js';
import type { LayoutWords } from '../pack/layout-words.js';
import { createPhrases } from '../lexicon/phrases.js';
import { squeeze } from '../values/squeeze.js';

export type Cue =
  | 'total'
  | 'count'
  | 'average'
  | 'highest'
  | 'lowest'
  | 'rate'
  | 'share'
  | 'difference'
  | 'amount'
  | 'tried'
  | 'blank'
  | 'distinct'
  | 'not'
  | 'growth'
  | 'filler';

type List =
  | 'identifiers'
  | 'money'
  | 'summaries'
  | 'affirmatives'
  | 'times'
  | 'aims'
  | 'generic'
  | 'unnamedSheets'
  | 'unended'
  | 'linking'
  | 'conjunctions'
  | 'asides'
  | 'particles'
  | 'outOf'
  | 'bounds'
  | 'below'
  | 'atMost'
  | 'above'
  | 'atLeast'
  | 'decades'
  | 'ranks'
  | 'levels'
  | 'gaps'
  | 'relatives'
  | 'rates'
  | 'pivots';

interface HintsFile extends Readonly<Record<List, readonly string[]>> {
  readonly cues: Readonly<Record<Cue, readonly string[]>>;
  readonly outcomes: readonly (readonly string[])[];
  readonly endings: readonly (readonly string[])[];
  readonly codes: readonly Readonly<Record<string, readonly string[]>>[];
  readonly scales: readonly (readonly (readonly string[])[])[];
  readonly initials: readonly string[];
  readonly synonyms: readonly (readonly string[])[];
  readonly subjects: readonly { readonly has: readonly string[]; readonly is: string; readonly exclusive?: boolean }[];
}

/** The words that drafting goes by, from rules/hints.yaml. */
export interface Hints extends HintsFile {
  /** What every draft says of layout. */
  readonly words: Readonly<Record<string, LayoutWords>>;
  /** Each run of twelve is the months in order. */
  readonly months: readonly string[];
  readonly restLabels: readonly string[];
  readonly mentions: (list: List, text: string) => boolean;
  /** A word with its other forms and its synonyms. */
  readonly variantsOf: (text: string) => readonly string[];
}

export function loadHints(): Hints {
  const read = (...path: string[]): unknown => parse(readFileSync(packagePath('rules', ...path), 'utf8'));
  const file = read('hints.yaml') as HintsFile;
  const base = read('draft', 'facts.yaml') as Pick<Hints, 'words'> & { settings: Pick<Hints, 'restLabels'> };
  const common = read('common', 'words.yaml') as Pick<Hints, 'words'>;
  const groups = new Map(
    [...file.outcomes, ...file.synonyms].flatMap((group) => group.map((word) => [stemOf(word), group] as const)),
  );
  const finders = new Map<List, ReturnType<typeof createPhrases<true>>>();
  return {
    ...file,
    words: Object.fromEntries([base, common].flatMap(({ words }) => Object.values(words)).entries()),
    months: Object.values(base.words).flatMap(({ months = [] }) => months),
    restLabels: base.settings.restLabels,
    mentions(list, text) {
      const find = finders.get(list) ?? createPhrases(file[list].map((word) => [word, true] as const));
      finders.set(list, find);
      return find(text).hits.length > 0;
    },
    variantsOf(text) {
      const stem = stemOf(text);
      const forms = /[a-z]{3}$/u.test(stem) ? [stem, `${stem}e`, `${stem}ed`] : [];
      return [text, ...forms, ...(groups.get(stem) ?? [])];
    },
  };
}

/** The header ends in a word such as "ID". "Number" alone is more often a count. */
export function isIdentifier(header: string, { identifiers, cues }: Hints): boolean {
  const words: readonly string[] = header.toLowerCase().match(/\p{L}+|#/gu) ?? [];
  const last = words.at(-1) ?? '';
  const isCount = cues.count.includes(last) && last.length > 2 && words.length === 1;
  return !isCount && identifiers.some((word) => last === word || (/\p{sc=Hangul}/u.test(word) && last.endsWith(word)));
}

/** The subject that the first telling one of some names speaks of. */
export function subjectNamed(
  names: readonly string[],
  { subjects, variantsOf }: Hints,
): Hints['subjects'][number] | undefined {
  const find = createPhrases(
    subjects.flatMap((subject) => variantsOf(subject.is).map((word) => [word, subject] as const)),
  );
  const named = names.map((name) => find(name).hits.flat()).find(({ length }) => length > 0);
  return named?.find(({ exclusive }) => exclusive) ?? named?.[0];
}

/** One form for Pass, PASSED and "✅ Passed". A label that is only a symbol, or ends in a sign as A+ does, keeps it. */
export function stemOf(text: string): string {
  const letters = /\d/u.test(text) ? text.toLowerCase().replace(/\s/gu, '') : squeeze(text);
  const sign = /[+#-]+$/u.exec(text.trim())?.[0] ?? '';
  return letters === '' ? text.trim() : letters.replace(/(?<=[a-z]{3})(?:ed|es|e|(?<!s)s)$/u, '') + sign;
}

/** The longest part of a heading that will be the same in the next report: no numbers, dates or remarks. */
export function lastingPart(heading: string, hints: Hints): string | undefined {
  const words = heading.replace(/[([][^()[\]]*[)\]]/gu, ' 0 ').split(/\s+/u);
  const marked = words.map((word) =>
    /\d|^[^\p{L}]*$/u.test(word) || [...hints.times, ...hints.months].includes(word.toLowerCase()) ? '\n' : word,
  );
  const parts = marked.join(' ').split('\n').map(tidy);
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest), '') || undefined;
}
