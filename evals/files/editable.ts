import type { CellValue } from './write-xlsx.js';

/** A document's table or a workbook's sheet, opened for edits. Rows and columns count from 0. */
export interface Grid {
  /** The heading above a table, or a sheet's name. */
  readonly name: string;
  /** How findings refer to it. */
  readonly place: { readonly table: number } | { readonly sheet: string };
  readonly texts: () => string[][];
  readonly set: (row: number, column: number, value: CellValue) => void;
  readonly dropRow: (row: number) => void;
  /** These two add a blank one at the end, formatted like the last. */
  readonly addRow: () => void;
  readonly addColumn: () => void;
}

export interface Prose {
  readonly paragraphs: () => string[];
  /** At the end of the section with this heading, or of the document. False if there is no such heading. */
  readonly addSentence: (text: string, isHeading?: (text: string) => boolean) => boolean;
}

export interface Editable {
  readonly grids: () => Grid[];
  /** At the end: a section of a document, or a sheet of a workbook. */
  readonly addSection: (heading: string, rows: readonly (readonly CellValue[])[]) => void;
  readonly prose?: Prose;
  readonly save: () => Promise<Uint8Array>;
}
