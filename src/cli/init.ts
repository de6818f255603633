import type { Command } from 'commander';
import type { InitFlags } from './init-run.js';
import { finish, formatOption, langOption } from './options.js';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('draft a pack for another kind of report, from one report and its sources')
    .argument('<report>', 'a report of that kind')
    .requiredOption('--sources <path...>', 'the spreadsheets it was made from, or folders of them')
    .requiredOption('--out <folder>', 'a new or empty folder for the pack')
    .addOption(formatOption('text', 'json'))
    .addOption(langOption())
    .action((report: string, flags: InitFlags) =>
      finish(flags, async () => (await import('./init-run.js')).runInit(report, flags)),
    );
}
