import { expect, test } from 'vitest';
import { rawWorkbook } from '../../src/formats/raw.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { compound, double, part, record, wide, xls, xlsStream } from './fixtures.js';

const read = (bytes) => readSpreadsheet('현황.xls', bytes);
const cellsOf = async (bytes) => rawWorkbook(await read(bytes)).sheets[0].cells;

test('numbers, dates, errors and the results of formulas are read', async () => {
  const cells = [
    record(0x203, 0, 0, 1, double(46262)),
    record(0x27e, 0, 1, 2, (85 << 2) | 3, 0),
    record(0xbd, 0, 2, 0, (7 << 2) | 2, 0, 0, 0, 0x3ff8, 3),
    record(0x205, 1, 0, 0, [23, 1]),
    record(0x06, 1, 1, 0, 0, 0, 0, 0xffff),
    record(0x207, wide('지연')),
    record(0x06, 1, 2, 0, double(0)),
  ];
  expect(rawWorkbook(await read(xls(cells))).sheets).toEqual([
    { name: '현황', cells: { A1: '2026-08-28', B1: 0.85, C1: 7, D1: 1.5, A2: '#REF!', B2: '지연', C2: 0 } },
  ]);
});

test('a shared text may go on in the next record in another width, and loses its struck part', async () => {
  const corrected = [6, [8], 2, '70%40%', 0, 1, 3, 0];
  const strings = [
    record(0xfc, 2, 0, 2, 0, ...corrected, 4, [0], 'ab'),
    record(0x3c, [1], Buffer.from('가나', 'utf16le')),
  ];
  expect(await cellsOf(xls([record(0xfd, 0, 0, 0, 0, 0), record(0xfd, 0, 1, 0, 1, 0)], strings))).toEqual({
    A1: '40%',
    B1: 'ab가나',
  });
});

test('a struck cell is blank', async () => {
  const struckStyle = record(0xe0, 1, 0, Buffer.alloc(16));
  const cells = [record(0x204, 0, 0, 0, wide('과제')), record(0x203, 0, 1, 4, double(70))];
  expect(await cellsOf(xls(cells, [struckStyle]))).toEqual({ A1: '과제' });
});

test("a chart's numbers are not the sheet's", async () => {
  expect(await cellsOf(xls([record(0x204, 0, 0, 0, wide('과제')), part(record(0x203, 0, 0, 0, double(5)))]))).toEqual({
    A1: '과제',
  });
});

test('merges, fills, outline levels and hidden columns are kept', async () => {
  const cells = [
    record(0x7d, 1, 1, 0, 0, 1),
    record(0x208, 1, 0, 0, 0, 0, 0, 2),
    record(0x204, 0, 0, 0, wide('a')),
    record(0x204, 1, 1, 0, wide('b')),
    record(0x201, 1, 2, 3),
    record(0xe5, 1, 0, 1, 0, 0),
  ];
  expect((await read(xls(cells))).sheets[0]).toMatchObject({
    merges: [{ top: 0, bottom: 1, left: 0, right: 0 }],
    colours: new Map([['1:2', { fill: 'FF0000' }]]),
    levels: new Map([[1, 2]]),
    hiddenColumns: new Set([1]),
  });
});

test('a password, a missing end and sectors that lead in a circle are refused', async () => {
  await expect(read(xls([], [record(0x2f, 1)]))).rejects.toMatchObject({ code: 'file-protected' });
  await expect(read(compound({ Workbook: xlsStream([]).subarray(0, -4) }))).rejects.toMatchObject({
    code: 'file-damaged',
  });
  const circular = xls([]);
  const directory = circular.readInt32LE(48);
  circular.writeInt32LE(directory, (circular.readInt32LE(76) + 1) * 512 + directory * 4);
  await expect(read(circular)).rejects.toMatchObject({ code: 'file-damaged' });
});
