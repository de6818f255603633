import type { Scope } from '../pack/expressions/expression.js';
import type { Complain } from '../pack/problems.js';
import type { Pack } from '../pack/program.js';

/** The names of a loaded pack, for an expression that is not in it. */
export function scopeOf(pack: Pack, complain: Complain): Scope {
  const columnsOf = (table: string): readonly string[] => [...(pack.tables.get(table)?.columns.keys() ?? [])];
  return {
    complain,
    settings: pack.settings,
    weekly: pack.weekly,
    column: (table, name) => pack.tables.get(table)?.columns.get(name),
    names: columnsOf,
    itemLinks: (table) =>
      [...pack.tables.values()].flatMap(({ name, item }) =>
        item !== undefined && columnsOf(table).includes(item) ? [[item, name] as const] : [],
      ),
  };
}
