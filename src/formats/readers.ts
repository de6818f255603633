/** The one table of formats. The first whose signature fits a file is its format, and a reader is loaded only then. */
import type { Text } from '../base/text.js';
import type { Document, Workbook } from './content.js';
import type { Limit } from './limits.js';
import type { OpenFile } from './open-file.js';
import type { Package } from './package.js';

export type FileKind = 'document' | 'spreadsheet';

/** One with no reader is recognised only to say how to convert it. */
export interface Format {
  readonly name: Text;
  /** Left out where it may be either. */
  readonly kind?: FileKind;
  /** The usual one first. */
  readonly extensions: readonly string[];
  readonly signature: (file: OpenFile) => boolean;
  readonly readDocument?: (file: OpenFile) => Promise<Document>;
  readonly readWorkbook?: (file: OpenFile) => Promise<Workbook>;
  /** What opens it, and what to save it as if not .docx or .xlsx; or else what to do. */
  readonly program?: string;
  readonly saveAs?: Text;
  readonly remedy?: Text;
}

const zipped = (type: string) => (file: OpenFile) => file.archive?.type === type;
const compound = (stream: string) => (file: OpenFile) => file.stream?.toLowerCase() === stream.toLowerCase();
const begins = (pattern: RegExp) => (file: OpenFile) => pattern.test(file.head);
const openDocument = (type: string): Format['signature'] => zipped(`application/vnd.oasis.opendocument.${type}`);

const SHEET_EXTENSION = /^\.(xl[st].?|[ct]sv)$/;
const MARKDOWN = ['.md', '.markdown'];
const PPTX = { en: 'PowerPoint Presentation (.pptx)', ko: 'PowerPoint 프레젠테이션(.pptx)' };

function isHtml({ text = '' }: OpenFile): boolean {
  if (text.startsWith('<?xml')) return /<html/i.test(text);
  return /^<(!doctype|!--|html|head|meta|title|link|script|body|table|style|div|center|form|p\b|h\d|br)/i.test(text);
}

/** Until Excel 4 the records stood in the file by themselves, with no container. */
function isBareWorksheet({ bytes, text }: OpenFile): boolean {
  return text === undefined && /^090[0248]..00$/.test(bytes.toString('hex', 0, 4));
}

/** An Office file's parts, and which of them is the main one. */
export function officeParts({ archive }: OpenFile, limit: Limit): [parts: Package, main: string] {
  if (!archive) throw new Error('it is no archive');
  return [archive.parts(limit), archive.main];
}

export const WORD: Format = {
  name: { en: 'a Word document (.docx)', ko: 'Word 문서(.docx)' },
  kind: 'document',
  extensions: ['.docx', '.docm'],
  program: 'Word',
  signature: zipped('document'),
  readDocument: async (file) => (await import('./docx/document.js')).readDocx(...officeParts(file, 'documentXmlBytes')),
};

export const DELIMITED_TEXT: Format = {
  name: { en: 'plain text', ko: '일반 텍스트' },
  kind: 'spreadsheet',
  extensions: ['.csv', '.tsv'],
  program: 'Excel',
  signature: ({ text }) => text !== undefined,
  readWorkbook: async ({ bytes }) => (await import('./delimited.js')).readDelimited(bytes),
};

