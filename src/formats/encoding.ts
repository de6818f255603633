import { isUtf8 } from 'node:buffer';
import { asBuffer } from './zip.js';

/** UTF-16 by its byte order mark or its zero bytes, else UTF-8. */
export function decodeUnicode(bytes: Uint8Array): string {
  const buffer = asBuffer(bytes);
  const order = utf16Order(buffer);
  const even = buffer.subarray(0, buffer.length & ~1);
  const text = order ? (order === 'big' ? Buffer.from(even).swap16() : even).toString('utf16le') : buffer.toString();
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

function utf16Order(bytes: Buffer): 'little' | 'big' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'little';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'big';
  // Even in Korean text the separators, digits and line ends are ASCII, with a zero byte on one side.
  const sample = bytes.subarray(0, 4096);
  let little = 0;
  let big = 0;
  for (let at = 0; at + 1 < sample.length; at += 2) {
    if (sample[at] !== 0 && sample[at + 1] === 0) little++;
    if (sample[at] === 0 && sample[at + 1] !== 0) big++;
  }
  if (Math.max(little, big) * 40 <= sample.length) return undefined;
  return little >= big ? 'little' : 'big';
}

/** Text that does not say how it is encoded: Unicode, else Korean or Chinese Windows' code page, else the Western one. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const buffer = asBuffer(bytes);
  if (utf16Order(buffer) || isUtf8(buffer) || buffer.toString('hex', 0, 3) === 'efbbbf') return decodeUnicode(buffer);
  const firstWide = buffer.findIndex((byte) => byte > 0x7f);
  const head = buffer.subarray(firstWide, firstWide + (1 << 20));
  if (isMostlySound(head.toString(), 0.9)) return buffer.toString();
  // Node's own decoders lack CP949's extra syllables, and some versions read Windows-1252 as Latin-1.
  const { default: iconv } = await import('iconv-lite');
  const korean = iconv.decode(head, 'cp949');
  // An accented letter and the ASCII letter after it also make a CP949 syllable, though never one of the common ones.
  const hasCommonPair = /[\xa1-\xc8][\xa1-\xfe]/.test(head.toString('latin1'));
  // Korean text has hardly any Hanja, and about half of the Chinese characters are read as one.
  const hanja = korean.match(/[\u4e00-\u9fff\uf900-\ufaff]/g)?.length ?? 0;
  const isChinese = hasCommonPair && hanja > 2 && hanja * 3 > (korean.match(/[가-힣]/g)?.length ?? 0);
  if (isChinese && isMostlySound(iconv.decode(head, 'gb18030'), 0.95)) return iconv.decode(buffer, 'gb18030');
  const isKorean = hasCommonPair && isMostlySound(korean, 0.95);
  return iconv.decode(buffer, isKorean ? 'cp949' : 'windows-1252');
}

/** An export that cuts a field in the middle of a character leaves a few bad bytes in text that is otherwise sound. */
function isMostlySound(text: string, share: number): boolean {
  const good = text.match(/[\x80-\uFFFC]/g)?.length ?? 0;
  const bad = text.match(/\uFFFD/g)?.length ?? 0;
  return good > 0 && good >= share * (good + bad);
}

/** NFC, with `\n` for every kind of line end. */
export function normalText(text: string): string {
  return (text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text).normalize('NFC');
}
