import { decodeUnicode } from './encoding.js';
import { mainPart, openPackage, type Package } from './package.js';
import { asBuffer, readZip } from './zip.js';

export type FileKind = 'document' | 'spreadsheet';

/** Formats that are recognised only to say how to convert them. */
export type ForeignFormat =
  | 'doc'
  | 'xls'
  | 'xlsb'
  | 'ppt'
  | 'pptx'
  | 'hwp'
  | 'hwpx'
  | 'cell'
  | 'odt'
  | 'ods'
  | 'odp'
  | 'iwork'
  | 'pdf'
  | 'rtf'
  | 'html'
  | 'xml'
  | 'zip'
  | 'image';

export type Content =
  | { readonly format: 'docx' | 'xlsx'; readonly parts: Package; readonly main: string }
  | { readonly format: ForeignFormat | 'text' | 'empty' | 'password' | 'drm' | 'unknown' };

const SPREADSHEET_NAME = /\.(xls[xmb]?|xlt[xm]?|csv|tsv|f?ods|cell|nxl|numbers)$/i;
const SIGNATURES: readonly (readonly [RegExp, ForeignFormat | 'drm'])[] = [
  [/^\s*%PDF-/, 'pdf'],
  [/^\{\\rtf/, 'rtf'],
  [/^HWP Document File/, 'hwp'],
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/, 'image'],
  // The wrappers of SoftCamp, Fasoo, NASCA, MarkAny and Microsoft Purview.
  [/^(SCDSA\d|.{0,4}DRMONE|<## NASCA DRM|<DOCUMENT ?SAFER|\.pfile)/s, 'drm'],
];
const COMPOUND_FILE = 'd0cf11e0a1b11ae1';
const STREAMS: readonly (readonly [string, ForeignFormat | 'password' | 'drm'])[] = [
  ['DRMEncryptedTransform', 'drm'],
  ['EncryptedPackage', 'password'],
  ['HwpSummaryInformation', 'hwp'],
  ['FileHeader', 'hwp'],
  ['PowerPoint Document', 'ppt'],
  ['WordDocument', 'doc'],
  ['Workbook', 'xls'],
  ['Book', 'xls'],
];

/** True also for the spreadsheet formats that are refused, so that such a source is named and not passed over. */
export function isSpreadsheetName(name: string): boolean {
  return SPREADSHEET_NAME.test(name);
}

/** Which reader a file is for: by its content, and by its name where that is not readable. Never throws. */
export function fileKind(name: string, bytes: Uint8Array): FileKind {
  try {
    const { format } = identify(name, bytes);
    if (['xlsx', 'xls', 'xlsb', 'ods', 'cell'].includes(format)) return 'spreadsheet';
    if (['docx', 'doc', 'odt', 'hwp', 'hwpx', 'rtf', 'pdf'].includes(format)) return 'document';
    if (format === 'text' && /\.(txt|tab)$/i.test(name)) return 'spreadsheet';
  } catch {
    // The reader meets the same fault, and words the refusal.
  }
  return isSpreadsheetName(name) ? 'spreadsheet' : 'document';
}

/** What the bytes are, whatever the extension says. Throws on a damaged archive. */
export function identify(name: string, bytes: Uint8Array): Content {
  const buffer = asBuffer(bytes);
  const head = buffer.toString('latin1', 0, 64);
  if (head.startsWith('PK\x03\x04')) return identifyArchive(name, buffer);
  if (buffer.toString('hex', 0, 8) === COMPOUND_FILE) return identifyCompoundFile(name, buffer);
  const signed = SIGNATURES.find(([signature]) => signature.test(head));
  if (signed) return { format: signed[1] };

  const text = decodeUnicode(buffer.subarray(0, 4096)).trim();
  if (!text && buffer.length <= 4096) return { format: 'empty' };
  if (/^<\?xml/.test(text) && !/<html/i.test(text)) return { format: 'xml' };
  if (/^(<(\?xml|!doctype|!--|html|head|meta|body|table|style|div)|MIME-Version:)/i.test(text))
    return { format: 'html' };
  const controls = [...text].filter((character) => character < '\t' || (character > '\r' && character < ' '));
  return { format: controls.length > 1 + text.length / 100 ? 'unknown' : 'text' };
}

function identifyArchive(name: string, bytes: Buffer): Content {
  const entries = readZip(bytes);
  if (entries.some((entry) => entry.encrypted)) return { format: 'password' };
  const parts = openPackage(entries, 'workbookXmlBytes');
  const main = mainPart(parts);
  if (main) {
    if (/\.bin$/i.test(main)) return { format: 'xlsb' };
    if (/^ppt\//i.test(main)) return { format: 'pptx' };
    if (/^xl\/|workbook[^/]*$/i.test(main)) return { format: 'xlsx', parts, main };
    const documentParts = openPackage(entries, 'documentXmlBytes');
    if (/^word\//i.test(main)) return { format: 'docx', parts: documentParts, main };
    const root = documentParts.xml(main).name;
    if (root === 'workbook') return { format: 'xlsx', parts, main };
    if (root === 'document') return { format: 'docx', parts: openPackage(entries, 'documentXmlBytes'), main };
  }
  const type = parts.find('mimetype') ? parts.text('mimetype') : '';
  if (type.includes('hwp') || parts.find('Contents/section0.xml')) return { format: 'hwpx' };
  if (type.includes('opendocument.text')) return { format: 'odt' };
  if (type.includes('opendocument.spreadsheet')) return { format: 'ods' };
  if (type.includes('opendocument.presentation')) return { format: 'odp' };
  if (entries.some((entry) => entry.name.endsWith('.iwa'))) return { format: 'iwork' };
  if (/\.cell$/i.test(name)) return { format: 'cell' };
  if (parts.find('[Content_Types].xml')) throw new Error('its main part is missing');
  return { format: 'zip' };
}

/** The container of the old Office formats, of HWP, and of any Office file with a password. */
function identifyCompoundFile(name: string, bytes: Buffer): Content {
  const found = STREAMS.filter(([stream]) => bytes.includes(`${stream}\0`, 0, 'utf16le')).map(([, format]) => format);
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  // An embedded object brings its own streams, so the extension chooses among those found.
  const named = (found.length > 0 ? found : (['doc', 'xls', 'ppt', 'hwp'] as const)).find((one) => one === extension);
  if (extension === 'cell' && found[0] !== 'password') return { format: 'cell' };
  return { format: named ?? found[0] ?? 'unknown' };
}