export const FORMATS: readonly Format[] = [
  WORD,
  {
    name: { en: 'an Excel workbook (.xlsx)', ko: 'Excel 통합 문서(.xlsx)' },
    kind: 'spreadsheet',
    extensions: ['.xlsx', '.xlsm', '.xltx', '.xltm'],
    program: 'Excel',
    signature: zipped('workbook'),
    readWorkbook: async (file) =>
      (await import('./xlsx/workbook.js')).readWorkbook(...officeParts(file, 'workbookXmlBytes')),
  },
  {
    name: { en: 'a HanCell workbook (.cell)', ko: '한셀 문서(.cell)' },
    kind: 'spreadsheet',
    extensions: ['.cell', '.nxl'],
    program: 'Hancom Office',
    signature: ({ extension, text }) => extension === '.cell' && text === undefined,
  },
  {
    name: { en: 'an Excel 97-2003 workbook (.xls)', ko: 'Excel 97-2003 통합 문서(.xls)' },
    kind: 'spreadsheet',
    extensions: ['.xls', '.xlt'],
    program: 'Excel',
    signature: compound('Workbook'),
    readWorkbook: async ({ bytes }) => (await import('./xls/workbook.js')).readXls(bytes),
  },
  {
    name: { en: 'a Hangul document (.hwp)', ko: '한글 문서(.hwp)' },
    kind: 'document',
    extensions: ['.hwp'],
    program: 'Hancom Office',
    signature: compound('FileHeader'),
    readDocument: async ({ bytes }) => (await import('./hwp/binary.js')).readHwp(bytes),
  },
  {
    name: { en: 'a Hangul document (.hwpx)', ko: '한글 문서(.hwpx)' },
    kind: 'document',
    extensions: ['.hwpx'],
    program: 'Hancom Office',
    signature: zipped('application/hwp+zip'),
    readDocument: async (file) =>
      (await import('./hwp/document.js')).readHwpx(officeParts(file, 'documentXmlBytes')[0]),
  },
  {
    name: { en: 'a PowerPoint presentation (.pptx)', ko: PPTX.ko },
    kind: 'document',
    extensions: ['.pptx', '.pptm'],
    program: 'PowerPoint',
    signature: zipped('presentation'),
    readDocument: async (file) =>
      (await import('./pptx/presentation.js')).readPptx(...officeParts(file, 'documentXmlBytes')),
  },
  {
    name: { en: 'a PDF file', ko: 'PDF 파일' },
    kind: 'document',
    extensions: ['.pdf'],
    // Some web servers put a few lines before it.
    signature: ({ head, extension }) => (extension === '.pdf' ? head.includes('%PDF-') : /^\s*%PDF-/.test(head)),
    readDocument: async ({ bytes }) => (await import('./pdf/document.js')).readPdf(bytes),
  },
  {
    name: { en: 'a Markdown file (.md)', ko: 'Markdown 파일(.md)' },
    kind: 'document',
    extensions: MARKDOWN,
    signature: ({ text, extension }) => text !== undefined && MARKDOWN.includes(extension),
    readDocument: async ({ bytes }) => (await import('./markdown.js')).readMarkdown(bytes),
  },
  {
    name: { en: 'a web page (HTML) saved as a workbook', ko: '통합 문서 이름으로 저장된 웹 페이지(HTML)' },
    kind: 'spreadsheet',
    extensions: [],
    program: 'Excel',
    signature: (file) => isHtml(file) && SHEET_EXTENSION.test(file.extension),
    readWorkbook: async ({ bytes }) => (await import('./html-workbook.js')).readHtmlWorkbook(bytes),
  },
  {
    name: { en: 'a workbook from before Excel 97 (.xls)', ko: 'Excel 97 이전 형식의 통합 문서(.xls)' },
    kind: 'spreadsheet',
    extensions: [],
    signature: (file) => compound('Book')(file) || isBareWorksheet(file),
  },
  {
    name: { en: 'a binary Excel workbook (.xlsb)', ko: 'Excel 바이너리 통합 문서(.xlsb)' },
    kind: 'spreadsheet',
    extensions: ['.xlsb'],
    signature: zipped('binary'),
  },
  {
    name: { en: 'an old Word document (.doc)', ko: '이전 형식의 Word 문서(.doc)' },
    kind: 'document',
    extensions: ['.doc'],
    signature: compound('WordDocument'),
  },
  {
    name: { en: 'an old PowerPoint presentation (.ppt)', ko: '이전 형식의 PowerPoint 프레젠테이션(.ppt)' },
    kind: 'document',
    extensions: ['.ppt'],
    program: 'PowerPoint',
    saveAs: PPTX,
    signature: compound('PowerPoint Document'),
  },
  {
    name: { en: 'a document from Hangul 97 or earlier (.hwp)', ko: '한글 97 이하에서 만든 문서(.hwp)' },
    kind: 'document',
    extensions: [],
    program: 'Hancom Office',
    saveAs: { en: 'Hangul Document (.hwpx)', ko: '한글 표준 문서(.hwpx)' },
    signature: begins(/^HWP Document File/),
  },
  {
    name: { en: 'an OpenDocument text (.odt)', ko: 'OpenDocument 텍스트(.odt)' },
    kind: 'document',
    extensions: ['.odt'],
    program: 'LibreOffice',
    signature: openDocument('text'),
  },
  {
    name: { en: 'an OpenDocument spreadsheet (.ods)', ko: 'OpenDocument 스프레드시트(.ods)' },
    kind: 'spreadsheet',
    extensions: ['.ods', '.fods'],
    program: 'LibreOffice',
    signature: openDocument('spreadsheet'),
  },
  {
    name: { en: 'an OpenDocument presentation (.odp)', ko: 'OpenDocument 프레젠테이션(.odp)' },
    kind: 'document',
    extensions: ['.odp'],
    program: 'LibreOffice',
    saveAs: PPTX,
    signature: openDocument('presentation'),
  },
  {
    name: { en: 'an Apple Numbers workbook', ko: 'Apple Numbers 파일' },
    kind: 'spreadsheet',
    extensions: ['.numbers'],
    program: 'Numbers',
    signature: (file) => zipped('iwork')(file) && file.extension === '.numbers',
  },
  {
    name: { en: 'an Apple Pages, Keynote or Numbers file', ko: 'Apple Pages, Keynote 또는 Numbers 파일' },
    extensions: [],
    program: 'Pages/Keynote/Numbers',
    signature: zipped('iwork'),
  },
  {
    name: { en: 'a ZIP archive with no document or workbook of its own', ko: '문서나 통합 문서가 아닌 ZIP 압축 파일' },
    extensions: [],
    remedy: { en: 'Unzip it, and give the files inside.', ko: '압축을 풀고 그 안의 파일을 지정하세요.' },
    signature: ({ archive }) => archive !== undefined,
  },
  {
    name: { en: 'a picture', ko: '그림 파일' },
    extensions: [],
    remedy: { en: 'Use the file that it was made from.', ko: '이 그림의 원본 파일을 사용하세요.' },
    signature: begins(/^(\x89PNG|\xff\xd8\xff|GIF8[79]a)/),
  },
  {
    name: { en: 'a Rich Text file (.rtf)', ko: '서식 있는 텍스트(.rtf)' },
    kind: 'document',
    extensions: [],
    signature: begins(/^\{\\rtf/),
  },
  {
    name: { en: 'a web page (HTML)', ko: '웹 페이지(HTML)' },
    extensions: [],
    signature: (file) => isHtml(file) || /^MIME-Version:/i.test(file.text ?? ''),
  },
  {
    name: { en: 'an XML file', ko: 'XML 파일' },
    extensions: [],
    signature: ({ text = '' }) => text.startsWith('<?xml'),
  },
  DELIMITED_TEXT,
];
