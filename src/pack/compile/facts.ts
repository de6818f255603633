import { say } from '../../base/say.js';
import { ENGINE_TABLES, SOURCE_FIELDS } from '../engine-tables.js';
import { familyOf } from '../expressions/comparisons.js';
import { compileExpression } from '../expressions/expression.js';
import { compileLink } from './links.js';
import type { Source } from '../vocabulary.js';
import { suggest } from '../problems.js';
import type { Column, Table } from '../program.js';
import { formulaColumn, unknownColumn, type Registry } from './registry.js';
import type { FactsSpec, FieldSpec, PackSpec, SpecPath, StateSpec } from '../spec.js';
import { hasWords, wordsOf } from '../words.js';

/** A table under `facts`, with the states and copied fields that belong to it. */
export interface FactTable {
  readonly name: string;
  readonly role: Table['role'];
  readonly spec: FactsSpec;
  readonly onePer?: { readonly source: Source; readonly field: string };
  /** The table that `copy` leads to, and the names taken from it. */
  readonly copied: { readonly from?: string; readonly names: readonly string[] };
  readonly states: readonly (readonly [string, StateSpec])[];
  /** Fields that only the report has. */
  readonly reportOnly: readonly string[];
}

const ITEM_KEYS = ['item', 'owner', 'countedIn', 'keyColumn', 'labelColumn', 'proseColumn', 'section'] as const;

/** Declares every column of the fact tables, the states, their counts and the engine's tables. */
export function declareFacts(spec: PackSpec, sources: readonly Source[], registry: Registry): readonly FactTable[] {
  const facts = Object.entries(spec.facts ?? {});
  const kinds = facts.filter(([, { onePer }]) => onePer !== undefined).map(([name]) => name);
  const states = Object.entries(spec.states ?? {}).filter(([name, state]) =>
    isPlaced(name, state, kinds, spec, registry),
  );

  const tables = facts.map(([name, table]): FactTable => {
    const role =
      name in ENGINE_TABLES
        ? 'engine'
        : spec.sources?.[name]
          ? 'source'
          : table.onePer === undefined
            ? 'single'
            : 'items';
    const copied = copiedNames(name, table, spec, registry);
    const undefinedFields = Object.entries(table.fields ?? {}).filter(
      ([field, { is }]) => is === undefined && !copied.names.includes(field),
    );
    return {
      name,
      role,
      spec: table,
      onePer: onePerOf(name, table, role, sources, registry),
      copied,
      states: states.filter(([, { of }]) => (of ?? kinds[0]) === name),
      reportOnly: undefinedFields.flatMap(([field, { type }]) =>
        role === 'items' || (role === 'single' && type && !Object.hasOwn(spec.states ?? {}, field)) ? [field] : [],
      ),
    };
  });
  for (const { name } of tables) registry.addTable(name);
  declareEngineTables(tables, sources, registry);
  for (const table of tables) declareCounts(table, tables, registry);
  for (const table of tables) declareTable(table, registry);
  for (const table of tables) declareMembers(table, tables, registry);
  return tables;
}

export function countedStates({ spec, states }: FactTable): FactTable['states'] {
  return spec.countedIn === undefined ? [] : states.filter(([, { counted }]) => counted !== false);
}

function isPlaced(
  name: string,
  state: StateSpec,
  kinds: readonly string[],
  spec: PackSpec,
  { complain }: Registry,
): boolean {
  const path = ['states', name];
  if (state.is === undefined) {
    const others = Object.keys(spec.states ?? {}).filter((other) => other !== name);
    complain(path, say`"${name}" is a new state, so it needs "is": when it holds. ${suggest(name, others)}`, {
      key: true,
    });
  } else if (state.of === undefined && kinds.length === 0) {
    complain(path, say`A state needs "of": the table with "onePer" whose items it is about. ${suggest('', kinds)}`, {
      key: true,
    });
  } else if (state.of !== undefined && !kinds.includes(state.of)) {
    complain([...path, 'of'], say`"${state.of}" is no table with "onePer". ${suggest(state.of, kinds)}`);
  } else return true;
  return false;
}

