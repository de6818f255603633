import { say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import { fold } from '../../values/fold.js';
import { suggest } from '../problems.js';
import type { Column, ColumnType, ComparedText } from '../program.js';

/** What the loader knows of a sub-expression's value. */
export interface Shape {
  readonly type: ColumnType;
  /** It is a row of this table. */
  readonly target?: string;
  readonly many?: boolean;
  readonly column?: Column;
  /** The values written out in it. */
  readonly literals?: readonly unknown[];
  /** The values of the setting that it is. */
  readonly setting?: readonly unknown[];
  /** The function that gave it. */
  readonly madeBy?: string;
}

type Family = 'text' | 'a number' | 'a date' | 'a week' | 'true or false';

const FAMILIES: Readonly<Record<ColumnType, Family | undefined>> = {
  key: 'text',
  name: 'text',
  text: 'text',
  person: 'text',
  category: 'text',
  field: 'text',
  names: 'text',
  number: 'a number',
  percent: 'a number',
  points: 'a number',
  money: 'a number',
  date: 'a date',
  period: 'a week',
  boolean: 'true or false',
  claimed: undefined,
  any: undefined,
};

export function familyOf(shape: Shape): Family | undefined {
  return FAMILIES[shape.type];
}

const nameOf = (shape: Shape): Text | string => (shape.column ? `"${shape.column.name}"` : say`this`);

/** Why a comparison could never say what its author means. JSONata itself would just give false. */
export function comparisonProblem(operator: string, left: Shape, right: Shape): Text | undefined {
  const row = [left, right].find(({ target }) => target !== undefined);
  if (row) return say`${nameOf(row)} is a link to a row. Compare one of its fields, or ask $exists(…).`;
  if (left.many || (right.many && operator !== 'in')) {
    return say`${nameOf(left.many ? left : right)} is a list. Write "value in list", or use $count, $sum, $min or $max.`;
  }
  return oneSided(left, right) ?? oneSided(right, left) ?? mismatch(left, right);
}

export function comparedTexts(left: Shape, right: Shape): readonly ComparedText[] {
  const against = ({ column }: Shape, { literals, setting }: Shape): ComparedText[] =>
    column && !column.choices
      ? (literals ?? setting ?? []).flatMap((text) => (typeof text === 'string' ? [{ column, text }] : []))
      : [];
  return [...against(left, right), ...against(right, left)];
}

const RESPELLINGS: ReadonlyMap<string, (text: string) => string> = new Map([
  ['lowercase', (text: string) => text.toLowerCase()],
  ['uppercase', (text: string) => text.toUpperCase()],
  ['fold', fold],
]);

function oneSided(field: Shape, other: Shape): Text | undefined {
  const family = familyOf(field);
  if (field.literals) return undefined;
  for (const literal of other.literals ?? []) {
    if (literal === '') return say`A blank is no value at all, never ''. Write $exists(…) or $not($exists(…)).`;
    if (family === 'a date') {
      return say`${nameOf(field)} is a date. Write $date('${typeof literal === 'string' ? literal : '2026-09-30'}'), or subtract two dates to get days.`;
    }
    if (family === 'a week') return say`${nameOf(field)} is a week. Write $week('2026-W35'), or count from $period.`;
    if (family === 'a number' && typeof literal === 'string') {
      return say`${nameOf(field)} is a number. Write ${Number.parseFloat(literal) || 0} without quotes or a unit.`;
    }
    if (field.type === 'percent' && typeof literal === 'number' && literal > 0 && literal < 1) {
      return say`Percentages run from 0 to 100. Write ${Number((literal * 100).toPrecision(12))}; if you do mean ${literal}%, make it a setting.`;
    }
    if (typeof literal !== 'string') continue;
    const respelt = RESPELLINGS.get(field.madeBy ?? '')?.(literal) ?? literal;
    if (respelt !== literal)
      return say`$${field.madeBy} never gives '${literal}'. Write $${field.madeBy}('${literal}').`;
    const { choices, synonyms } = field.column ?? {};
    const meant = synonyms?.get(fold(literal));
    if (meant !== undefined && meant !== literal)
      return say`${nameOf(field)} holds '${meant}' where a cell says '${literal}'. Write '${meant}'.`;
    if (choices && !choices.includes(literal))
      return say`${nameOf(field)} is never '${literal}'. ${suggest(literal, choices)}`;
  }
  return undefined;
}

function mismatch(left: Shape, right: Shape): Text | undefined {
  const [a, b] = [familyOf(left), familyOf(right)];
  return a && b && a !== b ? say`This compares ${say([a])} with ${say([b])}, which are never equal.` : undefined;
}

/** The type of a sum, difference, product or quotient; or what is wrong with it. */
export function arithmetic(operator: string, left: Shape, right: Shape): { type: ColumnType; problem?: Text } {
  const bad = [left, right].find(
    (side) => side.target ?? side.many ?? ['text', 'true or false'].includes(familyOf(side) ?? ''),
  );
  if (bad) {
    const problem = bad.many
      ? say`is a list; use $sum or $count`
      : bad.target
        ? say`is a link; use one of its fields`
        : say`is no number; to join texts, use &`;
    return { type: 'any', problem: say`"${operator}" needs numbers, and ${nameOf(bad)} ${problem}.` };
  }
  if (!familyOf(left) || !familyOf(right)) return { type: 'any' };
  if (operator === '/' || operator === '%')
    return { type: left.type === 'money' && right.type !== 'money' ? 'money' : 'number' };
  if (operator === '-' && left.type === right.type) {
    return { type: left.type === 'percent' ? 'points' : familyOf(left) === 'a number' ? left.type : 'number' };
  }
  return { type: left.type === 'number' ? right.type : left.type };
}
