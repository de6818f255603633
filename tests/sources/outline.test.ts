import ExcelJS from 'exceljs';
import { expect, test } from 'vitest';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { file, read } from './sheets.js';

/** The tasks of a workbook in which `nest` has been applied to the rows whose names begin with a small letter. */
async function tasksOf(names, nest) {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('Plan');
  sheet.addRow(['Task', 'Owner', 'Due', 'Progress']);
  for (const name of names) {
    const row = sheet.addRow([name, 'Ann', '2026-09-30', '40%']);
    if (/^[a-z]/.test(name)) nest(row);
  }
  const { sheets } = await readSpreadsheet('a.xlsx', await book.xlsx.writeBuffer());
  return read([file('a.xlsx', ...sheets)]).all.map(({ key }) => key);
}

const group = (row) => (row.outlineLevel = 1);
const indent = (row) => (row.getCell(1).alignment = { indent: 1 });

test.each([group, indent])('a row that only heads grouped or indented rows is no task', async (nest) => {
  expect(await tasksOf(['Design', 'survey', 'drawings', 'Build', 'paving'], nest)).toEqual([
    'survey',
    'drawings',
    'paving',
  ]);
});

test('rows that are grouped to fold them away leave the row above a task', async () => {
  const names = ['Survey', 'drawings', 'permits', 'Paving', 'Lighting'];
  expect(await tasksOf(names, group)).toEqual(names);
});
