import { Command } from 'commander';
import { refusedBy } from '../src/base/refusal.js';
import { chooseRuns } from './choose.js';
import { evaluate } from './evaluate.js';
import { SuiteError } from './suite.js';

const options = new Command('npm run eval --')
  .description('Holds a pack to the six gates. Exit status: 0 all six pass, 1 they do not, 2 could not run.')
  .option('--rules <pack>', "a built-in pack's name or a folder (default: every built-in pack that has a suite)")
  .option('--suite <file>', "the suite (default: the folder's suite.yaml, else that of the pack that it extends)")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ rules?: string; suite?: string }>();

const print = (text: string): void => console.log(`${text}\n`);

try {
  // npm runs a script in the project's root; INIT_CWD is where the command was typed.
  for (const run of chooseRuns(options, process.env.INIT_CWD ?? process.cwd())) {
    print(`Pack: ${run.rules}\nSuite: ${run.suite.file}`);
    if (!(await evaluate(run, print))) process.exitCode = 1;
  }
} catch (error) {
  const { reason, next_action } = refusedBy(error);
  console.error(
    `FAIL: the eval could not run.\n${error instanceof SuiteError ? error.message : `${reason}\n${next_action}`}`,
  );
  process.exitCode = 2;
}
