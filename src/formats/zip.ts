import zlib from 'node:zlib';
import { LIMITS, LimitExceeded, type Limit } from './limits.js';

/** One file of an archive, still compressed. */
export interface ZipEntry {
  readonly name: string;
  readonly method: number;
  readonly encrypted: boolean;
  readonly checksum: number;
  /** As the archive declares it, which nothing relies on. */
  readonly size: number;
  readonly data: Buffer;
}

const STORED = 0;
const DEFLATED = 8;
const LOCAL_HEADER = 0x04034b50;
const DIRECTORY_HEADER = 0x02014b50;
const DIRECTORY_END = 0x06054b50;
const ZIP64_LOCATOR = 0x07064b50;
const IN_ZIP64_FIELD = 0xffffffff;
const MOST_ENTRIES = 0xffff;

export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Lists an archive without unzipping anything. Throws if it is damaged. */
export function readZip(bytes: Uint8Array): ZipEntry[] {
  const zip = asBuffer(bytes);
  const entries: ZipEntry[] = [];
  let at = directoryStart(zip);
  while (zip.readUInt32LE(at) === DIRECTORY_HEADER) {
    if (entries.length === MOST_ENTRIES) throw new Error('the archive has too many parts');
    const extraStart = at + 46 + zip.readUInt16LE(at + 28);
    const extraEnd = extraStart + zip.readUInt16LE(at + 30);
    const [size = 0, packedSize = 0, header = 0] = widened(
      [zip.readUInt32LE(at + 24), zip.readUInt32LE(at + 20), zip.readUInt32LE(at + 42)],
      zip.subarray(extraStart, extraEnd),
    );
    if (zip.readUInt32LE(header) !== LOCAL_HEADER) throw new Error('the archive has lost a part');
    const start = header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28);
    entries.push({
      name: zip.toString('utf8', at + 46, extraStart),
      method: zip.readUInt16LE(at + 10),
      encrypted: (zip.readUInt16LE(at + 8) & 1) === 1,
      checksum: zip.readUInt32LE(at + 16),
      size,
      data: zip.subarray(start, start + packedSize),
    });
    at = extraEnd + zip.readUInt16LE(at + 32);
  }
  return entries;
}

function directoryStart(zip: Buffer): number {
  const end = zip.lastIndexOf('PK\x05\x06', -22, 'latin1');
  if (end < 0) throw new Error('its end is missing');
  if (end < 20 || zip.readUInt32LE(end - 20) !== ZIP64_LOCATOR) return zip.readUInt32LE(end + 16);
  return Number(zip.readBigUInt64LE(Number(zip.readBigUInt64LE(end - 12)) + 48));
}

/** Zip64 moves a size or an offset into an extra field; streaming writers do so even for small files. */
function widened(values: readonly number[], extra: Buffer): readonly number[] {
  if (!values.includes(IN_ZIP64_FIELD)) return values;
  let at = 0;
  while (extra.readUInt16LE(at) !== 1) at += 4 + extra.readUInt16LE(at + 2);
  at -= 4;
  return values.map((value) => (value === IN_ZIP64_FIELD ? Number(extra.readBigUInt64LE((at += 8))) : value));
}

/** Unzips entries against one allowance, counting the bytes that really come out. */
export function unzipper(limit: Limit): (entry: ZipEntry) => Buffer {
  let left: number = LIMITS[limit];
  return (entry) => {
    const content = entry.method === STORED ? entry.data : inflate(entry, left);
    if (!content || content.length > left) throw new LimitExceeded(limit);
    left -= content.length;
    // zlib.crc32 arrived in Node 20.15.
    if (content.length > 0 && 'crc32' in zlib && zlib.crc32(content) !== entry.checksum) {
      throw new Error(`${entry.name} fails its checksum`);
    }
    return content;
  };
}

function inflate(entry: ZipEntry, most: number): Buffer | undefined {
  if (entry.method !== DEFLATED) throw new Error(`${entry.name} is compressed in an unknown way`);
  try {
    // One chunk of the declared size saves joining many small ones.
    const chunkSize = Math.min(entry.size, entry.data.length * 100, most) + 1024;
    return zlib.inflateRawSync(entry.data, { maxOutputLength: most + 1, chunkSize });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') return undefined;
    throw new Error(`${entry.name} cannot be unzipped`, { cause: error });
  }
}

export function zipEntry(name: string, content: Uint8Array): ZipEntry {
  // A gzip stream is a 10-byte header, the deflated data, its checksum and its size.
  const gzip = zlib.gzipSync(content);
  const checksum = gzip.readUInt32LE(gzip.length - 8);
  return { name, method: DEFLATED, encrypted: false, checksum, size: content.length, data: gzip.subarray(10, -8) };
}

/** Every entry is dated 1980-01-01, so that the same entries give the same bytes. */
export function writeZip(entries: readonly ZipEntry[]): Uint8Array {
  const files: Buffer[] = [];
  const directory: Buffer[] = [];
  let offset = 0;
  for (const entry of entries) {
    const name = Buffer.from(entry.name);
    const details = Buffer.concat([
      uint16(20, 0x0800, entry.method, 0, 0x21),
      uint32(entry.checksum, entry.data.length, entry.size),
      uint16(name.length, 0),
    ]);
    files.push(uint32(LOCAL_HEADER), details, name, entry.data);
    directory.push(uint32(DIRECTORY_HEADER), uint16(20), details, uint16(0, 0, 0), uint32(0, offset), name);
    offset += 30 + name.length + entry.data.length;
  }
  const listing = Buffer.concat(directory);
  const end = [uint32(DIRECTORY_END), uint16(0, 0, entries.length, entries.length), uint32(listing.length, offset)];
  return Buffer.concat([...files, listing, ...end, uint16(0)]);
}

function uint16(...values: number[]): Buffer {
  return Buffer.from(values.flatMap((value) => [value, value >>> 8]));
}

function uint32(...values: number[]): Buffer {
  return uint16(...values.flatMap((value) => [value & 0xffff, value >>> 16]));
}
