import { withoutBrackets } from '../values/squeeze.js';
import { isBlank } from '../values/fold.js';
import type { ReadValue, Scalar, ValueType } from '../values/types.js';
import { FACTORS, holds, isNear, readAs, timesFactor, weightOf } from '../formulas/evidence.js';
import { FIT, fitOf, type Label } from '../formulas/labels.js';
import { formulaOf, isAdditive, isQuantity, measuresOf, typeOfMeasure, valueOf } from '../formulas/measures.js';
import type { DataColumn, DataRow, DataSource, Filter, Measure } from '../formulas/data.js';
import type { Operation } from '../formulas/arithmetic.js';

/** Finds what a column of a report's table is worked out from. */

/** The rows that one source has for each item. */
export interface Base {
  readonly source: DataSource;
  readonly column: DataColumn;
  readonly link: string;
  /** The link to an item's first row, if its columns may be copied. */
  readonly single?: string;
  readonly groups: readonly (readonly DataRow[])[];
}

/** A column of the report. Each cell belongs to the item at the same place in a base's groups. */
export interface Shown {
  readonly header: string;
  readonly texts: readonly string[];
  readonly read: (type: ValueType) => readonly ReadValue[];
}

export interface Candidate {
  readonly is: string;
  readonly type: ValueType;
  /** For each item, the listed ones first. */
  readonly values: readonly (Scalar | undefined)[];
  /** What it would be if the cells that it follows from were right. */
  readonly following?: readonly (Scalar | undefined)[];
  /** The same, worked out from its operands as the report rounds them. */
  readonly asShown?: { readonly is: string; readonly values: readonly (Scalar | undefined)[] };
  readonly fit: number;
  readonly adds: boolean;
  readonly measure?: Measure;
  readonly parts?: { readonly operation: Operation; readonly a: string; readonly b: string };
  readonly isShare?: boolean;
  /** Other ways to count what its header names, which give the same numbers today. */
  readonly twins?: readonly string[];
  /** Fields without a column of their own, which it needs. */
  readonly steps?: readonly (Candidate & { readonly name: string })[];
}

export interface Scored extends Candidate {
  readonly agreeing: number;
  /** Those that agree, and those that merely follow from a wrong cell. */
  readonly explained: number;
  readonly compared: number;
  readonly weight: number;
  readonly isClose: boolean;
}

/** Without a name to go by, this many digits must coincide, and more for each cell that does not. */
const PROOF = 4.5;

export function shownColumn(header: string, texts: readonly string[], scale: number | undefined): Shown {
  const known = new Map<ValueType, ReadValue[]>();
  const read = (type: ValueType): ReadValue[] => {
    const readings = known.get(type) ?? readAs(type, texts, header, scale);
    known.set(type, readings);
    return readings;
  };
  return { header, texts, read };
}

export function candidatesFrom({ source, column: key, link, single, groups }: Base, scope?: Filter): Candidate[] {
  const isFlat = groups.every(({ length }) => length <= 1);
  // A few repeated keys are slips. Where most are repeated, a value that changes has no one row to be copied from.
  const slips = groups.filter(({ length }) => length > 1).length * 2 > groups.length ? 0 : groups.length / 10;
  const isConstant = ({ name }: DataColumn): boolean =>
    groups.filter((rows) => rows.some((row) => row[name] !== rows[0]?.[name])).length <= slips;
  const copies = source.columns
    .filter(
      (column) =>
        single !== undefined && column !== key && (column.headers.length > 0 || !column.implied) && isConstant(column),
    )
    .map((column): Measure => ({ source, take: 'copy', column }));
  const others = measuresOf(source).filter(
    ({ times, column, filter }) =>
      ![column, filter?.column].some((used) => used !== undefined && (used === key || used === scope?.column)) &&
      (!isFlat || single === undefined || times !== undefined),
  );
  return [...copies, ...others].map((measure) => ({
    is: formulaOf(measure, measure.take === 'copy' ? (single ?? link) : link),
    type: typeOfMeasure(measure),
    values: groups.map((rows) => valueOf(measure, rows)),
    fit: FIT.none,
    adds: isAdditive(measure),
    measure,
  }));
}

