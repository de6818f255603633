import { valueType } from '../engine/compare.js';
import type { Facts } from '../engine/facts.js';
import { originOf, placeOf } from '../engine/origin.js';
import { fieldOf, type Row } from '../engine/rows.js';
import { prepare, showValue } from '../engine/show.js';
import type { Column, ColumnType } from '../pack/program.js';
import type { ReportPlace, SourcePlace } from '../base/result.js';
import { sayIn } from '../base/say.js';
import { formatValue } from '../values/format.js';
import { roundHalfAway } from '../values/numbers.js';

/** A value as people read it (`40%`, `2026-08-26`), true or false, or null for a blank. */
export type Shown = string | boolean | null;

/** Stands for a link's value. */
export const A_ROW = 'a row';

export function valueText(value: Shown, language: string): string {
  const t = sayIn(language);
  return value === null ? t`(blank)` : value === A_ROW ? t`a row` : String(value);
}

/** Which row of a table is meant. */
export interface RowName {
  readonly key?: string;
  readonly field?: string;
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
}

const MOST_LISTED = 12;
const DIGITS = 4;

export function nameRow(row: Row): RowName {
  const home = row.source ?? row.item?.row;
  const source = home ? placeOf({ row: home, field: 'key' }) : row.doubt?.source;
  return { key: row.key, field: fieldOf(row) ?? (row.data as RowName | undefined)?.field, report: row.place, source };
}

/** The value of an expression on a row. */
export function showResult(value: unknown, type: ColumnType, row: Row, language: string): Shown {
  if (value === undefined || value === null) return null;
  if (typeof value === 'boolean' || typeof value === 'string') return value;
  if (Array.isArray(value)) {
    const first = value.slice(0, MOST_LISTED).map((entry) => String(showResult(entry, type, row, language)));
    return `[${first.join(', ')}${value.length > MOST_LISTED ? `, … (${value.length})` : ''}]`;
  }
  if (typeof value !== 'number') return A_ROW;
  const known = valueType(type === 'claimed' ? (row.claimable?.fact.type ?? type) : type);
  const numeric = known === 'text' || known === 'boolean' ? 'number' : known;
  return formatValue(numeric, roundHalfAway(value, DIGITS), language);
}

/** A column's value, with the cell that it was taken from. Names stay as an expression would write them. */
export async function showColumn(
  row: Row,
  column: Column,
  facts: Facts,
  language: string,
): Promise<{ value: Shown; source?: SourcePlace }> {
  await prepare(row, [column], facts);
  const value = facts.get(row, column);
  const origin = originOf(row, column, facts.get, facts.pack);
  const asItIs = typeof value === 'boolean' || typeof value === 'string';
  return {
    value: asItIs ? value : (showValue(row, column, facts, language) ?? null),
    source: origin && placeOf(origin),
  };
}
