/** A first look at a file: what the formats' signatures are tested on, and what their readers start from. */
import { decodeUnicode } from './encoding.js';
import type { Limit } from './limits.js';
import { mainPart, openPackage, type Package } from './package.js';
import { Unreadable } from './unreadable.js';
import { readZip } from './zip.js';

export interface OpenFile {
  /** In lower case, with its dot. */
  readonly extension: string;
  readonly bytes: Buffer;
  /** The first kilobyte, a character for each byte. */
  readonly head: string;
  /** How it begins, if it is text. */
  readonly text?: string;
  /** If it is a compound file, the container of the old Office formats and of .hwp: the stream that holds its content. */
  readonly stream?: string;
  readonly archive?: Archive;
}

interface Archive {
  /** An Office file's main part; else empty. */
  readonly main: string;
  /** The root element of an Office file's main part, or the media type that any other archive declares. */
  readonly type: string;
  parts(limit: Limit): Package;
}

/** The wrappers of SoftCamp, Fasoo, NASCA, MarkAny and Microsoft Purview. */
const DRM = /^(SCDSA\d|.{0,4}DRMONE|<## NASCA DRM|<DOCUMENT ?SAFER|\.pfile)/s;
const COMPOUND_FILE = '\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1';
/** With the extension of the files that have each. */
const STREAMS = Object.entries({
  FileHeader: '.hwp',
  'PowerPoint Document': '.ppt',
  WordDocument: '.doc',
  Workbook: '.xls',
  WORKBOOK: '.xls',
  Book: '.xls',
  BOOK: '.xls',
});
const ROOTS_BY_FOLDER: Readonly<Record<string, string>> = { xl: 'workbook', word: 'document', ppt: 'presentation' };
const TEXT_SAMPLE = 4096;

export function extensionOf(name: string): string {
  return /\.[^./\\]+$/.exec(name)?.[0].toLowerCase() ?? '';
}

/** Throws on a file that is empty or encrypted, and on a damaged archive. */
export function openFile(name: string, content: Uint8Array): OpenFile {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const file = { extension: extensionOf(name), bytes, head: bytes.toString('latin1', 0, 1024) };
  if (file.head.startsWith('PK\x03\x04')) return { ...file, archive: archiveOf(bytes) };
  if (file.head.startsWith(COMPOUND_FILE)) return { ...file, stream: mainStream(file) };
  if (DRM.test(file.head)) throw new Unreadable('drm');

  const text = decodeUnicode(bytes.subarray(0, TEXT_SAMPLE)).trim();
  if (!text && bytes.length <= TEXT_SAMPLE) throw new Unreadable('empty');
  const controls = [...text].filter((character) => character < '\t' || (character > '\r' && character < ' '));
  return controls.length > 1 + text.length / 100 ? file : { ...file, text };
}

function archiveOf(bytes: Buffer): Archive {
  const entries = readZip(bytes);
  if (entries.some((entry) => entry.encrypted)) throw new Unreadable('password');
  const parts = (limit: Limit): Package => openPackage(entries, limit);
  const listed = parts('documentXmlBytes');
  const main = mainPart(listed) ?? '';
  if (main) {
    const isBinary = /\.bin$/i.test(main);
    const type = isBinary
      ? 'binary'
      : (ROOTS_BY_FOLDER[main.toLowerCase().split('/')[0] ?? ''] ?? listed.xml(main).name);
    return { main, type, parts };
  }
  if (listed.find('Contents/section0.xml')) return { main, type: 'application/hwp+zip', parts };
  if (listed.find('Index/Document.iwa')) return { main, type: 'iwork', parts };
  if (listed.find('mimetype')) return { main, type: listed.text('mimetype').trim(), parts };
  if (listed.find('[Content_Types].xml')) throw new Error('its main part is missing');
  return { main, type: '', parts };
}

function mainStream({ bytes, extension }: OpenFile): string {
  const has = (stream: string): boolean => bytes.includes(`${stream}\0`, 0, 'utf16le');
  if (has('DRMEncryptedTransform')) throw new Unreadable('drm');
  if (has('EncryptedPackage')) throw new Unreadable('password');
  const found = STREAMS.filter(([stream]) => has(stream));
  // An embedded object brings its own streams, so the extension chooses among those found.
  return (found.find(([, usual]) => usual === extension) ?? found[0])?.[0] ?? '';
}
