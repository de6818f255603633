import type { Source } from '../pack/vocabulary.js';
import type { SourceFile } from '../reading/evidence.js';
import type { Grid } from '../layout/grid.js';

/** Rows and columns count from 0 here. */

export interface HeadedColumn {
  readonly column: number;
  /** Its stacked header texts, top to bottom. */
  readonly parts: readonly string[];
}

export type ColumnUse =
  | { readonly use: 'field'; readonly field: string }
  /** It names the row when the field's own column is blank: an outer level of an outline. */
  | { readonly use: 'level'; readonly field: string }
  /** One of several columns that hold the field, each for the period in its header. */
  | { readonly use: 'period'; readonly field: string }
  /** Another column fits the field better. */
  | { readonly use: 'second'; readonly field: string }
  /** The header names the field, and the values are of another type. */
  | { readonly use: 'misfit'; readonly field: string }
  /** The pack knows the header, as something that this source does not hold. */
  | { readonly use: 'other' }
  | { readonly use: 'rowNumber' }
  | { readonly use: 'unknown' };

export type Column = HeadedColumn & ColumnUse;

export interface Header {
  readonly source: Source;
  readonly top: number;
  readonly bottom: number;
  readonly columns: readonly Column[];
  /** The column of each field that it has. */
  readonly fields: ReadonlyMap<string, number>;
}

export interface BodyRow {
  readonly row: number;
  /** Where its name stands, if the table has one. */
  readonly nameColumn?: number;
  /** The section or parent row that it stands under. */
  readonly parent?: string;
  /** The text of the nearest row above that is no item, which may name a period. */
  readonly captions: readonly string[];
  /** It has a name and little else, so it counts only if the item is known from elsewhere. */
  readonly bare?: boolean;
}

export interface PassedRow {
  readonly row: number;
  readonly why: 'header' | 'total' | 'parent' | 'note' | 'unnamed' | 'continuation' | 'otherTable';
}

export interface SheetInFile {
  readonly file: SourceFile;
  readonly grid: Grid;
}

export interface LocatedTable extends Header, SheetInFile {
  /** The texts above the header, nearest first. */
  readonly titles: readonly string[];
  readonly rows: readonly BodyRow[];
  readonly passed: readonly PassedRow[];
}

export interface PassedSheet extends SheetInFile {
  /** `lesser`: beside a fuller table in the same file, this one is about something else. */
  readonly why: 'unrecognised' | 'excluded' | 'guide' | 'hidden' | 'lesser';
  /** The row that looks most like a header. */
  readonly header?: Header;
}

export interface LocatedSources {
  readonly files: readonly SourceFile[];
  readonly tables: readonly LocatedTable[];
  readonly passed: readonly PassedSheet[];
  /** A day near which the sources' latest data lies. */
  readonly anchor?: number;
  /** The latest week that they name. */
  readonly latest?: number;
}
