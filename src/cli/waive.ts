import type { Command } from 'commander';
import { finish, formatOption, withCheckOptions } from './options.js';
import type { WaiveFlags } from './waive-run.js';

export function addWaive(program: Command): void {
  withCheckOptions(program.command('waive'))
    .description("accept one finding for a time, and keep that in the team's pack")
    .argument('<report>', 'the report, which is not changed')
    .argument('<finding>', "the finding's id, which check prints in brackets")
    .requiredOption('--reason <text>', 'why it is accepted')
    .requiredOption('--until <date>', "the last day, such as 2026-09-30; it is held against a report's as-of date")
    .addOption(formatOption('text', 'json'))
    .action((report: string, id: string, flags: WaiveFlags) =>
      finish(flags, async () => (await import('./waive-run.js')).runWaive(report, id, flags)),
    );
}
