import { withoutNoise } from '../pack/expressions/functions.js';
import { EXPRESSION_LIMITS, jsonataFor } from '../pack/expressions/jsonata.js';
import type { Column, Expression, Read } from '../pack/program.js';
import type { Row } from './rows.js';

/** A value that is already worked out. A link's is a row, or a list of rows. */
export type Get = (row: Row, column: Column) => unknown;
export type Variables = Readonly<Record<string, unknown>>;

const TOO_MANY = `it went through more than ${EXPRESSION_LIMITS.listLength} rows or values at once and was stopped`;
const TOO_LONG = `the rules ran for more than ${EXPRESSION_LIMITS.checkSeconds} seconds and were stopped`;

/** An expression that failed on a row. */
export class EvaluationError extends Error {
  constructor(
    readonly expression: Expression,
    readonly row: Row | undefined,
    cause: unknown,
  ) {
    super((cause as { message?: string }).message ?? String(cause));
  }
}

/** What JSONata is shown of a row: only the names that the expression reads. */
export function inputOf(row: Row, reads: readonly Read[], get: Get, seen = { rows: 0 }): Record<string, unknown> {
  if (++seen.rows > EXPRESSION_LIMITS.listLength) throw new Error(TOO_MANY);
  const input: Record<string, unknown> = {};
  for (const { column, through } of reads) {
    const value = get(row, column);
    if (value === undefined) continue;
    if (column.target === undefined) input[column.name] = value;
    else if (column.many) input[column.name] = (value as Row[]).map((other) => inputOf(other, through, get, seen));
    else input[column.name] = inputOf(value as Row, through, get, seen);
  }
  return input;
}

/** Follows links to the row that holds the last column of a way. */
export function endOf(row: Row, way: readonly Column[], get: Get): Row | undefined {
  let at: Row | undefined = row;
  for (let step = 0; at && step < way.length - 1; step += 1) at = get(at, way[step] as Column) as Row | undefined;
  return at;
}

export function valueAt(row: Row, way: readonly Column[], get: Get): unknown {
  const end = endOf(row, way, get);
  return end && get(end, way.at(-1) as Column);
}

export async function run(expression: Expression, input: object, variables: Variables, row?: Row): Promise<unknown> {
  try {
    const value: unknown = await jsonataFor(expression.text).evaluate(input, variables);
    if (typeof value === 'number') return Number.isFinite(value) ? withoutNoise(value) : undefined;
    if (Array.isArray(value) && value.length > EXPRESSION_LIMITS.listLength) throw new Error(TOO_MANY);
    return Array.isArray(value) ? [...(value as unknown[])] : value === '' ? undefined : value;
  } catch (error) {
    throw new EvaluationError(expression, row, error);
  }
}

const LONGEST_REMEMBERED = 200;
const SHORTEST_SHARED = 16;

/** Results by input: one level for each value read. */
interface Memo {
  next?: Map<unknown, Memo>;
  known?: { value: unknown };
}

/** Results that checks with the same settings and dates can share. It begins empty. */
export type Memory = Memo;

/**
 * Gives an expression's value on a row, or a promise of it. Expressions are pure and rows repeat each other, so
 * JSONata runs once for each distinct input, and not at all after the deadline.
 */
export function createEvaluator(
  variables: Variables,
  deadline = Infinity,
  shared?: Memory,
): (expression: Expression, row: Row, get: Get) => unknown {
  const memos: Memo = shared ?? {};
  const step = (memo: Memo, value: unknown): Memo => {
    let next = (memo.next ??= new Map()).get(value);
    if (!next) memo.next.set(value, (next = {}));
    return next;
  };
  const descend = (from: Memo, row: Row, reads: readonly Read[], get: Get): Memo | undefined => {
    let memo: Memo | undefined = from;
    for (const { column, through, onlyExists } of reads) {
      const value = get(row, column);
      // Within one check a short list seldom comes twice. A long one is shared by all the rows that match it.
      const isOwnList = column.many && !shared;
      if (!memo || (isOwnList && ((value as Row[] | undefined)?.length ?? 0) < SHORTEST_SHARED)) return undefined;
      if (value === undefined || isOwnList) memo = step(memo, value);
      else if (column.target === undefined)
        memo = Array.isArray(value)
          ? value.reduce(step, step(step(memo, Array), value.length))
          : step(memo, onlyExists || value);
      else if (!column.many) memo = descend(step(memo, true), value as Row, through, get);
      else if ((value as Row[]).length > LONGEST_REMEMBERED) return undefined;
      else {
        memo = step(memo, (value as Row[]).length);
        for (const other of value as Row[]) memo &&= descend(memo, other, through, get);
      }
    }
    return memo;
  };

  return (expression, row, get) => {
    if (expression.aliases) {
      for (const way of expression.aliases) {
        const value = valueAt(row, way, get);
        if (value !== undefined) return value;
      }
      return undefined;
    }
    const memo = descend(step(memos, expression), row, expression.reads, get);
    if (memo?.known) return memo.known.value;
    let input: object;
    try {
      if (performance.now() > deadline) throw new Error(TOO_LONG);
      input = inputOf(row, expression.reads, get);
    } catch (error) {
      throw new EvaluationError(expression, row, error);
    }
    return run(expression, input, variables, row).then((value) => {
      if (memo) memo.known = { value };
      return value;
    });
  };
}
