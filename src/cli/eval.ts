import { spawnSync } from 'node:child_process';
import type { Command } from 'commander';
import { packagePath } from '../base/home.js';
import { EXIT } from './options.js';

export interface EvalFlags {
  readonly rules?: string;
  readonly suite?: string;
}

export function asEval(command: Command): Command {
  return command
    .description('check reports with known mistakes, and hold the findings to six gates')
    .option('--rules <pack>', "a built-in pack's name or a folder (default: a pack here, else every built-in one)")
    .option('--suite <file>', "the suite (default: the pack's suite.yaml, else that of the pack that it extends)")
    .addHelpText('after', '\nExit status: 0 all six pass, 1 they do not, 2 could not run.');
}

/** The eval knows the answers, so it is a program of its own, which no other command loads. */
export function addEval(program: Command): void {
  asEval(program.command('eval')).action((flags: EvalFlags) => {
    const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
    const { status } = spawnSync(process.execPath, [packagePath('dist', 'eval.js'), ...args], {
      stdio: 'inherit',
      env: { ...process.env, INIT_CWD: process.cwd() },
    });
    process.exitCode = status ?? EXIT.refused;
  });
}
