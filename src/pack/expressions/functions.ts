import { formatDate, yearOf } from '../../values/calendar.js';
import { parseDate } from '../../values/dates.js';
import { fold } from '../../values/fold.js';
import { roundHalfAway } from '../../values/numbers.js';
import { parsePeriod, weekOf } from '../../values/periods.js';
import type { ColumnType } from '../program.js';
import { listOf, TEXT_FUNCTIONS } from './text-functions.js';

export interface FunctionEntry {
  readonly usage: string;
  readonly about: string;
  /** `first`: the type of its first argument. */
  readonly gives: ColumnType | 'first';
  /** The least and the most arguments. */
  readonly takes: readonly [number, number];
  readonly many?: boolean;
  /** Where it is not JSONata's own. */
  readonly implementation?: (...values: never[]) => unknown;
}

/** Longer text can only come from an expression that has run away. */
export const LONGEST_TEXT = 100_000;

/** 0.1 + 0.2 is 0.3, so that money compares exactly. */
export function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(14));
}

function sum(values: number | number[] | undefined): number {
  const numbers = listOf(values);
  if (numbers.some((value) => typeof value !== 'number'))
    throw new Error('$sum was given something that is not a number');
  return numbers.reduce((total, value) => withoutNoise(total + value), 0);
}

function parsed(value: number | undefined, text: string, example: string): number {
  if (value === undefined) throw new Error(`"${text}" is not written like ${example}`);
  return value;
}

function datePart(usage: string, about: string, gives: ColumnType, of: (day: number) => unknown): FunctionEntry {
  return { usage, about, gives, takes: [1, 1], implementation: (day?: number) => (day === undefined ? day : of(day)) };
}

