import { say } from '../../base/say.js';
import type { Text } from '../../base/text.js';
import type { Scalar } from '../../values/types.js';
import { arithmetic, comparedTexts, comparisonProblem, familyOf, type Shape } from './comparisons.js';
import { FUNCTIONS, IMPURE_FUNCTIONS } from './functions.js';
import { syntaxTree, type Node } from './jsonata.js';
import { nearest, suggest, type Complain } from '../problems.js';
import type { Column, ColumnType, ComparedText, Expression, Read } from '../program.js';
import { findSlip } from './slips.js';
import type { Formula, SpecPath } from '../spec.js';

/** The names that an expression may use. */
export interface Scope {
  readonly column: (table: string, name: string) => Column | undefined;
  readonly names: (table: string) => readonly string[];
  /** The links from a claim to its item, with the tables that they lead to. */
  readonly itemLinks: (table: string) => readonly (readonly [string, string])[];
  readonly settings: Readonly<Record<string, Scalar | readonly Scalar[]>>;
  readonly weekly: boolean;
  readonly complain: Complain;
}

/** Where a name is looked up, and where what is read there is noted. */
interface Focus {
  readonly table?: string;
  readonly reads: Read[];
}
type Found = Shape & { readonly reads?: Read[] };

const ANY: Found = { type: 'any' };
const COMPARISONS = new Set(['=', '!=', '<', '<=', '>', '>=', 'in']);
const NOT_OFFERED: Readonly<Record<string, Text>> = {
  lambda: say`Functions of your own are not offered. Give the value a field of its own.`,
  bind: say`":=" is not offered. Give the value a field of its own, or make it a setting.`,
  wildcard: say`"*" is not offered here. Name the field.`,
  descendant: say`"**" is not offered. Name the field.`,
  parent: say`"%" is not offered as a step. Use a link.`,
  apply: say`"~>" is not offered. Write $function(value).`,
  sort: say`"^(…)" is not offered. Use "highest" or "lowest" in a link.`,
};

