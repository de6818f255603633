import type { Document } from './content.js';
import { identify, withFormat } from './format.js';
import type { Package } from './package.js';
import { officeParts, WORD } from './readers.js';
import { wrongFormat } from './refusals.js';

/** Reads a document as a person sees it. Anything else is a `Refusal`. */
export function readDocument(name: string, bytes: Uint8Array): Promise<Document> {
  return withFormat(name, bytes, 'document', (format, file) => {
    if (!format.readDocument) throw wrongFormat(name, 'document', format);
    return format.readDocument(file);
  });
}

/** The parts of a Word document. */
export function openDocument(name: string, bytes: Uint8Array): { readonly parts: Package; readonly main: string } {
  const { format, file } = identify(name, bytes);
  if (format !== WORD) throw wrongFormat(name, 'document', format);
  const [parts, main] = officeParts(file, 'documentXmlBytes');
  return { parts, main };
}
