import { remembered, rememberedFor } from '../base/remembered.js';
import { allBlocksIn } from '../formats/blocks.js';
import type { Document } from '../formats/content.js';
import { isSentence } from '../layout/lines.js';
import { createPhrases, tagged, type Phrased } from '../lexicon/phrases.js';
import { rangesIn } from '../values/date-ranges.js';
import { dateOrderOf, dayInSharedYear, findDates, type DateOptions, type FoundDate } from '../values/dates.js';
import { narrow } from '../values/fold.js';
import { findPeriods, mondayOf, weekOf, type FoundPeriod } from '../values/periods.js';
import { squeeze } from '../values/squeeze.js';
import { TIME_LABELS, type TimeLine, type TimeWords } from './time-lines.js';

/** What single lines say of the report's time. `time.ts` weighs them against each other. */

type Label = (typeof TIME_LABELS)[number];

export interface StatedDay {
  readonly is: 'asOf' | 'written';
  readonly day: number;
  readonly text: string;
}

export interface StatedPeriod {
  readonly is: 'period';
  readonly period: number;
  readonly form: FoundPeriod['form'] | 'day';
  readonly text: string;
  /** Of a range: its first day, and its last working day. */
  readonly firstDay?: number;
  readonly lastDay?: number;
  /** It stands beside a word such as "goals", and so may be the next period. */
  readonly ofPlans?: boolean;
}

export type Statement = StatedDay | StatedPeriod;

const FRIDAY = 4;
/** A range of days that is labelled as the period may be a month's. A longer one is the project's. */
const LONGEST_PERIOD = 31;
const LONGEST_LINE = 300;
const RANGE_MARK = /^\s*(?:[~–—-]|to)\s*$/u;

export const weekday = (day: number): number => day - mondayOf(weekOf(day));
export const workingDay = (day: number): number => day - Math.max(0, weekday(day) - FRIDAY);

/** The texts that may have a date in figures. */
export function datedTexts({ blocks, margins }: Document): string[] {
  const texts = new Set(margins.map(({ text }) => text));
  for (const block of allBlocksIn(blocks))
    if (block.kind === 'paragraph' && /\d[/.-]\s?\d|\d{4}/u.test(block.text)) texts.add(block.text);
  return [...texts];
}

/** Several readers ask, each for the same day. */
const datesIn = rememberedFor((document: Document) => {
  const texts = datedTexts(document);
  return remembered((near) => {
    const around = Number(near) || dayInSharedYear(texts);
    return { texts, around, order: dateOrderOf(texts, around) };
  });
});

/** How the document's dates are read. A missing year is that of its first lines (a footer's may be a template's), else `near`'s, else that of most of its dates. */
export function dateOptionsOf(document: Document, lines: readonly TimeLine[], near?: number): DateOptions {
  const { texts, around, order } = datesIn(document)(String(near));
  const daysIn = (text: string): number[] =>
    [...findDates(text, { near: around, order }), ...findPeriods(text, { near: around, order })]
      .filter(({ yearless }) => !yearless)
      .map((found) => ('day' in found ? found.day : mondayOf(found.period)));
  const [opening] = lines.flatMap((line) => (line.opening && line.block !== undefined ? daysIn(line.text) : []));
  const days = (opening ?? near) === undefined ? texts.flatMap(daysIn).sort((a, b) => a - b) : [];
  return { order, near: opening ?? near ?? days[Math.floor(days.length / 2)] };
}

/** A line's weeks, ranges and single days, in order. Nothing is given a year that nobody has stated. */
export function spansIn(text: string, options: DateOptions): (FoundDate | (FoundPeriod & { firstDay?: number }))[] {
  if (!/\d/u.test(text) || text.length > LONGEST_LINE) return [];
  const ranges = rangesIn(narrow(text), options);
  const periods = findPeriods(text, options).map((found) => {
    return { ...found, firstDay: ranges.find(({ start }) => start === found.start)?.first };
  });
  const dates = findDates(text, options).filter(
    (date) => !periods.some(({ start, end }) => start < date.end && date.start < end),
  );
  const all = [...periods, ...dates].sort((a, b) => a.start - b.start);
  const isJoined = (at: number): boolean => {
    const [from, to] = [all[at], all[at + 1]];
    if (!from || !to || !RANGE_MARK.test(text.slice(from.end, to.start))) return false;
    return 'day' in from ? 'day' in to : 'form' in to && to.form === from.form;
  };
  const spans = all.flatMap((span, at): ReturnType<typeof spansIn> => {
    const from = all[at - 1];
    if (isJoined(at)) return [];
    if (!from || !isJoined(at - 1)) return [span];
    if (!('day' in span && 'day' in from)) return [{ ...span, start: from.start }];
    const { day, yearless, end } = span;
    const range = {
      form: 'range',
      firstDay: from.day,
      lastDay: workingDay(day),
      yearless,
      start: from.start,
      end,
    } as const;
    return day > from.day && day - from.day <= LONGEST_PERIOD ? [{ ...range, period: weekOf(day) }] : [];
  });
  return spans.filter(({ yearless }) => !yearless || options.near !== undefined);
}