export function scored(candidate: Candidate, shown: Shown): Scored {
  const { type, values, following, asShown } = candidate;
  const readings = shown.read(type);
  const seen = new Set<Scalar | undefined>();
  let [agreeing, explained, compared, weight, isClose] = [0, 0, 0, 0, true];
  for (const [row, reading] of readings.entries()) {
    if (reading.value === undefined && (!reading.unreadable || isBlank(shown.texts[row] ?? ''))) continue;
    if (values[row] === undefined && (reading.value === 0 || reading.unreadable)) continue;
    compared++;
    const agrees = holds(type, reading, values[row]) || holds(type, reading, asShown?.values[row]);
    agreeing += Number(agrees);
    if (agrees || holds(type, reading, following?.[row])) {
      explained++;
      weight += weightOf(reading) * (seen.has(reading.value) ? 0.4 : 1);
      seen.add(reading.value);
    } else isClose &&= isNear(reading, values[row]);
    // Most candidates are hopeless within a few rows.
    if (compared === 40 && explained < 8) break;
  }
  return { ...candidate, agreeing, explained, compared, weight, isClose };
}

export function isBelievable({ explained, compared, weight, fit, isClose, measure, values }: Scored): boolean {
  const wrong = compared - explained;
  const filter = measure?.filter;
  if (compared === 0) return false;
  if (filter?.value !== undefined && filter.column.absent.has(filter.value))
    return fit >= FIT.named && wrong <= Number(compared > 2);
  if (fit === FIT.plain && isClose && measure?.take === 'count' && (compared < 4 || explained * 3 >= compared))
    return true;
  // Writers reword sentences, and a column that differs in many rows holds something else.
  const isWordy =
    values.slice(0, 10).filter((value) => String(value).split(' ').length > 5).length * 2 > Math.min(10, values.length);
  if (wrong > (isWordy ? compared / 10 : Math.max(fit >= FIT.named ? 3 : 2, compared / 5))) return false;
  if (fit >= FIT.named && explained >= wrong && (explained > wrong || isClose) && (wrong === 0 || weight > 1))
    return true;
  return explained > Math.max(1, wrong) && weight >= PROOF + Math.min(wrong, 4) * 1.5 - fit * 1.5;
}

/** The sum or the count that a header names outright is that column's, however many of its cells are wrong. */
export function namedAs(
  shown: Shown,
  candidates: readonly Candidate[],
  labelIn: (source: DataSource) => Label,
): Scored | undefined {
  const isRate = shown.texts.some((text) => (withoutBrackets(text) || text).includes('%'));
  const named = candidates
    .filter((one) => isQuantity(one) && (one.type === 'percent') === isRate && one.measure?.source.isSummary === false)
    .filter(({ measure }) => measure && fitOf(labelIn(measure.source), measure) === FIT.plain)
    .map((one) => scored({ ...one, fit: FIT.plain }, shown))
    .filter(({ compared, values }) => compared > 1 && values.some(Boolean));
  const areNumbers = ({ type }: Scored): boolean => !shown.read(type).some(({ unreadable }) => unreadable);
  return named.filter(areNumbers).sort((a, b) => Number(b.isClose) - Number(a.isClose) || b.explained - a.explained)[0];
}

/** Most of its cells are wrong, and all on one side, as they would be if the report counted other rows. */
export function isDoubtful({ explained, compared, values, type, isClose }: Scored, shown: Shown): boolean {
  const sides = shown
    .read(type)
    .map((reading, row) =>
      holds(type, reading, values[row]) ? 0 : Math.sign(Number(reading.value) - Number(values[row])),
    );
  const isOneSided = !(sides.includes(1) && sides.includes(-1));
  return explained * 2 < compared && compared > 2 && (isOneSided || !isClose);
}

