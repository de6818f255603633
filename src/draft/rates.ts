import type { Scalar, ValueType } from '../values/types.js';
import { apply, DIFFERENCE, OPERATIONS, RATE, typeOfResult } from '../formulas/arithmetic.js';
import { holds, isNear, weightOf } from '../formulas/evidence.js';
import { isPercent, measuredIn, readEntry, type Guess } from './figures.js';
import type { Context } from './items.js';
import { FIT, fitOf } from '../formulas/labels.js';
import { formulaOf, isAdditive, typeOfMeasure } from '../formulas/measures.js';
import type { Measure } from '../formulas/data.js';
import { triedIn } from './outcomes.js';
import type { Labelled } from './report.js';

/** Finds the figures that follow from two others, or from two counts or sums that the report does not show. */

interface Term {
  readonly is: string;
  readonly type: ValueType;
  readonly value?: Scalar;
  readonly claimed?: Scalar;
  readonly measure?: Measure;
  readonly also?: readonly string[];
}

const PROOF = 4.2;
/** A rate with no counts beside it that is off by more points than this is of something else. */
const SLIP = 10;

export function deriveFigure(
  entry: Labelled,
  beside: ReadonlyMap<string, Guess>,
  { sources, readLabel, hints }: Context,
): Guess | undefined {
  const shown = [...beside]
    .filter(([, { type }]) => type !== 'percent')
    .map(([name, { type, value, reading, agrees, measure, also }]): Term => ({
      also,
      is: name,
      type,
      value,
      claimed: agrees ? value : reading.value,
      measure,
    }));
  const isNamed = ({ measure }: Term): boolean => {
    if (!measure || !(measure.filter ?? measure.column)) return false;
    return fitOf(readLabel(measure.source, entry.label), measure, ['rate', 'share']) >= FIT.named;
  };
  const isFullyNamed = ({ measure }: Term): boolean =>
    measure !== undefined && !readLabel(measure.source, entry.label).hasRest;
  const hidden = sources
    .filter(({ isSummary }) => !isSummary)
    .flatMap(measuredIn)
    .filter(([measure]) => isAdditive(measure) && !measure.times && !shown.some((term) => term.measure === measure))
    .map(([measure, value]): Term => ({
      is: formulaOf(measure, measure.source.name),
      type: typeOfMeasure(measure),
      value,
      measure,
    }))
    .filter(
      (term) =>
        !term.measure?.filter ||
        (term.measure.take === 'count' &&
          (term.measure.filter.bundle ? isNamed(term) : (term.measure.filter.negated ?? isNamed(term)))),
    );
  const terms = [...shown, ...hidden];
  const label = sources[0] && readLabel(sources[0], entry.label);
  const isRate = isPercent(entry) || (label?.has('rate') ?? false);

  const guesses = terms.flatMap((a) =>
    terms.flatMap((b) => {
      const unseen = [a, b].filter((term) => !shown.includes(term)).length;
      const isApart = a.measure && b.measure && a.measure.source !== b.measure.source;
      if (a === b || (isApart && unseen > 0) || (unseen > 0 && a.measure?.take !== b.measure?.take)) return [];
      return OPERATIONS.filter(({ gives }) => (gives === 'percent') === isRate).flatMap((operation) => {
        const type = typeOfResult(operation, a.type, b.type);
        const [reading, value] = [readEntry(entry, type), apply(operation, a.value, b.value)];
        const agrees = holds(type, reading, value);
        const follows = agrees || holds(type, reading, apply(operation, a.claimed ?? a.value, b.claimed ?? b.value));
        const isCued = operation === RATE ? label?.has('rate') : operation === DIFFERENCE && label?.has('difference');
        const isOwn =
          isRate &&
          isNamed(a) &&
          (operation === RATE ||
            (b.measure?.filter !== undefined && !b.measure.filter.negated && operation === OPERATIONS.at(-1)));
        const fit = isOwn ? FIT.named : isCued ? FIT.hinted : FIT.none;
        // A rate is of the whole: all the rows, or the one other sum that stands beside it.
        const isUsual =
          operation === RATE &&
          !b.measure?.filter &&
          Number(a.value) <= Number(b.value) * 2 &&
          (a.measure?.filter ? b.measure?.column === a.measure.column : shown.includes(b));
        const isRemainder =
          operation === DIFFERENCE &&
          fit > 0 &&
          unseen === 0 &&
          a.type === b.type &&
          isNear(reading, value) &&
          shown.filter((term) => term.type === a.type).length === 2;
        const merit =
          weightOf(reading) + fit * 1.6 - unseen * 0.5 + Number(isUsual) * (unseen === 0 && isPercent(entry) ? 1 : 0.4);
        const isPlain =
          (isOwn &&
            isUsual &&
            (unseen === 0 || Math.abs(Number(reading.value) - Number(value)) <= SLIP) &&
            isFullyNamed(a)) ||
          isRemainder;
        if (follows ? merit < PROOF : !isPlain) return [];
        const steps = [a, b].flatMap(({ measure }) => measure ?? []);
        const also = [
          ...(a.also ?? []).map((is) => operation.formula(`(${is})`, b.is)),
          ...(b.also ?? []).map((is) => operation.formula(a.is, `(${is})`)),
        ];
        const guess: Guess = {
          entry,
          is: operation.formula(a.is, b.is),
          also,
          type,
          value,
          reading,
          fit,
          agrees,
          steps,
        };
        return [{ guess, merit: merit + (follows ? 10 : 0), ofPart: isOwn ? a : undefined }];
      });
    }),
  );
  const best = guesses.sort((a, b) => b.merit - a.merit)[0];
  const part = best?.guess.steps?.[0];
  if (!best?.ofPart || !part?.filter?.column.decided?.has(part.filter.value ?? '')) return best?.guess;
  // Some take a rate of all the rows, and some of those that were tried: keep each that today's numbers allow.
  const { guess, ofPart } = best;
  const tallies = triedIn(part.source, hints);
  const rates = tallies.map(({ is, value }) => ({
    is: RATE.formula(ofPart.is, `(${is})`),
    value: apply(RATE, ofPart.value, value),
  }));
  const allowed = rates.filter(({ value }) => !guess.agrees || holds('percent', guess.reading, value));
  const stated = guess.agrees ? undefined : rates.find(({ value }) => holds('percent', guess.reading, value));
  return {
    ...guess,
    ...(stated && { ...stated, agrees: true }),
    also: allowed.filter((rate) => rate !== stated).map(({ is }) => is),
    steps: [...(guess.steps ?? []), ...tallies.flatMap(({ measures }) => measures)],
  };
}
