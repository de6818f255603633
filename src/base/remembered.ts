const MOST_REMEMBERED = 50_000;

/** Remembers what a function of one text gave, since a column repeats its texts. */
export function remembered<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>();
  return (text) => {
    let value = known.get(text);
    if (value !== undefined) return value;
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(text, (value = read(text)));
    return value;
  };
}

/** The same for an object that never changes, for as long as it lives. */
export function rememberedFor<Key extends object, T>(read: (key: Key) => T): (key: Key) => T {
  const known = new WeakMap<Key, T>();
  return (key) => {
    if (!known.has(key)) known.set(key, read(key));
    return known.get(key) as T;
  };
}
