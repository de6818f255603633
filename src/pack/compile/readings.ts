import { say } from '../../base/say.js';
import { suggest, type Complain } from '../problems.js';
import {
  isAboutTheSame,
  isDrafted,
  isOverruled,
  replacesDrafted,
  type Readings,
  type StoredReading,
} from '../readings.js';
import type { PackSpec } from '../spec.js';

/** Checks the fields that readings name. Whether their items exist shows only once the sources are read. */
export function compileReadings(spec: PackSpec, complain: Complain): Readings {
  const { readings = {}, sources = {}, facts = {}, states = {} } = spec;
  const { names = [], sheets = [], figures = [], statements = [] } = readings;
  for (const [index, { source, columns = {} }] of sheets.entries()) {
    const path = ['readings', 'sheets', index];
    const named = Object.keys(sources).filter((name) => name === (source ?? name));
    if (source !== undefined && named.length === 0)
      complain([...path, 'source'], say`There is no source "${source}". ${suggest(source, Object.keys(sources))}`);
    const fields = named.flatMap((name) => Object.keys(sources[name]?.fields ?? {}));
    for (const field of Object.keys(columns).filter((name) => named.length > 0 && !fields.includes(name)))
      complain([...path, 'columns', field], say`There is no field "${field}". ${suggest(field, fields)}`, {
        key: true,
      });
  }
  const claimable = [...Object.values(sources), ...Object.values(facts)]
    .flatMap(({ fields = {} }) => Object.keys(fields))
    .concat(Object.keys(states));
  for (const [index, { claims }] of statements.entries()) {
    for (const name of Object.keys(claims).filter((one) => !claimable.includes(one))) {
      const advice = suggest(name, claimable);
      complain(
        ['readings', 'statements', index, 'claims', name],
        say`There is no field or state "${name}". ${advice}`,
        {
          key: true,
        },
      );
    }
  }
  return {
    names: standing(names),
    sheets: standing(sheets),
    figures: standing(figures),
    statements: standing(statements),
  };
}

/** Without those that a person's overrule, that the assistant has itself read anew, or that were only drafted and are replaced. */
function standing<T extends StoredReading>(readings: readonly T[]): readonly T[] {
  const isReplaced = (one: T, at: number): boolean =>
    one.by === 'assistant'
      ? isOverruled(one, readings) ||
        readings.slice(at + 1).some((later) => !isDrafted(later) && isAboutTheSame(one, later))
      : readings.some((other) => replacesDrafted(other, one));
  return readings.filter((one, at) => !isReplaced(one, at));
}
