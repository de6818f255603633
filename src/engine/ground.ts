import type { Column, Pack } from '../pack/program.js';
import { columnsUnder } from '../pack/compile/registry.js';
import type { Catalogue } from '../items/catalogue.js';
import { groundRowsOf, type Evidence, type Rows } from './rows.js';

/** What follows from the sources alone. The next report that is held against the same sources takes it over. */
export interface GroundFacts {
  readonly rows: Rows;
  readonly values: Map<Column, readonly unknown[]>;
}

const kept = new WeakMap<Catalogue, GroundFacts & { readonly madeOf: readonly unknown[] }>();

export function groundFactsOf(pack: Pack, evidence: Evidence): GroundFacts {
  const { sources, catalogue, time } = evidence;
  const madeOf = [pack.tables, pack.settings, sources.rows, time.period, time.asOf];
  const before = kept.get(catalogue);
  if (before?.madeOf.every((part, index) => part === madeOf[index])) return before;
  const made = { madeOf, rows: groundRowsOf(pack, evidence), values: new Map() };
  kept.set(catalogue, made);
  return made;
}

/** Gives whether a column owes nothing to the report whose tables these are: neither a value nor a row. */
export function createGroundTest(ground: Rows, tables: Rows): (column: Column) => boolean {
  const known = new Map<Column, boolean>();
  const isUntouched = (table: string): boolean => ground.get(table)?.length === (tables.get(table) ?? []).length;
  return function isGround(column): boolean {
    const answer =
      known.get(column) ??
      (isUntouched(column.table) && isUntouched(column.target ?? column.table) && columnsUnder(column).every(isGround));
    known.set(column, answer);
    return answer;
  };
}
