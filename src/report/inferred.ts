import type { Field, ItemKind } from '../pack/vocabulary.js';
import { findDates } from '../values/dates.js';
import { parseNumber } from '../values/numbers.js';
import { findPeriods, weekOf } from '../values/periods.js';
import type { Item } from '../items/catalogue.js';
import { isNumber } from '../layout/cells.js';
import { fieldsOf, type Column, type Role } from './columns.js';
import { planField } from '../lexicon/sheets.js';
import { textOf, type Row } from '../layout/rows.js';
import { squeeze, withoutBrackets } from '../lexicon/phrases.js';
import type { Reader } from './reader.js';
import { REASONS } from './reasons.js';

/** Columns whose header does not say enough, and whose values or neighbours say the rest. */

export interface Evidence {
  readonly reader: Reader;
  readonly kind: ItemKind;
  /** Each column with its role so far. */
  readonly columns: ReadonlyMap<Column, Role>;
  readonly sample: readonly Row[];
  readonly texts: (column: Column) => readonly string[];
  readonly itemOf: (row: Row) => Item | undefined;
  /** The same, or else the item that the row's name is most like. */
  readonly likelyItemOf: (row: Row) => Item | undefined;
}

export type Inferred = readonly (readonly [Column, Role])[];

/** "Price (last year)" heads two values in a cell, or one. With no pair in any cell, it is one. */
export function unpairedColumns({ kind, columns, texts }: Evidence): Inferred {
  return [...columns].flatMap(([column, role]): Inferred => {
    if (role.is !== 'pair') return [];
    const { between, within, fields } = role.pair;
    const field = kind.fields.find(({ name }) => name === (within ?? fields.at(-1)));
    const isPaired = texts(column).some((text) => between.some((mark) => text.indexOf(mark) > 0));
    return field && !isPaired ? [[column, { is: 'value', field }]] : [];
  });
}

/** "Schedule" may head dates, or how each item keeps to them. With labels and no date in it, its header says nothing. */
export function undatedColumns({ reader, kind, columns, texts }: Evidence): Inferred {
  const isLabel = (text: string): boolean => !/\d/u.test(text) && reader.lexicon.labels(kind, text).length > 0;
  return [...columns].flatMap(([column, role]): Inferred => {
    const isDate = role.is === 'value' && role.field.type === 'date';
    if (!isDate || texts(column).length < 3 || !texts(column).every(isLabel)) return [];
    return [[column, { is: 'unknown', reason: REASONS.unknownColumn }]];
  });
}

/** Columns headed by a period, or only by "this period", hold the earlier and the later value of a pair. */
export function datedColumns({ reader, kind, columns, texts }: Evidence): Inferred {
  const fieldNamed = (name?: string): Field | undefined => kind.fields.find((field) => field.name === name);
  const pair = reader.lexicon.pairs.find(
    ({ fields: [a, b], within }) => within === b && fieldNamed(a) && (fieldNamed(b)?.type ?? 'date') !== 'date',
  );
  const [earlier, later] = (pair?.fields ?? []).map(fieldNamed);
  if (!earlier || !later) return [];

  const present = fieldsIn(columns);
  const isLater = (role?: Role): boolean => role?.is === 'value' && role.field === later;
  const dated = [...columns].flatMap(([column, role]) => {
    if ((role.is !== 'unknown' && !isLater(role)) || !texts(column).some(isNumber)) return [];
    const { age, rest } = ageOf(reader, column.header);
    const isBare = squeeze(withoutBrackets(rest)) === '' || reader.lexicon.is('thisTime', withoutBrackets(rest));
    if (age !== undefined) return isBare || isLater(reader.roles.get(kind)?.([rest]).role) ? [{ column, age }] : [];
    const isOwn = isBare && column.header !== '' && !present.has(later.name);
    const isLikely = present.has(earlier.name) || texts(column).every((text) => text.endsWith('%'));
    return isOwn && isLikely ? [{ column, age: 0 }] : [];
  });
  // On its own, an older date in a header is more likely left over from the last report.
  if (dated.length === 1 && dated[0]?.age !== 0) return [];
  return dated.map(({ column, age }) => {
    const field = [later, earlier][age];
    return [column, field ? { is: 'value', field } : { is: 'skipped', reason: REASONS.otherTime }];
  });
}

/** How many periods before the report's own a header's week or date is, and the header without it. */
function ageOf({ time, values }: Reader, header: string): { age?: number; rest: string } {
  if (time.period === undefined || !/\d/u.test(header)) return { rest: header };
  const dates = findDates(header, values).map((date) => ({ ...date, period: weekOf(date.day) }));
  const [found] = [...findPeriods(header, values), ...dates];
  if (!found) return { rest: header };
  return { age: time.period - found.period, rest: `${header.slice(0, found.start)} ${header.slice(found.end)}` };
}

/** "Difference" beside a plan is the gap to that plan, and not the change since the period before. */
export function gapColumns({ reader, kind, columns, sample }: Evidence): Inferred {
  const all = [...columns];
  const [planned, field] = (['percent', 'points'] as const).map((type) => planField(kind.fields, type, reader.lexicon));
  const isPlan = (role: Role): boolean =>
    role.is === 'unknown' || role.is === 'skipped' || (role.is === 'value' && role.field === planned);
  const typed = (type: string): Column[] =>
    all.flatMap(([column, role]) => (role.is === 'value' && role.field.type === type && !isPlan(role) ? [column] : []));
  const plans = all.flatMap(([column, role]) => (isPlan(role) ? [column] : []));
  const hasPlanned = planned !== undefined && fieldsIn(columns).has(planned.name);
  const isGap = (gap: Column, from: Column, to: Column): boolean => {
    const rows = sample.map((row) => [gap, from, to].map(({ at }) => parseNumber(textOf(row[at]))?.value ?? NaN));
    const telling = rows.filter(([shown = NaN, a = NaN, b = NaN]) => !Number.isNaN(shown + a + b) && (shown || a - b));
    const fitting = telling.filter(([shown = 0, a = 0, b = 0]) => Math.abs(Math.abs(shown) - Math.abs(a - b)) <= 1);
    return fitting.length * 2 > telling.length;
  };
  const [actuals, gaps] = [typed('percent'), typed('points')];
  const isExplained = (gap: Column): boolean => actuals.some((a) => actuals.some((b) => a !== b && isGap(gap, a, b)));
  return gaps
    .filter((gap) => plans.some((plan) => actuals.some((actual) => isGap(gap, plan, actual))) && !isExplained(gap))
    .map((gap) => [gap, field && hasPlanned ? { is: 'value', field } : { is: 'skipped', reason: REASONS.gap }]);
}

export function fieldsIn(columns: Evidence['columns']): Set<string> {
  return new Set([...columns].flatMap(([column, role]) => fieldsOf({ ...column, role })));
}
