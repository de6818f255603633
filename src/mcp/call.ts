import type { Stage } from '../check/analyse.js';
import type { Root } from '../check/root.js';
import { withPackUnder, type Check, type Request, type Session } from '../check/session.js';
import type { ReadingsSpec } from '../pack/readings.js';
import type { Answer, Question } from '../records/save.js';

/** What a tool is given besides its arguments. */
export interface Call {
  readonly root: Root;
  readonly session: Session;
  /** The templates that the environment names. */
  readonly template?: string;
  readonly requisitionTemplate?: string;
  /** Adds a picture to the reply. */
  readonly show: (jpeg: Uint8Array) => void;
  /** Reports progress, and throws once the call is cancelled. */
  readonly onStage: (stage: Stage) => Promise<void>;
  readonly ask: (question: Question) => Promise<Answer>;
}

export interface CheckArguments {
  readonly report?: string;
  readonly sources?: readonly string[];
  readonly previous?: string;
  readonly rules?: string;
  readonly period?: string;
  readonly as_of?: string;
  readonly lang?: string;
  readonly readings?: ReadingsSpec;
}

export function requestOf(args: CheckArguments, call: Call): Request {
  const { report, sources, previous, rules, period, as_of: asOf, lang, readings } = args;
  return { report, sources, previous, rules, period, asOf, lang, readings, onStage: call.onStage };
}

/** A whole check, with the pack's folder in its result relative to the root. */
export async function check(args: CheckArguments & { readonly report: string }, call: Call): Promise<Check> {
  return call.session.check({ ...requestOf(args, call), report: args.report }).then(withPackUnder(call.root));
}
