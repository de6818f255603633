import { cellAddress } from '../base/address.js';
import type { Source, Vocabulary } from '../pack/vocabulary.js';
import { Refusal, type Advice } from '../base/refusal.js';
import type { Text } from '../base/text.js';
import { fold } from '../values/fold.js';
import type { OpenQuestion } from '../reading/entry.js';
import type { Skip, SourceRow, Time } from '../reading/evidence.js';
import { isFigure, textOf, type Grid } from '../layout/grid.js';
import { proposedFor } from './gaps.js';
import { isAlike } from './leftovers.js';
import { sheetQuestion } from './stored.js';
import type { Header, SourceReading, SourceTable, PassedSheet } from '../reading/sources.js';
import { periodInName } from './period.js';
import { columnQuestion, suggestionsFor, yamlLine, type Suggestion } from './suggest.js';
import {
  fieldName,
  headerText,
  needsText,
  quotedHeaders,
  sheetPlace,
  unmetNeeds,
  whereIs,
  WHY_PASSED,
} from './wording.js';

type Rows = Readonly<Record<string, readonly SourceRow[]>>;

/** Refuses a source that no file holds, unless the pack can do without it. */
export function requireSources({ tables, passed, files }: SourceReading, { sources }: Vocabulary): void {
  const missing = sources.find((source) => !source.optional && !tables.some((table) => table.source === source));
  if (!missing) return;
  const names =
    files
      .slice(0, 5)
      .map(({ file }) => file)
      .join(', ') + (files.length > 5 ? ', …' : '');
  const nearest = passed
    .filter(({ header }) => header?.source === missing)
    .sort((one, other) => (other.header?.fields.size ?? 0) - (one.header?.fields.size ?? 0))[0];
  const seen = nearest ? headersSeen(nearest, missing) : lacks(missing);
  const fix = nearest?.header && suggestionsFor(nearest.header).length > 0 ? addHeaders(nearest, missing) : undefined;
  const refusal = new Refusal(
    tables.length === 0 ? 'nothing-recognised' : 'source-missing',
    {
      en: `No table of the source "${missing.name}" was recognised in ${names}. ${seen.en}`,
      ko: `${names}에서 원본 "${missing.name}"의 표를 찾지 못했습니다. ${seen.ko}`,
    },
    ...(fix ?? [{ do: 'inspect' } as const]),
    { do: 'other-pack' },
  );
  throw nearest ? asking(refusal, questionsAbout(nearest)) : refusal;
}

/** It names its rows and has nothing, known or unknown, that a report could be held to. */
export function isPlan({ why, header }: PassedSheet): boolean {
  if (why !== 'unrecognised' || header?.source.periodField === undefined) return why === 'plan';
  const unmet = unmetNeeds(header.source, header).flat();
  const isNamed = header.fields.has(header.source.nameField ?? '');
  return isNamed && !suggestionsFor(header).some(({ field }) => unmet.includes(field));
}

/** A header that is answered holds for every file, so it is asked about first. A sheet with no likely header is asked about whole. */
function questionsAbout(sheet: PassedSheet): OpenQuestion[] {
  const { header } = sheet;
  const proposed = proposedFor(sheet);
  if (!header || !proposed || sheet.table)
    return sheet.why === 'unrecognised' && sheet.table ? [sheetQuestion(sheet, proposed)] : [];
  const central = header.source.needs.flat();
  return suggestionsFor(header)
    .filter(({ field }) => central.includes(field.name))
    .map((suggestion) => columnQuestion(sheet, header, suggestion));
}

function asking(refusal: Refusal, questions: readonly OpenQuestion[]): Refusal {
  if (questions.length > 0) refusal.questions = questions;
  return refusal;
}

