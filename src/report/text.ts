import type { Table } from '../formats/content.js';
import { parseNumber, statedScale } from '../values/numbers.js';
import type { Item } from '../items/catalogue.js';
import type { Passage } from '../reading/evidence.js';
import { squeeze } from '../values/squeeze.js';
import { isUnitNote } from '../layout/cells.js';
import { isSentence, type Line } from '../layout/lines.js';
import type { Meaning } from './meaning.js';
import { itemsIn } from '../items/naming.js';
import { RANK, type Heading } from './outline.js';
import { inBrackets, withoutBrackets } from '../lexicon/phrases.js';
import type { LineReading, ReportEntry } from '../reading/report.js';
import { lineOf } from './entries.js';
import { countOf, givesFigures, inPassing } from './heading-figures.js';
import type { Reader } from './reader.js';

/** Tells headings from passages among the lines of the body or of a cell. */

type Next = Line | Table | undefined;

const LABELLED = /^(?:([^:：]{1,40})[:：]|[[【]([^\]】]{1,30})[\]】]|(.{1,30}?)\s[-–—]\s)\s*(\S.*)$/su;
const LEADING_COUNT = /^(\d+\s*\p{L}*)\s*(?:\((.+)\)|[-–—:]\s+(.+))$/su;

export function readLines(
  reader: Reader,
  entries: readonly (Line | Table)[],
  readTable: (table: Table) => ReportEntry[],
): ReportEntry[] {
  let markers: string[] = [];
  // The depth of the latest line that names an item: lines beneath it are about its steps.
  let itemDepth = Infinity;
  return entries.flatMap((entry, at) => {
    if (entry.kind === 'table') return readTable(entry);
    const { marker, text } = entry;
    const scale = isUnitNote(text) ? statedScale(text) : undefined;
    if (scale !== undefined) {
      reader.outline.scale = scale;
      return lineOf(reader, entry, { takenFor: 'heading' });
    }
    if (marker !== undefined)
      markers = markers.includes(marker) ? markers.slice(0, markers.indexOf(marker) + 1) : [...markers, marker];
    const depth = marker === undefined ? undefined : markers.length - 1;
    if (depth !== undefined) reader.outline.closeFrom((heading) => (heading.depth ?? -1) >= depth);

    if (depth !== undefined && depth > itemDepth && entry.marks === 'bullet')
      return otherTimeBelow(reader, entry, depth) ?? passageLine(reader, entry, depth);
    itemDepth = depth !== undefined && itemsIn(reader.catalogue, text).length > 0 ? depth : Infinity;
    if (reader.lexicon.is('continued', text)) return lineOf(reader, entry, { takenFor: 'heading' });

    const following = entries[at + 1];
    const next = following?.kind === 'line' && isUnitNote(following.text) ? entries[at + 2] : following;
    // "4." after a bullet is the next section, if "3." is a heading that is still open.
    const isNextSection =
      next?.kind === 'line' && next.marks !== 'bullet' && reader.outline.hasLook(next.marker ?? '-');
    const isBelow =
      next?.kind === 'line' && isDeeper(entry, next, markers) && !(entry.marks === 'bullet' && isNextSection);
    const leads = next?.kind === 'table' || isBelow;
    const isChild = entry.marks === 'bullet' && (depth !== 0 || titleOver(reader, entry) !== undefined);
    const below = isChild ? otherTimeBelow(reader, entry, depth) : undefined;
    const labelled = below ?? (entry.paragraph.heading === undefined ? readLabelled(reader, entry) : undefined);
    if (labelled) return labelled;
    const heading = headingOf(reader, entry, next, leads, depth);
    if (!heading) return passageLine(reader, entry, depth);
    if (heading.depth === undefined) markers = marker === 'list 0' ? [marker] : [];
    const isSummary = givesFigures(heading) && (entry.paragraph.heading === undefined || !leadsList(entry, next));
    return openHeading(reader, isSummary ? inPassing(heading) : heading, entry);
  });
}

