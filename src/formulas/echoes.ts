import { groupBy } from '../base/groups.js';
import type { Text } from '../base/text.js';
import { apply, DIFFERENCE, GROWTH, OPERATIONS, RATE, typeOfResult, type Operation } from './arithmetic.js';
import { isPartOfName } from './asides.js';
import { saidOf } from './choices.js';
import { holds, timesFactor, weightOf } from './evidence.js';
import { namesFilter, type Label, type LabelReader } from './labels.js';
import { PROOF } from './support.js';
import { distanceOf, type Stated, type Weighed } from './weigh.js';

/** Numbers that the report works out from its other numbers, or repeats. They are right only if those are. */

export interface Settled {
  readonly stated: Stated;
  readonly options: readonly Weighed[];
  readonly chosen?: Weighed;
  readonly isSure: boolean;
  readonly aside?: Text;
}

type Bound = Settled & { readonly chosen: Weighed };

const NEAREST = 6;
const isBound = (one: Settled): one is Bound => one.chosen !== undefined;
const isProven = ({ chosen }: Settled): boolean => chosen?.distance === 'same' && chosen.fit > 0;

/** Binds each number that is a rate, a difference or a product of two that stand near it. */
export function fromNeighbours(all: readonly Settled[], labelOf: (text: string) => Label | undefined): Settled[] {
  const result = [...all];
  for (const block of groupBy([...all.keys()], (at) => all[at]?.stated.number.block).values()) {
    for (const at of block) {
      const one = all[at] as Settled;
      if (isProven(one) || one.aside || (one.chosen?.isPlain && one.chosen.type !== 'percent')) continue;
      const beside = (other: number): number => {
        const [own, theirs] = [one, all[other]].map((settled) => settled?.stated.number);
        const isInLine = own?.stands === 'cell' && (own.row === theirs?.row || own.column === theirs?.column);
        return own?.stands === 'cell' && !isInLine
          ? Infinity
          : Math.abs(other - at) * (own?.row === theirs?.row ? 1 : NEAREST);
      };
      const operands = block
        .filter(
          (other) =>
            other !== at &&
            result[other]?.chosen &&
            result[other].chosen.type !== 'percent' &&
            (one.stated.form.unit === 'percent' || result[other] === all[other]) &&
            beside(other) < Infinity,
        )
        .sort((a, b) => beside(a) - beside(b))
        .slice(0, NEAREST)
        .map((other) => result[other] as Bound);
      const best = bestOperation(one.stated, operands, labelOf(one.stated.phrasing.own.join(' ')));
      const isNew = best && Math.abs(Number(best.settled.chosen?.value) - Number(one.chosen?.value ?? Infinity)) > 1e-6;
      if (best && isNew && (one.chosen?.distance !== 'same' || best.merit > one.chosen.merit - 1))
        result[at] = { ...one, ...best.settled };
    }
  }
  return result;
}

