import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { isSpreadsheetName } from '../formats/format.js';
import { isJsonName, readJson, type JsonFormat } from '../formats/json.js';
import { readReportFile } from '../formats/read-report.js';
import { readSpreadsheet } from '../formats/read-spreadsheet.js';
import { packFolder, readPackFiles } from '../pack/load/folder.js';
import { loadPack } from '../pack/load/load.js';
import type { Pack } from '../pack/program.js';
import { headingsOf } from '../lexicon/headers.js';
import type { ReportFile, SourceFile } from '../reading/evidence.js';
import { onDisk, readBytes } from './disk.js';
import { isWorthAThread, readInThread } from './report-thread.js';
import type { SourcePath } from './source-paths.js';

/** A file as it was when it was read. */
export interface Stamp {
  readonly path: string;
  readonly sha256: string;
}

/** Reads files. One that is kept, by a server or a watch, parses a file again only if its bytes have changed. */
export interface Reader {
  readonly pack: (nameOrFolder: string) => Pack;
  /** `meanwhile`: work to do while a long first report is read in a second thread. Its failure is ignored here. */
  readonly report: (path: string, meanwhile?: () => Promise<unknown>) => Promise<ReportFile & Stamp>;
  readonly sources: (paths: readonly SourcePath[], pack: Pack) => Promise<readonly (SourceFile & Stamp)[]>;
}

/** Which files in a folder may be a pack's sources, by their names. */
export function acceptedBy({ sources }: Pack): (name: string) => boolean {
  const readsJson = sources.some(({ json }) => json !== undefined);
  return (name) => isSpreadsheetName(name) || (readsJson && isJsonName(name));
}

function jsonFormatsOf({ sources }: Pack): JsonFormat[] {
  return sources.flatMap(({ name: source, json: schema, fields }) => {
    if (schema === undefined) return [];
    return [
      { source, schema, headers: new Map(fields.map(({ name, words }) => [name, headingsOf(words)[0] ?? name])) },
    ];
  });
}

export function createReader(): Reader {
  const kept = new Map<string, { sha256: string; content: unknown }>();
  async function read<T>(
    as: string,
    path: string,
    parse: (bytes: Uint8Array) => Promise<T>,
  ): Promise<{ sha256: string; content: T }> {
    const bytes = readBytes(path);
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    const before = kept.get(`${as}:${path}`);
    const entry = { sha256, content: before?.sha256 === sha256 ? (before.content as T) : await parse(bytes) };
    kept.set(`${as}:${path}`, entry);
    return entry;
  }

  const packs = new Map<string, Pack>();

  return {
    pack(nameOrFolder) {
      const before = packs.get(nameOrFolder);
      const pack = before && isUnchanged(before, nameOrFolder) ? before : loadPack(nameOrFolder);
      packs.set(nameOrFolder, pack);
      return pack;
    },
    async report(given, meanwhile) {
      const path = onDisk(given);
      const file = given.normalize('NFC').replaceAll('\\', '/');
      const { sha256, content } = await read('report', path, async (bytes) => {
        // Once the sources are kept there is nothing to do meanwhile, and this thread's code is warm.
        const beside = meanwhile && kept.size === 0 && isWorthAThread(bytes);
        const document = beside ? await readInThread(basename(file), bytes, meanwhile) : undefined;
        return document ?? readReportFile(basename(file), bytes);
      });
      return { file, path, sha256, document: content };
    },
    async sources(paths, pack) {
      const formats = jsonFormatsOf(pack);
      const files: (SourceFile & Stamp)[] = [];
      for (const source of paths) {
        const isJson = formats.length > 0 && isJsonName(source.file);
        const as = isJson ? JSON.stringify(formats.map((format) => [format, ...format.headers])) : 'source';
        const { sha256, content } = await read(as, source.path, (bytes) =>
          isJson ? readJson(source.file, bytes, formats) : readSpreadsheet(source.file, bytes),
        );
        if (content) files.push({ ...source, sha256, workbook: content });
      }
      return files;
    },
  };
}

function isUnchanged(pack: Pack, nameOrFolder: string): boolean {
  const layers = pack.extends === undefined ? [nameOrFolder] : [pack.extends, nameOrFolder];
  const now = layers.flatMap((layer) => readPackFiles(packFolder(layer).folder));
  return (
    now.length === pack.files.length &&
    pack.files.every(({ path, text }, index) => path === now[index]?.path && text === now[index].text)
  );
}
