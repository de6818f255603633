import ExcelJS from 'exceljs';
import { join } from 'node:path';
import { verify } from '../../../src/check/verify.js';
import { folderWith } from '../../evals/folder.js';

export const RECEIPTS = `Receipt no.,Date,Kind,Vendor,Amount
R-1,2026-09-14,Rail,Lakeline Rail,84.60
R-2,2026-09-15,Hotel,Harbour Inn,120.40
R-3,2026-09-15,Meals,Noodle Yard,27.50`;
export const CLAIM = 'Receipt no.,Amount\nR-1,84.60\nR-2,120.40\nR-3,27.50';

/** A sheet whose name begins with "Hidden" is hidden. */
export async function workbook(sheets) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets))
    book.addWorksheet(name, { state: name.startsWith('Hidden') ? 'hidden' : 'visible' }).addRows(rows);
  return Buffer.from(await book.xlsx.writeBuffer());
}

export async function check(claim, sources = { 'receipts.csv': RECEIPTS }, pack?) {
  const name = typeof claim === 'string' ? 'claim.csv' : 'claim.xlsx';
  const folder = folderWith({
    [name]: typeof claim === 'string' ? claim : await workbook(claim),
    ...Object.fromEntries(Object.entries(sources).map(([file, content]) => [`sources/${file}`, content])),
    ...(pack && { 'team/pack.yaml': `version: 1\nextends: expense\n${pack}` }),
  });
  return verify({
    report: join(folder, name),
    sources: [join(folder, 'sources')],
    rules: pack ? join(folder, 'team') : 'expense',
  });
}

/** Each finding in short, or the refusal. */
export async function findings(...given) {
  const result = await check(...given);
  if (!result.ok) return result.reason;
  return result.findings.map(({ severity, rule, key, report }) =>
    [severity, rule, key, report?.cell].filter(Boolean).join(' '),
  );
}
