import type { Text } from '../base/text.js';
import type { SheetCell } from '../formats/content.js';
import { isFigure, textOf } from '../layout/grid.js';
import type { Field } from '../pack/vocabulary.js';
import { titleOf } from '../pack/words.js';
import type { Candidate, OpenQuestion } from '../reading/entry.js';
import type { Column, Header, SheetInFile } from '../reading/sources.js';
import { columnReader } from '../values/column-reader.js';
import { shareRead } from './columns.js';
import { hintIn } from './hinted.js';
import { cellsIn, isWords, shareOf, withColumns, type Sample } from './profile.js';
import { followsInTime } from './unheaded.js';
import { headerPlace, headerText, unmetNeeds } from './wording.js';

/** A column with an unknown header whose values bear out that it could be a field that has no column. */
export interface Suggestion {
  readonly source: string;
  readonly field: Field;
  readonly column: Column;
}

/** So many columns of one kind are a calendar or a matrix, and none of them is the field. */
const A_MATRIX = 3;
const FULL_NAME = /^(?:\p{sc=Hangul}{3}|\p{Lu}[\p{L}'’.-]+ \p{Lu}[\p{L}'’-]+)$/u;
const NOT_A_FIELD: Text = { en: 'No rule uses this column.', ko: '이 열을 쓰는 규칙이 없습니다.' };

/** The header, with what each of its unknown columns could be. */
export function withCandidates(header: Header, sample: Sample): Header {
  const isWorded = ({ parts, column }: Column): boolean =>
    /^\D*[\p{L}%]/u.test(parts.at(-1) ?? '') && !isFigure(sample.grid.shown(header.bottom, column));
  const free = new Set(header.columns.filter((column) => column.use === 'unknown' && isWorded(column)));
  const needed = unmetNeeds(header.source, header).flat();
  const changed = fieldsByNeed(header).flatMap((field): Column[] => {
    const alike = [...free].filter(({ column }) => looksLike(field, cellsIn(sample, column), needed.includes(field)));
    const hinted = alike.find((column) => hintIn(column, field) > 0);
    const column = hinted ?? (field.type === 'date' ? likeliestDates(alike, field, header, sample) : alike[0]);
    if (!column || (field.type === 'percent' && alike.length >= A_MATRIX)) return [];
    free.delete(column);
    return [{ ...column, use: 'unknown', candidates: [candidateOf(header, field, headerText(column))] }];
  });
  return withColumns(header, changed);
}

/** Values can only show which dates are where things end, and those are what a source with weeks is known by. */
function likeliestDates(alike: readonly Column[], field: Field, header: Header, sample: Sample): Column | undefined {
  const { source, fields } = header;
  if (!source.needs.flat().includes(field.name)) return source.periodField === undefined ? alike[0] : undefined;
  if (alike.length > A_MATRIX) return undefined;
  const [start] = source.fields.flatMap(({ name, type }) => (type === 'date' ? (fields.get(name) ?? []) : []));
  const isStamp = (cell: SheetCell): boolean => /[T ](?!00:00|12:00 AM)\d\d?:\d\d/u.test(textOf(cell));
  const possible = alike.filter(({ column }) => {
    const isEnd = start === undefined || column < start || followsInTime(sample, start, column);
    return source.periodField === undefined || (isEnd && shareOf(cellsIn(sample, column), isStamp) < 0.5);
  });
  const isFilled = ({ column }: Column): boolean => cellsIn(sample, column).length > sample.described.length * 0.8;
  return possible.findLast(isFilled) ?? possible[0];
}

