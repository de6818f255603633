import type { Pair } from '../pack/layout-words.js';
import type { Field, ItemKind, Words } from '../pack/vocabulary.js';
import type { Text } from '../base/text.js';
import { createHeaderMatcher } from '../lexicon/headers.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { REASONS } from './reasons.js';

/** Only its values say what a column holds, and not beyond doubt: all of its cells agree with the sources, or most. */
export type Guess = 'all' | 'most';

/** What a column is for. */
export type Role =
  | { readonly is: 'key' | 'name' | 'value'; readonly field: Field; readonly guess?: Guess }
  | { readonly is: 'pair'; readonly pair: Pair }
  | { readonly is: 'label'; readonly guess?: Guess }
  /** Not compared. `prose` is read as sentences; `group` and `numbers` may yet turn out to be more. */
  | {
      readonly is: 'prose' | 'group' | 'numbers' | 'unknown' | 'skipped';
      readonly reason: Text;
      readonly otherTime?: boolean;
      /** The field with which some of its cells agree, though too few to compare it. */
      readonly resembles?: string;
    };

export interface Column {
  /** Its place in each row, from 0. */
  readonly at: number;
  /** As written; stacked texts are joined by a space. */
  readonly header: string;
  readonly role: Role;
  readonly score: number;
}

/** A table of items, as its header and its values show it. */
export interface Layout {
  readonly kind: ItemKind;
  readonly columns: readonly Column[];
  readonly width: number;
  readonly headerRows: readonly number[];
  /** How many rows of the grid the header takes. */
  readonly height: number;
}

export type RoleReader = (parts: readonly string[]) => Pick<Column, 'role' | 'score'>;

export const UNKNOWN: Role = { is: 'unknown', reason: REASONS.unknownColumn };

/** Below this score, the matcher has ignored a header that stands above. */
const WITHOUT_GROUP = 90;

export function createRoleReader(kind: ItemKind, lexicon: Lexicon): RoleReader {
  const listed = (heading: readonly string[]): Words => ({ any: { heading, label: [], says: [] } });
  const roleOf = (field: Field): Role => ({
    is: field.name === kind.keyField ? 'key' : field.name === kind.nameField ? 'name' : 'value',
    field,
  });
  const isKnown = (name: string): boolean => kind.fields.some((field) => field.name === name);
  // In order of precedence, where several have the same header.
  const entries: readonly (readonly [Words, Role])[] = [
    ...lexicon.vocabulary.skipped
      .filter(({ what }) => what === 'column')
      .map(({ words, reason }) => [words, { is: 'skipped', reason }] as const),
    [kind.proseColumn, { is: 'prose', reason: REASONS.freeText }],
    [kind.labelColumn, { is: 'label' }],
    ...lexicon.pairs
      .filter(({ fields }) => fields.some(isKnown))
      .map((pair) => [listed(pair.heading ?? []), { is: 'pair', pair }] as const),
    ...kind.fields.map((field) => [field.words, roleOf(field)] as const),
  ];
  const match = createHeaderMatcher(entries.map(([words], at) => ({ name: String(at), words })));

  return (parts) => {
    const header = parts.join(' ');
    const isOwnTime = parts.length > 1 && match(parts).length === 0 && lexicon.is('thisTime', parts.at(-1) ?? '');
    const matches = match(isOwnTime ? parts.slice(0, -1) : parts);
    const score = matches[0]?.score ?? 0;
    const roles = matches.map(({ name }) => entries[Number(name)]?.[1] ?? UNKNOWN);
    const find = (is: Role['is']): Role | undefined => roles.find((role) => role.is === is);
    const skipped = find('skipped');
    const otherTime = lexicon.has('otherTime', header) && !lexicon.has('thisTime', header);
    if (lexicon.is('rowNumbers', header)) {
      return { role: { is: 'numbers', reason: reasonOf(skipped) ?? REASONS.rowNumbers }, score };
    }
    if (find('prose'))
      return { role: { is: 'prose', reason: reasonOf(skipped) ?? REASONS.freeText, otherTime }, score };
    // A field of plain text has the header only if a team gave it one, and then it is compared as it stands.
    const text = roles.find((one) => one.is === 'value' && one.field.type === 'text');
    const role = skipped ?? (find('label') && (text ?? find('label'))) ?? roles[0];
    if (lexicon.is('groupColumns', header) && (role === undefined || role === skipped)) {
      return { role: { is: 'group', reason: reasonOf(skipped) ?? REASONS.groups }, score };
    }
    const isTimeless =
      role !== undefined && 'field' in role && !['percent', 'points', 'number', 'money'].includes(role.field.type);
    const isUnderOtherTime = parts.slice(0, -1).some((part) => lexicon.is('otherTime', part));
    const isMisread =
      (isUnderOtherTime && score <= WITHOUT_GROUP && !isTimeless) || (otherTime && role?.is === 'label');
    if (isMisread) return { role: { is: 'skipped', reason: REASONS.otherTime }, score };
    return { role: role ?? UNKNOWN, score };
  };
}

export function reasonOf(role: Role | undefined): Text | undefined {
  return role && 'reason' in role ? role.reason : undefined;
}

export function guessOf({ role }: Column): Guess | undefined {
  return 'guess' in role ? role.guess : undefined;
}

export function isCompared({ role }: Column): boolean {
  return !('reason' in role);
}

export function isNaming({ role }: Column): boolean {
  return role.is === 'key' || role.is === 'name';
}

export function fieldsOf({ role }: Column): readonly string[] {
  if (role.is === 'pair') return role.pair.fields;
  return 'field' in role ? [role.field.name] : role.is === 'label' ? ['label'] : [];
}
