import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import type { Content, FileKind, ForeignFormat } from './format.js';
import { formatLimit, LimitExceeded, type Limit } from './limits.js';

const SAVE_AS: Readonly<Record<FileKind, { readonly en: string; readonly ko: string }>> = {
  document: { en: 'Word Document (.docx)', ko: 'Word 문서(.docx)' },
  spreadsheet: { en: 'Excel Workbook (.xlsx)', ko: 'Excel 통합 문서(.xlsx)' },
};

/** Its name in English and in Korean, and the program that converts it. */
const FOREIGN: Readonly<Record<ForeignFormat, readonly [en: string, ko: string, program?: string]>> = {
  doc: ['an old Word document (.doc)', '이전 형식의 Word 문서(.doc)', 'Word'],
  xls: ['an old Excel workbook (.xls)', '이전 형식의 Excel 통합 문서(.xls)', 'Excel'],
  xlsb: ['a binary Excel workbook (.xlsb)', 'Excel 바이너리 통합 문서(.xlsb)', 'Excel'],
  ppt: ['a PowerPoint presentation (.ppt)', 'PowerPoint 프레젠테이션(.ppt)'],
  pptx: ['a PowerPoint presentation (.pptx)', 'PowerPoint 프레젠테이션(.pptx)'],
  hwp: ['a Hangul document (.hwp)', '한글 문서(.hwp)', 'Hancom Office'],
  hwpx: ['a Hangul document (.hwpx)', '한글 문서(.hwpx)', 'Hancom Office'],
  cell: ['a HanCell workbook (.cell)', '한셀 문서(.cell)', 'Hancom Office'],
  odt: ['an OpenDocument text (.odt)', 'OpenDocument 텍스트(.odt)', 'LibreOffice'],
  ods: ['an OpenDocument spreadsheet (.ods)', 'OpenDocument 스프레드시트(.ods)', 'LibreOffice'],
  odp: ['an OpenDocument presentation (.odp)', 'OpenDocument 프레젠테이션(.odp)'],
  iwork: ['an Apple Numbers or Pages file', 'Apple Numbers 또는 Pages 파일', 'Numbers/Pages'],
  pdf: ['a PDF file', 'PDF 파일'],
  rtf: ['a Rich Text file (.rtf)', '서식 있는 텍스트(.rtf)', 'Word'],
  html: ['a web page (HTML)', '웹 페이지(HTML)', 'Excel/Word'],
  xml: ['an XML file', 'XML 파일', 'Excel/Word'],
  zip: ['a ZIP archive with no document or workbook of its own', '문서나 통합 문서가 아닌 ZIP 압축 파일'],
  image: ['a picture', '그림 파일'],
};

const LIMITED: Readonly<Record<Limit, readonly [en: string, ko: string]>> = {
  fileBytes: ['file size', '파일 크기'],
  csvBytes: ['the size of a CSV file', 'CSV 파일 크기'],
  workbookXmlBytes: ['unzipped size', '압축을 푼 크기'],
  documentXmlBytes: ['unzipped size', '압축을 푼 크기'],
  sheets: ['sheets', '시트 수'],
  cells: ['cells', '셀 수'],
  gridPositions: ['merged or skipped cells', '병합되거나 건너뛴 셀 수'],
  merges: ['merged ranges', '병합 범위 수'],
  blocks: ['paragraphs and table cells', '문단과 표 셀 수'],
  textLength: ['characters in one cell or paragraph', '셀이나 문단 하나의 글자 수'],
  xmlElements: ['XML elements', 'XML 요소 수'],
  xmlDepth: ['levels of nesting', '중첩 깊이'],
};

/** Whatever goes wrong while a file is read is a refusal that names the file. */
export function refusalFor(name: string, wanted: FileKind, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof LimitExceeded) return tooLarge(name, error.limit);
  // The readers throw plain errors with a cause in words; a RangeError's or TypeError's message helps nobody.
  return damaged(name, wanted, error instanceof Error && error.name === 'Error' ? error.message : undefined);
}

