import type { Field } from '../pack/vocabulary.js';
import { fold, isBlank } from '../values/fold.js';
import { matchesOf } from './columns.js';
import { spanOf } from './find.js';
import { isFigure, textOf, type Grid } from '../layout/grid.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { isMeasured } from '../lexicon/sheets.js';
import type { BodyRow, Header, PassedRow } from '../reading/sources.js';
import { parentsOf, type Line } from './outline.js';

/** What is known of a table while its rows are sorted into items and the rest. */
interface Layout {
  readonly grid: Grid;
  readonly header: Header;
  readonly lexicon: Lexicon;
  readonly idColumn?: number;
  readonly numberColumn?: number;
  /** The steps of the outline, from the innermost. */
  readonly nameColumns: readonly number[];
  /** The columns that say something about the item. */
  readonly details: readonly { readonly field: Field; readonly column: number }[];
}

const NOTE_MARK = /^(?:[※☞]|\*+\s)|[:：]$/u;
const EXAMPLE_MARK = /^[([<]?\s*([\p{L}.]+)\s*[)\]>:]/u;

/** Sorts the rows under a header into those that are items and those that are not. */
export function readBody(
  grid: Grid,
  header: Header,
  candidates: readonly number[],
  lexicon: Lexicon,
): { rows: BodyRow[]; passed: PassedRow[] } {
  const layout = layoutOf(grid, header, lexicon);
  const { left, right } = spanOf(header);
  const passed: PassedRow[] = [];
  const lines: Line[] = [];
  let previous = header.bottom;
  let detached = false;
  let foreign = false;
  for (const row of candidates) {
    const first = grid.sheet.rows[row]?.findIndex((_, column) => column >= left && grid.own(row, column)) ?? -1;
    if (first < 0 || first > right) continue;
    detached ||= row > previous + 1;
    previous = row;
    const line = lineAt(layout, row, first, detached);
    foreign ||= detached && lines.length > 0 && isAnotherHeader(layout, line);
    const why = foreign ? 'otherTable' : whyNoItem(layout, line);
    if (why) passed.push({ row, why });
    else lines.push(line);
    if (why === 'total') detached = true;
    else if (!why && line.figures > 0 && line.details > 1) detached = false;
  }
  return { rows: itemsAmong(layout, lines, passed), passed: passed.sort((one, other) => one.row - other.row) };
}

function layoutOf(grid: Grid, header: Header, lexicon: Lexicon): Layout {
  const { source, fields, columns } = header;
  const own = fields.get(source.nameField ?? '');
  const levels = columns.filter(({ use }) => use === 'level').map(({ column }) => column);
  const numbers = columns.filter(({ use }) => use === 'rowNumber').map(({ column }) => column);
  const naming = [source.keyField, source.nameField, source.periodField];
  return {
    grid,
    header,
    lexicon,
    idColumn: fields.get(source.keyField ?? ''),
    numberColumn: numbers.findLast((column) => column < (own ?? 0)) ?? numbers[0],
    nameColumns: own === undefined ? [] : [...levels, own].sort((one, other) => other - one),
    details: columns.flatMap((column) => {
      if ((column.use !== 'field' && column.use !== 'period') || naming.includes(column.field)) return [];
      return source.fields
        .filter(({ name }) => name === column.field)
        .map((field) => ({ field, column: column.column }));
    }),
  };
}

