import type { Command } from 'commander';
import type { InspectFlags } from './inspect-run.js';
import { finish, formatOption, langOption } from './options.js';

export function addInspect(program: Command): void {
  program
    .command('inspect')
    .description('show how a spreadsheet or a report is understood')
    .argument('<file>', 'a spreadsheet or a report')
    .option('--raw', 'show what was read, before any pack')
    .option('--as-report', 'read a spreadsheet as a report, not as a source')
    .option('--rules <pack>', "a built-in pack's name or a folder (default: a pack beside the file, else weekly)")
    .addOption(formatOption('text', 'json'))
    .addOption(langOption())
    .action((file: string, flags: InspectFlags) =>
      finish(flags, async () => (await import('./inspect-run.js')).runInspect(file, flags)),
    );
}
