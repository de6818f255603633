import type { Source } from '../pack/vocabulary.js';
import { fold } from '../values/fold.js';
import type { Entry } from './extract.js';
import { identify, latestOf, type Identified, type SlotOf } from './identity.js';

/** Parts the items from the rows that only head or name something: those can be named, and are never required. */
export function withParents(
  items: readonly Identified[],
  heading: readonly Entry[],
  source: Source,
  slotOf: SlotOf,
): { items: Identified[]; parents: Identified[] } {
  const byKey = new Map(items.map((item) => [fold(item.key), item]));
  const parents: Identified[] = [];
  const outgrown = new Set<Identified>();
  const isFull = ({ entries }: Identified): boolean => entries.some(({ bare }) => !bare);
  const bare = items.filter((item) => !isFull(item));
  for (const parent of identify([...heading, ...bare.flatMap(({ entries }) => entries)], source, slotOf)) {
    const item = byKey.get(fold(parent.key));
    if (!item || !isFull(item)) parents.push(parent);
    // A task that has since been divided into steps has not gone missing.
    else if (parent.entries.some((entry) => entry.heads && !entry.bare && isLater(entry, latestOf(item.entries)))) {
      outgrown.add(item);
      parents.push({ ...parent, entries: [...parent.entries, ...item.entries] });
    }
  }
  return { items: items.filter((item) => isFull(item) && !outgrown.has(item)), parents };
}

const isLater = (one: Entry, other: Entry): boolean => (one.period ?? 0) > (other.period ?? 0);

/** Gives each row the key of the row that heads it. */
export function linkToParents(entries: readonly Entry[]): void {
  const keys = new Map<object, Map<number, string | undefined>>();
  for (const { table, row, heads, isGroup } of entries) {
    if (heads && !isGroup) keys.set(table, (keys.get(table) ?? new Map<number, string>()).set(row.row - 1, row.key));
  }
  for (const { table, row, headedBy } of entries)
    if (headedBy !== undefined) row.partOf = keys.get(table)?.get(headedBy);
}
