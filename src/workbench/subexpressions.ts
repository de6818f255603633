import type { Node } from '../pack/expressions/jsonata.js';

/** A syntax tree's parts, written out again. JSONata notes where a token ends, and not where a sub-expression does. */

/** JSONata parses `a ?? b` as `$exists(a) ? a : b`. */
function isFallback({ condition, then, else: otherwise }: Node): boolean {
  const [tested] = condition?.procedure?.value === 'exists' ? (condition.arguments ?? []) : [];
  return Boolean(tested && then && otherwise && textOfNode(tested) === textOfNode(then));
}

export function textOfNode(node: Node): string {
  const filters = [...(node.stages ?? []), ...(node.predicate ?? [])];
  return bareText(node) + filters.map(({ expr }) => (expr ? `[${textOfNode(expr)}]` : '')).join('');
}

function bareText(node: Node): string {
  const text = (part: Node | undefined): string => (part ? textOfNode(part) : '');
  const list = (parts: readonly Node[] = [], between = ', '): string => parts.map(textOfNode).join(between);
  switch (node.type) {
    case 'string':
      return String(node.value).includes("'") ? JSON.stringify(node.value) : `'${String(node.value)}'`;
    case 'regex':
      return `/${(node.value as RegExp).source}/`;
    case 'variable':
      return `$${String(node.value)}`;
    case 'path':
      return list(node.steps, '.');
    case 'block':
      return `(${list(node.expressions, '; ')})`;
    case 'unary':
      return node.expression ? `-${text(node.expression)}` : `[${list(node.expressions)}]`;
    case 'binary':
      return `${text(node.lhs)} ${String(node.value)} ${text(node.rhs)}`;
    case 'function':
      return `${text(node.procedure)}(${list(node.arguments)})`;
    case 'condition':
      if (isFallback(node)) return `${text(node.then)} ?? ${text(node.else)}`;
      return `${text(node.condition)} ? ${text(node.then)}${node.else ? ` : ${text(node.else)}` : ''}`;
    default:
      return String(node.value);
  }
}

const isChain = (node: Node, operator: unknown): boolean =>
  node.type === 'binary' && node.value === operator && (operator === 'and' || operator === 'or');

/**
 * The sub-expressions that are worked out once for a row, innermost first. Literals and bare names are left out, and
 * so is the start of a chain: in `a and b and c`, nobody thinks of `a and b`.
 */
export function partsOf(node: Node, within?: Node): readonly Node[] {
  const fallback = node.type === 'condition' && isFallback(node);
  const inner = [node.lhs, node.rhs, node.expression, fallback ? undefined : node.condition, node.then, node.else];
  const children = [...inner, ...(node.expressions ?? []), ...(node.arguments ?? [])].filter(
    (child) => child !== undefined,
  );
  const calculates =
    ['binary', 'function', 'condition'].includes(node.type) ||
    node.expression !== undefined ||
    (node.type === 'variable' && node.value !== '') ||
    node.steps?.[0]?.type === 'variable';
  const shown = calculates && within !== undefined && !(within.type === 'binary' && isChain(node, within.value));
  return [...children.flatMap((child) => partsOf(child, node)), ...(shown ? [node] : [])];
}

/** Each filter that stands directly on a name, with that name. */
export function filtersOf(node: Node): readonly (readonly [string, Node])[] {
  const own = node.type === 'name' ? (node.stages ?? []).flatMap(({ expr }) => expr ?? []) : [];
  const inner = [node.lhs, node.rhs, node.expression, node.condition, node.then, node.else];
  const children = [...inner, ...(node.expressions ?? []), ...(node.arguments ?? []), ...(node.steps ?? [])];
  return [
    ...own.map((filter) => [String(node.value), filter] as const),
    ...children.flatMap((child) => (child ? filtersOf(child) : [])),
  ];
}
