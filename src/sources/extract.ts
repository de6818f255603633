import { sourceAddress } from '../base/address.js';
import type { SheetCell } from '../formats/content.js';
import type { Field } from '../pack/vocabulary.js';
import { currencyOf } from '../values/currency.js';
import { discOf } from '../values/discs.js';
import { isBlank, tidy } from '../values/fold.js';
import { dateOrderOf } from '../values/dates.js';
import type { ReadValue, Scalar } from '../values/types.js';
import { statedScale } from '../values/numbers.js';
import { columnReader, type ReadContext } from '../values/column-reader.js';
import type { SourceBlock, SourceRow } from '../reading/evidence.js';
import { textOf } from '../layout/grid.js';
import type { Author } from './authors.js';
import { completerOf } from './implied.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import { spellingsOf } from '../lexicon/sheets.js';
import type { BodyRow, SourceTable } from '../reading/sources.js';
import { periodInTitles, periodOfTable } from './period.js';
import { unlistedValue } from './unlisted.js';

type Late = 'key' | 'keyFrom' | 'partOf';

/** A row as read, before it is known which item it is and whether it counts. */
export interface Entry {
  readonly table: SourceTable;
  /** Its key is filled in later, in place: copying every row of a long history is slow. */
  readonly row: Omit<SourceRow, Late> & { -readonly [Name in Late]?: SourceRow[Name] };
  readonly period?: number;
  /** Nothing gives its period, so it has the report's. */
  readonly assumed?: boolean;
  readonly id?: string;
  readonly name?: string;
  readonly parent?: string;
  readonly bare?: boolean;
  readonly heads?: boolean;
  readonly headedBy?: number;
  /** It is only the name of a group, which stands on the row of its first item. */
  readonly isGroup?: boolean;
  author?: Author;
}

interface DatedRow {
  readonly body: BodyRow;
  readonly period?: number;
  /** Its period cell holds something that is no period. */
  readonly unreadable?: string;
  /** Where the table has a column for each period: this period's, by field. */
  readonly columns?: Readonly<Record<string, number>>;
}

/** Each row's period: from its column, a heading row above it, or the names around the table. */
export function periodsOfRows(
  table: SourceTable,
  tables: readonly SourceTable[],
  near: number | undefined,
): DatedRow[] {
  const { source, grid, rows, file } = table;
  if (source.periodField === undefined) return rows.map((body) => ({ body }));
  const perPeriod = columnsByPeriod(table, near);
  if (perPeriod.size > 0) {
    return [...perPeriod].flatMap(([period, columns]) =>
      rows
        .filter(({ row }) => Object.values(columns).some((column) => grid.own(row, column)))
        .map((body) => ({ body, period, columns })),
    );
  }

  const outer = periodOfTable(table, tables, near)?.period;
  const column = table.fields.get(source.periodField);
  const cells = rows.map(({ row }) => (column === undefined ? undefined : grid.shown(row, column)));
  const read = remembering(columnReader({ type: 'period' }, cells, { near, date1904: file.workbook.date1904 }));
  let captions: readonly string[] = [];
  let current = outer;
  return rows.map((body, at) => {
    if (body.captions !== captions) current = periodInTitles(body.captions, near)?.period ?? current;
    captions = body.captions;
    const { value, unreadable } = read(cells[at]);
    if (unreadable) return { body, period: outer, unreadable: textOf(cells[at]) };
    // People write the week once, and leave the cells under it empty.
    if (value !== undefined) current = Number(value);
    return { body, period: current };
  });
}

function columnsByPeriod({ columns }: SourceTable, near: number | undefined): Map<number, Record<string, number>> {
  const periods = new Map<number, Record<string, number>>();
  for (const column of columns) {
    if (column.use !== 'period') continue;
    const period = periodInTitles([column.parts.join(' ')], near)?.period;
    if (period !== undefined) periods.set(period, { ...periods.get(period), [column.field]: column.column });
  }
  return periods;
}

