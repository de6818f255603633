import { readDocument } from './read-document.js';
import { fileKind } from './format.js';
import type { Document } from './content.js';
import { refusalFor } from './refusals.js';
import { documentOf } from './sheet-report.js';
import { readSpreadsheet } from './read-spreadsheet.js';

/** Reads a report, be it a document or a workbook. Anything else is a `Refusal`. */
export async function readReportFile(name: string, bytes: Uint8Array): Promise<Document> {
  if (fileKind(name, bytes) === 'document') return readDocument(name, bytes);
  const workbook = await readSpreadsheet(name, bytes);
  try {
    return documentOf(workbook);
  } catch (error) {
    throw refusalFor(name, 'spreadsheet', error);
  }
}
