import type { Workbook } from './content.js';
import { isTextName, withFormat } from './format.js';
import { DELIMITED_TEXT } from './readers.js';
import { wrongFormat } from './refusals.js';

/** Reads a workbook or delimited text, whichever the bytes are. Anything else is a `Refusal`. */
export function readSpreadsheet(name: string, bytes: Uint8Array): Promise<Workbook> {
  return withFormat(name, bytes, 'spreadsheet', async (format, file) => {
    const workbook = await format.readWorkbook?.(file);
    // Systems export delimited text as .xls; other text under such a name is a failed download, not an empty table.
    const mustBeTabular = format === DELIMITED_TEXT && !isTextName(name);
    if (!workbook || (mustBeTabular && !isTabular(workbook))) throw wrongFormat(name, 'spreadsheet', format);
    return workbook;
  });
}

function isTabular({ sheets }: Workbook): boolean {
  return sheets.some(({ rows }) => rows.filter((row) => row && row.length > 1).length > 1);
}