/** Opens a heading. One that names an item, gives figures or is a sentence is also a passage, under the heading above it. */
export function openHeading(reader: Reader, heading: Heading, line?: Line): LineReading {
  const { outline } = reader;
  const { meaning, about, level } = heading;
  if (line && about) {
    outline.closeFrom((other) => other.about !== undefined && other.look === heading.look);
    if (level !== undefined) outline.closeFrom((other) => (other.level ?? Infinity) >= level);
  }
  const isStatement = givesFigures(heading) || isSentence(heading.text, reader.lexicon);
  const isPassage = line !== undefined && (about !== undefined || isStatement);
  const passages = isPassage ? [passageOf(reader, line, about && (heading.depth ?? 0), !about)] : undefined;
  const entry = lineOf(reader, line ?? heading, { takenFor: 'heading' });
  if (heading.look === 'I.') outline.closeFrom(({ rank }) => rank > RANK.styled);
  outline.open(heading);
  outline.scale = statedScale(heading.text);
  if (isKnown(meaning) || heading.rank < RANK.plain) reader.previous = undefined;
  return { ...entry, passages, figures: countOf(reader, heading) };
}

function passageLine(reader: Reader, line: Line, listLevel?: number): LineReading {
  const { text } = line;
  const datesReport = listLevel === undefined && reader.timeIn({ text, opening: false }).length > 0;
  return {
    ...lineOf(reader, line, { takenFor: datesReport ? 'heading' : 'unread' }),
    passages: [passageOf(reader, line, listLevel)],
  };
}

function passageOf(reader: Reader, line: Line, listLevel?: number, fills = true): Passage {
  const { context } = reader.outline;
  if (fills && (listLevel !== undefined || reader.lexicon.isNothing(line.text))) reader.outline.hold('lines');
  return {
    text: line.text,
    place: { ...line.place, section: context.title, quote: line.text },
    listLevel,
    number: line.number,
    title: titleOver(reader, line),
    block: context.block,
    sections: context.sections,
    ...(context.otherTime && !isTicked(reader, line.text) && { otherTime: true }),
    ...(context.issue && { issue: true }),
    ...(reader.outline.scale && { scale: reader.outline.scale }),
    about: context.about,
  };
}

function titleOver({ outline }: Reader, { marker }: Line): Passage['title'] {
  const { heading } = outline.context;
  if (!heading || heading.level === 0 || heading.look === marker) return undefined;
  const { text, look, meaning } = heading;
  return meaning.pure || meaning.group || meaning.general ? undefined : { text, look };
}

/** "Next week: …" as a sub-bullet stays under the line above it. */
function otherTimeBelow(reader: Reader, line: Line, depth?: number): LineReading | undefined {
  const [, beforeColon, bracketed, beforeDash, text = ''] = LABELLED.exec(line.text) ?? [];
  const section = (beforeColon ?? bracketed ?? beforeDash ?? '').trim();
  const { pure, otherTime } = reader.meaningOf(section);
  // "Plan: 40%" is a value.
  if (!pure || !otherTime || !/\p{L}{2}/u.test(text) || (parseNumber(text) && !text.includes(' '))) return undefined;
  const own = passageOf(reader, { ...line, text }, depth);
  const passage = { ...own, place: { ...own.place, section }, sections: [], otherTime };
  return { ...lineOf(reader, line, { takenFor: 'unread' }), passages: [passage] };
}

/** A goal with a state in brackets after it, under headings that name no other time, says how it stands. */
function isTicked({ outline, meaningOf, lexicon }: Reader, text: string): boolean {
  const remark = text.endsWith(')') ? inBrackets(text).at(-1) : undefined;
  if (remark === undefined || !outline.context.path.every((heading) => meaningOf(heading).timeless)) return false;
  return lexicon.vocabulary.kinds.some((kind) => lexicon.labels(kind, remark).length > 0);
}

function isDeeper(line: Line, next: Line, markers: readonly string[]): boolean {
  if (next.paragraph.heading !== undefined) return false;
  if (next.marker === undefined) return line.marker !== undefined && line.marks !== 'bullet';
  return next.marker !== line.marker && (line.marker === undefined || !markers.includes(next.marker));
}

/** What follows may be its content, and is not a heading that stands out more than it does. */
function leadsList(line: Line, next: Next): boolean {
  if (next?.kind !== 'line') return next !== undefined;
  const prominence = ({ paragraph: { heading, bold }, marks }: Line): number =>
    heading === undefined ? Number(marks === 'heading' || bold === true) : 10 - heading;
  return next.paragraph.heading === undefined
    ? prominence(next) <= prominence(line)
    : prominence(next) < prominence(line);
}

