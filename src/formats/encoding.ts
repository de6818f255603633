import { isUtf8 } from 'node:buffer';
import chardet from 'chardet';
import iconv from 'iconv-lite';
import { asBuffer } from './zip.js';

/** Any other guess is read as Windows-1252. iconv-lite's EUC-KR is all of CP949. */
const WIDE_ENCODINGS = new Set(['UTF-8', 'EUC-KR', 'GB18030']);
/** The confidence that chardet gives to UTF-8 with a few bad bytes. */
const CONFIDENT = 80;
const SAMPLE = { least: 4096, most: 65_536 };

/** Text that does not say how it is encoded. */
export function decodeText(bytes: Uint8Array): string {
  const buffer = asBuffer(bytes);
  return iconv.decode(buffer, isUtf16(buffer) ? 'utf-16' : isUtf8(buffer) ? 'utf-8' : likeliestEncoding(buffer));
}

/** UTF-16 or UTF-8, with no guess at a code page. */
export function decodeUnicode(bytes: Uint8Array): string {
  return iconv.decode(asBuffer(bytes), isUtf16(asBuffer(bytes)) ? 'utf-16' : 'utf-8');
}

/** A declared encoding counts unless the bytes are UTF-8 all the same, as they are after many a script. */
export function decodeXml(bytes: Buffer): string {
  const [, declared = ''] = /^<\?xml[^>]*encoding=["'](?!utf)([\w-]+)/i.exec(bytes.toString('latin1', 0, 100)) ?? [];
  return declared && !isUtf8(bytes) ? iconv.decode(bytes, declared) : decodeUnicode(bytes);
}

/** chardet knows UTF-16 only by its mark. Without one, even Korean text has a zero byte in each separator and digit. */
function isUtf16(bytes: Buffer): boolean {
  const head = bytes.subarray(0, SAMPLE.least);
  const zeros = head.includes(0) ? head.filter((byte) => byte === 0).length : 0;
  return /^(fffe|feff)/.test(head.toString('hex', 0, 2)) || zeros * 40 > head.length;
}

/** chardet takes short Korean text, and names in Hanja, for Western: so it gets a short text repeated, and a second look. */
function likeliestEncoding(bytes: Buffer): string {
  const start = bytes.findIndex((byte) => byte > 0x7f);
  const head = Buffer.concat([bytes.subarray(start, start + SAMPLE.most), Buffer.from('\n')]);
  const guesses = chardet.analyse(Buffer.alloc(Math.max(head.length, SAMPLE.least), head));
  const likely = guesses.find(({ name, confidence }) => WIDE_ENCODINGS.has(name) && confidence >= CONFIDENT);
  const hasCommonPair = /[\xa1-\xc8][\xa1-\xfe]/.test(head.toString('latin1'));
  const mayBeKorean = hasCommonPair && !iconv.decode(head, 'cp949').slice(0, SAMPLE.least).includes('\uFFFD');
  return likely?.name ?? (mayBeKorean ? 'cp949' : 'windows-1252');
}

/** NFC, with `\n` for every kind of line end. */
export function normalText(text: string): string {
  return (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text).normalize('NFC');
}
