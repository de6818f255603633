import { Argument, InvalidArgumentError, Option, type Command } from 'commander';
import type { Verdict } from '../base/result.js';
import { finish, formatOption, langOption, withCheckOptions } from './options.js';
import type { RequisitionFlags } from './requisition-run.js';
import type { SaveFlags } from './save-run.js';
import type { DoctorFlags, HostName } from './register-run.js';
import type { McpFlags } from './serve-run.js';

const HOST_NAMES: readonly HostName[] = ['claude-desktop', 'claude-code', 'codex', 'vscode', 'cursor'];

const VERDICTS: Readonly<Record<Verdict, string>> = { return: '반송', hold: '보류', pass: '통과' };
const VERDICT_WORDS = 'return (반송), hold (보류) or pass (통과)';

/** A verdict as any output shows it. */
function verdictOf(text: string): string {
  const word = text.trim().normalize('NFC').toLowerCase();
  const [verdict] = Object.entries(VERDICTS).find((words) => words.includes(word)) ?? [];
  if (verdict === undefined) throw new InvalidArgumentError(`Use ${VERDICT_WORDS}.`);
  return verdict;
}

function rootOption(about: string): Option {
  return new Option('--root <folder>', about).env('DATA_ROOT');
}

export function addServing(program: Command): void {
  const served = 'the folder to serve (default: the sample data, read-only)';
  program
    .command('mcp')
    .description('serve the checks to an assistant, over standard input and output')
    .addOption(rootOption(served))
    .option('--no-confirm', 'never ask the person to confirm a save; records then say that nobody did')
    .action((flags: McpFlags) => finish({}, async () => (await import('./serve-run.js')).runMcp(flags)));

  withCheckOptions(
    program.command('save').description('record an approved verification').argument('<report>', 'the report'),
  )
    .addOption(
      new Option('--verdict <verdict>', `the verdict that you approve: ${VERDICT_WORDS}`)
        .argParser(verdictOf)
        .makeOptionMandatory(),
    )
    .option('--token <token>', 'of the findings that you approve (without it, they are shown and you are asked)')
    .option('--note <text>', 'a remark for the record')
    .addOption(rootOption('the folder under which records are kept (default: the current one)'))
    .addOption(formatOption('text', 'json'))
    .action((report: string, flags: SaveFlags) =>
      finish(flags, async () => (await import('./save-run.js')).runSave(report, flags)),
    );

  program
    .command('requisition')
    .description("fill a blank .xlsx template from a case's receipts, and check the result")
    .argument('<case>', 'a folder with an inbox; the result goes to its artifacts')
    .option('--rules <pack>', 'a pack under the root (default: the nearest that extends expense, else expense)')
    .addOption(rootOption("the folder that holds templates/ (default: the current one, or the case's parent)"))
    .addOption(langOption("the receipts'"))
    .addOption(formatOption('text', 'json'))
    .action((folder: string, flags: RequisitionFlags) =>
      finish(flags, async () => (await import('./requisition-run.js')).runRequisition(folder, flags)),
    );

  program
    .command('config')
    .description("print the entry for an assistant's configuration; no file is edited")
    .addArgument(new Argument('<host>', 'the assistant').choices(HOST_NAMES))
    .addOption(rootOption(served))
    .addOption(langOption('en'))
    .action((host: HostName, flags: DoctorFlags) =>
      finish(flags, async () => (await import('./register-run.js')).runConfig(host, flags)),
    );

  program
    .command('doctor')
    .description('check that an assistant can start the server and use it')
    .option('--config <file>', "an assistant's configuration file, whose entry is tried")
    .addOption(new Option('--host <host>', "whose file it is (default: by the file's path)").choices(HOST_NAMES))
    .addOption(rootOption('without --config: the folder to serve'))
    .addOption(langOption('en'))
    .addOption(formatOption('text', 'json'))
    .action((flags: DoctorFlags) => finish(flags, async () => (await import('./register-run.js')).runDoctor(flags)));
}
