import { basename, dirname, resolve, sep } from 'node:path';
import { fileKind } from '../formats/format.js';
import { isJsonName } from '../formats/json.js';
import { rawDocument, rawWorkbook } from '../formats/raw.js';
import { readReportFile } from '../formats/read-report.js';
import { readSpreadsheet } from '../formats/read-spreadsheet.js';
import { onDisk, readBytes } from '../check/disk.js';
import { packBeside } from '../check/find-pack.js';
import { createReader } from '../check/reader.js';
import { inspectDocument } from '../output/inspect-document.js';
import { inspectWorkbook } from '../output/inspect-workbook.js';
import { documentLines, rawDocumentLines, rawWorkbookLines, workbookLines } from '../output/inspect.js';
import { harmless, jsonLine } from '../output/terminal.js';
import { loadPack } from '../pack/load/load.js';
import { EXIT, type OutputFlags } from './options.js';

export interface InspectFlags extends OutputFlags {
  readonly raw?: boolean;
  readonly asReport?: boolean;
  readonly rules?: string;
}

export async function runInspect(
  given: string,
  { raw, asReport, rules, format, lang = 'en' }: InspectFlags,
): Promise<number> {
  const path = onDisk(given);
  const file = basename(path).normalize('NFC');
  const bytes = readBytes(path);
  const print = <T extends object>(found: T, linesOf: (found: T, language: string) => string[]): number => {
    const text =
      format === 'json'
        ? jsonLine({ ok: true, file, ...found })
        : [file, ...linesOf(found, lang)].map(harmless).join('\n');
    process.stdout.write(`${text}\n`);
    return EXIT.clean;
  };

  // Only a pack says what a JSON file should hold.
  const isJson = isJsonName(file) && !raw;
  if (asReport || (!isJson && fileKind(file, bytes) === 'document')) {
    const document = await readReportFile(file, bytes);
    if (raw) return print(rawDocument(document), rawDocumentLines);
    return print(inspectDocument(document, loadPack(rules ?? packBeside([path])), lang), documentLines);
  }
  if (raw) return print(rawWorkbook(await readSpreadsheet(file, bytes)), rawWorkbookLines);
  const pack = loadPack(rules ?? packBeside([path]));
  // Which folder a check will be given is not known here, so the two nearest may name the week.
  const folders = dirname(resolve(path)).normalize('NFC').split(sep).reverse().slice(0, 2);
  const [source] = await createReader().sources([{ path, file, folders }], pack);
  const workbook = source?.workbook ?? { sheets: [] };
  const base = pack.folder === undefined ? pack.name : pack.extends;
  return print(inspectWorkbook({ file, folders, workbook }, pack, base, lang), workbookLines);
}
