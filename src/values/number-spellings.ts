import { denoise, shift } from './decimals.js';
import { matchAt } from './fold.js';

export type Unit = 'percent' | 'points' | 'money' | 'days' | 'weeks' | 'count';

export interface ParsedNumber {
  readonly value: number;
  /** The place to which it was shown: 1 for 62.5, and -5 for 1.2M. */
  readonly digits: number;
  readonly unit?: Unit;
  /** An ISO 4217 code. ¥ is taken for the yuan. */
  readonly currency?: string;
  /** It was written with a sign or an arrow. */
  readonly signed?: boolean;
}

/** How much a number may take in: a whole cell allows more than running text does. */
export interface NumberStyle {
  readonly whole: boolean;
  readonly decimalComma?: boolean;
}

const CURRENCIES: readonly (readonly [string, RegExp])[] = [
  ['KRW', /^(?:[₩￦\\원]|krw|won)$/i],
  ['CNY', /^(?:[¥￥元圆块]|cn¥|cny|rmb|yuan|위안|人民币)$/i],
  ['USD', /^(?:\$|us\$|usd|dollars?|달러|美元)$/i],
  ['EUR', /^(?:€|euros?|eur|유로)$/i],
  ['GBP', /^(?:£|gbp)$/i],
  ['JPY', /^(?:円|jpy|yen|엔)$/i],
];
const CURRENCY_BEFORE = /(us\$|cn¥|[₩￦\\¥￥$€£]|krw|usd|cny|rmb|eur|gbp|jpy|人民币) ?/iy;
const UNITS: readonly (readonly [Unit, RegExp])[] = [
  [
    'points',
    / ?(?:% ?(?:p\.?p|p(?:oints?|ts?)?)(?![a-z])|(?:%|퍼센트) ?포인트|(?:percentage[ -]points?|p\.p\.|ppts?|pp|pts?|points?|p)(?![a-z])|포인트|个百分点)/iy,
  ],
  ['percent', / ?(?:%|(?:per ?cent|pct)(?![a-z])|퍼센트|프로(?![젝세그토모]))/iy],
  [
    'money',
    / ?(원(?![인칙격본])|[元圆块円€£₩￦$¥￥]|위안|달러|유로|美元|엔(?![진지드])|(?:krw|usd|cny|rmb|euros?|eur|gbp|jpy|won|yuan|yen|dollars?)(?![a-z]))/iy,
  ],
  ['days', /(?:일| 일(?![가-힣])| ?[天日]|[ -]?(?:calendar |working |business )?days?(?![a-z])| ?d(?![a-z]))/iy],
  ['weeks', /(?:주(?!차)일?|周|[ -]?(?:weeks?|wks?)(?![a-z]))/iy],
  ['count', /(?:건|개(?!월)|명|회| [건개명](?![가-힣])|[个件次]| ?(?:ea|pcs|items?|tasks?|cases?)(?![a-z]))/iy],
];

const SIGN = /(\+\/-|[+±▲↑⬆▴]|[-▼▽△↓⬇▾])\ufe0f?( ?)/y;
const ARROW_AFTER = / ?([▲↑⬆▴]|[▼▽△↓⬇▾])\ufe0f?(?! ?\d)/y;
const NEGATIVE = /[-▼▽△↓⬇▾]/;
const COUNTDOWN = /D ?([+-]) ?([1-9]\d{0,3}|0)(?!\d|\.\d)일?/y;

