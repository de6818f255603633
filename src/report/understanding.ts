import type { Finding } from '../base/result.js';
import { labelsOf, lexiconFor } from '../lexicon/lexicon.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { OpenQuestion } from '../reading/entry.js';
import type { Doubt, LineMark, Skip } from '../reading/evidence.js';
import { takenIn, type LineReading, type ReportReading, type Taken } from '../reading/report.js';
import { sectionQuestion } from './questions.js';

/** How much of a report was understood, once its sentences have been read too. */

/** A shorter line is a name, a date or a signature. */
const FEWEST_WORDS = 3;

const isTied = ({ takenFor }: Taken): boolean => takenFor === 'item' || takenFor === 'figures';

/** The lines that could say something of this period. */
function linesOf({ entries }: ReportReading): LineReading[] {
  return entries
    .filter((entry) => entry.is === 'line')
    .filter(
      ({ passages = [], takenFor }) =>
        takenFor !== 'skipped' && takenFor !== 'heading' && passages.some((one) => !one.peopleOnly),
    );
}

export function lineMarks(reading: ReportReading): LineMark[] {
  return linesOf(reading).map((line) => ({ paragraph: line.place.paragraph, text: line.text, linked: isTied(line) }));
}

/**
 * How many of the lines and cells that could hold a mistake were tied to nothing, and their share. What has a doubt of
 * its own is left out, and so is what somebody has said to be no item.
 */
export function untiedShare(
  reading: ReportReading,
  vocabulary: Vocabulary,
  { doubts, unchecked }: { readonly doubts: readonly Doubt[]; readonly unchecked: readonly Skip[] },
): Doubt[] {
  const numbered = new Set(unchecked.flatMap(({ numbers, paragraph }) => (numbers ? [paragraph] : [])));
  const places = doubts.flatMap(({ report, kind }) =>
    report && !kind.endsWith('Number') ? [{ ...report, kind }] : [],
  );
  const [paragraphs, tables] = [new Set(places.map((at) => at.paragraph)), new Set(places.map((at) => at.table))];
  const sections = new Set(places.filter(({ kind }) => kind === 'unknownList').map(({ section }) => section));
  // Only where a pack knows states can words without a number be wrong.
  const lexicon = lexiconFor(vocabulary);
  const isAside = (heading = ''): boolean => lexicon.has('topics', heading) && !lexicon.has('thisTime', heading);
  const judgesWords = vocabulary.kinds.some(({ states }) => states.some(({ words }) => labelsOf(words).length > 0));
  const mayBeWrong = ({ takenFor, text, place, passages }: LineReading): boolean => {
    const isStatement =
      passages?.[0]?.listLevel !== undefined ||
      (text.split(/\s+/u).length >= FEWEST_WORDS && !/^[^.]{1,30}[:：]/u.test(text));
    const isOpen = takenFor === 'unread' || (judgesWords && isStatement);
    return numbered.has(place.paragraph) || (isOpen && !isAside(place.section));
  };

  const lines = linesOf(reading);
  const loose = lines.filter((line) => !isTied(line) && !line.basis && mayBeWrong(line));
  const parts = reading.entries.filter((entry) => entry.is === 'part');
  const rows = parts.flatMap((part) => part.rows);
  const figures = rows
    .filter(({ takenFor, place }) => takenFor === 'unread' && !tables.has(place.table))
    .flatMap(({ cells }) => cells.filter(({ skipped, place }) => skipped && /\d/u.test(place.quote ?? '')));
  const untied = [
    ...loose
      .filter(({ place }) => !paragraphs.has(place.paragraph) && !sections.has(place.section))
      .map(({ place, text }) => ({ ...place, quote: text })),
    ...figures.map(({ place }) => place),
  ];
  const compared = rows
    .flatMap(({ cells }) => cells)
    .filter((cell) => !cell.skipped && (cell.values ?? cell.states ?? cell.figures));
  const [first] = untied;
  const share = Math.round((100 * untied.length) / (untied.length + compared.length + lines.filter(isTied).length));
  return first ? [{ kind: 'untiedShare', count: untied.length, share, text: first.quote, report: first }] : [];
}

/** A heading that names no state, over items most of which were found to be left out of one, may be that state's. */
export function sectionQuestions(
  reading: ReportReading,
  vocabulary: Vocabulary,
  findings: readonly Finding[],
): OpenQuestion[] {
  const omissions = new Set(findings.filter(({ layer }) => layer === 'L3').map(({ key, field }) => `${field}:${key}`));
  if (omissions.size === 0) return [];
  const under = new Map<string, { keys: Set<string>; first: Taken }>();
  for (const taken of takenIn(reading)) {
    const { section } = taken.place;
    const isListed = 'cells' in taken || taken.passages?.[0]?.listLevel !== undefined;
    if (section === undefined || !isListed || !taken.items?.length) continue;
    const own = under.get(section) ?? { keys: new Set(), first: taken };
    for (const { key } of taken.items) own.keys.add(key);
    under.set(section, own);
  }
  const lexicon = lexiconFor(vocabulary);
  const sectionless = vocabulary.kinds
    .flatMap(({ states }) => states)
    .filter(({ name }) => !reading.sections.some(({ field }) => field === name));
  return [...under].flatMap(([quote, { keys, first }]) => {
    const isKnown =
      /\d/u.test(quote) ||
      reading.sections.some(({ place }) => place.section === quote) ||
      (['topics', 'thisTime', 'selection'] as const).some((list) => lexicon.has(list, quote));
    const states = sectionless.filter(
      ({ name }) => [...keys].filter((key) => omissions.has(`${name}:${key}`)).length * 2 > keys.size,
    );
    const report = { table: first.place.table, section: quote };
    return isKnown || states.length === 0 ? [] : [sectionQuestion(states, { quote, report, weight: keys.size })];
  });
}
