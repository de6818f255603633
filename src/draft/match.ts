import { groupBy } from '../base/groups.js';
import { textOf, filledCells } from '../layout/rows.js';
import { fold } from '../values/fold.js';
import { proposeFormulas, type Proposed } from '../formulas/propose.js';
import { isValue } from '../layout/cells.js';
import type { ReportNumber } from '../layout/numbers.js';
import { figuresOf, idOf } from './figures.js';
import { factTableOf } from './item-table.js';
import { attempt, scopesOf, tacitScopesOf, type Attempt, type Context } from './items.js';
import { bindingsOf } from './keys.js';
import { FIT } from '../formulas/labels.js';
import type { DraftFigure, FactTable, Unmatched } from './matches.js';
import { sectionAmong, type Grid, type Survey } from './report.js';
import { joined, shapeOf, twoKeyShapes, type Shape } from './shape.js';
import { totalsOf } from './totals.js';
import { REASONS } from './wording.js';

/** Goes through a report's tables and lines, and says what each is or why it stays unchecked. */

export interface Matched {
  readonly kinds: readonly FactTable[];
  readonly totals: readonly FactTable[];
  readonly figures: readonly DraftFigure[];
  readonly unmatched: readonly Unmatched[];
}

const SHORT_TABLE = 15;

export function matchReport({ grids, numbers, addresses, lexicon }: Survey, context: Context): Matched {
  const shapes = grids.flatMap((grid) => shapeOf(grid, lexicon) ?? []);
  const attempts: Attempt[] = [];
  for (const alike of groupBy(shapes, ({ headers }) => headers.map(fold).join('|')).values()) {
    const whole = joined(alike);
    const asOne = whole && bestAttempt(whole, context);
    const isOne = asOne && asOne.binding.strangers <= asOne.listed / 10;
    attempts.push(...(isOne ? [asOne] : alike.flatMap((shape) => bestAttempt(shape, context) ?? [])));
  }
  const isTaken = (grid: Grid): boolean => attempts.some(({ shape }) => shape.grids.includes(grid));
  for (const grid of grids.filter((other) => !isTaken(other) && other.rows.length > 2)) {
    const others = [...twoKeyShapes(grid, lexicon), shapeOf(grid, lexicon, true)];
    const [found] = others.flatMap((shape) => (shape && bestAttempt(shape, context)) ?? []);
    if (found) attempts.push(found);
  }

  const kinds = attempts.map((one) => ({
    ...factTableOf(one, context.nameTable),
    section: sectionOf(one, grids, context),
  }));
  const totals = attempts.flatMap((one, at) => totalsOf(one, kinds[at] as FactTable, context) ?? []);
  const proven = kinds.flatMap(({ fields }) =>
    fields.flatMap(({ words, measure }) => (words && measure ? [[words, measure] as const] : [])),
  );
  const unmatched: Unmatched[] = attempts.flatMap(({ shape, binding, columns }) =>
    shape.headers.flatMap((text, at): Unmatched[] => {
      if (at === binding.at || text === '' || columns.some((column) => column.at === at)) return [];
      const cells = shape.body.map((row) => row[at] ?? '');
      const reason = context.barred.has(`${shape.id}:${at}`)
        ? REASONS.readOtherwise
        : cells.every((cell, row) => Number(cell) === row + 1)
          ? REASONS.rowNumbers
          : cells.some(isValue)
            ? REASONS.noFormula
            : REASONS.noColumn;
      return [{ what: 'column', table: shape.grids[0]?.table, text, reason }];
    }),
  );
  const isLoose = ({ table, reason }: Unmatched): boolean =>
    reason === REASONS.noFormula && grids.some((grid) => grid.table === table && grid.rows.length <= SHORT_TABLE);
  const loose = new Set(unmatched.filter(isLoose).map(({ table, text }) => `${table} ${fold(text)}`));
  const taken = new Set(
    attempts
      .flatMap(({ shape }) => shape.grids)
      .flatMap(({ table, rows }) => rows.flat().map((cell) => [table, cell?.row, cell?.column].join())),
  );
  const isSum = (label: string, table?: number): boolean => {
    const total = lexicon.total(label);
    const own = attempts.find(({ shape }) => shape.grids.some((grid) => grid.table === table))?.shape.totals ?? [];
    return total !== undefined && total.as !== 'opening' && !own.some((one) => fold(label).includes(fold(one.label)));
  };
  // A column of a short table that follows no one formula may still have one for each cell.
  const isFree = ({ place, row = '', column, isRemark, stands }: ReportNumber): boolean =>
    !taken.has([place.table, place.row, place.column].join()) ||
    (stands === 'cell' &&
      (isRemark === true || isSum(row, place.table) || loose.has(`${place.table} ${fold(column ?? '')}`)));
  const single = proposeFormulas(numbers, context.sources, context.hints, { asOf: context.asOf, proven }).filter(
    ({ number }) => isFree(number),
  );
  // The table may keep to a part of the rows, of which a single number's words say nothing.
  const isBorneOut = ({ number: { place }, chosen, isSure }: Proposed): boolean =>
    (isSure && !attempts.some(({ scope }) => scope)) ||
    chosen?.agrees === true ||
    !taken.has([place.table, place.row, place.column].join());
  const figures = figuresOf(
    single.filter(isBorneOut),
    addresses,
    attempts.map((one, at) => [one, kinds[at] as FactTable]),
    context,
  );

  const read = new Set(figures.flatMap(({ reading }) => addresses.find(reading)));
  const left = single.filter(
    ({ number, aside }) => !read.has(number) && !(number.stands === 'sentence' && (aside ?? number.digits)),
  );
  return {
    kinds,
    totals,
    figures,
    unmatched: [...unmatched.filter((one) => !isLoose(one)), ...left.map((one) => unmatchedOf(one, context))],
  };
}

