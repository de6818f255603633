import { analyse } from '../../src/check/analyse.js';
import { draftPack } from '../../src/draft/draft.js';
import { packFromFiles } from '../../src/pack/load/load.js';
import { languageOf } from '../../src/formats/language.js';
import { documentOf } from '../report/build.js';

export { file, sheet } from '../sources/sheets.js';

const reportOf = (text) => ({ file: 'report.docx', document: documentOf(text.trim()) });

/** Drafts a pack from a pair, and gives the means to check that pair or another with it. */
export async function drafted(text, sources) {
  const report = reportOf(text);
  const draft = await draftPack(report, sources, languageOf(report.document));
  const pack = packFromFiles('draft', draft.files);
  const check = async (other = text, files = sources) =>
    (await analyse({ pack, report: reportOf(other), sources: files })).result;
  // Without the one warning that some numbers are still questions.
  const findings = async (other = text, files = sources) =>
    (await check(other, files)).findings
      .filter(({ rule }) => rule !== 'numbers-have-no-formula')
      .map(({ rule, key, reported }) => [rule, key, reported].filter(Boolean).join(' '));
  const asked = async (other = text, files = sources) =>
    (await check(other, files)).questions.map(({ quote }) => quote);
  return { asked, draft, pack, yaml: draft.files[0]?.text ?? '', check, findings };
}

/** `times(2, 'a', 1, 'b')` is a, a, b. */
export function times(...counts) {
  return counts.flatMap((count, at) => (at % 2 === 0 ? Array(count).fill(counts[at + 1]) : []));
}
