import type { DataColumn, DataSource } from '../formulas/data.js';
import { isQuantity, MOST_CATEGORIES } from '../formulas/measures.js';
import { fold } from '../values/fold.js';

/** A log that has only each customer's code can be counted by what the list of customers says of them. */

/** This share of a column's values must be codes of the list. */
const KNOWN = 0.9;

export function withLookups(sources: readonly DataSource[]): DataSource[] {
  const raw = sources.filter(({ isSummary }) => !isSummary);
  return sources.map((source) =>
    raw.filter((list) => !source.isSummary && list.rows.length * 2 <= source.rows.length).reduce(lookedUp, source),
  );
}

function lookedUp(source: DataSource, list: DataSource): DataSource {
  const code = list.columns.find(({ name }) => name === list.key) ?? list.columns[0];
  if (!code || code.values.size < list.rows.length) return source;
  const rows = new Map(list.rows.map((row) => [fold(String(row[code.name])), row]));
  const by = source.columns.find(({ values, headers }) => {
    const known = [...values.keys()].filter((value) => rows.has(fold(value))).length;
    return headers.length > 0 && values.size > 1 && known >= values.size * KNOWN;
  });
  if (!by) return source;
  const isTelling = (column: DataColumn): boolean =>
    (isQuantity(column) && column.isLevel === true && column.type === 'money') ||
    (column.type === 'category' && column.values.size > 1 && column.values.size <= MOST_CATEGORIES);
  const added = list.columns
    .filter((column) => column !== code && column.headers.length > 0 && isTelling(column))
    .filter(({ name }) => !source.columns.some((own) => own.name === name))
    .map((column) => ({ ...column, via: { list, code, by, column } }));
  if (added.length === 0) return source;
  return {
    ...source,
    columns: [...source.columns, ...added],
    rows: source.rows.map((row) => {
      const theirs = rows.get(fold(String(row[by.name])));
      return { ...row, ...Object.fromEntries(added.map(({ name }) => [name, theirs?.[name]])) };
    }),
  };
}