function unmatchedOf({ number, label, aside }: Proposed, { barred }: Context): Unmatched {
  const reason = aside ?? (barred.has(idOf(number)) ? REASONS.readOtherwise : REASONS.open);
  const text = number.stands === 'sentence' ? `${number.text} (${label})` : label || number.text;
  return { what: 'figure', table: number.place.table, text, reason, isOpen: !aside };
}

const explainedIn = ({ columns }: Attempt): number =>
  columns.reduce((sum, { score }) => sum + (score?.explained ?? 0), 0);

function bestAttempt(shape: Shape, context: Context): Attempt | undefined {
  const [best] = bindingsOf(shape, context.sources, context.hints)
    .flatMap((binding) => {
      const [whole, ...parts] = scopesOf(shape, binding, context);
      const first = attempt(shape, binding, whole, context);
      const isSettled =
        first.columns.filter(({ score }) => score && score.explained === score.compared).length >=
        shape.headers.length - 1;
      if (isSettled) return [first];
      const tacit = tacitScopesOf(binding)
        .map((scope) => attempt(shape, binding, scope, context))
        .filter((one) => one.columns.length > 1 && explainedIn(one) > explainedIn(first));
      return [first, ...parts.map((scope) => attempt(shape, binding, scope, context)), ...tacit];
    })
    .filter((one) => isProven(one, context))
    .sort((a, b) => Number(a.binding.source.isSummary) - Number(b.binding.source.isSummary) || b.merit - a.merit);
  if (!best) return undefined;
  // Among counts, a label that is no category is more likely a figure of another kind than an invented category.
  const counts = best.columns.filter(({ isShare, at }) => !isShare && at !== undefined);
  const isSummary = counts.length === 1 && (counts[0]?.measure?.take === 'count' || best.binding.source.isSummary);
  return isSummary && (best.binding.strangers > 0 || best.binding.source.isSummary) ? undefined : best;
}

/** Some column's values bear it out, or its rows and two of its headers are all the source's own. */
function isProven({ shape, binding, columns }: Attempt, { readLabel }: Context): boolean {
  const scores = columns.flatMap(({ score }) => score ?? []);
  const { isForeign, namesSource } = readLabel(binding.source, shape.heading);
  if (isForeign && !namesSource)
    return scores.some(({ explained, compared, weight }) => explained === compared && weight > 3);
  const isSourcesOwn =
    binding.strangers === 0 &&
    scores.filter(({ fit }) => fit === FIT.plain).length >= Math.min(2, shape.headers.length - 1);
  return isSourcesOwn || scores.some(({ explained, compared, weight }) => explained * 2 >= compared && weight > 0.7);
}

/** A table needs its heading only where another names the same things. */
function sectionOf({ shape, binding }: Attempt, grids: readonly Grid[], { hints }: Context): string | undefined {
  const labels = new Set(shape.body.map((row) => fold(row[binding.at] ?? '')));
  const headers = new Set(shape.headers.map(fold));
  const isRival = (grid: Grid): boolean =>
    grid.rows.some((row) => row.some((cell) => textOf(cell) !== '' && labels.has(fold(textOf(cell))))) ||
    filledCells(grid.rows[0] ?? []).filter((cell) => headers.has(fold(textOf(cell)))).length > 1;
  const isOwn = shape.grids.every(({ heading }) => heading === shape.heading);
  const rivals = grids.filter((grid) => grid.heading !== shape.heading && isRival(grid)).map(({ heading }) => heading);
  return isOwn && rivals.length > 0 ? sectionAmong(shape.heading, rivals, hints) : undefined;
}
