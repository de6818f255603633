import { basename } from 'node:path';
import { builtInFor } from '../draft/built-in.js';
import { draftPack } from '../draft/draft.js';
import { requireVacant, saveDraft } from '../draft/folder.js';
import { formatDraft } from '../draft/print.js';
import { summaryOf } from '../draft/summary.js';
import { Session } from '../check/session.js';
import { jsonLine, paintFor } from '../output/terminal.js';
import { builtInPacks } from '../pack/load/folder.js';
import { Refusal } from '../base/refusal.js';
import { languageOf, languageOfName } from '../formats/language.js';
import { EXIT, printRefusal, type OutputFlags } from './options.js';

export interface InitFlags extends OutputFlags {
  readonly sources: readonly string[];
  readonly out: string;
}

/** Drafts a pack and writes it. Mistakes in the report are for `check` to tell, so they do not change the status. */
export async function runInit(path: string, flags: InitFlags): Promise<number> {
  let language = flags.lang;
  try {
    const session = new Session();
    const { file, document } = await session.report(path);
    const report = { file: basename(file), document };
    language ??= languageOf(report.document);
    requireVacant(flags.out);
    const sources = await session.spreadsheets(flags.sources, path);
    const draft = await draftPack(report, sources, language === 'ko' ? 'ko' : 'en');
    saveDraft(flags.out, draft.files);
    const builtIn = await builtInFor(report, sources, draft.result.coverage.checked);
    const summary = { ...summaryOf(draft, flags.out), builtIn };
    process.stdout.write(
      flags.format === 'json'
        ? `${jsonLine(summary)}\n`
        : formatDraft(summary, checkCommand(path, flags), paintFor(process.stdout)),
    );
    return EXIT.clean;
  } catch (error) {
    return printRefusal(Refusal.of(error, language ?? languageOfName(path)), flags);
  }
}

function checkCommand(report: string, { sources, out }: InitFlags): string {
  // A built-in pack's name wins over a folder of that name.
  const pack = builtInPacks().includes(out) ? `./${out}` : out;
  const words = ['weekly-verify', 'check', report, '--sources', ...sources, '--rules', pack];
  return words.map((word) => (/[\s&()';]/u.test(word) ? `"${word}"` : word)).join(' ');
}
