import { Refusal } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import type { FileKind, Format } from './readers.js';
import { formatLimit, LimitExceeded, type Limit } from './limits.js';
import { Unreadable, type Obstacle } from './unreadable.js';

const SAVE_AS: Readonly<Record<FileKind, { readonly en: string; readonly ko: string }>> = {
  document: { en: 'Word Document (.docx)', ko: 'Word 문서(.docx)' },
  spreadsheet: { en: 'Excel Workbook (.xlsx)', ko: 'Excel 통합 문서(.xlsx)' },
};

const LIMITED: Readonly<Record<Limit, readonly [en: string, ko: string]>> = {
  fileBytes: ['file size', '파일 크기'],
  csvBytes: ['the size of a CSV file', 'CSV 파일 크기'],
  workbookXmlBytes: ['unzipped size', '압축을 푼 크기'],
  documentXmlBytes: ['unzipped size', '압축을 푼 크기'],
  markupBytes: ['the size of a Markdown or HTML file', 'Markdown 또는 HTML 파일 크기'],
  hwpBodyBytes: ['unzipped size', '압축을 푼 크기'],
  sheets: ['sheets', '시트 수'],
  pages: ['pages or slides', '쪽 또는 슬라이드 수'],
  marks: ['characters and lines drawn', '그려진 글자와 선의 수'],
  cells: ['cells', '셀 수'],
  gridPositions: ['merged or skipped cells', '병합되거나 건너뛴 셀 수'],
  merges: ['merged ranges', '병합 범위 수'],
  blocks: ['paragraphs and table cells', '문단과 표 셀 수'],
  textLength: ['characters in one cell or paragraph', '셀이나 문단 하나의 글자 수'],
  xmlElements: ['XML elements', 'XML 요소 수'],
  xmlDepth: ['levels of nesting', '중첩 깊이'],
};

const PROGRAMS_IN_KOREAN: Readonly<Record<string, string>> = { 'Hancom Office': '한컴오피스' };

/** `is` follows the file's name. */
const OBSTACLES: Readonly<Record<Obstacle, { readonly code: string; readonly is: Text; readonly action: Text }>> = {
  empty: {
    code: 'file-empty',
    is: { en: 'is empty', ko: '파일이 비어 있습니다' },
    action: {
      en: 'Save, copy or download it again. If it is in a cloud folder, wait until it has synced.',
      ko: '파일을 다시 저장하거나 내려받으세요. 클라우드 폴더에 있다면 동기화가 끝난 뒤 다시 시도하세요.',
    },
  },
  password: {
    code: 'file-protected',
    is: { en: 'is protected by a password', ko: '파일에 암호가 걸려 있습니다' },
    action: {
      en: 'Open it, clear the password (in Office: File > Info > Protect > Encrypt with Password), and save a copy to check.',
      ko: '파일을 열고 암호를 지운 뒤(Office: [파일 > 정보 > 보호 > 암호 설정], 한글: [보안 > 문서 암호 변경/해제]), 사본으로 저장해 검증하세요.',
    },
  },
  drm: {
    code: 'file-protected',
    is: {
      en: 'is encrypted by document security software (DRM)',
      ko: '파일이 문서 보안(DRM)으로 암호화되어 있습니다',
    },
    action: {
      en: "Get a decrypted copy through your organisation's document security procedure, and check that.",
      ko: '사내 문서 보안 절차에 따라 복호화(보안 해제)한 사본으로 검증하세요.',
    },
  },
  distribution: {
    code: 'file-protected',
    is: { en: 'is a Hangul document that is protected for distribution', ko: '파일은 배포용 한글 문서입니다' },
    action: {
      en: 'Check the document that it was made from, or have its author lift the protection in Hangul and save a copy.',
      ko: '배포용으로 저장하기 전의 문서로 검증하거나, 작성자가 한글의 [보안] 메뉴에서 배포용 문서를 해제한 사본으로 검증하세요.',
    },
  },
  scan: {
    code: 'file-scanned',
    is: {
      en: 'has no text that can be read: it is a scan or a picture, or its fonts do not say which letters they draw',
      ko: '파일에 읽을 수 있는 글자가 없습니다. 스캔본이나 그림이거나, 글꼴에 문자 정보가 없습니다',
    },
    action: {
      en: 'Check the file that it was made from, or export that file to PDF again in place of printing or scanning it.',
      ko: '원본 문서로 검증하거나, 인쇄나 스캔 대신 원본에서 [PDF로 저장]을 해서 검증하세요.',
    },
  },
  tableless: {
    code: 'file-format',
    is: { en: 'is a web page (HTML) with no table in it', ko: '파일은 표가 없는 웹 페이지(HTML)입니다' },
    action: {
      en: 'If it opens in Excel, save it as Excel Workbook (.xlsx). If not, the download failed: sign in and download it again.',
      ko: 'Excel에서 열린다면 Excel 통합 문서(.xlsx)로 저장하세요. 열리지 않는다면 내려받기에 실패한 것이니 로그인한 뒤 다시 내려받으세요.',
    },
  },
};

