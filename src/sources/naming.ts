import { textOf, type Span } from '../layout/grid.js';
import type { Column, Header } from '../reading/sources.js';
import { guessed } from '../items/match.js';
import { cellsIn, columnAt, isWords, shareOf, withColumns, type Sample } from './profile.js';
import { WHY_GUESSED } from './wording.js';

/** Which columns name a table's rows, judged by their values: headers are often missing, merged or the team's own. */

const MOST = 0.8;
/** A column further left is preferred to one with more different texts, which is likely its description. */
const NEARLY_AS_VARIED = 0.5;
/** The share of a column's cells that must stand in rows without a name, for it to be an inner step of the outline. */
const FILLS_GAPS = 0.3;
const OUTLINE_NUMBER = /^\d+(?:[.-]\d+)*\.?$/u;
const PERSONAL_NAME = /^(?:\p{sc=Hangul}{2,4}|\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)?)$/u;

/** The header with its name column, the other steps of a stepped name, and its outline numbers. `room` is the table's own. */
export function withNaming(header: Header, sample: Sample, room: Span, preferred?: number): Header {
  const field = header.source.nameField;
  if (field === undefined) return header;
  const own = header.fields.get(field);
  const chosen =
    preferred ?? (own === undefined ? likeliestName(header, sample, room) : innerName(header, sample, own));
  const named = chosen === undefined ? header : withName(header, field, chosen);
  if (!named.fields.has(field)) return header;
  const basis = guessed(WHY_GUESSED.step);
  const steps = stepsOf(named, sample, room).map((column): Column => ({
    ...columnAt(named, column),
    use: 'level',
    field,
    basis,
  }));
  return withOutlineNumbers(withColumns(named, steps), sample, room);
}

/** The columns that could name the rows in place of the one that does: each has another text in nearly every row. */
export function rivalNames(header: Header, sample: Sample): number[] {
  const isVaried = (column: number): boolean => varietyOf(sample, column) >= MOST * sample.described.length;
  return header.columns.filter((one) => isFree(one, header) && isVaried(one.column)).map(({ column }) => column);
}

function withName(header: Header, field: string, chosen: number): Header {
  const basis = guessed(WHY_GUESSED.name);
  const former = header.columns.flatMap((column): Column[] => {
    if (!namesRows(column, header) || column.column === chosen) return [];
    const { parts } = column;
    return [
      column.column < chosen
        ? { ...column, use: 'level', field, basis }
        : { column: column.column, parts, use: 'second', field },
    ];
  });
  return withColumns(header, [...former, { ...columnAt(header, chosen), use: 'field', field, basis }]);
}

function namesRows(column: Column, { source }: Header): boolean {
  return 'basis' in column && column.field === source.nameField;
}

function isFree(column: Column, { source }: Header): boolean {
  if (column.use !== 'second' && column.use !== 'misfit') return column.use === 'unknown';
  // One header, such as "WBS", may be merged over the numbers and the names.
  return column.field === source.nameField || column.field === source.keyField;
}

/** How many different texts a column of words has. */
function varietyOf(sample: Sample, column: number): number {
  const cells = cellsIn(sample, column);
  return shareOf(cells, isWords) < MOST ? 0 : new Set(cells.map(textOf)).size;
}

function likeliestName(header: Header, sample: Sample, room: Span): number | undefined {
  const { source, fields } = header;
  const details = [...fields].flatMap(([field, column]) => (field === source.keyField ? [] : column));
  const last = Math.min(room.right, Math.max(...fields.values()) + 1);
  const free = columnsFrom(room.left, last).filter((column) => isFree(columnAt(header, column), header));
  const hasPeople = source.fields.every(({ name, type }) => type !== 'person' || fields.has(name));
  const arePeople = (column: number): boolean =>
    !hasPeople && cellsIn(sample, column).every((cell) => PERSONAL_NAME.test(textOf(cell)));
  const wordy = free.filter((column) => varietyOf(sample, column) > 0 && !arePeople(column));
  const leading = wordy.filter((column) => column < Math.min(...details));
  const pool = leading.length > 0 ? leading : wordy;
  const most = Math.max(...pool.map((column) => varietyOf(sample, column)));

  const key = fields.get(source.keyField ?? '');
  const ids = key === undefined ? 0 : new Set(cellsIn(sample, key).map(textOf)).size;
  const namingFrom = (own: number): number[] => [
    own,
    ...stepsOf(withName(header, source.nameField ?? '', own), sample, room),
  ];
  const tellsIdsApart = (own: number): boolean =>
    namingFrom(own).reduce((sum, column) => sum + varietyOf(sample, column), 0) >= MOST * ids;
  const chosen = pool.find((column) => varietyOf(sample, column) > NEARLY_AS_VARIED * most && tellsIdsApart(column));
  const naming = chosen === undefined ? [] : namingFrom(chosen);
  const isNamed = (row: number): boolean => naming.some((column) => sample.grid.shown(row, column));
  return shareOf(sample.described, isNamed) >= MOST ? chosen : undefined;
}

