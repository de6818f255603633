import type { ValueType } from '../values/types.js';
import { apply, DIFFERENCE, GROWTH, QUOTIENT, RATE, type Operation } from './arithmetic.js';
import type { Calculator } from './calculator.js';
import { filterOf, naming, type Choice, type Pick, type Said } from './choices.js';
import type { DataColumn, Filter, Measure } from './data.js';
import type { Cue } from './hints.js';
import type { Tag } from './labels.js';
import { conditionOf, formulaOf, isSameChoice, typeOfMeasure } from './measures.js';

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

/** What is known of the number besides its words. */
export interface Form {
  readonly unit: 'percent' | 'money' | 'count' | 'none';
  readonly isProse: boolean;
  readonly isWhole: boolean;
  /** Its label has a number in it. */
  readonly hasDigits: boolean;
  /** It has too few digits to prove anything that its words do not name. */
  readonly isSlight: boolean;
}

/** A formula before its words are weighed. `support` is for all but its filters. */
interface Sketch {
  readonly measures: readonly Measure[];
  readonly operation?: Operation;
  readonly support: number;
  readonly cues: readonly Cue[];
  readonly isNamed: boolean;
}

/** What each word costs that a formula leaves unexplained, after a label and in a sentence. */
const COSTS = {
  label: { filter: 2.2, column: 1.2, cue: 1.2, slight: 0.3, unknown: 0.5, mostUnknown: 1.5 },
  prose: { filter: 1.5, column: 0.7, cue: 0.3, slight: 0.1, unknown: 0.15, mostUnknown: 0.75 },
};
const NEUTRAL: readonly Cue[] = ['total', 'count', 'filler', 'amount', 'growth'];
const TAKES = [
  ['average', 'average', -1],
  ['max', 'highest', -1.5],
  ['min', 'lowest', -1.5],
] as const;
const MOST_UNNAMED = 8;
const FROM_SUMMARY = -2;

export function candidatesOf(choices: readonly Choice[], said: Said, form: Form, calculator: Calculator): Candidate[] {
  const { source } = calculator;
  const columns = columnsFor(said, form, calculator);
  const isElsewhere = said.headings[0]?.isForeign === true && !said.headings[0].namesSource && !said.own.namesSource;
  const standing = (source.isSummary ? FROM_SUMMARY : 0) + (isElsewhere ? -2.5 : 0);
  return choices.flatMap((choice) => {
    const sketches = (form.unit === 'percent' ? ratesOf : amountsOf)(choice, { said, form, columns, calculator });
    return sketches.flatMap(({ measures, operation, support, cues, isNamed }): Candidate[] => {
      const [a, b] = measures.map(calculator.valueOf);
      const value = operation ? apply(operation, a, b) : a;
      if (value === undefined) return [];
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
          fit: standing + support + choice.reduce((sum, pick) => sum + pick.support, 0) - cost,
          isPlain: isNamed && cost === 0 && standing === 0 && choice.every((pick) => pick.support >= 0),
          isGuessed: measures.some(({ column }) => columns.some((one) => one.column === column && one.support < 0)),
          template: [source.name, parts, operation?.formula('a', 'b'), picked, around].join(' '),
          scope: [source.name, around].join(' '),
        },
      ];
    });
  });
}

interface Supported {
  readonly column: DataColumn;
  readonly support: number;
}

interface Reach {
  readonly said: Said;
  readonly form: Form;
  readonly columns: readonly Supported[];
  readonly calculator: Calculator;
}

/** The quantities that the number may be of, the best named first. */
function columnsFor({ own, near, headings }: Said, { unit }: Form, { quantities }: Calculator): Supported[] {
  const rivals = quantities.filter(({ type }) => unit !== 'money' || type === 'money');
  const supportOf = (column: DataColumn): number => {
    const named = naming(own, column);
    if (named) return named === 'whole' ? 1.5 : 0.7;
    const around = [...near, ...headings.slice(0, 2)].map((label) => naming(label, column));
    const isMoney = unit === 'money' && column.type === 'money';
    if (around.includes('whole')) return 0.5;
    return around.includes('partly') ? 0 : (isMoney ? 0.2 : -0.5) - Math.log10(Math.max(1, rivals.length));
  };
  const all = quantities
    .map((column) => ({ column, support: supportOf(column) }))
    .sort((a, b) => b.support - a.support);
  return all.filter(({ support }, at) => support >= 0 || at < MOST_UNNAMED);
}

