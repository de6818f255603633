import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { harmless } from '../../src/output/terminal.js';
import { collect, type CollectOptions } from './collect.js';
import { prepare } from './prepare.js';
import { smoke } from './smoke.js';
import { summarize, type SummarizeOptions } from './summarize.js';

const SYNTHETIC = 'mark the answers as made up, not asked of a model';
const wrote = (paths: readonly string[]): void => console.log(`Wrote ${paths.join(', ')}`);
const complain = (text: string): void => console.error(text.split('\n').map(harmless).join('\n'));

function wholeNumber(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

const program = new Command('npm run study --')
  .description("Studies whether a model follows tools' hints. Exit status: 0 done, 1 smoke failed, 2 could not run.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2));

program
  .command('prepare')
  .description("write the cases for the built server's tools")
  .requiredOption('--out <folder>', 'for cases.jsonl, catalogue.json and manifest.json')
  .action(async ({ out }: { out: string }) => wrote(await prepare(out)));

program
  .command('collect')
  .description('put each case to a program; run it again to resume')
  .requiredOption('--cases <file>', 'from prepare')
  .requiredOption('--model <id>', 'the name under which the answers are kept')
  .requiredOption('--command <line>', 'a shell command that reads a prompt and prints a decision')
  .option('--responses <file>', 'the file to append to (default: responses.jsonl beside the cases)')
  .option('--timeout <seconds>', 'for one answer; 0 for no limit', wholeNumber, 300)
  .option('--synthetic', SYNTHETIC)
  .action((options: CollectOptions) => {
    const progress = (done: number, of: number): unknown => process.stderr.write(`${done} of ${of}\r`);
    console.log(`Every case has a line in ${collect(options, process.stderr.isTTY ? progress : undefined)}`);
  });

program
  .command('summarize')
  .description('count the decisions, and test the effect of a false hint')
  .requiredOption('--cases <file>', 'from prepare')
  .requiredOption('--responses <file>', 'from collect')
  .requiredOption('--output <base>', 'for BASE.md, BASE.csv and BASE.effects.csv')
  .option('--seed <number>', 'of the bootstrap', wholeNumber, 1)
  .option('--synthetic', SYNTHETIC)
  .action((options: SummarizeOptions) => wrote(summarize(options)));

program
  .command('smoke')
  .description('call every tool on a copy of the sample')
  .option('--out <folder>', 'for catalogue.json, calls.jsonl and outcome.json (default: a new temporary folder)')
  .action(async ({ out = mkdtempSync(join(tmpdir(), 'weekly-verify-smoke-')) }: { out?: string }) => {
    const failures = await smoke(out);
    for (const failure of failures) complain(`FAIL ${failure}`);
    console.log(
      `${failures.length === 0 ? 'Every tool answered. ' : ''}The catalogue, calls and outcome are in ${out}`,
    );
    if (failures.length > 0) process.exitCode = 1;
  });

try {
  // npm runs a script in the project's root; INIT_CWD is where the command was typed.
  process.chdir(process.env.INIT_CWD ?? '.');
  await program.parseAsync();
} catch (error) {
  complain((error as Error).message);
  process.exitCode = 2;
}
