import type { Document } from '../formats/content.js';
import type { Catalogue } from '../items/catalogue.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import { readProse } from '../prose/prose.js';
import type { Claims, ProseClaims, Time } from '../reading/evidence.js';
import { withSenses, type ReportReading } from '../reading/report.js';
import { knowledgeOf } from '../report/reader.js';
import { readTables } from '../report/report.js';

export type ClaimsReader = (document: Document) => { readonly claims: Claims; readonly reading: ReportReading };

/** Reads reports against one set of sources: their tables, then their sentences. Near copies of a report cost less. */
export function claimsReader(vocabulary: Vocabulary, catalogue: Catalogue, time: Time): ClaimsReader {
  const knowledge = knowledgeOf(vocabulary, catalogue);
  let first: { readonly passages: string; readonly prose: ProseClaims } | undefined;
  return (document) => {
    const { reading, ...tables } = readTables(document, vocabulary, catalogue, time, knowledge);
    const passages = JSON.stringify(tables.passages);
    const prose = passages === first?.passages ? first.prose : readProse(tables.passages, vocabulary, catalogue, time);
    first ??= { passages, prose };
    const claims: Claims = {
      ...tables,
      ...prose,
      listings: [...tables.listings, ...prose.listings],
      figures: [...tables.figures, ...prose.figures],
      doubts: [...tables.doubts, ...prose.doubts],
      unchecked: [...tables.unchecked, ...prose.unchecked],
      questions: [...(tables.questions ?? []), ...(prose.questions ?? [])],
      used: [...(tables.used ?? []), ...(prose.used ?? [])],
    };
    return { claims, reading: withSenses(reading, prose.senses ?? []) };
  };
}