const FIGURE_IN_CELL = /\d{1,3}(?:[ ']\d{3}){1,6}(?:[.,]\d{1,20})?(?!\d)|\d{1,30}(?:[.,]\d{1,20}){0,7}|\.\d{1,20}/y;
const FIGURE_IN_TEXT = /\d{1,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d{1,20})?|\d{1,3},\d(?= ?%)|\d{1,30}(?:\.\d{1,20})?/y;
const EXPONENT = /e([+-]\d{1,2})(?!\d)/iy;

interface Figure {
  readonly value: number;
  readonly digits: number;
  readonly end: number;
}

const POINT_DECIMAL = /^(\d*|[1-9]\d{0,2}(?:,\d{2,4})*,\d{3}|\d{1,3}(?:[ ']\d{3})+)(?:\.(\d+))?$/;
const COMMA_DECIMAL = /^(\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d+))?$/;

/** Which decimal mark a figure needs, if it can be read with only one of them. */
export function decimalMarkOf(figure: string): ',' | '.' | undefined {
  const comma = COMMA_DECIMAL.test(figure);
  return comma === POINT_DECIMAL.test(figure) ? undefined : comma ? ',' : '.';
}

function figureAt(text: string, at: number, { whole, decimalComma }: NumberStyle): Figure | undefined {
  const written = matchAt(whole ? FIGURE_IN_CELL : FIGURE_IN_TEXT, text, at)?.[0];
  if (!written) return undefined;
  const [usual, unusual] = decimalComma ? [COMMA_DECIMAL, POINT_DECIMAL] : [POINT_DECIMAL, COMMA_DECIMAL];
  const match = usual.exec(written) ?? unusual.exec(written);
  if (!match) return undefined;
  const [, integer = '', decimals = ''] = match;
  const exponent = matchAt(EXPONENT, text, at + written.length);
  const power = Number(exponent?.[1] ?? 0);
  return {
    value: Number(`0${integer.replace(/\D/g, '')}.${decimals}0e${power}`),
    digits: decimals.length - power,
    end: at + written.length + (exponent?.[0].length ?? 0),
  };
}

const POWERS = new Map(
  Object.entries({
    ...{ 십: 1, 백: 2, 천: 3, 만: 4, 억: 8, 조: 12, 十: 1, 百: 2, 千: 3, 万: 4, 萬: 4, 亿: 8, 億: 8 },
    ...{ k: 3, thousand: 3, m: 6, mn: 6, mil: 6, million: 6, b: 9, bn: 9, billion: 9, trillion: 12 },
  }),
);

/** The power of ten of a word such as 백만 or "million". */
export function powerOf(word: string): number {
  return POWERS.get(word.toLowerCase()) ?? [...word].reduce((sum, letter) => sum + (POWERS.get(letter) ?? 0), 0);
}

const WESTERN_MAGNITUDE = /(?: ?(?:[Tt]housand|[MmBb]illion|[Tt]rillion|mn|mil|bn|[kKM])|B)(?![A-Za-z/\d])/y;
const MONEY_MAGNITUDE = /[mb](?![A-Za-z/\d])/y;
const EASTERN_MAGNITUDE = /( ?)(?=[십백천만억조十百千万萬亿億])([십백천十百千])?([만억万萬亿億]|조(?= ?[원\d]))?/y;
const TAIL_ENDS = /^(?: ?[원元]|$)/;

/** A figure with its words of magnitude: 1.2M, or 1억 2천5백만. */
function amountAt(text: string, at: number, style: NumberStyle, money: boolean): Figure | undefined {
  const first = figureAt(text, at, style);
  if (!first) return undefined;
  const western =
    matchAt(WESTERN_MAGNITUDE, text, first.end) ?? (money ? matchAt(MONEY_MAGNITUDE, text, first.end) : null);
  if (western) {
    const power = powerOf(western[0].trim());
    return { value: shift(first.value, power), digits: first.digits - power, end: first.end + western[0].length };
  }
  let amount = first;
  let [total, group, ceiling, lastLarge] = [0, 0, Infinity, Infinity];
  for (let figure: Figure | undefined = first; figure;) {
    const [written = '', space, small = '', large = '']: readonly string[] =
      matchAt(EASTERN_MAGNITUDE, text, figure.end) ?? [];
    const rest = text.slice(figure.end + written.length, figure.end + written.length + 2);
    const marked: boolean = small + large !== '' && (!space || /^(?:[원元 ]|$)/.test(rest));
    if (!marked && (figure === first || !TAIL_ENDS.test(text.slice(figure.end, figure.end + 2)))) break;
    const power = marked ? powerOf(small + large) : 0;
    const part = shift(figure.value, marked ? powerOf(small) : 0);
    if (part >= ceiling || (marked && powerOf(large) >= lastLarge)) break;
    group += part;
    if (marked && large) [total, group, lastLarge] = [total + shift(group, powerOf(large)), 0, powerOf(large)];
    ceiling = 10 ** powerOf(large || small);
    amount = {
      value: denoise(total + group),
      digits: figure.digits - power,
      end: figure.end + (marked ? written.length : 0),
    };
    figure = marked ? figureAt(text, amount.end + (text[amount.end] === ' ' ? 1 : 0), style) : undefined;
  }
  return amount;
}

function unitAt(text: string, at: number): { unit: Unit; word?: string; length: number } | undefined {
  if (at >= text.length) return undefined;
  for (const [unit, pattern] of UNITS) {
    const match = matchAt(pattern, text, at);
    if (match) return { unit, word: match[1], length: match[0].length };
  }
  return undefined;
}

/** The number that begins at this position of narrowed text, with its sign, currency and unit. */
export function numberAt(
  text: string,
  start: number,
  style: NumberStyle,
): (ParsedNumber & { end: number }) | undefined {
  const countdown = matchAt(COUNTDOWN, text, start);
  if (countdown) {
    const value = Number(`${countdown[1]}${countdown[2]}`) + 0;
    return { value, digits: 0, unit: 'days', signed: true, end: start + countdown[0].length };
  }
  let at = start;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = matchAt(pattern, text, at);
    at += match?.[0].length ?? 0;
    return match;
  };
  let sign = take(SIGN);
  const symbol = take(CURRENCY_BEFORE)?.[1];
  sign ??= take(SIGN);
  // In running text "- 15" is a bullet or a pause.
  if (!style.whole && sign?.[2] && /[+-]/.test(sign[0])) return undefined;
  const amount = amountAt(text, at, style, symbol !== undefined);
  if (!amount) return undefined;
  at = amount.end;
  const after = unitAt(text, at);
  if (after && (!symbol || after.unit === 'money')) at += after.length;
  sign ??= take(ARROW_AFTER);
  const named = (after?.unit === 'money' ? after.word : undefined) ?? symbol;
  const currency = named && CURRENCIES.find(([, words]) => words.test(named))?.[0];
  const unit = symbol ? 'money' : after?.unit;
  return {
    value: sign?.[1]?.length === 1 && NEGATIVE.test(sign[1]) ? 0 - amount.value : amount.value,
    digits: amount.digits,
    end: at,
    ...(unit && { unit }),
    ...(currency && { currency }),
    ...(sign && { signed: true }),
  };
}
