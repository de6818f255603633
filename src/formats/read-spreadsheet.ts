import { readCsv } from './csv.js';
import { decodeText } from './encoding.js';
import { identify } from './format.js';
import { enforce } from './limits.js';
import type { Sheet, Workbook } from './content.js';
import { refusalFor, wrongFormat } from './refusals.js';

/** Reads a workbook or delimited text, whichever the bytes are. Anything else is a `Refusal`. */
export async function readSpreadsheet(name: string, bytes: Uint8Array): Promise<Workbook> {
  try {
    enforce('fileBytes', bytes.length);
    const content = identify(name, bytes);
    if (content.format === 'xlsx')
      return (await import('./xlsx/workbook.js')).readWorkbook(content.parts, content.main);
    if (content.format !== 'text') throw wrongFormat(name, 'spreadsheet', content.format);
    enforce('csvBytes', bytes.length);
    const sheet = readCsv(await decodeText(bytes));
    // Systems export delimited text as .xls; other text under such a name is a failed download, not an empty table.
    if (!/\.(csv|tsv|tab|txt)$/i.test(name) && !isTabular(sheet)) throw wrongFormat(name, 'spreadsheet', 'text');
    return { sheets: [sheet] };
  } catch (error) {
    throw refusalFor(name, 'spreadsheet', error);
  }
}

function isTabular(sheet: Sheet): boolean {
  return sheet.rows.filter((row) => row && row.length > 1).length > 1;
}