function headingOf(reader: Reader, line: Line, next: Next, leads: boolean, depth?: number): Heading | undefined {
  const { paragraph, marker, marks, place } = line;
  const text = line.text.replace(/\s*[:：]$/u, '');
  const level = paragraph.heading;
  if (level === undefined && (text.length > 200 || reader.lexicon.isNothing(text))) return undefined;
  const named = itemsIn(reader.catalogue, text);
  const [item] = named;
  const meaning = reader.meaningOf(item ? '' : text);
  const base = { text, meaning, place, about: item && named.length === 1 ? { of: item.of, key: item.key } : undefined };
  if (level !== undefined) {
    return named.length > 1 ? undefined : { ...base, rank: RANK.styled, look: `style ${level}`, level };
  }

  const colon = text !== line.text;
  const bold = paragraph.bold === true;
  if (item) {
    const isTitle = named.length === 1 && !isSentence(text, reader.lexicon) && (leads || (bold && marks !== 'bullet'));
    // Under a bullet, the reader of sentences ties deeper lines to the item itself.
    if (!isTitle || (marks === 'bullet' && next?.kind !== 'table')) return undefined;
    return { ...base, rank: RANK.bullet, look: 'item', depth };
  }
  if (isSentence(text, reader.lexicon) || (colon && !meaning.pure && text.split(/\s+/u).length > 4)) {
    const introduces =
      leads && (colon || reader.lexicon.has('leadIns', text)) && reader.outline.context.sections.length === 0;
    if (!introduces || meaning.states.length === 0) return undefined;
    return { ...base, meaning: { ...meaning, mixed: true, aside: true }, rank: RANK.plain, look: 'plain' };
  }
  if (/[:：]\s*\S/u.test(withoutBrackets(text)) && !(leads && (meaning.pure || bold))) return undefined;
  const isCount = /\d/u.test(withoutBrackets(text)) && meaning.states.length > 0 && !(leads && leadsList(line, next));
  // "Timer installed" is a line of a list, whatever follows it.
  const mayBeSaid =
    !meaning.pure && !meaning.group && !bold && !colon && marks !== 'heading' && endsInLabel(reader, text);
  const isSaid = mayBeSaid && (marks === 'bullet' || sharesWordsWithItem(reader, text));
  if (isCount || isSaid || namesWhoIsAbsent(reader, text, meaning, next)) return undefined;

  const look = `${marker ?? ''}${bold && marker === undefined ? 'bold' : ''}${marker === undefined && meaning.part ? ' part' : ''}`;
  if (marks === 'bullet') {
    const stands =
      leads ||
      (next?.kind === 'line' &&
        next.marker === undefined &&
        next.paragraph.heading === undefined &&
        !reader.outline.context.about);
    if (bold && marker === 'list 0' && (stands || meaning.pure)) return { ...base, rank: RANK.marked, look };
    const isHeading =
      (meaning.pure && stands) || (leads && (meaning.group || next?.kind === 'table' || isKnown(meaning)));
    return isHeading ? { ...base, rank: RANK.bullet, look, depth } : undefined;
  }
  if (marks === 'number' && !bold) {
    const isHeading =
      meaning.pure ||
      next?.kind === 'table' ||
      reader.outline.hasLook(look) ||
      (leads && (isKnown(meaning) || reader.outline.context.sections.length === 0));
    return isHeading && (leads || isShort(text)) ? { ...base, rank: RANK.marked, look } : undefined;
  }
  if (bold || marks === 'heading') {
    const isListed = !leads && !meaning.pure && next?.kind === 'line' && next.marker === marker && marker !== undefined;
    return isListed ? undefined : { ...base, rank: RANK.marked, look };
  }
  // A long line that happens to end in "plan" must not make plans of the table after it.
  const isCaption = isShort(text) || !meaning.otherTime || !meaning.timeless;
  const isHeading = meaning.pure || colon || (leads && (next?.kind === 'table' ? isCaption : isKnown(meaning)));
  return isHeading ? { ...base, rank: RANK.plain, look: `plain${look}` } : undefined;
}

