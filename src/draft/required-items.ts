import { bundledFilters } from '../formulas/bundles.js';
import type { Binding } from './keys.js';
import { namesFilter, type Label } from '../formulas/labels.js';
import { filtersOf, passes } from '../formulas/measures.js';
import type { Filter } from '../formulas/data.js';

/** Which of a source's items a table must hold, and which it must not. */

export interface Duty {
  /** Without it, all the items. */
  readonly filter?: Filter;
  /** Where the heading names a category: the widest sense of its word. Any other item is out of place. */
  readonly allowed?: Filter;
}

export const WHOLE = 0.8;
/** So many rows are not just one category's by chance. */
const PROOF = 4;

export function dutyOf(
  heading: Label,
  { source, groups }: Binding,
  items: readonly string[],
  keys: ReadonlySet<string>,
): Duty | undefined {
  const isFlat = groups.size >= source.rows.length * 0.9;
  const [plain, bundled] = isFlat ? [filtersOf(source), bundledFilters(source)] : [[], []];
  const weighed = (filter: Filter): { filter: Filter; strays: number; missing: number } => {
    const inside = items.filter((key) => passes(groups.get(key)?.[0] ?? {}, filter));
    const listed = inside.filter((key) => keys.has(key)).length;
    return { filter, strays: keys.size - listed, missing: inside.length - listed };
  };

  const named = [...plain, ...bundled].filter((filter) => namesFilter(heading, filter));
  const mostStrays = keys.size === items.length ? 0 : Math.floor((keys.size + 1) / 5);
  const [best] = [...together(named), ...named]
    .map(weighed)
    .filter(
      ({ strays, missing }) => strays <= mostStrays && keys.size - strays >= (keys.size - strays + missing) * WHOLE,
    )
    .sort((a, b) => a.strays + a.missing - b.strays - b.missing);
  if (best) {
    const { filter } = best;
    const senses = named.filter(({ column, bundle }) => column === filter.column && bundle);
    const widest = filter.negated || senses[0]?.negated ? senses.at(-1) : senses[0];
    return { filter, allowed: filter.bundle?.means === 'named' ? filter : (widest ?? filter) };
  }

  // Two or more absent rows that make up a whole category were left out on purpose.
  const absent = items.length - keys.size;
  const [exact] = (absent > 1 ? plain : [])
    .flatMap((filter) => [filter, { ...filter, negated: true }])
    .map(weighed)
    .filter(({ strays, missing }) => strays + missing === 0);
  if (keys.size >= items.length * WHOLE) return { filter: exact?.filter };
  return exact && Math.min(keys.size, absent) >= PROOF ? { filter: exact.filter } : undefined;
}

/** "Failed and blocked" names two values of one column, and "Open critical" a value in each of two. */
function together(named: readonly Filter[]): Filter[] {
  const [first, ...others] = named.filter(({ value }) => value !== undefined);
  if (!first || others.length === 0) return [];
  const { column } = first;
  if (others.some((other) => other.column !== column)) return others.length === 1 ? [{ ...first, and: others[0] }] : [];
  return [{ column, bundle: { means: 'named', values: [first, ...others].flatMap(({ value }) => value ?? []) } }];
}
