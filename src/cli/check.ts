import type { Command } from 'commander';
import { finish, formatOption, withCheckOptions } from './options.js';
import type { CheckCommandFlags } from './check-run.js';

export function addCheck(program: Command): void {
  withCheckOptions(
    program.command('check').description('check reports against their sources').argument('<report...>', 'the reports'),
  )
    .addOption(formatOption('text', 'json'))
    .option('--timings', 'print the time of each stage and the peak memory, as JSON on standard error')
    .action((reports: string[], flags: CheckCommandFlags) =>
      finish(flags, async () => (await import('./check-run.js')).runCheck(reports, flags)),
    );
}
