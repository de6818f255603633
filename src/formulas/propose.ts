import { groupBy } from '../base/groups.js';
import type { Text } from '../base/text.js';
import type { ReportNumber } from '../layout/numbers.js';
import { formatValue } from '../values/format.js';
import { parseNumber, roundHalfAway } from '../values/numbers.js';
import type { ReadValue, ValueType } from '../values/types.js';
import { asideOf, isName } from './asides.js';
import { createCalculator, type Calculator } from './calculator.js';
import { candidatesOf } from './candidates.js';
import { choicesOf, saidOf, type Choice } from './choices.js';
import type { DataSource, Measure } from './data.js';
import { echoOf, fromNeighbours, type Settled } from './echoes.js';
import { holds, weightOf } from './evidence.js';
import { SLIGHT } from './sketches.js';
import type { Hints } from './hints.js';
import { createLabelReader, type LabelReader, type Proven } from './labels.js';
import { filtersOf } from './measures.js';
import { phrasingsOf } from './phrasing.js';
import { ABOVE_ZERO, periodsOf } from './ranges.js';
import { PROOF, withSupport, type Open, type Supported } from './support.js';
import { statedOf, weighed, type Stated, type Weighed } from './weigh.js';

/**
 * Says which formula each number of a report is. Words, values and neighbours are all weighed in digits of evidence:
 * one digit is as telling as a one-in-ten coincidence. Words alone can bind a number, so a wrong one is bound too.
 */

export interface Proposal {
  readonly is: string;
  readonly type: ValueType;
  /** What it gives, and the same for people to read. */
  readonly value: number;
  readonly shown: string;
  readonly agrees: boolean;
  readonly why: Text;
  /** `both`: its words and its value speak for it. */
  readonly grounds: keyof typeof WHY;
  /** Other ways of counting that its words allow as well, and that the report does not rule out. */
  readonly also: readonly string[];
  readonly measures: readonly Measure[];
  /** The report's number, as this formula's type reads it. */
  readonly reading: ReadValue;
  /** It holds only under the number's heading. */
  readonly usesHeading: boolean;
}

export interface Proposed {
  readonly number: ReportNumber;
  /** The words that say what it is. */
  readonly label: string;
  readonly ranked: readonly Proposal[];
  /** The first of them, where there is enough for it. */
  readonly chosen?: Proposal;
  /** If the chosen formula gives another number, the report is wrong, rather than about something else. */
  readonly isSure: boolean;
  /** Why it is plainly not from the data. */
  readonly aside?: Text;
}

export interface Circumstances {
  readonly asOf?: number;
  /** The numbers that matter. The blocks that hold none of them are not searched. */
  readonly only?: ReadonlySet<ReportNumber>;
  /** The report's own words for measures, as its tables of items have shown them. */
  readonly proven?: readonly Proven[];
}

const WHY = {
  both: { en: 'its words and its value fit', ko: '표현과 값이 모두 맞음' },
  values: { en: 'it gives the same value', ko: '값이 같음' },
  name: { en: 'its words fit, but it gives another value', ko: '표현은 맞으나 값이 다름' },
} as const satisfies Readonly<Record<string, Text>>;

/** The merit that binds a number which its formula does not give. */
const BY_WORDS = { label: 1, prose: 1.7, farProse: 2.2 };
/** With a better fit than this, a formula has the number's words on its side. */
const WORDED = 0.5;
/** By this much a sure formula beats any that gives another value. */
const MARGIN = 0.3;
const UNNAMED_FILTER = -2;
/** The weight of a number whose digits are too many to coincide. */
const LONG = 4;
const MOST = { ranked: 5, variants: 4, options: 60, numbersInBlock: 150 };

