import type { Workbook } from './content.js';
import { readCsv } from './csv.js';
import { decodeText } from './encoding.js';
import { enforce } from './limits.js';

export async function readDelimited(bytes: Uint8Array): Promise<Workbook> {
  enforce('csvBytes', bytes.length);
  return { sheets: [readCsv(decodeText(bytes))] };
}
