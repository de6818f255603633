import type { Catalogue } from '../items/catalogue.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { OpenQuestion } from '../reading/entry.js';
import type { Counted, Passage, ProseClaims, Skip, TiedPassage, Time } from '../reading/evidence.js';
import type { Sense } from '../reading/report.js';
import { claimsOf, trailingClaims } from './claims.js';
import { linesOf, type Line } from './lines.js';
import { openAmong } from './open.js';
import { proseReader, withLabels, type Linked, type ProseReader } from './reader.js';
import { isEntry } from './subjects.js';

const NAMES_NOTHING = {
  en: 'The line names nothing that the sources know.',
  ko: '원본에 있는 항목의 이름이 없는 줄입니다.',
};

const LOOSE_NUMBER = {
  en: 'The sentence has a number that was not matched to anything in the sources.',
  ko: '원본과 연결하지 못한 숫자가 있는 문장입니다.',
};

export function readProse(
  passages: readonly Passage[],
  vocabulary: Vocabulary,
  catalogue: Catalogue,
  time: Time,
  linked: readonly Linked[] = [],
): Required<ProseClaims> {
  const reader = withLabels(proseReader(vocabulary, catalogue, time, linked), passages, linked);
  const all = linesOf(reader, passages);
  const lines = all.filter(({ passage }) => !passage.peopleOnly);
  const claims = lines.filter(({ passage }) => !passage.otherTime).map((line) => claimsOf(reader, line));
  const open = openAmong(reader, all);
  const bases = all.flatMap(({ ties, namings, dismissed, title }) => [
    dismissed,
    title?.basis,
    ...[...ties, ...namings].map(({ basis }) => basis),
  ]);
  return {
    listings: claims.flatMap(({ listings }) => listings),
    figures: lines.flatMap(({ figures }) => figures),
    sentences: [...claims.flatMap(({ sentences }) => sentences), ...trailingClaims(lines)],
    mentions: [
      ...claims.flatMap(({ mentions }) => mentions),
      ...all.flatMap(({ byPerson }) => byPerson),
      ...open.mentions,
    ],
    doubts: [...claims.flatMap(({ doubts }) => doubts), ...open.doubts],
    unchecked: lines.flatMap(uncheckedIn),
    uncheckedNumbers: lines.flatMap(numbersIn).length,
    senses: all.map((line) => senseOf(line, open.questions.get(line))),
    tied: lines.flatMap((line) => (line.passage.status ? [] : tiedOf(reader, line))),
    quantities: lines.flatMap(quantitiesOf),
    questions: [...open.questions.values()],
    used: [...new Set(bases.flatMap((basis) => (basis && 'stored' in basis ? basis.stored : [])))],
  };
}

const numbersIn = ({ unaccounted }: Line): Line['unaccounted'][number]['numbers'] =>
  unaccounted.flatMap(({ numbers }) => numbers);

function uncheckedIn(line: Line): Skip[] {
  const { text, place, sections, otherTime } = line.passage;
  const { paragraph, section } = place;
  const written = (numbers: ReturnType<typeof numbersIn>): Pick<Skip, 'numbers'> =>
    numbers.length > 0 ? { numbers: numbers.map(({ start, end }) => text.slice(start, end).trim()) } : {};
  if (line.isOpen && sections.length > 0 && !otherTime)
    return [{ paragraph, section, text, ...written(numbersIn(line)), reason: NAMES_NOTHING }];
  return line.unaccounted.map((one) => ({
    paragraph,
    section,
    text: one.text,
    ...written(one.numbers),
    reason: LOOSE_NUMBER,
  }));
}

function senseOf(line: Line, question?: OpenQuestion): Sense {
  const { passage, ties, dismissed, namings } = line;
  const items = ties.map(({ item: { of, key }, basis }) => ({ of, key, basis }));
  if (items.length > 0) return { takenFor: 'item', items };
  if (dismissed) return { takenFor: 'text', basis: dismissed };
  const candidates = question?.candidates;
  if (passage.otherTime) return { takenFor: 'skipped', candidates };
  const isPoint = passage.listLevel !== undefined || passage.sections.length > 0 || question !== undefined;
  if (namings.length > 0 || (line.isOpen && isPoint)) return { takenFor: 'unread', reason: NAMES_NOTHING, candidates };
  const hasFigures = line.figures.length > 0 || line.sentences.some(({ claims }) => claims.length > 0);
  return { takenFor: hasFigures ? 'figures' : 'text' };
}

function timeOf({ lexicon }: ProseReader, { otherTime = false, place }: Passage): { plan: boolean; past: boolean } {
  const past = otherTime && lexicon.has('earlierTime', place.section ?? '');
  return { plan: otherTime && !past, past };
}

function tiedOf(reader: ProseReader, { passage, ties, candidates }: Line): TiedPassage[] {
  const { text, place } = passage;
  const shared = {
    text,
    place: { ...place, quote: text },
    ...timeOf(reader, passage),
    issue: passage.issue ?? reader.lexicon.has('issueHeadings', place.section ?? ''),
    entry: isEntry(passage),
  };
  if (ties.length === 0) return [{ ...shared, guessed: false, maybe: candidates.map(({ item }) => item.key) }];
  return ties.map(({ item: { of, key }, basis }) => ({ ...shared, of, key, guessed: basis.by === 'guess' }));
}

function quantitiesOf(line: Line): Counted[] {
  const { text: wording, place, otherTime = false } = line.passage;
  const [tie, other] = line.ties;
  if (!tie || other) return [];
  return numbersIn(line).map(({ start, end, value, digits, counts }) => ({
    ...{ of: tie.item.of, key: tie.item.key, place: { ...place, quote: wording }, plan: otherTime, wording },
    ...{ text: wording.slice(start, end).trim(), value, unit: counts },
    // "8,500" may be 8,463 rounded; "20" is twenty.
    digits: Math.min(digits, -(/0{2,}$/u.exec(String(value))?.[0].length ?? -digits)),
  }));
}
