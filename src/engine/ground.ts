import type { Column, Pack } from '../pack/program.js';
import { columnsUnder } from '../pack/compile/registry.js';
import { groundRowsOf, type Evidence, type GroundFacts, type Rows } from './rows.js';

/** What follows from the sources alone. The next report that is held against the same sources takes it over. */
export function groundFactsOf(pack: Pack, evidence: Evidence): GroundFacts {
  const { sources, catalogue, time, worked = {} } = evidence;
  const madeOf = [pack.tables, pack.settings, sources.rows, catalogue, time.period, time.asOf];
  if (worked.facts?.madeOf.every((part, index) => part === madeOf[index])) return worked.facts;
  return (worked.facts = { madeOf, rows: groundRowsOf(pack, evidence), values: new Map() });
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
