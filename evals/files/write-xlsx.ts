import ExcelJS from 'exceljs';
import { addressOf } from './address.js';
import { reproducible } from './reproducible.js';

export type CellValue = string | number | Date | undefined;

export interface SheetColumn {
  readonly header: string;
  /** In characters. */
  readonly width: number;
  /** A number format, such as `0.0%`. */
  readonly format?: string;
}

export interface SheetDraft {
  readonly name: string;
  /** Lines above the table. The header is in the row after them. */
  readonly titles?: readonly string[];
  readonly columns: readonly SheetColumn[];
  readonly rows: readonly (readonly CellValue[])[];
}

const LINE = { style: 'thin', color: { argb: 'FFB7C0CC' } } as const;
const BORDER = { top: LINE, bottom: LINE, left: LINE, right: LINE };

/** The A1 address of a draft's cell, from its indices in `rows` and `columns`. */
export function addressIn(sheet: SheetDraft, row: number, column: number): string {
  return addressOf(rowNumberIn(sheet, row), column + 1);
}

export function rowNumberIn(sheet: SheetDraft, row: number): number {
  return (sheet.titles?.length ?? 0) + row + 2;
}

export async function writeXlsx(sheets: readonly SheetDraft[]): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  workbook.creator = workbook.lastModifiedBy = 'weekly-verify sample';
  for (const { name, titles = [], columns, rows } of sheets) {
    const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: titles.length + 1 }] });
    sheet.columns = columns.map(({ width }) => ({ width }));
    for (const title of titles) sheet.addRow([title]).font = { bold: true, size: 13 };
    sheet.addRow(columns.map(({ header }) => header)).eachCell((cell) => {
      cell.font = { bold: true };
      cell.fill = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFDCE6F2' } };
      cell.alignment = { horizontal: 'center' };
      cell.border = BORDER;
    });
    const styles = columns.map(({ format }) => ({ border: BORDER, numFmt: format }));
    for (const values of rows) {
      const row = sheet.addRow(values.map((value) => value ?? null));
      styles.forEach((style, index) => (row.getCell(index + 1).style = style));
    }
  }
  return reproducible(new Uint8Array(await workbook.xlsx.writeBuffer()));
}
