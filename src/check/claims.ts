import type { Catalogue } from '../items/catalogue.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import { readProse } from '../prose/prose.js';
import { rewordingsIn, type Linked } from '../prose/reader.js';
import type { Claims, ProseClaims, ReportFile, TiedPassage } from '../reading/evidence.js';
import { withSenses, type ReportReading } from '../reading/report.js';
import { knowledgeOf, type Knowledge } from '../report/reader.js';
import { readTables } from '../report/report.js';
import { timeDoubts, type CheckedTime } from '../report/time-doubts.js';
import { lineMarks, untiedShare } from '../report/understanding.js';
import { pageDoubts } from './pages.js';

export type ClaimsReader = (report: ReportFile) => { readonly claims: Claims; readonly reading: ReportReading };

/** Reads reports against one set of sources: their tables, then their sentences. Near copies of a report cost less. */
export function claimsReader(
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: CheckedTime,
  lastReport?: ReportFile,
): ClaimsReader {
  const previous = lastReport && claimsReader(vocabulary, catalogue, weekBefore(time))(lastReport).claims;
  const linkedBefore = previous ? linksIn(previous, catalogue) : [];
  const knowledge = knowledgeOf(vocabulary, catalogue);
  let first: { readonly passages: string; readonly prose: ProseClaims } | undefined;
  return (report) => {
    const { reading: partial, ...tables } = readTables(report.document, vocabulary, catalogue, time, knowledge);
    const linked = [...rewordingsIn(tables.listings, catalogue), ...linkedBefore];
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
      tied: [...(prose.tied ?? []), ...rowsOfOtherTimes(reading, knowledge)],
      lines: lineMarks(reading),
      previous,
      doubts: [
        ...doubts,
        ...pageDoubts(report.document),
        ...timeDoubts(report, knowledge, time),
        ...untiedShare(reading, vocabulary, { ...prose, doubts }),
      ],
      unchecked: [...tables.unchecked, ...prose.unchecked],
      questions: [...(tables.questions ?? []), ...(prose.questions ?? [])],
      used: [...(tables.used ?? []), ...(prose.used ?? []), ...(previous?.used ?? [])],
    };
    return { claims, reading };
  };
}

/** A row of a table of plans speaks of its item as a line of a list of plans does. */
function rowsOfOtherTimes({ entries }: ReportReading, { lexicon }: Knowledge): TiedPassage[] {
  return entries
    .flatMap((entry) => (entry.is === 'part' ? entry.rows : []))
    .flatMap(({ concerns = [], text, place }) =>
      concerns.map(({ of, key, basis }) => {
        const past = lexicon.has('earlierTime', place.section ?? '');
        return { of, key, text, place, plan: !past, past, issue: false, entry: true, guessed: basis.by === 'guess' };
      }),
    );
}

export function weekBefore({ period, asOf, near }: CheckedTime): CheckedTime {
  return { period: period && period - 1, asOf: period && asOf ? asOf - 7 : asOf, near };
}

/** The words in which an earlier report spoke of each item. A line about several does not say which words are whose. */
function linksIn({ listings, tied = [] }: Claims, catalogue: Catalogue): Linked[] {
  const lines = tied.filter(({ text }, at) => text !== tied[at - 1]?.text && text !== tied[at + 1]?.text);
  const rows = listings.filter(({ line }) => !line);
  return [...rewordingsIn(rows, catalogue), ...lines.flatMap(({ of, key, text }) => (key ? { of, key, text } : []))];
}