/** Lists what was not read. Refuses where leaving it out would make its items look absent. */
export function accountForRest(reading: SourceReading, vocabulary: Vocabulary, rows: Rows, time: Time): Skip[] {
  const known = reading.passed.length > 0 ? knownItems(vocabulary, rows, time) : new Map<string, boolean>();
  const skips: Skip[] = [];
  const read = new Set([...reading.tables, ...reading.journals].map(({ file }) => file));
  const listed = new Set<unknown>();
  for (const sheet of reading.passed) {
    const { file, grid, why, header } = sheet;
    const alone = !read.has(file);
    if (why === 'unrecognised' && header) {
      const held = itemsIn(grid, known);
      const period = periodInName(grid.sheet.name ?? '', time.asOf);
      const fromTemplate =
        reading.tables.some((table) => isAlike(header, table)) && grid.used.some((row) => row > header.bottom);
      const absent = held.filter((text) => !known.get(fold(text)));
      const isCurrent =
        period !== undefined &&
        period === time.period &&
        header.columns.length > 1 &&
        (absent.length > 0 || (held.length === 0 && header.fields.size > 1));
      const isLater = period !== undefined && period > (time.period ?? period);
      if (!isLater && (fromTemplate || (alone ? held.length > 0 : isCurrent))) {
        const questions = questionsAbout(sheet);
        throw asking(
          unreadTable(sheet, header.source, held),
          questions.length > 0 ? questions : [sheetQuestion(sheet)],
        );
      }
    }
    // A cover or a chart beside a recognised table is ordinary, and not worth a line.
    const worthALine = alone
      ? !listed.has(file)
      : why !== 'guide' && why !== 'excluded' && (why !== 'unrecognised' || (header?.fields.size ?? 0) > 1);
    if (worthALine) skips.push({ source: alone ? { file: file.file } : sheetPlace(sheet), reason: WHY_PASSED[why] });
    listed.add(file);
  }
  for (const file of reading.files) {
    if (!listed.has(file) && !read.has(file))
      skips.push({ source: { file: file.file }, reason: { en: 'It is empty.', ko: '내용이 없습니다.' } });
  }
  return [...skips, ...reading.tables.flatMap((table) => unreadParts(table, reading.tables))];
}

/** The folded ids and names of all items, and whether each has a row in the report's period. */
function knownItems({ sources }: Vocabulary, rows: Rows, time: Time): Map<string, boolean> {
  const texts = new Map<string, boolean>();
  for (const { name, keyField, nameField, periodField } of sources) {
    for (const { values } of rows[name] ?? []) {
      const current = periodField === undefined || values[periodField] === time.period;
      for (const field of [keyField, nameField]) {
        const text = field === undefined ? undefined : values[field]?.toString();
        if (text !== undefined) texts.set(text, current || (texts.get(text) ?? false));
      }
    }
  }
  const known = new Map<string, boolean>();
  for (const [text, current] of texts) known.set(fold(text), current || (known.get(fold(text)) ?? false));
  return known;
}

function itemsIn(grid: Grid, known: ReadonlyMap<string, boolean>): string[] {
  const texts = new Set<string>();
  for (const row of grid.used) {
    for (const column of grid.filled(row)) {
      const cell = grid.own(row, column);
      if (!isFigure(cell)) texts.add(textOf(cell));
    }
  }
  return [...texts].filter((text) => known.has(fold(text)));
}

/** Rows with values and no name, and columns that look like a field for which the table has none. */
function unreadParts(table: SourceTable, tables: readonly SourceTable[]): Skip[] {
  const { source, passed, bottom } = table;
  const at = (column: number, row: number): Skip['source'] => ({
    ...sheetPlace(table),
    cell: cellAddress(row, column),
  });
  const columns = suggestionsFor(table).flatMap((suggestion) => {
    const { field, column } = suggestion;
    const usual = tables.some((other) => other.source === source && other.fields.has(field.name));
    const needed = source.needs.some((group) => group.includes(field.name));
    if (usual && needed && field.type === 'percent')
      throw asking(unreadColumn(table, suggestion), [columnQuestion(table, table, suggestion)]);
    if (!usual && !needed) return [];
    const yaml = yamlLine(source.name, [[field, headerText(column)]]);
    const reason = {
      en: `The column "${headerText(column)}" was not read. If it is "${fieldName(field, 'en')}", add this to your pack: ${yaml}`,
      ko: `"${headerText(column)}" 열을 읽지 않았습니다. 이 열이 "${fieldName(field, 'ko')}"이라면 규칙 팩에 다음을 추가하세요: ${yaml}`,
    };
    return [{ source: at(column.column, bottom), text: headerText(column), reason }];
  });
  const naming = table.fields.get(source.keyField ?? '') ?? table.fields.get(source.nameField ?? '') ?? 0;
  const unnamed = passed.find(({ why }) => why === 'unnamed');
  const foreign = passed.find(({ why }) => why === 'otherTable');
  const count = passed.filter(({ why }) => why === 'unnamed').length;
  return [
    ...columns,
    ...(unnamed
      ? [
          {
            source: at(naming, unnamed.row),
            reason: {
              en: `Rows with values but no id or name were not read (${count}, from this one).`,
              ko: `값은 있으나 ID나 이름이 없는 행은 읽지 않았습니다(이 행부터 ${count}개).`,
            },
          },
        ]
      : []),
    ...(foreign
      ? [
          {
            source: at(naming, foreign.row),
            reason: {
              en: 'A table with other headers begins in this row, and was not read.',
              ko: '이 행부터는 머리글이 다른 표여서 읽지 않았습니다.',
            },
          },
        ]
      : []),
  ];
}