function cueSupport({ own, near, headings }: Said, cue: Cue, otherwise: number): number {
  if (own.has(cue)) return 1;
  return [...near.slice(0, 2), ...headings.slice(0, 1)].some((label) => label.has(cue)) ? 0.1 : otherwise;
}

function countOf(choice: Choice, { said: { own, near, headings }, calculator: { source } }: Reach): Sketch {
  const measures = [{ source, take: 'count', filter: filterOf(choice) } as const];
  const isAround = [...near, ...headings.slice(0, 2)].some(({ namesSource }) => namesSource);
  const isPicked = choice.some(({ by }) => by !== 'around');
  if (isPicked) return { measures, support: own.namesSource ? 0.5 : isAround ? 0.3 : 0, cues: [], isNamed: true };
  const isCounted = own.has('total') || own.has('count');
  const support = own.namesSource ? 1.5 + Number(isCounted) * 0.2 : (isCounted ? 0.6 : -0.7) + Number(isAround) * 0.4;
  return {
    measures,
    support,
    cues: source.columns.some(({ decided }) => decided?.size) ? ['tried'] : [],
    isNamed: own.namesSource || isCounted,
  };
}

function amountsOf(choice: Choice, reach: Reach): Sketch[] {
  const { said, form, calculator } = reach;
  const { source } = calculator;
  const filter = filterOf(choice);
  const count = countOf(choice, reach);
  const columns = reach.columns.filter(
    ({ column, support }) => column.type !== 'percent' && (support > -0.6 || !form.isSlight),
  );
  const sum = (column: DataColumn, times?: DataColumn): Measure => ({ source, take: 'sum', column, times, filter });
  const single = columns.flatMap(({ column, support }): Sketch[] => [
    {
      measures: [sum(column)],
      support: support + (column.isLevel ? -1.2 : Number(said.own.has('total')) * 0.2),
      cues: [],
      isNamed: support >= 0.2,
    },
    ...TAKES.map(([take, cue, otherwise]): Sketch => {
      const cued = cueSupport(said, cue, otherwise);
      // In a sentence "highest" mostly ranks the group that it names.
      const isRanking = take !== 'average' && choice.some(({ by }) => by === 'own');
      return {
        measures: [{ source, take, column, filter }],
        support: support + (isRanking ? cued - 1.5 : cued),
        cues: [cue],
        isNamed: support >= 0.2 && cued === 1,
      };
    }),
  ]);
  const leading = columns.slice(0, 4);
  const pairs = leading.flatMap((a, first) =>
    leading.flatMap((b, second): Sketch[] => {
      const support = Math.max(a.support, b.support) / 2 + Math.min(a.support, b.support, 0.5) / 2;
      const product = {
        measures: [sum(a.column, b.column)],
        support: Math.min(support, 0) - 0.4,
        cues: [],
        isNamed: false,
      };
      if (first === second || a.column.type !== b.column.type) return first < second ? [product] : [];
      const difference = {
        measures: [sum(a.column), sum(b.column)],
        operation: DIFFERENCE,
        cues: ['difference'] as const,
        isNamed: false,
      };
      return [
        { ...difference, support: support + cueSupport(said, 'difference', -1.5) - 0.3 },
        ...(first < second ? [product] : []),
      ];
    }),
  );
  const distinct = source.columns.flatMap((column): Sketch[] => {
    const isKind =
      column.type === 'category' &&
      column.headers.length > 0 &&
      column.values.size < source.rows.length &&
      !choice.some((pick) => pick.filter.column === column);
    const named = isKind ? naming(said.own, column) : undefined;
    const measures = [{ source, take: 'distinct', column, filter } as const];
    const isMany = isKind && column.values.size > MOST_UNNAMED ** 2;
    const isPicked = choice.some(({ by }) => by === 'own');
    const support = named ? (isPicked ? -0.8 : 0.6) + cueSupport(said, 'distinct', 0) : -1.2;
    return named || isMany
      ? [{ measures, support, cues: ['distinct'], isNamed: named !== undefined && said.own.has('distinct') }]
      : [];
  });
  const perKind = (said.own.has('average') ? leading : []).flatMap(({ column, support }) =>
    distinct.map(({ measures }): Sketch => ({
      measures: [sum(column), ...measures],
      operation: QUOTIENT,
      support: support + 0.2,
      cues: ['average'],
      isNamed: false,
    })),
  );
  return [...(form.unit === 'money' ? [] : [count, ...distinct]), ...single, ...pairs, ...perKind];
}

