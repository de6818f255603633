import type { RawDocument, RawWorkbook } from '../formats/raw.js';
import { inLanguage, type Text } from '../base/text.js';
import type { DocumentInspection, InspectedTable } from './inspect-document.js';
import type { InspectedColumn, InspectedSheet, WorkbookInspection } from './inspect-workbook.js';
import { lineUp } from './columns.js';

/** The lines that `inspect` prints. They hold users' text, which the caller makes harmless. */

const PERIOD_FROM: Readonly<Record<NonNullable<InspectedSheet['periodFrom']>, Text>> = {
  column: { en: 'from its column', ko: '열에서 읽음' },
  headers: { en: "from the columns' headers", ko: '열 머리글에서 읽음' },
  sheet: { en: "from the sheet's name", ko: '시트 이름에서 읽음' },
  title: { en: 'from a title', ko: '제목에서 읽음' },
  file: { en: "from the file's name", ko: '파일 이름에서 읽음' },
  folder: { en: "from a folder's name", ko: '폴더 이름에서 읽음' },
  report: {
    en: "none is named, so the report's (a check can still place a date without a year)",
    ko: '적힌 곳이 없어 보고서의 주차를 따름(연도 없는 날짜는 검증할 때 읽음)',
  },
};

const TAKEN_FOR: Readonly<Record<InspectedTable['takenFor'], Text>> = {
  items: { en: 'rows of', ko: '항목 표' },
  figures: { en: 'figures', ko: '집계 표' },
  layout: { en: 'layout only', ko: '배치용 표' },
  skipped: { en: 'not compared', ko: '비교하지 않음' },
  unrecognised: { en: 'not recognised', ko: '인식하지 못함' },
};

const LISTED = 12;

export function workbookLines({ sheets, yaml }: WorkbookInspection, language: string): string[] {
  const say = (en: string, ko: string): string => inLanguage({ en, ko }, language);
  const lines = sheets.flatMap((sheet) => {
    const { source, reason, headerRow, rows, periods = [], periodFrom } = sheet;
    const title =
      sheet.sheet === undefined ? say('Table', '표') : say(`Sheet "${sheet.sheet}"`, `시트 "${sheet.sheet}"`);
    const weeks = periods.length > 3 ? `${periods[0]} … ${periods.at(-1)}` : periods.join(', ');
    const origin = periodFrom && inLanguage(PERIOD_FROM[periodFrom], language);
    return [
      '',
      source === undefined
        ? `${title}: ${say('not read.', '읽지 않음.')} ${reason}`
        : `${title}: ${say(`read as "${source}", ${rows} ${rows === 1 ? 'row' : 'rows'}`, `"${source}" 원본으로 ${rows}행 읽음`)}`,
      ...(origin ? [`  ${say('Week', '주차')}: ${weeks ? `${weeks}, ${origin}` : origin}`] : []),
      ...(headerRow ? [`  ${say(`Header in row ${headerRow}:`, `머리글 ${headerRow}행:`)}`] : []),
      ...columnLines(sheet.columns),
      ...(sheet.rowsPassedOver ?? []).map((passed) => {
        const numbers = passed.rows.slice(0, LISTED).join(', ') + (passed.rows.length > LISTED ? ', …' : '');
        return `  ${say('Rows passed over', '건너뛴 행')}: ${numbers} (${passed.reason})`;
      }),
    ];
  });
  if (sheets.length === 0) return [say('The file is empty.', '내용이 없는 파일입니다.')];
  if (yaml === undefined) return lines;
  const advice = say(
    'By their values, these columns could be the fields below. If so, put this in team/pack.yaml and use --rules team:',
    '값으로 보아 아래 필드일 수 있는 열입니다. 맞다면 team/pack.yaml에 넣고 --rules team으로 실행하세요:',
  );
  return [...lines, '', advice, '', ...yaml.trimEnd().split('\n')];
}

export function documentLines(
  { period, asOf, sections, tables, lines }: DocumentInspection,
  language: string,
): string[] {
  const say = (en: string, ko: string): string => inLanguage({ en, ko }, language);
  const unstated = say('not stated', '적혀 있지 않음');
  return [
    `${say('Week', '주차')}: ${period ?? unstated}`,
    `${say('As of', '기준일')}: ${asOf ?? unstated}`,
    ...(sections.length > 0 ? ['', say('Sections:', '구역:')] : []),
    ...sections.map(({ heading, state }) => `    ${heading ?? ''} → ${state}`),
    ...tables.flatMap(({ table, heading, takenFor, kind, states = [], figures = [], columns, reason }) => {
      const detail = [kind, states.length > 0 ? `(${states.join(', ')})` : '', figures.join(', '), reason];
      const verdict = [inLanguage(TAKEN_FOR[takenFor], language), ...detail].filter(Boolean).join(' ');
      return [
        '',
        `${say('Table', '표')} ${table}${heading ? ` "${heading}"` : ''}: ${verdict}`,
        ...columnLines(columns),
      ];
    }),
    ...(lines.length > 0 ? ['', say('Lines of text, by heading:', '제목별 본문 줄 수:')] : []),
    ...lineUp(
      lines.map(({ heading = '', count, states, otherTime }) => [
        heading,
        String(count),
        otherTime
          ? say('(plans or another period)', '(계획 또는 다른 기간)')
          : states.map((one) => `→ ${one}`).join(' '),
      ]),
      '    ',
    ),
  ];
}

function columnLines(columns: readonly InspectedColumn[]): string[] {
  // A chart may have hundreds of columns, one for each day.
  const unread = columns.filter(({ field }) => field === undefined);
  const hidden = new Set(unread.slice(LISTED));
  const lines = lineUp(
    columns
      .filter((column) => !hidden.has(column))
      .map(({ column, header, field, reason }) => [
        column,
        header,
        [field && `→ ${field}`, reason && `(${reason})`].filter(Boolean).join(' '),
      ]),
    '    ',
  );
  return hidden.size > 0 ? [...lines, `    … +${hidden.size}`] : lines;
}

export function rawWorkbookLines({ sheets }: RawWorkbook): string[] {
  return sheets.flatMap(({ name, cells }) => [
    ...(name === undefined ? [] : ['', `[${name}]`]),
    ...Object.entries(cells).map(([address, value]) => `${address.padEnd(7)} ${JSON.stringify(value)}`),
  ]);
}

export function rawDocumentLines({ paragraphs, tables }: RawDocument): string[] {
  return [
    ...paragraphs,
    ...tables.flatMap(({ rows }, at) => ['', `[${at + 1}]`, ...rows.map((row) => row.join(' | '))]),
  ];
}
