import { groupBy } from '../base/groups.js';
import type { Calculator } from './calculator.js';
import { apply } from './arithmetic.js';
import type { Filter, Measure } from './data.js';
import { holds, weightOf } from './evidence.js';
import { MOST_CATEGORIES } from './measures.js';
import { RESCALED, type Stated, type Weighed } from './weigh.js';

/** What a number's neighbours say of its formulas: the numbers of one list are mostly worked out in one way. */

export interface Open {
  readonly stated: Stated;
  /** The best first. */
  readonly options: readonly Weighed[];
}

export interface Supported extends Weighed {
  /** How many neighbours agree with the same rows, and how many are far from them although their words are plain. */
  readonly firm: number;
  readonly contrary: number;
  /** Hardly any neighbour is about the same rows. */
  readonly isAlone: boolean;
  /** How many of its breakdown's other parts agree. */
  readonly siblings: number;
}

/** An agreement with this much merit is no chance. */
export const PROOF = 2.6;
const WORTH = {
  sibling: 0.8,
  namedSibling: 0.25,
  firm: 0.3,
  leaning: 0.2,
  size: 0.12,
  elsewhere: 0.5,
  sameColumn: 0.4,
  sameSource: 0.2,
};

export const isFirm = (option: Weighed | undefined): option is Weighed =>
  option?.distance === 'same' && option.merit >= PROOF;

export function withSupport(all: readonly Open[], calculators: readonly Calculator[]): Supported[][] {
  const proven = all.flatMap(({ options: [best] }) => (isFirm(best) ? best : []));
  const templates = tally(proven.map(({ template }) => template));
  const scopes = tally(proven.map(({ scope }) => scope));
  const columns = tally(proven.map(({ measures }) => measures[0]?.column));
  const factors = tally(proven.map(({ factor, measures }) => `${measures[0]?.source.name} ${factor}`));
  const supported = new Map<Open, Supported[]>();
  for (const block of groupBy(all, ({ stated: { number } }) =>
    number.stands === 'sentence' ? number.place : number.block,
  ).values()) {
    const count = (keyOf: (option: Weighed) => string, fits: (option: Weighed, open: Open) => boolean): Counter =>
      counter(block, keyOf, fits);
    const isPicked = ({ choice, fit }: Weighed): boolean => fit > 0 && choice.some(({ by }) => by === 'own');
    const agreeing = count(
      ({ template }) => template,
      (option) => isPicked(option) && option.distance === 'same' && option.value !== 0 && option.merit > PROOF - 1,
    );
    const named = count(({ template }) => template, isPicked);
    const firm = count(
      ({ scope }) => scope,
      (option, { options }) => isFirm(option) && option.merit > (options[0]?.merit ?? 0) - 0.5,
    );
    const contrary = count(
      ({ scope }) => scope,
      ({ isPlain, distance }, { options }) => isPlain && distance === 'far' && !isFirm(options[0]),
    );
    const plain = count(
      ({ scope }) => scope,
      ({ isPlain }) => isPlain,
    );
    const leaning = count(
      ({ scope }) => scope,
      (option, { options }) => option.isPlain && option === options[0],
    );
    for (const open of block) {
      const [best] = open.options;
      const bestFit = Math.max(...open.options.map(({ fit }) => fit));
      const others = <K>(counts: ReadonlyMap<K, number>, key: K, own: K | undefined): boolean =>
        (counts.get(key) ?? 0) > Number(isFirm(best) && own === key);
      const options = open.options.map((option): Supported => {
        const { template, scope, measures, factor, distance } = option;
        const [first] = measures;
        const siblings = isPicked(option) ? agreeing(template, open) : 0;
        const gain =
          Math.min(siblings, 3) * WORTH.sibling +
          (isPicked(option) ? Math.min(named(template, open) - siblings, 3) * WORTH.namedSibling : 0) +
          Math.min(firm(scope, open), 3) * WORTH.firm +
          Number(others(templates, template, best?.template)) * WORTH.elsewhere +
          Number(others(scopes, scope, best?.scope)) * WORTH.sameSource +
          Number(first?.column !== undefined && others(columns, first.column, best?.measures[0]?.column)) *
            WORTH.sameColumn +
          (factor !== 1 && factors.has(`${first?.source.name} ${factor}`) ? -RESCALED : 0) +
          Math.min(leaning(scope, open), 3) * WORTH.leaning +
          Math.log10(first?.source.rows.length ?? 1) * WORTH.size +
          (distance !== 'same' && isPicked(option) && option.fit > bestFit - 0.7 ? misplaced(option, calculators) : 0);
        return {
          ...option,
          merit: option.merit + gain,
          siblings,
          isAlone: plain(scope, open) < 2 && contrary(scope, open) === 0,
          firm: firm(scope, open),
          contrary: contrary(scope, open),
        };
      });
      supported.set(
        open,
        options.sort((a, b) => b.merit - a.merit),
      );
    }
  }
  return all.map((open) => supported.get(open) ?? []);
}

/** How many of a block's numbers, besides the one given, have a fitting option with this key. */
type Counter = (key: string, besides: Open) => number;

function counter(
  block: readonly Open[],
  keyOf: (option: Weighed) => string,
  fits: (option: Weighed, open: Open) => boolean,
): Counter {
  const keys = new Map(block.map((open) => [open, new Set(open.options.filter((one) => fits(one, open)).map(keyOf))]));
  const counts = tally([...keys.values()].flatMap((own) => [...own]));
  return (key, besides) => (counts.get(key) ?? 0) - Number(keys.get(besides)?.has(key));
}

function tally<K>(keys: readonly K[]): Map<K, number> {
  return new Map([...groupBy(keys, (key) => key)].map(([key, { length }]) => [key, length]));
}

/** The evidence that lies in the number's being another group's, by the same formula. */
function misplaced(
  { choice, measures, operation, reading, type, factor }: Weighed,
  calculators: readonly Calculator[],
): number {
  const own = choice.find(({ by, filter }) => by === 'own' && filter.value !== undefined)?.filter;
  const calculator = calculators.find(({ source }) => source === measures[0]?.source);
  if (!own || !calculator || own.column.values.size > MOST_CATEGORIES) return 0;
  const moved = (filter: Filter | undefined, value: string): Filter | undefined =>
    filter && {
      ...filter,
      ...(filter.column === own.column && filter.value === own.value && { value }),
      and: moved(filter.and, value),
    };
  const isTheirs = (value: string): boolean => {
    const [a, b] = measures.map((measure: Measure) =>
      calculator.valueOf({ ...measure, filter: moved(measure.filter, value) }),
    );
    return holds(type, reading, (operation ? (apply(operation, a, b) ?? Number.NaN) : (a ?? Number.NaN)) * factor);
  };
  const values = [...own.column.values.keys()];
  return values.some(isTheirs) ? Math.max(0, weightOf(reading) - Math.log10(values.length) - 1) : 0;
}
