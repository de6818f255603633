import { basename } from 'node:path';
import { Refusal } from '../base/refusal.js';
import type { Request, Session } from '../check/session.js';
import { languageOf, languageOfName } from '../formats/language.js';
import { builtInFor } from './built-in.js';
import { draftPack } from './draft.js';
import { requireVacant, saveDraft } from './folder.js';
import { summaryOf, type DraftSummary } from './summary.js';

/** Drafts a pack and writes it to a folder, for the command line and for MCP alike. */
export async function initPack(
  session: Session,
  request: Request & { readonly report: string },
  folder: string,
): Promise<DraftSummary> {
  let language = request.lang;
  try {
    await request.onStage?.('report');
    const { file, document } = await session.report(request.report);
    const report = { file: basename(file), document };
    language ??= languageOf(document);
    requireVacant(folder);
    await request.onStage?.('sources');
    const sources = await session.spreadsheets(request);
    const draft = await draftPack(report, sources, language === 'ko' ? 'ko' : 'en');
    const builtIn = await builtInFor(report, sources, draft.result.coverage.checked);
    // A call that was cancelled meanwhile writes nothing.
    await request.onStage?.('pack');
    saveDraft(folder, draft.files);
    return { ...summaryOf(draft, folder), builtIn };
  } catch (error) {
    throw Refusal.of(error, language ?? languageOfName(request.report));
  }
}
