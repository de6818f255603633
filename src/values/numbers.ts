import { findDates } from './dates.js';
import { narrow, tidy } from './fold.js';
import { numberAt, powerOf, type ParsedNumber } from './number-spellings.js';
import { findPeriods } from './periods.js';

export { roundHalfAway } from './decimals.js';
export type { ParsedNumber, Unit } from './number-spellings.js';

export interface FoundNumber extends ParsedNumber {
  readonly start: number;
  readonly end: number;
}

const LONGEST_NUMBER = 80;
const LEAD = /^(?:(?:약|총|금|approx\.?|about|ca\.|[~≈]) ?)?(?:(up|down) (?:by )?)?/i;
const WORDS_AFTER = /^ ?\p{L}[\p{L} ./]{0,23}$/u;
const RISE = /증가|상승|\b(?:up|increase)\b/i;
const FALL = /감소|하락|\b(?:down|decrease)\b/i;
/** Words that make the number a bound, a rank or part of a date. */
const NOT_A_UNIT =
  /이상|이하|미만|초과|^(?:st|nd|rd|th|[ap]m)\b|^ ?(?:주차|월(?![가-힣])|or\b|(?:jan|feb|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)\b)/i;

/** The whole text as one number, with its sign and unit. A number alone in brackets is negative. */
export function parseNumber(text: string, options: { readonly decimalComma?: boolean } = {}): ParsedNumber | undefined {
  if (/^\d{1,15}$/.test(text)) return { value: Number(text), digits: 0 };
  if (text.length > LONGEST_NUMBER) return undefined;
  const plain = narrow(tidy(text));
  if (/^d-?day$/i.test(plain)) return { value: 0, digits: 0, unit: 'days' };
  const bracketed = /^([^\d(]{0,4})\( ?([^()]*\d[^()]*)\)([^\d(]{0,4})$/.exec(plain);
  const inner = bracketed ? bracketed.slice(1).join('').trim() : plain;
  const [lead = '', direction = ''] = LEAD.exec(inner) ?? [];
  const found = numberAt(inner, lead.length, { whole: true, decimalComma: options.decimalComma });
  if (!found) return undefined;
  const { end, ...number } = found;
  const words = inner.slice(end).replace(/^\.$/, '');
  if (words !== '' && (!WORDS_AFTER.test(words) || NOT_A_UNIT.test(words))) return undefined;
  const rises = RISE.test(direction || words);
  // Statements mark a credit so.
  const isCredit = words.trim() === 'CR' && number.digits === 2;
  const falls = isCredit || FALL.test(direction || words) || (bracketed !== null && !number.signed && !rises);
  return {
    ...number,
    ...(words !== '' && !number.unit && !rises && !falls && { unit: 'count' }),
    ...((falls || rises) && { signed: true }),
    ...(falls && { value: 0 - Math.abs(number.value) }),
  };
}

const NUMBER_START = /[+±▲↑⬆▴▼▽△↓⬇▾₩￦\\¥￥$€£-]|\b(?:D(?= ?[+-])|US\$|KRW|USD|CNY|RMB|EUR|GBP|JPY)|(?<!\d)\d/g;
const INSIDE_BEFORE = /(?:[A-Za-z_#]|[A-Za-z]-|[A-Za-z\d]\.|\d:|(?<![가-힣])제|第)$/;
const INSIDE_AFTER = /^(?:[A-Za-z_\d]|[.:]\d|-[A-Za-z](?![a-z])|차|단계|분기|주차|호|층|번|월|년|시(?!간))/;

/** The quantities inside running text, in order. The digits of ids, dates, weeks and words are not among them. */
export function findNumbers(text: string): FoundNumber[] {
  const plain = narrow(text);
  if (!/\d/.test(plain)) return [];
  const dated = new Uint8Array(plain.length);
  for (const { start, end } of [...findDates(plain), ...findPeriods(plain)]) dated.fill(1, start, end);
  const numbers: FoundNumber[] = [];
  let from = 0;
  for (const { 0: first, index: start } of plain.matchAll(NUMBER_START)) {
    if (start < from) continue;
    const before = plain.slice(Math.max(0, start - 3), start);
    // A dash that touches the word before it joins; it is no minus.
    if (first === '-' && /[\p{L}\d%)]$/u.test(before)) continue;
    const number = numberAt(plain, start, { whole: false });
    if (!number) continue;
    from = number.end;
    const after = plain.slice(number.end, number.end + 3);
    if (dated.subarray(start, number.end).includes(1)) continue;
    const measured = number.unit === 'percent' || number.unit === 'points';
    if (/\d/.test(first) && INSIDE_BEFORE.test(before) && !(measured && /[a-z]{2}[-.]$/.test(before))) continue;
    if (!number.unit && (INSIDE_AFTER.test(after) || /^-\d/.test(after) || /[\p{L}\d]-$/u.test(before))) continue;
    numbers.push({ ...number, start });
  }
  return numbers;
}

const EASTERN_SCALE = '([십백천十百千]?[만억万萬亿億]|[천千]|조(?= ?원))';
const SYMBOL = '(?:[₩￦¥￥$€£]|krw|usd|cny|rmb|eur|gbp|jpy|won)';
const SCALES = [
  `(?:단위|单位|單位|unit) ?[:=]? ?(?:[^\\d()]{0,12}[,/] ?)?${SYMBOL}? ?${EASTERN_SCALE}`,
  `(?<![\\d,.] ?|[십백천만추十百千万])${EASTERN_SCALE} ?(?:원|元|달러|위안|엔|円)(?![가-힣])`,
  `[([] ?${EASTERN_SCALE} ?[명개건]?[)\\]]`,
  `(?:\\bin |units? ?[:=] ?|[([] ?|(?<!\\d ?)${SYMBOL} ?)(?:${SYMBOL} ?)?(thousand|million|billion)s?\\b`,
  `(?<!\\d ?)(?:${SYMBOL} ?|\\bin ${SYMBOL} ?)(k|m|mn|mil|bn)(?![a-z\\d])`,
  `[([] ?(k|m|mn|mil|bn) ?${SYMBOL} ?[)\\]]`,
  `[([] ?(k|mn|bn) ?[)\\]]`,
].map((source) => new RegExp(source, 'i'));
const ZEROS = new RegExp(
  `(?:(?:단위|units?) ?: ?${SYMBOL}? ?1,?|(?:[([]|${SYMBOL}|\\bin) ?(?:x ?1,?)?'?|(?<!\\d)')(000(?:,?000){0,2})(?![\\d,])`,
  'i',
);

/** The multiple in which a heading or a header says that its figures are: 1000 for "(단위: 천원)" and "in thousands". */
export function statedScale(text: string): number | undefined {
  const plain = narrow(tidy(text));
  for (const pattern of SCALES) {
    const word = pattern.exec(plain)?.[1];
    if (word) return 10 ** powerOf(word);
  }
  const zeros = ZEROS.exec(plain)?.[1];
  return zeros ? 10 ** zeros.replaceAll(',', '').length : undefined;
}
