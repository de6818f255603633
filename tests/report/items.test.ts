import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeTables } from '../../src/report/describe.js';
import { dayOf } from '../../src/values/dates.js';
import { listed, read, valuesOf } from './build.js';

test('stacked headers and merged cells give each row its values', () => {
  const { cells } = read('|담당자|과제ID|진척률|<\n|^|^|전주|금주\n|Ann Lee|T-01|80%|90%\n|^|t–2|-|40%');
  expect(valuesOf(cells).slice(4)).toEqual(['owner=Ann Lee', 'id=T-02', 'previous=undefined', 'progress=40']);
  expect(cells.at(-1).place).toMatchObject({ table: 1, row: 4, column: 4, quote: '40%' });
});

test('each of several values in a cell is a claim', () => {
  const { cells } = read('|ID|Progress|Period\n|T-01|60% → 70% (+10%p)|7/21 ~ 9/30');
  const dates = [`start=${dayOf(2026, 7, 21)}`, `due=${dayOf(2026, 9, 30)}`];
  expect(valuesOf(cells)).toEqual(['id=T-01', 'previous=60', 'progress=70', 'change=10', ...dates]);
});

test('labels are read through emoji and remarks, and an unknown one is named', () => {
  const claims = read('|ID|Status\n|T-01|🔴 Delayed (3 days)\n|T-02|지연, 정체\n|T-03|Wobbly');
  expect(claims.labels.map(({ field }) => field)).toEqual(['delayed', 'red', 'delayed', 'stalled']);
  expect(claims.unchecked).toMatchObject([{ text: 'Wobbly' }]);
});

test('an unreadable cell is a doubt and no claim', () => {
  const claims = read('|ID|Progress\n|T-01|TBD');
  expect(valuesOf(claims.cells)).toEqual(['id=T-01']);
  expect(claims.doubts).toMatchObject([{ kind: 'unreadableCell', key: 'T-01', text: 'TBD' }]);
});

test.each([
  ['T-99|Gate sensors|Ann Lee|90%', 'T-01', 'id=T-99'],
  ['T-03|Gate sensors|Ann Lee|90%', 'T-01', 'id=T-03'],
  ['T-03|Gate sensors|Bob Ray|70%', 'T-03', 'name=Gate sensors'],
  ['T-99|Roof repair|Bob Ray|70%', 'T-99', 'id=T-99'],
])('the row %s is about %s', (row, key, wrong) => {
  const { cells } = read(`|ID|Task|Owner|Progress\n|T-02|Dock lighting|Ann Lee|40%\n|${row}`);
  expect(cells.at(-1).key).toBe(key);
  expect(valuesOf(cells.slice(4))).toContain(wrong);
});

test("two items of one name are a doubt, unless the row's values settle it", () => {
  expect(read('|Task|Progress\n|Audit|55%').doubts).toMatchObject([{ kind: 'ambiguousName', keys: ['T-05', 'T-06'] }]);
  expect(listed(read('|Task|Progress\n|Audit|20%'))).toEqual(['T-06 undefined']);
});

test('a table about other things than the known items makes no claim', () => {
  const claims = read('|Task|Owner\n|Book the room|Ann Lee');
  expect([claims.listings, claims.doubts]).toEqual([[], []]);
  expect(claims.unchecked).toMatchObject([{ table: 1 }]);
});

test('an unrecognised table that holds known items is a doubt', () => {
  const { doubts } = read('|Alpha|Beta\n|Gate sensors|12\n|Yard survey|14');
  expect(doubts).toMatchObject([{ kind: 'unrecognisedTable', keys: ['T-01', 'T-03'] }]);
});

test('items are read from a table on its side, and from two tables in one grid', () => {
  expect(valuesOf(read('|ID|T-01|T-02\n|Progress|90%|40%').cells)).toEqual([
    'id=T-01',
    'progress=90',
    'id=T-02',
    'progress=40',
  ]);
  const claims = read('|Delayed|<||Done|<\n|ID|Progress||ID|Progress\n|T-01|90%||T-04|100%');
  expect(listed(claims)).toEqual(['T-01 delayed', 'T-04 done']);
});

test('a description says what each column became, or why not', () => {
  const [description] = describeTables(read('# Delayed\n|ID|Progress|Mood\n|T-01|90%|Good').reading);
  expect(description).toMatchObject({ heading: 'Delayed', takenFor: 'items', states: ['delayed'], headerRows: [1] });
  expect(description.columns.map(({ fields }) => fields)).toEqual([['id'], ['progress'], undefined]);
});

test('"this week" beside "last week" is the progress', () => {
  expect(valuesOf(read('|ID|전주|금주\n|T-01|80|90').cells)).toEqual(['id=T-01', 'previous=80', 'progress=90']);
});

test('any grid of likely cells is read, and its claims point into it', () => {
  const words = [
    '',
    '<',
    'ID',
    'Task',
    'Progress',
    'Delayed',
    'Total',
    'T-01',
    'Audit',
    '90%',
    '6',
    '없음',
    '차주',
    'Ann Lee',
  ];
  const row = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 });
  const check = (rows) => {
    const { cells, figures } = read(rows.map((texts) => `|${texts.join('|').replace(/^</, '')}`).join('\n'));
    for (const { place } of [...cells, ...figures]) expect(place.row ?? 1).toBeLessThanOrEqual(rows.length);
  };
  fc.assert(fc.property(fc.array(row, { minLength: 1, maxLength: 6 }), check), { seed: 7, numRuns: 150 });
});

test('a name that says more than a task does is asked about, unless its values bear the link out', () => {
  const linked = (row) => listed(read(`|Task|Status\n|Yard survey|Done\n|${row}|Done`));
  expect(linked('Install the gate sensors')).toEqual(['T-03 undefined', 'T-01 undefined']);
  expect(linked('Gate sensors wiring diagram')).toEqual(['T-03 undefined']);
  expect(listed(read('|Task|Progress\n|Gate sensors wiring diagram|90%'))).toEqual(['T-01 undefined']);
});
