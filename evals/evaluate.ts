import { runExamples } from '../src/workbench/examples/run.js';
import { verify } from '../src/index.js';
import { loadPack } from '../src/pack/load/load.js';
import type { Run } from './choose.js';
import { idleRules } from './idle-rules.js';
import { formatScore } from './print.js';
import { scoreTrial, statuses } from './score.js';
import { formatRates, scoreSentences } from './sentences/score.js';
import { runTrials } from './trial.js';

/** Holds one pack to one suite. True if all six gates pass; what is printed after the gates does not decide that. */
export async function evaluate({ rules, suite }: Run, print: (text: string) => void): Promise<boolean> {
  const pack = loadPack(rules);
  const trials = await runTrials(suite, rules, verify);
  const scored = trials.map((trial) => scoreTrial(trial, suite.gates));
  print(formatScore(scored, suite.gates));

  // A team's pack may ask for a column that the corpus's source does not have.
  const unscored = (error: Error): string => `Sentences: N/A. ${error.message}`;
  if (suite.pack === 'weekly') print(await scoreSentences(rules).then(formatRates, unscored));
  const idle = idleRules(trials, await runExamples(pack));
  if (idle.length > 0) print(`No scenario or example makes these rules fire: ${idle.join(', ')}`);

  const open = Object.entries(statuses(scored)).filter(([, status]) => status !== 'PASS');
  print(open.length === 0 ? 'All six gates pass.' : `Not passed: ${open.map(([gate]) => gate).join(', ')}.`);
  return open.length === 0;
}
