import type { Source } from '../pack/vocabulary.js';
import { formatValue } from '../values/format.js';
import type { Entry } from './extract.js';

/** Where rows are known by their values, one that has no id or name takes the first set of them as its key. */
export function giveStandInKeys(entries: readonly Entry[], { knownBy, fields }: Source): void {
  const naming = knownBy?.[0]?.flatMap((name) => fields.filter((field) => field.name === name));
  if (!naming) return;
  const seen = new Map<string, number>();
  for (const { row } of entries.filter((entry) => entry.row.key === undefined)) {
    const texts = naming.map(({ name, type }) => {
      const value = row.values[name];
      return value === undefined ? '?' : formatValue(type, value);
    });
    const key = texts.join(' · ');
    const count = (seen.get(key) ?? 0) + 1;
    seen.set(key, count);
    row.key = count > 1 ? `${key} #${count}` : key;
    row.keyFrom = naming[0]?.name;
  }
}
