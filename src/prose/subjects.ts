import type { Item, KnownItems } from '../items/catalogue.js';
import { labelOf, matchLabel } from '../items/label.js';
import { matchLine, type LineMatch, type Tie } from '../items/lines.js';
import { AS_WRITTEN, guessed, type Shown } from '../items/match.js';
import type { Naming } from '../items/mentions.js';
import { itemsWithId, splitId } from '../items/naming.js';
import type { Scored } from '../items/rank.js';
import type { Basis } from '../reading/entry.js';
import type { Passage } from '../reading/evidence.js';
import { findNumbers } from '../values/numbers.js';
import { inTextOrder, shifted, type Span } from '../values/spans.js';
import type { ProseReader } from './reader.js';
import { sentencesOf } from './sentences.js';

/** Decides which items a passage is about, before any of its phrases is read. */

export interface Subjects {
  /** Where its words stand for items. */
  readonly namings: readonly Naming[];
  /** The items that it is about without naming them: its row's, its parent bullet's, or the one whose step it tells of. */
  readonly given: readonly Tie[];
  /** It has no item but the one of the line or row that it stands under. */
  readonly isInherited: boolean;
  /** What one that has no item may be about. */
  readonly candidates: readonly Scored[];
  /** Somebody has said that it is about no item. */
  readonly dismissed?: Basis;
  /** An id in it that is shaped like the sources', and is none of theirs. */
  readonly strangeId?: string;
}

const UNDER_IT = guessed({ en: 'it stands under that item', ko: '그 항목 아래에 있음' });
const NO_MATCH: LineMatch = { ties: [], candidates: [] };

/** A point of a list or a line of a cell has one subject throughout; in running text each sentence has its own. */
export const isEntry = ({ listLevel, place }: Passage): boolean => listLevel !== undefined || place.table !== undefined;

export function tiesOf({ namings, given }: Subjects): Tie[] {
  const named = namings.flatMap(({ items: [item, rival], basis }) => (item && !rival ? { item, basis } : []));
  const ties = named.length > 0 ? named : given;
  return ties.filter(({ item }, at) => ties.findIndex((other) => other.item === item) === at);
}

/** `parents` are the items of the bullets that it stands under; `strangeNumber` is an unknown id without letters. */
export function subjectsOf(
  reader: ProseReader,
  passage: Passage,
  parents: readonly Item[],
  strangeNumber?: string,
): Subjects {
  const { text, listLevel, sections, about } = passage;
  const found = reader.names.items(text, listLevel !== undefined || sections.length > 0);
  const namings = found.filter(({ items }) => items.length > 0);
  const dismissed = found.find(({ items }) => items.length === 0)?.basis;
  const own = about && reader.catalogue.get(about.of)?.find(about.key);
  const above = own ? [own] : opensWithAStranger(reader, text, parents) ? [] : parents;
  const given = above.map((item) => ({ item, basis: own ? AS_WRITTEN : UNDER_IT }));
  // A group's line is about one of the group's tasks, where its words say which.
  const inherited = given.filter(({ item }) => !item.row.heads);
  const settled = { namings, given: inherited, isInherited: false, candidates: [] };
  if (namings.length > 0) return settled;
  if (dismissed) return { ...settled, given: [], dismissed };
  if (passage.peopleOnly) return { ...settled, isInherited: true };

  const strangeId =
    isEntry(passage) && inherited.length === 0 ? (strangeNumber ?? strangeIdIn(reader.kinds, text)) : undefined;
  if (strangeId !== undefined) return { ...settled, strangeId };
  const { ties, candidates } = withLabel(reader, passage, byWords(reader, passage, above));
  // A line leaves the item above it only for one whose name it all but gives.
  const leaves = ties.some(({ item, span }) => span && !above.includes(item));
  if (inherited.length > 0 && !leaves) {
    // "This week: …" is the item's own report, where any other line beneath it tells of a step.
    const label = labelOf(text);
    if (!label || !reader.lexicon.is('thisTime', text.slice(label.start, label.end)))
      return { ...settled, isInherited: true };
    if (!ties.some(({ span }) => span)) return settled;
  }
  const spanned = ties.flatMap(({ item, basis, span }) => (span ? { ...span, items: [item], basis } : []));
  return { namings: spanned.sort(inTextOrder), given: spanned.length > 0 ? [] : ties, isInherited: false, candidates };
}

/** A label decides, unless the rest of the line all but names another item: then it is a group's, or a topic. */
function withLabel({ kinds, lexicon }: ProseReader, passage: Passage, found: LineMatch): LineMatch {
  const tie = matchLabel(kinds, lexicon, passage.text);
  // Under a state's heading a tie discloses that state, so the label must be a name through and through.
  if (!tie || (!tie.span && passage.sections.length > 0)) return found;
  if (found.ties.some(({ item, span }) => span && item !== tie.item)) return found;
  return tie.span || found.ties[0]?.item !== tie.item ? { ties: [tie], candidates: [] } : found;
}

function byWords(
  { kinds, lexicon, names, abbreviations }: ProseReader,
  passage: Passage,
  groups: readonly Item[],
): LineMatch {
  const { text, place, sections } = passage;
  if (kinds.length === 0) return NO_MATCH;
  const under = [place.section, ...groups.map(({ name }) => name)].join(' ');
  const match = ({ start, end }: Span): LineMatch => {
    const part = text.slice(start, end);
    const theirs = new Set([part, under].flatMap((one) => names.people(one)).flatMap(({ items }) => items));
    const isStrict = !isEntry(passage) || sections.length > 0 || groups.some(({ row }) => !row.heads);
    const found = matchLine(kinds, lexicon, { text: part, under, theirs, shown: sharesIn(kinds, part) }, isStrict);
    return { ...found, ties: found.ties.map((tie) => ({ ...tie, span: tie.span && shifted([tie.span], start)[0] })) };
  };
  const [first, ...others] = sentencesOf(text, abbreviations, []);
  if (!first) return NO_MATCH;
  const opening = match(first);
  if (isEntry(passage))
    return opening.ties.length > 0 || others.length === 0 ? opening : match({ start: 0, end: text.length });
  const all = [opening, ...others.map(match)];
  return { ties: all.flatMap(({ ties }) => ties), candidates: all.flatMap(({ candidates }) => candidates) };
}

/** A percentage speaks for the item whose progress it is, and against none. */
function sharesIn(kinds: readonly KnownItems[], text: string): Shown[] {
  const share = findNumbers(text).findLast(({ unit }) => unit === 'percent');
  const field = kinds[0]?.source?.fields.find(({ type }) => type === 'percent');
  return share && field ? [{ field: field.name, type: field.type, reading: share }] : [];
}

function strangeIdIn(kinds: readonly KnownItems[], text: string): string | undefined {
  const ids = kinds.map((known) => ({ known, id: splitId(known, text).id }));
  return ids.find(({ known, id }) => id !== '' && itemsWithId(known, id).length === 0)?.id;
}

/** A sub-bullet that opens with someone who has no part in the item above is about that person. */
function opensWithAStranger({ names }: ProseReader, text: string, parents: readonly Item[]): boolean {
  const person = parents.length > 0 ? names.people(text).find(({ start }) => start === 0) : undefined;
  return person !== undefined && !person.items.some((item) => parents.includes(item));
}
