import { fold } from '../values/fold.js';
import type { DataColumn, DataSource } from '../formulas/data.js';

/** The columns that a source would have if two of its own were one, for a table whose rows are named by both. */

const known = new WeakMap<DataSource, Map<string, DataColumn>>();

export function joinedColumns(source: DataSource, labels: readonly string[]): DataColumn[] {
  const [firsts = [], seconds = []] = [0, 1].map((side) => {
    const said = new Set(labels.map((label) => fold(label.split(' / ')[side] ?? '')));
    return source.columns.filter(
      ({ type, values }) => type === 'category' && [...values.keys()].some((value) => said.has(fold(value))),
    );
  });
  const made = known.get(source) ?? new Map<string, DataColumn>();
  known.set(source, made);
  return firsts.flatMap((first) =>
    seconds
      .filter((second) => second !== first)
      .map((second) => {
        const name = `${first.name}_${second.name}`;
        const column: DataColumn = made.get(name) ?? {
          name,
          type: 'category',
          headers: [],
          implied: { joins: [first.name, second.name] },
          everywhere: false,
          values: new Map(),
          absent: new Map(),
        };
        made.set(name, column);
        return column;
      }),
  );
}