function lacks(source: Source, header?: Header): Text & { ko: string } {
  const groups = unmetNeeds(source, header);
  const needs = needsText(groups.length > 0 ? groups : [source.fields.filter(({ name }) => !header?.fields.has(name))]);
  return { en: `A column is needed for ${needs.en}.`, ko: `${needs.ko} 열이 필요합니다.` };
}

function headersSeen(sheet: PassedSheet, source: Source): Text & { ko: string } {
  const { header } = sheet;
  const seen = quotedHeaders(header?.columns ?? []);
  const row = (header?.bottom ?? 0) + 1;
  const lack = isPlan(sheet) ? WHY_PASSED.plan : lacks(source, header);
  return {
    en: `Row ${row} of ${whereIs(sheet)} has the headers ${seen}. ${lack.en}`,
    ko: `${whereIs(sheet)} ${row}행의 머리글은 ${seen}입니다. ${lack.ko}`,
  };
}

function addHeaders({ header, file }: Pick<PassedSheet, 'header' | 'file'>, source: Source): Advice[] {
  const suggested = header
    ? suggestionsFor(header).map(({ field, column }) => [field, headerText(column)] as const)
    : [];
  const blanks = unmetNeeds(source, header).flatMap((group) =>
    group.slice(0, 1).map((field) => [field, 'HEADER'] as const),
  );
  const line = yamlLine(source.name, suggested.length > 0 ? suggested : blanks);
  return [
    {
      en: `Rename the header, or add it to your pack with this line: \`${line}\`.`,
      ko: `머리글을 고치거나 규칙 팩에 다음 줄을 추가하세요: \`${line}\`.`,
    },
    { do: 'inspect', file: file.file },
  ];
}

function unreadTable(sheet: PassedSheet, source: Source, held: readonly string[]): Refusal {
  const items = held.slice(0, 3).join(', ');
  const seen = headersSeen(sheet, source);
  const fix = addHeaders(sheet, source);
  return new Refusal(
    'table-not-recognised',
    {
      en: `No table was recognised in ${whereIs(sheet)}, although it ${items ? `holds known items (${items})` : 'looks like the other sources'}. ${seen.en}`,
      ko: `${whereIs(sheet)}에서 표를 인식하지 못했습니다. ${items ? `알려진 항목(${items})이 들어 있는` : '다른 원본과 비슷한'} 자료입니다. ${seen.ko}`,
    },
    ...fix,
    {
      en: `If it is no source, move it out of the sources.`,
      ko: `원본이 아니라면 원본 폴더 밖으로 옮기세요.`,
    },
  );
}

function unreadColumn(table: SourceTable, { field, column }: Suggestion): Refusal {
  return new Refusal(
    'column-not-recognised',
    {
      en: `${whereIs(table)} has no column for "${fieldName(field, 'en')}", which the other sources have. Its column "${headerText(column)}" looks like it, but the pack does not know that header.`,
      ko: `${whereIs(table)}에 다른 원본에는 있는 "${fieldName(field, 'ko')}" 열이 없습니다. "${headerText(column)}" 열이 그것으로 보이지만 규칙 팩에 없는 머리글입니다.`,
    },
    ...addHeaders({ ...table, header: table }, table.source),
  );
}
