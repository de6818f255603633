import type { Changes } from '../output/changes.js';
import { harmless, jsonLine, paintFor } from '../output/terminal.js';
import { wordingFor } from '../output/wording.js';
import { Refusal, refusedBy } from '../base/refusal.js';
import type { Result } from '../base/result.js';
import { writeCopy } from './check-copy.js';
import type { Examined } from './check-run.js';
import { writeWhole } from './check-write.js';
import type { CheckCommandFlags } from './check.js';
import { EXIT, printRefusal } from './options.js';
import { printWhole } from './output.js';

type ChangesOf = (result: Result) => Changes | undefined;

/** Prints and writes what the flags ask for. A refusal takes a result's place, so that no earlier one stays behind. */
export async function deliver(
  all: readonly Examined[],
  flags: CheckCommandFlags,
  changesOf: ChangesOf = () => undefined,
): Promise<number> {
  const { format = 'text', output, annotate } = flags;
  const [first] = all;
  const language = languageOf(first);
  const written: string[] = [];
  const failures: Refusal[] = [];
  const attempt = async (file: string, write: () => Promise<void>): Promise<void> => {
    try {
      await write();
      written.push(file);
    } catch (error) {
      failures.push(Refusal.of(error, language));
    }
  };
  if (annotate !== undefined && first?.ok)
    await attempt(annotate, () => writeCopy(annotate, first.inputs.report, first.result));
  if (output !== undefined) {
    await attempt(output, async () => {
      const text = await render(all, format, changesOf).catch(async (error: unknown) => {
        writeWhole(output, await render([Refusal.of(error, language)], format, changesOf));
        throw error;
      });
      writeWhole(output, text);
    });
  }

  // A program that reads JSON gets one line for each report, so a failure to write takes that line.
  const shown = format === 'json' && failures.length > 0 ? [] : all;
  const asText = output === undefined ? format === 'text' : flags.watch === true && format !== 'json';
  if (output === undefined && !asText) printWhole(await render(shown, format, changesOf));
  for (const [index, examined] of shown.entries()) {
    if (!examined.ok) {
      if (format !== 'json' || output !== undefined) await printRefusal(examined, flags);
    } else if (asText) await printText(examined.result, index, changesOf);
    else if (output !== undefined)
      process.stderr.write(`${(await textOutput()).formatVerdict(examined.result, paintFor(process.stderr))}\n`);
  }
  if (all.some(({ ok }) => ok))
    for (const file of written) process.stderr.write(`${wordingFor(language).wrote(harmless(file))}\n`);
  for (const failure of failures) await printRefusal(failure, flags);

  if (failures.length > 0 || all.some(({ ok }) => !ok)) return EXIT.refused;
  return all.some((examined) => examined.ok && examined.result.verdict === 'return') ? EXIT.errors : EXIT.clean;
}

export function languageOf(examined: Examined | undefined): string {
  if (!examined) return 'en';
  return examined.ok ? examined.result.language : examined.language;
}

const textOutput = (): Promise<typeof import('../output/text.js')> => import('../output/text.js');

async function printText(result: Result, index: number, changesOf: ChangesOf): Promise<void> {
  const { formatText } = await textOutput();
  const { columns, rows } = process.stdout;
  const text = formatText(result, paintFor(process.stdout), { columns, rows, changes: changesOf(result) });
  printWhole(index > 0 ? `\n${text}` : text);
}

async function render(all: readonly Examined[], format: string, changesOf: ChangesOf): Promise<string> {
  if (format === 'html') return (await import('../output/html/page.js')).formatHtml(all);
  const outcomes = all.map((examined) => (examined.ok ? examined.result : examined));
  if (format === 'markdown') return (await import('../output/markdown.js')).formatMarkdown(outcomes);
  if (format === 'json')
    return outcomes
      .map((one) => `${jsonLine(one.ok ? { ...one, changes: changesOf(one) } : refusedBy(one))}\n`)
      .join('');
  const { formatRefusal, formatText } = await textOutput();
  return outcomes.map((one) => (one.ok ? formatText(one) : formatRefusal(one))).join('\n');
}
