import type { ItemKind } from '../pack/vocabulary.js';
import { monthAmong } from '../values/months.js';
import type { Catalogue, Item, KnownItems } from './catalogue.js';
import { inBrackets, looseId, squeeze, withoutBrackets } from '../values/squeeze.js';

/** Which item a row is about. */
export interface Naming {
  readonly item?: Item;
  /** The items that it could equally be. */
  readonly candidates?: readonly Item[];
  /** Whether the id, and the name, as written are the item's own. */
  readonly idFits?: boolean;
  readonly nameFits?: boolean;
}

/** How many of a row's other values agree with an item's, and how many could be compared. */
export type Votes = (item: Item) => { readonly agreeing: number; readonly compared: number };

const DECORATION = /^[^\p{L}\p{N}([]+|^\d{1,3}[.)]\s+|[^\p{L}\p{N})\]]+$/gu;

/** The known items that a text names anywhere in it. */
export function itemsIn(catalogue: Catalogue, text: string): Item[] {
  const items = [...catalogue.values()].flatMap((known) => [
    ...known.byName.scan(text).flatMap((hit) => hit.items),
    ...idsIn(known, text).flatMap((hit) => hit.items),
  ]);
  return [...new Set(items)];
}

/** The items of which the whole text is the id or the name. A bare number could be anything, and names none. */
export function itemsNamed(catalogue: Catalogue, text: string): Item[] {
  if (!/\p{L}/u.test(text) || text.length > 200) return [];
  return [...catalogue.values()].flatMap(({ byId, byName }) => [...byId.exact(text), ...byName.exact(text)]);
}

