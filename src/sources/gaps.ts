import { groupBy } from '../base/groups.js';
import { isFigure, type Grid } from '../layout/grid.js';
import { tablesIn } from '../layout/tables.js';
import type { Field, Source } from '../pack/vocabulary.js';
import type { Consulted } from '../reading/entry.js';
import type { Doubt, SourceRow } from '../reading/evidence.js';
import { cellOf } from '../reading/source-cell.js';
import type { Column, Header, PassedSheet, SourceReading, SourceTable } from '../reading/sources.js';
import { fold } from '../values/fold.js';
import type { Entry } from './extract.js';
import { hasAllItNeeds } from './find.js';
import { headerFrom } from './profile.js';
import { letterOf, sheetQuestion } from './stored.js';
import { columnQuestion, suggestionsFor } from './suggest.js';
import { headerPlace, headerText, sheetPlace, whereIs } from './wording.js';

/** What the sources hold and gave nothing to this week, where that could hide a mistake. */
export interface Gaps extends Consulted {
  readonly doubts: readonly Doubt[];
}

/** Rows of a later week whose item no other row has: the file may only be named for the Monday after. */
export function laterRows(
  entries: readonly Entry[],
  rows: readonly SourceRow[],
  source: Source,
  period = Infinity,
): Doubt[] {
  const later = entries.filter((entry) => !entry.bare && !entry.heads && (entry.period ?? period) > period);
  if (later.length === 0) return [];
  const seen = new Set(
    rows.flatMap(({ key, values, aliases = [] }) => [key, values[source.nameField ?? ''], ...aliases]),
  );
  const known = new Set([...seen].map((text) => fold(String(text ?? ''))).filter(Boolean));
  const strangers = later.filter(({ id = '', name = '' }) => !known.has(fold(id)) && !known.has(fold(name)));
  return [...groupBy(strangers, ({ id, name }) => id ?? name)].flatMap(([key, [first]]) => {
    if (!first || key === undefined) return [];
    const { row, table } = first;
    return {
      kind: 'laterRow',
      key,
      period: first.period,
      detail: whereIs(table),
      values: row.values,
      source: cellOf(row, 'key'),
    };
  });
}

/** Rows whose week cannot be read: one doubt for each table. Such an item may well have been handed in. */
export function undatedRows(
  undated: readonly Entry[],
  rows: readonly SourceRow[],
  source: Source,
  period?: number,
): Doubt[] {
  const { periodField: field = '', nameField = '' } = source;
  const current = undated.length > 0 ? rows.filter(({ values }) => values[field] === period) : [];
  const known = new Set(current.flatMap(({ key, values }) => [key, values[nameField]]));
  const lost = undated.filter(
    ({ id, name, row }) => row.unreadable?.[field] !== undefined && !known.has(id ?? name ?? ''),
  );
  return [...groupBy(lost, ({ table }) => table).values()].map((own) => {
    const keys = [...new Set(own.flatMap(({ id, name }) => id ?? name ?? []))];
    const { row } = own[0] as Entry;
    const detail = keys.slice(0, 3).join(', ') + (keys.length > 3 ? ', …' : '');
    return {
      kind: 'undatedRows',
      text: row.unreadable?.[field],
      count: own.length,
      detail,
      keys,
      source: cellOf(row, field),
    };
  });
}

