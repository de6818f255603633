import { Command, CommanderError } from 'commander';
import { jsonLine } from '../output/terminal.js';
import { packageVersion } from '../base/home.js';
import { languageOfName } from '../formats/language.js';
import { addAnswer } from './answer.js';
import { addCheck } from './check.js';
import { addEval } from './eval.js';
import { addInspect } from './inspect.js';
import { addOpen } from './open.js';
import { addInit } from './init.js';
import { EXIT, type OutputFlags } from './options.js';
import { mendPaths } from './typed-paths.js';
import { addServing } from './serve.js';
import { addWaive } from './waive.js';
import { addWorkbench } from './workbench.js';

// Each command imports its work only when it runs, so that one does not pay for the others' libraries.
const COMMANDS = [addOpen, addCheck, addAnswer, addWaive, addInspect, addWorkbench, addEval, addInit, addServing];

/** Runs one command, and sets the exit status. `onLanguage` hears which language it speaks, before it starts. */
export async function runCommand(args: readonly string[], onLanguage?: (language: string) => void): Promise<void> {
  const wantsJson = /(^| )--format[ =]json( |$)/.test(args.join(' '));
  const swallowed =
    args[1] === '--sources' ? 'Name the report before --sources, which takes every path after it. ' : '';
  const advice = `${swallowed}Add --help to see what the command takes.`;
  const program = new Command('weekly-verify')
    .description('Checks a report against the spreadsheets it was compiled from. It never changes either.')
    .version(packageVersion())
    .addHelpText('after', '\nExit status: 0 no errors, 1 errors, 2 could not check.')
    .showHelpAfterError(advice)
    .hook('preAction', (_, command) => {
      mendPaths(command);
      onLanguage?.(command.opts<OutputFlags>().lang ?? languageOfName(command.args[0] ?? ''));
    })
    .exitOverride();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const refused = {
      ok: false,
      code: 'bad-option',
      reason: error.message,
      next_action: advice,
    };
    if (wantsJson) process.stdout.write(`${jsonLine(refused)}\n`);
    process.exitCode = EXIT.refused;
  }
}
