import type { Item } from '../items/catalogue.js';
import { labelOf } from '../items/label.js';
import { nameQuestion } from '../items/question.js';
import { quoteOf, withAllWordsFirst } from '../items/quote.js';
import { rank, type Scored } from '../items/rank.js';
import type { OpenQuestion } from '../reading/entry.js';
import type { Doubt, Mention } from '../reading/evidence.js';
import { append } from '../values/names.js';
import { overlap } from '../values/spans.js';
import type { Line } from './lines.js';
import type { ProseReader } from './reader.js';
import { isEntry } from './subjects.js';

/** What follows from the lines that are tied to nothing: questions, doubts, and omissions that are less than sure. */

export interface Open {
  readonly questions: ReadonlyMap<Line, OpenQuestion>;
  readonly doubts: readonly Doubt[];
  readonly mentions: readonly Mention[];
}

/** Where a line shares no word with any item, so many are offered of those that moved and have no line. */
const MOST_SUGGESTED = 3;

export function openAmong(reader: ProseReader, lines: readonly Line[]): Open {
  const blocks = new Map<string, Line[]>();
  for (const line of lines) if (!line.passage.peopleOnly) append(blocks, String(line.passage.block), line);
  const moved = reader.kinds.flatMap(({ items }) => items).filter(hasMoved);
  const lists = [...blocks.values()].filter((block) => block.some(({ isOpen }) => isOpen));
  const questions = new Map(lists.flatMap((list) => questionsOn(reader, list, moved)));

  const open = lines.filter(({ isOpen, passage }) => isOpen && !passage.otherTime);
  const strangers = open.flatMap(({ strangeId, ...line }) => (strangeId ? doubtOn(line, 'unknownId', strangeId) : []));
  const unknown = lists.map(unknownIn).filter(({ length }) => length > 0);
  const inUnknownList = new Set(unknown.flat());
  const loose = open.filter((line) => line.hasLooseShare && !line.strangeId && !inUnknownList.has(line));
  const counted = (kind: Doubt['kind'], [first, ...others]: readonly Line[]): Doubt[] =>
    first ? [doubtOn(first, kind, String(others.length + 1))] : [];
  return {
    questions,
    doubts: [
      ...strangers,
      ...unknown.flatMap((list) => counted('unknownList', list)),
      ...counted('untiedProgress', loose),
    ],
    mentions: mayMention(reader, open),
  };
}

function doubtOn({ passage }: Pick<Line, 'passage'>, kind: Doubt['kind'], detail: string): Doubt {
  const { text, place, sections } = passage;
  return { kind, field: sections[0]?.field, text, detail, report: { ...place, quote: text } };
}

/** The open lines of a list under a state's heading, if they are most of it. */
function unknownIn(list: readonly Line[]): Line[] {
  const points = list.filter(
    ({ passage, isStep }) => isEntry(passage) && passage.sections.some(({ mixed }) => !mixed) && !isStep,
  );
  const open = points.filter(({ isOpen, strangeId }) => isOpen && !strangeId);
  return open.length * 2 > points.length ? open : [];
}

/** A line may be about its candidates. One that resembles nothing and stands in a state's list may be about any item. */
function mayMention(reader: ProseReader, open: readonly Line[]): Mention[] {
  const doubted = ({ of, key }: Item, field: string, place: Mention['place']): Mention => ({
    of,
    key,
    field,
    as: 'doubted',
    place,
  });
  const resembled = open.flatMap(({ passage: { place, sections }, candidates }) =>
    candidates.flatMap(({ item }) =>
      sections.length > 0
        ? sections.map(({ field }) => doubted(item, field, place))
        : { of: item.of, key: item.key, place },
    ),
  );
  const strange = open.filter(({ passage, candidates, strangeId, marks }) => {
    const isAboutPeople = marks.some(({ person, start }) => person && start === 0);
    return isEntry(passage) && candidates.length === 0 && !strangeId && !isAboutPeople;
  });
  const lists = new Map(
    strange.flatMap(({ passage }) => passage.sections.map(({ field }) => [field, passage.place] as const)),
  );
  const items = lists.size > 0 ? reader.kinds.flatMap((known) => known.items) : [];
  return [...resembled, ...[...lists].flatMap(([field, place]) => items.map((item) => doubted(item, field, place)))];
}

/** A line is worth asking about if it resembles an item, says something of one, or stands among lines that do. */
function questionsOn(reader: ProseReader, list: readonly Line[], moved: readonly Item[]): [Line, OpenQuestion][] {
  const [known] = reader.kinds;
  if (!known) return [];
  const tied = new Set(list.flatMap(({ ties }) => ties.map(({ item }) => item)));
  const isAboutItems = list.filter(({ ties }) => ties.length > 0).length * 2 >= list.length;
  const among = moved.filter((item) => !tied.has(item));
  return list.flatMap((line): [Line, OpenQuestion][] => {
    const { passage, marks } = line;
    const matters =
      line.candidates.length > 0 || line.hasLooseShare || passage.sections.length > 0 || isAboutItems || line.title;
    if (!line.isOpen || !isEntry(passage) || !matters) return [];
    const theirs = new Set(marks.flatMap(({ person }) => person?.items ?? []));
    const others = (): Scored[] => {
      const some = [...among.filter((item) => theirs.has(item)), ...among].slice(0, MOST_SUGGESTED);
      return rank(known, { text: '', under: passage.place.section, theirs, among: some });
    };
    const quote =
      line.title?.text ?? ownLabel(line, list) ?? quoteOf(passage.text, known.words(), marks, line.candidates[0]);
    const candidates = withAllWordsFirst(known, quote ?? '', line.candidates.length > 0 ? line.candidates : others());
    const about = { report: { ...passage.place, quote: passage.text }, weight: passage.otherTime ? 0.5 : 1 };
    const question = quote === undefined ? undefined : nameQuestion({ is: 'open', candidates }, { ...about, quote });
    return question ? [[line, question]] : [];
  });
}

/** Where a list's labels name items, a line's will be the same next week. A shared one, a person or a date is no name. */
function ownLabel(line: Line, list: readonly Line[]): string | undefined {
  const labelIn = ({ passage: { text }, marks }: Line): string | undefined => {
    const span = labelOf(text);
    return span && !marks.some((mark) => !mark.naming && overlap(mark, span))
      ? text.slice(span.start, span.end)
      : undefined;
  };
  const label = labelIn(line);
  if (label === undefined) return undefined;
  const others = list.filter((other) => other !== line).map((other) => ({ label: labelIn(other), ties: other.ties }));
  const namesItems = others.some((other) => other.label !== undefined && other.ties[0]);
  return namesItems && others.every((other) => other.label !== label) ? label : undefined;
}

function hasMoved({ row, earlier }: Item): boolean {
  if (row.heads) return false;
  const differences = Object.entries(row.values).filter(([field, value]) => earlier?.values[field] !== value);
  // Its period always differs.
  return differences.length > 1;
}
