import { groupBy } from '../base/groups.js';
import type { Filter, Measure } from '../formulas/data.js';
import { lastingPart } from '../formulas/hints.js';
import { isSameChoice } from '../formulas/measures.js';
import type { Proposal, Proposed } from '../formulas/propose.js';
import type { Addresses } from '../layout/addresses.js';
import type { ReportNumber } from '../layout/numbers.js';
import type { Attempt, Context } from './items.js';
import type { DraftFigure, FactTable } from './matches.js';
import { createNamer } from './names.js';
import { roundedTotals } from './totals.js';

/** Makes a reading of each single number that has a formula, and says how it follows from the report's other numbers. */

type Bound = Proposed & { readonly chosen: Proposal };
type Kinds = readonly (readonly [Attempt, FactTable])[];

const ONE_CALL = /^\$\w+\((?:[^()]|\([^()]*\))*\)$/u;
const MOST_WAYS = 4;

export const idOf = ({ place: { table, row, column, paragraph }, start }: ReportNumber): string =>
  [table, row, column, paragraph, start].join(':');

export function figuresOf(
  proposed: readonly Proposed[],
  addresses: Addresses,
  kinds: Kinds,
  context: Context,
): DraftFigure[] {
  // Over the rows of a history, a count or an average mixes all times, so a label alone proves nothing.
  const histories = new Set(kinds.flatMap(([{ isHistory, binding }]) => (isHistory ? binding.source : [])));
  const isBound = (one: Proposed): one is Bound =>
    one.chosen !== undefined &&
    !context.barred.has(idOf(one.number)) &&
    (one.chosen.agrees || !one.chosen.measures.some(({ source }) => histories.has(source)));
  const addressed = proposed.filter(isBound).flatMap((one) => {
    const [heading = ''] = one.number.headings;
    const address = addresses.addressOf(
      one.number,
      one.chosen.usesHeading ? (lastingPart(heading, context.hints) ?? heading) : undefined,
    );
    return address ? { ...one, address } : [];
  });
  const bound = [...groupBy(addressed, ({ address }) => JSON.stringify(address)).values()].flatMap((same) =>
    same.slice(0, 1),
  );

  const namer = createNamer([...context.sources, ...kinds.map(([, kind]) => kind)].map(({ name }) => name));
  const names = new Map<Bound, string>();
  const nameOf = (one: Bound): string => names.get(one) ?? names.set(one, namer(one.label)).get(one) ?? '';
  const written = bound.map((one) => {
    const beside = bound.filter((other) => other !== one && other.number.block === one.number.block);
    const { is, also, type } = one.chosen;
    // By way of its neighbours, so that a mistake in one of them explains this number too.
    const operands = beside.filter(({ chosen }) => chosen.is !== is && ONE_CALL.test(chosen.is));
    const byName = (formula: string): string =>
      operands.reduce((text, other) => text.replaceAll(other.chosen.is, () => nameOf(other)), formula);
    const ways = [
      ...also.map(byName),
      ...byRows(one, kinds),
      ...byParts(one, beside).map((parts) => parts.map(nameOf).join(' + ')),
    ];
    return {
      one,
      formula: { is: byName(is), ...(ways.length > 0 && { also: ways }), ...(type !== 'number' && { type }) },
    };
  });
  return written.map(({ one, formula }) => {
    const isDoubtful = !one.isSure && one.number.stands !== 'sentence';
    const reading = {
      ...one.address,
      ...(names.has(one) && { name: names.get(one) }),
      ...formula,
      ...(isDoubtful && { unsure: true }),
    };
    return { number: one.number, label: one.label, proposal: one.chosen, reading };
  });
}

/** The measure that a formula is, if it is no more than that. */
function soleMeasure({ is, measures: [measure] }: Proposal): Measure | undefined {
  return ONE_CALL.test(is) && !measure?.filter?.and ? measure : undefined;
}

/** The same number as the total of a table's column. */
function byRows({ chosen }: Bound, kinds: Kinds): string[] {
  const measure = soleMeasure(chosen);
  if (!measure) return [];
  const isSame = (other: Measure | undefined): boolean =>
    other?.source === measure.source &&
    other.column === measure.column &&
    other.times === measure.times &&
    isSameChoice(other.filter, measure.filter) &&
    other.filter?.negated === measure.filter?.negated &&
    (other.take === measure.take || (other.take === 'copy' && measure.take === 'sum'));
  const ways = kinds.flatMap(([{ columns, duty, scope, binding, items }, { name: kind, items: about }]) => {
    if (!duty || duty.filter || scope || binding.source !== measure.source) return [];
    const rows = `${kind}[${about?.state?.name}]`;
    const column = columns.find((other) => other.adds && isSame(other.measure));
    if (!column) return !measure.column && !measure.filter && items.length === chosen.value ? [`$count(${rows})`] : [];
    return [
      `$sum(${rows}.${column.name})`,
      ...roundedTotals(column, kind, rows, { isWhole: true, stated: chosen.reading }),
    ];
  });
  return ways.slice(0, MOST_WAYS);
}

/** The neighbours that are its parts by one column, and add up to it. */
function byParts({ chosen }: Bound, beside: readonly Bound[]): Bound[][] {
  const whole = soleMeasure(chosen);
  if (!whole || whole.filter?.value !== undefined || whole.filter?.test) return [];
  const filterOf = (part: Bound): Filter | undefined => {
    const { source, take, column, filter } = soleMeasure(part.chosen) ?? {};
    const isAlike = source === whole.source && take === whole.take && column === whole.column;
    return isAlike && filter?.value !== undefined && !filter.negated ? filter : undefined;
  };
  const breakdowns = groupBy(beside.filter(filterOf), (part) => filterOf(part)?.column);
  const addsUp = (parts: readonly Bound[]): boolean =>
    parts.reduce((sum, part) => sum + part.chosen.value, 0) === chosen.value;
  return [...breakdowns.values()].filter((parts) => parts.length > 1 && addsUp(parts));
}