/** Fields that a source is known by, or that an unknown column looks like, for which a table of this week has no column. */
export function missingColumns(tables: readonly SourceTable[], counted: readonly Entry[], period?: number): Gaps {
  const current = groupBy(
    counted.filter((entry) => entry.period === period),
    ({ table }) => table,
  );
  const doubts = new Map<string, Doubt>();
  const questions = [...current].flatMap(([table, entries]) => {
    const { source } = table;
    const isCentral = ({ name, type }: Field): boolean =>
      source.needs.flat().includes(name) && (type === 'date' || type === 'percent');
    const isShownInReports = ({ type }: Field): boolean =>
      source.periodField !== undefined && (type === 'person' || type === 'category');
    const wanted = source.fields.filter((field) => isCentral(field) || isShownInReports(field));
    return wanted.flatMap(({ name, type }) => {
      const lacking = entries.filter(({ row }) => !(name in row.block.columns) && !(name in row.values));
      if (lacking.length === 0) return [];
      const suggestion = suggestionsFor(table).find(({ field }) => field.name === name);
      const isUsual = tables.some((other) => other.fields.has(name));
      const text = suggestion && headerText(suggestion.column);
      const place = suggestion ? headerPlace(table, table, suggestion.column.column) : sheetPlace(table);
      const cause = `${name} ${text ?? whereIs(table)}`;
      const isGap = type === 'date' ? isUsual : suggestion !== undefined;
      if (isGap && !doubts.has(cause))
        doubts.set(cause, { kind: 'missingColumn', field: name, text, detail: whereIs(table), source: place });
      return suggestion ? columnQuestion(table, table, suggestion) : [];
    });
  });
  return { doubts: [...doubts.values()], questions };
}

/** Sheets and files that hold a table and were not read, and what the stored readings of sheets came to. */
export function sheetGaps({ tables, journals, passed }: SourceReading, sources: readonly Source[]): Gaps {
  const read = new Set([...tables, ...journals].map(({ file }) => file));
  // Beside a table that was read, other sheets are ordinary, unless one is named as a source would be.
  const isCalled = ({ grid }: PassedSheet): boolean =>
    sources.some(({ called = [] }) => called.some((word) => fold(grid.sheet.name ?? '').includes(fold(word))));
  const isUnread = (sheet: PassedSheet): boolean =>
    sheet.why === 'unrecognised' &&
    !sheet.grid.sheet.hidden &&
    (!read.has(sheet.file) || isCalled(sheet)) &&
    holdsTable(sheet.grid);
  const unread = [...groupBy(passed.filter(isUnread), ({ file }) => file).values()].flatMap((own) => own.slice(0, 1));
  const doubted = [...unread, ...passed.filter(({ why }) => why === 'draft' || why === 'copy')];
  const bases = [...tables, ...passed].flatMap(({ basis }) => (basis && 'stored' in basis ? basis.stored : []));
  return {
    doubts: [
      ...doubted.map((sheet): Doubt => ({ kind: 'unreadSource', text: whereIs(sheet), source: sheetPlace(sheet) })),
      ...tables.flatMap(emptyColumnsRead),
    ],
    questions: doubted.map((sheet) => sheetQuestion(sheet, proposedFor(sheet))),
    used: [...new Set(bases)],
  };
}

/** With a header or, as a bank's statement may be, without. */
function holdsTable(grid: Grid): boolean {
  const hasFigures = (row: number): boolean =>
    grid.filled(row).filter((column) => isFigure(grid.own(row, column))).length > 1;
  return grid.used.some(hasFigures) || tablesIn(grid).some(({ rows }) => rows.length > 1);
}

/** How a sheet would be read were each unknown column what it looks like, if that is enough. */
export function proposedFor({ header }: PassedSheet): Header | undefined {
  const columns = header?.columns.map((column): Column => {
    const field = column.use === 'unknown' ? column.candidates?.[0]?.is : undefined;
    return field === undefined ? column : { ...column, use: 'field', field, basis: { by: 'guess' } };
  });
  const proposed = header && headerFrom(header, columns ?? []);
  return proposed && hasAllItNeeds(proposed) ? proposed : undefined;
}

/** A column may have been inserted since the reading was written. */
function emptyColumnsRead(table: SourceTable): Doubt[] {
  const { grid, columns, source } = table;
  return columns.flatMap((column) => {
    if (!('basis' in column && 'stored' in column.basis) || !source.fields.some(({ name }) => name === column.field))
      return [];
    if (grid.used.some((row) => grid.own(row, column.column))) return [];
    const place = headerPlace(table, table, column.column);
    return {
      kind: 'missingColumn',
      count: 0,
      field: column.field,
      text: letterOf(column.column),
      detail: whereIs(table),
      source: place,
    };
  });
}