function candidateOf({ source }: Header, field: Field, value: string): Candidate {
  return {
    is: field.name,
    label: titleOf(field.name, field.words),
    why: { en: 'its values are of that kind', ko: '값의 형식이 같음' },
    writes: [{ path: ['sources', source.name, 'fields', field.name, languageOf(value)], value }],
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

export function columnQuestion(sheet: SheetInFile, header: Header, { column }: Suggestion): OpenQuestion {
  const quote = headerText(column);
  const none = {
    is: 'none',
    label: { en: 'Something else', ko: '그 밖의 내용' },
    why: NOT_A_FIELD,
    writes: [{ path: ['unchecked'], value: { [languageOf(quote)]: [quote], reason: NOT_A_FIELD } }],
  };
  return {
    kind: 'column',
    quote,
    text: { en: `What does the column "${quote}" hold?`, ko: `"${quote}" 열은 무엇인가요?` },
    source: headerPlace(sheet, header, column.column),
    candidates: [...((column.use === 'unknown' && column.candidates) || []), none],
    weight: sheet.grid.used.length,
  };
}

/** The fields that a header lacks, the needed ones first. */
function fieldsByNeed(header: Header): Field[] {
  const { source, fields } = header;
  const central = source.fields.filter(({ name }) => source.needs.flat().includes(name));
  const ranked = new Set([...unmetNeeds(source, header).flat(), ...central, ...source.fields]);
  const isSecond = (field: Field): boolean =>
    !central.includes(field) && field.type === 'percent' && central.some(({ type }) => type === 'percent');
  return [...ranked].filter((field) => !fields.has(field.name) && !field.rereads && !isSecond(field));
}

function looksLike(field: Field, cells: readonly SheetCell[], isNeeded: boolean): boolean {
  const most = (test: (cell: SheetCell) => boolean): boolean => shareOf(cells, test) > 0.5;
  const isCode = (cell: SheetCell): boolean => /^\p{L}+[-_]?\d[\d.-]*$/u.test(textOf(cell));
  const distinct = new Set(cells.map(textOf)).size;
  switch (field.type) {
    case 'percent':
      return areShares(cells);
    case 'key':
      return most(isCode) && (isNeeded || distinct > cells.length * 0.8);
    case 'name':
      return isNeeded && most((cell) => isWords(cell) && !isCode(cell)) && distinct > cells.length / 4;
    case 'date':
      return shareRead(field, cells) > 0.5 && !most((cell) => /^\d{1,2}(?:\.\d+)?$/u.test(textOf(cell)));
    case 'period':
      return shareRead(field, cells) > 0.5 && !most(isFigure) && distinct <= Math.max(1, cells.length / 2);
    case 'category':
      return field.values !== undefined && areItsWords(field, cells) && !most(({ kind }) => kind === 'boolean');
    case 'person':
      return field.hints !== undefined && distinct > 1 && shareOf(cells, (cell) => FULL_NAME.test(textOf(cell))) > 0.8;
    default:
      return isNeeded && field.type !== 'text' && shareRead(field, cells) > 0.5;
  }
}

/** A team's commonest word may be its own, while the others are known. */
function areItsWords(field: Field, cells: readonly SheetCell[]): boolean {
  const kinds = [...new Map(cells.map((cell) => [textOf(cell), cell])).values()];
  return shareRead(field, cells) > 0.5 || (kinds.length * 3 <= cells.length && shareRead(field, kinds) >= 0.5);
}

/** Percentages up to 100; or fractions; or round numbers up to 100, which durations and counts are not. */
function areShares(cells: readonly SheetCell[]): boolean {
  const isShare = (cell: SheetCell): boolean => (cell.kind === 'number' && cell.percent) || textOf(cell).endsWith('%');
  if (shareOf(cells, isShare) > 0.5) {
    const read = columnReader({ type: 'percent' }, cells, {});
    return shareOf(cells, (cell) => Number(read(cell).value) > 100) < 0.5;
  }
  const numbers = cells.map((cell) => Number(textOf(cell))).filter((value) => value >= 0);
  const highest = Math.max(...numbers);
  const areFractions = highest <= 1 && numbers.some((value) => value > 0 && value < 1);
  const areRound = highest >= 30 && highest <= 100 && shareOf(numbers, (value) => value % 5 === 0) > 0.5;
  return numbers.length > cells.length / 2 && (areFractions || areRound);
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
