export const VALUE_TYPES = [
  'key',
  'name',
  'text',
  'person',
  'category',
  'number',
  'percent',
  'points',
  'money',
  'date',
  'period',
  'boolean',
] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** Dates are days since 1970-01-01, periods are weeks since Monday 1969-12-29, percentages run from 0 to 100. */
export type Scalar = string | number | boolean;

/** What a cell or a phrase was read as. A blank has no `value`. */
export interface ReadValue {
  readonly value?: Scalar;
  /** The decimals shown, to which a fact is rounded before comparing: -3 for a figure in thousands. */
  readonly digits?: number;
  /** A second reading that may also agree: the day-first one of `03/04`, or zero for a dash among changes. */
  readonly other?: Scalar;
  /** For "about half" or "over 80%": any fact between the two, inclusive, agrees. */
  readonly range?: readonly [number, number];
  /** There is something in the cell, and it is no value of this type. */
  readonly unreadable?: boolean;
}
