import type { DataColumn, DataRow, DataSource, Filter, Measure } from './data.js';
import { conditionOf, formulaOf, passes, quantitiesOf, valueOf } from './measures.js';

/** Works out a source's measures, each once, since a report's numbers ask for much the same ones. */
export interface Calculator {
  readonly source: DataSource;
  readonly quantities: readonly DataColumn[];
  readonly valueOf: (measure: Measure) => number | undefined;
}

export function createCalculator(source: DataSource): Calculator {
  const picked = new Map<string, readonly DataRow[]>();
  const values = new Map<string, number | undefined>();
  const rowsOf = (filter: Filter | undefined): readonly DataRow[] => {
    if (!filter) return source.rows;
    const [condition, own] = [conditionOf(filter), { ...filter, and: undefined }];
    const rows = picked.get(condition) ?? rowsOf(filter.and).filter((row) => passes(row, own));
    picked.set(condition, rows);
    return rows;
  };
  return {
    source,
    quantities: quantitiesOf(source),
    valueOf(measure) {
      const formula = formulaOf(measure, '');
      if (!values.has(formula)) {
        const rows = rowsOf(measure.filter);
        // A sum of no rows would agree with any zero.
        const value =
          rows.length === 0 && measure.column ? undefined : valueOf({ ...measure, filter: undefined }, rows);
        values.set(formula, typeof value === 'number' ? value : undefined);
      }
      return values.get(formula);
    },
  };
}
