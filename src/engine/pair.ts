import { groupsBy } from '../base/groups.js';
import { firstAtLeast } from '../base/sorted.js';
import type { Link } from '../pack/program.js';
import type { Get } from './evaluate.js';
import type { Row } from './rows.js';

/** Rows at one position are interchangeable, so they are paired by the number and not one by one. */

/** Other rows that match alike and lie at one position. */
interface Slot {
  readonly position: number;
  /** The next is the last. */
  readonly rows: Row[];
  free: number;
  /** How many of them each has been given. */
  readonly holders: Map<Seekers, number>;
}

/** Rows here with the same candidates, position and reach. */
interface Seekers {
  readonly places: readonly number[];
  wanting: number;
  /** The nearest first. */
  readonly options: readonly { readonly slot: Slot; readonly distance: number }[];
}

/** Pairs as many rows as can be paired, each other row used once, and the nearest where there is a choice. */
export function pair(
  { near }: Link,
  here: readonly Row[],
  candidates: readonly (readonly Row[] | undefined)[],
  get: Get,
): (Row | undefined)[] {
  const theirs = (row: Row): number => (near ? Number(get(row, near.there)) : 0);
  const ours = (at: number): number => (near ? Number(get(here[at] as Row, near.here)) : 0);
  const reach = (at: number): number => (near?.within ? Number(get(here[at] as Row, near.within)) : Infinity);

  const partners: (Row | undefined)[] = here.map(() => undefined);
  for (const matching of groupsBy(here.keys(), (at) => candidates[at])) {
    const placed = (candidates[matching[0] ?? 0] ?? []).filter((row) => !Number.isNaN(theirs(row)));
    const slots = groupsBy(placed, theirs)
      .map((rows): Slot => ({
        position: theirs(rows[0] as Row),
        rows: rows.reverse(),
        free: rows.length,
        holders: new Map(),
      }))
      .sort((a, b) => a.position - b.position);
    const positions = slots.map(({ position }) => position);
    const all = groupsBy(matching, (at) => `${ours(at)} ${reach(at)}`).map((places): Seekers => {
      const [position, within] = [ours(places[0] ?? 0), reach(places[0] ?? 0)];
      const options = slots
        .slice(firstAtLeast(positions, position - within), firstAtLeast(positions, position + within) + 1)
        .map((slot) => ({ slot, distance: Math.abs(slot.position - position) }))
        .filter(({ distance }) => distance <= within)
        .sort((a, b) => a.distance - b.distance);
      return { places, wanting: places.length, options };
    });
    share(all);
    for (const seekers of all) {
      const given = seekers.options.flatMap(({ slot: { rows, holders } }) =>
        Array.from({ length: holders.get(seekers) ?? 0 }, () => rows.pop()),
      );
      seekers.places.forEach((at, turn) => (partners[at] = given[turn]));
    }
  }
  return partners;
}

function share(all: readonly Seekers[]): void {
  const hand = (slot: Slot, seekers: Seekers, count: number): true => {
    const held = (slot.holders.get(seekers) ?? 0) + count;
    if (held > 0) slot.holders.set(seekers, held);
    else slot.holders.delete(seekers);
    slot.free -= count;
    seekers.wanting -= count;
    return true;
  };
  const options = all.flatMap((seekers) => seekers.options.map((option) => ({ ...option, seekers })));
  for (const { slot, seekers } of options.sort((a, b) => a.distance - b.distance)) {
    hand(slot, seekers, Math.min(slot.free, seekers.wanting));
  }
  // A row that is left over takes another's partner if that row can move on to a free one.
  const tried = new Set<Slot>();
  const place = (seekers: Seekers): boolean =>
    seekers.options.some(({ slot }) => {
      if (tried.has(slot)) return false;
      tried.add(slot);
      const isFree =
        slot.free > 0 || [...slot.holders.keys()].some((holder) => place(holder) && hand(slot, holder, -1));
      return isFree && hand(slot, seekers, 1);
    });
  for (const seekers of all) while (seekers.wanting > 0 && place(seekers)) tried.clear();
}
