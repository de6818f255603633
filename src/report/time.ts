import type { Document } from '../formats/content.js';
import { lexiconFor } from '../lexicon/lexicon.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { Time } from '../reading/evidence.js';
import { weekOf } from '../values/periods.js';
import { editionsOf } from './editions.js';
import { createMeaningReader } from './meaning.js';
import { monthEndIn } from './month.js';
import { timeLinesIn, type TimeWords } from './time-lines.js';
import { dateOptionsOf, statementReader, weekday, workingDay } from './time-statements.js';
import type { StatedDay, StatedPeriod, Statement } from './time-statements.js';

/** The ways to write a week, the least open to differing conventions first. */
const FORMS = ['iso', 'range', 'day', 'number', 'month'] as const;
const WEDNESDAY = 2;

export interface StatedTime extends Time {
  /** The day on which it was written, where that does not settle its as-of date. */
  readonly written?: number;
}

/** What a report says of its time: its weeks, the surest first, and its days. */
export interface TimeStatements {
  readonly periods: readonly StatedPeriod[];
  readonly asOf?: StatedDay;
  readonly written?: StatedDay;
}

function wordsOf(vocabulary: Vocabulary): TimeWords {
  const lexicon = lexiconFor(vocabulary);
  return { lexicon, meaningOf: createMeaningReader(lexicon) };
}

function statementsIn(document: Document, words: TimeWords, near?: number): TimeStatements {
  const body = timeLinesIn(document.blocks, words);
  const margins = document.margins.filter(({ kind }) => kind !== 'footnote').flatMap(({ text }) => text.split('\n'));
  const lines = [
    ...body.filter(({ opening }) => opening),
    ...margins.map((text) => ({ text, opening: true })),
    ...body.filter(({ opening }) => !opening),
  ];
  const all = lines.flatMap(statementReader(words, dateOptionsOf(document, lines, near), near));
  const first = (is: Statement['is']): StatedDay | undefined => all.find((one): one is StatedDay => one.is === is);
  const [asOf, written] = [first('asOf'), first('written')];
  const day = (asOf ?? written)?.day;
  const named = all.filter((one) => one.is === 'period');
  const holds = (stated: StatedPeriod): boolean => {
    if (stated.ofPlans)
      return day === undefined ? false : isWithin(day, stated) && named.every(({ ofPlans }) => ofPlans);
    // "Week 10" beside a date in May counts the weeks of a project.
    return stated.form !== 'number' || day === undefined || Math.abs(weekOf(day) - stated.period) <= 2;
  };
  return { periods: named.filter(holds).sort((a, b) => FORMS.indexOf(a.form) - FORMS.indexOf(b.form)), asOf, written };
}

export function isWithin(day: number, { period, firstDay }: StatedPeriod): boolean {
  return weekOf(day) === period || (day >= (firstDay ?? Infinity) && weekOf(day) < period);
}

/** The statements of the report's own edition: that of `period`, else the latest. */
export function timeStatements(document: Document, words: TimeWords, near?: number, period?: number): TimeStatements {
  const editions = editionsOf(document, words, near, period);
  const dated = new Set(editions.flatMap(({ blocks }) => blocks));
  const own = editions.flatMap(({ isOwn, blocks }) => (isOwn ? blocks : []));
  // The edition's own title speaks before that of the file.
  const [title] = own;
  const blocks = [...(title ? [title] : []), ...document.blocks.filter((block) => !dated.has(block)), ...own.slice(1)];
  return statementsIn({ ...document, blocks }, words, near);
}

/** The day of a report that belongs to no period, if it states one. */
export function statedDay(document: Document, vocabulary: Vocabulary, near?: number): StatedTime {
  const words = wordsOf(vocabulary);
  const { asOf, written } = statementsIn(document, words, near);
  const day = (asOf ?? written)?.day;
  const monthEnd = monthEndIn(timeLinesIn(document.blocks, words), words.lexicon, day ?? near);
  // A month's report is written after it.
  return { asOf: monthEnd !== undefined && (day === undefined || day > monthEnd) ? monthEnd : day };
}

export function statedWeek(document: Document, vocabulary: Vocabulary, near?: number): number | undefined {
  const { period, asOf } = statedTime(document, vocabulary, near);
  return period ?? (asOf === undefined ? undefined : weekOf(asOf));
}

/** The period and the as-of date, as far as the report states them. `near` settles a date without a year. */
export function statedTime(document: Document, vocabulary: Vocabulary, near?: number): StatedTime {
  const statements = timeStatements(document, wordsOf(vocabulary), near);
  const { periods } = statements;
  const [stated] = periods;
  const [asOf, written] = [statements.asOf?.day, statements.written?.day];
  if (asOf !== undefined) {
    const isLoose = !stated || (['month', 'number'].includes(stated.form) && weekday(asOf) >= WEDNESDAY);
    const isEarlier = stated !== undefined && isWithin(asOf, stated);
    return { period: isLoose || isEarlier ? weekOf(asOf) : stated.period, asOf };
  }
  const lateDay = written !== undefined && weekday(written) >= WEDNESDAY ? workingDay(written) : undefined;
  const own = lateDay === undefined ? undefined : { period: weekOf(lateDay), asOf: lateDay };
  if (stated) {
    // A report cannot tell of a week that had not begun when it was written.
    if (written !== undefined && isWithin(written, stated) && weekOf(written) < stated.period)
      return own ?? { period: weekOf(written), written };
    const lastDay = periods.find((other) => other.period === stated.period && other.lastDay !== undefined)?.lastDay;
    return { period: stated.period, asOf: lastDay ?? (own?.period === stated.period ? lateDay : undefined), written };
  }
  if (own || written === undefined) return own ?? {};
  // Written early in a week, it may be about that week or the one before; where the sources go on, the one before.
  return near !== undefined && weekOf(near) > weekOf(written) ? { period: weekOf(written) - 1 } : { written };
}
