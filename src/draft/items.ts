import { withoutBrackets } from '../values/squeeze.js';
import { fold, isBlank } from '../values/fold.js';
import { isRounded } from '../formulas/arithmetic.js';
import { bestOf, candidatesFrom, isDoubtful, measuredAs, namedAs, scored, shownColumn } from './columns.js';
import type { Base, Candidate, Scored, Shown } from './columns.js';
import { derivedFrom, type Operand } from './derived.js';
import { dutyOf, WHOLE, type Duty } from './required-items.js';
import { holds } from '../formulas/evidence.js';
import type { Hints } from '../formulas/hints.js';
import { groupsOf, type Binding } from './keys.js';
import { namesFilter, type Label, type LabelReader } from '../formulas/labels.js';
import { filtersOf, isQuantity, passes } from '../formulas/measures.js';
import type { DataSource, Filter } from '../formulas/data.js';
import { periodsOf } from '../formulas/ranges.js';
import { createNamer, type Namer } from './names.js';
import { isValue } from '../layout/cells.js';
import type { Shape } from './shape.js';

/** Matches the columns of a table whose rows are known to name a source's items. */

export interface Context {
  readonly sources: readonly DataSource[];
  readonly hints: Hints;
  readonly asOf?: number;
  readonly readLabel: LabelReader;
  readonly nameTable: Namer;
  /** Matches that did not hold when the draft was run. */
  readonly barred: ReadonlySet<string>;
}

export interface MatchedColumn extends Operand {
  /** Its place in the table. A step has none. */
  readonly at?: number;
  readonly score?: Scored;
  readonly isUnsure?: boolean;
  also: string[];
}

export interface Attempt {
  readonly shape: Shape;
  readonly binding: Binding;
  readonly scope?: Filter;
  readonly bases: readonly Base[];
  /** The items, the listed ones first. */
  readonly items: readonly string[];
  readonly listed: number;
  /** Which items the table must hold: all, those of a category, or (undefined) none. */
  readonly duty?: Duty;
  /** The source has each item again and again, as it stood at different times, and the table shows it once. */
  readonly isHistory: boolean;
  readonly columns: readonly MatchedColumn[];
  readonly merit: number;
}

/** Stands for the items that count, until their state has a name. */
export const EVERYTHING = 'everything';
const MOST_STEPS = 6;
const MOST_STATES = 5;

/** The whole source, then the report's period, the part that the heading names, then each of a few sheets or files. */
export function scopesOf(
  { heading }: Shape,
  { source, column }: Binding,
  { readLabel, asOf }: Context,
): (Filter | undefined)[] {
  const filters = filtersOf(source).filter(
    (filter) => filter.column !== column && filter.column.values.has(filter.value ?? ''),
  );
  const named = filters.filter((filter) => namesFilter(readLabel(source, heading), filter));
  const origins = filters.filter(({ column: { headers, values } }) => headers.length === 0 && values.size <= 6);
  return [undefined, ...new Set([...periodsOf(source, asOf), ...named, ...origins])];
}

/** Parts that a report may keep to without saying so: only the current staff, or all but the cancelled orders. */
export function tacitScopesOf({ source, column, groups }: Binding): Filter[] {
  if (groups.size * 2 > source.rows.length) return [];
  const isState = ({ values, headers, decided }: Filter['column']): boolean =>
    headers.length > 0 && values.size > 1 && values.size <= MOST_STATES && !decided?.size;
  return filtersOf(source)
    .filter((filter) => filter.column !== column && filter.value !== undefined && isState(filter.column))
    .flatMap((filter) => (filter.column.values.size > 2 ? [filter, { ...filter, negated: true }] : [filter]))
    .filter((filter) => {
      const left = source.rows.filter((row) => !passes(row, filter)).length;
      // Leaving out a row or two could explain a mistake away.
      return left > 2 && left * 2 < source.rows.length;
    });
}

