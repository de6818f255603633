import { analyse } from '../../src/check/analyse.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { loadPack } from '../../src/pack/load/load.js';
import { tryDraft } from '../../src/workbench/try.js';
import { folderWith, STATED } from '../check.js';
import { documentOf, weekly } from '../report/build.js';

export const LOG = `Week,ID,Task,Due,Progress,Issues
2026-W34,T-1,Gate sensors,2026-08-26,30%,
2026-W35,T-1,Gate sensors,2026-08-26,40%,Parts
2026-W34,T-2,Cold alerts,2026-10-01,5%,
2026-W35,T-2,Cold alerts,2026-10-01,10%,`;

export const team = (yaml) => loadPack(folderWith({ 'pack.yaml': `version: 1\nextends: weekly\n${yaml}` }));

export const tried = (report, text) =>
  tryDraft((draft) => analysisOf(report, draft && loadPack('weekly', { draft })), { path: 'draft.yaml', text });

/** A check with its workings. */
export async function analysisOf(report, pack = weekly, options = {}) {
  const sources = [{ file: 'log.csv', folders: [], workbook: await readSpreadsheet('log.csv', Buffer.from(LOG)) }];
  return analyse(
    { pack, sources, report: { file: 'report.docx', document: documentOf(`${STATED}\n${report}`) } },
    options,
  );
}
