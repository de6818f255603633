import { findPack } from '../check/find-pack.js';
import { harmless, jsonLine, paintFor, type Paint } from '../output/terminal.js';
import { loadPack } from '../pack/load/load.js';
import { PackRefusal } from '../pack/problems.js';
import { Refusal, refusedBy } from '../base/refusal.js';
import { sayIn } from '../base/say.js';
import { checkPack } from '../workbench/check-pack.js';
import { describePack } from '../workbench/describe.js';
import { copySample, newPack } from '../workbench/new-pack.js';
import { formatPack } from '../workbench/text/pack.js';
import { formatPackCheck, formatProblems } from '../workbench/text/problems.js';
import { EXIT, type OutputFlags } from './options.js';
import { printWhole } from './output.js';

export function print(data: object, { format }: OutputFlags, asText: (paint: Paint) => string): void {
  printWhole(format === 'json' ? `${jsonLine({ ok: true, ...data })}\n` : asText(paintFor(process.stdout)));
}

/** Shows every problem of a pack that does not load, where a refusal has room for a few. */
export async function showingProblems(flags: OutputFlags, work: () => Promise<number> | number): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof PackRefusal)) throw error;
    const { language } = Refusal.of(error, flags.lang);
    const { problems } = error;
    if (flags.format === 'json') printWhole(`${jsonLine({ ...refusedBy(error, flags.lang), problems })}\n`);
    else process.stderr.write(formatProblems(problems, language, paintFor(process.stderr)));
    return EXIT.refused;
  }
}

export function runCheckPack(pack: string, flags: OutputFlags): Promise<number> {
  return showingProblems(flags, async () => {
    const check = await checkPack(pack, flags.lang);
    print(check, flags, (paint) => formatPackCheck(check, flags.lang ?? 'en', paint));
    return check.failed.length > 0 ? EXIT.errors : EXIT.clean;
  });
}

export function runList(pack: string | undefined, flags: OutputFlags): Promise<number> {
  return showingProblems(flags, () => {
    const description = describePack(loadPack(findPack(pack, ['.'])), flags.lang);
    print(description, flags, (paint) => formatPack(description, flags.lang ?? 'en', paint));
    return EXIT.clean;
  });
}

export function runSample(folder: string, flags: OutputFlags): number {
  copySample(folder, flags.lang ?? 'en');
  const command = `weekly-verify check ${quoted(`${folder}/reports/C05.docx`)} --sources ${quoted(`${folder}/sources`)}`;
  print({ folder }, flags, () => `${harmless(sayIn(flags.lang ?? 'en')`Wrote ${folder}. Try: ${command}`)}\n`);
  return EXIT.clean;
}

const quoted = (path: string): string => (/\s/.test(path) ? `"${path}"` : path);

export function runNew(folder: string, flags: OutputFlags): number {
  const file = newPack(folder);
  // A bare name might be a built-in pack's, which would win over the folder.
  const path = /[\\/]/.test(folder) ? folder : `./${folder}`;
  const command = `weekly-verify rules check ${quoted(path)}`;
  print(
    { file },
    flags,
    () => `${harmless(sayIn(flags.lang ?? 'en')`Wrote ${file}. Edit it, then run: ${command}`)}\n`,
  );
  return EXIT.clean;
}