export function attempt(shape: Shape, binding: Binding, scope: Filter | undefined, context: Context): Attempt {
  const rows = [...binding.keys.entries()].flatMap(([row, key]) => (key === undefined ? [] : [{ row, key }]));
  const listed = [...new Map(rows.toReversed().map((entry) => [entry.key, entry])).values()].reverse();
  const keys = new Set(listed.map(({ key }) => key));
  const others = [...binding.groups].filter(
    ([key, members]) => !keys.has(key) && members.some((row) => passes(row, scope)),
  );
  const items = [...keys, ...others.map(([key]) => key)];
  const bases = basesOf(binding, items, scope, context.sources);
  const candidates = bases.flatMap((base) => candidatesFrom(base, scope));
  const shown = new Map(
    shape.headers.flatMap((header, at) => {
      const texts = listed.map(({ row }) => shape.body[row]?.[at] ?? '');
      const isRepeated = shape.headers.filter((other) => fold(other) === fold(header)).length > 1;
      const isOpen =
        at !== binding.at && fold(header) !== '' && !isRepeated && !context.barred.has(`${shape.id}:${at}`);
      return isOpen && !texts.every(isBlank) ? [[at, shownColumn(header, texts, shape.scale)] as const] : [];
    }),
  );
  const columns = matchColumns(shown, candidates, { source: binding.source, listed: listed.length }, context);
  const merit = columns.reduce(
    (sum, { score }) =>
      sum +
      (score
        ? score.explained / score.compared + score.fit / 20 + (score.measure?.source === binding.source ? 0.1 : 0)
        : 0),
    0,
  );
  const isHistory =
    binding.source.rows.length > binding.groups.size * 2 &&
    columns.filter(({ measure, at }) => at !== undefined && measure?.take === 'copy').length > 1 &&
    !columns.some(({ measure }) => measure?.take === 'count' || measure?.take === 'sum');
  // An item that a history holds may have ended long ago.
  const isExempt = shape.isSelection || (isHistory && others.length > 0);
  const duty = isExempt ? undefined : dutyOf(context.readLabel(binding.source, shape.heading), binding, items, keys);
  const coverage = listed.length / (binding.keys.length + others.length);
  return {
    shape,
    binding,
    scope,
    bases,
    items,
    listed: listed.length,
    duty,
    isHistory,
    columns,
    merit:
      merit +
      coverage / 10 -
      (scope ? 0.2 : 0) -
      Math.min(binding.strangers, 1) * 0.2 -
      binding.strangers / binding.keys.length +
      // Ids outweigh a column of names, which writers reword.
      (binding.column.type === 'key' ? (binding.strangers === 0 ? 1.1 : 0.1) : 0),
  };
}

/** Other sources count too, where one of their columns names the same items. */
function basesOf(
  { source, column, groups }: Binding,
  items: readonly string[],
  scope: Filter | undefined,
  sources: readonly DataSource[],
): Base[] {
  const own = items.map((key) => (groups.get(key) ?? []).filter((row) => passes(row, scope)));
  const folded = new Set(items.map(fold));
  const joined = sources.flatMap((other): Base[] => {
    if (other === source || other.isSummary || column.implied?.monthOf !== undefined || column.type === 'number')
      return [];
    const shared = other.columns.find(({ type, values }) => {
      const known = [...values.keys()].filter((value) => folded.has(fold(value))).length;
      return (type === 'key' || type === 'category') && known > 0 && known * 2 >= Math.min(values.size, items.length);
    });
    if (!shared) return [];
    const theirs = new Map([...groupsOf(other, shared)].map(([value, rows]) => [fold(value), rows]));
    const members = items.map((key) => theirs.get(fold(key)) ?? []);
    const isFlat =
      members.every(({ length }) => length <= 1) &&
      shared.values.size === other.rows.length &&
      members.flat().length >= items.length * WHOLE;
    return [
      {
        source: other,
        column: shared,
        link: `rowsOf${other.name}`,
        single: isFlat ? `rowOf${other.name}` : undefined,
        groups: members,
      },
    ];
  });
  return [{ source, column, link: 'rows', single: 'row', groups: own }, ...joined];
}