/** A name outweighs one wrong cell. Among equals the first, which is the simplest. */
export function bestOf(candidates: readonly Scored[]): Scored | undefined {
  const merit = ({ explained, compared, fit }: Scored): number =>
    explained - compared + (fit >= FIT.named ? 1.5 : 0) + fit / 10;
  const [best, ...rest] = candidates.filter(isBelievable).sort((a, b) => merit(b) - merit(a));
  const isRival = (other: Scored): boolean =>
    merit(other) === merit(best ?? other) &&
    other.measure !== best?.measure &&
    other.measure?.filter !== undefined &&
    best?.measure?.filter !== undefined;
  return best && best.fit < FIT.named && rest.some(isRival) ? undefined : best;
}

export function measuredAs(
  shown: Shown,
  candidates: readonly Candidate[],
  labelIn: (source: DataSource) => Label,
): Scored | undefined {
  const isShare =
    shown.read('percent').some(({ value }) => value !== undefined) &&
    shown.texts.some((text) => (withoutBrackets(text) || text).includes('%'));
  const named = candidates
    .filter(({ type }) => !isShare || type === 'percent' || type === 'category')
    .map((candidate) => {
      const { measure } = candidate;
      const besides = measure?.take === 'copy' ? (['average', 'rate', 'difference', 'share'] as const) : [];
      return { ...candidate, fit: measure ? fitOf(labelIn(measure.source), measure, besides) : FIT.none };
    })
    .filter(({ measure, fit }) => !measure?.filter?.bundle || fit >= FIT.named);
  const amounts = named.filter(
    (candidate) =>
      isQuantity(candidate) && candidate.measure?.column && (candidate.fit > 0 || !candidate.measure.filter),
  );
  const retyped = (candidate: Candidate): Candidate[] =>
    candidate.type === 'percent' ? [] : [{ ...candidate, type: candidate.type === 'money' ? 'number' : 'money' }];
  const rescaled = (candidate: Candidate): Candidate[] => [
    ...(candidate.type === 'percent' ? [] : FACTORS.map((factor) => times(candidate, factor))),
    ...(candidate.type === 'number'
      ? [1, 100].map((factor): Candidate => ({ ...times(candidate, factor), type: 'percent', adds: false }))
      : []),
  ];
  const best = (some: readonly Candidate[]): Scored | undefined => bestOf(some.map((one) => scored(one, shown)));
  // Scaled down, any amount agrees with a column of zeros.
  const far = (): Scored | undefined => {
    const found = best(amounts.flatMap(rescaled));
    return found && found.weight >= PROOF ? found : undefined;
  };
  const unit = 10 ** -Math.max(...shown.read('money').flatMap(({ digits }) => digits ?? []));
  const truncated = unit > 1 && Number.isFinite(unit) ? amounts.map((candidate) => roundedDown(candidate, unit)) : [];
  const found = best([...named, ...amounts.flatMap(retyped), ...truncated]) ?? far();
  const twins = named.filter(
    ({ is, measure, values }) =>
      measure?.filter?.bundle &&
      measure.source === found?.measure?.source &&
      is !== found.is &&
      values.join() === found.values.join(),
  );
  return found && { ...found, twins: twins.map(({ is }) => is) };
}

/** Accounts often drop what is under the unit, and do not round it. */
function roundedDown(candidate: Candidate, unit: number): Candidate {
  const values = candidate.values.map((value) =>
    typeof value === 'number' ? Math.floor(value / unit) * unit : undefined,
  );
  return { ...candidate, is: `$floor(${candidate.is} / ${unit}) * ${unit}`, type: 'money', values };
}

function times(candidate: Candidate, factor: number): Candidate {
  const values = candidate.values.map((value) => (typeof value === 'number' ? value * factor : undefined));
  return { ...candidate, is: timesFactor(candidate.is, factor), values };
}