export function proposeFormulas(
  numbers: readonly ReportNumber[],
  sources: readonly DataSource[],
  hints: Hints,
  { asOf, proven, only }: Circumstances = {},
): Proposed[] {
  const calculators = sources.map(createCalculator);
  const readLabel = createLabelReader(hints, proven);
  const searches = calculators.map((calculator) => searchIn(calculator, readLabel, hints, asOf));
  const blocks = groupBy(numbers, ({ block }) => block);
  const wanted = only && new Set([...only].map(({ block }) => block));
  const asides = new Map<Stated, Text | undefined>();
  const open = [...phrasingsOf(numbers, hints)].map(([number, phrasing]): Open => {
    const stated = statedOf(number, phrasing);
    // So long a table is a list of items, which is no matter for a formula in each cell.
    const isListed =
      (wanted && !wanted.has(number.block)) || (blocks.get(number.block)?.length ?? 0) > MOST.numbersInBlock;
    const aside = asideOf(stated, sources, hints);
    asides.set(stated, aside);
    const options =
      isListed || isName(aside) || parseNumber(number.text)?.unit === 'points'
        ? []
        : searches.flatMap((search) => search(stated));
    return { stated, options: options.sort((a, b) => b.merit - a.merit).slice(0, MOST.options) };
  });
  const supported = withSupport(open, calculators);
  const first = open.map(({ stated }, at) => settled(stated, supported[at] ?? [], asides.get(stated)));
  const derived = fromNeighbours(first, (text) => sources[0] && readLabel(sources[0], text));
  const echo = echoOf(derived, readLabel);
  return derived.map((one) => proposed(echo(one)));
}

function searchIn(
  calculator: Calculator,
  readLabel: LabelReader,
  hints: Hints,
  asOf?: number,
): (stated: Stated) => Weighed[] {
  const { source, quantities } = calculator;
  const periods = periodsOf(source, asOf);
  const sometimesZero = quantities.filter(({ name }) => source.rows.some((row) => row[name] === 0));
  const unnamed = [...filtersOf(source), ...sometimesZero.map((column) => ({ column, test: ABOVE_ZERO }))];
  const guesses = [undefined, ...periods].flatMap((period) =>
    unnamed.map((filter): Choice => [
      { filter, by: 'guess', support: Math.min(UNNAMED_FILTER, -Math.log10(unnamed.length) - 0.5) },
      ...(period ? [{ filter: period, by: 'around', support: 0 } as const] : []),
    ]),
  );
  // A block under a heading that names no sheet may still be about one.
  const origins = unnamed.filter(
    ({ column }) => column.headers.length === 0 && column.values.size > 1 && !column.implied,
  );
  return (stated) => {
    const said = saidOf(stated.phrasing, source, readLabel);
    if (said.own.isForeign && !stated.form.isProse) return [];
    const types = stated.form.unit === 'percent' ? (['percent'] as const) : (['number', 'money'] as const);
    const accepts = (value: number): boolean => types.some((type) => holds(type, stated.read(type), value));
    const weigh = (choices: readonly Choice[]): Weighed[] =>
      candidatesOf(choices, said, stated.form, calculator, accepts).flatMap((one) => weighed(one, stated) ?? []);
    const choices = choicesOf(stated.phrasing, said, source, periods, hints);
    const named = weigh(choices);
    if (named.some(({ distance, merit }) => distance === 'same' && merit >= PROOF)) return named;
    const owns = stated.form.isProse
      ? []
      : choices.filter((choice) => choice.every(({ by }) => by === 'own')).slice(0, 3);
    const inParts = origins.flatMap((filter) =>
      owns.map((own): Choice => [...own, { filter, by: 'around', support: -1 }]),
    );
    const hasOwn = choices.some((choice) => choice.some(({ by }) => by === 'own'));
    const guessed = weigh([...inParts, ...(stated.form.weight < SLIGHT || hasOwn ? [] : guesses)]);
    return [...named, ...guessed];
  };
}

function settled(stated: Stated, all: readonly Supported[], aside: Text | undefined): Settled {
  const isRaw = ({ measures }: Supported): boolean => measures[0]?.source.isSummary !== true;
  // A sheet of hand-typed figures may hold the report's own mistake.
  const options = all.some((one) => isRaw(one) && one.isPlain) ? all.filter(isRaw) : all;
  const [best] = options;
  const { isProse } = stated.form;
  const isBound = best?.distance === 'same' ? isProven(best, aside) : best && !aside && isNamedEnough(best, isProse);
  if (!best || !isBound) return { stated, options, aside, isSure: false };
  return { stated, options, chosen: best, isSure: isCertain(best, options) };
}

