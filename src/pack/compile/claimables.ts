import { say } from '../../base/say.js';
import { FROM_PROSE } from '../engine-tables.js';
import { VALUE_TYPES, type ValueType } from '../../values/types.js';
import { countedStates, type FactTable } from './facts.js';
import type { Field, Figure, ItemKind, Source, Words } from '../vocabulary.js';
import { suggest } from '../problems.js';
import type { Claimable, Column } from '../program.js';
import { isOfSentences, reaches, type Registry } from './registry.js';
import type { PackSpec, SpecPath, StateSpec } from '../spec.js';
import { hasWords, textOf, titleOf, wordsOf } from '../words.js';

/** What a report can say of one fact table: for the interpreter, and in the readers' terms. */
export interface Claimables {
  readonly byName: ReadonlyMap<string, Claimable>;
  readonly kind?: ItemKind;
  readonly figures: readonly Figure[];
}

interface Context {
  readonly spec: PackSpec;
  readonly sources: readonly Source[];
  readonly tables: readonly FactTable[];
  readonly registry: Registry;
}

export function compileClaimables(table: FactTable, context: Context): Claimables {
  if (table.role !== 'items' && table.role !== 'single') return { byName: new Map(), figures: [] };
  const { registry } = context;
  const byName = new Map<string, Claimable>();
  const fields: Field[] = [];

  for (const name of [...registry.names(table.name), ...table.reportOnly]) {
    const words = wordsOfField(table, name, context);
    const own = table.spec.fields?.[name];
    const shown = hasWords(words) || own?.under !== undefined || countedBy(table, name, context.tables);
    if (!shown || table.states.some(([state]) => state === name)) continue;
    const path = ['facts', table.name, 'fields', name];
    const fact = registry.column(table.name, name);
    const type = fact?.type ?? own?.type;
    if (!isValueType(type)) {
      const compiled = fact?.definition.kind === 'formula' && fact.definition.is.reads.length > 0;
      if (compiled)
        registry.complain(
          path,
          say`"${name}" has headings, so it needs a "type" by which to read the report's cells.`,
          {
            key: true,
          },
        );
      continue;
    }
    const from = name === 'key' ? keyOrigin(table) : fact && originOf(fact, context.sources);
    const original = context.sources
      .find((source) => source.name === from?.source)
      ?.fields.find((field) => field.name === from?.field);
    fields.push({
      name,
      type,
      words,
      from,
      values: original?.values,
      signOf: original?.signOf,
      reportOnly: fact ? undefined : true,
    });
    if (!fact) continue;
    const also = (own?.also ?? []).map((formula, index) =>
      registry.formula(table.name, formula, [...path, 'also', index]),
    );
    const title =
      own?.title ??
      context.spec.sources?.[table.copied.from ?? '']?.fields?.[name]?.title ??
      context.spec.states?.[name]?.title;
    byName.set(name, { fact, also, title: titleOf(name, words, title) });
    checkIndependent([fact, ...also], path, registry);
  }
  for (const [name, state] of table.states) {
    const claimable = stateClaimable(table, name, state, registry);
    if (claimable) byName.set(name, claimable);
  }

  if (table.role === 'single') return { byName, figures: fields.map((field) => figureOf(field, table, context)) };
  return { byName, figures: [], kind: kindOf(table, fields, registry) };
}

const isValueType = (type?: string): type is ValueType => VALUE_TYPES.some((known) => known === type);

function wordsOfField(table: FactTable, name: string, { spec, tables }: Context): Words {
  const own = table.spec.fields?.[name];
  const keyField = keyOrigin(table);
  if (name === 'key') {
    const copiedId = keyField && table.copied.names.includes(keyField.field) && table.onePer?.field === 'key';
    return copiedId
      ? {}
      : wordsOf(table.spec.keyColumn, spec.sources?.[keyField?.source ?? '']?.fields?.[keyField?.field ?? '']);
  }
  if (table.copied.names.includes(name)) {
    const original = spec.sources?.[table.copied.from ?? '']?.fields?.[name];
    return wordsOf(
      original?.compare === false ? undefined : original,
      own,
      name === keyField?.field ? table.spec.keyColumn : undefined,
    );
  }
  // A count has its state's headings and labels, and none of its phrases.
  const counted = Object.entries(wordsOf(countedBy(table, name, tables))).map(([language, words]) => [
    language,
    { ...words, says: [] },
  ]);
  return wordsOf(Object.fromEntries(counted) as object, own);
}

function countedBy(table: FactTable, name: string, tables: readonly FactTable[]): StateSpec | undefined {
  const counted = tables.filter(({ spec }) => spec.countedIn === table.name).flatMap(countedStates);
  return counted.find(([state]) => state === name)?.[1];
}

function keyOrigin({ onePer }: FactTable): Field['from'] {
  if (!onePer) return undefined;
  const { source, field } = onePer;
  return { source: source.name, field: field === 'key' ? (source.keyField ?? source.nameField ?? field) : field };
}

function originOf(column: Column, sources: readonly Source[]): Field['from'] {
  if (column.definition.kind === 'given') {
    return sources.some(({ name }) => name === column.table) ? { source: column.table, field: column.name } : undefined;
  }
  const next = column.definition.kind === 'formula' ? column.definition.is.aliases?.[0]?.at(-1) : undefined;
  return next && originOf(next, sources);
}

