import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellsOf } from '../../src/reading/sources.js';
import { locateSources } from '../../src/sources/locate.js';
import { file, sheet, weekly } from './sheets.js';

const HEADERS = [
  'ID|Task|Owner|Due|Progress',
  'Task|Status',
  '||Owner|Start|Due',
  'No.|과제명|진척률|비고',
  '|Plan||Actual',
];
const ROWS = [
  'T-1|Paint the gate|Ann|2026-08-20|40%',
  '1.1|Oil the hinges|Done',
  'Total||||55%',
  'Phase 2',
  '',
  '|Sand|Bo',
];
const WORDS = ['', '', 'Task', 'Progress', 'Due', 'Mend the fence', '7', '30%', '2026-08-03', '#REF!', 'Example', ' '];

const noise = fc.array(fc.constantFrom(...WORDS), { maxLength: 6 }).map((cells) => cells.join('|'));
const piece = fc.oneof(fc.constantFrom(...HEADERS), fc.constantFrom(...ROWS), fc.constantFrom(...ROWS), noise);
const line = fc.array(piece, { minLength: 1, maxLength: 2 }).map((pieces) => pieces.join('||'));
const sheets = fc.array(
  fc.tuple(
    fc.array(line, { maxLength: 14 }),
    fc.constantFrom('Plan', 'Example', 'W35'),
    fc.subarray(['A1:B1', 'C1:C2', 'A3:A5', 'D4:F4']),
  ),
  { minLength: 1, maxLength: 3 },
);

test('every cell that holds something is in the reading exactly once', () => {
  const uses = new Set();
  fc.assert(
    fc.property(sheets, (drawn) => {
      const made = drawn.map(([lines, name, merges]) => sheet(lines, name, merges));
      const filled = made.flatMap(({ rows }, at) =>
        rows.flatMap((cells, row) =>
          (cells ?? []).flatMap((cell, column) => (String(cell?.value ?? '').trim() ? [`${at} ${row} ${column}`] : [])),
        ),
      );
      const read = [...cellsOf(locateSources([file('a.xlsx', ...made)], weekly))];
      for (const { as } of read) uses.add(as);
      const places = read.map(({ grid, row, column }) => `${made.indexOf(grid.sheet)} ${row} ${column}`);
      expect(places.sort()).toEqual(filled.sort());
    }),
    { seed: 11, numRuns: 150 },
  );
  expect([...uses].sort()).toEqual(['header', 'item', 'margin', 'passedRow', 'passedSheet']);
});