/** For content that is not what the reader reads. */
export function wrongFormat(name: string, wanted: FileKind, format: Content['format']): Refusal {
  const { en, ko } = SAVE_AS[wanted];
  switch (format) {
    case 'unknown':
      return damaged(name, wanted);
    case 'empty':
      return new Refusal(
        'file-empty',
        { en: `${name} is empty.`, ko: `${name} 파일이 비어 있습니다.` },
        {
          en: 'Save, copy or download it again. If it is in a cloud folder, wait until it has synced.',
          ko: '파일을 다시 저장하거나 내려받으세요. 클라우드 폴더에 있다면 동기화가 끝난 뒤 다시 시도하세요.',
        },
      );
    case 'password':
      return new Refusal(
        'file-protected',
        { en: `${name} is protected by a password.`, ko: `${name} 파일에 암호가 걸려 있습니다.` },
        {
          en: 'Open it, clear the password under File > Info > Protect > Encrypt with Password, and save a copy to check.',
          ko: '파일을 열고 [파일 > 정보 > 보호 > 암호 설정]에서 암호를 지운 뒤, 사본으로 저장해 검증하세요.',
        },
      );
    case 'drm':
      return new Refusal(
        'file-protected',
        {
          en: `${name} is encrypted by document security software (DRM).`,
          ko: `${name} 파일이 문서 보안(DRM)으로 암호화되어 있습니다.`,
        },
        {
          en: "Get a decrypted copy through your organisation's document security procedure, and check that.",
          ko: '사내 문서 보안 절차에 따라 복호화(보안 해제)한 사본으로 검증하세요.',
        },
      );
    case 'text':
      return new Refusal(
        'file-format',
        { en: `${name} holds plain text, and is no ${en}.`, ko: `${name} 파일은 ${ko}가 아니라 일반 텍스트입니다.` },
        {
          en: `Check that it is the right file, and save it as ${en}.`,
          ko: `맞는 파일인지 확인하고 ${ko}로 저장하세요.`,
        },
      );
    case 'docx':
    case 'xlsx': {
      const found = SAVE_AS[format === 'docx' ? 'document' : 'spreadsheet'];
      return new Refusal(
        'file-format',
        {
          en: `${name} is of the type ${found.en}, where ${en} is needed.`,
          ko: `${name} 파일은 ${ko}가 아니라 ${found.ko}입니다.`,
        },
        {
          en: 'Check its extension, and that the report and the sources have not changed places.',
          ko: '확장자가 맞는지, 보고서와 원본 자료의 자리가 바뀌지 않았는지 확인하세요.',
        },
      );
    }
    default:
      return new Refusal(
        'file-format',
        {
          en: `${name} is ${FOREIGN[format][0]}, which cannot be read.`,
          ko: `${name} 파일은 읽을 수 없는 형식입니다: ${FOREIGN[format][1]}.`,
        },
        conversion(format, wanted),
      );
  }
}

function conversion(format: ForeignFormat, wanted: FileKind): Text {
  const isSheet = ['xls', 'xlsb', 'ods', 'cell'].includes(format);
  const isText = ['doc', 'hwp', 'hwpx', 'odt', 'rtf'].includes(format);
  const { en, ko } = SAVE_AS[isSheet ? 'spreadsheet' : isText ? 'document' : wanted];
  const program = FOREIGN[format][2]?.replace('Excel/Word', wanted === 'document' ? 'Word' : 'Excel');
  if (format === 'zip')
    return { en: 'Unzip it, and give the files inside.', ko: '압축을 풀고 그 안의 파일을 지정하세요.' };
  if (!program) {
    return {
      en: `Use the file that it was made from, or copy its text and tables into a new ${en}.`,
      ko: `이 파일의 원본을 사용하거나, 본문과 표를 새 ${ko}에 붙여 넣어 저장하세요.`,
    };
  }
  return {
    en: `Open it in ${program}, and save or export it as ${en}. Renaming it is not enough.`,
    ko: `${program.replace('Hancom Office', '한컴오피스')}에서 열고 [다른 이름으로 저장]에서 ${ko}를 선택하세요. 확장자만 바꿔서는 안 됩니다.`,
  };
}

function damaged(name: string, wanted: FileKind, cause?: string): Refusal {
  const program = wanted === 'document' ? 'Word' : 'Excel';
  const detail = cause ? ` (${cause.replace(/\p{C}/gu, '').slice(0, 120)})` : '';
  return new Refusal(
    'file-damaged',
    {
      en: `${name} is damaged or incomplete${detail}.`,
      ko: `${name} 파일이 손상되었거나 일부만 저장되었습니다${detail}.`,
    },
    {
      en: `Open it in ${program} and save it again as ${SAVE_AS[wanted].en}, or get a fresh copy. If document security software (DRM) encrypts your files, check a decrypted copy.`,
      ko: `${program}에서 열어 ${SAVE_AS[wanted].ko}로 다시 저장하거나 파일을 새로 받으세요. 문서 보안(DRM)이 적용된 파일이라면 복호화한 사본으로 검증하세요.`,
    },
  );
}

function tooLarge(name: string, limit: Limit): Refusal {
  const [en, ko] = LIMITED[limit];
  return new Refusal(
    'file-too-large',
    {
      en: `${name} is too large: the limit on ${en} is ${formatLimit(limit)}.`,
      ko: `${name} 파일이 너무 큽니다. ${ko} 한도는 ${formatLimit(limit)}입니다.`,
    },
    {
      en: 'Save a copy that holds only what is to be checked, or split it into several files.',
      ko: '검증할 내용만 남긴 사본을 저장하거나 여러 파일로 나누세요.',
    },
  );
}
