import type { Editable } from './editable.js';
import { openDocx } from './open-docx.js';
import { openXlsx } from './open-xlsx.js';

/** Opens a file without the product's readers, so that their mistakes cannot cancel out in the eval. */
export async function openFile(name: string, bytes: Uint8Array): Promise<Editable> {
  if (/\.docx$/i.test(name)) return openDocx(bytes);
  if (/\.xlsx$/i.test(name)) return openXlsx(bytes);
  throw new Error(`${name} is neither a .docx nor an .xlsx file`);
}
