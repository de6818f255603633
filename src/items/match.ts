import type { Text } from '../base/text.js';
import type { Source } from '../pack/vocabulary.js';
import type { Basis } from '../reading/entry.js';
import type { SourceRow } from '../reading/evidence.js';
import type { ReadValue, ValueType } from '../values/types.js';
import type { Item } from './catalogue.js';

/** What the matcher is given, and what it answers. `rows.ts` answers for rows, and `mentions.ts` for lines. */

/** A value that stands beside the name, under the name of the source's field. */
export interface Shown {
  readonly field: string;
  readonly type: ValueType;
  readonly reading: ReadValue;
}

/** All that is known of a row whose item is sought. */
export interface Clues {
  readonly id?: string;
  readonly name: string;
  readonly shown?: readonly Shown[];
  /** The heading, group or parent under which it stands. */
  readonly under?: string;
}

export interface Ranked {
  readonly item: Item;
  readonly why: Text;
}

export type Match =
  | { readonly is: 'linked'; readonly item: Item; readonly basis: Basis }
  /** It is likely one of these, the likeliest first. */
  | { readonly is: 'open'; readonly candidates: readonly Ranked[] }
  /** With a basis, somebody has said that it is no item, and there is nothing to ask. */
  | { readonly is: 'none'; readonly basis?: Basis };

/** Its words are the sources' own. */
export const AS_WRITTEN: Basis = { by: 'pack' };

export const guessed = (why: Text): Basis => ({ by: 'guess', why });

export function itemOf(match: Match): Item | undefined {
  return match.is === 'linked' ? match.item : undefined;
}

export function candidatesOf(match: Match): Item[] | undefined {
  return match.is === 'open' ? match.candidates.map(({ item }) => item) : undefined;
}

/** A source row's values as clues, but for those that say which row it is. */
export function shownIn({ values }: SourceRow, { fields, keyField, nameField, periodField }: Source): Shown[] {
  return fields
    .filter(({ name }) => name in values && ![keyField, nameField, periodField].includes(name))
    .map(({ name, type }) => ({ field: name, type, reading: { value: values[name] } }));
}
