import { describe, expect, it } from 'vitest';
import type { Merge, Sheet, SheetCell, Table } from '../../src/formats/content.js';
import { readReportFile } from '../../src/formats/read-report.js';
import { documentOf } from '../../src/formats/sheet-report.js';

type Given = string | number | SheetCell | undefined;
const cellOf = (value: Given): SheetCell | undefined =>
  typeof value === 'string' ? { kind: 'text', value } : typeof value === 'number' ? { kind: 'number', value } : value;
const sheet = (rows: Given[][], merges: Merge[] = [], name = 'Form'): Sheet => ({
  name,
  merges,
  rows: rows.map((row) => row.map(cellOf)),
});
const blocksOf = (...sheets: Sheet[]) => documentOf({ sheets }).blocks;
const outline = (...sheets: Sheet[]) =>
  blocksOf(...sheets).map((block) =>
    block.kind === 'table' ? block.rows.map((row) => row.map((cell) => cell?.text).join('|')) : block.text,
  );

describe('a workbook as a report', () => {
  it('has titles as paragraphs, and a table for each run of rows', () => {
    const rows = [['Title'], ['ID', 'Name', 'Cost'], ['A', 'Ann', 1], [], ['Notes'], ['Who', 'When'], ['Bob', 'Soon']];
    expect(outline(sheet(rows))).toEqual(['Title', ['ID|Name|Cost', 'A|Ann|1'], 'Notes', ['Who|When', 'Bob|Soon']]);
  });

  it('keeps a total with its table across unused lines', () => {
    const rows = [['ID', 'Name', 'Cost'], ['A', 'Ann', 1], [], [], ['Total', undefined, 1]];
    expect(outline(sheet(rows))).toEqual([['ID|Name|Cost', 'A|Ann|1', '', '', 'Total||1']]);
  });

  it('gives each cell its address, and a merged cell to each position that it covers', () => {
    const rows = [[], [undefined, 'Team', 'Name'], [undefined, 'North', 'Ann'], [undefined, undefined, 'Bob']];
    const [table] = blocksOf(sheet(rows, [{ top: 2, left: 1, bottom: 3, right: 1 }])) as Table[];
    expect(table?.rows[2]?.[0]).toBe(table?.rows[1]?.[0]);
    expect(table?.rows[2]?.[0]).toMatchObject({
      row: 2,
      column: 1,
      rowSpan: 2,
      address: { sheet: 'Form', cell: 'B3' },
    });
    expect(table?.rows[2]?.[1]?.address).toEqual({ sheet: 'Form', cell: 'C4' });
  });

  it('shows values as their formats do, and a formula without a result as the formula', () => {
    const row: Given[] = [
      { kind: 'number', value: 120.4, digits: 2 },
      { kind: 'number', value: 0.625, percent: true, digits: 0 },
      0.1 + 0.2,
      { kind: 'date', value: '2026-08-28T09:30:00' },
      { kind: 'uncalculated', value: '=A1*2' },
    ];
    expect(outline(sheet([row]))).toEqual([['120.40|63%|0.3|2026-08-28 09:30|=A1*2']]);
  });

  it('heads several sheets with their names, and leaves out a hidden one', () => {
    const sheets = [sheet([['a']], [], 'One'), { ...sheet([['b']]), hidden: true }, sheet([['c']], [], 'Two')];
    expect(outline(...sheets)).toEqual(['One', 'a', 'Two', 'c']);
  });

  it('reads a CSV file, whose cells have no sheet', async () => {
    const { blocks } = await readReportFile('form.csv', Buffer.from('ID,Cost\nA,1\n'));
    expect((blocks[0] as Table).rows[1]?.[1]?.address).toEqual({ cell: 'B2' });
  });
});
