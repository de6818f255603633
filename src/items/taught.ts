import { NONE, type NameReading } from '../pack/readings.js';
import type { Basis } from '../reading/entry.js';
import { fold } from '../values/fold.js';
import type { NameIndex } from '../values/names.js';
import type { Item } from './catalogue.js';

/** A stored reading of a name, with the item that it means. One that says `none` has no item. */
export interface Taught {
  readonly stored: NameReading;
  readonly item?: Item;
}

/** A reading whose item these sources lack is left out, and so is listed as idle. */
export function taughtAmong(readings: readonly NameReading[], find: (text: string) => Item | undefined): Taught[] {
  return readings.flatMap((stored) => {
    const item = find(stored.is);
    return item || fold(stored.is) === NONE ? { stored, item } : [];
  });
}

/** The one item of which a text is the key, the id or the name. */
export function itemFinder(
  items: readonly Item[],
  indexes: () => readonly NameIndex<Item>[],
): (text: string) => Item | undefined {
  let byKey: Map<string, Item> | undefined;
  return (text) =>
    (byKey ??= new Map(items.map((item) => [item.key, item]))).get(text) ??
    indexes()
      .map((index) => index.exact(text))
      .find(({ length }) => length === 1)?.[0];
}

/** A person's word goes before an assistant's, and a later one before an earlier. */
export function strongest(taught: readonly Taught[]): Taught | undefined {
  return taught.findLast(({ stored }) => stored.by !== 'assistant') ?? taught.at(-1);
}

export const basisOf = ({ stored }: Taught): Basis => ({ by: stored.by ?? 'person', stored });
