import { once } from '../base/once.js';
import type { Field, Source, Vocabulary } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import { createHeaderMatcher, headingsOf, type HeaderMatcher } from './headers.js';
import type { Lexicon } from './lexicon.js';

/** The part of the lexicon that reads the sources' sheets. */
export interface SheetWords {
  /** Matches a source's fields by name, and as `OTHER` the headers that the pack knows as something else. */
  fieldsOf(source: Source): HeaderMatcher;
  isRowNumber(parts: readonly string[]): boolean;
  /** As a sheet's name or a row's mark, it is a heading that the pack leaves unchecked, such as an example's. */
  isGuide(text: string): boolean;
}

/** No field's name starts like this. */
export const OTHER = '?';

export function sheetWords({ kinds, skipped, sources }: Vocabulary, list: Lexicon['list']): SheetWords {
  const others = [
    ...kinds.flatMap(({ fields }) => fields.filter(({ from }) => !from)),
    ...skipped.filter(({ what }) => what === 'column'),
  ].map(({ words }, at) => ({ name: `${OTHER}${at}`, words }));
  const matchers = new Map(
    sources.map((source) => [
      source.name,
      once(() => createHeaderMatcher([...source.fields, ...others], list('headerWrappers'))),
    ]),
  );
  const rowNumbers = createHeaderMatcher([
    { name: '', words: { any: { heading: list('rowNumbers'), label: [], says: [] } } },
  ]);
  const guides = new Set(skipped.flatMap(({ what, words }) => (what === 'table' ? headingsOf(words).map(fold) : [])));
  return {
    fieldsOf: ({ name }) => matchers.get(name)?.() ?? (() => []),
    isRowNumber: (parts) => rowNumbers(parts).length > 0,
    isGuide: (text) => guides.has(fold(text.replace(/^[\d\s._]+|[^\p{L}]+/gu, ' '))),
  };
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

/** The field of a type that a pack's own name for it ties to a plan: planned progress, or the gap to it. */
export function planField(fields: readonly Field[], type: Field['type'], lexicon: Lexicon): Field | undefined {
  return fields.find((field) => field.type === type && lexicon.has('plans', headingsOf(field.words)[0] ?? ''));
}

export function isMeasured({ type }: Field): boolean {
  return type === 'number' || type === 'percent' || type === 'points' || type === 'money' || type === 'date';
}
