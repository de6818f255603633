import ExcelJS from 'exceljs';
import type { Editable, Grid } from './editable.js';
import type { CellValue } from './write-xlsx.js';

export async function openXlsx(bytes: Uint8Array): Promise<Editable> {
  const workbook = await new ExcelJS.Workbook().xlsx.load(Uint8Array.from(bytes).buffer);
  return {
    grids: () => workbook.worksheets.map(gridOf),
    addSection: (heading, rows) => {
      const sheet = workbook.addWorksheet(heading);
      rows.forEach((values, row) => values.forEach((value, column) => put(sheet.getCell(row + 1, column + 1), value)));
    },
    save: async () => new Uint8Array(await workbook.xlsx.writeBuffer()),
  };
}

function gridOf(sheet: ExcelJS.Worksheet): Grid {
  return {
    name: sheet.name,
    place: { sheet: sheet.name },
    texts: () => {
      const columns = sheet.columnCount;
      return Array.from({ length: sheet.rowCount }, (_, row) =>
        Array.from({ length: columns }, (_, column) => textOf(sheet.getCell(row + 1, column + 1))),
      );
    },
    set: (row, column, value) => put(sheet.getCell(row + 1, column + 1), value),
    dropRow: (row) => sheet.spliceRows(row + 1, 1),
    addRow: () => void sheet.addRow([], 'i+'),
    addColumn: () => void sheet.getCell(1, sheet.columnCount + 1),
  };
}

function textOf(cell: ExcelJS.Cell): string {
  if (cell.value === null) return '';
  return cell.value instanceof Date ? cell.value.toISOString().slice(0, 10) : cell.text;
}

/** Stores text as a spreadsheet does when it is typed in: `2026-08-28` becomes a date and `40%` a number. */
function put(cell: ExcelJS.Cell, value: CellValue): void {
  const store = (stored: ExcelJS.CellValue, numFmt: string): void => {
    cell.value = stored;
    // Cells that were read from a file share their style objects.
    cell.style = { ...cell.style, numFmt };
  };
  if (typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value)) store(new Date(value), 'yyyy-mm-dd');
  else if (typeof value === 'string' && /^-?\d+(\.\d+)?%$/.test(value)) store(parseFloat(value) / 100, '0.0%');
  else cell.value = value === '' ? null : (value ?? null);
}
