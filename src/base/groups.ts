/** The things by their key, in the order in which each key first comes. Node 20 has no `Map.groupBy`. */
export function groupBy<T, K>(things: Iterable<T>, keyOf: (thing: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const thing of things) {
    const key = keyOf(thing);
    if (!groups.get(key)?.push(thing)) groups.set(key, [thing]);
  }
  return groups;
}

/** The same, without the keys. */
export function groupsBy<T>(things: Iterable<T>, keyOf: (thing: T) => unknown): T[][] {
  return [...groupBy(things, keyOf).values()];
}
