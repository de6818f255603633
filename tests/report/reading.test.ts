import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allBlocksIn } from '../../src/formats/blocks.js';
import { createLookup, takenIn } from '../../src/reading/report.js';
import { documentOf, read } from './build.js';

const HEADERS = ['ID|Task|Progress|Remarks', 'Task|Owner|Status', 'Item|Count', '구분|금주 실적|차주 계획', 'a|b|c|d'];
const CELLS = [
  ...['T-01', 'T-09', 'Dock lighting', 'Audit', 'Gate sensors, Yard survey', 'Ann Lee', 'Delayed', 'Total', '완료'],
  ...['90%', '3', '2026-08-28', '-', '', 'Next week', 'The yard survey is done.', '- one¶- Gate sensors', 'Delayed 2'],
];
const LINES = [
  ...['# Delayed (2)', '**Next week', '# Gate sensors', '- Dock lighting (40%)', 'Delayed: T-01, T-02', '(continued)'],
  ...['(unit: thousand won)', 'Lunch was good.', '1. Issues', 'None', ''],
];
const row = fc.array(fc.constantFrom(...CELLS), { minLength: 1, maxLength: 4 }).map((cells) => cells.join('|'));
const table = fc
  .array(fc.oneof(row, row, fc.constantFrom(...HEADERS)), { maxLength: 5 })
  .chain((rows) =>
    fc.constantFrom(...HEADERS, 'Done').map((first) => [first, ...rows].map((one) => `|${one}`).join('\n')),
  );
const report = fc
  .array(fc.oneof(table, fc.constantFrom(...LINES)), { maxLength: 6 })
  .map((blocks) => blocks.join('\n\n'));

test('every cell and line of a report is in its reading exactly once', () => {
  const property = fc.property(report, (source) => {
    const taken = takenIn(read(source).reading);
    const count = (places, fits) => places.filter(fits).length;
    const lines = taken.filter((one) => one.is === 'line').map(({ place }) => place);
    const cells = [
      ...taken.flatMap((one) => one.cells ?? []).map(({ place }) => place),
      ...lines.filter((at) => !at.paragraph),
    ];
    const asLines = ({ number }) => count(lines, ({ paragraph }) => paragraph === number);
    const { blocks } = documentOf(source);
    for (const block of blocks) if (block.text) expect(asLines(block), block.text).toBe(1);
    for (const { number, rows = [] } of allBlocksIn(blocks))
      for (const { row, column, text, blocks: inner } of rows.flat().filter((cell) => cell.text !== '')) {
        const inRows = count(cells, (at) => at.table === number && at.row === row && at.column === column);
        // A cell of text is given as its lines, whether or not it is in a row too.
        const times = inner.map(asLines);
        expect(Math.max(inRows, ...times), text).toBe(1);
        expect(new Set(times).size, text).toBe(1);
      }
  });
  fc.assert(property, { seed: 11, numRuns: 400 });
});

test('a row says which item it was taken for and on what basis, or that it was not read', () => {
  const at = createLookup(read('|Task|Progress\n|Gate sensors|90%\n|Dock lightning|40%\n|Audit|5%').reading);
  expect(at({ table: 1, row: 1 })).toMatchObject([{ takenFor: 'heading' }]);
  expect(at({ table: 1, row: 2 })).toMatchObject([{ items: [{ key: 'T-01', basis: { by: 'pack' } }] }]);
  expect(at({ table: 1, row: 3 })).toMatchObject([{ items: [{ key: 'T-02', basis: { by: 'guess' } }] }]);
  expect(at({ table: 1, row: 4 })).toMatchObject([{ takenFor: 'unread', keys: ['T-05', 'T-06'] }]);
});

test("the page's margins are in the reading", () => {
  const { reading } = read('Hello', [{ kind: 'header', text: 'Yard team\nWeek 35' }]);
  expect(takenIn(reading).filter(({ margin }) => margin === 'header')).toMatchObject([
    { text: 'Yard team' },
    { text: 'Week 35' },
  ]);
});