/** Reads a table's values. Rows with no period anywhere are given `period`. */
export function entriesOf(
  table: SourceTable,
  tables: readonly SourceTable[],
  lexicon: Lexicon,
  { near, period: usual }: { readonly near?: number; readonly period?: number },
): Entry[] {
  const { source, grid } = table;
  const fields = source.fields.filter(({ name }) => name !== source.periodField && columnsOf(table).has(name));
  const readerOf = readersOf(table, lexicon, near);
  const blockOf = blocksOf(table);
  const complete = completerOf(table);
  const signed = source.fields.filter(({ signOf }) => signOf !== undefined);

  const discs = new Set(fields.filter(hasDiscs));
  const discAt = (row: number, column: number, { columns }: SourceBlock): SheetCell | undefined => {
    const naming = columns[source.nameField ?? ''] ?? columns[source.keyField ?? ''];
    const [own, beside] = [column, naming].map((at) => grid.sheet.colours?.get(`${row}:${at}`));
    const value = discOf(textOf(grid.own(row, column)), own, beside);
    return value === undefined ? undefined : { kind: 'text', value };
  };

  const entries = periodsOfRows(table, tables, near).map((dated): Entry => {
    const { body, columns } = dated;
    const block = blockOf(body.nameColumn, columns);
    const values: Record<string, Scalar> = {};
    let unreadable: Record<string, string> | undefined;
    let others: Record<string, Scalar> | undefined;
    let mergedFrom: Record<string, number> | undefined;
    for (const field of fields) {
      const column = block.columns[field.name] ?? -1;
      const merge = grid.mergeAt(body.row, column);
      const inherited = merge !== undefined && merge.top < body.row;
      if (merge && (merge.left !== column || (inherited && (field.type === 'money' || merge.top <= table.bottom))))
        continue;
      const at = merge?.top ?? body.row;
      const cell = (discs.has(field) && discAt(at, column, block)) || grid.own(at, column);
      if (!cell) continue;
      const reading = readerOf(field, column)(cell);
      if (field.closed && !body.bare && !body.heads && !isListed(field, reading))
        throw unlistedValue(
          field,
          textOf(cell),
          table,
          sourceAddress(body.row, column, block.entries),
          lexicon.vocabulary.folder === undefined ? lexicon.vocabulary.name : undefined,
        );
      if (inherited) (mergedFrom ??= {})[field.name] = merge.top + 1;
      if (reading.unreadable && field.rereads) continue;
      if (reading.unreadable) (unreadable ??= {})[field.name] = textOf(cell);
      else if (reading.value !== undefined) values[field.name] = reading.value;
      if (reading.other !== undefined && field.type === 'date') (others ??= {})[field.name] = reading.other;
    }
    complete(body.row, values);
    for (const { name, signOf = '' } of signed) {
      const column = block.columns[signOf] ?? -1;
      const currency = values[name] ?? currencyOf(textOf(grid.own(body.row, column)), headerAt(table, column));
      if (currency !== undefined) values[name] = currency;
    }

    const period =
      source.periodField === undefined ? undefined : (dated.period ?? (dated.unreadable ? undefined : usual));
    if (source.periodField !== undefined) {
      if (period !== undefined) values[source.periodField] = period;
      if (dated.unreadable) (unreadable ??= {})[source.periodField] = dated.unreadable;
      const top = grid.mergeAt(body.row, block.columns[source.periodField] ?? -1)?.top ?? body.row;
      if (top < body.row) (mergedFrom ??= {})[source.periodField] = top + 1;
    }
    const id = source.keyField === undefined ? undefined : values[source.keyField]?.toString();
    const name = source.nameField === undefined ? undefined : values[source.nameField]?.toString();
    const keyFrom = id === undefined && name !== undefined ? source.nameField : source.keyField;
    const row = {
      block,
      row: body.row + 1,
      key: undefined,
      values,
      unreadable,
      others,
      mergedFrom,
      keyFrom,
      under: body.parent,
    };
    const assumed = period !== undefined && dated.period === undefined;
    const { parent, bare, heads, headedBy } = body;
    return { table, row, period, assumed, id, name, parent, bare, heads, headedBy };
  });
  return [...entries, ...groupsIn(table, entries)];
}