function onePerOf(
  name: string,
  spec: FactsSpec,
  role: Table['role'],
  sources: readonly Source[],
  { complain }: Registry,
): FactTable['onePer'] {
  if (role !== 'items') {
    const misplaced = (['onePer', ...ITEM_KEYS] as const).filter(
      (key) => key in spec && !(key === 'section' && role === 'single'),
    );
    for (const key of misplaced)
      complain(
        ['facts', name, key],
        say`"${key}" belongs in a table of items, which has "onePer" and a name of its own.`,
        { key: true },
      );
    return undefined;
  }
  const [sourceName, field = ''] = (spec.onePer ?? '').split('.');
  const source = sources.find((other) => other.name === sourceName);
  const choices = sources.flatMap((other) =>
    [
      ...((other.keyField ?? other.nameField) ? ['key'] : []),
      ...other.fields.map((one) => one.name),
      'sheet',
      'file',
    ].map((one) => `${other.name}.${one}`),
  );
  if (source && choices.includes(spec.onePer ?? ''))
    return { source, field: field === (source.keyField ?? source.nameField) ? 'key' : field };
  const meant = choices.find((choice) => choice.endsWith(`.${field || sourceName}`)) ?? spec.onePer ?? '';
  complain(['facts', name, 'onePer'], say`"${spec.onePer}" is no field of a source. ${suggest(meant, choices)}`);
  return undefined;
}

function copiedNames(
  name: string,
  { copy, links = {}, fields = {} }: FactsSpec,
  spec: PackSpec,
  { complain }: Registry,
): FactTable['copied'] {
  if (copy === undefined) return { names: [] };
  const from = links[copy]?.one ?? links[copy]?.pair;
  if (from === undefined || !spec.sources?.[from]) {
    complain(
      ['facts', name, 'copy'],
      say`"copy" needs a "one" link to a source. ${suggest(
        copy,
        Object.keys(links).filter((link) => link !== copy),
      )}`,
    );
    return { names: [] };
  }
  const names = [spec.sources[from].fields, spec.facts?.[from]?.fields].flatMap((some) => Object.keys(some ?? {}));
  return { from, names: names.filter((field) => fields[field]?.is === undefined && !(field in SOURCE_FIELDS)) };
}

function declareEngineTables(tables: readonly FactTable[], sources: readonly Source[], registry: Registry): void {
  const items = tables.filter(({ role }) => role === 'items');
  const fieldNames = [
    ...new Set([
      'key',
      ...sources.flatMap(({ fields }) => fields.map(({ name }) => name)),
      ...tables.flatMap(({ role, spec, states }) =>
        role === 'engine' ? [] : [...Object.keys(spec.fields ?? {}), ...states.map(([name]) => name)],
      ),
    ]),
  ];
  for (const [table, { fields }] of Object.entries(ENGINE_TABLES)) {
    for (const [name, { type, definition = { kind: 'given' } as const, choices, target }] of Object.entries(fields)) {
      const known =
        type === 'field' ? fieldNames : name === 'of' ? [...tables, ...sources].map((other) => other.name) : choices;
      registry.declare(table, name, [], () => ({ table, name, type, definition, target, choices: known }));
    }
    for (const { name, spec } of 'key' in fields ? items : []) {
      if (spec.item !== undefined) registry.declareItemLink(table, spec.item, name, ['facts', name, 'item']);
    }
  }

  registry.addTable('shown');
  for (const { name: table, spec, copied } of items) {
    for (const name of [...copied.names, ...Object.keys(spec.fields ?? {})]) {
      if (registry.names('shown').includes(name)) continue;
      registry.declare('shown', name, ['facts', table, 'fields', name], () => ({
        ...(registry.column(table, name) ?? { type: spec.fields?.[name]?.type ?? 'any' }),
        table: 'shown',
        name,
        definition: { kind: 'given' },
      }));
    }
  }
}

function declareCounts(table: FactTable, tables: readonly FactTable[], registry: Registry): void {
  const { countedIn } = table.spec;
  if (countedIn === undefined || table.role !== 'items') return;
  const path = ['facts', table.name, 'countedIn'];
  const singles = tables.filter(({ role }) => role === 'single').map(({ name }) => name);
  if (!singles.includes(countedIn))
    return registry.complain(path, say`"${countedIn}" is no table without "onePer". ${suggest(countedIn, singles)}`);

  const all = compileLink(countedIn, table.name, { all: table.name }, path, registry);
  for (const [name] of countedStates(table)) {
    registry.declare(countedIn, name, ['states', name], () => {
      const state = registry.column(table.name, name) ?? unknownColumn(table.name, name);
      const reads = [{ column: all, through: [{ column: state, through: [] }] }];
      const is = {
        text: `$count(${table.name}[${name}])`,
        path: ['states', name],
        type: 'number',
        reads,
        readsAsOf: false,
      } as const;
      const needs = state.definition.kind === 'formula' ? state.definition.needs : undefined;
      return { table: countedIn, name, type: 'number', definition: { kind: 'formula', is, needs } };
    });
  }
}

