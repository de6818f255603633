import { stemOf, type Hints } from './hints.js';
import type { Bundle, DataColumn, DataSource, Filter } from './data.js';

/** "Executed" is passed or failed, and "open" may be all that is not closed. Teams draw these lines differently. */

const MOST_VALUES = 12;
/** Places among the hints' endings. What counts the most as unended comes last. */
const ENDINGS = [[0, 1, 2], [0, 1], [0, 2], [0]];

export function bundlesOf(column: Pick<DataColumn, 'values' | 'absent' | 'decided'>, hints: Hints): Bundle[] {
  if (column.values.size > MOST_VALUES) return [];
  const among = (lists: readonly (readonly string[] | undefined)[]): string[] => {
    const stems = new Set(lists.flatMap((words = []) => words.map(stemOf)));
    return [...column.values, ...column.absent]
      .filter(([, spellings]) => spellings.some((text) => stems.has(stemOf(text))))
      .map(([value]) => value);
  };
  if (column.decided?.size)
    return [2, 3].map((size) => ({ means: 'tried', values: among(hints.outcomes.slice(0, size)) }));
  const lists = ENDINGS.map((places) => among(places.map((at) => hints.endings[at])));
  return lists
    .filter((values, at) => values.length > 0 && lists.findIndex((other) => other.join() === values.join()) === at)
    .flatMap((values) => (['ended', 'unended'] as const).map((means) => ({ means, values })));
}

export function bundledFilters({ columns }: Pick<DataSource, 'columns'>): Filter[] {
  return columns.flatMap((column) =>
    (column.bundles ?? []).map((bundle) => ({ column, bundle, negated: bundle.means === 'unended' })),
  );
}

export function wordsFor({ means }: Bundle, { endings, unended }: Hints): readonly string[] {
  return means === 'ended' ? endings.slice(0, 2).flat() : means === 'unended' ? unended : [];
}
