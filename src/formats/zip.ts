import zlib from 'node:zlib';
import { unzipSync, zipSync, type UnzipFileInfo } from 'fflate';

export interface ZipEntry {
  readonly name: string;
  /** As the archive declares it. No more than this is ever unzipped. */
  readonly size: number;
  readonly encrypted: boolean;
  /** Unzips it. Throws if it is damaged. */
  content(): Buffer;
}

const DIRECTORY_RECORD = 'PK\x01\x02';
const [FLAGS, CHECKSUM] = [8, 16];

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Lists an archive without unzipping anything. Throws if it is damaged. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  const zip = asBuffer(bytes);
  const files: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (file) => files.push(file) < 0 });
  // fflate tells of neither checksums nor passwords. Both are in the entries' records, with which an archive ends.
  let at = zip.length;
  const records = files.map(() => (at = zip.lastIndexOf(DIRECTORY_RECORD, at - 1, 'latin1'))).reverse();
  return files.map(({ name, originalSize }, index) => ({
    name,
    size: originalSize,
    encrypted: (zip.readUInt16LE((records[index] ?? 0) + FLAGS) & 1) === 1,
    content() {
      let seen = 0;
      const content = unzipSync(bytes, { filter: () => seen++ === index })[name] ?? new Uint8Array();
      // zlib.crc32 arrived in Node 20.15.
      const isCheckable = content.length > 0 && 'crc32' in zlib;
      if (isCheckable && zlib.crc32(content) !== zip.readUInt32LE((records[index] ?? 0) + CHECKSUM)) {
        throw new Error(`${name} fails its checksum`);
      }
      return asBuffer(content);
    },
  }));
}

/** Every entry has one date, so that the same parts give the same bytes. Level 0 stores them as they are. */
export function writeZip(parts: Iterable<readonly [string, string | Uint8Array]>, level: 0 | 6 = 6): Buffer {
  const files = [...parts].map(([name, part]) => [name, typeof part === 'string' ? Buffer.from(part) : part] as const);
  return asBuffer(zipSync(Object.fromEntries(files), { level, mtime: new Date(1980, 0, 2) }));
}
