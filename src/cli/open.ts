import { InvalidArgumentError, type Command } from 'commander';
import type { OpenFlags } from './open-run.js';
import { finish, langOption } from './options.js';

export function addOpen(program: Command): void {
  program
    .command('open')
    .description("check a folder's reports in the browser, answer questions there, and follow each save")
    .argument('[folder]', 'the folder of reports and spreadsheets (default: the sample, read-only)')
    .option('--port <number>', 'the port on this machine (default: any that is free)', port)
    .option('--no-browser', 'only print the address')
    .option('--shortcut', 'write a file into the folder that opens it on a double-click, and stop')
    .addOption(langOption())
    .action((folder: string | undefined, flags: OpenFlags) =>
      finish(flags, async () => (await import('./open-run.js')).runOpen(folder, flags)),
    );
}

function port(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('Use a number from 0 to 65535.');
}
