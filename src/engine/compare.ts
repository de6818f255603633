import type { Claimable, ColumnType, Pack } from '../pack/program.js';
import { valueIn } from '../items/catalogue.js';
import type { NumberClaim, Sources } from '../reading/evidence.js';
import { firstAtLeast } from '../base/sorted.js';
import { agrees } from '../values/compare.js';
import { denoise } from '../values/decimals.js';
import { fold } from '../values/fold.js';
import type { Scalar, ValueType } from '../values/types.js';
import { endOf, type Get } from './evaluate.js';
import type { Facts } from './facts.js';
import { originOf, placeOf } from './origin.js';
import type { Row } from './rows.js';

/** On which sides of a limit a fact may lie. Rounding does not bring it across. */
const KEEPS_TO = { moreThan: [1], atLeast: [0, 1], lessThan: [-1], atMost: [-1, 0] };

export function valueType(type: ColumnType): ValueType {
  return type === 'any' || type === 'claimed' || type === 'field' || type === 'names' ? 'text' : type;
}

/** Whether a claim agrees with its fact, or with another accepted definition of it. Blank where nobody can tell. */
export function agreement({ claim, claimable, subject }: Row, get: Get, pack: Pack): boolean | undefined {
  if (!claim || !claimable || !subject) return undefined;
  const type = valueType(claimable.fact.type);
  const fact = get(subject, claimable.fact) as Scalar | undefined;
  const silent = claim.value === undefined && claim.range === undefined;
  if (silent) return fact === undefined || (claim.other !== undefined && claim.other === fact);
  const { bound }: Partial<NumberClaim> = claim;
  if (bound && typeof fact === 'number')
    return [fact, ...claimable.also.map((column) => get(subject, column))].some((value) =>
      KEEPS_TO[bound].includes(Math.sign(denoise(Number(value)) - denoise(Number(claim.value)))),
    );
  if (fact === claim.value && !claim.range) return true;
  if (typeof claim.value === 'boolean') return fact === undefined ? undefined : false;

  const origin = originOf(subject, claimable.fact, get, pack);
  const accepted = [fact, origin?.row.others?.[origin.field], ...claimable.also.map((column) => get(subject, column))];
  if (accepted.some((value) => value !== undefined && agrees(type, claim, value as Scalar))) return true;
  return fact === undefined ? undefined : false;
}

/** Why a claim's fact is blank, where that is plain. */
export function lackOf({ claimable, subject }: Row, { get, pack, holdsAnywhere }: Facts): 'value' | 'row' | undefined {
  if (!claimable || !subject || get(subject, claimable.fact) !== undefined) return undefined;
  const origin = originOf(subject, claimable.fact, get, pack);
  if (origin && placeOf(origin)) return origin.row.unreadable?.[origin.field] === undefined ? 'value' : undefined;
  const { definition } = claimable.fact;
  const way = definition.kind === 'formula' ? definition.is.aliases?.[0] : undefined;
  return way && !endOf(subject, way, get) && holdsAnywhere(claimable.fact) ? 'row' : undefined;
}

/** Gives whether a claim's value stands anywhere in the source column that its fact is taken from. */
export function createOccurs(pack: Pack, sources: Sources): (row: Row) => boolean {
  const columns = new Map<
    Claimable,
    { values: ReadonlySet<Scalar>; folded?: ReadonlySet<string>; sorted?: number[] }
  >();
  const valuesFor = ({ fact }: Claimable): ReadonlySet<Scalar> => {
    const from = pack.kinds
      .find(({ name }) => name === fact.table)
      ?.fields.find(({ name }) => name === fact.name)?.from;
    const values = new Set(from ? sources.rows[from.source]?.map((row) => valueIn(row, from.field)) : []);
    values.delete(undefined);
    return values as Set<Scalar>;
  };
  return ({ claim, claimable }) => {
    if (!claimable || claim?.value === undefined) return false;
    const column = columns.get(claimable) ?? { values: valuesFor(claimable) };
    columns.set(claimable, column);
    if (column.values.has(claim.value)) return true;
    if (typeof claim.value === 'string') {
      column.folded ??= new Set([...column.values].map((value) => fold(String(value))));
      return column.folded.has(fold(claim.value));
    }
    // A number that agrees with any value agrees with the next one below or above it, or above its range's start.
    const sorted = (column.sorted ??= [...column.values]
      .filter((one) => typeof one === 'number')
      .sort((a, b) => a - b));
    return [claim.value, claim.other, claim.range?.[0]].some((number) => {
      const at = typeof number === 'number' ? firstAtLeast(sorted, number) : -1;
      const neighbours = sorted.slice(Math.max(at - 1, 0), at + 1);
      return neighbours.some((value) => agrees(valueType(claimable.fact.type), claim, value));
    });
  };
}
