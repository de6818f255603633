import type { Block, Document } from '../formats/content.js';
import { isSentence } from '../layout/lines.js';
import { weekOf } from '../values/periods.js';
import { squeeze } from '../values/squeeze.js';
import { timeLinesIn, type TimeLine, type TimeWords } from './time-lines.js';
import { dateOptionsOf, spansIn, statementReader } from './time-statements.js';

/** A file that grows by a section each week holds several reports. Only one of them is checked. */

export interface Edition {
  /** It is the one that is checked. */
  readonly isOwn: boolean;
  /** The line that dates it. */
  readonly title: string;
  readonly blocks: readonly Block[];
}

interface Mark {
  readonly block: number;
  readonly text: string;
  readonly period: number;
  /** Its words without its numbers and dates. */
  readonly pattern: string;
  readonly isWeekHeading: boolean;
}

const LONGEST_TITLE = 80;

/**
 * A file's editions, of which that of `period` is its own, else the latest. They begin at headings or labelled lines that are
 * worded alike, and whose weeks rise or fall.
 */
export function editionsOf(document: Document, words: TimeWords, near?: number, period?: number): Edition[] {
  const { blocks } = document;
  const lines = timeLinesIn(blocks, words);
  const options = dateOptionsOf(document, lines, near);
  const statementsOf = statementReader(words, options);
  const markOf = (line: TimeLine): Mark[] => {
    const { text, block = 0 } = line;
    const holder = blocks[block];
    const spans = text.length > LONGEST_TITLE || isSentence(text, words.lexicon) ? [] : spansIn(text, options);
    const span = spans.findLast((one) => 'lastDay' in one) ?? spans.at(-1);
    if (!span) return [];
    const isHeading = holder?.kind === 'paragraph' && (holder.heading !== undefined || holder.bold === true);
    const isAlone =
      holder?.kind === 'paragraph' && holder.listLevel === undefined && 'lastDay' in span && !/[:：]\D*$/u.test(text);
    const isLabelled = statementsOf({ text, opening: false }).length > 0;
    if (!isHeading && !isLabelled && !isAlone) return [];
    const rest = spans.reduceRight((left, { start, end }) => left.slice(0, start) + left.slice(end), text);
    const pattern = squeeze(rest.replace(/\d+(?:st|nd|rd|th)?/gu, ''));
    const isWeek = 'period' in span;
    return [
      { block, text, pattern, period: isWeek ? span.period : weekOf(span.day), isWeekHeading: isHeading && isWeek },
    ];
  };

  const series = new Map<string, Mark[]>();
  for (const mark of lines.flatMap(markOf)) series.set(mark.pattern, [...(series.get(mark.pattern) ?? []), mark]);
  const marks = [...series.values()].find((some) => isSeries(some, blocks)) ?? [];
  // Under a report's own week, dates are those of its days or its tasks.
  const [own] = lines
    .filter(({ block = 0 }) => block < (marks[0]?.block ?? 0))
    .flatMap(statementsOf)
    .filter((stated) => stated.is === 'period');
  if (own && !marks.some((mark) => mark.isWeekHeading && mark.period === own.period)) return [];

  const periods = marks.map((mark) => mark.period);
  const wanted = period ?? own?.period ?? Infinity;
  const reached = periods.filter((one) => one <= wanted);
  const kept = Math.max(...(reached.length > 0 ? reached : periods));
  return marks.map((mark, at) => ({
    isOwn: mark.period === kept,
    title: mark.text,
    blocks: sectionOf(blocks.slice(mark.block, marks[at + 1]?.block)),
  }));
}

function isSeries(marks: readonly Mark[], blocks: readonly Block[]): boolean {
  const steps = marks.slice(1).map((mark, at) => ({ from: marks[at] ?? mark, to: mark }));
  const ways = new Set(steps.map(({ from, to }) => Math.sign(to.period - from.period)).filter((way) => way !== 0));
  const hasContent = ({ from, to }: (typeof steps)[number]): boolean =>
    blocks
      .slice(from.block, to.block)
      .some((block, at) => block.kind === 'table' || (at > 0 && block.text.trim() !== ''));
  return ways.size === 1 && steps.every(hasContent);
}

/** A section under a heading ends at the next heading that is above it. */
function sectionOf(blocks: readonly Block[]): readonly Block[] {
  const levelOf = (block?: Block): number | undefined => (block?.kind === 'paragraph' ? block.heading : undefined);
  const end = blocks.findIndex((block) => (levelOf(block) ?? Infinity) < (levelOf(blocks[0]) ?? -1));
  return end < 0 ? blocks : blocks.slice(0, end);
}
