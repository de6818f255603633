import { isDeepStrictEqual } from 'node:util';
import { verify } from '../src/index.js';
import { DEFAULT_PACK } from '../src/pack/load/folder.js';
import { loadPack } from '../src/pack/load/load.js';
import type { Pack } from '../src/pack/program.js';
import { isOwnExample, runExamples } from '../src/workbench/examples/run.js';
import type { Run } from './choose.js';
import { formatScore } from './print.js';
import { scoreTrial, statuses } from './score.js';
import { formatRates, scoreSentences } from './sentences/score.js';
import { builtInSuite } from './suite.js';
import { runTrials, type Trial } from './trial.js';
import { unexercised } from './unexercised.js';

/** Holds one pack to one suite. True if all six gates pass; the rates and the warnings do not decide that. */
export async function evaluate(run: Run, print: (text: string) => void): Promise<boolean> {
  const { rules, suite } = run;
  const pack = loadPack(rules);
  const trials = await runTrials(suite, rules, verify);
  const scored = trials.map((trial) => scoreTrial(trial, suite.gates));
  print(formatScore(scored, suite.gates));

  // A team's pack may ask for a column that the corpus's source does not have.
  const unscored = (error: Error): string => `Sentences: N/A. ${error.message}`;
  if (wantsRates(pack, run)) print(await scoreSentences(pack).then(formatRates, unscored));

  const open = Object.entries(statuses(scored)).filter(([, status]) => status !== 'PASS');
  print(open.length === 0 ? 'All six gates pass.' : `Not passed: ${open.map(([gate]) => gate).join(', ')}.`);
  if (trials.every(({ expected }) => expected.length === 0))
    print('No scenario has a mistake to find. Add one with "edit" and "expect", or give the suite "extends".');
  (await warnings(pack, trials)).forEach((warning) => print(`Warning: ${warning}`));
  return open.length === 0;
}

/** A team's rates would only repeat the built-in ones, unless it has changed a phrase. */
export function wantsRates(pack: Pack, { suite }: Run): boolean {
  if (pack.folder === undefined) return pack.name === DEFAULT_PACK && suite.file === builtInSuite(DEFAULT_PACK);
  const isWeekly = [suite.pack, pack.extends].includes(DEFAULT_PACK);
  return isWeekly && !isDeepStrictEqual(phrasesOf(pack), phrasesOf(loadPack(DEFAULT_PACK)));
}

function phrasesOf({ grammar, kinds, figures }: Pack): unknown {
  const worded = [...kinds.flatMap(({ states, fields }) => [...states, ...fields]), ...figures];
  const phrases = worded.flatMap(({ name, words }) =>
    Object.values(words).flatMap(({ says }) => says.map((phrase) => `${name}: ${phrase}`)),
  );
  return [grammar, phrases.sort()];
}

async function warnings(pack: Pack, trials: readonly Trial[]): Promise<string[]> {
  const examples = await runExamples(pack, (path) => isOwnExample(pack, path));
  const { rules, states } = unexercised(pack, trials, examples);
  const failed = [...new Set(examples.filter(({ passed }) => !passed).map(({ owner }) => owner))];
  const about = (names: readonly string[], what: string, advice: string): string[] =>
    names.length > 0 ? [`${what}: ${names.join(', ')}. ${advice}`] : [];
  return [
    ...about(failed, 'these have an example that fails', '`weekly-verify rules check` says why.'),
    ...about(rules, 'no scenario or example makes these rules fire', 'Give each an example under "fires".'),
    ...about(
      states,
      'no scenario or example exercises these states',
      'Give each a "trueOf", or a scenario that expects a finding about it.',
    ),
  ];
}
