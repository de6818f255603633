import type { Matched } from './match.js';
import { fold } from '../values/fold.js';
import type { DataColumn, DataSource, Filter } from '../formulas/data.js';
import type { FactTable, Items } from './matches.js';

/** The `sources` of a drafted pack. Of the data, only the labels that a formula or a table's rows need go into it. */

export interface Usage {
  readonly sources: ReadonlySet<DataSource>;
  readonly columns: ReadonlySet<DataColumn>;
  readonly filters: readonly Filter[];
  /** The tables whose rows are named by two columns. */
  readonly joins: readonly Items[];
  /** The columns by which tables name their rows, each with the report's words for its values. */
  readonly naming: ReadonlyMap<DataColumn, ReadonlyMap<string, string>>;
}

export function usageOf({ kinds, totals, figures }: Matched, all: readonly DataSource[]): Usage {
  const tables = [...kinds, ...totals];
  const single = figures.flatMap(({ proposal }) => proposal.measures);
  const measures = [...tables.flatMap(({ fields }) => fields.flatMap(({ measure }) => measure ?? [])), ...single];
  const partsOf = (filter: Filter): Filter[] => [filter, ...(filter.and ? partsOf(filter.and) : [])];
  const filters = [
    ...measures.flatMap(({ filter }) => filter ?? []),
    ...tables.flatMap((table) => table.filters.map(([, filter]) => filter)),
  ].flatMap(partsOf);
  const items = tables.flatMap((table) => table.items ?? []);
  const linked = new Set(
    tables.flatMap((table) => Object.values(usedLinks(table)).map((link) => link.all ?? link.one)),
  );
  const sources = new Set(
    all.filter((source) => linked.has(source.name) || [...items, ...single].some((one) => one.source === source)),
  );
  const naming = new Map<DataColumn, Map<string, string>>();
  for (const { column, renamed } of items) naming.set(column, new Map([...(naming.get(column) ?? []), ...renamed]));
  const columns = new Set([
    ...measures.flatMap(({ column, times }) => [column, times].flatMap((used) => used ?? [])),
    ...filters.map(({ column }) => column),
    ...items.flatMap(({ source, column, joined }) => [
      column,
      ...source.columns.filter(({ name }) => column.implied?.joins?.includes(name)),
      ...joined.map(([, shared]) => shared),
    ]),
  ]);
  for (const { via } of [...columns]) {
    for (const column of via ? [via.code, via.by, via.column] : []) columns.add(column);
    for (const list of all.filter(({ name }) => name === via?.list.name)) sources.add(list);
  }
  return { sources, columns, filters, naming, joins: items.filter(({ column }) => column.implied?.joins) };
}

export function usedLinks({ links, fields, items }: FactTable): FactTable['links'] {
  const formulas = [...fields.flatMap(({ is, also }) => [is, ...also]), items?.state?.is ?? ''].join(' ');
  const names = new Set(formulas.replace(/'[^']*'|\.[\p{L}\p{N}]+/gu, ' ').match(/[\p{L}\p{N}]+/gu));
  // A selection's total row counts the rows that are listed.
  if (items && !items.state) names.add('listing');
  return Object.fromEntries(Object.entries(links).filter(([name]) => names.has(name)));
}

/** The fields that a source takes from other sources, and its numbers as text where they name a table's rows. */
export function addedSpec(source: DataSource, { naming }: Usage): object | undefined {
  // All of them, since a formula that is added later cannot look into another table by itself.
  const looked = source.columns.flatMap(({ via }) => via ?? []);
  const links = looked.map(({ list, code, by }) => [
    `rowOf${list.name}`,
    { one: list.name, match: { [code.name]: by.name } },
  ]);
  const fields = [
    ...looked.map(({ list, column }) => [column.name, `rowOf${list.name}.${column.name}`]),
    ...source.columns
      .filter((column) => column.type === 'number' && naming.has(column))
      .map(({ name }) => [`text${name}`, `$string(${name})`]),
  ];
  return fields.length === 0
    ? undefined
    : { ...(links.length > 0 && { links: Object.fromEntries(links) }), fields: Object.fromEntries(fields) };
}

export function sourceSpec(
  source: DataSource,
  { sources, columns, filters, naming, joins }: Usage,
  language: string,
): object {
  const own = [
    ...source.columns.filter(
      (column) => !column.via && (column.headers.length > 0 || (column.implied && columns.has(column))),
    ),
    ...new Set(joins.flatMap((items) => (items.source === source ? items.column : []))),
  ];
  const needed = own.filter(
    (column) => column.everywhere && (columns.has(column) || source.needs.includes(column.name)),
  );
  const fields = own.map((column) => {
    const renamed = naming.get(column);
    const chosen = filters.filter((filter) => (filter.column.via?.column ?? filter.column) === column);
    const bundles = [
      ...chosen.flatMap(({ bundle }) => bundle ?? []),
      ...(columns.has(column) ? (column.bundles ?? []) : []),
    ];
    const filtered = new Set([
      ...chosen.flatMap(({ value }) => value ?? []),
      ...bundles.flatMap(({ values }) => values),
    ]);
    const values = [...column.values, ...column.absent].flatMap(([value, spellings]) => {
      const name = renamed?.get(value) ?? value;
      const others = [...new Map(spellings.map((text) => [fold(text), text]))].filter(([form]) => form !== fold(name));
      const isNeeded =
        filtered.has(value) ||
        (naming.has(column) && column.absent.has(value)) ||
        name !== value ||
        (columns.has(column) && [column.implied?.ifBlank, ...(column.implied?.worst ?? [])].includes(value)) ||
        (columns.has(column) && column.values.has(value) && others.length > 0);
      return isNeeded ? [[name, others.length > 0 ? { [language]: others.map(([, text]) => text) } : {}] as const] : [];
    });
    const spec = {
      type: column.type,
      ...(column.headers.length > 0 && { [language]: column.headers }),
      ...(columns.has(column) && column.implied),
    };
    return [
      column.name,
      values.length > 0 && column.type === 'category' ? { ...spec, values: new Map(values) } : spec,
    ] as const;
  });
  return {
    ...(!sources.has(source) && { optional: true }),
    ...(source.key !== undefined && { key: source.key }),
    needs: needed.map(({ name }) => [name]),
    fields: new Map(fields),
  };
}
