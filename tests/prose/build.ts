import { loadPack } from '../../src/pack/load/load.js';
import { readProse } from '../../src/prose/prose.js';
import { catalogueOf } from '../../src/items/catalogue.js';
import { dayOf } from '../../src/values/dates.js';
import { weekOf } from '../../src/values/periods.js';

export const weekly = loadPack('weekly');
const asOf = dayOf(2026, 8, 28);

const rows = [
  ['T-1', 'Gate sensors', 'Ann Lee'],
  ['T-2', 'Returns portal', 'Bob Ray'],
  ['T-3', '재고 실사 자동화', '홍길동'],
  ['T-4', 'Audit', 'Ann Lee'],
  ['T-5', 'Audit', 'Bob Ray'],
].map(([id, name, owner], index) => ({
  block: { file: 'a.csv', columns: {} },
  row: index + 2,
  key: id,
  values: { id, name, owner },
}));

/** Reads passages, each given as its text or as the parts in which it differs from a plain paragraph. */
export function read(passages, vocabulary = weekly) {
  const catalogue = catalogueOf({ rows: { entries: rows }, conflicts: [], doubts: [], unchecked: [] }, vocabulary);
  const whole = [passages].flat().map((passage, index) => ({
    place: { paragraph: index + 1 },
    block: 1,
    sections: [],
    ...(typeof passage === 'string' ? { text: passage } : passage),
  }));
  return readProse(whole, vocabulary, catalogue, { asOf, period: weekOf(asOf) });
}

export const claims = (passages, vocabulary = weekly) =>
  read(passages, vocabulary)
    .sentences.filter(({ loose }) => !loose)
    .map(({ key, field, value }) => `${key ?? 'all'} ${field}=${value}`);

export const line = (field, text, more = {}) => ({
  text,
  listLevel: 0,
  sections: [{ of: 'tasks', field, place: {} }],
  ...more,
});
