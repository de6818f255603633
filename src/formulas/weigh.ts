import { figureOf } from '../layout/line-numbers.js';
import type { ReportNumber } from '../layout/numbers.js';
import { parseNumber } from '../values/numbers.js';
import type { ReadValue, ValueType } from '../values/types.js';
import { DIFFERENCE, GROWTH, RATE } from './arithmetic.js';
import type { Candidate } from './candidates.js';
import type { Form } from './sketches.js';
import { FACTORS, holds, readAs, timesFactor, weightOf } from './evidence.js';
import type { Phrasing } from './phrasing.js';

/** Holds a formula's value against the number that the report shows. */

/** A number of the report, ready to be compared. */
export interface Stated {
  readonly number: ReportNumber;
  readonly phrasing: Phrasing;
  readonly form: Form;
  readonly read: (type: ValueType) => ReadValue;
  readonly isSigned: boolean;
}

export type Distance = 'same' | 'near' | 'off' | 'far';

export interface Weighed extends Candidate {
  readonly reading: ReadValue;
  readonly distance: Distance;
  /** The multiple by which the sources' unit differs from the report's. */
  readonly factor: number;
  /** `fit`, with what the value says for or against it, and in the end what its neighbours do. */
  readonly merit: number;
}

const AGAINST: Readonly<Record<Distance, number>> = { same: 0, near: -0.3, off: -0.9, far: -1.8 };
/** As a share of the greater number; for a percentage, in points; for a small count, in units. */
const LIMITS = { near: { share: 0.25, points: 12, units: 3 }, off: { share: 0.6, points: 25, units: 8 } };
/** A number in a label, unless it is the year of the whole report (FY2026) or part of a name. */
const NARROWING = /(?<![\p{L}\d])[QH]?\d/u;
export const RESCALED = -1.2;

export function statedOf(number: ReportNumber, phrasing: Phrasing): Stated {
  const text = figureOf(number);
  const header = [number.label, number.row, number.column, number.corner].filter(Boolean).join(' ');
  const { unit, signed, value } = parseNumber(text) ?? {};
  const readings = new Map<ValueType, ReadValue>();
  const read = (type: ValueType): ReadValue => {
    const reading = readings.get(type) ?? readAs(type, [text], header, number.scale)[0] ?? {};
    readings.set(type, reading);
    return reading;
  };
  const isPercent =
    unit === 'percent' || (unit === undefined && [number.label, number.column].some((own) => own?.includes('%')));
  const form: Form = {
    unit: isPercent ? 'percent' : unit === 'money' || unit === 'count' ? unit : 'none',
    isProse: number.stands === 'sentence',
    isWhole: phrasing.isWhole ?? false,
    isQualified: number.stands === 'sentence' && /^\s*(?:[^\s\d,]+ ){1,2}[^\s\d,]+,\s*$/u.test(phrasing.before),
    isSpelled: number.digits !== undefined,
    hasDigits: phrasing.own.some((words) => NARROWING.test(words)),
    mayCount:
      Number.isInteger(value) &&
      Number(value) >= 0 &&
      !/\.\d+$/u.test(text) &&
      (unit === undefined || unit === 'count'),
    weight: unit === 'points' ? 0 : weightOf(read(isPercent ? 'percent' : unit === 'money' ? 'money' : 'number')),
  };
  return { number, phrasing, form, read, isSigned: signed ?? false };
}

export function distanceOf(type: ValueType, reading: ReadValue, value: number): Distance {
  if (holds(type, reading, value)) return 'same';
  const shown = Number(reading.value);
  const gap = Math.abs(shown - value);
  const isWithin = ({ share, points, units }: typeof LIMITS.near): boolean =>
    type === 'percent'
      ? gap <= points && gap <= Math.max(units, Math.abs(shown), Math.abs(value)) * 0.8
      : gap <= Math.max(Math.abs(shown), Math.abs(value)) * share || (Number.isInteger(value) && gap <= units);
  return isWithin(LIMITS.near) ? 'near' : isWithin(LIMITS.off) ? 'off' : 'far';
}

/** The candidate in the unit and with the sign that bring it nearest to the number. */
export function weighed(candidate: Candidate, stated: Stated): Weighed | undefined {
  const { operation, measures } = candidate;
  // "+8%" is a change, and never a share of the rows.
  if (stated.isSigned && operation === RATE && measures.every(({ column }) => !column)) return undefined;
  const isAmount = candidate.type !== 'percent' && measures[0]?.column !== undefined && measures[0].take !== 'distinct';
  const own = isAmount && stated.form.unit === 'money' ? 'money' : candidate.type;
  const other = own === 'money' ? 'number' : 'money';
  const type =
    isAmount && !holds(own, stated.read(own), candidate.value) && holds(other, stated.read(other), candidate.value)
      ? other
      : own;
  const reading = stated.read(type);
  if (typeof reading.value !== 'number') return undefined;
  const shown = reading.value;
  // "Missed by 280" leaves the sign to its words, and a bridge puts a cost's rise as a minus.
  const isComparison = operation === DIFFERENCE || operation === GROWTH || candidate.value < 0;
  const turns = isComparison && !stated.isSigned && candidate.value < 0;
  const turned = turns ? { is: `$abs(${candidate.is})`, value: -candidate.value } : candidate;
  const gapAt = (factor: number): number => Math.abs(Math.log(Math.abs(shown / (turned.value * factor))));
  // A sheet may keep 79% as 0.79.
  const isFraction =
    type === 'percent' && !operation && measures[0]?.column?.type !== 'percent' && candidate.value <= 1;
  const factor = isFraction
    ? 100
    : isAmount && weightOf(reading) > 2 && gapAt(1) > 3
      ? (FACTORS.find((one) => gapAt(one) < 0.9) ?? 1)
      : 1;
  const value = turned.value * factor;
  const is = timesFactor(factor !== 1 && operation && !turns ? `(${turned.is})` : turned.is, factor);
  const distance = distanceOf(type, reading, value);
  // A percentage that was multiplied by a hundred twice, or never, has all the right digits.
  const isShifted = (by: number): boolean =>
    holds(type, { value: shown / by, digits: (reading.digits ?? 0) + Math.log10(by) }, value);
  const slipped = type === 'percent' && distance === 'far' && [100, 0.01].some(isShifted);
  const evidence = distance === 'same' ? weightOf(reading) : slipped ? weightOf(reading) - 1.5 : AGAINST[distance];
  const merit = candidate.fit + evidence + (factor === 1 || isFraction ? 0 : RESCALED);
  return { ...candidate, is, value, type, reading, distance, factor, merit };
}
