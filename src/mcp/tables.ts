import { groupBy } from '../base/groups.js';
import type { Ground } from '../check/analyse.js';
import type { Pack } from '../pack/program.js';
import { realSources } from '../pack/without-examples.js';
import { formatDate } from '../values/dates.js';
import { formatPeriod } from '../values/periods.js';
import type { Scalar, ValueType } from '../values/types.js';
import { anyObject, count, listOf, objectOf, text } from './tool.js';

/** The sources' tables in brief: enough to write a formula on them without reading their rows. */

export const TABLES = listOf(
  objectOf({
    table: text(),
    rows: count(),
    sheets: listOf(text()),
    fields: anyObject('The type of each.'),
    added: anyObject('Further fields that the pack works out for each row, such as those of another table.'),
    holds: anyObject('By field: its range, or its commonest values with how many rows have each.'),
  }),
);

const MOST_VALUES = 20;
const SAMPLES = 3;
const LONGEST_SAMPLE = 60;

/** Inside, a date and a week are numbers. */
export function plainValue(type: ValueType | undefined, value: Scalar | undefined): Scalar | undefined {
  if (typeof value !== 'number') return value;
  return type === 'date' ? formatDate(value) : type === 'period' ? formatPeriod(value) : value;
}

export function tablesOf({ pack, sources }: Ground & { readonly pack: Pack }): object[] {
  return realSources(pack).map(({ name, fields }) => {
    const rows = sources.rows[name] ?? [];
    const cellsOf = (field: string): (Scalar | undefined)[] => rows.map(({ values }) => values[field]);
    return {
      table: name,
      rows: rows.length,
      sheets: [...new Set(rows.map(({ block: { file, sheet } }) => sheet ?? file))],
      fields: Object.fromEntries(fields.map((field) => [field.name, field.type])),
      added: pack.spec.facts?.[name]?.fields,
      holds: Object.fromEntries(fields.map((field) => [field.name, inBrief(field.type, cellsOf(field.name))])),
    };
  });
}

function inBrief(type: ValueType, cells: readonly (Scalar | undefined)[]): string {
  const filled = cells.filter((value) => value !== undefined);
  const blanks = filled.length < cells.length ? [`${cells.length - filled.length} blank`] : [];
  const numbers = filled.filter((value) => typeof value === 'number').sort((a, b) => a - b);
  if (numbers.length > 0)
    return [`${plainValue(type, numbers[0])} to ${plainValue(type, numbers.at(-1))}`, ...blanks].join(', ');
  const groups = [...groupBy(filled, String)].sort(([, a], [, b]) => b.length - a.length);
  const isCategory = groups.length <= MOST_VALUES && groups.every(([value]) => value.length <= LONGEST_SAMPLE);
  const shown = groups
    .slice(0, isCategory ? MOST_VALUES : SAMPLES)
    .map(([value, { length }]) => `'${value.slice(0, LONGEST_SAMPLE)}' (${length})`);
  return [...shown, ...(isCategory ? [] : [`… ${groups.length} different`]), ...blanks].join(', ');
}
