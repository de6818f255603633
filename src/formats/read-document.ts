import { identify } from './format.js';
import { enforce } from './limits.js';
import type { Document } from './content.js';
import type { Package } from './package.js';
import { refusalFor, wrongFormat } from './refusals.js';

/** Reads a Word document as a person sees it. Anything else is a `Refusal`. */
export async function readDocument(name: string, bytes: Uint8Array): Promise<Document> {
  try {
    const { parts, main } = openDocument(name, bytes);
    return (await import('./docx/document.js')).readDocx(parts, main);
  } catch (error) {
    throw refusalFor(name, 'document', error);
  }
}

export function openDocument(name: string, bytes: Uint8Array): { readonly parts: Package; readonly main: string } {
  enforce('fileBytes', bytes.length);
  const content = identify(name, bytes);
  if (content.format !== 'docx') throw wrongFormat(name, 'document', content.format);
  return content;
}
