import { squeeze } from '../values/squeeze.js';
import type { ReadValue, Scalar, ValueType } from '../values/types.js';
import { parseNumber } from '../values/numbers.js';
import { FACTORS, holds, isNear, readAs, timesFactor, weightOf } from '../formulas/evidence.js';
import type { Context } from './items.js';
import { FIT, fitOf, namesFilter, type Label } from '../formulas/labels.js';
import { formulaOf, measuresOf, typeOfMeasure, valueOf } from '../formulas/measures.js';
import type { DataSource, Filter, Measure } from '../formulas/data.js';
import { triedIn } from './outcomes.js';
import type { Labelled } from './report.js';

/** Finds the count, sum or average that each of the labelled numbers in one place stands for. */

export interface Guess {
  readonly entry: Labelled;
  readonly is: string;
  readonly also?: readonly string[];
  readonly type: ValueType;
  readonly value?: Scalar;
  readonly reading: ReadValue;
  readonly fit: number;
  readonly agrees: boolean;
  readonly measure?: Measure;
  /** What else its formula reads. */
  readonly steps?: readonly Measure[];
}

/** With this many digits, agreement needs no name. */
const PROOF = 4.2;

const known = new WeakMap<DataSource, readonly (readonly [Measure, Scalar | undefined])[]>();

export function measuredIn(source: DataSource): readonly (readonly [Measure, Scalar | undefined])[] {
  const all =
    known.get(source) ?? measuresOf(source).map((measure) => [measure, valueOf(measure, source.rows)] as const);
  known.set(source, all);
  return all;
}

export function readEntry({ text, label, header = '', scale }: Labelled, type: ValueType): ReadValue {
  return readAs(type, [text], `${label} ${header}`, scale)[0] ?? {};
}

