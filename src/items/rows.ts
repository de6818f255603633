import type { Text } from '../base/text.js';
import type { Basis } from '../reading/entry.js';
import { squeeze, withoutBrackets } from '../values/squeeze.js';
import type { Item, KnownItems } from './catalogue.js';
import { AS_WRITTEN, guessed, type Clues, type Match, type Shown } from './match.js';
import { groupsCalled, itemsWithId, itemsWithName, splitId } from './naming.js';
import { votesFor } from './rank.js';
import { withRewordings } from './reworded.js';
import { basisOf, strongest } from './taught.js';
import { WHY } from './wording.js';

/** Which item a row is about, be it a report's or a source's. */

/** Whether the id, and the name, as written are the item's own. If not, they are mistakes for a rule to find. */
type Fitted = Match & { readonly idFits?: boolean; readonly nameFits?: boolean };

/** `id` and `name` are as written, once a cell that holds both is parted. */
export type RowMatch = Fitted & { readonly id: string; readonly name: string };

/** A shortened name has at least this many letters, and half of the whole name's. */
const SHORTEST_NAME = 4;
/** A short name that fits more items than this names none. */
const MOST_ALIKE = 5;

/** The rows of one table, which tell of each other: an item that has its row is no other row's. */
export function matchRows(known: KnownItems, rows: readonly Clues[]): RowMatch[] {
  return withRewordings(
    known,
    rows,
    rows.map((clues) => matchRow(known, clues)),
  );
}

function matchRow(known: KnownItems, clues: Clues): RowMatch {
  const written = parted(known, clues.id ?? '', clues.name);
  const match = asTaught(known, written) ?? byIdAndName(known, written.id, written.name, clues.shown ?? []);
  const [group, rival] = match.is === 'linked' || !known.groupedBy ? [] : groupsLike(known, written.id);
  if (!group || rival) return { ...written, ...match };
  return { ...written, is: 'linked', item: group, basis: guessed(WHY.likeName), idFits: true };
}

/** A known id goes before a taught name, which is then the item's own only if both mean the same item. */
function asTaught(known: KnownItems, { id, name }: { id: string; name: string }): Fitted | undefined {
  const forms = name === '' ? [id] : [name, withoutBrackets(name)];
  const taught = strongest(forms.map((form) => known.taught.exact(form)).find(({ length }) => length > 0) ?? []);
  if (!taught) return undefined;
  const withId = itemsWithId(known, id);
  if (withId.length > 0 && !withId.some((item) => item === taught.item)) return undefined;
  if (!taught.item) return { is: 'none', basis: basisOf(taught) };
  const idFits = withId.length > 0 || name === '' || taught.item.id === undefined;
  return { is: 'linked', item: taught.item, basis: basisOf(taught), nameFits: true, idFits };
}

function parted(known: KnownItems, id: string, name: string): { id: string; name: string } {
  if (name !== '') {
    const parts = splitId(known, name);
    return { id: id || parts.id, name: parts.name };
  }
  const parts = known.byId.exact(id).length === 0 ? splitId(known, id) : undefined;
  return parts && parts.id !== '' ? parts : { id, name };
}

/** A group has only its id, which is a name, and may be misspelt like one. */
function groupsLike(known: KnownItems, id: string): readonly Item[] {
  const slips = /\d/u.test(id) ? [] : known.byId.close(id);
  return slips.length > 0 ? slips : groupsCalled(known, id);
}

function byIdAndName(known: KnownItems, id: string, name: string, shown: readonly Shown[]): Fitted {
  const withId = itemsWithId(known, id);
  const withName = itemsWithName(known, name);
  const named = likeliest(withName, shown);
  const basis = (item: Item): Basis => (known.byName.exact(name).includes(item) ? AS_WRITTEN : guessed(WHY.likeName));

  const owner = withId.length === 1 ? withId[0] : withId.find((item) => withName.includes(item));
  if (owner) {
    const byId = { is: 'linked', item: owner, basis: AS_WRITTEN, idFits: true } as const;
    if (name === '' || withName.includes(owner)) return { ...byId, nameFits: true };
    const outvotes = (other: Item): boolean =>
      votesFor(other, shown).isMost && votesFor(other, shown).agreeing.length > votesFor(owner, shown).agreeing.length;
    if (named && outvotes(named))
      return { is: 'linked', item: named, basis: guessed(WHY.nameAndValues), nameFits: true };
    return { ...byId, nameFits: withName.length === 0 && isShortFor(name, owner.name ?? '') };
  }
  if (id !== '') {
    if (!named) return { is: 'none' };
    const [{ isMost, compared }, hasNoId] = [votesFor(named, shown), named.id === undefined];
    if (!isMost && compared > 0 && !hasNoId) return { is: 'none' };
    return { is: 'linked', item: named, basis: basis(named), nameFits: true, idFits: hasNoId };
  }
  if (named) return { is: 'linked', item: named, basis: basis(named), nameFits: true };
  return withName.length > 1 ? open(withName, WHY.sameName) : byPartOfName(known, name, shown);
}

/** A longer or a shorter name may be the item's, a step of it, or another thing: only the row's values can tell. */
function byPartOfName(known: KnownItems, name: string, shown: readonly Shown[]): Fitted {
  const inside = known.byName.scan(name).flatMap(({ items }) => items);
  const related = inside.length > 0 ? [...new Set(inside)] : shortenedTo(known, name);
  const item = likeliest(related, shown);
  const votes = item && votesFor(item, shown);
  if (item && votes?.isMost && votes.compared > 1)
    return { is: 'linked', item, basis: guessed(WHY.nameAndValues), nameFits: true };
  return related.length > 0 ? open(related, WHY.likeName) : { is: 'none' };
}

function open(items: readonly Item[], why: Text): Match {
  return { is: 'open', candidates: items.map((item) => ({ item, why })) };
}

/** The only one, or the one that most of the row's values agree with, and more than with any other. */
function likeliest(items: readonly Item[], shown: readonly Shown[]): Item | undefined {
  if (items.length < 2) return items[0];
  const [first, second] = items
    .map((item) => ({ item, ...votesFor(item, shown) }))
    .sort((a, b) => b.agreeing.length - a.agreeing.length);
  return first && second && first.agreeing.length > second.agreeing.length && first.isMost ? first.item : undefined;
}

function shortenedTo(known: KnownItems, name: string): Item[] {
  const short = squeeze(name);
  if (short.length < SHORTEST_NAME) return [];
  const names = known.squeezed();
  const items = known.items.filter((_, at) => names[at]?.includes(short) && short.length * 2 >= names[at].length);
  return items.length <= MOST_ALIKE ? items : [];
}

/** One name has all the words of the other. */
function isShortFor(written: string, name: string): boolean {
  const within = (short: string, long: string): boolean =>
    squeeze(short).length > 1 && short.split(/\s+/u).every((word) => squeeze(long).includes(squeeze(word)));
  return within(withoutBrackets(written), name) || within(name, written);
}
