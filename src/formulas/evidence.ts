import { withoutBrackets } from '../values/squeeze.js';
import { agrees } from '../values/compare.js';
import type { ReadValue, Scalar, ValueType } from '../values/types.js';
import { statedScale } from '../values/numbers.js';
import { columnReader } from '../values/column-reader.js';

/** Reads a report's texts as `check` will, and weighs how unlikely their agreement is to be chance. */

export function readAs(type: ValueType, texts: readonly string[], header: string, stated?: number): ReadValue[] {
  const scale = statedScale(header) ?? (type === 'money' ? stated : undefined);
  const asCell = (value: string): { kind: 'text'; value: string } => ({ kind: 'text', value });
  const read = columnReader({ type }, texts.map(asCell), { header, scale });
  return texts.map((text) => {
    const reading = read(asCell(text));
    const bare = withoutBrackets(text).replace(/[\p{Extended_Pictographic}\uFE0F*※]/gu, '');
    return reading.unreadable && bare.trim() !== '' ? read(asCell(bare.trim())) : reading;
  });
}

export function holds(type: ValueType, reading: ReadValue | undefined, fact: Scalar | undefined): boolean {
  if (reading?.value === undefined || fact === undefined) return false;
  return (typeof fact !== 'number' || Number.isFinite(fact)) && agrees(type, reading, fact);
}

/** About the number of digits that would have to coincide. */
export function weightOf({ value, digits = 0 }: ReadValue): number {
  if (typeof value !== 'number') return 1.5;
  if (value === 0) return 0.2;
  if (value === 100) return 1;
  return Math.min(5, 0.5 + Math.log10(1 + Math.abs(value) * 10 ** digits));
}

/** A slip, and not a number about something else. */
export function isNear({ value }: ReadValue, fact: Scalar | undefined): boolean {
  if (typeof value !== 'number' || typeof fact !== 'number') return false;
  return Math.abs(value - fact) <= Math.max(3, Math.max(Math.abs(fact), Math.abs(value)) * 0.4);
}

/** For amounts in a unit that is not stated, or that only one side states. */
export const FACTORS = [1e-3, 1e-6, 1e3, 1e6, 1e-4, 1e-8] as const;

export function timesFactor(formula: string, factor: number): string {
  if (factor === 1) return formula;
  return factor > 1 ? `${formula} * ${factor}` : `${formula} / ${Math.round(1 / factor)}`;
}
