import type { TableCell } from '../formats/content.js';
import type { Field } from '../pack/vocabulary.js';
import { findDates } from '../values/dates.js';
import { isNumber } from '../layout/cells.js';
import { type Layout } from './columns.js';
import { textOf, type Row } from '../layout/rows.js';
import { withoutBrackets } from '../lexicon/phrases.js';

/** Any day will do for telling whether a text is a date. */
const ANY_DAY = 19_905;

/**
 * Where rows are known by their values: the row's own cell with the first of those. Figures alone, or one figure with
 * a label, are a sum and no item. `written` is the row before its ditto marks were filled in.
 */
export function valueAnchor({ kind, columns }: Layout, row: Row, written: Row = row): TableCell | undefined {
  if (!kind.knownBy) return undefined;
  const headed = columns.filter(({ role }) => role.is !== 'numbers');
  const filled = headed.filter(({ at }) => textOf(row[at]) !== '');
  const own = filled.flatMap(({ at, role }) => (role.is === 'value' ? [{ at, field: role.field }] : []));
  const figures = own.filter(({ at, field }) => isFigure(field, textOf(row[at])));
  const isDescribed =
    figures.some(({ field }) => field.type === 'date') ||
    filled.some(({ at }) => /\p{L}/u.test(textOf(row[at])) && !isNumber(textOf(row[at])));
  const cellsIn = (some: readonly { at: number }[]): number => new Set(some.map(({ at }) => row[at])).size;
  const isFull = cellsIn(filled) >= Math.min(3, headed.length);
  if (!isDescribed || cellsIn(figures) < (isFull ? 1 : 2)) return undefined;
  return kind.knownBy
    .flat()
    .flatMap((name) => own.filter(({ field, at }) => field.from?.field === name && row[at] === written[at]))
    .map(({ at }) => row[at])
    .find((cell) => cell?.rowSpan === 1);
}

/** A zero is what a formula shows on a form's unused line. A broken formula is a figure that cannot be read. */
function isFigure({ type }: Field, text: string): boolean {
  if (type === 'date') return findDates(text, { near: ANY_DAY }).length > 0 || /^[\d./-]{3,10}$/u.test(text);
  if (type !== 'money' && type !== 'number') return false;
  return /^[=#]/u.test(text) || (/[1-9]/u.test(text) && (isNumber(text) || isNumber(withoutBrackets(text))));
}
