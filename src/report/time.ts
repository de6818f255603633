import type { Block, Document, Table } from '../formats/content.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import { dateOrderOf, findDates, type DateOrder } from '../values/dates.js';
import { findPeriods, mondayOf, weekOf } from '../values/periods.js';
import type { Time } from '../reading/evidence.js';
import { filledCells, textOf } from '../layout/rows.js';
import { lexiconFor, tagged, type Lexicon } from '../lexicon/lexicon.js';
import { isSentence } from '../layout/lines.js';
import { createMeaningReader, type MeaningReader } from './meaning.js';
import { createPhrases, squeeze } from '../lexicon/phrases.js';
import { datedTexts } from './report.js';

const LABELS = ['asOf', 'periodEnd', 'period', 'written'] as const;
type Label = (typeof LABELS)[number];

/** The ways to write a week, the least open to differing conventions first. */
const FORMS = ['iso', 'range', 'day', 'number', 'month'] as const;
const OPENING_LINES = 12;
const [WEDNESDAY, FRIDAY] = [2, 4];

interface Line {
  readonly text: string;
  /** It stands where a report says what it is: in its first lines, or in a page's header or footer. */
  readonly opening: boolean;
  readonly isFirst?: boolean;
}

interface Statements {
  readonly asOf: number[];
  readonly written: number[];
  readonly periods: { readonly period: number; readonly form: (typeof FORMS)[number]; readonly lastDay?: number }[];
}

function statementsOf(document: Document, vocabulary: Vocabulary, near?: number): Statements {
  const lexicon = lexiconFor(vocabulary);
  const meaningOf = createMeaningReader(lexicon);
  const body = linesIn(document.blocks, lexicon, meaningOf);
  const margins = document.margins.filter(({ kind }) => kind !== 'footnote').flatMap(({ text }) => text.split('\n'));
  const lines = [
    ...body.filter(({ opening }) => opening),
    ...margins.map((text) => ({ text, opening: true })),
    ...body.filter(({ opening }) => !opening),
  ];
  const dated = lines.filter(({ text }) => /\d/u.test(text) && text.length < 300);
  const order = dateOrderOf(datedTexts(document.blocks, new Set(margins)));
  const withYear = dated
    .flatMap(({ text, opening }) => (opening ? findDates(text, { near, order }) : []))
    .find(({ yearless }) => !yearless);
  return statementsIn(dated, lexicon, meaningOf, { near: withYear?.day ?? near, order }, near);
}

/** The day of a report that belongs to no period, if it states one. */
export function statedDay(document: Document, vocabulary: Vocabulary, near?: number): Time {
  const { asOf, written } = statementsOf(document, vocabulary, near);
  return { asOf: asOf[0] ?? written[0] };
}

/** The period and the as-of date, as far as the report states them. `near` settles a date without a year. */
export function statedTime(document: Document, vocabulary: Vocabulary, near?: number): Time {
  if (!vocabulary.weekly) return statedDay(document, vocabulary, near);
  const { asOf, written, periods } = statementsOf(document, vocabulary, near);
  const [stated] = periods.toSorted((a, b) => FORMS.indexOf(a.form) - FORMS.indexOf(b.form));
  const [day] = asOf;
  if (day !== undefined) {
    const isLoose =
      stated === undefined || ((stated.form === 'month' || stated.form === 'number') && weekday(day) >= WEDNESDAY);
    return { period: isLoose ? weekOf(day) : stated.period, asOf: day };
  }
  const [writtenOn] = written;
  const isLateInWeek = writtenOn !== undefined && weekday(writtenOn) >= WEDNESDAY;
  if (stated) {
    const lastDay = periods.find((other) => other.period === stated.period && other.lastDay !== undefined)?.lastDay;
    const fallback = isLateInWeek && weekOf(writtenOn) === stated.period ? workingDay(writtenOn) : undefined;
    return (lastDay ?? fallback) === undefined
      ? { period: stated.period }
      : { period: stated.period, asOf: lastDay ?? fallback };
  }
  if (isLateInWeek) return { period: weekOf(writtenOn), asOf: workingDay(writtenOn) };
  // Written early in a week, it may be about that week or the one before; where the sources go on, the one before.
  return writtenOn !== undefined && near !== undefined && weekOf(near) > weekOf(writtenOn)
    ? { period: weekOf(writtenOn) - 1 }
    : {};
}

function weekday(day: number): number {
  return day - mondayOf(weekOf(day));
}

function workingDay(day: number): number {
  return day - Math.max(0, weekday(day) - FRIDAY);
}

