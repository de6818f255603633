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