/** Whatever goes wrong while a file is read is a refusal that names the file. */
export function refusalFor(name: string, wanted: FileKind, error: unknown, format?: Format): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof LimitExceeded) return tooLarge(name, error.limit);
  if (error instanceof Unreadable) {
    const { code, is, action } = OBSTACLES[error.obstacle];
    return new Refusal(code, { en: `${name} ${is.en}.`, ko: `${name} ${is.ko}.` }, action);
  }
  // The readers throw plain errors with a cause in words; a RangeError's or TypeError's message helps nobody.
  const cause = error instanceof Error && error.name === 'Error' ? error.message : '';
  return damaged(name, format ? format.program : programFor(wanted), cause);
}

/** For a file that is sound, but has no reader, or none of the kind that is wanted. */
export function wrongFormat(name: string, wanted: FileKind, format: Format): Refusal {
  const { en, ko } = SAVE_AS[wanted];
  const found = format.name;
  if (!format.readDocument && !format.readWorkbook) {
    const reason = {
      en: `${name} is ${found.en}, which cannot be read.`,
      ko: `${name} 파일은 읽을 수 없는 형식입니다: ${found.ko}.`,
    };
    return new Refusal('file-format', reason, format.remedy ?? conversion(format, format.kind ?? wanted));
  }
  const needed = wanted === 'document' ? { en: 'a report', ko: '보고서' } : { en: 'a spreadsheet', ko: '스프레드시트' };
  return new Refusal(
    'file-format',
    {
      en: `${name} is ${found.en}, where ${needed.en} is needed.`,
      ko: `${name} 파일은 ${needed.ko}가 아니라 ${found.ko}입니다.`,
    },
    {
      en: `Check that it is the right file, and that the report and the sources have not changed places. If so, save it as ${en}.`,
      ko: `맞는 파일인지, 보고서와 원본 자료의 자리가 바뀌지 않았는지 확인하세요. 맞다면 ${ko}로 저장하세요.`,
    },
  );
}

function programFor(kind: FileKind): string {
  return kind === 'document' ? 'Word' : 'Excel';
}

function conversion({ program, saveAs }: Format, kind: FileKind): Text {
  const { en, ko } = saveAs ?? SAVE_AS[kind];
  const opener = program ?? programFor(kind);
  return {
    en: `Open it in ${opener}, and save or export it as ${en}. Renaming it is not enough.`,
    ko: `${PROGRAMS_IN_KOREAN[opener] ?? opener}에서 열고 [다른 이름으로 저장]에서 ${ko} 형식을 선택하세요. 확장자만 바꿔서는 안 됩니다.`,
  };
}

function damaged(name: string, program: string | undefined, cause: string): Refusal {
  const detail = cause ? ` (${cause.replace(/\p{C}/gu, '').slice(0, 120)})` : '';
  const again = program
    ? {
        en: `Open it in ${program} and save it again`,
        ko: `${PROGRAMS_IN_KOREAN[program] ?? program}에서 열어 다시 저장하거나`,
      }
    : { en: 'Export it again', ko: '원본에서 다시 내보내거나' };
  return new Refusal(
    'file-damaged',
    {
      en: `${name} is damaged or incomplete${detail}.`,
      ko: `${name} 파일이 손상되었거나 일부만 저장되었습니다${detail}.`,
    },
    {
      en: `${again.en}, or get a fresh copy. If document security software (DRM) encrypts your files, check a decrypted copy.`,
      ko: `${again.ko} 파일을 새로 받으세요. 문서 보안(DRM)이 적용된 파일이라면 복호화한 사본으로 검증하세요.`,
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