function lineAt(layout: Layout, row: number, first: number, detached: boolean): Line {
  const { grid, idColumn, numberColumn, nameColumns } = layout;
  // A cell merged sideways is a banner, and belongs to its first column only.
  const textAt = (column: number | undefined): string =>
    column === undefined || (grid.mergeAt(row, column)?.left ?? column) !== column
      ? ''
      : textOf(grid.shown(row, column));
  const said = (text: string): string => (text.length <= 3 && isBlank(text) ? '' : text);
  const nameColumn = nameColumns.find((column) => said(textAt(column)) !== '');
  let details = 0;
  let figures = 0;
  let described = false;
  let assigned = false;
  for (const { field, column } of layout.details) {
    const cell = grid.own(row, column);
    if (field.type === 'person' || field.type === 'date') described ||= grid.shown(row, column) !== undefined;
    if (field.type === 'person') assigned ||= grid.shown(row, column) !== undefined;
    if (cell || (isMeasured(field) && grid.mergeAt(row, column)?.left === column)) details++;
    if (isMeasured(field) && isFigure(cell)) figures++;
  }
  const nameCell = grid.own(row, nameColumn ?? -1);
  return {
    row,
    id: said(textAt(idColumn)),
    name: textAt(nameColumn),
    number: textAt(numberColumn),
    first: textOf(grid.own(row, first)),
    indent: String(nameCell?.value ?? '').search(/\S|$/u),
    depth: (grid.sheet.levels?.get(row) ?? 0) + (nameCell?.kind === 'text' ? (nameCell.indent ?? 0) : 0),
    assigned,
    nameColumn,
    outerColumn: nameColumns.findLast(
      (column) => grid.own(row, column) && textAt(column) !== textOf(grid.shown(row - 1, column)),
    ),
    details,
    figures,
    described,
    detached,
  };
}

function whyNoItem(layout: Layout, line: Line): PassedRow['why'] | undefined {
  const { grid, header, lexicon, idColumn } = layout;
  const { row, id, name, first, figures } = line;
  if (figures === 0 && repeatsHeader(layout, row)) return 'header';
  if (isTotal(layout, line)) return 'total';
  const isExample = (text: string): boolean => {
    const mark = EXAMPLE_MARK.exec(text)?.[1];
    return mark !== undefined && lexicon.isGuide(mark);
  };
  if (isExample(first) || isExample(name) || (row <= header.bottom + 2 && lexicon.isGuide(first) && first !== name))
    return 'note';

  if (figures > 0) return undefined;
  const naming = [id === '' ? undefined : idColumn, line.nameColumn].flatMap((column) => column ?? []);
  return naming.length > 0 && naming.every((column) => !grid.own(row, column)) ? 'continuation' : undefined;
}

function repeatsHeader({ grid, header }: Layout, row: number): boolean {
  const same = header.columns.filter(({ column, parts }) => parts.includes(textOf(grid.own(row, column))));
  return same.length >= Math.max(2, header.fields.size / 2);
}

function isTotal({ grid, lexicon, details }: Layout, line: Line): boolean {
  const { row, id, name, first, described } = line;
  if (/\d/u.test(id) && name !== '' && described) return false;
  const groups = details.filter(({ field }) => !isMeasured(field) && field.type !== 'text');
  const hasDate = details.some(({ field, column }) => field.type === 'date' && isFigure(grid.own(row, column)));
  if (
    totalAs(lexicon, first) === 'whole' &&
    !(first === name && described && hasDate && groups.some(({ column }) => grid.own(row, column)))
  )
    return true;
  if (/\d/u.test(id) && totalAs(lexicon, id) === undefined && totalAs(lexicon, name) !== 'whole') return false;
  // "Average" may be a rating, so a label beyond the first counts only in a row that is otherwise figures.
  const texts = grid
    .filled(row)
    .flatMap((column) => (isFigure(grid.own(row, column)) ? [] : textOf(grid.own(row, column))));
  if (texts.length > 2 || (texts.length === 2 && name !== '' && totalAs(lexicon, name) !== 'whole')) return false;
  return texts.some((text) => {
    const total = totalAs(lexicon, text);
    return total === 'whole'
      ? !hasDate || text === name || text === id
      : total === 'part' && !hasDate && texts.length === 1;
  });
}

