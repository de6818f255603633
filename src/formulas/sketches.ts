import { DIFFERENCE, GROWTH, QUOTIENT, RATE, type Operation } from './arithmetic.js';
import type { Calculator } from './calculator.js';
import { filterOf, naming, type Choice, type Pick, type Said } from './choices.js';
import type { DataColumn, Measure } from './data.js';
import type { Cue } from './hints.js';

/** What may be taken from some rows: counts, sums, means, shares and ratios, each with what the words say for it. */

/** What is known of the number besides its words. */
export interface Form {
  readonly unit: 'percent' | 'money' | 'count' | 'none';
  readonly isProse: boolean;
  readonly isWhole: boolean;
  /** It is a word such as "six", which only ever counts things. */
  readonly isSpelled: boolean;
  /** Its sentence opens with a few words and a comma, which may narrow it: "On tablets, 4 failed". */
  readonly isQualified: boolean;
  /** Its label has a number in it. */
  readonly hasDigits: boolean;
  /** It is a whole number with no unit but things. */
  readonly mayCount: boolean;
  /** The digits of evidence that its agreeing would give. */
  readonly weight: number;
}

/** A formula before its words are weighed. `support` is for all but its filters. */
export interface Sketch {
  readonly measures: readonly Measure[];
  readonly operation?: Operation;
  readonly support: number;
  readonly cues: readonly Cue[];
  readonly isNamed: boolean;
  /** Only its value can speak for it. */
  readonly isGuessed?: boolean;
}

const TAKES = [
  ['average', 'average', -1],
  ['max', 'highest', -1.5],
  ['min', 'lowest', -1.5],
] as const;
const MOST_UNNAMED = 8;
/** A number with less weight proves nothing that its words do not name. */
export const SLIGHT = 2.5;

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
export function columnsFor({ own, near, headings }: Said, { unit }: Form, { quantities }: Calculator): Supported[] {
  const rivals = quantities.filter(({ type }) => unit !== 'money' || type === 'money');
  const supportOf = (column: DataColumn): number => {
    const named = naming(own, column);
    if (column.isGap && own.has('difference')) return named === 'whole' ? 1.5 : 1.4;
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

export function amountsOf(choice: Choice, reach: Reach): Sketch[] {
  const { said, form, calculator } = reach;
  const { source } = calculator;
  const filter = filterOf(choice);
  const count = countOf(choice, reach);
  if (form.isSpelled) return [count];
  const isBanded = (column: DataColumn): boolean =>
    choice.some(({ by, filter }) => by === 'own' && filter.column === column);
  const columns = reach.columns.filter(
    ({ column, support }) => column.type !== 'percent' && (support > -0.6 || form.weight > SLIGHT) && !isBanded(column),
  );
  const sum = (column: DataColumn, times?: DataColumn): Measure => ({ source, take: 'sum', column, times, filter });
  const single = columns.flatMap(({ column, support }): Sketch[] => [
    {
      measures: [sum(column)],
      support: support + (column.isLevel ? -1.2 : Number(said.own.has('total')) * 0.2),
      cues: column.isGap ? ['difference'] : [],
      isNamed: support >= 0.2 && !column.isLevel,
      isGuessed: column.isLevel,
    },
    ...TAKES.map(([take, cue, otherwise]): Sketch => {
      const cued = cueSupport(said, cue, take === 'average' && column.isLevel ? -0.2 : otherwise);
      // In a sentence "highest" mostly ranks the group that it names.
      const isRanking = take !== 'average' && choice.some(({ by }) => by === 'own');
      return {
        measures: [{ source, take, column, filter }],
        support: support + (isRanking ? cued - 1.5 : cued),
        cues: [cue],
        isNamed: support >= 0.2 && cued === 1,
        isGuessed: cued < 0 && !(take === 'average' && column.isLevel),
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
        isGuessed: true,
      };
      if (first === second || [a, b].some(({ column }) => column.isLevel || column.isGap))
        return first < second ? [product] : [];
      const difference = {
        measures: [sum(a.column), sum(b.column)],
        operation: DIFFERENCE,
        cues: ['difference'] as const,
        isGuessed: Math.min(a.support, b.support) < 0.5 || !said.own.has('difference'),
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
  return [...(form.mayCount ? [count, ...distinct] : []), ...single, ...pairs, ...perKind];
}

export function ratesOf(choice: Choice, reach: Reach): Sketch[] {
  const { said, columns, calculator } = reach;
  const { source } = calculator;
  const filter = filterOf(choice);
  const amounts = columns.filter(({ column }) => column.type !== 'percent').slice(0, 4);
  const sum = (column: DataColumn): Measure => ({ source, take: 'sum', column, filter });
  const parts = [
    { ...countOf(choice, reach), column: undefined },
    ...amounts.map(({ column, support }) => ({
      column,
      support: support - (column.isLevel || column.isGap ? 1.5 : support > 1 ? 0.2 : 0.55),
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
      if (a === b || a.column.isLevel || b.column.isLevel || b.column.isGap) return [];
      const measures = [sum(a.column), sum(b.column)];
      const isCompared = Math.max(cueSupport(said, 'difference', -1), cueSupport(said, 'growth', -1));
      return [
        {
          measures,
          operation: RATE,
          support: a.support + Math.min(b.support, 0.3) - 0.5,
          cues: a.column.isGap ? ['rate', 'difference'] : ['rate'],
          isGuessed: Math.min(a.support, b.support) < 0.5 && !a.column.isGap,
          isNamed: false,
        },
        {
          measures,
          operation: GROWTH,
          support: (Math.min(a.support, 0.3) + b.support + isCompared) / 2 - 0.5,
          cues: ['rate', 'difference'],
          isGuessed: true,
          isNamed: false,
        },
      ];
    }),
  );
  const means = columns
    .filter(({ column, support }) => column.type === 'percent' || (column.isLevel && support > 0.5))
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
