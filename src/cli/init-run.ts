import { initPack } from '../draft/init.js';
import { formatDraft } from '../draft/print.js';
import { Session } from '../check/session.js';
import { jsonLine, paintFor } from '../output/terminal.js';
import { builtInPacks } from '../pack/load/folder.js';
import { Refusal } from '../base/refusal.js';
import { EXIT, printRefusal, type OutputFlags } from './options.js';

export interface InitFlags extends OutputFlags {
  readonly sources: readonly string[];
  readonly out: string;
}

/** Drafts a pack and writes it. Mistakes in the report are for `check` to tell, so they do not change the status. */
export async function runInit(path: string, flags: InitFlags): Promise<number> {
  try {
    const { sources, lang, out } = flags;
    const summary = await initPack(new Session(), { report: path, sources, lang }, out);
    process.stdout.write(
      flags.format === 'json'
        ? `${jsonLine(summary)}\n`
        : formatDraft(summary, checkCommand(path, flags), paintFor(process.stdout)),
    );
    return EXIT.clean;
  } catch (error) {
    return printRefusal(Refusal.of(error), flags);
  }
}

function checkCommand(report: string, { sources, out }: InitFlags): string {
  // A built-in pack's name wins over a folder of that name.
  const pack = builtInPacks().includes(out) ? `./${out}` : out;
  const words = ['weekly-verify', 'check', report, '--sources', ...sources, '--rules', pack];
  return words.map((word) => (/[\s&()';]/u.test(word) ? `"${word}"` : word)).join(' ');
}