/** Parses an expression on a row of `table`, checks every name and type in it, and notes what it reads. */
export function compileExpression(
  formula: Formula,
  table: string,
  path: SpecPath,
  scope: Scope,
  wanted?: 'condition',
): Expression {
  const text = String(formula).trimEnd();
  const reads: Read[] = [];
  const broken: Expression = { text, path, type: 'any', reads, readsAsOf: false };
  const texts: ComparedText[] = [];
  let readsAsOf = false;
  let sound = true;
  /** While the argument of `$exists` is checked: its last name, unless a filter follows. */
  let asked: Node | undefined;
  const complainAt = (offset: number, message: Text): Found => {
    sound = false;
    scope.complain(path, message, { offset });
    return ANY;
  };
  const complain = (node: Node, message: Text): Found => complainAt(startOf(node), message);

  const slip = findSlip(text);
  let tree: Node;
  try {
    if (slip) return (complainAt(slip.offset, slip.message), broken);
    tree = syntaxTree(text);
  } catch (error) {
    const { message, position = 1, token = '' } = error as { message: string; position?: number; token?: unknown };
    const ended = token === '(end)' || position > text.length;
    const advice = ended
      ? say`A bracket or a quote may be open; and in YAML, " #" begins a comment.`
      : say`An operator or a pair of quotes may be missing.`;
    complainAt(
      Math.max(0, ended ? text.length - 1 : position - String(token).length),
      say`This is not a valid expression. ${message}. ${advice}`,
    );
    return broken;
  }

  function check(node: Node, focus: Focus): Found {
    if (node.group ?? node.focus ?? node.index)
      return complain(node, say`Objects, "@" and "#" are not offered. Use a link.`);
    const found = checkBare(node, focus);
    for (const { expr } of [...(node.stages ?? []), ...(node.predicate ?? [])]) {
      if (expr) check(expr, { table: found.target, reads: found.reads ?? [] });
    }
    const picksOne = (node.stages ?? node.predicate)?.at(-1)?.expr?.type === 'number';
    return picksOne ? { ...found, many: undefined } : found;
  }

  function checkBare(node: Node, focus: Focus): Found {
    switch (node.type) {
      case 'number':
      case 'string':
      case 'value':
        if (node.value === null)
          return complain(node, say`A blank is no value at all, never null. Write $exists(…) or $not($exists(…)).`);
        return { type: typeOfValue(node.value), literals: [node.value] };
      case 'regex':
        return ANY;
      case 'name':
        return checkName(node, focus);
      case 'variable':
        return checkVariable(node, focus);
      case 'path':
        return checkPath(node.steps ?? [], focus);
      case 'block':
        return (node.expressions ?? []).map((inner) => check(inner, focus)).at(-1) ?? ANY;
      case 'unary':
        return checkUnary(node, focus);
      case 'binary':
        return checkBinary(node, focus);
      case 'condition': {
        const [, yes = ANY, no] = [node.condition, node.then, node.else].map((part) => part && check(part, focus));
        if (yes.target ?? no?.target) return { type: 'any', target: yes.target ?? no?.target };
        const alike = !no || familyOf(no) === familyOf(yes);
        return { type: !alike ? 'any' : yes.literals && no ? no.type : yes.type, many: yes.many };
      }
      case 'function':
        return checkCall(node, focus);
      default:
        return complain(node, NOT_OFFERED[node.type] ?? say`This part of JSONata is not offered.`);
    }
  }

  function checkName(node: Node, focus: Focus): Found {
    const name = String(node.value);
    if (focus.table === undefined)
      return sound ? complain(node, say`"${name}" follows a plain value, which has no fields.`) : ANY;
    const column = scope.column(focus.table, name);
    if (!column) return complain(node, unknownField(name, focus.table, scope));
    let read = focus.reads.find((other) => other.column === column);
    if (!read) focus.reads.push((read = { column, through: [], onlyExists: true }));
    read.onlyExists &&= node === asked;
    return { type: column.type, target: column.target, many: column.many, column, reads: read.through };
  }

  function checkVariable(node: Node, focus: Focus): Found {
    const name = String(node.value);
    if (name === 'asOf') readsAsOf = true;
    if (name === 'asOf') return { type: 'date' };
    if (name === 'period' && scope.weekly) return { type: 'period' };
    // Within a filter on plain values, `$` is the value.
    if (name === '' && focus.table === undefined) return ANY;
    if (name === 'settings')
      return complain(node, say`Name the setting: $settings.name. ${suggest('', Object.keys(scope.settings))}`);
    if (focus.table !== undefined && scope.names(focus.table).includes(name))
      return complain(node, say`"${name}" is a field. Write it without the $.`);
    if (Object.hasOwn(scope.settings, name))
      return complain(node, say`"${name}" is a setting. Write $settings.${name}.`);
    return complain(
      node,
      say`Unknown variable $${name}. ${suggest(`$${name}`, ['$asOf', '$settings', ...(scope.weekly ? ['$period'] : [])])}`,
    );
  }

  function checkPath(steps: readonly Node[], focus: Focus): Found {
    const [first, second] = steps;
    if (first?.type === 'variable' && first.value === 'settings' && second) {
      const name = String(second.value);
      const value = Object.hasOwn(scope.settings, name) ? scope.settings[name] : undefined;
      if (value === undefined)
        return complain(second, say`Unknown setting "${name}". ${suggest(name, Object.keys(scope.settings))}`);
      if (steps[2] ?? second.stages)
        return complain(second, say`A setting is used whole: it has no fields, and takes no filter.`);
      const setting = [value].flat();
      return { type: typeOfValue(setting[0]), many: Array.isArray(value) || undefined, setting };
    }
    let found: Found | undefined;
    for (const step of steps) {
      const next = check(step, found ? { table: found.target, reads: found.reads ?? [] } : focus);
      found = { ...next, many: found?.many ?? next.many };
    }
    return found ?? ANY;
  }

  function checkUnary(node: Node, focus: Focus): Found {
    if (node.expression) return { type: check(node.expression, focus).type };
    if (node.value !== '[') return complain(node, say`Objects are not offered. Give each value a field of its own.`);
    const entries = (node.expressions ?? []).map((entry) => check(entry, focus));
    return { type: entries[0]?.type ?? 'any', many: true, literals: entries.flatMap(({ literals }) => literals ?? []) };
  }

  function checkBinary(node: Node, focus: Focus): Found {
    const operator = String(node.value);
    if (!node.lhs || !node.rhs || operator === '..')
      return complain(node, say`Ranges are not offered. Compare with >= and <=.`);
    const [left, right] = [check(node.lhs, focus), check(node.rhs, focus)];
    if (operator === '&') return { type: 'text' };
    if (operator === 'and' || operator === 'or') {
      const loose = [left, right].find((side) => side.literals && side.type !== 'boolean');
      if (loose)
        complain(
          node,
          say`Each side of "${operator}" must be a whole condition. For one of several values, write: field in ['a', 'b']`,
        );
      return { type: 'boolean' };
    }
    if (!COMPARISONS.has(operator)) {
      const { type, problem } = arithmetic(operator, left, right);
      return problem ? complain(node, problem) : { type };
    }
    if (node.lhs.type === 'binary' && /^[<>]/.test(operator) && COMPARISONS.has(String(node.lhs.value)))
      return complain(node, say`Comparisons cannot be chained. Write: low < field and field < high`);
    const same = left.column && left.reads === right.reads;
    const problem = same
      ? say`Both sides are the same field of the same row. To match rows of two tables, use a link.`
      : comparisonProblem(operator, left, right);
    if (problem) complain(node.rhs, problem);
    texts.push(...comparedTexts(left, right));
    return { type: 'boolean' };
  }

  function checkCall(node: Node, focus: Focus): Found {
    const callee = node.procedure?.steps?.[0] ?? node.procedure ?? node;
    const name = String(callee.value);
    const entry = callee.type === 'variable' ? FUNCTIONS.get(name) : undefined;
    const last = name === 'exists' ? node.arguments?.[0]?.steps?.at(-1) : undefined;
    asked = last?.stages ? undefined : last;
    const values = (node.arguments ?? []).map((argument) => check(argument, focus));
    asked = undefined;
    if (!entry) return complain(callee, unknownFunction(name, callee.type === 'variable'));
    if (values.length < entry.takes[0] || values.length > entry.takes[1])
      return complain(callee, say`Write it as ${entry.usage}.`);
    const [first = ANY, second = ANY] = values;
    if (name === 'contains') texts.push(...comparedTexts(first, second).map((one) => ({ ...one, part: true })));
    if (name === 'date' || name === 'week') {
      try {
        first.literals?.forEach((literal) => entry.implementation?.(literal as never));
      } catch (error) {
        return complain(callee, say`${(error as Error).message}.`);
      }
    }
    if (['sum', 'average', 'min', 'max'].includes(name) && (first.target ?? familyOf(first) === 'text')) {
      return complain(callee, say`$${name} needs numbers. Name a field that holds them, or use $count.`);
    }
    return { type: entry.gives === 'first' ? first.type : entry.gives, many: entry.many, madeBy: name };
  }

  const result = check(tree, { table, reads });
  const family = familyOf(result);
  if (sound && wanted === 'condition' && (result.target ?? result.many ?? (family && family !== 'true or false'))) {
    const what = result.target ? say`a link` : result.many ? say`a list` : say([family ?? '']);
    complainAt(0, say`This must be true or false, and it is ${what}. Compare it with something, or ask $exists(…).`);
  }
  if (!sound) return broken;
  const aliases = aliasesOf(tree, table, scope);
  return { text, path, type: result.type, reads, readsAsOf, aliases, ...(texts.length > 0 && { texts }) };
}

