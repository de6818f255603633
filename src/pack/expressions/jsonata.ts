import { createContext, Script, type Context } from 'node:vm';
import jsonata from 'jsonata';
import { FUNCTIONS, LONGEST_TEXT } from './functions.js';

/** The parts of JSONata's syntax tree that the loader looks at. `position` is the end of the node's token. */
export interface Node {
  readonly type: string;
  readonly value?: unknown;
  readonly position?: number;
  readonly steps?: readonly Node[];
  readonly stages?: readonly { readonly type: string; readonly expr?: Node }[];
  readonly predicate?: readonly { readonly type: string; readonly expr?: Node }[];
  readonly lhs?: Node;
  readonly rhs?: Node;
  readonly expression?: Node;
  readonly expressions?: readonly Node[];
  readonly procedure?: Node;
  readonly arguments?: readonly Node[];
  readonly condition?: Node;
  readonly then?: Node;
  readonly else?: Node;
  readonly group?: unknown;
  readonly focus?: unknown;
  readonly index?: unknown;
}

/** Far above what real rules need: for one evaluation, one match of a pattern, one list, and all rules of a check. */
export const EXPRESSION_LIMITS = {
  milliseconds: 5000,
  patternMilliseconds: 1000,
  listLength: 1_000_000,
  checkSeconds: 60,
} as const;

let sandbox: { context: Context; script: Script } | undefined;

/** JSONata's own timeout cannot interrupt a regular expression; a script's can. */
class StoppableRegExp extends RegExp {
  override exec(text: string): RegExpExecArray | null {
    sandbox ??= { context: createContext({}), script: new Script('run()') };
    sandbox.context.run = () => super.exec(text);
    try {
      return sandbox.script.runInContext(sandbox.context, {
        timeout: EXPRESSION_LIMITS.patternMilliseconds,
      }) as RegExpExecArray | null;
    } catch (cause) {
      throw new Error(`the pattern /${this.source}/ ran for too long and was stopped`, { cause });
    }
  }
}

function refuseLongText(_node: unknown, _input: unknown, _environment: unknown, result: unknown): void {
  if (typeof result === 'string' && result.length > LONGEST_TEXT) {
    throw new Error(`it made a text of more than ${LONGEST_TEXT} characters and was stopped`);
  }
}

/** A new evaluator, with this project's functions and limits. Throws JSONata's syntax errors, which are plain objects. */
export function compileJsonata(text: string): jsonata.Expression {
  // With no functions of its own and no ranges, an expression takes time in step with its input, unless it has a
  // pattern or multiplies a text into a list. JSONata's own guards would slow down all the others.
  const guards = {
    timeout: EXPRESSION_LIMITS.milliseconds,
    sequence: EXPRESSION_LIMITS.listLength,
    RegexEngine: StoppableRegExp as unknown as RegExpConstructor,
  };
  const compiled = jsonata(text, /\/.*\/|\$split|\.\s*[([]/s.test(text) ? guards : undefined);
  for (const [name, { implementation }] of FUNCTIONS) {
    if (implementation && text.includes(`$${name}`)) compiled.assign(name, implementation);
  }
  if (/&|\$replace|\$join/.test(text))
    compiled.assign(Symbol.for('jsonata.__evaluate_exit') as unknown as string, refuseLongText);
  return compiled;
}

const MOST_KEPT = 5000;
const kept = new Map<string, jsonata.Expression>();

/** The shared evaluator for a text. */
export function jsonataFor(text: string): jsonata.Expression {
  if (kept.size > MOST_KEPT) kept.clear();
  const compiled = kept.get(text) ?? compileJsonata(text);
  kept.set(text, compiled);
  return compiled;
}

export function syntaxTree(text: string): Node {
  return jsonataFor(text).ast() as unknown as Node;
}