/** A column that repeats each text down a run of rows holds groups, and the names stand beside it or its ids. */
function innerName(header: Header, sample: Sample, own: number): number | undefined {
  const { source, fields } = header;
  const beside = own + (fields.get(source.keyField ?? '') === own + 1 ? 2 : 1);
  const [next, count] = [columnAt(header, beside), sample.described.length];
  const texts = sample.described.map((row) => textOf(sample.grid.shown(row, own)));
  const runs = texts.filter((text, at) => text !== texts[at - 1]).length;
  const holdsGroups = runs * 2 <= count && count > 3 && !fields.has(source.periodField ?? '');
  return holdsGroups && isFree(next, header) && varietyOf(sample, beside) >= MOST * count ? beside : undefined;
}

/** The columns on either side of the name's that name the rows which it leaves blank. */
function stepsOf(header: Header, sample: Sample, room: Span): number[] {
  const { grid, rows, described } = sample;
  const naming = header.columns.filter((column) => namesRows(column, header)).map(({ column }) => column);
  const own = header.fields.get(header.source.nameField ?? '') ?? 0;
  const isGap = (row: number): boolean => !naming.some((column) => grid.own(row, column));
  const filled = (column: number, among: readonly number[]): number[] => among.filter((row) => grid.own(row, column));
  const isInner = (column: number): boolean =>
    filled(column, described).filter(isGap).length >= Math.max(2, FILLS_GAPS * filled(column, rows).length);
  // Where names repeat, the groups that are written once beside them tell them apart.
  const haveNamesakes = varietyOf(sample, own) < cellsIn(sample, own).length;
  const isOuter = (column: number): boolean =>
    shareOf(filled(column, rows), isGap) > 0.5 || (haveNamesakes && filled(column, rows).length * 2 <= rows.length);

  const steps: number[] = [];
  const walk = (columns: readonly number[], isStep: (column: number) => boolean): void => {
    for (const column of columns) {
      const headed = columnAt(header, column);
      const isPassedOver = naming.includes(column) || shareOf(cellsIn(sample, column), isWords) < MOST;
      if (headed.use === 'field' && headed.field !== header.source.keyField) return;
      if (isPassedOver) continue;
      if (!isFree(headed, header) || !isStep(column)) return;
      steps.push(column);
      naming.push(column);
    }
  };
  walk(columnsFrom(own + 1, Math.min(room.right, Math.max(...header.fields.values()))), isInner);
  walk(columnsFrom(room.left, own - 1).reverse(), isOuter);
  return steps;
}

/** Numbers such as 1, 1.1 and 1.2 before the names show which rows head others, whatever their header. */
function withOutlineNumbers(header: Header, sample: Sample, room: Span): Header {
  const last = header.columns.findLast((column) => namesRows(column, header))?.column ?? 0;
  const numbered = columnsFrom(room.left, last - 1).filter((column) => {
    const headed = columnAt(header, column);
    const texts = cellsIn(sample, column).map(textOf);
    const isOpen = isFree(headed, header) || headed.use === 'misfit';
    const areNumbers = shareOf(texts, (text) => OUTLINE_NUMBER.test(text)) >= MOST;
    const isOutline =
      shareOf(texts, (text) => /\.\d/u.test(text)) > 1 / 3 && new Set(texts).size >= MOST * texts.length;
    return isOpen && areNumbers && isOutline;
  });
  return withColumns(
    header,
    numbered.map((column) => ({ column, parts: columnAt(header, column).parts, use: 'rowNumber' })),
  );
}

function columnsFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, at) => first + at);
}