function statementsIn(
  lines: readonly Line[],
  lexicon: Lexicon,
  meaningOf: MeaningReader,
  options: { near?: number; order?: DateOrder },
  near?: number,
): Statements {
  const found: Statements = { asOf: [], written: [], periods: [] };
  const find = createPhrases<Label>(LABELS.flatMap((label) => tagged(lexicon.list(label), label)));
  for (const { text, opening, isFirst } of lines) {
    const periods = findPeriods(text, options);
    const dates = findDates(text, options);
    const isRange = (at: number): boolean =>
      /^\s*(?:[~–—-]|to)\s*$/u.test(text.slice(dates[at]?.end, dates[at + 1]?.start ?? 0));
    const single = dates.filter(
      ({ start, end }, at) =>
        !periods.some((period) => period.start < end && start < period.end) &&
        !isRange(at) &&
        !(at > 0 && isRange(at - 1)),
    );
    const spans = [...periods, ...single].sort((a, b) => a.start - b.start);
    let isElsewhen = false;
    spans.forEach((span, at) => {
      const before = text.slice(spans[at - 1]?.end ?? 0, span.start);
      const after = text.slice(span.end, spans[at + 1]?.start).replace(/^\s*(?:\(.{1,3}\))?\s*(?:\d\d?:\d\d)?/u, '');
      const [leading, trailing] = [find(before), find(after)];
      const isTrailing =
        trailing.opens &&
        !/[:：]/u.test(after) &&
        !/^\s*[,·|/(]/u.test(after) &&
        trailing.hits[0]?.includes('asOf') &&
        (spans[at + 1] === undefined || !trailing.closes || /[)\]]/u.test(after));
      const label = leading.closes ? leading.hits.at(-1)?.[0] : isTrailing ? 'asOf' : undefined;
      const meaning = meaningOf(before.split(/[|/,·]/u).at(-1) ?? '');
      if (squeeze(before) !== '') isElsewhen = meaning.otherTime;
      if (isElsewhen) return;
      const isTitle = opening && !isSentence(text, lexicon);
      if ('period' in span) {
        const isOwn =
          (meaning.thisTime && !isSentence(text, lexicon)) || (label !== undefined && (opening || leading.rest === ''));
        if (isOwn || isTitle) found.periods.push(span);
        return;
      }
      const { other } = span;
      const anchor = near ?? options.near;
      const day =
        other !== undefined && anchor !== undefined && Math.abs(other - anchor) < Math.abs(span.day - anchor)
          ? other
          : span.day;
      const isStated =
        opening ||
        (!isSentence(text, lexicon) &&
          text.length < 60 &&
          (meaningOf(text).pure || leading.rest.length + trailing.rest.length < 12));
      if (!isStated) return;
      if (label === 'asOf') found.asOf.push(day);
      else if (label === 'periodEnd')
        found.periods.push({ period: weekOf(day), form: 'range', lastDay: workingDay(day) });
      // A week that begins on a Sunday is the week of the Monday after.
      else if (label === 'period' && (opening || leading.rest === ''))
        found.periods.push({ period: weekOf(day + 1), form: 'day' });
      else if (
        label === 'written'
          ? opening || leading.rest === ''
          : isTitle && !/[:：]\s*$/u.test(before) && (at > 0 || isFirst || squeeze(before) === '')
      )
        found.written.push(day);
    });
  }
  return found;
}

/** The body's lines. A label's cell and its value's make one line. */
function linesIn(blocks: readonly Block[], lexicon: Lexicon, meaningOf: MeaningReader): Line[] {
  const lines: Line[] = [];
  let [count, isOpen] = [0, true];
  const add = (text: string): void => {
    if (text.trim() === '') return;
    if (text.length < 60 && isOpen && count > 0) {
      const { pure, states, otherTime } = meaningOf(text.replace(/^\W*\w?[.)]/u, ''));
      if (pure && (states.length > 0 || otherTime)) isOpen = false;
    }
    lines.push({
      text,
      isFirst: count === 0,
      opening: isOpen && count++ < OPENING_LINES && !/^\s*[-•·○ㅇ*]/u.test(text),
    });
  };
  const isLabel = (text: string): boolean =>
    text.length < 30 && [...LABELS, 'thisTime' as const].some((label) => lexicon.is(label, text));
  const addTable = ({ rows }: Table): void => {
    rows.slice(0, 200).forEach((row, at) => {
      const cells = filledCells(row);
      const below = rows[at + 1] ?? [];
      cells.forEach((cell, index) => {
        const text = textOf(cell);
        if (at < OPENING_LINES && isLabel(text)) {
          const beside = textOf(cells[index + 1]);
          const value = /\d/u.test(beside)
            ? beside
            : rows.length <= 3 || at + 2 >= rows.length
              ? textOf(below[row.indexOf(cell)])
              : '';
          if (isOpen || cells.length <= 4) lines.push({ text: `${text}: ${value}`, opening: isOpen });
        } else if (cells.length === 1 || cell.blocks.some(({ kind }) => kind === 'table')) addBlocks(cell.blocks);
        else if (
          at < 3 &&
          text.length < 80 &&
          /\p{L}.*\d|\d.*\p{L}{2}/su.test(text) &&
          !isLabel(textOf(cells[index - 1]))
        ) {
          lines.push({ text: text.replaceAll('\n', ' '), opening: isOpen && at === 0 && count < OPENING_LINES });
        }
      });
    });
    if (rows.length > OPENING_LINES) isOpen = false;
  };
  const addBlocks = (inner: readonly Block[]): void => {
    for (const block of inner) {
      if (block.kind === 'table') addTable(block);
      else if (block.listLevel === undefined || block.text.length < 60) block.text.split('\n').forEach(add);
    }
  };
  addBlocks(blocks);
  return lines;
}
