import { InvalidArgumentError, Option, type Command } from 'commander';
import { jsonLine, paintFor } from '../output/terminal.js';
import { Refusal, refusedBy } from '../base/refusal.js';
import type { VerifyOptions } from '../base/result.js';

/** What the commands share: options, exit statuses, and how a refusal is printed. */

export const EXIT = { clean: 0, errors: 1, refused: 2 } as const;

export interface OutputFlags {
  readonly format?: string;
  readonly lang?: string;
}

export type CheckFlags = Omit<VerifyOptions, 'report'> & OutputFlags;

export function formatOption(...formats: readonly string[]): Option {
  return new Option('--format <format>', 'how to print it').choices(formats).default(formats[0]);
}

export function langOption(otherwise = "the report's"): Option {
  const about = `en or ko, or another that the pack has messages in (default: ${otherwise})`;
  return new Option('--lang <language>', about).argParser(languageCode);
}

function languageCode(text: string): string {
  if (/^[a-z]{2}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Use a two-letter code, such as en or ko.');
}

/** The options that say what to check a report against. */
export function withCheckOptions(command: Command): Command {
  return command
    .option(
      '--sources <path...>',
      "spreadsheets, or folders of them; * and ? match several (default: only the report's own table)",
    )
    .option(
      '--previous <report>',
      "last week's report (default: found by its week, among the sources or beside the report)",
    )
    .option('--rules <pack>', "a built-in pack's name or a folder (default: a pack beside the sources, else weekly)")
    .option('--period <week>', "the report's week, such as 2026-W35 (default: from the report, else the sources)")
    .option(
      '--as-of <date>',
      "the day against which dates are held, such as 2026-08-28 (default: from the report, else the week's Friday)",
    )
    .addOption(langOption());
}

/** As JSON on standard output, or as text on standard error. Gives the exit status. */
export async function printRefusal(refusal: Refusal, { format }: OutputFlags): Promise<number> {
  if (format === 'json') process.stdout.write(`${jsonLine(refusedBy(refusal))}\n`);
  else process.stderr.write((await import('../output/text.js')).formatRefusal(refusal, paintFor(process.stderr)));
  return EXIT.refused;
}

/** Runs a command's work, which gives the exit status. Whatever it throws is printed as a refusal. */
export async function finish(flags: OutputFlags, work: () => Promise<number> | number): Promise<void> {
  try {
    process.exitCode = await work();
  } catch (error) {
    process.exitCode = await printRefusal(Refusal.of(error, flags.lang), flags);
  }
}
