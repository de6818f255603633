import type { Command } from 'commander';
import { DOCUMENT_EXTENSIONS } from '../formats/format.js';
import { finish, formatOption, withCheckOptions, type CheckFlags } from './options.js';

export interface CheckCommandFlags extends CheckFlags {
  readonly output?: string;
  readonly annotate?: string;
  readonly watch?: boolean;
  readonly timings?: boolean;
}

export function addCheck(program: Command): void {
  withCheckOptions(
    program
      .command('check')
      .description('check reports against their sources')
      .argument('<report...>', `the reports (${DOCUMENT_EXTENSIONS.join(', ')}, or a workbook); * and ? match several`),
  )
    .addOption(formatOption('text', 'json', 'markdown', 'html'))
    .option('--output <file>', 'write the result to this file (a name in .html, .md or .json sets the format)')
    .option('--annotate <copy.docx>', 'write a copy of a Word report with a comment on each error and warning')
    .option('--watch', 'check again whenever the report, a source or a rule is saved')
    .option('--timings', 'print the time of each stage and the peak memory, as JSON on standard error')
    .action((reports: string[], given: CheckCommandFlags, command: Command) => {
      const implied = command.getOptionValueSource('format') === 'default' ? formatOf(given.output) : undefined;
      const flags = { ...given, format: implied ?? given.format };
      return finish(flags, async () =>
        flags.watch
          ? (await import('./check-watch.js')).runWatch(reports, flags)
          : (await import('./check-run.js')).runCheck(reports, flags),
      );
    });
}

function formatOf(output = ''): string | undefined {
  if (/\.html?$/i.test(output)) return 'html';
  if (/\.(md|markdown)$/i.test(output)) return 'markdown';
  return /\.jsonl?$/i.test(output) ? 'json' : undefined;
}
