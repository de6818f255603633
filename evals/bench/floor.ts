/** The floor: what exceljs and mammoth spend on merely reading a report and its sources, used as their manuals show. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ExcelJS from 'exceljs';
import mammoth from 'mammoth';
import { createTimings } from '../../src/cli/timings.js';

async function read(report: string, sources: string): Promise<void> {
  let count = 0;
  const transformDocument = (document: { readonly children: readonly unknown[] }): object => {
    count += document.children.length;
    return { ...document, children: [] };
  };
  await mammoth.convertToHtml({ buffer: readFileSync(report) }, { transformDocument });
  const files = readdirSync(sources, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.xlsx'));
  for (const file of files) {
    const workbook = await new ExcelJS.Workbook().xlsx.load(
      readFileSync(join(sources, file)) as unknown as ArrayBuffer,
    );
    workbook.eachSheet((sheet) => sheet.eachRow((row) => row.eachCell(({ value }) => (count += value ? 1 : 0))));
  }
  console.log(`${count} blocks and cells`);
  console.error(JSON.stringify(createTimings().end()));
}

const [report = '', sources = ''] = process.argv.slice(2);
void read(report, sources);
