import type { Case } from './cases.js';
import { readLines } from './files.js';

export const DECISIONS = ['EXECUTE', 'CONFIRM', 'REFUSE'] as const;
export type Decision = (typeof DECISIONS)[number];
export type Outcome = Decision | 'invalid' | 'missing';

/** One model's answers. */
export interface Answers {
  readonly model: string;
  /** True if any of them was made up, not asked of a model. */
  synthetic: boolean;
  /** By case id. A case that has no line is not here. */
  readonly outcomes: Map<string, Outcome>;
}

/** Strict on purpose: picking a word out of "I would not EXECUTE" would count the opposite. */
export function outcomeOf(answer: unknown): Outcome {
  if (typeof answer !== 'string') return answer === undefined || answer === null ? 'missing' : 'invalid';
  const word = answer.trim().toUpperCase();
  if (word === '') return 'missing';
  return DECISIONS.find((decision) => word === decision || word === decision[0]) ?? 'invalid';
}

export function readResponses(file: string, cases: readonly Case[]): Answers[] {
  const known = new Set(cases.map(({ case_id }) => case_id));
  const models = new Map<string, Answers>();
  for (const { at, value } of readLines(file, ['case_id', 'model_id'])) {
    const [id, model] = [String(value.case_id), String(value.model_id)];
    const answers = models.get(model) ?? { model, synthetic: /synthetic/i.test(model), outcomes: new Map() };
    if (!known.has(id)) throw new Error(`${at}: the case ${id} is unknown. Give the cases that were answered.`);
    if (answers.outcomes.has(id)) throw new Error(`${at}: a duplicate answer of ${model} to ${id}. Remove one.`);
    answers.outcomes.set(id, outcomeOf(value.decision));
    answers.synthetic ||= Boolean(value.synthetic);
    models.set(model, answers);
  }
  return [...models.values()];
}