function idsIn(known: KnownItems, text: string): ReturnType<KnownItems['byId']['scan']> {
  return known.byId.scan(text).filter(({ start, end }) => /[\p{L}#]/u.test(text.slice(start, end)));
}

export function itemsWithId(known: KnownItems, text: string): readonly Item[] {
  const exact = known.byId.exact(text);
  if (exact.length > 0 || text === '') return exact;
  const index = known.byLooseId();
  return index.get(looseId(text)) ?? index.get(looseId(withoutBrackets(text))) ?? [];
}

/** The one sheet or file that a label stands for, when either name has words that the other lacks: "Cart", "TC_Cart". */
export function alikeAmong<T>(all: readonly T[], nameOf: (one: T) => string, label: string): T | undefined {
  const spaced = (text: string): string => ` ${looseId(text.replace(/(?<=[a-z])(?=[A-Z])/gu, ' '))} `;
  const own = spaced(label);
  const names = all.map((one) => ({ one, name: spaced(nameOf(one).replace(/\.(?:xls[xm]|[ct]sv)$/iu, '')) }));
  const within = (short: string, long: string): boolean =>
    /\p{L}{2}/u.test(short) &&
    (/\p{sc=Hangul}/u.test(short) ? squeeze(long).includes(squeeze(short)) : long.includes(short));
  const wider = names.filter(({ name }) => within(own, name)).sort((a, b) => a.name.length - b.name.length);
  const narrower = names.filter(({ name }) => within(name, own)).sort((a, b) => b.name.length - a.name.length);
  const [first, second] = wider.length > 0 ? wider : narrower;
  return second && !(wider.length > 0 ? within(first?.name ?? '', second.name) : within(second.name, first?.name ?? ''))
    ? undefined
    : first?.one;
}

/** The items with this id. A sheet or a file is also known by a part of its name, and a month by its name. */
export function groupsCalled(known: KnownItems, text: string): readonly Item[] {
  const items = itemsWithId(known, text);
  if (items.length > 0) return items;
  if (/^\d{4}-\d\d$/u.test(known.items[0]?.key ?? '') && known.groupedBy) {
    const months = known.items.map(({ key }) => key);
    return known.byId.exact(monthAmong(months, text) ?? '');
  }
  if (!['sheet', 'file'].includes(known.groupedBy ?? '')) return [];
  const alike = alikeAmong(known.items, ({ key }) => key, text);
  return alike ? [alike] : [];
}

/** Parts a name's cell into the id that stands at either end of it, if any, and the name. */
export function splitId(known: KnownItems, text: string): { id: string; name: string } {
  if (known.byId.size === 0 || known.byName.exact(text).length > 0) return { id: '', name: text };
  const [first = '', last = ''] = [/^[\p{L}\p{N}#.–-]+/u, /[\p{L}\p{N}#.–-]+$/u].map((end) => end.exec(text)?.[0]);
  const remarks = inBrackets(text).map((remark) => remark.trim());
  const pieces = [...remarks, first.replace(/\.$/u, ''), last].filter((piece) => /\d/u.test(piece));
  const shape = (id: string): string => looseId(id).replace(/\d+/gu, '0');
  const sample = shape(known.items.find(({ id }) => id !== undefined)?.id ?? '');
  const id =
    pieces.find((piece) => /[\p{L}#.]/u.test(piece) && itemsWithId(known, piece).length > 0) ??
    pieces.find((piece) => /\p{L}/u.test(sample) && shape(piece) === sample) ??
    // A bare number is an id only beside that item's own name.
    pieces.find((piece) =>
      known.byId.exact(piece).some((item) => squeeze(item.name ?? '') === squeeze(text.replace(piece, ''))),
    );
  if (id === undefined) return { id: '', name: text };
  const name = text
    .replace(id, '')
    .replace(/[([【]\s*[)\]】]/u, '')
    .replace(/^[\s:：/|.–—-]+|[\s:：/|–—-]+$/gu, '');
  return { id, name };
}

/** The items with this name, without its bullet, its remarks or its further lines if need be, or nearly this name. */
export function itemsWithName(known: KnownItems, text: string): readonly Item[] {
  const exact = known.byName.exact(text);
  if (exact.length > 0 || text === '') return exact;
  const forms = [text, withoutBrackets(text), text.split('\n')[0] ?? ''].map((form) => form.replace(DECORATION, ''));
  for (const lookUp of ['exact', 'close'] as const) {
    for (const form of new Set(forms)) {
      const items = form === '' ? [] : known.byName[lookUp](form);
      if (items.length > 0) return [...new Set(items)];
    }
  }
  return [];
}

export function nameRow(known: KnownItems, id: string, name: string, votes: Votes): Naming {
  const withId = itemsWithId(known, id);
  const withName = itemsWithName(known, name);
  const isPlainly = (item: Item): boolean => {
    const { agreeing, compared } = votes(item);
    return agreeing * 2 > compared;
  };
  const best = (items: readonly Item[]): Item | undefined => {
    if (items.length < 2) return items[0];
    const [first, second] = items.map((item) => ({ item, ...votes(item) })).sort((a, b) => b.agreeing - a.agreeing);
    return first && second && first.agreeing > second.agreeing && isPlainly(first.item) ? first.item : undefined;
  };

  const owner = withId.length === 1 ? withId[0] : withId.find((item) => withName.includes(item));
  if (owner) {
    if (name === '' || withName.includes(owner)) return { item: owner, idFits: true, nameFits: true };
    const other = best(withName);
    if (other && isPlainly(other) && votes(other).agreeing > votes(owner).agreeing)
      return { item: other, nameFits: true };
    return { item: owner, idFits: true, nameFits: withName.length === 0 && isShortFor(name, owner.name ?? '') };
  }

  const named = best(withName);
  if (id !== '') {
    const fits = named && (isPlainly(named) || votes(named).compared === 0 || named.id === undefined);
    return fits ? { item: named, nameFits: true, idFits: named.id === undefined } : {};
  }
  if (named) return { item: named, nameFits: true };
  if (withName.length > 1) return { candidates: withName };

  // A longer or a shorter name may be the item's, a step of it, or another thing: only the row's values can tell.
  const inside = known.byName.scan(name).flatMap(({ items }) => items);
  const related = inside.length > 0 ? [...new Set(inside)] : shortenedTo(known, name);
  const settled = best(related);
  if (settled && isPlainly(settled) && votes(settled).compared > 1) return { item: settled, nameFits: true };
  return related.length > 0 ? { candidates: related } : {};
}

function shortenedTo(known: KnownItems, name: string): Item[] {
  const short = squeeze(name);
  if (short.length < 4) return [];
  const names = known.squeezed();
  const items = known.items.filter((_, at) => names[at]?.includes(short) && short.length * 2 >= names[at].length);
  return items.length <= 5 ? items : [];
}

/** One name has all the words of the other. */
function isShortFor(written: string, name: string): boolean {
  const within = (short: string, long: string): boolean =>
    squeeze(short).length > 1 && short.split(/\s+/u).every((word) => squeeze(long).includes(squeeze(word)));
  return within(withoutBrackets(written), name) || within(name, written);
}

export const itemsCalled = (_: ItemKind, known: KnownItems, text: string): readonly Item[] => groupsCalled(known, text);
