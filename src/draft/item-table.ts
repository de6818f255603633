import { bundledFilters } from '../formulas/bundles.js';
import { EVERYTHING, type Attempt } from './items.js';
import { FIT } from '../formulas/labels.js';
import { conditionOf } from '../formulas/measures.js';
import type { FactTable, Field } from './matches.js';
import type { Namer } from './names.js';

/** The pack's entry for a matched table. It has every link that it could need; the writer drops the idle ones. */
export function factTableOf(
  { shape, binding, scope, bases, items, listed, duty, columns }: Attempt,
  nameTable: Namer,
): FactTable {
  const { source, column, renamed, at } = binding;
  const header = shape.headers[at] ?? '';
  const name = nameTable(/\p{sc=Hangul}$/u.test(header) ? `${header}별` : `By ${header || column.name}`);
  const state = duty && {
    name: `listed${name}`,
    is: duty.filter ? conditionOf(duty.filter, 'row.') : scope ? '$exists(row)' : 'true',
    fineWhen: duty.allowed ? conditionOf(duty.allowed, 'row.') : (duty.filter ?? scope) && 'true',
  };
  const counted = (formula: string): string =>
    state ? formula.replace(`(${EVERYTHING}.`, `(${EVERYTHING}[${state.name}].`) : formula;
  const fields = columns.map(({ name, type, is, also, measure, at, score, isShare, isUnsure }): Field => ({
    name,
    type,
    is: counted(is),
    also,
    measure,
    isShare,
    isUnsure,
    words: at === undefined ? undefined : shape.headers[at],
    match: score && {
      id: `${shape.id}:${at}`,
      grounds: score.fit < FIT.named ? 'values' : score.explained * 2 > score.compared ? 'both' : 'name',
      agreeing: score.agreeing,
      compared: score.compared,
    },
  }));
  const links = bases.flatMap(({ source: other, column: by, link, single }) => {
    const field = by.type === 'number' ? `text${by.name}` : by.name;
    const rest = { match: { [field]: 'key' }, ...(scope && other === source && { where: conditionOf(scope) }) };
    return [
      [link, { all: other.name, ...rest }] as const,
      ...(single ? [[single, { one: other.name, ...rest }] as const] : []),
    ];
  });
  return {
    name,
    tables: shape.grids.map(({ table }) => table),
    heading: shape.grids.every(({ heading }) => heading === shape.heading) ? shape.heading : undefined,
    links: Object.fromEntries<Readonly<Record<string, unknown>>>([
      ...links,
      [EVERYTHING, { all: name }],
      ['listing', { one: 'listings', match: { of: `'${name}'`, key: 'key' } }],
    ]),
    fields,
    filters: [
      scope,
      duty?.filter,
      duty?.allowed,
      ...columns.flatMap((one) => (one.twins?.length && one.measure?.source === source ? bundledFilters(source) : [])),
    ].flatMap((filter) => (filter ? [[source, filter] as const] : [])),
    items: {
      source,
      column,
      header,
      renamed,
      listed: items.slice(0, listed),
      known: items.length,
      state,
      joined: bases.slice(1).map((base) => [base.source, base.column] as const),
    },
  };
}
