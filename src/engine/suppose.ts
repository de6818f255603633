import type { Column, Read } from '../pack/program.js';
import { columnsUnder } from '../pack/compile/registry.js';
import { createEvaluator, type Get } from './evaluate.js';
import { factsFor, type Facts } from './facts.js';
import type { Row } from './rows.js';

export interface Supposition {
  readonly row: Row;
  readonly column: Column;
  readonly value: unknown;
}

/** A value as it would be, were some things otherwise. */
export type World = (row: Row, column: Column) => Promise<unknown>;

/** Works out again only what rests on the suppositions. Links stay as they are: a supposition changes fields. */
export function suppose(facts: Facts, suppositions: readonly Supposition[], asOf?: number): World {
  const values = new Map<Column, Map<Row, unknown>>();
  const set = (row: Row, column: Column, value: unknown): void =>
    void values.set(column, (values.get(column) ?? new Map<Row, unknown>()).set(row, value));
  for (const { row, column, value } of suppositions) set(row, column, value);
  const get: Get = (row, column) => {
    const known = values.get(column);
    return known?.has(row) ? known.get(row) : facts.get(row, column);
  };
  const world = { get, evaluate: createEvaluator(asOf === undefined ? facts.variables : { ...facts.variables, asOf }) };

  const movable = new Map<Column, boolean>([...values.keys()].map((column) => [column, true]));
  const readsTheDay = ({ definition }: Column): boolean =>
    asOf !== undefined && definition.kind === 'formula' && definition.is.readsAsOf;
  const canMove = (column: Column): boolean => {
    if (!movable.has(column)) {
      const { kind } = column.definition;
      movable.set(
        column,
        kind === 'lookup' ||
          kind === 'agrees' ||
          (kind === 'formula' && (readsTheDay(column) || columnsUnder(column).some(canMove))),
      );
    }
    return movable.get(column) === true;
  };

  function inputsOf(row: Row, column: Column): (readonly [Row, Column])[] {
    const { definition } = column;
    if (definition.kind !== 'formula')
      return row.subject ? factsFor(column, row.claimable).map((fact) => [row.subject as Row, fact]) : [];
    const inputs: (readonly [Row, Column])[] = definition.unless ? [[row, definition.unless]] : [];
    const visit = (at: Row, reads: readonly Read[]): void => {
      for (const { column: read, through } of reads) {
        if (canMove(read)) inputs.push([at, read]);
        if (through.length > 0) for (const other of [facts.get(at, read) ?? []].flat() as Row[]) visit(other, through);
      }
    };
    visit(row, definition.is.reads);
    return inputs;
  }

  /** Brings one value up to date, and says whether it differs from the actual one. */
  async function refresh(row: Row, column: Column, always = false): Promise<boolean> {
    if (!values.get(column)?.has(row) && (always || canMove(column))) {
      let moved = always || readsTheDay(column);
      if (column.definition.kind === 'agrees') await facts.ensure(factsFor(column, row.claimable));
      for (const [other, input] of inputsOf(row, column)) moved = (await refresh(other, input)) || moved;
      set(row, column, moved ? await facts.compute(row, column, world) : facts.get(row, column));
    }
    return get(row, column) !== facts.get(row, column);
  }

  return async (row, column) => {
    await refresh(row, column, true);
    return get(row, column);
  };
}

/** What a row's claim says, as suppositions: the fact itself with the state that it is said as, and any further states. */
export function claimOf(
  { claim, claimable, subject }: Row,
  alsoClaims: readonly string[],
  facts: Facts,
): readonly (readonly Supposition[])[] {
  if (!subject) return [];
  const about = (name: string | undefined, value: unknown): Supposition[] => {
    const column = facts.pack.tables.get(subject.table)?.claimables.get(name ?? '')?.fact;
    return column && value !== undefined ? [{ row: subject, column, value }] : [];
  };
  const own = [...about(claim?.field, claim?.value), ...about(claimable?.saidAs, claim?.value)];
  return [own, ...alsoClaims.filter((state) => state !== claim?.field).map((state) => about(state, true))].filter(
    (some) => some.length > 0,
  );
}
