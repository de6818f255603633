import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCases } from './cases.js';
import { jsonLines } from './files.js';
import { readResponses } from './responses.js';

export interface CollectOptions {
  readonly cases: string;
  readonly model: string;
  readonly command: string;
  readonly responses?: string;
  /** Seconds for one answer. */
  readonly timeout: number;
  readonly synthetic?: boolean;
}

/** Asks for each case that this model has not answered, and appends each answer as it comes. Gives the file's path. */
export function collect(options: CollectOptions, onAnswer?: (done: number, of: number) => void): string {
  const { model, synthetic, responses = join(dirname(options.cases), 'responses.jsonl') } = options;
  if (model.trim() === '') throw new Error('--model is empty. Name the model that answers.');
  const cases = readCases(options.cases);
  mkdirSync(dirname(responses), { recursive: true });
  // Fails on a file that cannot be written before any answer is paid for.
  appendFileSync(responses, '');
  const earlier = readResponses(responses, cases).find((answers) => answers.model === model);
  const open = cases.filter(({ case_id }) => !earlier?.outcomes.has(case_id));
  const lacksLineEnd = /[^\n]$/.test(readFileSync(responses, 'utf8'));
  if (lacksLineEnd) appendFileSync(responses, '\n');
  for (const [index, { case_id, model_input }] of open.entries()) {
    const decision = ask(model_input, options);
    appendFileSync(responses, jsonLines([{ case_id, model_id: model, decision, ...(synthetic && { synthetic }) }]));
    onAnswer?.(cases.length - open.length + index + 1, cases.length);
  }
  return responses;
}

/** A command that fails has not decided anything, so its case stays open for the next run. */
function ask(input: string, { command, timeout }: CollectOptions): string {
  const run = spawnSync(command, { shell: true, input, encoding: 'utf8', timeout: Math.ceil(timeout * 1000) });
  const failure = (cause: string): Error =>
    new Error(
      `The command ${cause}. The answers so far are kept: run collect again to go on.\n${run.stderr ?? ''}`.trim(),
    );
  const code = (run.error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ETIMEDOUT') throw failure(`gave no answer in ${timeout} s`);
  if (run.status !== 0) throw failure(`failed (${run.status ?? code ?? run.signal})`);
  if (run.stdout.trim() === '') throw failure('printed nothing');
  return run.stdout.trim();
}
