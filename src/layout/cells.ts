import { inBrackets, squeeze, withoutBrackets } from '../values/squeeze.js';
import { parseNumber, statedScale } from '../values/numbers.js';

/** What the text of one cell or line looks like. */

const LONGEST_UNIT_NOTE = { bracketed: 50, bare: 30 };
const TWO_VALUES = /^\d[\d.,%]*\s*\p{L}{0,3}\s*(?:[/→]|->)\s*\d[\d.,%]*\s*\p{L}{0,3}$/u;

export function isNumber(text: string): boolean {
  return /\d/u.test(text) && parseNumber(text) !== undefined;
}

/** A number, with or without a remark or an emoji, or two such as `4 → 5`. */
export function isValue(text: string): boolean {
  if (!/\d/u.test(text) || /\n\p{L}/u.test(text)) return false;
  const bare = withoutBrackets(text).replace(/[\p{Extended_Pictographic}\uFE0F]/gu, '');
  return isNumber(text) || isNumber(bare.trim()) || amountBesideWords(text) !== undefined || TWO_VALUES.test(text);
}

/** Forms spell a sum out, and give its figures in brackets. */
export function amountBesideWords(text: string): string | undefined {
  const [, amount = ''] = /^[^\d(（]+[(（]([^()（）]+)[)）]$/u.exec(text) ?? [];
  const isMoney = /[1-9]/u.test(amount) && parseNumber(amount)?.unit === 'money';
  return isMoney && statedScale(text) === undefined ? amount : undefined;
}

/** It says only in what unit the numbers after it are. */
export function isUnitNote(text: string): boolean {
  const isBracketed = squeeze(withoutBrackets(text)) === '';
  const isBrief = isBracketed
    ? text.length < LONGEST_UNIT_NOTE.bracketed
    : text.length < LONGEST_UNIT_NOTE.bare && inBrackets(text).length === 0;
  return isBrief && !/[2-9]/u.test(text) && statedScale(text) !== undefined;
}
