import type { SheetCell } from '../../files/model.js';
import type { Field } from '../../pack/model.js';
import { shareRead } from './columns.js';
import { isFigure, textOf, type Grid } from './grid.js';
import type { Column, Header } from './model.js';
import { headerText, unmetNeeds } from './wording.js';

/** A column with an unknown header whose values could be those of a field that has no column. */
export interface Suggestion {
  readonly source: string;
  readonly field: Field;
  readonly column: Column;
}

const SAMPLED_ROWS = 60;

/** For each missing field, the needed ones first, the first unknown column that looks like it. */
export function suggestionsFor(header: Header, grid: Grid): Suggestion[] {
  const { source, fields, columns, bottom } = header;
  const rows = grid.used.filter((row) => row > bottom).slice(0, SAMPLED_ROWS);
  const needed = unmetNeeds(source, header);
  const free = new Map(
    columns
      .filter(({ use, column }) => use === 'unknown' && !isFigure(grid.shown(bottom, column)))
      .map((column) => [column, rows.flatMap((row) => grid.own(row, column.column) ?? [])]),
  );
  const missing = [...new Set([...needed.flat(), ...source.fields])].filter(({ name }) => !fields.has(name));
  return missing.flatMap((field) => {
    const isNeeded = needed.flat().includes(field);
    const [column] = [...free].find(([, cells]) => looksLike(field, cells, isNeeded)) ?? [];
    if (!column) return [];
    free.delete(column);
    return [{ source: source.name, field, column }];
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
