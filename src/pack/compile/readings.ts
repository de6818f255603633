import { suggest, type Complain } from '../problems.js';
import type { Readings } from '../readings.js';
import type { PackSpec } from '../spec.js';

/** Checks the fields that readings name. Whether their items exist shows only once the sources are read. */
export function compileReadings({ readings = {}, sources = {} }: PackSpec, complain: Complain): Readings {
  const { names = [], sheets = [], figures = [], statements = [] } = readings;
  for (const [index, { source, columns = {} }] of sheets.entries()) {
    const path = ['readings', 'sheets', index];
    const named = Object.keys(sources).filter((name) => name === (source ?? name));
    if (source !== undefined && named.length === 0)
      complain([...path, 'source'], `There is no source "${source}". ${suggest(source, Object.keys(sources))}`);
    const fields = named.flatMap((name) => Object.keys(sources[name]?.fields ?? {}));
    for (const field of Object.keys(columns).filter((name) => named.length > 0 && !fields.includes(name)))
      complain([...path, 'columns', field], `There is no field "${field}". ${suggest(field, fields)}`, { key: true });
  }
  return {
    names: names.map(withTexts('says', 'is')),
    sheets: sheets.map(withTexts('sheet')),
    figures: figures.map(withTexts('row', 'column')),
    statements: statements.map(withTexts('item')),
  };
}

/** YAML reads an id such as 2.2 as a number. */
function withTexts(...keys: readonly string[]): <T extends object>(reading: T) => T {
  return (reading) => ({
    ...reading,
    ...Object.fromEntries(
      Object.entries(reading).flatMap(([key, value]) => (keys.includes(key) ? [[key, String(value)]] : [])),
    ),
  });
}
