import { cellAddress } from '../base/address.js';
import type { Vocabulary } from '../pack/vocabulary.js';
import type { Basis } from '../reading/entry.js';
import { isPlan } from '../sources/unrecognised.js';
import type { SourceFile } from '../reading/evidence.js';
import { periodsOfRows } from '../sources/extract.js';
import { proposedFor } from '../sources/gaps.js';
import { locateSources } from '../sources/locate.js';
import type { Column, Header, SourceReading, SourceTable, PassedRow, PassedSheet } from '../reading/sources.js';
import { periodOfTable } from '../sources/period.js';
import { suggestionsFor, yamlFor } from '../sources/suggest.js';
import { headerText, needsText, unmetNeeds, WHY_PASSED } from '../sources/wording.js';
import { inLanguage, type Text } from '../base/text.js';
import { formatPeriod } from '../values/periods.js';

export interface InspectedColumn {
  readonly column: string;
  readonly header: string;
  readonly field?: string;
  /** Who took it for that field, where its header does not say so. */
  readonly by?: Basis['by'];
  /** Why it is not read or, with `by`, why it is. */
  readonly reason?: string;
}

export interface InspectedSheet {
  readonly sheet?: string;
  /** The source that it is read as; or else `reason`, why it is not. */
  readonly source?: string;
  readonly by?: Basis['by'];
  readonly reason?: string;
  /** The header's last row, from 1. */
  readonly headerRow?: number;
  readonly columns: readonly InspectedColumn[];
  readonly rows?: number;
  readonly rowsPassedOver?: readonly { readonly reason: string; readonly rows: readonly number[] }[];
  readonly periods?: readonly string[];
  /** `report`: nothing in or around the file names a week. */
  readonly periodFrom?: 'column' | 'headers' | 'sheet' | 'title' | 'file' | 'folder' | 'report';
}

export interface WorkbookInspection {
  readonly sheets: readonly InspectedSheet[];
  /** A team pack that adds the headers that were not recognised. */
  readonly yaml?: string;
}

const WHY_NO_COLUMN: Readonly<Record<Exclude<Column['use'], 'field' | 'level' | 'period'>, Text>> = {
  second: { en: 'another column fits {field} better', ko: '{field}에 더 잘 맞는 열이 있음' },
  misfit: { en: 'the header means {field}, but the values do not', ko: '머리글은 {field}이나 값의 형식이 다름' },
  other: { en: 'known, and not needed from a source', ko: '아는 머리글이나 원본에서 읽지 않음' },
  rowNumber: { en: 'row numbers', ko: '행 번호' },
  unknown: { en: 'header not recognised', ko: '인식하지 못한 머리글' },
};

const SAID_BY: Readonly<Record<Exclude<Basis['by'], 'pack'>, Text>> = {
  guess: { en: 'by its values', ko: '값으로 판단' },
  person: { en: 'by a reading in the pack', ko: '규칙 팩에 적힌 대로' },
  assistant: { en: "by an assistant's reading", ko: '어시스턴트가 정한 대로' },
};

const WHY_NO_ROW: Readonly<Record<PassedRow['why'] | 'bare' | 'parent', Text>> = {
  header: { en: 'repeated header', ko: '반복된 머리글' },
  total: { en: 'total', ko: '합계' },
  parent: {
    en: 'parent of the rows below: can be named, never required',
    ko: '상위 항목: 대조는 하되 누락으로 보지 않음',
  },
  note: { en: 'note or example', ko: '메모 또는 예시' },
  unnamed: { en: 'no id or name', ko: 'ID나 이름이 없음' },
  continuation: { en: 'part of the row above', ko: '윗행의 일부' },
  otherTable: { en: 'another table', ko: '다른 표' },
  bare: { en: 'section or note, unless another row gives it values', ko: '구분 또는 메모(다른 행에 값이 없을 때)' },
};

