import type { ValueType } from '../values/types.js';
import { apply, type Operation } from './arithmetic.js';
import type { Calculator } from './calculator.js';
import type { Choice, Said } from './choices.js';
import type { Filter, Measure } from './data.js';
import type { Cue } from './hints.js';
import { amountsOf, columnsFor, ratesOf, type Form } from './sketches.js';
import type { Tag } from './labels.js';
import { conditionOf, formulaOf, isQuantity, isSameChoice, typeOfMeasure } from './measures.js';

/** The formulas that a number's words allow, and how well the words fit each. The number's value plays no part here. */

export interface Candidate {
  readonly is: string;
  readonly value: number;
  readonly type: ValueType;
  readonly choice: Choice;
  /** What it takes from the rows: one measure, or the two sides of `operation`. */
  readonly measures: readonly Measure[];
  readonly operation?: Operation;
  /** How well its words fit, in digits of evidence. */
  readonly fit: number;
  /** Its words name all of it, and say nothing else. */
  readonly isPlain: boolean;
  /** Nothing names the column that it takes. */
  readonly isGuessed: boolean;
  /** The same for the parts of one breakdown. */
  readonly template: string;
  /** The same for numbers about the same rows. */
  readonly scope: string;
}

/** What each word costs that a formula leaves unexplained, after a label and in a sentence. */
const COSTS = {
  label: { filter: 2.2, column: 1.2, cue: 1.2, slight: 0.3, unknown: 0.5, mostUnknown: 1.5 },
  prose: { filter: 1.5, column: 0.7, cue: 0.3, slight: 0.1, unknown: 0.15, mostUnknown: 0.75 },
};
const NEUTRAL: readonly Cue[] = ['total', 'count', 'filler', 'amount', 'growth'];
const FROM_SUMMARY = -2;

/** `accepts`: a filter that no word names is tried only if it gives such a value. */
export function candidatesOf(
  choices: readonly Choice[],
  said: Said,
  form: Form,
  calculator: Calculator,
  accepts: (value: number) => boolean,
): Candidate[] {
  const { source } = calculator;
  const columns = columnsFor(said, form, calculator);
  const isElsewhere = said.headings[0]?.isForeign === true && !said.headings[0].namesSource && !said.own.namesSource;
  const standing = (source.isSummary ? FROM_SUMMARY : 0) + (isElsewhere ? -2.5 : 0);
  return choices.flatMap((choice) => {
    const sketches = (form.unit === 'percent' ? ratesOf : amountsOf)(choice, { said, form, columns, calculator });
    return sketches.flatMap(({ measures, operation, support, cues, isNamed, isGuessed }): Candidate[] => {
      const named = standing + support + choice.reduce((sum, pick) => sum + pick.support, 0);
      if (named + form.weight < 0.5) return [];
      const [a, b] = measures.map(calculator.valueOf);
      const value = operation ? apply(operation, a, b) : a;
      if (value === undefined) return [];
      if (choice[0]?.by === 'guess' && !accepts(value)) return [];
      const [first = '', second = ''] = measures.map((measure) => formulaOf(measure, source.name));
      const cost = unexplained(said, form, choice, measures, [...cues, ...choice.flatMap(({ cue }) => cue ?? [])]);
      const around = choice.filter(({ by }) => by === 'around').map(({ filter }) => conditionOf(filter));
      const parts = measures.map(({ take, column, times, filter }) => [
        take,
        column?.name,
        times?.name,
        filter?.column.name,
      ]);
      const picked = choice.filter(({ by }) => by !== 'around').map(({ filter }) => filter.column.name);
      return [
        {
          is: operation ? operation.formula(first, second) : first,
          value,
          type: form.unit === 'percent' ? 'percent' : typeOfMeasure(measures[0] as Measure),
          choice,
          measures,
          operation,
          fit: named - cost,
          isPlain: isNamed && cost === 0 && standing === 0 && choice.every((pick) => pick.support >= 0),
          isGuessed:
            isGuessed === true ||
            measures.some(({ column }) => columns.some((one) => one.column === column && one.support < 0)),
          template: [source.name, parts, operation?.formula('a', 'b'), picked, around].join(' '),
          scope: [source.name, around].join(' '),
        },
      ];
    });
  });
}

function unexplained(
  { own, near }: Said,
  form: Form,
  choice: Choice,
  measures: readonly Measure[],
  cues: readonly Cue[],
): number {
  const costs = form.isProse ? COSTS.prose : COSTS.label;
  const used = new Set([
    ...measures.flatMap(({ column, times }) => [column, times].flatMap((one) => one ?? [])),
    ...choice.map(({ filter }) => filter.column),
  ]);
  const isPicked = (filter: Filter): boolean =>
    choice.some(
      ({ filter: picked }) =>
        isSameChoice(picked, filter) ||
        (picked.bundle?.means === 'named' && picked.bundle.values.includes(filter.value ?? '')),
    );
  const costOf = ({ cue, filter, isRare, column, partly, source }: Tag): number => {
    const named = column ?? partly;
    if (cue) return NEUTRAL.includes(cue) || cues.includes(cue) ? 0 : cue === 'tried' ? costs.slight : costs.cue;
    if (filter) return isPicked(filter) || form.isWhole ? 0 : isRare ? costs.unknown : costs.filter;
    if (named)
      return used.has(named) || (cues.includes('difference') && isQuantity(named)) || named.type === 'key'
        ? 0
        : column
          ? costs.column
          : costs.slight;
    return source ? 0 : costs.filter;
  };
  // A band's unit and its words such as "under" are the band's own.
  const isBanded = choice.some(({ by, filter }) => by === 'own' && filter.test);
  const phrases = own.phrases.filter(
    (tags) => !(isBanded && tags.some(({ cue }) => cue === 'difference' || cue === 'lowest')),
  );
  const unknown = isBanded ? Math.max(0, own.unknown - 2) : own.unknown;
  // A year, a quarter or a band that picks no rows.
  const isNarrower =
    form.hasDigits && !choice.some(({ by, filter }) => by === 'own' && (filter.test ?? /\d/u.test(filter.value ?? '')));
  return (
    Number(isNarrower || (form.isQualified && near[0]?.phrases.length === 0 && near[0].unknown > 0)) * costs.column +
    phrases.reduce(
      (sum, tags) => sum + Math.min(...tags.map(costOf)),
      Math.min(unknown * costs.unknown, costs.mostUnknown),
    )
  );
}