/** A group has a link to its members, under their table's name, unless it uses that name itself. */
function declareMembers({ name: group, onePer }: FactTable, tables: readonly FactTable[], registry: Registry): void {
  if (!onePer || onePer.field === 'key') return;
  const path = ['facts', group, 'onePer'];
  // A key is text, whatever it was made from.
  const family = familyOf({ type: onePer.source.fields.find(({ name }) => name === onePer.field)?.type ?? 'text' });
  if (family !== 'text' && family !== 'a number') return;
  const key = family === 'text' ? 'key' : '$number(key)';
  for (const { name, onePer: each } of tables) {
    const areMembers = each?.field === 'key' && each.source === onePer.source;
    if (!areMembers || !registry.names(name).includes(onePer.field) || registry.names(group).includes(name)) continue;
    const link = { all: name, match: { [onePer.field]: key } };
    registry.declare(group, name, path, () => compileLink(group, name, link, path, registry));
  }
}

function declareTable({ name: table, role, spec, copied, states, reportOnly }: FactTable, registry: Registry): void {
  const path = ['facts', table];
  if (role === 'items')
    registry.declare(table, 'key', path, () => ({ table, name: 'key', type: 'key', definition: { kind: 'given' } }));
  for (const [name, link] of Object.entries(spec.links ?? {})) {
    registry.declare(table, name, [...path, 'links', name], () =>
      compileLink(table, name, link, [...path, 'links', name], registry),
    );
  }
  for (const name of copied.names) {
    registry.declare(table, name, [...path, 'copy'], () => {
      const [link, field] = [registry.column(table, spec.copy ?? ''), registry.column(copied.from ?? '', name)];
      if (!link?.target || !field) return unknownColumn(table, name);
      const reads = [{ column: link, through: [{ column: field, through: [] }] }];
      const text = `${link.name}.${name}`;
      return formulaColumn(table, name, {
        text,
        path: [...path, 'copy'],
        type: field.type,
        reads,
        readsAsOf: false,
        aliases: [[link, field]],
      });
    });
  }
  for (const [name, field] of Object.entries(spec.fields ?? {})) {
    const at = [...path, 'fields', name];
    const addsToOne = registry.names(table).includes(name) && (role === 'single' || copied.names.includes(name));
    if (field.is !== undefined) registry.declare(table, name, at, () => fieldColumn(table, name, field, at, registry));
    else if (!addsToOne && !(reportOnly.includes(name) && field.type && hasWords(wordsOf(field)))) {
      const known = [...registry.names(table), ...Object.keys(spec.fields ?? {})].filter((other) => other !== name);
      registry.complain(
        at,
        say`"${name}" is a new field, so it needs "is" (or, if only the report has it, a "type" and headers). ${suggest(name, known)}`,
        { key: true },
      );
    }
  }
  for (const [name, state] of states)
    registry.declare(table, name, ['states', name], () => stateColumn(table, name, state, registry));
}

function fieldColumn(table: string, name: string, field: FieldSpec, path: SpecPath, registry: Registry): Column {
  const column = formulaColumn(table, name, compileExpression(field.is ?? '', table, [...path, 'is'], registry));
  return { ...column, type: field.type ?? column.type };
}

function stateColumn(table: string, name: string, state: StateSpec, registry: Registry): Column {
  const path = ['states', name];
  const is = compileExpression(state.is ?? '', table, [...path, 'is'], registry, 'condition');
  const unless =
    state.unknownWhen === undefined
      ? undefined
      : registry.formula(table, state.unknownWhen, [...path, 'unknownWhen'], 'condition');
  const needs = state.needs && registry.formula(table, state.needs.some, [...path, 'needs', 'some'], 'condition');
  return { table, name, type: 'boolean', definition: { kind: 'formula', is, unless, needs } };
}