/** A person beside a state that is disclosed by person is a statement, unless their items follow. */
function namesWhoIsAbsent({ lexicon, catalogue }: Reader, text: string, { states }: Meaning, next: Next): boolean {
  if (states.length === 0 || next?.kind === 'table') return false;
  return lexicon.vocabulary.kinds.some((kind) => {
    if (!kind.states.some(({ name, byPerson }) => byPerson && states.some(({ field }) => field === name))) return false;
    const people = kind.fields.flatMap(({ type, from }) => (type === 'person' && from ? [from.field] : []));
    const isTheirs = ({ row }: Item): boolean =>
      people.some((field) => row.values[field] !== undefined && text.includes(String(row.values[field])));
    return catalogue.get(kind.name)?.items.some(isTheirs) && !(next && itemsIn(catalogue, next.text).some(isTheirs));
  });
}

function endsInLabel({ lexicon }: Reader, text: string): boolean {
  const last = text.split(/\s+/u).at(-1) ?? '';
  return lexicon.vocabulary.kinds.some((kind) => lexicon.labels(kind, last).length > 0);
}

/** All its words but the last are in one item's name. */
function sharesWordsWithItem({ catalogue }: Reader, text: string): boolean {
  const words = text.split(/\s+/u).slice(0, -1).map(squeeze);
  const names = [...catalogue.values()].flatMap((known) => known.squeezed());
  return words.length > 0 && names.some((name) => words.every((word) => name.includes(word)));
}

function isShort(text: string): boolean {
  return withoutBrackets(text).length <= 40;
}

function isKnown({ states, otherTime, topic, group }: Meaning): boolean {
  return states.length > 0 || otherTime || topic || group;
}

/** A heading and its list on one line. */
function readLabelled(reader: Reader, line: Line): LineReading | undefined {
  const [, beforeColon, bracketed, beforeDash, after = ''] = LABELLED.exec(line.text) ?? [];
  const text = (beforeColon ?? bracketed ?? beforeDash)?.trim();
  const { outline, catalogue, lexicon } = reader;
  if (text === undefined) return undefined;
  const meaning = reader.meaningOf(text);
  if (!meaning.pure || (meaning.states.length === 0 && !meaning.otherTime)) return undefined;
  const [, count, ...lists] = LEADING_COUNT.exec(after) ?? [];
  const list = count === undefined ? after : lists.join('');
  const isEmpty = beforeColon !== undefined && lexicon.isNothing(list) && outline.context.about === undefined;
  const isPlan = meaning.otherTime && !/^[\d\s.%]+$/u.test(list);
  if (!isEmpty && !isPlan && itemsIn(catalogue, list).length === 0) return undefined;
  if (meaning.otherTime && parseNumber(list)) return undefined;
  // A state in brackets before one item is a tag, which the reader of sentences reads.
  if (bracketed && !meaning.otherTime && count === undefined && piecesOf(reader, list).length === 1) return undefined;

  if (line.marker !== undefined) outline.closeFrom(({ look }) => look === line.marker);
  return outline.within(() => {
    const { previous } = reader;
    const { figures } = openHeading(reader, {
      text: count === undefined ? text : `${text} (${count})`,
      // A tag before one line says nothing of the items that have no such line.
      meaning: beforeColon === undefined ? { ...meaning, selection: true } : meaning,
      place: line.place,
      rank: line.marks === 'bullet' || line.place.table ? RANK.cell : RANK.plain,
      look: 'label',
    });
    reader.previous = previous;
    return { ...listLine(reader, line, list), figures };
  });
}

/** A line that holds a whole list. */
export function listLine(reader: Reader, line: Line, list = line.text): LineReading {
  const passages = piecesOf(reader, list).map((text) => passageOf(reader, { ...line, text }, 0));
  return { ...lineOf(reader, line, { takenFor: 'unread' }), passages };
}

/** Cuts a list at each comma that has an item on either side. */
function piecesOf(reader: Reader, list: string): string[] {
  if (isSentence(list.slice(-20), reader.lexicon) && !list.endsWith('.')) return [list];
  const pieces: string[] = [];
  for (const piece of list.split(/(?<=[,;])(?![^()]*\))/u)) {
    const last = pieces.at(-1);
    const isNew = last === undefined || [last, piece].every((text) => itemsIn(reader.catalogue, text).length > 0);
    if (isNew) pieces.push(piece);
    else pieces[pieces.length - 1] = last + piece;
  }
  return pieces.map((piece) => piece.replace(/[,;]$/u, '').trim());
}
