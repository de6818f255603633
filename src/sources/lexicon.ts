import type { Field, Source, Vocabulary, Words } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { createHeaderMatcher, headingsOf, type HeaderMatcher } from '../lexicon/headers.js';

/** The pack's words, indexed for reading sheets. */
export interface Lexicon {
  /** Matches a source's fields by name, and as `OTHER` the headers that the pack knows as something else. */
  readonly matchers: ReadonlyMap<Source, HeaderMatcher>;
  readonly isRowNumber: (parts: readonly string[]) => boolean;
  /** `whole`: the text is a total's label. `part`: it ends with one, as a group's subtotal does. */
  readonly total: (text: string) => 'whole' | 'part' | undefined;
  /** As a sheet's name or a row's mark, it is a heading that the pack leaves unchecked, such as an example's. */
  readonly isGuide: (text: string) => boolean;
  readonly isThisTime: (text: string) => boolean;
  readonly blank: readonly string[];
  readonly titles: readonly string[];
  readonly groups: readonly string[];
  /** The pack's name, if it is built in. */
  readonly builtIn?: string;
}

/** No field's name starts like this. */
export const OTHER = '?';

export function lexiconOf(vocabulary: Vocabulary): Lexicon {
  const wordsFor = (
    part: 'rowNumbers' | 'totals' | 'subtotals' | 'blank' | 'titles' | 'groups' | 'thisTime',
  ): string[] => Object.values(vocabulary.words).flatMap((words) => words[part] ?? []);
  const others: Words[] = [
    ...vocabulary.kinds.flatMap(({ fields }) => fields.filter(({ from }) => !from)),
    ...vocabulary.skipped.filter(({ what }) => what === 'column'),
  ].map(({ words }) => words);
  const entries = others.map((words, at) => ({ name: `${OTHER}${at}`, words }));
  const rowNumbers = createHeaderMatcher([
    { name: '', words: { any: { heading: wordsFor('rowNumbers'), label: [], says: [] } } },
  ]);
  const totals = new Set([...wordsFor('totals'), ...wordsFor('subtotals')].map(fold));
  const skippedTables = vocabulary.skipped.filter(({ what }) => what === 'table');
  const guides = new Set(skippedTables.flatMap(({ words }) => headingsOf(words).map(fold)));
  return {
    matchers: new Map(
      vocabulary.sources.map((source) => [source, createHeaderMatcher([...source.fields, ...entries])]),
    ),
    isRowNumber: (parts) => rowNumbers(parts).length > 0,
    total: (text) => totalIn(text, totals),
    isGuide: (text) => guides.has(fold(text.replace(/^[\d\s._]+|[^\p{L}]+/gu, ' '))),
    isThisTime: (text) => wordsFor('thisTime').some((word) => fold(word) === fold(text)),
    blank: wordsFor('blank'),
    titles: wordsFor('titles'),
    groups: wordsFor('groups'),
    builtIn: vocabulary.folder === undefined ? vocabulary.name : undefined,
  };
}

function totalIn(text: string, totals: ReadonlySet<string>): 'whole' | 'part' | undefined {
  if (text.length > 60) return undefined;
  const words = text.replace(/(?<=\S\s*)\([^()]*\)\s*$/u, '').match(/[\p{L}\p{N}]+/gu) ?? [];
  if (totals.has(fold(words.join('')))) return 'whole';
  const label = /^([^:–—-]+)(?::| [–—-] )/u.exec(text)?.[1];
  return [words.at(-1), label].some((word) => word !== undefined && totals.has(fold(word))) ? 'part' : undefined;
}

/** A category's values, as the readers of columns take them. */
export function spellingsOf({ values }: Field): Record<string, string[]> | undefined {
  if (!values) return undefined;
  return Object.fromEntries(
    Object.entries(values).map(([name, words]) => [
      name,
      Object.values(words).flatMap(({ heading, label }) => [...heading, ...label]),
    ]),
  );
}

export function isMeasured({ type }: Field): boolean {
  return type === 'number' || type === 'percent' || type === 'points' || type === 'money' || type === 'date';
}