/** How a spreadsheet is understood as a source. `base` is the built-in pack that a team pack would extend. */
export function inspectWorkbook(
  file: SourceFile,
  vocabulary: Vocabulary,
  base: string | undefined,
  language: string,
): WorkbookInspection {
  const reading = locateSources([file], vocabulary);
  const sheets = file.workbook.sheets.flatMap((sheet) => [
    ...[...reading.tables, ...reading.journals]
      .filter(({ grid }) => grid.sheet === sheet)
      .map((table) => describeTable(table, reading, language)),
    ...reading.passed.filter(({ grid }) => grid.sheet === sheet).map((passed) => describePassed(passed, language)),
  ]);

  // Of sheets that are not read, YAML is worth giving for the likeliest, if it would then be read.
  const ranked = reading.passed.toSorted(
    (one, other) => (other.header?.fields.size ?? 0) - (one.header?.fields.size ?? 0),
  );
  const unread = ranked
    .slice(0, reading.tables.length === 0 ? 1 : 0)
    .filter((sheet) => !isPlan(sheet) && proposedFor(sheet));
  const all = [
    ...reading.tables.flatMap((table) => suggestionsFor(table)),
    ...unread.flatMap(({ header }) => (header ? suggestionsFor(header) : [])),
  ];
  const suggestions = all.filter((one, at) => all.findIndex(({ field }) => field === one.field) === at);
  if (suggestions.length === 0) return { sheets };
  return {
    sheets,
    yaml: [...(base ? ['version: 1', `extends: ${base}`] : []), ...yamlFor(suggestions), ''].join('\n'),
  };
}

function describeTable(table: SourceTable, { tables, anchor }: SourceReading, language: string): InspectedSheet {
  const { source, grid, bottom, rows, passed } = table;
  const aside = rows.filter(({ bare, heads }) => bare || heads);
  const left = [
    ...passed,
    ...aside.map(({ row, heads }) => ({ row, why: heads ? ('parent' as const) : ('bare' as const) })),
  ];
  const described = {
    sheet: grid.sheet.name,
    source: source.name,
    headerRow: bottom + 1,
    columns: columnsOf(table, language),
    by: table.basis.by,
    rows: rows.length - aside.length,
    rowsPassedOver: [...new Set(left.map(({ why }) => why))].map((why) => ({
      reason: inLanguage(WHY_NO_ROW[why], language),
      rows: left.filter((row) => row.why === why).map(({ row }) => row + 1),
    })),
  };
  if (source.periodField === undefined) return described;

  const periods = [...new Set(periodsOfRows(table, tables, anchor).flatMap(({ period }) => period ?? []))];
  const named = periodOfTable(table, tables, anchor)?.from ?? (periods.length > 0 ? 'title' : 'report');
  const inColumn = table.fields.has(source.periodField) ? 'column' : named;
  return {
    ...described,
    periods: periods.sort((one, other) => one - other).map((period) => formatPeriod(period)),
    periodFrom: table.columns.some(({ use }) => use === 'period') ? 'headers' : inColumn,
  };
}

function describePassed(passed: PassedSheet, language: string): InspectedSheet {
  const { grid, header } = passed;
  const why = isPlan(passed) ? 'plan' : passed.why;
  const reason = inLanguage(WHY_PASSED[why], language);
  if (!header || header.columns.length < 2) return { sheet: grid.sheet.name, reason, columns: [] };
  const unmet = unmetNeeds(header.source, header);
  const needs = needsText(unmet);
  const lack = inLanguage(
    { en: ` A column is needed for ${needs.en}.`, ko: ` ${needs.ko} 열이 필요합니다.` },
    language,
  );
  return {
    sheet: grid.sheet.name,
    reason: unmet.length > 0 && why !== 'plan' ? reason + lack : reason,
    headerRow: header.bottom + 1,
    columns: columnsOf(header, language),
  };
}

function columnsOf({ columns }: Header, language: string): InspectedColumn[] {
  return columns.map((column) => {
    const named = { column: cellAddress(0, column.column).slice(0, -1), header: headerText(column) };
    if ('basis' in column) {
      const { field, basis } = column;
      if (basis.by === 'pack') return { ...named, field };
      return {
        ...named,
        field,
        by: basis.by,
        reason: inLanguage(('why' in basis && basis.why) || SAID_BY[basis.by], language),
      };
    }
    const reason = inLanguage(WHY_NO_COLUMN[column.use], language);
    return { ...named, reason: 'field' in column ? reason.replace('{field}', column.field) : reason };
  });
}