function matchColumns(
  shown: ReadonlyMap<number, Shown>,
  candidates: readonly Candidate[],
  { source, listed }: { source: DataSource; listed: number },
  { readLabel }: Context,
): MatchedColumn[] {
  const nameField = createNamer(['Key', 'Row', 'Rows', EVERYTHING]);
  const labelOf =
    ({ header }: Shown) =>
    (other: DataSource): Label =>
      readLabel(other, header);
  const matched: MatchedColumn[] = [];
  const add = (at: number, column: Shown, score: Scored): void => {
    const claimed = column
      .read(score.type)
      .map((reading, row) => (holds(score.type, reading, score.values[row]) ? undefined : reading.value));
    const digits = Math.max(...column.read(score.type).flatMap((reading) => reading.digits ?? []));
    matched.push({
      ...score,
      score,
      at,
      name: nameField(column.header),
      claimed,
      isUnsure: isDoubtful(score, column),
      digits,
      isRounded: isQuantity(score) && isRounded(score.values, digits),
      also: [...(score.asShown ? [score.asShown.is] : []), ...(score.twins ?? [])],
    });
  };
  const measured = new Map([...shown].map(([at, column]) => [at, measuredAs(column, candidates, labelOf(column))]));
  for (const [at, column] of shown) {
    const score = measured.get(at);
    if (score) add(at, column, score);
  }

  const isPlain = ({ measure, type }: Candidate): boolean =>
    isQuantity({ type }) && ['count', 'sum', 'copy'].includes(measure?.take ?? '') && !measure?.times;
  const hidden = candidates.filter(
    (one) => isPlain(one) && !matched.some(({ values }) => values.join() === one.values.join()),
  );
  const steps = new Map<Candidate, Operand>();
  const stepsFor = (column: Shown): Operand[] => {
    const isWanted = ({ measure }: Candidate): boolean =>
      !measure?.filter ||
      (measure.take === 'count' && namesFilter(readLabel(measure.source, column.header), measure.filter));
    const wanted = hidden
      .filter(isWanted)
      .filter((one, at, all) => all.findIndex(({ values }) => values.join() === one.values.join()) === at);
    return wanted
      .slice(0, MOST_STEPS)
      .concat(wanted.slice(MOST_STEPS).filter(({ measure }) => measure?.filter))
      .map((one) => {
        const step = steps.get(one) ?? {
          ...one,
          name: nameField(
            one.measure?.filter?.value ?? one.measure?.filter?.bundle?.means ?? one.measure?.column?.name ?? 'Count',
          ),
        };
        steps.set(one, step);
        return step;
      });
  };
  const derive = (column: Shown, operands: readonly Operand[]): Scored[] =>
    derivedFrom(operands, { labelIn: labelOf(column), source, everything: EVERYTHING, listed }).map((one) =>
      scored(one, column),
    );
  const inOrder = (): MatchedColumn[] =>
    matched.filter(({ at }) => at !== undefined).sort((a, b) => (a.at ?? 0) - (b.at ?? 0));

  // Twice, since a column may follow from one to its right that is itself worked out.
  for (const [at, column] of [...shown, ...shown]) {
    if (matched.some((other) => other.at === at) || !column.texts.some(isValue)) continue;
    const isPercent = column.texts.some((text) => (withoutBrackets(text) || text).includes('%'));
    const derived = derive(column, [...inOrder(), ...stepsFor(column)]).filter(
      ({ type }) => !isPercent || type === 'percent',
    );
    const best = bestOf(derived) ?? namedAs(column, candidates, labelOf(column));
    if (!best) continue;
    for (const step of best.steps ?? [])
      if (!matched.some(({ name }) => name === step.name)) matched.push({ ...step, also: [] });
    add(at, column, best);
  }

  // What the sources give directly may also follow from its row, and is then no mistake of its own.
  const direct = inOrder().filter((one) => one.measure && isQuantity(one));
  for (const one of direct) {
    const column = shown.get(one.at ?? -1);
    const isPartOf = ({ measure }: Operand): boolean =>
      measure?.filter !== undefined && !measure.filter.bundle && measure.column === one.measure?.column;
    const operands =
      one.measure?.filter || !direct.some(isPartOf) ? direct.slice(0, direct.indexOf(one)) : direct.filter(isPartOf);
    const isSame = ({ values }: Scored): boolean =>
      values.every(
        (value, row) =>
          value === one.values[row] ||
          Math.abs(Number(value) - Number(one.values[row])) < (one.type === 'percent' ? 0.51 : 1e-6),
      );
    const same = column && !one.measure?.filter && listed > 1 ? derive(column, operands).filter(isSame) : [];
    const formula = same.filter(({ isShare }) => !isShare).sort((a, b) => b.is.length - a.is.length)[0];
    if (formula) one.also.push(formula.is, ...(formula.asShown ? [formula.asShown.is] : []));
  }
  return matched;
}
