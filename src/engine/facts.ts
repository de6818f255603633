import { remembered } from '../base/remembered.js';
import { EXPRESSION_LIMITS } from '../pack/expressions/jsonata.js';
import type { Claimable, Column, Link, Pack } from '../pack/program.js';
import { columnsUnder } from '../pack/compile/registry.js';
import { agreement, createOccurs, lackOf } from './compare.js';
import { createEvaluator, type Get, type Memory, type Variables } from './evaluate.js';
import { createGroundTest, groundFactsOf } from './ground.js';
import { createCoder, follow } from './links.js';
import { givenBy, isParent, rowsOf, type Evidence, type Row } from './rows.js';

/** Every table of one check. A column is worked out, for all its rows, when it is first needed. */
export interface Facts {
  readonly pack: Pack;
  readonly variables: Variables;
  readonly rows: (table: string) => readonly Row[];
  /** Makes columns ready for `get`. */
  readonly ensure: (columns: Iterable<Column>) => Promise<void>;
  readonly get: Get;
  /** Whether a ready column is neither blank nor false in some row. */
  readonly holdsAnywhere: (column: Column) => boolean;
  /** One row's value, or a promise of it, from columns that are ready. A supposition brings its own values. */
  readonly compute: (
    row: Row,
    column: Column,
    supposed?: { get: Get; evaluate: ReturnType<typeof createEvaluator> },
  ) => unknown;
}

/** The facts that a claim's lookup or comparison reads. */
export function factsFor({ definition }: Column, claimable: Claimable | undefined): readonly Column[] {
  if (!claimable) return [];
  if (definition.kind === 'agrees') return [claimable.fact, ...claimable.also];
  if (definition.kind === 'lacks') return [claimable.fact];
  const part = definition.kind === 'lookup' ? claimable[definition.part] : undefined;
  return part ? [part] : [];
}

/** Only a link that asks for a particular row finds a parent: by its key, or as one row of the same table. */
function seesParents({ kind, match }: Link, withinTable: boolean): boolean {
  return match.some(([their]) => their.name === 'key' || (kind === 'one' && withinTable));
}

export function createFacts(pack: Pack, evidence: Evidence, memory?: Memory): Facts {
  const ground = groundFactsOf(pack, evidence);
  const tables = rowsOf(pack, evidence, ground.rows);
  const isGround = createGroundTest(ground.rows, tables);
  const variables = { ...evidence.time, settings: pack.settings };
  const values = new Map<Column, readonly unknown[]>();
  const anywhere = new Map<Column, boolean>();
  const everyRow = (table: string): readonly Row[] => tables.get(table) ?? [];
  const rows = remembered((table): readonly Row[] => everyRow(table).filter((row) => !isParent(row)));
  const get: Get = (row, column) => values.get(column)?.[row.index];
  const actual = {
    get,
    evaluate: createEvaluator(variables, performance.now() + EXPRESSION_LIMITS.checkSeconds * 1000, memory),
  };
  const codeOf = createCoder();
  const occurs = createOccurs(pack, evidence.sources);

  function holdsAnywhere(column: Column): boolean {
    const filled = values.get(column);
    if (filled && !anywhere.has(column))
      anywhere.set(
        column,
        filled.some((value) => value !== undefined && value !== false),
      );
    return anywhere.get(column) === true;
  }

  function compute(row: Row, column: Column, world = actual): unknown {
    const { definition } = column;
    switch (definition.kind) {
      case 'formula':
        if (definition.needs && !holdsAnywhere(definition.needs)) return undefined;
        if (definition.unless && world.get(row, definition.unless) === true) return undefined;
        return world.evaluate(definition.is, row, world.get);
      case 'lookup': {
        const fact = row.claimable?.[definition.part];
        return fact && row.subject && world.get(row.subject, fact);
      }
      case 'agrees':
        return agreement(row, world.get, pack);
      case 'occurs':
        return occurs(row);
      case 'lacks':
        return lackOf(row, facts);
      default:
        return get(row, column);
    }
  }

  async function fill(column: Column): Promise<readonly unknown[]> {
    const { table, name, target, definition } = column;
    const here = everyRow(table);
    if (here.length === 0) return [];
    if (definition.kind === 'given') return here.map(givenBy(table, name, target, pack));
    await ensure(columnsUnder(column));
    if (definition.kind === 'link') {
      const there = seesParents(definition.link, table === target) ? everyRow : rows;
      return follow(definition.link, here, there(target ?? ''), get, codeOf);
    }
    if (definition.kind === 'formula') return computeAll(here, column);

    const claimables = new Set(here.map((row) => row.claimable));
    for (const claimable of claimables) await ensure(factsFor(column, claimable).slice(0, 1));
    const filled = here.map((row) => compute(row, column));
    if (definition.kind !== 'agrees') return filled;
    // Other accepted definitions are worked out only for a fact that some claim differs from.
    const differing = here.filter((row) => filled[row.index] !== true && row.claimable?.also.length);
    for (const claimable of new Set(differing.map((row) => row.claimable))) await ensure(claimable?.also ?? []);
    for (const row of differing) filled[row.index] = compute(row, column);
    return filled;
  }

  /** Most values come from the evaluator's memory, so the loop waits only when it must. */
  async function computeAll(here: readonly Row[], column: Column): Promise<readonly unknown[]> {
    const filled: unknown[] = [];
    const untilPromise = (): Promise<unknown> | undefined => {
      while (filled.length < here.length) {
        const value = compute(here[filled.length] as Row, column);
        if (value instanceof Promise) return value;
        filled.push(value);
      }
      return undefined;
    };
    for (let pending = untilPromise(); pending; pending = untilPromise()) filled.push(await pending);
    return filled;
  }

  async function ensure(columns: Iterable<Column>): Promise<void> {
    for (const column of columns) {
      if (values.has(column)) continue;
      const kept = isGround(column) ? ground.values.get(column) : undefined;
      // The same columns are ready as if it had been worked out now.
      if (kept?.length) await ensure(columnsUnder(column));
      const filled = kept ?? (await fill(column));
      values.set(column, filled);
      if (isGround(column)) ground.values.set(column, filled);
    }
  }

  const facts = { pack, variables, rows, ensure, get, holdsAnywhere, compute };
  return facts;
}

/** One row's value of a column that need not, or cannot, be worked out for all rows. */
export async function valueOn(row: Row, column: Column, facts: Facts): Promise<unknown> {
  await facts.ensure(columnsUnder(column));
  return facts.compute(row, column);
}
