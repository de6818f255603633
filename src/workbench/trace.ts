import { sayIn } from '../base/say.js';
import { inputOf } from '../engine/evaluate.js';
import { factsFor, valueOn, type Facts } from '../engine/facts.js';
import type { Row } from '../engine/rows.js';
import { ENGINE_TABLES } from '../pack/engine-tables.js';
import { compileExpression } from '../pack/expressions/expression.js';
import { compileJsonata, type Node } from '../pack/expressions/jsonata.js';
import type { Column, Expression, Link, Read } from '../pack/program.js';
import type { ReportPlace, SourcePlace } from '../base/result.js';
import { filtersOf, partsOf, textOfNode } from './subexpressions.js';
import { scopeOf } from './scope.js';
import { A_ROW, nameRow, showColumn, showResult, type Shown } from './shown.js';
import { writtenAt } from './written.js';

/** A value, and how it came about, down to the cells. */
export interface Working {
  /** As the expression above it writes it. */
  readonly name: string;
  readonly value: Shown;
  readonly source?: SourcePlace;
  readonly report?: ReportPlace;
  /** The expression that gives it, and the `file:line` of that. */
  readonly is?: string;
  readonly at?: string;
  /** What it means, for a value that the engine works out; or why it is blank. */
  readonly note?: string;
  /** The sub-expressions that were reached, innermost first. */
  readonly steps?: readonly { readonly expression: string; readonly value: Shown }[];
  readonly inputs?: readonly Working[];
  /** Its working is given earlier in the same explanation. */
  readonly repeated?: true;
}

export interface Tracer {
  /** `depth`: how many levels of inputs to follow. */
  readonly column: (row: Row, column: Column, name: string, depth?: number) => Promise<Working>;
}

const MOST_ROWS = 10;
const EXIT_HOOK = Symbol.for('jsonata.__evaluate_exit') as unknown as string;

const isKey = (step: string | number): boolean => typeof step === 'string';
export const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, ' ').trim();

/** One tracer serves one explanation, in which each calculated value is worked out once. */
export function createTracer(facts: Facts, language: string): Tracer {
  const { pack } = facts;
  const t = sayIn(language);
  const scope = scopeOf(pack, () => undefined);
  const told = new Map<Column, Set<Row>>();
  const isNamed = (column: Column): boolean => pack.tables.get(column.table)?.columns.get(column.name) === column;

  async function trace(row: Row, column: Column, name: string, depth = Infinity): Promise<Working> {
    const { definition } = column;
    if (column.target !== undefined) return traceLink(row, column, name);
    // A rule's own expression may make no sense on other rows, so it is worked out for this one alone.
    const shown: Pick<Working, 'value' | 'source'> = isNamed(column)
      ? await showColumn(row, column, facts, language)
      : { value: showResult(await valueOn(row, column, facts), column.type, row, language) };
    const head = { name, ...shown };
    if (definition.kind === 'given') return column.name === 'value' ? { ...head, report: row.place } : head;
    if (depth <= 0 || (isNamed(column) && isCopied(column, shown))) return head;
    if (told.get(column)?.has(row)) return { ...head, repeated: true };
    if (depth === Infinity) told.set(column, (told.get(column) ?? new Set<Row>()).add(row));
    if (definition.kind !== 'formula') return { ...head, ...(await traceComparison(row, column, depth)) };

    const { is, needs, unless } = definition;
    const isCount = is.path[0] === 'states' && is.path.length === 2;
    const written = { is: oneLine(is.text), at: writtenAt(pack, isCount ? [...is.path, 'is'] : is.path) };
    if (needs?.definition.kind === 'formula' && !facts.holdsAnywhere(needs)) {
      const note = t`Blank, because it needs a row where this holds: ${oneLine(needs.definition.is.text)}`;
      return { ...head, ...written, note };
    }
    if (unless && facts.get(row, unless) === true) {
      const inputs = [await trace(row, unless, 'unknownWhen', depth - 1)];
      return { ...head, ...written, note: t`Blank, because "unknownWhen" holds.`, inputs };
    }
    return { ...head, ...written, ...(await traceExpression(row, is, depth)) };
  }

  async function traceComparison(row: Row, column: Column, depth: number): Promise<Partial<Working>> {
    const { subject, claimable } = row;
    const engine = ENGINE_TABLES[row.table]?.fields;
    const inputs: Working[] = [];
    const claimed = pack.tables.get(row.table)?.columns.get('value');
    if (claimed && column.definition.kind !== 'lookup') inputs.push(await trace(row, claimed, 'value'));
    for (const fact of subject ? factsFor(column, claimable) : []) {
      const key = fact.definition.kind === 'formula' ? fact.definition.is.path.findLast(isKey) : '';
      const name = isNamed(fact) ? `${pack.tables.get(fact.table)?.item ?? fact.table}.${fact.name}` : `${key}`;
      inputs.push(await trace(subject as Row, fact, name, depth - 1));
    }
    const about = engine?.[column.name]?.about;
    return { note: about && t([about]), ...(inputs.length > 0 && { inputs }) };
  }

  async function traceLink(row: Row, column: Column, name: string): Promise<Working> {
    await facts.ensure([column]);
    const linked = facts.get(row, column) as Row | readonly Row[] | undefined;
    const how =
      column.definition.kind === 'link' ? describeLink(column.target ?? '', column.definition.link) : undefined;
    if (linked === undefined) return { name, value: null, note: t`No such row${how ? `: ${how}` : ''}.` };
    if (column.many) return { name, value: t`${(linked as readonly Row[]).length} row(s)` };
    const { report, source } = nameRow(linked as Row);
    return { name, value: A_ROW, report, source };
  }

  async function traceExpression(row: Row, expression: Expression, depth: number): Promise<Partial<Working>> {
    const input = inputOf(row, expression.reads, facts.get);
    const { tree, results, admitted } = await watch(expression.text, input, facts.variables);
    const steps = new Map<string, Shown>();
    for (const part of partsOf(tree).filter((node) => results.has(node))) {
      const text = textOfNode(part);
      const { type } = compileExpression(text, row.table, [], scope);
      steps.set(text, showResult(results.get(part), type, row, language));
    }
    const keptBy = (link: string): ((index: number) => boolean) => {
      const filters = filtersOf(tree).filter(([name, filter]) => name === link && admitted.has(filter));
      const shownRows = input[link] as readonly unknown[] | undefined;
      return (index) => filters.length === 0 || filters.some(([, node]) => admitted.get(node)?.has(shownRows?.[index]));
    };
    // A name on a branch that was not taken played no part.
    const reached = new Set([...results.keys()].flatMap(({ type, value }) => (type === 'name' ? [value] : [])));
    const reads = expression.reads.filter(({ column }) => reached.has(column.name));
    const inputs = await traceReads(row, reads, '', depth - 1, keptBy);
    return {
      ...(steps.size > 0 && { steps: [...steps].map(([text, value]) => ({ expression: text, value })) }),
      ...(inputs.length > 0 && { inputs }),
    };
  }

  async function traceReads(
    row: Row,
    reads: readonly Read[],
    prefix: string,
    depth: number,
    keptBy: (link: string) => (index: number) => boolean = () => () => true,
  ): Promise<Working[]> {
    const inputs: Working[] = [];
    for (const { column, through } of reads) {
      const name = prefix + column.name;
      const linked = column.target === undefined ? undefined : facts.get(row, column);
      if (linked === undefined || (through.length === 0 && !column.many))
        inputs.push(await trace(row, column, name, depth));
      else if (!column.many) inputs.push(...(await traceReads(linked as Row, through, `${name}.`, depth)));
      else inputs.push(await traceRows(linked as readonly Row[], name, through, depth, keptBy(name)));
    }
    return inputs;
  }

  /** Of a list of rows, the first few that pass its filters, with what is read of each. */
  async function traceRows(
    all: readonly Row[],
    name: string,
    through: readonly Read[],
    depth: number,
    kept: (index: number) => boolean,
  ): Promise<Working> {
    const rows = all.filter((_, index) => kept(index));
    const value = rows.length === all.length ? t`${all.length} row(s)` : t`${rows.length} of ${all.length} rows`;
    const inputs: Working[] = [];
    for (const row of depth > 0 ? rows.slice(0, MOST_ROWS) : []) {
      const { key, report, source } = nameRow(row);
      const read = await traceReads(row, through, '', 0);
      inputs.push({ name: key ?? `#${row.index + 1}`, value: A_ROW, report, source, inputs: read });
    }
    const note =
      inputs.length > 0 && rows.length > inputs.length ? t`The first ${inputs.length} are shown.` : undefined;
    return { name, value, note, ...(inputs.length > 0 && { inputs }) };
  }

  return { column: trace };
}

