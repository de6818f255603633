import { itemOf } from '../items/match.js';
import { agrees } from '../values/compare.js';
import { isNaming, type Layout } from './columns.js';
import { valuesOf, type ColumnReaders, type Named } from './named.js';
import type { Context } from './outline.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** A heading about plans or another period does not always mean that its table is. The table's figures tell. */

/**
 * `now`: all of it is compared. `figures`: only how far each item is. `doubted`: it is not compared, and may hide
 * mistakes. `other`: it is about another time.
 */
export type Tense = 'now' | 'figures' | 'doubted' | 'other';

/** Targets are not today's figures. Where this share of them are, and they are several, they are no targets. */
const LEAST_AGREEMENT = { underPlans: 0.5, underAnotherTime: 0.8 };
const FEWEST_AGREEING = 3;

export function tenseOf(
  reader: Reader,
  context: Context,
  layout: Layout,
  read: ColumnReaders,
  rows: readonly Named[],
): Tense {
  if (!context.otherTime) return 'now';
  const headings = context.path.filter((text) => reader.meaningOf(text).otherTime);
  const shares = rows.flatMap((row) =>
    valuesOf(read, row).flatMap(({ field: { type, from }, reading }) => {
      const fact = type === 'percent' && from ? itemOf(row.match)?.row.values[from.field] : undefined;
      return fact === undefined || reading.value === undefined ? [] : [{ fact, isRight: agrees(type, reading, fact) }];
    }),
  );
  const right = shares.filter(({ isRight }) => isRight);
  const begun = right.filter(({ fact }) => fact !== 0).length;
  if (headings.every((text) => reader.meaningOf(text).timeless)) {
    if (begun > 0 && right.length > shares.length * LEAST_AGREEMENT.underPlans) return 'now';
    const hasLabels =
      layout.columns.some(({ role }) => role.is === 'label') && rows.some(({ match }) => match.is === 'linked');
    return shares.length > right.length || (shares.length === 0 && hasLabels) ? 'doubted' : 'other';
  }
  // What has not moved since an earlier period agrees too.
  if (headings.some((text) => reader.lexicon.has('lastTime', text))) return 'other';
  return begun >= FEWEST_AGREEING && right.length >= shares.length * LEAST_AGREEMENT.underAnotherTime
    ? 'figures'
    : 'other';
}

/** The layout with only its names, labels and percentages compared. */
export function figuresOnly(layout: Layout): Layout {
  const columns = layout.columns.map((column) => {
    const isKept =
      isNaming(column) ||
      column.role.is === 'label' ||
      (column.role.is === 'value' && column.role.field.type === 'percent');
    return isKept ? column : { ...column, role: { is: 'skipped', reason: REASONS.otherTime } as const };
  });
  return { ...layout, columns };
}
