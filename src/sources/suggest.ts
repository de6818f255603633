import type { SheetCell } from '../formats/content.js';
import type { Field } from '../pack/vocabulary.js';
import { titleOf } from '../pack/words.js';
import { inLanguage } from '../base/text.js';
import type { Candidate } from '../reading/entry.js';
import type { Skip } from '../reading/evidence.js';
import { shareRead } from './columns.js';
import { isFigure, textOf, type Grid } from '../layout/grid.js';
import type { Column, Header, SourceTable } from '../reading/sources.js';
import { headerText, sheetPlace, unmetNeeds } from './wording.js';

/** A column with an unknown header whose values could be those of a field that has no column. */
export interface Suggestion {
  readonly source: string;
  readonly field: Field;
  readonly column: Column;
}

const SAMPLED_ROWS = 60;

/** The header, with what each of its unknown columns could be. */
export function withCandidates(header: Header, grid: Grid): Header {
  const likely = new Map(likelyColumns(header, grid).map((suggestion) => [suggestion.column, suggestion]));
  const columns = header.columns.map((column) => {
    const suggestion = likely.get(column);
    return suggestion ? { ...column, candidates: [candidateOf(suggestion)] } : column;
  });
  return { ...header, columns };
}

function candidateOf({ source, field, column }: Suggestion): Candidate {
  const value = headerText(column);
  return {
    is: field.name,
    label: titleOf(field.name, field.words),
    why: { en: 'its values are of that kind', ko: '값의 형식이 같음' },
    writes: [{ path: ['sources', source, 'fields', field.name, languageOf(value)], value }],
  };
}

/** The first candidate of each unknown column, in the order of `fieldsByNeed`. */
export function suggestionsFor(header: Header): Suggestion[] {
  return fieldsByNeed(header).flatMap((field) =>
    header.columns
      .filter((column) => column.use === 'unknown' && column.candidates?.[0]?.is === field.name)
      .map((column) => ({ source: header.source.name, field, column })),
  );
}

/** The fields that a header lacks, the needed ones first. */
function fieldsByNeed(header: Header): Field[] {
  const { source, fields } = header;
  const central = source.fields.filter(({ name }) => source.needs.flat().includes(name));
  const ranked = new Set([...unmetNeeds(source, header).flat(), ...central, ...source.fields]);
  return [...ranked].filter(({ name }) => !fields.has(name));
}

/** For each missing field, the first unknown column that looks like it. */
function likelyColumns(header: Header, grid: Grid): Suggestion[] {
  const { source, columns, bottom } = header;
  const rows = grid.used.filter((row) => row > bottom).slice(0, SAMPLED_ROWS);
  const needed = unmetNeeds(source, header);
  const free = new Map(
    columns
      .filter(({ use, column }) => use === 'unknown' && !isFigure(grid.shown(bottom, column)))
      .map((column) => [column, rows.flatMap((row) => grid.own(row, column.column) ?? [])]),
  );
  const isFilled = ([, cells]: readonly [Column, readonly SheetCell[]]): boolean => cells.length > rows.length * 0.8;
  const central = source.fields.filter(({ name }) => source.needs.flat().includes(name));
  return fieldsByNeed(header).flatMap((field) => {
    const isNeeded = needed.flat().includes(field);
    const alike = [...free].filter(([, cells]) => looksLike(field, cells, isNeeded));
    // Dates stand in the order of time, and the one that a source is known by is where things end.
    const [column] =
      (field.type === 'date' && central.includes(field) ? alike.filter(isFilled).at(-1) : undefined) ?? alike[0] ?? [];
    if (!column) return [];
    free.delete(column);
    return [{ source: source.name, field, column }];
  });
}

/** Unknown columns that look like a field which a source is known by and which none of its tables has. */
export function overlookedColumns(tables: readonly SourceTable[]): Skip[] {
  const firsts = tables.filter((table) => tables.find(({ source }) => source === table.source) === table);
  return firsts.flatMap((table) => {
    const { source } = table;
    const isLacking = ({ name, type }: Field): boolean =>
      (type === 'date' || type === 'percent') &&
      source.needs.flat().includes(name) &&
      !tables.some((other) => other.source === source && other.fields.has(name));
    if (!source.fields.some(isLacking)) return [];
    return suggestionsFor(table)
      .filter(({ field }) => isLacking(field))
      .map(({ field, column }) => {
        const [title, header] = [titleOf(field.name, field.words), headerText(column)];
        const yaml = yamlLine(source.name, [[field, header]]);
        const reason = {
          en: `This header is not known, so its column was not read. If it is “${title.en}”, add this to your pack: ${yaml}`,
          ko: `모르는 머리글이어서 이 열을 읽지 않았습니다. ‘${inLanguage(title, 'ko')}’ 열이라면 규칙 팩에 다음을 추가하세요: ${yaml}`,
        };
        return { source: sheetPlace(table), text: header, reason };
      });
  });
}

function looksLike(field: Field, cells: readonly SheetCell[], isNeeded: boolean): boolean {
  const most = (test: (cell: SheetCell) => boolean): boolean => cells.filter(test).length > cells.length / 2;
  const isCode = (cell: SheetCell): boolean => /^\p{L}+[-_]?\d[\d.-]*$/u.test(textOf(cell));
  const distinct = new Set(cells.map(textOf)).size;
  switch (field.type) {
    case 'percent': {
      const isShare = (cell: SheetCell): boolean =>
        (cell.kind === 'number' && cell.percent === true) || textOf(cell).endsWith('%');
      const numbers = cells.map((cell) => Number(textOf(cell))).filter(Number.isFinite);
      const highest = Math.max(...numbers);
      const inRange = numbers.length > cells.length / 2 && numbers.every((value) => value >= 0 && value <= 100);
      return (
        most(isShare) || (inRange && (isNeeded || highest >= 50 || numbers.some((value) => value > 0 && value < 1)))
      );
    }
    case 'key':
      return most(isCode);
    case 'name':
      return isNeeded && most((cell) => !isFigure(cell) && !isCode(cell)) && distinct > cells.length / 4;
    case 'date':
    case 'period':
      return shareRead(field, cells) > 0.5 && (field.type === 'date' || !most(isFigure));
    case 'category':
      return field.values !== undefined && shareRead(field, cells) > 0.5;
    default:
      return isNeeded && field.type !== 'text' && field.type !== 'person' && shareRead(field, cells) > 0.5;
  }
}

/** The language under which a header is added. */
export function languageOf(text: string): string {
  return /\p{sc=Hangul}/u.test(text) ? 'ko' : 'en';
}

/** The lines of a pack that make these columns known. */
export function yamlFor(suggestions: readonly Suggestion[]): string[] {
  const sources = [...new Set(suggestions.map(({ source }) => source))];
  return [
    'sources:',
    ...sources.flatMap((name) => [
      `  ${name}:`,
      '    fields:',
      ...suggestions
        .filter(({ source }) => source === name)
        .map((suggestion) => `      ${fieldLine(suggestion.field, headerText(suggestion.column))}`),
    ]),
  ];
}

/** The same on one line, for a message. */
export function yamlLine(source: string, additions: readonly (readonly [Field, string])[]): string {
  return `sources: { ${source}: { fields: { ${additions.map(([field, header]) => fieldLine(field, header)).join(', ')} } } }`;
}

function fieldLine(field: Field, header: string): string {
  return `${field.name}: { ${languageOf(header)}: [${JSON.stringify(header)}] }`;
}