/** A cell's value under another name needs no working; nor does a blank whose sheet has no such column. */
function isCopied({ definition }: Column, { source }: Pick<Working, 'source'>): boolean {
  if (definition.kind !== 'formula' || definition.unless) return false;
  const isGiven = definition.is.aliases?.[0]?.at(-1)?.definition.kind === 'given';
  return isGiven && (source !== undefined || definition.is.path.at(-1) === 'copy');
}

/** Runs an expression, and notes each node's value and the inputs for which it was true. */
async function watch(
  text: string,
  input: object,
  variables: Facts['variables'],
): Promise<{ tree: Node; results: Map<Node, unknown>; admitted: Map<Node, Set<unknown>> }> {
  const compiled = compileJsonata(text);
  const results = new Map<Node, unknown>();
  const admitted = new Map<Node, Set<unknown>>();
  compiled.assign(EXIT_HOOK, (node: Node, focus: unknown, _environment: unknown, raw: unknown) => {
    // The hook sees a sequence before JSONata unwraps it.
    const result: unknown = Array.isArray(raw) && 'sequence' in raw && raw.length <= 1 ? raw[0] : raw;
    results.set(node, result);
    if (node.type !== 'number' && !admitted.has(node)) admitted.set(node, new Set());
    if (result) admitted.get(node)?.add(focus);
  });
  await compiled.evaluate(input, variables);
  return { tree: compiled.ast() as unknown as Node, results, admitted };
}

export function describeLink(target: string, { kind, match, where, order }: Link): string {
  const text = ({ definition, name }: Column): string =>
    definition.kind === 'formula' ? oneLine(definition.is.text) : name;
  const conditions = [
    ...match.map(([there, here]) => `${there.name} is ${text(here)}`),
    ...(where ? [text(where)] : []),
  ];
  return [
    `${kind === 'all' ? 'all' : 'one'} of ${target}`,
    conditions.length > 0 && `where ${conditions.join(' and ')}`,
    order && `with the ${order.sign > 0 ? 'highest' : 'lowest'} ${text(order.by)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
