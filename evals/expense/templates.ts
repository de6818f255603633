import ExcelJS from 'exceljs';
import { reproducible } from '../files/reproducible.js';

/** The built-in blank requisitions. */

const WORDS = {
  en: {
    title: 'Purchase requisition',
    particulars: ['Requested by', 'Department', 'Project'],
    roles: ['Requester', 'Manager', 'Finance'],
    headers: ['No.', 'Date', 'Receipt no.', 'Supplier', 'Description', 'Qty', 'Unit price', 'Amount', 'Currency'],
    total: 'Total',
    money: '#,##0.00',
    font: 'Calibri',
  },
  ko: {
    title: '구매 요청서',
    particulars: ['요청자', '소속', '프로젝트'],
    roles: ['담당', '팀장', '재무'],
    headers: ['순번', '일자', '증빙 번호', '거래처', '품명', '수량', '단가', '금액', '통화'],
    total: '합계',
    money: '#,##0',
    font: '맑은 고딕',
  },
} as const;

const WIDTHS = [5, 12, 17, 22, 34, 7, 13, 14, 11];
const [HEADER_ROW, LINES, AMOUNT] = [7, 10, 8];
const LINE = { style: 'thin', color: { argb: 'FF8A94A3' } } as const;
const BORDER = { top: LINE, bottom: LINE, left: LINE, right: LINE };

export async function blankTemplates(): Promise<[string, Uint8Array][]> {
  const languages = ['en', 'ko'] as const;
  return Promise.all(languages.map(async (one) => [`rules/templates/requisition.${one}.xlsx`, await blank(one)]));
}

async function blank(language: keyof typeof WORDS): Promise<Uint8Array> {
  const { title, particulars, roles, headers, total, money, font: name } = WORDS[language];
  const workbook = new ExcelJS.Workbook();
  workbook.creator = workbook.lastModifiedBy = 'weekly-verify';
  const sheet = workbook.addWorksheet(title, {
    views: [{ showGridLines: false }],
    pageSetup: { paperSize: 9, orientation: 'landscape', fitToPage: true, fitToHeight: 0 },
  });
  sheet.columns = WIDTHS.map((width) => ({ width }));
  const plain = {
    border: BORDER,
    font: { name, size: 10 },
    alignment: { vertical: 'middle', wrapText: true },
  } as const;
  const centred = { ...plain, alignment: { ...plain.alignment, horizontal: 'center' } } as const;
  const fill = { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFDCE6F2' } } as const;
  const label = { ...centred, font: { ...plain.font, bold: true }, fill };
  const box = (row: number, column: number, style: object, value: ExcelJS.CellValue = null, right = column): void => {
    Object.assign(sheet.getCell(row, column), { value, style });
    if (right > column) sheet.mergeCells(row, column, row, right);
  };

  box(1, 1, { font: { name, size: 18, bold: true }, alignment: centred.alignment }, title, WIDTHS.length);
  sheet.getRow(1).height = 32;
  particulars.forEach((text, at) => {
    box(3 + at, 1, label, text, 2);
    box(3 + at, 3, plain, null, 4);
  });
  roles.forEach((text, at) => {
    box(3, 7 + at, label, text);
    box(4, 7 + at, plain);
    sheet.mergeCells(4, 7 + at, 5, 7 + at);
  });
  const [date, sum] = [
    { ...centred, numFmt: 'yyyy-mm-dd' },
    { ...plain, numFmt: money },
  ];
  const styles = [centred, date, plain, plain, plain, centred, sum, sum, centred];
  headers.forEach((text, at) => {
    box(HEADER_ROW, at + 1, label, text);
    for (let line = 1; line <= LINES; line++) box(HEADER_ROW + line, at + 1, styles[at] ?? plain);
  });
  const end = HEADER_ROW + LINES;
  box(end + 1, 1, label, total, AMOUNT - 1);
  box(end + 1, AMOUNT, { ...sum, font: label.font }, { formula: `SUM(H${HEADER_ROW + 1}:H${end})`, result: 0 });
  box(end + 1, AMOUNT + 1, plain);
  return reproducible(new Uint8Array(await workbook.xlsx.writeBuffer()));
}
