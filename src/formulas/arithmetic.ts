import type { Scalar, ValueType } from '../values/types.js';
import { roundHalfAway } from '../values/numbers.js';

/** How one of a report's numbers may follow from two others. The likeliest come first.
 * Each formula divides last: JSONata gives a blank for a division by zero, but fails if it must go on with it. */

export interface Operation {
  readonly formula: (a: string, b: string) => string;
  readonly of: (a: number, b: number) => number;
  readonly gives: 'percent' | 'amount';
  /** Its total is the sum of its rows. */
  readonly adds?: boolean;
  /** The two may change places. */
  readonly commutes?: boolean;
}

export const RATE: Operation = {
  formula: (a, b) => `100 * ${a} / ${b}`,
  of: (a, b) => (a / b) * 100,
  gives: 'percent',
};
export const DIFFERENCE: Operation = {
  formula: (a, b) => `${a} - ${b}`,
  of: (a, b) => a - b,
  gives: 'amount',
  adds: true,
};
export const QUOTIENT: Operation = { formula: (a, b) => `${a} / ${b}`, of: (a, b) => a / b, gives: 'amount' };
export const GROWTH: Operation = {
  formula: (a, b) => `100 * (${a} - ${b}) / ${b}`,
  of: (a, b) => ((a - b) / b) * 100,
  gives: 'percent',
};

export const OPERATIONS: readonly Operation[] = [
  RATE,
  DIFFERENCE,
  { formula: (a, b) => `${a} + ${b}`, of: (a, b) => a + b, gives: 'amount', adds: true, commutes: true },
  { formula: (a, b) => `${a} * ${b}`, of: (a, b) => a * b, gives: 'amount', adds: true, commutes: true },
  QUOTIENT,
  GROWTH,
  { formula: (a, b) => `100 * (${a} - ${b}) / ${a}`, of: (a, b) => ((a - b) / a) * 100, gives: 'percent' },
  { formula: (a, b) => `100 * ${a} / (${a} + ${b})`, of: (a, b) => (a / (a + b)) * 100, gives: 'percent' },
];

export function apply({ of }: Operation, a: Scalar | undefined, b: Scalar | undefined): number | undefined {
  const value = typeof a === 'number' && typeof b === 'number' ? of(a, b) : Number.NaN;
  return Number.isFinite(value) ? value : undefined;
}

export function isRounded(values: readonly (Scalar | undefined)[], digits: number): boolean {
  return (
    digits < 0 ||
    values.some((value) => typeof value === 'number' && Math.abs(value - roundHalfAway(value, digits)) > 1e-9)
  );
}

export function typeOfResult({ gives }: Operation, a: ValueType, b: ValueType): ValueType {
  return gives === 'percent' ? 'percent' : a === 'money' || b === 'money' ? 'money' : 'number';
}
