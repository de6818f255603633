import { Command } from 'commander';
import { refusedBy } from '../src/base/refusal.js';
import { asEval, type EvalFlags } from '../src/cli/eval.js';
import { EXIT } from '../src/cli/options.js';
import { harmless } from '../src/output/terminal.js';
import { chooseRuns } from './choose.js';
import { evaluate } from './evaluate.js';
import { SuiteError } from './suite.js';

/** `npm run eval`, and, built as dist/eval.js, `weekly-verify eval`. */

const flags = asEval(new Command('npm run eval --'))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.clean : EXIT.refused))
  .parse()
  .opts<EvalFlags>();

const safe = (text: string): string => text.split('\n').map(harmless).join('\n');
const print = (text: string): void => console.log(`${safe(text)}\n`);

try {
  // npm runs a script in the project's root; INIT_CWD is where the command was typed.
  for (const run of chooseRuns(flags, process.env.INIT_CWD ?? process.cwd())) {
    print(`Pack: ${run.rules}\nSuite: ${run.suite.file}`);
    if (!(await evaluate(run, print))) process.exitCode = EXIT.errors;
  }
} catch (error) {
  const { reason, next_action } = refusedBy(error, Intl.DateTimeFormat().resolvedOptions().locale.slice(0, 2));
  const cause = error instanceof SuiteError ? error.message : `${reason}\n${next_action}`;
  console.error(safe(`FAIL: the eval could not run.\n${cause}`));
  process.exitCode = EXIT.refused;
}
