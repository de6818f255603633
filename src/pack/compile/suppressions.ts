import { say } from '../../base/say.js';
import { FINDING_FIELDS } from '../engine-tables.js';
import { compileExpression, type Scope } from '../expressions/expression.js';
import { syntaxTree, type Node } from '../expressions/jsonata.js';
import { suggest } from '../problems.js';
import type { Column, Suppression } from '../program.js';
import type { Registry } from './registry.js';
import type { SuppressionSpec } from '../spec.js';
import { textOf } from '../words.js';

const PAIR = 'a suppression';

export function compileSuppression(
  id: string,
  spec: SuppressionSpec,
  rules: readonly string[],
  registry: Registry,
): Suppression {
  const { complain } = registry;
  const path = ['suppressions', id];
  const named = (key: 'hide' | 'causes'): ReadonlySet<string> => {
    if (spec[key] === undefined)
      complain(path, say`The suppression "${id}" needs "${key}": a list of rules.`, { key: true });
    const entries = spec[key] === 'all' ? rules : [spec[key] ?? []].flat();
    for (const entry of entries.filter((rule) => !rules.includes(rule))) {
      complain([...path, key], say`There is no rule "${entry}". ${suggest(entry, rules)}`, { entry });
    }
    return new Set(entries);
  };
  const when =
    spec.when === undefined
      ? undefined
      : compileExpression(spec.when, PAIR, [...path, 'when'], pairScope(rules, registry), 'condition');
  return {
    id,
    why: spec.why === undefined ? undefined : textOf(spec.why),
    hide: named('hide'),
    causes: named('causes'),
    when,
    equal: when && when.reads.length > 0 ? equalities(syntaxTree(when.text)) : [],
    recheck: spec.recheck ?? true,
    off: spec.off,
  };
}

function pairScope(rules: readonly string[], registry: Registry): Scope {
  const given = { kind: 'given' } as const;
  const sides = ['finding', 'cause'].map((name): Column => ({
    table: PAIR,
    name,
    type: 'any',
    target: 'a finding',
    definition: given,
  }));
  const fields = Object.entries(FINDING_FIELDS).map(([name, { type, choices }]): Column => {
    const known = name === 'rule' ? rules : name === 'field' ? registry.column('cells', 'field')?.choices : choices;
    return { table: 'a finding', name, type, choices: known, definition: given };
  });
  const columnsOf = (table: string): readonly Column[] => (table === PAIR ? sides : fields);
  return {
    ...registry,
    column: (table, name) => columnsOf(table).find((column) => column.name === name),
    names: (table) => columnsOf(table).map(({ name }) => name),
    itemLinks: (table) => (table === PAIR ? [['finding', 'a finding']] : []),
  };
}

/** Each `finding.a = cause.b` among the conditions that `and` joins at the top. */
function equalities(node: Node): (readonly [string, string])[] {
  if (node.type !== 'binary' || !node.lhs || !node.rhs) return [];
  if (node.value === 'and') return [...equalities(node.lhs), ...equalities(node.rhs)];
  const sides = [node.lhs, node.rhs].map(({ steps = [] }) =>
    steps.length === 2 && steps.every(({ stages }) => !stages) ? steps.map(({ value }) => String(value)) : [],
  );
  const [finding, cause] = ['finding', 'cause'].map((side) => sides.find(([first]) => first === side)?.[1]);
  return node.value === '=' && finding !== undefined && cause !== undefined ? [[finding, cause]] : [];
}
