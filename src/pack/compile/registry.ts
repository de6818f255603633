import { rememberedFor } from '../../base/remembered.js';
import { say } from '../../base/say.js';
import { PROSE_TABLES } from '../engine-tables.js';
import { compileExpression, type Scope } from '../expressions/expression.js';
import type { Complain } from '../problems.js';
import type { Column, Expression, Read } from '../program.js';
import type { Formula, PackSpec, SpecPath } from '../spec.js';

/** The columns of all tables. Each is compiled when it is first named, so their order in a pack does not matter. */
export interface Registry extends Scope {
  readonly declare: (table: string, name: string, path: SpecPath, make: () => Column) => void;
  readonly declareItemLink: (table: string, name: string, target: string, path: SpecPath) => void;
  readonly addTable: (table: string) => void;
  readonly tables: () => readonly string[];
  /** A column with no name of its own, for an expression on a table's rows. */
  readonly formula: (table: string, formula: Formula, path: SpecPath, wanted?: 'condition') => Column;
}

interface Entry {
  readonly path: SpecPath;
  readonly make: () => Column;
  column?: Column;
}

const RESERVED = new Set(['and', 'or', 'in', 'true', 'false', 'null', 'function', 'constructor', 'prototype']);

export function createRegistry(spec: PackSpec, complain: Complain): Registry {
  const tables = new Map<string, Map<string, Entry>>();
  const itemLinks = new Map<string, [string, string][]>();
  const compiling: { entry: Entry; label: string }[] = [];

  const registry: Registry = {
    complain,
    settings: spec.settings ?? {},
    weekly: spec.period !== undefined,
    tables: () => [...tables.keys()],
    names: (table) => [...(tables.get(table)?.keys() ?? [])],
    itemLinks: (table) => itemLinks.get(table) ?? [],
    addTable: (table) => void tables.set(table, tables.get(table) ?? new Map<string, Entry>()),

    declare(table, name, path, make) {
      const columns = tables.get(table);
      if (RESERVED.has(name)) complain(path, say`"${name}" is a reserved word. Choose another name.`, { key: true });
      else if (columns?.has(name))
        complain(path, say`"${table}" already has a "${name}". Choose another name.`, { key: true });
      else columns?.set(name, { path, make });
    },

    declareItemLink(table, name, target, path) {
      itemLinks.set(table, [...(itemLinks.get(table) ?? []), [name, target]]);
      registry.declare(table, name, path, () => ({ table, name, type: 'any', target, definition: { kind: 'given' } }));
    },

    column(table, name) {
      const entry = tables.get(table)?.get(name);
      if (!entry || entry.column) return entry?.column;
      const label = `${table}.${name}`;
      const start = compiling.findIndex((other) => other.entry === entry);
      if (start >= 0) {
        const circle = [...compiling.slice(start).map((other) => other.label), label].join(' → ');
        complain(
          entry.path,
          say`These depend on each other in a circle: ${circle}. Build one of them on other fields.`,
          {
            key: true,
          },
        );
        return unknownColumn(table, name);
      }
      compiling.push({ entry, label });
      entry.column = entry.make();
      compiling.pop();
      return entry.column;
    },

    formula: (table, formula, path, wanted) =>
      formulaColumn(table, path.join('.'), compileExpression(formula, table, path, registry, wanted)),
  };
  return registry;
}

/** Stands in for a column that did not compile, so that one mistake gives one message. */
export function unknownColumn(table: string, name: string): Column {
  return { table, name, type: 'any', definition: { kind: 'given' } };
}

/** A bare name keeps what is known of the column that it names. */
export function formulaColumn(table: string, name: string, is: Expression): Column {
  const { choices, synonyms, titles, target } = is.aliases?.[0]?.at(-1) ?? {};
  return { table, name, type: is.type, choices, synonyms, titles, target, definition: { kind: 'formula', is } };
}

/** The columns that a column is worked out from, directly. */
export const columnsUnder = rememberedFor(({ definition }: Column): readonly Column[] => {
  const all = (reads: readonly Read[]): Column[] => reads.flatMap(({ column, through }) => [column, ...all(through)]);
  if (definition.kind === 'formula') {
    return [...all(definition.is.reads), definition.unless, definition.needs].filter((column) => column !== undefined);
  }
  if (definition.kind !== 'link') return [];
  const { match, where, order, near } = definition.link;
  return [...match.flat(), where, order?.by, near?.there, near?.here, near?.within].filter(
    (column) => column !== undefined,
  );
});

/** The first column, among this one and all that it is worked out from, that passes a test. */
export function reaches(
  column: Column,
  test: (column: Column) => boolean,
  seen = new Set<Column>(),
): Column | undefined {
  if (seen.has(column)) return undefined;
  seen.add(column);
  if (test(column)) return column;
  for (const under of columnsUnder(column)) {
    const found = reaches(under, test, seen);
    if (found) return found;
  }
  return undefined;
}

export function isOfSentences({ table, target }: Column): boolean {
  return PROSE_TABLES.includes(table) || PROSE_TABLES.includes(target ?? '');
}
