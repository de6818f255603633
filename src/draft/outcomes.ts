import { stemOf, type Hints } from './hints.js';
import { formulaOf, sumOf, valueOf } from './measures.js';
import type { DataSource, Measure } from './model.js';

/** A count that is made of several categories. */
export interface Tally {
  readonly is: string;
  readonly value: number;
  readonly measures: readonly Measure[];
}

/** The ways in which teams count the rows that were tried: by the first two outcomes, or by the first three. */
export function triedIn(source: DataSource, { outcomes }: Hints): Tally[] {
  const column = source.columns.find(({ absent }) => absent.size > 0);
  if (!column) return [];
  const values = [...column.values.keys(), ...column.absent.keys()];
  return [2, 3].map((size) => {
    const stems = new Set(outcomes.slice(0, size).flat().map(stemOf));
    const measures = values
      .filter((value) => stems.has(stemOf(value)))
      .map((value): Measure => ({ source, take: 'count', filter: { column, value } }));
    return {
      is: measures.map((measure) => formulaOf(measure, source.name)).join(' + '),
      value: sumOf(measures.map((measure) => valueOf(measure, source.rows))),
      measures,
    };
  });
}
