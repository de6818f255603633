import { expect, test } from 'vitest';
import { readCsv } from '../../src/formats/csv.js';

test.each([';', '\t'])('%j within quoted comments of several lines is no separator', (mark) => {
  const comment = `"Monday${mark}Ann${mark}Looked\nat it"`;
  const row = (id) => [id, comment, comment, comment].join(',');
  const { rows } = readCsv(['ID,Note,Note,Note', row('T-1'), row('T-2')].join('\n'));
  expect(rows.map((cells) => cells?.[0]?.value)).toEqual(['ID', 'T-1', 'T-2']);
});

test('an inch mark in each row does not hide the separator', () => {
  const { rows } = readCsv('ID;Part\nT-1;2" pipe, bent\nT-2;3" pipe, straight');
  expect(rows[2]?.[1]?.value).toBe('3" pipe, straight');
});
