/** The things that share a key, in the order in which each key first comes. Node 20 has no `Map.groupBy`. */
export function groupsBy<T>(things: Iterable<T>, keyOf: (thing: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return [...groups.values()];
}
