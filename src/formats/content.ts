import type { JsonEntries } from '../base/address.js';
import type { Colours, SheetCell } from '../base/cell.js';

/** What the readers give: grids and blocks with coordinates. All text is NFC. */

export type { JsonEntries, SheetCell };

/** Inclusive, counted from 0. */
export interface Merge {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Sheet {
  /** A CSV file's only sheet has no name. */
  readonly name?: string;
  readonly hidden?: boolean;
  /** `rows[0][0]` is A1. Both levels may have holes. A merged range has its value in its first cell only. */
  readonly rows: readonly (readonly (SheetCell | undefined)[] | undefined)[];
  readonly merges: readonly Merge[];
  /** The outline level of each row that is grouped, from 1. */
  readonly levels?: ReadonlyMap<number, number>;
  /** The columns that are hidden, from 0. Their cells are read like any other. */
  readonly hiddenColumns?: ReadonlySet<number>;
  /** By `row:column`, from 0: the cells that have a colour, empty ones included. */
  readonly colours?: ReadonlyMap<string, Colours>;
  readonly entries?: JsonEntries;
}

export interface Workbook {
  readonly sheets: readonly Sheet[];
  /** Serial numbers count from 1904, not 1900. */
  readonly date1904?: boolean;
}

/** Where a piece of a report stands when the report is a workbook. */
export interface SheetAddress {
  readonly sheet?: string;
  readonly cell: string;
}

export interface Paragraph {
  readonly kind: 'paragraph';
  /** From 1, over all the body's paragraphs in document order: empty ones, and those in tables and text boxes, too. */
  readonly number: number;
  /** As a reader sees it. A line break is `\n`, a tab `\t`. Word's automatic bullet or number is not part of it. */
  readonly text: string;
  /** From a heading style or an outline level: 0 for the title, 1 for the top level. */
  readonly heading?: number;
  /** Depth in one of Word's lists, from 0. */
  readonly listLevel?: number;
  /** All of its text is bold. */
  readonly bold?: boolean;
  readonly address?: SheetAddress;
  /** The slide or page on which it starts, from 1, where the document has `pages`. */
  readonly page?: number;
}

export interface TableCell extends Colours {
  /** The first grid row and grid column that it covers, from 1. */
  readonly row: number;
  readonly column: number;
  readonly rowSpan: number;
  readonly columnSpan: number;
  /** Its own paragraphs joined by `\n`, without those of nested tables. */
  readonly text: string;
  readonly blocks: readonly Block[];
  readonly address?: SheetAddress;
  /** As a paragraph's. */
  readonly page?: number;
  /** The file does not show where it begins and ends, so its text may belong to a neighbour. */
  readonly doubtful?: boolean;
}

export interface Table {
  readonly kind: 'table';
  /** From 1, in the order in which tables open, nested and layout tables included. */
  readonly number: number;
  /** `rows[0][0]` is row 1, grid column 1. A merged cell is the same object in each position that it covers. */
  readonly rows: readonly (readonly (TableCell | undefined)[])[];
}

export type Block = Paragraph | Table;

/** A slide or a page that was not read, or not all of it. */
export interface UnreadPage {
  readonly page: number;
  readonly cause: 'hidden' | 'picture' | 'scan' | 'workbook';
}

export interface Document {
  /** The body. A text box's blocks follow the paragraph that anchors it. */
  readonly blocks: readonly Block[];
  /** The paragraphs around the body. */
  readonly margins: readonly { readonly kind: 'header' | 'footer' | 'footnote'; readonly text: string }[];
  /** The names of a workbook's hidden sheets that hold something. They are not among the blocks. */
  readonly hiddenSheets?: readonly string[];
  /** What its blocks' `page` counts. Word, Hangul and Markdown files do not store their pages. */
  readonly pages?: 'slide' | 'page';
  readonly unreadPages?: readonly UnreadPage[];
}