export const isPercent = ({ text, label }: Labelled): boolean => /^[^(]*%/u.test(text) || label.includes('%');

export function measureFigures(entries: readonly Labelled[], context: Context): Map<Labelled, Guess> {
  const options = new Map(entries.map((entry) => [entry, guessesFor(entry, context)]));
  // The numbers in one place tend to come from one source, and from one of its columns.
  const support = (entry: Labelled, { measure }: Guess, isFit: (other: Guess) => boolean): number =>
    [...options].filter(
      ([other, guesses]) =>
        other !== entry && guesses.some((guess) => guess.measure?.source === measure?.source && isFit(guess)),
    ).length;
  const isFirm = ({ agrees, fit, reading }: Guess): boolean => agrees && fit >= FIT.named && reading.value !== 0;
  const chosen = new Map<Labelled, Guess>();
  for (const [entry, guesses] of options) {
    const weighed = guesses.map((guess) => {
      const { measure } = guess;
      const column = measure?.filter?.column;
      const firm = support(entry, guess, isFirm);
      const named = support(
        entry,
        guess,
        (other) => other.fit === FIT.plain && (!column || other.measure?.filter?.column === column),
      );
      const headed = measure !== undefined && context.readLabel(measure.source, entry.heading).namesSource;
      const merit =
        guess.fit +
        Number(guess.agrees) * 1.6 +
        Math.min(firm, 3) * 0.4 +
        Math.min(named, 3) * 0.3 +
        Number(headed) * 0.5 +
        Number(isNear(guess.reading, guess.value)) * 0.2;
      const contrary = [...options].filter(
        ([other, theirs]) => other !== entry && isFarOff(theirs, guess, context),
      ).length;
      return { guess, merit: merit - (measure?.source.isSummary ? 3 : 0), firm, named, headed, contrary };
    });
    const believable = weighed.filter(({ guess, firm, named, headed, contrary }) => {
      const { agrees, fit, reading, value, measure } = guess;
      const weight = weightOf(reading);
      const filter = measure?.filter;
      // Where the neighbours are far from the whole source's numbers, these are about a part of it or another time.
      if (contrary > firm && !(agrees && weight >= PROOF)) return false;
      if (filter?.column.absent.has(filter.value ?? '') && !filter.negated)
        return fit === FIT.plain && named > 0 && (agrees || firm > 2);
      if (!measure) return false;
      const title = context.readLabel(measure.source, entry.heading);
      if (title.isForeign && !title.namesSource && !(agrees && firm > 1)) return false;
      if (agrees)
        return fit === FIT.plain || weight + fit * 1.2 + Math.min(firm + named, 2) * 0.6 + Number(headed) >= PROOF;
      if (isNarrowed(entry, guess, context) && firm === 0) return false;
      const isClose = isNear(reading, value);
      if (fit === FIT.plain) return isClose || firm > 1 || (firm > 0 && entries.length <= 3);
      if (measure.column && fit < FIT.plain) return firm > 0 && isSlip(guess);
      // "Total" or "count" of things by another name, a hair from the number of rows, among figures that are right.
      if (fit === FIT.hinted)
        return firm > 0 && Number(value) >= 20 && Math.abs(Number(reading.value) / Number(value) - 1) <= 0.06;
      const isBareTotal = !filter && !measure?.column && !context.readLabel(measure.source, entry.label).hasRest;
      return fit === FIT.named && isBareTotal && ((isClose && (firm + named > 0 || headed)) || firm > 1);
    });
    const [best, next] = believable.sort((a, b) => b.merit - a.merit);
    const isOpen =
      best &&
      next?.merit === best.merit &&
      (best.guess.agrees
        ? best.guess.fit === FIT.none && best.guess.measure?.filter
        : next.guess.value !== best.guess.value && next.guess.is !== best.guess.is);
    if (best && !isOpen) chosen.set(entry, withTwins(withOtherCounts(best.guess, context), guesses));
  }
  return chosen;
}

/** A total of money by another name, a hair from the sum of a whole column. */
function isSlip({ measure, type, fit, reading, value }: Guess): boolean {
  const isTotal = measure?.take === 'sum' && !measure.filter && type === 'money' && fit >= FIT.hinted;
  return isTotal && weightOf(reading) >= PROOF && Math.abs(Number(reading.value) / Number(value) - 1) <= 0.01;
}

function isFarOff(guesses: readonly Guess[], { measure }: Guess, { readLabel }: Context): boolean {
  if (!measure) return false;
  const named = guesses.filter(
    (guess) =>
      guess.fit >= FIT.named &&
      guess.measure?.source === measure.source &&
      !readLabel(measure.source, guess.entry.label).hasRest,
  );
  return (
    named.length > 0 &&
    !guesses.some(({ agrees, fit, reading, value }) => fit >= FIT.named && (agrees || isNear(reading, value)))
  );
}

/** Ways of counting what was tried that agree today may part next time, and nothing shows which the writer uses. */
function withOtherCounts(guess: Guess, { readLabel, hints }: Context): Guess {
  const { measure, entry, agrees, value } = guess;
  if (!measure || measure.column || (measure.filter && !measure.filter.negated && !measure.filter.bundle)) return guess;
  if (!readLabel(measure.source, entry.label).has('tried')) return guess;
  const tallies = triedIn(measure.source, hints);
  const stated = agrees ? undefined : tallies.find((tally) => holds('number', guess.reading, tally.value));
  const others = tallies.filter(
    (tally) => tally !== stated && (!(agrees || stated) || tally.value === (stated?.value ?? value)),
  );
  const steps = tallies.flatMap(({ measures }) => measures);
  const counted = stated ? { is: stated.is, value: stated.value, agrees: true, measure: undefined } : {};
  return { ...guess, ...counted, also: others.map(({ is }) => is), steps };
}

/** "Open" may mean one status or all that have not ended. Where both give today's number, both are accepted. */
function withTwins(guess: Guess, all: readonly Guess[]): Guess {
  const twins = all.filter(
    ({ is, measure, value }) =>
      [measure?.filter, measure?.filter?.and].some((filter) => filter?.bundle && filter.bundle.means !== 'tried') &&
      measure?.source === guess.measure?.source &&
      is !== guess.is &&
      value === guess.value,
  );
  const steps = [...(guess.steps ?? []), ...twins.flatMap(({ measure }) => measure ?? [])];
  return { ...guess, also: [...(guess.also ?? []), ...twins.map(({ is }) => is)], steps };
}

/** Its heading names a part of the data, so the number may be about that part only. */
function isNarrowed({ heading }: Labelled, { measure }: Guess, { readLabel }: Context): boolean {
  if (!measure) return false;
  const label = readLabel(measure.source, heading);
  return measuredIn(measure.source).some(
    ([{ filter }]) =>
      filter &&
      !filter.bundle &&
      filter.column !== measure.filter?.column &&
      namesFilter(label, filter) &&
      !label.namesSource,
  );
}

function guessesFor(entry: Labelled, { sources, readLabel }: Context): Guess[] {
  const readings = new Map(
    (['number', 'money', 'percent'] as const).map((type) => [type as ValueType, readEntry(entry, type)]),
  );
  const unit = parseNumber(entry.text)?.unit;
  return sources.flatMap((source) => {
    const label = readLabel(source, entry.label);
    if (label.isForeign) return [];
    const paired = pairsNamed(label)
      .map((filter): Measure => ({ source, take: 'count', filter }))
      .map((measure) => [measure, valueOf(measure, source.rows)] as const);
    return [...measuredIn(source), ...paired].flatMap(([measure, value]): Guess[] => {
      const own = typeOfMeasure(measure);
      if ((own === 'percent') !== isPercent(entry) || (!measure.column && unit !== undefined && unit !== 'count'))
        return [];
      const fit = fitOf(label, measure, own === 'percent' ? ['rate'] : []);
      if (measure.filter?.bundle && fit < FIT.named) return [];
      const guess = (type: ValueType, factor = 1): Guess => {
        const reading = readings.get(type) ?? {};
        const scaled = typeof value === 'number' ? value * factor : value;
        const is = timesFactor(formulaOf(measure, source.name), factor);
        return { entry, is, type, value: scaled, reading, fit, measure, agrees: holds(type, reading, scaled) };
      };
      const isAmount = measure.column !== undefined && own !== 'percent' && measure.take !== 'distinct';
      const others = isAmount
        ? [
            guess(own === 'money' ? 'number' : 'money'),
            ...(fit >= FIT.named ? FACTORS : []).map((factor) => guess(own, factor)),
          ]
        : [];
      const first = guess(own);
      const found = first.agrees
        ? first
        : (others.find(({ agrees, reading }) => agrees && weightOf(reading) > 2.5) ?? first);
      return found.reading.value !== undefined &&
        (found.agrees || isSlip(found) || fit >= (measure.column || measure.filter ? FIT.named : FIT.hinted))
        ? [found]
        : [];
    });
  });
}

export const labelKey = ({ label, within }: Labelled): string => squeeze(within?.pattern ?? label);
/** What a label such as "Open critical defects" picks by two columns at once. */
function pairsNamed({ phrases }: Label): Filter[] {
  const [first = [], second = [], third] = phrases
    .map((tags) => [...new Set(tags.flatMap(({ filter }) => filter ?? []))])
    .filter(({ length }) => length > 0);
  if (third) return [];
  return first.flatMap((filter) => second.flatMap((and) => (and.column === filter.column ? [] : { ...filter, and })));
}
