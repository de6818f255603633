import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { LRUCache } from 'lru-cache';
import { allBlocksIn } from '../formats/blocks.js';
import type { Document, Workbook } from '../formats/content.js';
import { isJsonName, readJson, type JsonFormat } from '../formats/json.js';
import { readReportFile } from '../formats/read-report.js';
import { readSpreadsheet } from '../formats/read-spreadsheet.js';
import { headingsOf } from '../lexicon/headers.js';
import type { Pack } from '../pack/program.js';
import type { FilePlace, ReportFile, SourceFile } from '../reading/evidence.js';
import { readBytes } from './disk.js';
import { isWorthAThread, readInThread } from './report-thread.js';

/** A file as it was when it was read. */
export interface Stamp {
  readonly path: string;
  readonly sha256: string;
}

interface Parsed<Content = Document | Workbook | undefined> {
  readonly sha256: string;
  readonly content: Content;
  /** About how many bytes of memory it takes. */
  readonly size: number;
}

/** Measured on workbooks and documents of short texts. */
const BYTES_A_CELL = 80;
const BYTES_A_BLOCK = 400;

/** A session's parsed files. Each is read every time, and parsed again only if its bytes differ or it was let go. */
export class Reader {
  readonly #kept: LRUCache<string, Parsed>;

  constructor(mostBytes: number) {
    this.#kept = new LRUCache({ maxSize: mostBytes, sizeCalculation: ({ size }) => size });
  }

  /** `meanwhile`: work to do while a long first report is read in a second thread. Its failure is ignored here. */
  async report(path: string, file: string, meanwhile?: () => Promise<unknown>): Promise<ReportFile & Stamp> {
    const { sha256, content } = await this.#read('report', path, async (bytes) => {
      // Once the sources are kept there is nothing to do meanwhile, and this thread's code is warm.
      const beside = meanwhile && this.#kept.size === 0 && isWorthAThread(bytes);
      const document = beside ? await readInThread(basename(file), bytes, meanwhile) : undefined;
      return document ?? readReportFile(basename(file), bytes);
    });
    return { file, path, sha256, document: content };
  }

  /** A JSON file that holds none of the pack's sources is left out. */
  async sources(places: readonly FilePlace[], pack?: Pack): Promise<readonly (SourceFile & Stamp)[]> {
    const formats = pack ? jsonFormatsOf(pack) : [];
    const files: (SourceFile & Stamp)[] = [];
    for (const place of places) {
      const isJson = formats.length > 0 && isJsonName(place.file);
      const as = isJson ? JSON.stringify(formats.map((format) => [format, ...format.headers])) : 'source';
      const { sha256, content } = await this.#read(as, place.path, (bytes) =>
        isJson ? readJson(place.file, bytes, formats) : readSpreadsheet(place.file, bytes),
      );
      if (content) files.push({ ...place, sha256, workbook: content });
    }
    return files;
  }

  async #read<Content extends Parsed['content']>(
    as: string,
    path: string,
    parse: (bytes: Uint8Array) => Promise<Content>,
  ): Promise<Parsed<Content>> {
    const bytes = readBytes(path);
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const before = this.#kept.get(`${as}:${path}`);
    if (before?.sha256 === sha256) return before as Parsed<Content>;
    const content = await parse(bytes);
    const parsed = { sha256, content, size: 1 + 2 * bytes.length + sizeOf(content) };
    this.#kept.set(`${as}:${path}`, parsed);
    return parsed;
  }
}

function sizeOf(content: Parsed['content']): number {
  if (!content) return 0;
  if ('blocks' in content) return allBlocksIn(content.blocks).length * BYTES_A_BLOCK;
  const rows = content.sheets.flatMap((sheet) => sheet.rows);
  return rows.reduce((cells, row) => cells + (row?.length ?? 0), 0) * BYTES_A_CELL;
}

export const takesJson = ({ sources }: Pack): boolean => sources.some(({ json }) => json !== undefined);

function jsonFormatsOf({ sources }: Pack): JsonFormat[] {
  return sources.flatMap(({ name: source, json: schema, fields }) => {
    if (schema === undefined) return [];
    return [
      { source, schema, headers: new Map(fields.map(({ name, words }) => [name, headingsOf(words)[0] ?? name])) },
    ];
  });
}