/** A fact that rested on how claims compare would be its own cause, and one that rested on prose would let L4 block. */
export function checkIndependent(
  columns: readonly (Column | undefined)[],
  path: SpecPath,
  { complain }: Registry,
): void {
  const compares = ({ definition, table, name }: Column): boolean =>
    !['given', 'formula', 'link'].includes(definition.kind) || (table === 'states' && FROM_PROSE.includes(name));
  for (const column of columns) {
    const found = column && reaches(column, (under) => compares(under) || isOfSentences(under));
    if (!found) continue;
    complain(
      path,
      say`A fact that a report can claim may not rest on sentences, nor on how claims compare; this one reads ${found.table}.${found.name}.`,
      { key: true },
    );
  }
}

function stateClaimable(table: FactTable, name: string, state: StateSpec, registry: Registry): Claimable | undefined {
  const path = ['states', name];
  const fact = registry.column(table.name, name);
  if (!fact) return undefined;
  const condition = (key: 'fineWhen' | 'cautiousWhen'): Column | undefined =>
    state[key] === undefined ? undefined : registry.formula(table.name, state[key], [...path, key], 'condition');
  const source = state.source === undefined ? undefined : registry.column(table.name, state.source);
  if (state.source !== undefined && !source) {
    registry.complain(
      [...path, 'source'],
      say`"${table.name}" has no field "${state.source}". ${suggest(state.source, registry.names(table.name))}`,
    );
  }
  const others = table.states.map(([other]) => other).filter((other) => other !== name);
  const requireOther = (other: string | undefined, at: SpecPath): void => {
    if (other !== undefined && !others.includes(other))
      registry.complain([...path, ...at], say`There is no other state "${other}". ${suggest(other, others)}`);
  };
  requireOther(state.saidAs, ['saidAs']);
  state.toldBy?.forEach((other, index) => requireOther(other, ['toldBy', index]));
  const some = fact.definition.kind === 'formula' ? fact.definition.needs : undefined;
  const [fine, cautious] = [condition('fineWhen'), condition('cautiousWhen')];
  checkIndependent([fact, fine, cautious], path, registry);
  const needs = some && state.needs && { some, reason: textOf(state.needs.reason) };
  const { leftOut, saidAs, toldBy } = state;
  return {
    fact,
    title: titleOf(name, wordsOf(state), state.title),
    also: [],
    fine,
    cautious,
    source,
    leftOut,
    saidAs,
    toldBy,
    needs,
  };
}

function kindOf(table: FactTable, worded: readonly Field[], registry: Registry): ItemKind | undefined {
  const { name, spec, onePer } = table;
  if (spec.owner !== undefined && !registry.column(name, spec.owner)) {
    registry.complain(
      ['facts', name, 'owner'],
      say`"${name}" has no field "${spec.owner}". ${suggest(spec.owner, registry.names(name))}`,
    );
  }
  if (!onePer) return undefined;
  const byKey = onePer.field === 'key';
  // Groups that only rules look at must not change how a report is read.
  const isShown =
    byKey || table.states.length > 0 || worded.length > 1 || (spec.item ?? spec.keyColumn ?? spec.section);
  const fields = isShown ? worded : [];
  const among = (field?: string): string | undefined => fields.find((other) => other.name === field)?.name;
  const nameOnly = byKey && onePer.source.keyField === undefined;
  return {
    name,
    onePer: { source: onePer.source.name, field: onePer.field },
    keyField: nameOnly ? undefined : (among('key') ?? among(onePer.source.keyField)),
    nameField: byKey ? (among(onePer.source.nameField) ?? (nameOnly ? among('key') : undefined)) : undefined,
    knownBy: byKey ? onePer.source.knownBy : undefined,
    forRules: !isShown,
    fields,
    states: table.states.map(([state, stateSpec]) => ({
      name: state,
      words: wordsOf(stateSpec),
      byPerson: stateSpec.byPerson,
    })),
    labelColumn: wordsOf(spec.labelColumn),
    proseColumn: wordsOf(spec.proseColumn),
    section: wordsOf(spec.section),
  };
}

function figureOf(field: Field, table: FactTable, { tables, registry }: Context): Figure {
  const { under, underState, tallies } = table.spec.fields?.[field.name] ?? {};
  const path = ['facts', table.name, 'fields', field.name];
  const items = tables.filter(({ role }) => role === 'items');
  const columns = items.flatMap(({ name, reportOnly }) =>
    [...registry.names(name), ...reportOnly].map((column) => `${name}.${column}`),
  );
  const states = items.flatMap((item) => item.states.map(([name]) => name));
  if (under !== undefined && !columns.includes(under))
    registry.complain([...path, 'under'], say`"${under}" is no field of a table of items. ${suggest(under, columns)}`);
  if (underState !== undefined && !states.includes(underState))
    registry.complain([...path, 'underState'], say`There is no state "${underState}". ${suggest(underState, states)}`);
  const countable = [...items.map(({ name }) => name), ...columns];
  if (tallies !== undefined && !countable.includes(tallies))
    registry.complain(
      [...path, 'tallies'],
      say`"${tallies}" is no field of a table of items. ${suggest(tallies, countable)}`,
    );
  const [counted, by] = tallies?.split('.') ?? [];
  const [kind = '', column = ''] = under?.split('.') ?? [];
  return {
    ...field,
    table: table.name,
    counts: countedBy(table, field.name, tables) && field.name,
    under: under === undefined ? undefined : { kind, field: column, state: underState },
    tallies: counted === undefined ? undefined : { kind: counted, field: by },
    section: wordsOf(table.spec.section),
  };
}
