import ExcelJS from 'exceljs';
import { join } from 'node:path';
import { findCase } from '../../src/cases/case.js';
import { writeRequisition } from '../../src/cases/requisition.js';
import { openRoot } from '../../src/check/root.js';
import { Session } from '../../src/check/session.js';
import { folderWith } from '../evals/folder.js';

export const receipt = (number, more = {}) => ({
  id: `R-${number}`,
  kind: 'goods',
  date: '2026-09-14',
  vendor: 'Quill and Ream',
  amount: 10 + number,
  ...more,
});

/** A root with the case `trip`. */
export function caseWith(receipts, files = {}) {
  const folder = folderWith({
    'trip/inbox/note.txt': 'Fictional',
    ...(receipts.length > 0 && { 'trip/artifacts/receipts.json': JSON.stringify({ version: 1, receipts }) }),
    ...files,
  });
  const root = openRoot(folder);
  const [own, session] = [findCase('trip', root), new Session(root)];
  const write = async (options = {}) => {
    const { check, warnings, ...written } = await writeRequisition(own, session, options);
    const book = await new ExcelJS.Workbook().xlsx.readFile(join(folder, written.requisition));
    const findings = check.result.findings.map(({ severity, message }) => `${severity}: ${message}`);
    return { ...written, findings, warnings: warnings.map(({ en }) => en), sheet: book.worksheets[0] };
  };
  return { folder, root, own, session, write };
}

export async function template(rows, shape = (sheet) => void sheet) {
  const book = new ExcelJS.Workbook();
  const sheet = book.addWorksheet('Form');
  sheet.addRows(rows);
  shape(sheet);
  return Buffer.from(await book.xlsx.writeBuffer());
}
