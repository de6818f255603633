import ExcelJS from 'exceljs';
import type { ReportPlace } from '../../src/base/result.js';
import { addressOf } from '../files/address.js';
import { reproducible } from '../files/reproducible.js';
import { writeDocx } from '../files/write-docx.js';
import { textOf, type Field, type Form } from './forms.js';
import { isoDate, sumOf, type Expense } from './spending.js';

/** A form as it was filled in. */
export interface Filled {
  readonly lines: readonly Expense[];
  /** By default the sum of the lines. */
  readonly total?: number;
}

/** A workbook's form has its header in this row, and room for so many lines. */
const HEADER_ROW = 7;
const PRINTED_LINES = 11;
const TWIPS_PER_CHARACTER = 120;
const LINE = { style: 'thin', color: { argb: 'FF8A94A3' } } as const;
const BORDER = { top: LINE, bottom: LINE, left: LINE, right: LINE };

/** Where a line's field stands. A form without that column is pointed at by its date. */
export function placeIn(form: Form, { lines }: Filled, line: number | 'total', field: Field): ReportPlace {
  const fields = form.columns.map(([name]) => name);
  const column = fields.indexOf(fields.includes(field) ? field : 'date') + 1;
  if (form.format === 'docx') return { table: 1, row: (line === 'total' ? lines.length : line) + 2, column };
  return { sheet: form.heading, cell: addressOf(HEADER_ROW + 1 + (line === 'total' ? PRINTED_LINES : line), column) };
}

export function writeForm(form: Form, filled: Filled): Promise<Uint8Array> {
  return (form.format === 'docx' ? asDocument : asWorkbook)(form, filled);
}

function asDocument(form: Form, { lines, total = sumOf(lines) }: Filled): Promise<Uint8Array> {
  const [approval, ...roles] = form.approval;
  const columns = form.columns.map(([field, header, width]) => ({
    header,
    width: width * TWIPS_PER_CHARACTER,
    align: field === 'amount' ? ('right' as const) : field === 'purpose' ? ('left' as const) : undefined,
  }));
  const rows = lines.map((line, at) => form.columns.map(([field]) => textOf(form, field, line, at)));
  const last = form.columns.map(([field], at) => (field === 'amount' ? form.money(total) : at === 1 ? form.total : ''));
  return writeDocx({
    language: form.language,
    pageHeader: form.fictional,
    title: form.title,
    subtitles: form.particulars.map((pair) => pair.join(form.language === 'zh' ? '：' : ': ')),
    sections: [
      { heading: form.heading, table: { columns, rows: [...rows, last] } },
      {
        heading: approval,
        table: { columns: roles.map((header) => ({ header, width: 2400 })), rows: [roles.map(() => '')] },
      },
    ],
  });
}

async function asWorkbook(form: Form, { lines, total }: Filled): Promise<Uint8Array> {
  const workbook = new ExcelJS.Workbook();
  workbook.creator = workbook.lastModifiedBy = 'weekly-verify sample';
  const sheet = workbook.addWorksheet(form.heading, {
    views: [{ showGridLines: false }],
    pageSetup: { fitToPage: true },
  });
  const width = form.columns.length;
  sheet.columns = form.columns.map(([, , characters]) => ({ width: characters }));
  const box = (
    row: number,
    column: number,
    value: ExcelJS.CellValue,
    { span = 1, label = false } = {},
  ): ExcelJS.Cell => {
    if (span > 1) sheet.mergeCells(row, column, row, column + span - 1);
    const cell = Object.assign(sheet.getCell(row, column), { value, border: BORDER });
    if (!label) return cell;
    const fill = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFDCE6F2' } };
    return Object.assign(cell, { fill, font: { bold: true }, alignment: { horizontal: 'center' } });
  };

  sheet.mergeCells(1, 1, 1, width);
  Object.assign(sheet.getCell(1, 1), {
    value: form.title,
    font: { bold: true, size: 18 },
    alignment: { horizontal: 'center' },
  });
  form.particulars.forEach(([label, value], at) => {
    box(3 + at, 1, label, { span: 2, label: true });
    box(3 + at, 3, value, { span: 2 });
  });
  form.approval.slice(1).forEach((role, at) => {
    const column = width - 2 + at;
    box(3, column, role, { label: true });
    sheet.mergeCells(4, column, 5, column);
    box(4, column, null);
  });

  const money = form.language === 'ko' ? '#,##0' : '#,##0.00';
  form.columns.forEach(([field, header], index) => {
    box(HEADER_ROW, index + 1, header, { label: true });
    for (let at = 0; at < PRINTED_LINES; at++) {
      const cell = box(HEADER_ROW + 1 + at, index + 1, valueOf(form, field, lines[at], at));
      if (field === 'amount' || field === 'unitPrice') cell.numFmt = money;
      else if (field === 'date') cell.numFmt = 'yyyy-mm-dd';
      else if (field !== 'purpose') cell.alignment = { horizontal: 'center' };
    }
  });

  const row = HEADER_ROW + PRINTED_LINES + 1;
  const column = form.columns.findIndex(([field]) => field === 'amount') + 1;
  const formula = `SUM(${addressOf(HEADER_ROW + 1, column)}:${addressOf(row - 1, column)})`;
  box(row, 1, form.total, { span: column - 1, label: true });
  box(row, column, total ?? { formula, result: sumOf(lines) }).numFmt = money;
  if (column < width) box(row, width, null);
  sheet.getCell(row + 2, 1).value = form.fictional;
  return reproducible(new Uint8Array(await workbook.xlsx.writeBuffer()));
}

/** Unused lines keep their printed number. */
function valueOf(form: Form, field: Field, line: Expense | undefined, at: number): ExcelJS.CellValue {
  if (field === 'number') return at + 1;
  if (!line) return null;
  if (field === 'date') return new Date(isoDate(line.day));
  return field === 'amount' || field === 'unitPrice' || field === 'quantity'
    ? line[field]
    : textOf(form, field, line, at);
}