/** The outer steps of a stepped name, where they share a row with an inner one: once each in a period. */
function groupsIn(table: SourceTable, entries: readonly Entry[]): Entry[] {
  const { nameField = '', periodField } = table.source;
  const steps = table.columns.filter((column) => 'basis' in column && column.field === nameField).slice(0, -1);
  const groups = new Map<string, Entry>();
  for (const { column } of steps) {
    const block = { file: table.file.file, sheet: table.grid.sheet.name, columns: { [nameField]: column } };
    for (const { row, period } of entries) {
      const name = tidy(textOf(table.grid.own(row.row - 1, column)));
      const place = `${period} ${name}`;
      if (isBlank(name) || (row.block.columns[nameField] ?? 0) <= column || groups.has(place)) continue;
      const values = {
        [nameField]: name,
        ...(periodField !== undefined && period !== undefined && { [periodField]: period }),
      };
      const own = { block, row: row.row, values, keyFrom: nameField };
      groups.set(place, { table, row: own, period, name, bare: true, heads: true, isGroup: true });
    }
  }
  return [...groups.values()];
}

/** An outline's names stand in several columns, so one table's rows may need several blocks. */
function blocksOf(
  table: SourceTable,
): (nameColumn?: number, columns?: Readonly<Record<string, number>>) => SourceBlock {
  const { file, grid, source } = table;
  const fields = columnsOf(table);
  const { entries } = grid.sheet;
  const blocks = new Map<object | undefined, Map<number | undefined, SourceBlock>>();
  return (nameColumn, own) => {
    const byName = blocks.get(own) ?? new Map<number | undefined, SourceBlock>();
    const known = byName.get(nameColumn);
    if (known) return known;
    const columns = { ...Object.fromEntries(fields), ...own };
    if (source.nameField !== undefined && nameColumn !== undefined) columns[source.nameField] = nameColumn;
    const block = { file: file.file, sheet: grid.sheet.name, columns, ...(entries && { entries }) };
    blocks.set(own, byName.set(nameColumn, block));
    return block;
  };
}

/** The column of each field, those that read another's cell again included. */
function columnsOf({ source, fields }: SourceTable): Map<string, number> {
  const again = source.fields.flatMap(({ name, rereads = '' }) => {
    const column = fields.get(name) ?? fields.get(rereads);
    return column === undefined ? [] : [[name, column] as const];
  });
  return new Map([...fields, ...again]);
}

function headerAt({ columns }: SourceTable, column: number): string {
  return columns.find((headed) => headed.column === column)?.parts.join(' ') ?? '';
}

type Reader = (cell: SheetCell | undefined) => ReadValue;

function readersOf(
  table: SourceTable,
  lexicon: Lexicon,
  near: number | undefined,
): (field: Field, column: number) => Reader {
  const { source, grid, rows, fields, titles, file } = table;
  const cellsOf = (column: number): (SheetCell | undefined)[] => rows.map(({ row }) => grid.own(row, column));
  const typedDates = source.fields
    .filter(({ type }) => type === 'date')
    .flatMap(({ name }) => cellsOf(fields.get(name) ?? -1))
    .flatMap((cell) => (cell?.kind === 'text' ? cell.value : []));
  const context: ReadContext = {
    near,
    order: dateOrderOf(new Set(typedDates)),
    date1904: file.workbook.date1904,
    blank: lexicon.list('blank'),
    titles: lexicon.list('titles'),
    groups: lexicon.list('groups'),
  };
  const readers = new Map(source.fields.map((field) => [field, new Map<number, Reader>()]));
  return (field, column) => {
    const known = readers.get(field)?.get(column);
    if (known) return known;
    const header = headerAt(table, column);
    const scale =
      field.type === 'money' ? [header, ...titles].map((text) => statedScale(text)).find(Boolean) : undefined;
    const read = columnReader({ type: field.type, values: spellingsOf(field) }, cellsOf(column), {
      ...context,
      header,
      scale,
    });

    const reader = remembering(read);
    readers.get(field)?.set(column, reader);
    return reader;
  };
}

/** A history repeats the same few texts many times. */
function remembering(read: Reader): Reader {
  const known = { text: new Map<string, ReadValue>(), date: new Map<string, ReadValue>() };
  return (cell) => {
    if (cell?.kind !== 'text' && cell?.kind !== 'date') return read(cell);
    let reading = known[cell.kind].get(cell.value);
    if (!reading) known[cell.kind].set(cell.value, (reading = read(cell)));
    return reading;
  };
}

function hasDiscs(field: Field): boolean {
  return Object.values(spellingsOf(field) ?? {}).some((words) => words.some((word) => discOf(word) === word));
}

function isListed({ values = {} }: Field, { value, unreadable }: ReadValue): boolean {
  return !unreadable && (value === undefined || Object.hasOwn(values, String(value)));
}
