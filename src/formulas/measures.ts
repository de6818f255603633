import { withoutNoise } from '../pack/expressions/functions.js';
import type { Scalar, ValueType } from '../values/types.js';
import { bundledFilters } from './bundles.js';
import type { DataColumn, DataRow, DataSource, Filter, Measure } from './data.js';

/** All that a report might have worked out from a source: as a number, and as the pack will say it. */

export const MOST_CATEGORIES = 30;
const MOST_FACTORS = 6;

export const isQuantity = ({ type }: { readonly type: ValueType }): boolean =>
  type === 'number' || type === 'money' || type === 'percent' || type === 'points';

export function filtersOf({ columns, rows }: DataSource): Filter[] {
  return columns
    .filter(({ type, headers }) => type === 'category' || headers.length === 0)
    .filter(({ implied }) => implied?.standsIn !== 'sheet' && implied?.monthOf === undefined)
    .filter(({ values }) => values.size > 0 && values.size <= MOST_CATEGORIES)
    .flatMap((column) => [
      ...[...column.values.keys(), ...column.absent.keys()].map((value) => ({ column, value })),
      ...(rows.some((row) => row[column.name] === undefined) ? [{ column }] : []),
    ]);
}

/** The columns that can be summed or averaged, unlike one that only numbers the rows. */
export function quantitiesOf(source: DataSource): DataColumn[] {
  const numbersRows = ({ name }: DataColumn): boolean =>
    source.rows.length > 2 &&
    source.rows.every((row, at) => row[name] === 1 || row[name] === Number(source.rows[at - 1]?.[name]) + 1) &&
    source.rows[1]?.[name] === 2;
  const isAllOnes = ({ name }: DataColumn): boolean =>
    source.rows.length > 9 && source.rows.every((row) => row[name] === 1);
  return source.columns.filter(
    (column) => isQuantity(column) && !column.isCode && !numbersRows(column) && !isAllOnes(column),
  );
}

/** The simplest come first. */
export function measuresOf(source: DataSource): Measure[] {
  const quantities = quantitiesOf(source);
  const amounts = quantities.filter(({ type }) => type !== 'percent');
  const factors = amounts.slice(0, MOST_FACTORS);
  const filters = filtersOf(source);
  const each = (take: Measure['take'], columns: readonly DataColumn[], filter?: Filter): Measure[] =>
    columns.map((column) => ({ source, take, column, filter }));
  return [
    { source, take: 'count' },
    ...each('sum', amounts),
    ...filters.map((filter): Measure => ({ source, take: 'count', filter })),
    ...each('average', quantities),
    ...factors.flatMap((column, at) =>
      factors.slice(at + 1).map((times): Measure => ({ source, take: 'sum', column, times })),
    ),
    ...filters.flatMap((filter) => [...each('sum', amounts, filter), ...each('average', quantities, filter)]),
    ...bundledFilters(source).map((filter): Measure => ({ source, take: 'count', filter })),
    ...filters
      .filter(
        ({ column, value }) =>
          value === undefined ||
          (Boolean(column.decided?.size) && column.values.has(value) && !column.decided?.has(value)),
      )
      .map((filter): Measure => ({ source, take: 'count', filter: { ...filter, negated: true } })),
    ...each('max', quantities),
    ...each('min', quantities),
    ...each(
      'distinct',
      source.columns.filter(({ type, headers }) => type === 'category' && headers.length > 0),
    ),
  ];
}

export function passes(row: DataRow, filter: Filter | undefined): boolean {
  if (!filter) return true;
  const own = row[filter.column.name];
  const isAmong = filter.bundle ? filter.bundle.values.some((value) => value === own) : own === filter.value;
  const isIn = filter.test ? typeof own === 'number' && filter.test.passes(own) : isAmong;
  return isIn !== (filter.negated ?? false) && passes(row, filter.and);
}

/** The two pick rows by the same values of one column. */
export function isSameChoice(a: Filter | undefined, b: Filter | undefined): boolean {
  return a?.column === b?.column && a?.value === b?.value && a?.bundle === b?.bundle && a?.test === b?.test;
}

export function valueOf({ take, column, times, filter }: Measure, all: readonly DataRow[]): Scalar | undefined {
  const rows = filter ? all.filter((row) => passes(row, filter)) : all;
  if (!column) return rows.length;
  if (take === 'copy') return rows[0]?.[column.name];
  if (take === 'distinct') return new Set(rows.flatMap((row) => row[column.name] ?? [])).size;
  const numbers = rows
    .map((row) => Number(row[column.name]) * (times ? Number(row[times.name]) : 1))
    .filter((number) => !Number.isNaN(number));
  if (take === 'sum') return sumOf(numbers);
  if (numbers.length === 0) return undefined;
  if (take === 'average') return sumOf(numbers) / numbers.length;
  return numbers.reduce((a, b) => Math[take === 'min' ? 'min' : 'max'](a, b));
}

export function sumOf(numbers: readonly (Scalar | undefined)[]): number {
  return withoutNoise(numbers.reduce<number>((sum, number) => sum + Number(number ?? 0), 0));
}

export function typeOfMeasure({ take, column, times }: Measure): ValueType {
  if (!column || take === 'distinct') return 'number';
  return times?.type === 'money' ? 'money' : column.type;
}

export const isAdditive = (measure: Measure): boolean =>
  ['count', 'sum', 'copy'].includes(measure.take) && ['number', 'money'].includes(typeOfMeasure(measure));

export function quoted(text: string): string {
  return /['\\]/u.test(text) ? JSON.stringify(text) : `'${text}'`;
}

export function conditionOf({ and, ...filter }: Filter, prefix = ''): string {
  if (and) {
    const [own, rest] = [conditionOf(filter, prefix), conditionOf(and, prefix)];
    const closed = (condition: string, { bundle, negated }: Filter): string =>
      bundle && !negated ? `(${condition})` : condition;
    return `${closed(own, filter)} and ${and.and ? rest : closed(rest, and)}`;
  }
  const { column, value, bundle, test, negated } = filter;
  const name = prefix + column.name;
  if (test) return test.condition(name);
  const anyOf = bundle?.values.map((one) => `${name} = ${quoted(one)}`).join(' or ');
  if (anyOf !== undefined) return negated ? `$not(${anyOf})` : anyOf;
  if (value === undefined) return negated ? `$exists(${name})` : `$not($exists(${name}))`;
  return negated ? `$not(${name} = ${quoted(value)})` : `${name} = ${quoted(value)}`;
}

/** `link` leads to the rows; for a copy, to the one row. */
export function formulaOf({ take, column, times, filter }: Measure, link: string): string {
  const rows = filter ? `${link}[${conditionOf(filter)}]` : link;
  if (!column) return `$count(${rows})`;
  const cells = times ? `${rows}.(${column.name} * ${times.name})` : `${rows}.${column.name}`;
  if (take === 'copy') return cells;
  return take === 'distinct' ? `$count($distinct(${cells}))` : `$${take}(${cells})`;
}
