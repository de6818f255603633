import type { Catalogue } from '../items/catalogue.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import { readProse } from '../prose/prose.js';
import { rewordingsIn } from '../prose/reader.js';
import type { Claims, ProseClaims, ReportFile } from '../reading/evidence.js';
import { withSenses, type ReportReading } from '../reading/report.js';
import { knowledgeOf } from '../report/reader.js';
import { readTables } from '../report/report.js';
import { timeDoubts, type CheckedTime } from '../report/time-doubts.js';
import { lineMarks, untiedShare } from '../report/understanding.js';
import { pageDoubts } from './pages.js';

export type ClaimsReader = (report: ReportFile) => { readonly claims: Claims; readonly reading: ReportReading };

/** Reads reports against one set of sources: their tables, then their sentences. Near copies of a report cost less. */
export function claimsReader(vocabulary: Vocabulary, catalogue: Catalogue, time: CheckedTime): ClaimsReader {
  const knowledge = knowledgeOf(vocabulary, catalogue);
  let first: { readonly passages: string; readonly prose: ProseClaims } | undefined;
  return (report) => {
    const { reading: partial, ...tables } = readTables(report.document, vocabulary, catalogue, time, knowledge);
    const linked = rewordingsIn(tables.listings, catalogue);
    const passages = JSON.stringify([tables.passages, linked]);
    const prose =
      passages === first?.passages ? first.prose : readProse(tables.passages, vocabulary, catalogue, time, linked);
    first ??= { passages, prose };
    const reading = withSenses(partial, prose.senses ?? []);
    const doubts = [...tables.doubts, ...prose.doubts];
    const claims: Claims = {
      ...tables,
      ...prose,
      listings: [...tables.listings, ...prose.listings],
      figures: [...tables.figures, ...prose.figures],
      mentions: [...tables.mentions, ...prose.mentions],
      lines: lineMarks(reading),
      doubts: [
        ...doubts,
        ...pageDoubts(report.document),
        ...timeDoubts(report, knowledge, time),
        ...untiedShare(reading, vocabulary, { ...prose, doubts }),
      ],
      unchecked: [...tables.unchecked, ...prose.unchecked],
      questions: [...(tables.questions ?? []), ...(prose.questions ?? [])],
      used: [...(tables.used ?? []), ...(prose.used ?? [])],
    };
    return { claims, reading };
  };
}
