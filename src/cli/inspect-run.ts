import { basename } from 'node:path';
import { fileKind } from '../formats/format.js';
import { isJsonName } from '../formats/json.js';
import { rawDocument, rawWorkbook } from '../formats/raw.js';
import { onDisk, readBytes } from '../check/disk.js';
import { Session } from '../check/session.js';
import { inspectDocument } from '../output/inspect-document.js';
import { inspectWorkbook } from '../output/inspect-workbook.js';
import { documentLines, rawDocumentLines, rawWorkbookLines, workbookLines } from '../output/inspect.js';
import { harmless, jsonLine } from '../output/terminal.js';
import { EXIT, type OutputFlags } from './options.js';
import { printWhole } from './output.js';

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
  const session = new Session();
  const print = <T extends object>(found: T, linesOf: (found: T, language: string) => string[]): number => {
    const text =
      format === 'json'
        ? jsonLine({ ok: true, file, ...found })
        : [file, ...linesOf(found, lang)].map(harmless).join('\n');
    printWhole(`${text}\n`);
    return EXIT.clean;
  };

  // Only a pack says what a JSON file should hold.
  const isJson = isJsonName(file) && !raw;
  if (asReport || (!isJson && fileKind(file, readBytes(path)) === 'document')) {
    const { document } = await session.report(path);
    if (raw) return print(rawDocument(document), rawDocumentLines);
    return print(inspectDocument(document, session.pack({ rules, sources: [path] }), lang), documentLines);
  }
  if (raw) return print(rawWorkbook((await session.source(path)).workbook), rawWorkbookLines);
  const pack = session.pack({ rules, sources: [path] });
  const base = pack.folder === undefined ? pack.name : pack.extends;
  return print(inspectWorkbook(await session.source(path, pack), pack, base, lang), workbookLines);
}