function typeOfValue(value: unknown): ColumnType {
  return typeof value === 'string'
    ? 'text'
    : typeof value === 'number'
      ? 'number'
      : typeof value === 'boolean'
        ? 'boolean'
        : 'any';
}

function startOf(node: Node): number {
  const first = node.steps?.[0] ?? node.procedure;
  if (first) return startOf(first);
  const width =
    String(node.value === undefined ? '' : node.value).length +
    (node.type === 'string' ? 2 : node.type === 'variable' ? 1 : 0);
  return Math.max(0, (node.position ?? 0) - width);
}

function unknownField(name: string, table: string, scope: Scope): Text {
  if (['asof', 'period', 'settings'].includes(name.toLowerCase()))
    return say`Write $${name.toLowerCase() === 'asof' ? 'asOf' : name.toLowerCase()}, with its $.`;
  if (Object.hasOwn(scope.settings, name)) return say`"${name}" is a setting. Write $settings.${name}.`;
  const names = scope.names(table);
  const [link] = scope.itemLinks(table).find(([, target]) => scope.names(target).includes(name)) ?? [];
  const advice = link === undefined ? suggest(name, names) : say`Did you mean "${link}.${name}"?`;
  const quotes =
    link === undefined && nearest(name, names) === undefined
      ? say` If it is meant as text, write '${name}'. If it is a column of your sheets, add it under "sources".`
      : '';
  return say`"${table}" has no field "${name}". ${advice}${quotes}`;
}

function unknownFunction(name: string, hasDollar: boolean): Text {
  if (IMPURE_FUNCTIONS.has(name)) {
    return say`$${name} is refused, because a result must depend on the files alone. For today's date, write $asOf.`;
  }
  const known = [...FUNCTIONS.keys()];
  const near = nearest(name, known);
  if (!hasDollar && near !== undefined) return say`A function's name begins with $. Write $${near}(…).`;
  return say`Unknown function ${hasDollar ? '$' : ''}${name}. ${suggest(
    `$${name}`,
    known.map((other) => `$${other}`),
  )}`;
}

function aliasesOf(node: Node, table: string, scope: Scope): (readonly Column[])[] | undefined {
  // JSONata parses `a ?? b` as `$exists(a) ? a : b`.
  const tested = node.condition?.procedure?.value === 'exists' ? node.condition.arguments?.[0] : undefined;
  if (tested && node.then && node.else) {
    const [asked, first, rest] = [tested, node.then, node.else].map((part) => aliasesOf(part, table, scope));
    const names = (ways?: (readonly Column[])[]): string | undefined =>
      ways?.map((way) => way.map(({ name }) => name).join('.')).join();
    return first && rest && names(asked) === names(first) ? [...first, ...rest] : undefined;
  }
  if (node.type !== 'path') return undefined;
  const way: Column[] = [];
  for (const step of node.steps ?? []) {
    const from = way.length === 0 ? table : way.at(-1)?.target;
    const column =
      step.type === 'name' && !step.stages && from !== undefined ? scope.column(from, String(step.value)) : undefined;
    if (!column || column.many) return undefined;
    way.push(column);
  }
  return [way];
}
