import { denoise, roundHalfAway } from './decimals.js';
import { fold } from './fold.js';
import type { ReadValue, Scalar, ValueType } from './types.js';
import { samePeople } from './people.js';
import { slipsBetween, spellingOf } from './slips.js';

/** Whether what was read says the same as a fact. A blank or unreadable cell agrees only through its `other`. */
export function agrees(type: ValueType, claimed: ReadValue, fact: Scalar): boolean {
  const { value, other, range, digits } = claimed;
  if (range && typeof fact === 'number' && denoise(fact) >= range[0] && denoise(fact) <= range[1]) return true;
  return (
    (value !== undefined && same(type, value, fact, digits)) || (other !== undefined && same(type, other, fact, digits))
  );
}

/** With no digits shown, only binary noise is forgiven. */
const ALL_DIGITS = 9;

function same(type: ValueType, value: Scalar, fact: Scalar, digits = ALL_DIGITS): boolean {
  if (value === fact) return true;
  if (typeof value === 'number' && typeof fact === 'number') {
    if (type === 'date' || type === 'period') return false;
    return roundHalfAway(fact, digits) === roundHalfAway(value, digits);
  }
  const [said, known] = [String(value), String(fact)];
  if (fold(said) === fold(known)) return true;
  if (type === 'person') return samePeople(said, known);
  if (type === 'category') return categoryKey(said) === categoryKey(known);
  return type === 'name' && slipsBetween(spellingOf(said), spellingOf(known)) !== undefined;
}

/** A label without its emoji and symbols, unless it is nothing else. */
export function categoryKey(text: string): string {
  const folded = fold(text);
  return folded.replace(/[^\p{L}\p{N}+#.-]|[.](?!\d)/gu, '') || folded;
}