function ratesOf(choice: Choice, reach: Reach): Sketch[] {
  const { said, columns, calculator } = reach;
  const { source } = calculator;
  const filter = filterOf(choice);
  const amounts = columns.filter(({ column }) => column.type !== 'percent').slice(0, 4);
  const sum = (column: DataColumn): Measure => ({ source, take: 'sum', column, filter });
  const parts = [
    { ...countOf(choice, reach), column: undefined },
    ...amounts.map(({ column, support }) => ({
      column,
      support: support - (column.isLevel ? 1.5 : 0.2),
      isNamed: support >= 0.2,
    })),
  ];
  const shares = wholesOf(choice, said).flatMap(({ whole, support: ofWhole }) =>
    parts.map(({ column, support, isNamed }): Sketch => {
      const part: Measure = column ? sum(column) : { source, take: 'count', filter };
      const measures = [part, { ...part, filter: filterOf(whole) }];
      return { measures, operation: RATE, support: support + ofWhole, cues: ['rate', 'share', 'tried'], isNamed };
    }),
  );
  const ratios = amounts.flatMap((a) =>
    amounts.flatMap((b): Sketch[] => {
      if (a === b) return [];
      const measures = [sum(a.column), sum(b.column)];
      const isCompared = Math.max(cueSupport(said, 'difference', -1), cueSupport(said, 'growth', -1));
      return [
        {
          measures,
          operation: RATE,
          support: a.support + Math.min(b.support, 0.3) - 0.5,
          cues: ['rate'],
          isNamed: false,
        },
        {
          measures,
          operation: GROWTH,
          support: (Math.min(a.support, 0.3) + b.support + isCompared) / 2 - 0.5,
          cues: ['rate', 'difference'],
          isNamed: false,
        },
      ];
    }),
  );
  const means = columns
    .filter(({ column }) => column.type === 'percent')
    .map(({ column, support }): Sketch => ({
      measures: [{ source, take: 'average', column, filter }],
      support,
      cues: ['rate', 'average'],
      isNamed: support > 1,
    }));
  return [...shares, ...ratios, ...means];
}

/** The rows of which a choice may be a share. A rate is an outcome's share of its group, or of what was tried. */
function wholesOf(choice: Choice, { own, near }: Said): { whole: Choice; support: number }[] {
  const isRate = [own, ...near].some(({ has }) => has('rate')) && !own.has('share');
  const droppable = choice.filter(({ filter, by }) => by !== 'around' || !filter.test);
  const isOutcome = ({ filter: { column } }: Pick): boolean => Boolean(column.decided?.size) || column.isFlag === true;
  const singly = droppable.flatMap((pick) => {
    const { column } = pick.filter;
    const rest = choice.filter((other) => other !== pick);
    const ofRate = isOutcome(pick) ? 0.5 : droppable.some(isOutcome) ? -1 : 0;
    const support = (isRate ? ofRate : 0) + (pick.by === 'own' ? 0.1 : 0);
    const tried =
      pick.filter.value === undefined ? [] : (column.bundles ?? []).filter(({ means }) => means === 'tried');
    return [
      { whole: rest, support },
      ...tried.map((bundle) => ({
        whole: [{ ...pick, filter: { column, bundle } }, ...rest],
        support: support - 0.05,
      })),
    ];
  });
  const owned = choice.filter(({ by }) => by === 'own');
  return [...singly, ...(owned.length > 1 ? [{ whole: choice.filter(({ by }) => by !== 'own'), support: 0 }] : [])];
}

function unexplained(
  { own }: Said,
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
    if (named) return used.has(named) || named.type === 'key' ? 0 : column ? costs.column : costs.slight;
    return source ? 0 : costs.filter;
  };
  // A band's unit and its words such as "under" are the band's own.
  const isBanded = choice.some(({ by, filter }) => by === 'own' && filter.test);
  const phrases = own.phrases.filter(
    (tags) => !(isBanded && tags.some(({ cue }) => cue === 'difference' || cue === 'lowest')),
  );
  const unknown = isBanded
    ? Math.max(0, own.unknown - 2)
    : own.unknown + Number(form.hasDigits && !choice.some(({ by }) => by === 'own'));
  return phrases.reduce(
    (sum, tags) => sum + Math.min(...tags.map(costOf)),
    Math.min(unknown * costs.unknown, costs.mostUnknown),
  );
}