/** The header of a table that is no source, such as a log of risks under the tracker. */
function isAnotherHeader({ grid, header, lexicon, details }: Layout, line: Line): boolean {
  if (line.figures > 0 || /\d/u.test(line.id)) return false;
  const { left, right } = spanOf(header);
  const cells = grid
    .filled(line.row)
    .flatMap((column) => (column < left || column > right ? [] : (grid.own(line.row, column) ?? [])));
  if (
    cells.length < 2 ||
    cells.some(isFigure) ||
    repeatsHeader({ grid, header, lexicon, details, nameColumns: [] }, line.row)
  )
    return false;
  const texts = [...new Set(cells.map(textOf))];
  const values = new Set(
    header.source.fields
      .flatMap((field) => Object.values(field.values ?? {}).flatMap((words) => Object.values(words)))
      .flatMap(({ heading, label }) => [...heading, ...label].map(fold)),
  );
  const known = texts.filter(
    (text) =>
      !values.has(fold(text)) && (matchesOf([text], header.source, lexicon).length > 0 || lexicon.isRowNumber([text])),
  );
  return known.length >= 2;
}

function itemsAmong(layout: Layout, lines: readonly Line[], passed: PassedRow[]): BodyRow[] {
  const { grid, idColumn, nameColumns } = layout;
  const named = idColumn !== undefined || nameColumns.length > 0;
  const above = parentsOf(named ? lines : []);
  const parents = new Set(above.values());
  const lastFull = lines.findLast(({ figures, details }) => figures > 0 && details > 1)?.row ?? Infinity;
  const hasFigures = lines.some(({ figures }) => figures > 0);

  const areCoded = lines.filter(({ id }) => /\d/u.test(id)).length * 2 > lines.filter(({ id }) => id !== '').length;

  const rows: BodyRow[] = [];
  let captions: readonly string[] = [];
  let parent: string | undefined;
  const levels = new Map<number, string>();
  for (const line of lines) {
    const { row, id, name, nameColumn, details, figures } = line;
    for (const column of nameColumns) if (grid.own(row, column)) levels.set(column, textOf(grid.own(row, column)));
    const trailing = line.detached && row > lastFull;
    const coded = /\d/u.test(id) && id.length <= 24 && !/\s.*\s/u.test(id);
    const unnamed = named && id === '' && name === '' && !(layout.header.source.knownBy && figures > 0 && details > 1);
    const slight = named
      ? details === 0 ||
        // A label and its number, under a table of codes.
        (areCoded && line.detached && id !== '' && name === '' && !coded && details === 1) ||
        (figures === 0 ? trailing && details < 3 : trailing && details === 1) ||
        (!line.described && NOTE_MARK.test(line.first))
      : details === 0 || (figures === 0 && (hasFigures || layout.details.length > 1) && (details < 2 || trailing));
    const bare =
      slight && !(coded && (name !== '' || details > 0)) && !(/^\d+$/u.test(line.number) && name !== '' && !trailing);

    const outer = nameColumns
      .filter((column) => column < (nameColumn ?? 0) && levels.has(column))
      .map((column) => levels.get(column));
    const under = outer.length > 0 ? outer.reverse().join(' / ') : (above.get(line)?.name ?? parent);
    const headedBy = above.get(line)?.row;
    if (parents.has(line) || (bare && details === 0) || (unnamed && figures === 0)) {
      parent = name || line.first;
      captions = [line.first];
    }
    if (parents.has(line))
      rows.push({
        row,
        nameColumn,
        parent: above.get(line)?.name,
        headedBy,
        captions,
        bare: details === 0,
        heads: true,
      });
    else if (unnamed) passed.push({ row, why: figures > 0 && line.described ? 'unnamed' : 'note' });
    else if (bare && !named) passed.push({ row, why: 'note' });
    else rows.push({ row, nameColumn, parent: under, headedBy, captions, bare });
  }
  return rows;
}

/** "Total cost" may be an item's name. */
function totalAs(lexicon: Lexicon, text: string): 'whole' | 'part' | undefined {
  const as = lexicon.total(text)?.as;
  return as === 'opening' ? undefined : as;
}
