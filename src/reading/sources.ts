import type { Grid } from '../layout/grid.js';
import type { HeadedColumn } from '../layout/headers.js';
import type { Source } from '../pack/vocabulary.js';
import type { Basis, Candidate } from './entry.js';
import type { SourceFile } from './evidence.js';

/**
 * What each part of the sources is taken for. A table is kept as rows and columns, not as cells, so that a long one
 * stays cheap; `cellsOf` spells it out. Rows and columns count from 0.
 */
export interface SourceReading {
  readonly files: readonly SourceFile[];
  readonly tables: readonly SourceTable[];
  /** Tables that only add the members' words to the others' rows. */
  readonly journals: readonly SourceTable[];
  readonly passed: readonly PassedSheet[];
  readonly margins: readonly Margin[];
  /** A day near which the sources' latest data lies. */
  readonly anchor?: number;
  /** The latest week that they name. */
  readonly latest?: number;
}

export interface SheetInFile {
  readonly file: SourceFile;
  readonly grid: Grid;
}

export type { HeadedColumn };

export type ColumnUse =
  /**
   * `level`: it names the row when the field's own column is blank, as an outer level of an outline does.
   * `period`: it is one of several columns that hold the field, each for the period in its header.
   */
  | { readonly use: 'field' | 'level' | 'period'; readonly field: string; readonly basis: Basis }
  /** `second`: another column fits the field better. `misfit`: the header names the field, and the values do not. */
  | { readonly use: 'second' | 'misfit'; readonly field: string }
  /** `other`: the pack knows the header, as something that this source does not hold. */
  | { readonly use: 'other' | 'rowNumber' }
  /** A candidate `is` a field that the table lacks, and that the values could be. */
  | { readonly use: 'unknown'; readonly candidates?: readonly Candidate[] };

export type Column = HeadedColumn & ColumnUse;

export interface Header {
  readonly source: Source;
  readonly top: number;
  readonly bottom: number;
  readonly columns: readonly Column[];
  /** The column of each field that it has. */
  readonly fields: ReadonlyMap<string, number>;
}

/** A row that is taken for an item. */
export interface BodyRow {
  readonly row: number;
  /** Where its name stands, if the table has one. */
  readonly nameColumn?: number;
  /** The section or parent row that it stands under. */
  readonly parent?: string;
  /** It heads the rows below. It can be named and compared, and is never required. */
  readonly heads?: boolean;
  /** The row that heads it. */
  readonly headedBy?: number;
  /** The text of the nearest row above that is no item, which may name a period. */
  readonly captions: readonly string[];
  /** It has a name and little else, so it counts only if the item is known from elsewhere. */
  readonly bare?: boolean;
}

export interface PassedRow {
  readonly row: number;
  readonly why: 'header' | 'total' | 'note' | 'unnamed' | 'continuation' | 'otherTable';
}

export interface SourceTable extends Header, SheetInFile {
  readonly basis: Basis;
  /** The texts above the header, nearest first. */
  readonly titles: readonly string[];
  readonly rows: readonly BodyRow[];
  readonly passed: readonly PassedRow[];
}

/** A sheet that is not read or, with `table`, one table of a sheet. */
export interface PassedSheet extends SheetInFile {
  readonly why:
    'unrecognised' | 'excluded' | 'ignored' | 'guide' | 'plan' | 'hidden' | 'lesser' | 'leftover' | 'copy' | 'draft';
  /** Nobody has said what an unrecognised sheet is. */
  readonly basis?: Basis;
  /** The row that looks most like a header. */
  readonly header?: Header;
  readonly table?: SourceTable;
}

/** What stands above and beside a sheet's tables: titles, legends, columns without a header. */
export interface Margin extends SheetInFile {
  /** By column: the rows. */
  readonly cells: ReadonlyMap<number, readonly number[]>;
}

export type CellUse =
  | { readonly as: 'header'; readonly table: SourceTable }
  | { readonly as: 'item'; readonly table: SourceTable; readonly under: Column }
  | { readonly as: 'passedRow'; readonly table: SourceTable; readonly why: PassedRow['why'] }
  | { readonly as: 'passedSheet'; readonly why: PassedSheet['why'] }
  | { readonly as: 'margin' };

export type ReadCell = SheetInFile & CellUse & { readonly row: number; readonly column: number };

/** Every cell of the sources that holds something, once, with what it is taken for. */
export function* cellsOf({ tables, journals, passed, margins }: SourceReading): Generator<ReadCell> {
  for (const table of [...tables, ...journals]) yield* cellsOfTable(table);
  for (const { file, grid, why, table } of passed) {
    const sheet = { file, grid, as: 'passedSheet', why } as const;
    if (table) for (const { row, column } of cellsOfTable(table)) yield { ...sheet, row, column };
    else for (const row of grid.used) for (const column of grid.filled(row)) yield { ...sheet, row, column };
  }
  for (const { file, grid, cells } of margins) {
    for (const [column, rows] of cells) for (const row of rows) yield { file, grid, as: 'margin', row, column };
  }
}

function* cellsOfTable(table: SourceTable): Generator<ReadCell> {
  const { file, grid, columns } = table;
  function* across(row: number, use: (under: Column) => CellUse): Generator<ReadCell> {
    for (const under of columns)
      if (grid.own(row, under.column)) yield { file, grid, row, column: under.column, ...use(under) };
  }
  for (let row = table.top; row <= table.bottom; row++) yield* across(row, () => ({ as: 'header', table }));
  for (const { row } of table.rows) yield* across(row, (under) => ({ as: 'item', table, under }));
  for (const { row, why } of table.passed) yield* across(row, () => ({ as: 'passedRow', table, why }));
}
