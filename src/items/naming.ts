import { monthAmong } from '../values/months.js';
import { withoutParents, type Catalogue, type Item, type KnownItems } from './catalogue.js';
import { inBrackets, looseId, squeeze, withoutBrackets } from '../values/squeeze.js';

/** Look-ups by id and by name, which weigh no other evidence. */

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
  if (exact.length > 0 || text === '') return withoutParents(exact);
  const forms = [text, withoutBrackets(text), text.split('\n')[0] ?? ''].map((form) => form.replace(DECORATION, ''));
  for (const lookUp of ['exact', 'close'] as const) {
    for (const form of new Set(forms)) {
      const items = form === '' ? [] : known.byName[lookUp](form);
      if (items.length > 0) return withoutParents([...new Set(items)]);
    }
  }
  return [];
}