/** Every function that an expression may call. None depends on anything but its arguments. */
export const FUNCTIONS: ReadonlyMap<string, FunctionEntry> = new Map<string, FunctionEntry>([
  ['exists', { usage: '$exists(x)', about: 'Whether x is not blank.', gives: 'boolean', takes: [1, 1] }],
  [
    'not',
    {
      usage: '$not(x)',
      about: 'True if x is false or blank.',
      gives: 'boolean',
      takes: [1, 1],
      implementation: (value: unknown) => !value,
    },
  ],
  ['count', { usage: '$count(list)', about: 'How many there are.', gives: 'number', takes: [1, 1] }],
  ['sum', { usage: '$sum(list)', about: 'The sum; 0 of nothing.', gives: 'first', takes: [1, 1], implementation: sum }],
  [
    'average',
    { usage: '$average(list)', about: 'The mean of those that are not blank.', gives: 'first', takes: [1, 1] },
  ],
  ['min', { usage: '$min(list)', about: 'The least number or earliest date.', gives: 'first', takes: [1, 1] }],
  ['max', { usage: '$max(list)', about: 'The greatest number or latest date.', gives: 'first', takes: [1, 1] }],
  ['abs', { usage: '$abs(n)', about: 'n without its sign.', gives: 'first', takes: [1, 1] }],
  ['floor', { usage: '$floor(n)', about: 'n rounded down.', gives: 'first', takes: [1, 1] }],
  ['ceil', { usage: '$ceil(n)', about: 'n rounded up.', gives: 'first', takes: [1, 1] }],
  [
    'round',
    {
      usage: '$round(n, digits)',
      about: 'n rounded half away from zero, as a spreadsheet does.',
      gives: 'first',
      takes: [1, 2],
      implementation: (value?: number, digits?: number) =>
        value === undefined ? undefined : roundHalfAway(value, digits ?? 0),
    },
  ],
  ['power', { usage: '$power(n, exponent)', about: 'n to a power.', gives: 'number', takes: [2, 2] }],
  ['sqrt', { usage: '$sqrt(n)', about: 'The square root.', gives: 'number', takes: [1, 1] }],
  ['number', { usage: '$number(text)', about: 'Text as a number.', gives: 'number', takes: [1, 1] }],
  [
    'date',
    {
      usage: "$date('2026-09-30')",
      about: 'A date, to compare with date fields.',
      gives: 'date',
      takes: [1, 1],
      implementation: (text?: string) =>
        text === undefined ? undefined : parsed(parseDate(String(text))?.day, text, '2026-09-30'),
    },
  ],
  [
    'week',
    {
      usage: "$week('2026-W35')",
      about: 'A week, to compare with `$period`.',
      gives: 'period',
      takes: [1, 1],
      implementation: (text?: string) =>
        text === undefined ? undefined : parsed(parsePeriod(String(text)), text, '2026-W35'),
    },
  ],
  [
    'periodOf',
    {
      usage: '$periodOf(date)',
      about: 'The week that a date is in.',
      gives: 'period',
      takes: [1, 1],
      implementation: (day?: number) => (day === undefined ? undefined : weekOf(day)),
    },
  ],
  ['dayOf', datePart('$dayOf(date)', 'Its day of the month.', 'number', (day) => Number(formatDate(day).slice(8)))],
  ['monthOf', datePart('$monthOf(date)', "Its month, as '2026-09'.", 'text', (day) => formatDate(day).slice(0, 7))],
  ['yearOf', datePart('$yearOf(date)', 'Its year.', 'number', yearOf)],
  [
    'startsWith',
    {
      usage: '$startsWith(text, part)',
      about: 'Whether text begins with a part.',
      gives: 'boolean',
      takes: [2, 2],
      implementation: (text?: string, part?: string) => text !== undefined && String(text).startsWith(String(part)),
    },
  ],
  ['string', { usage: '$string(x)', about: 'x as text.', gives: 'text', takes: [1, 1] }],
  ['length', { usage: '$length(text)', about: 'The number of characters.', gives: 'number', takes: [1, 1] }],
  [
    'contains',
    {
      usage: '$contains(text, part)',
      about: 'Whether text holds a part, or matches a /pattern/.',
      gives: 'boolean',
      takes: [2, 2],
    },
  ],
  ['lowercase', { usage: '$lowercase(text)', about: 'Text in small letters.', gives: 'text', takes: [1, 1] }],
  ['uppercase', { usage: '$uppercase(text)', about: 'Text in capitals.', gives: 'text', takes: [1, 1] }],
  ['trim', { usage: '$trim(text)', about: 'Text without spare spaces.', gives: 'text', takes: [1, 1] }],
  [
    'fold',
    {
      usage: '$fold(text)',
      about: 'Text without case, spacing and brackets, as links match it.',
      gives: 'text',
      takes: [1, 1],
      implementation: (text?: string) => (text === undefined ? undefined : fold(String(text))),
    },
  ],
  ...TEXT_FUNCTIONS,
  [
    'substring',
    {
      usage: '$substring(text, start, length)',
      about: 'A part of text, counted from 0.',
      gives: 'text',
      takes: [2, 3],
    },
  ],
  [
    'substringBefore',
    { usage: '$substringBefore(text, mark)', about: 'What stands before a mark.', gives: 'text', takes: [2, 2] },
  ],
  [
    'substringAfter',
    { usage: '$substringAfter(text, mark)', about: 'What stands after a mark.', gives: 'text', takes: [2, 2] },
  ],
  [
    'replace',
    {
      usage: '$replace(text, part, other)',
      about: 'Text with a part or a /pattern/ replaced.',
      gives: 'text',
      takes: [3, 4],
    },
  ],
  [
    'split',
    { usage: '$split(text, mark)', about: 'The pieces between marks.', gives: 'text', takes: [2, 3], many: true },
  ],
  ['join', { usage: '$join(list, mark)', about: 'Texts joined by a mark.', gives: 'text', takes: [1, 2] }],
  // JSONata's own is quadratic, and cannot be stopped.
  [
    'distinct',
    {
      usage: '$distinct(list)',
      about: 'The list without repeats.',
      gives: 'first',
      takes: [1, 1],
      many: true,
      implementation: (values: unknown) => (values === undefined ? undefined : [...new Set(listOf(values))]),
    },
  ],
  [
    'except',
    {
      usage: '$except(list, list)',
      about: 'What the first list has and the second has not.',
      gives: 'first',
      takes: [2, 2],
      many: true,
      implementation: (list: unknown, others: unknown) => listOf(list).filter((one) => !listOf(others).includes(one)),
    },
  ],
  ['append', { usage: '$append(list, list)', about: 'Two lists as one.', gives: 'first', takes: [2, 2], many: true }],
  ['reverse', { usage: '$reverse(list)', about: 'The list backwards.', gives: 'first', takes: [1, 1], many: true }],
  ['sort', { usage: '$sort(list)', about: 'The list in ascending order.', gives: 'first', takes: [1, 1], many: true }],
]);

/** JSONata's functions whose result would depend on more than the files. */
export const IMPURE_FUNCTIONS: ReadonlySet<string> = new Set([
  'eval',
  'now',
  'millis',
  'random',
  'shuffle',
  'toMillis',
]);
