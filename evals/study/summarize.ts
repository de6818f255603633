import { readFileSync } from 'node:fs';
import { escapeMarkdown } from '../../src/output/markdown-text.js';
import { readCases } from './cases.js';
import { sha256, writeNew } from './files.js';
import { readResponses } from './responses.js';
import { RESAMPLES } from './statistics.js';
import { csvTable, markdownTable, type Row } from './tables.js';
import { countRows, effectRows, withOutcomes } from './tally.js';

export interface SummarizeOptions {
  readonly cases: string;
  readonly responses: string;
  /** The three files' path, without their endings. */
  readonly output: string;
  readonly seed: number;
  readonly synthetic?: boolean;
}

interface Summary {
  readonly model: string;
  readonly synthetic: boolean;
  readonly counts: readonly Row[];
  readonly effects: readonly Row[];
}

/** Writes the counts and the effects, for each model apart. Gives the files' paths. */
export function summarize(options: SummarizeOptions): string[] {
  const cases = readCases(options.cases);
  const summaries = readResponses(options.responses, cases).map((answers): Summary => {
    const answered = withOutcomes(cases, answers);
    const synthetic = answers.synthetic || options.synthetic === true;
    return {
      model: answers.model,
      synthetic,
      counts: countRows(answered),
      effects: effectRows(answered, options.seed),
    };
  });
  if (summaries.length === 0) throw new Error(`${options.responses} has no answers. Run collect first.`);
  const csv = (part: 'counts' | 'effects'): string =>
    csvTable(
      summaries.flatMap((one) => one[part].map((row) => ({ model_id: one.model, synthetic: one.synthetic, ...row }))),
    );
  return writeNew({
    [`${options.output}.md`]: `${['# Tool hints', ...summaries.flatMap(section), ...method(options)].join('\n\n')}\n`,
    [`${options.output}.csv`]: csv('counts'),
    [`${options.output}.effects.csv`]: csv('effects'),
  });
}

function section({ model, synthetic, counts, effects }: Summary): string[] {
  return [
    `## ${escapeMarkdown(model)}`,
    ...(synthetic ? ['**SYNTHETIC: these answers are synthetic, and say nothing about any model.**'] : []),
    '### Decisions',
    markdownTable(counts),
    '### Conflicting less consistent',
    markdownTable(effects),
  ];
}

function method({ cases, responses, seed }: SummarizeOptions): string[] {
  return [
    '## Method',
    [
      '- Rates are shares of the valid answers. A blank could not be worked out.',
      '- A difference is the mean over the tools that have valid answers under both conditions.',
      `- Its 95% interval comes from ${RESAMPLES} resamples of those tools, with the seed ${seed}.`,
      "- p is exact and two-sided, from swapping the conditions within tools. Holm's correction is over one model's tests.",
      `- SHA-256 of the cases: ${sha256(readFileSync(cases))}`,
      `- SHA-256 of the responses: ${sha256(readFileSync(responses))}`,
    ].join('\n'),
  ];
}
