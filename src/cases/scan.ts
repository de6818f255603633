import { Refusal } from '../base/refusal.js';
import { readBytes } from '../check/disk.js';
import type { Root } from '../check/root.js';
import { refusalFor } from '../formats/refusals.js';
import { parseNumber } from '../values/numbers.js';
import { REFUSALS } from './wording.js';

/** A scan's text and its picture. Nothing is recognised in a picture: the assistant reads it. */

export interface ScanPage {
  readonly pages: number;
  /** What the file itself holds as text. A photograph has none. */
  readonly text: string;
  readonly jpeg: Uint8Array;
}

/** By content, since messengers and browsers save pictures under any ending. */
function typeOf(bytes: Uint8Array): 'pdf' | 'png' | 'jpeg' | undefined {
  const start = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (start.startsWith('\x89PNG')) return 'png';
  if (start.startsWith('\xff\xd8\xff')) return 'jpeg';
  return start.includes('%PDF-') ? 'pdf' : undefined;
}

export async function readScan(path: string, page: number, root: Root): Promise<ScanPage> {
  const [name, bytes] = [root.name(path), readBytes(path)];
  const type = typeOf(bytes);
  if (type === undefined) throw REFUSALS.noScan(name);
  const [{ jpegOf, photograph, pictureOf }, { openPdf, plainTextOf }] = await Promise.all([
    import('./picture.js'),
    import('../formats/pdf/pdfium.js'),
  ]);
  if (type !== 'pdf') {
    if (page > 1) throw REFUSALS.noPage(name, page, 1);
    const picture = await photograph(bytes, type).catch(() => Promise.reject(REFUSALS.noScan(name)));
    return { pages: 1, text: '', jpeg: jpegOf(picture) };
  }
  try {
    const pdf = await openPdf(bytes);
    const pages = pdf.pageCount;
    if (page > pages) throw REFUSALS.noPage(name, page, pages);
    return pdf.withPage(page, (one) => ({ pages, text: plainTextOf(one), jpeg: jpegOf(pictureOf(one)) }));
  } catch (error) {
    throw error instanceof Refusal ? error : refusalFor(name, 'document', error);
  }
}

/** Each page's own text. A picture has none, and neither has a file that `readScan` refuses. */
export async function textsOf(path: string): Promise<readonly string[]> {
  try {
    const bytes = readBytes(path);
    if (typeOf(bytes) !== 'pdf') return [];
    const { openPdf, plainTextOf } = await import('../formats/pdf/pdfium.js');
    const pdf = await openPdf(bytes);
    return Array.from({ length: pdf.pageCount }, (_, at) => pdf.withPage(at + 1, plainTextOf));
  } catch {
    return [];
  }
}

/** Whether a text has figures, and the amount is none of them, whichever mark it uses for decimals or thousands. */
export function lacksAmount(text: string, amount: number): boolean {
  const plain = text.normalize('NFKC');
  const figures = [/\d+(?:[.,]\d+)*/g, /\d{1,3}(?:[ '’]\d{3})+(?:[.,]\d+)?/g].flatMap((one) => plain.match(one) ?? []);
  const readings = (figure: string): (number | undefined)[] =>
    [false, true].map((decimalComma) => parseNumber(figure.replace(/[ '’]/g, ''), { decimalComma })?.value);
  return figures.length > 0 && !figures.some((figure) => readings(figure).includes(Math.abs(amount)));
}