function bestOperation(
  stated: Stated,
  operands: readonly Bound[],
  label: Label | undefined,
): { merit: number; settled: Pick<Settled, 'chosen' | 'isSure'> } | undefined {
  const isRate = stated.form.unit === 'percent';
  const cued = (operation: Operation): boolean =>
    operation === DIFFERENCE || operation === GROWTH
      ? label?.has('difference') === true
      : operation === RATE && !label?.has('difference');
  const found = operands.flatMap((a) =>
    operands.flatMap((b) =>
      OPERATIONS.filter(({ gives }) => a !== b && (gives === 'percent') === isRate).flatMap((operation) => {
        const type = typeOfResult(operation, a.chosen.type, b.chosen.type);
        const reading = stated.read(type);
        const value = apply(operation, a.chosen.value, b.chosen.value);
        const following = apply(operation, a.chosen.reading.value, b.chosen.reading.value);
        const slip =
          isRate && Number(reading.value) > 1000
            ? { value: Number(reading.value) / 100, digits: reading.digits }
            : reading;
        if (value === undefined || !(holds(type, slip, value) || holds(type, slip, following))) return [];
        const isNamed = a.chosen.choice.some(({ by, filter }) => by === 'own' && label && namesFilter(label, filter));
        const merit =
          weightOf(slip) + (cued(operation) ? 0.8 : -0.3) + Number(isNamed) - Math.log10(operands.length ** 2) / 2;
        const isInRow = [a, b].filter(
          ({ stated: { number } }) => number.row !== undefined && number.row === stated.number.row,
        ).length;
        const closed = ({ is, operation: inner, factor }: Weighed): string => (inner || factor !== 1 ? `(${is})` : is);
        const chosen: Weighed = {
          ...a.chosen,
          is: operation.formula(closed(a.chosen), closed(b.chosen)),
          measures: [...a.chosen.measures, ...b.chosen.measures],
          distance: distanceOf(type, reading, value),
          fit: Number(cued(operation)),
          factor: 1,
          isPlain: false,
          ...{ operation, type, reading, value, merit },
        };
        return merit < PROOF - Number(isInRow === 2 && cued(operation))
          ? []
          : { merit, isInRow, settled: { chosen, isSure: a.isSure && b.isSure && merit > PROOF + 0.5 } };
      }),
    ),
  );
  return found.sort((a, b) => b.merit - a.merit || b.isInRow - a.isInRow)[0];
}

/** Gives a number in the text the formula of one that shows the same digits elsewhere, and is about the same rows. */
export function echoOf(all: readonly Settled[], readLabel: LabelReader): (one: Settled) => Settled {
  const bound = all
    .filter(isBound)
    .sort((a, b) => Number(b.stated.number.stands === 'cell') - Number(a.stated.number.stands === 'cell'));
  const sizeOf = (value: unknown): string => String(Math.abs(Number(value))).replace(/^0\.0*|\.|0+$/gu, '');
  const bySize = groupBy(bound, ({ chosen }) => sizeOf(chosen.reading.value));
  return (one) => {
    const { stated } = one;
    const isRate = stated.form.unit === 'percent';
    const reading = stated.read(isRate ? 'percent' : stated.form.unit === 'money' ? 'money' : 'number');
    const isSameThing = ({ stated: other, chosen }: Bound): boolean => {
      const source = chosen.measures[0]?.source;
      if (other === stated || !source || (chosen.type === 'percent') !== isRate) return false;
      const { own, near } = saidOf(stated.phrasing, source, readLabel);
      const picks = chosen.choice.filter(({ by }) => by === 'own');
      const isNamed =
        picks.length > 0 && picks.every(({ filter }) => [own, ...near].some((label) => namesFilter(label, filter)));
      const isStronger =
        other.number.stands === 'cell'
          ? stated.number.stands !== 'cell' ||
            (chosen.isPlain && !one.chosen?.isPlain && other.number.block !== stated.number.block)
          : !one.chosen;
      return isStronger && weightOf(reading) + (isNamed ? 1.5 : -1) >= PROOF + Number(!isNamed) * 0.4;
    };
    const original =
      isProven(one) || one.aside ? undefined : bySize.get(sizeOf(reading.value))?.find(isSameThing)?.chosen;
    if (!original) return one.chosen || one.aside ? one : { ...one, aside: isPartOfName(stated) };
    const ratio = Number(reading.value) / Number(original.reading.value);
    const factor = 10 ** Math.round(Math.log10(Math.abs(ratio)));
    if (factor !== 1 && (isRate || Math.abs(Math.log10(factor)) < 3)) return one;
    const turned = ratio > 0 ? `(${original.is})` : stated.isSigned ? `-(${original.is})` : `$abs(${original.is})`;
    const is = factor === 1 && ratio > 0 ? original.is : timesFactor(turned, factor);
    const value = original.value * factor * Math.sign(ratio);
    const type = stated.form.unit === 'money' ? 'money' : original.type;
    return {
      ...one,
      isSure: false,
      chosen: { ...original, is, value, type, reading, distance: distanceOf(type, reading, value) },
    };
  };
}