function isProven(
  { merit, fit, isPlain, firm, contrary, choice, reading }: Supported,
  aside: Text | undefined,
): boolean {
  // Of the many filters that no word names, one will give a short number by chance.
  if (fit <= 0 && choice.some(({ by }) => by === 'guess') && weightOf(reading) < LONG) return false;
  if (aside) return merit >= PROOF + 2;
  return merit >= PROOF || (fit > WORDED && (merit >= PROOF - 0.4 || (isPlain && contrary <= firm)));
}

/** Its words bind the number although the formula gives another. */
function isNamedEnough(
  { merit, fit, isPlain, isGuessed, siblings, distance, type }: Supported,
  isProse: boolean,
): boolean {
  if (fit <= WORDED || (isGuessed && siblings < (distance === 'far' ? 2 : 1))) return false;
  // A sentence says much besides its numbers, so a far one is more likely about something else.
  if (isProse && distance === 'far' && type !== 'percent' && siblings === 0 && !isPlain) return false;
  if (isProse)
    return merit >= BY_WORDS.prose || fit >= BY_WORDS.farProse || (isPlain && distance === 'near' && fit > 1);
  return merit >= BY_WORDS.label || isPlain;
}

function isCertain(best: Supported, options: readonly Supported[]): boolean {
  const { distance, merit, fit, isPlain, firm, contrary, siblings, isAlone, choice } = best;
  const isNamed = isPlain || (siblings > 1 && fit > WORDED);
  if (distance === 'same') return isNamed || merit > PROOF + 2;
  const rival = options.find((other) => other.value !== best.value && !isVariant(other, best));
  const isClear = !rival || rival.merit < merit - MARGIN || (rival.distance !== 'same' && rival.fit < fit);
  const countsNone = choice.some(({ filter }) => filter.column.absent.has(filter.value ?? ''));
  // Unless its neighbours are right, they may all be about a part of the rows, or another day's.
  const isInScope = firm > contrary || (distance === 'near' && isAlone);
  return isNamed && isClear && isInScope && (!countsNone || siblings > 1);
}

/** The two differ only in which statuses they count together, as teams do. */
function isVariant(one: Weighed, other: Weighed): boolean {
  const isBundled = ({ choice, measures }: Weighed): boolean =>
    choice.some(({ cue }) => cue === 'tried') ||
    measures.some(({ filter }) => [filter, filter?.and].some((own) => own?.bundle && own.bundle.means !== 'named'));
  const kindOf = ({ scope, measures }: Weighed): string =>
    [scope, measures.map(({ take, column }) => [take, column?.name])].join();
  return (isBundled(one) || isBundled(other)) && kindOf(one) === kindOf(other) && Math.abs(one.fit - other.fit) <= 0.7;
}

function proposed({ stated, options, chosen, isSure, aside }: Settled): Proposed {
  const proposalOf = (option: Weighed): Proposal => {
    const { is, type, value, distance, fit, reading } = option;
    const agrees = distance === 'same';
    const grounds = !agrees ? 'name' : fit > WORDED ? 'both' : 'values';
    const alike = options.filter(
      (other) => other.is !== is && isVariant(other, option) && (!agrees || other.distance === 'same'),
    );
    const variants = alike
      .filter((one, at) => alike.findIndex((other) => other.is === one.is) === at)
      .slice(0, MOST.variants);
    const shown = formatValue(type, roundHalfAway(value, Math.max(reading.digits ?? 0, 0) + 1));
    const measures = [option, ...variants].flatMap((one) => one.measures);
    const usesHeading =
      stated.number.headings.length > 0 && option.choice.some(({ by, filter }) => by === 'around' && !filter.test);
    return {
      reading,
      usesHeading,
      is,
      type,
      value,
      shown,
      agrees,
      grounds,
      why: WHY[grounds],
      also: variants.map((one) => one.is),
      measures,
    };
  };
  const worthAsking = options.filter(({ distance, fit }) => distance === 'same' || fit > 0);
  const distinct = [...groupBy([...(chosen ? [chosen] : []), ...worthAsking], ({ is }) => is).values()];
  const ranked = distinct.slice(0, MOST.ranked).flatMap(([option]) => (option ? proposalOf(option) : []));
  return {
    number: stated.number,
    label: stated.phrasing.own.join(' '),
    ranked,
    chosen: chosen && ranked[0],
    isSure,
    aside,
  };
}
