import { expect, test } from 'vitest';
import { catalogueOf } from '../../src/items/catalogue.js';
import { readTables } from '../../src/report/report.js';
import { documentOf, read, sourceRows, valuesOf, weekly } from './build.js';

test.each([
  ['tall', '|Item|Value\n|Total tasks|24\n|Delayed|6'],
  ['wide', '|전체 과제|지연\n|24건|6건'],
  ['in pairs', '|Total tasks|24|Delayed|6'],
  ['as tiles', '|24¶Total tasks|Delayed¶6'],
  ['beside last week', '|Metric|Last week|This week|Change\n|Total tasks|22|24|+2\n|Delayed|4|6|+2'],
  ['by owner', '|Owner|Total tasks|Delayed\n|Ann Lee|14|4\n|Bob Ray|10|2\n|Total|24|6'],
])('figures are read %s', (_, table) => {
  expect(valuesOf(read(table).figures)).toEqual(['total=24', 'delayed=6']);
});

test("an owner's figures are not the team's", () => {
  const claims = read('# Ann Lee\n|Total tasks|3\n|Delayed|1');
  expect(claims.figures).toEqual([]);
  expect(claims.unchecked).toHaveLength(2);
});

test('an average row counts under all tasks, and not under a part of them', () => {
  const table = '|ID|Progress\n|T-01|90%\n|Average|55%';
  expect(valuesOf(read(`# All tasks\n${table}`).figures)).toEqual(['average=55']);
  expect(read(`# Delayed\n${table}`).figures).toEqual([]);
});

test('a stated unit scales the money of groups and their total, and not their counts', () => {
  const words = (...heading) => ({ en: { heading, label: [], says: [] } });
  const field = (name, type) => ({ name, type, words: words(name) });
  const fields = [field('office', 'key'), field('spent', 'money'), field('orders', 'number')];
  const kind = {
    name: 'offices',
    onePer: { source: 'bills', field: 'office' },
    keyField: 'office',
    fields,
    states: [],
  };
  const vocabulary = {
    ...weekly,
    weekly: false,
    sources: [{ name: 'bills', needs: [], fields }],
    kinds: [{ ...kind, labelColumn: {}, proseColumn: {}, section: {} }],
    figures: [{ ...field('sum', 'money'), table: 'all', section: {}, under: { kind: 'offices', field: 'spent' } }],
    skipped: [],
  };
  const catalogue = catalogueOf({ rows: { bills: sourceRows([{ office: 'North' }]) } }, vocabulary);
  const document = documentOf('(단위: 천원)\n|Office|Spent|Orders\n|North|1,200|3\n|Total|1,200|');
  const claims = readTables(document, vocabulary, catalogue, {});
  expect(valuesOf(claims.cells)).toEqual(['office=North', 'spent=1200000', 'orders=3']);
  expect(valuesOf(claims.figures)).toEqual(['sum=1200000']);
});

test('a label is a figure only if all its words mean that one', () => {
  const { figures } = read('|Delayed tasks|6\n|전체 과제 수|24\n|전체 진척률|63\n|Blocked|1\n|Total overdue|6');
  expect(valuesOf(figures)).toEqual(['delayed=6', 'total=24', 'overall=63', 'delayed=6']);
});
