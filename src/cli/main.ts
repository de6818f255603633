import { Command, CommanderError } from 'commander';
import { harmless, jsonLine } from '../output/terminal.js';
import { packageVersion } from '../base/home.js';
import { refusedBy } from '../base/refusal.js';
import { languageOfName } from '../formats/language.js';
import { addAnswer } from './answer.js';
import { addCheck } from './check.js';
import { addEval } from './eval.js';
import { addInspect } from './inspect.js';
import { addOpen } from './open.js';
import { addInit } from './init.js';
import { EXIT, type OutputFlags } from './options.js';
import { outputFailure } from './output.js';
import { mendPaths } from './typed-paths.js';
import { addServing } from './serve.js';
import { addWaive } from './waive.js';
import { addWorkbench } from './workbench.js';

// Each command imports its work only when it runs, so that one does not pay for the others' libraries.
const COMMANDS = [addOpen, addCheck, addAnswer, addWaive, addInspect, addWorkbench, addEval, addInit, addServing];

async function main(args: readonly string[]): Promise<void> {
  let language = 'en';
  endOnFailure(() => language);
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
      language = command.opts<OutputFlags>().lang ?? languageOfName(command.args[0] ?? '');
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

/** Node's own last words would be the whole bundle's text, and status 1, which means that the report has errors. */
function endOnFailure(language: () => string): void {
  const end = (line: string): never => {
    process.stderr.write(`${line}\n`);
    process.exit(EXIT.refused);
  };
  process.on('uncaughtException', (error) => end(harmless(refusedBy(error, language()).reason)));
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on(
    'error',
    (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || end(outputFailure(error, language())),
  );
  process.stderr.on('error', (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || process.exit(EXIT.refused));
}

void main(process.argv.slice(2));