/** `near` settles a day whose order is open. */
export function statementReader(
  words: TimeWords,
  options: DateOptions,
  near = options.near,
): (line: TimeLine) => Statement[] {
  const { lexicon, meaningOf } = words;
  const find = createPhrases<Label>(TIME_LABELS.flatMap((label) => tagged(lexicon.list(label), label)));
  return ({ text, opening, isFirst }) => {
    const spans = spansIn(text, options);
    const isPhrase = spans.length > 0 && !isSentence(text, lexicon);
    const isTitle = opening && isPhrase;
    let isElsewhen = false;
    return spans.flatMap((span, at): Statement[] => {
      const before = text.slice(spans[at - 1]?.end ?? 0, span.start);
      const after = text.slice(span.end, spans[at + 1]?.start).replace(/^\s*(?:\(.{1,3}\))?\s*(?:\d\d?:\d\d)?/u, '');
      const [leading, trailing] = [find(before), find(after)];
      const isTrailing = labelsBefore(after, trailing, spans[at + 1] !== undefined);
      const label = leading.closes ? leading.hits.at(-1)?.[0] : isTrailing ? 'asOf' : undefined;
      const meaning = meaningOf(before.split(/[|/,·]/u).at(-1) ?? '');
      if (squeeze(before) !== '') isElsewhen = meaning.otherTime;
      const written = text.slice(span.start, span.end);
      const isLabelled = label !== undefined && (opening || leading.rest === '');

      if ('period' in span) {
        const stated = { ...span, is: 'period', text: written } as const;
        if (isElsewhen) return meaning.timeless && isPhrase ? [{ ...stated, ofPlans: true }] : [];
        const isLong = (span.lastDay ?? 0) - (span.firstDay ?? Infinity) > 14;
        if (isLong) return label === 'period' && leading.rest === '' ? [stated] : [];
        return isTitle || isLabelled || (meaning.thisTime && isPhrase) ? [stated] : [];
      }
      const isBrief =
        isPhrase && text.length < 60 && (meaningOf(text).pure || (leading.rest + trailing.rest).length < 12);
      if (isElsewhen || !(opening || isBrief)) return [];
      const day = nearerDay(span, near);
      if (label === 'asOf') return [{ is: 'asOf', day, text: written }];
      const own = { is: 'period', text: written } as const;
      if (label === 'periodEnd')
        return [{ ...own, period: weekOf(day), form: 'range', firstDay: day - 6, lastDay: workingDay(day) }];
      // A week that begins on a Sunday is the week of the Monday after.
      if (label === 'period' && isLabelled) return [{ ...own, period: weekOf(day + 1), form: 'day', firstDay: day }];
      const isBare = isTitle && !/[:：]\s*$/u.test(before) && (at > 0 || isFirst === true || squeeze(before) === '');
      return (label === 'written' ? isLabelled : isBare) ? [{ is: 'written', day, text: written }] : [];
    });
  };
}

/** Whether the words after a date call it the as-of date, and are not the label of the next one. */
function labelsBefore(after: string, found: Phrased<Label>, hasNext: boolean): boolean {
  const follows = found.opens && !/[:：]|^\s*[,·|/(]/u.test(after);
  const isOwn = !hasNext || !found.closes || /[)\]]/u.test(after);
  return follows && isOwn && found.hits[0]?.includes('asOf') === true;
}

function nearerDay({ day, other }: FoundDate, near?: number): number {
  return other !== undefined && near !== undefined && Math.abs(other - near) < Math.abs(day - near) ? other : day;
}
