/** Which format a file has, and the lists of formats that help, refusals and folder walks need. */
import { enforce } from './limits.js';
import { extensionOf, openFile, type OpenFile } from './open-file.js';
import { DELIMITED_TEXT, FORMATS, WORD, type FileKind, type Format } from './readers.js';
import { refusalFor } from './refusals.js';

export type { FileKind };

/** The usual extension of each format of documents, with its dot, to show to users. A workbook can be a report too. */
export const DOCUMENT_EXTENSIONS: readonly string[] = FORMATS.flatMap(({ readDocument, extensions }) =>
  readDocument ? extensions.slice(0, 1) : [],
);

function formatNamed(name: string): Format | undefined {
  const extension = extensionOf(name);
  return FORMATS.find(({ extensions }) => extensions.includes(extension));
}

/** True also for the spreadsheet formats that are refused, so that such a source is named and not passed over. */
export function isSpreadsheetName(name: string): boolean {
  return formatNamed(name)?.kind === 'spreadsheet';
}

/** True also for the document formats that are refused. A document is never a source. */
export function isDocumentName(name: string): boolean {
  return formatNamed(name)?.kind === 'document';
}

export function isReadableDocumentName(name: string): boolean {
  return formatNamed(name)?.readDocument !== undefined;
}

/** Does `work` on a file with the format that its content has. Whatever goes wrong is a `Refusal` that names the file. */
export async function withFormat<T>(
  name: string,
  bytes: Uint8Array,
  wanted: FileKind,
  work: (format: Format, file: OpenFile) => Promise<T> | T,
): Promise<T> {
  let format = formatNamed(name);
  try {
    const identified = identify(name, bytes);
    format = identified.format;
    return await work(format, identified.file);
  } catch (error) {
    throw refusalFor(name, wanted, error, format);
  }
}

/** Throws on a file that is too large, empty, encrypted or damaged. */
export function identify(name: string, bytes: Uint8Array): { readonly format: Format; readonly file: OpenFile } {
  enforce('fileBytes', bytes.length);
  const file = openFile(name, bytes);
  const format = FORMATS.find(({ signature }) => signature(file));
  if (!format) throw new Error();
  return { format, file };
}

/** By its content, and by its name where that is not readable: the reader meets the same fault, and words the refusal. */
function likelyFormat(name: string, bytes: Uint8Array): Format | undefined {
  try {
    const { format, file } = identify(name, bytes);
    const saysNothing = format.kind === undefined || (format === DELIMITED_TEXT && !isTextName(file.extension));
    return saysNothing ? formatNamed(name) : format;
  } catch {
    return formatNamed(name);
  }
}

export function isTextName(name: string): boolean {
  return /\.(csv|tsv|tab|txt)$/i.test(name);
}

/** Which reader a file is for. Never throws. */
export function fileKind(name: string, bytes: Uint8Array): FileKind {
  return likelyFormat(name, bytes)?.kind ?? 'document';
}

/** What a report is called if it cannot take Word's comments. Never throws. */
export function formatWithoutComments(name: string, bytes: Uint8Array): Format['name'] | undefined {
  const format = likelyFormat(name, bytes);
  return format === WORD ? undefined : format?.name;
}
