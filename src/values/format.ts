import { formatDate, formatPeriod } from './calendar.js';
import { denoise, roundHalfAway } from './decimals.js';
import type { Scalar, ValueType } from './types.js';

/** A value as a message shows it, whatever the machine's locale. */
export function formatValue(type: ValueType, value: Scalar, language?: string): string {
  if (typeof value === 'boolean') return language === 'ko' ? (value ? '예' : '아니요') : value ? 'yes' : 'no';
  if (typeof value === 'string' || !Number.isFinite(value)) return String(value);
  switch (type) {
    case 'date':
      return formatDate(value);
    case 'period':
      return formatPeriod(value);
    case 'percent':
      return `${grouped(value, 2)}%`;
    case 'points':
      return `${roundHalfAway(value, 2) > 0 ? '+' : ''}${grouped(value, 2)}%p`;
    case 'number':
      return grouped(value, Math.abs(value) < 1 ? 6 : 4);
    case 'money':
      return grouped(value, Math.abs(value) < 1 ? 6 : 4).replace(/\.\d$/, '$&0');
    default:
      return String(denoise(value));
  }
}

function grouped(value: number, digits: number): string {
  return String(roundHalfAway(value, digits)).replace(/\d+/, (whole) => whole.replace(/\B(?=(?:\d{3})+$)/g, ','));
}
