import type { Bound } from '../layout/bounds.js';
import type { Document, JsonEntries, Workbook } from '../formats/content.js';
import type { DOUBT_KINDS } from '../pack/engine-tables.js';
import type { StoredReading } from '../pack/readings.js';
import type { ReportPlace, SourcePlace, Unchecked } from '../base/result.js';
import type { Consulted } from './entry.js';
import type { Sense } from './report.js';
import type { Text } from '../base/text.js';
import type { ReadValue, Scalar } from '../values/types.js';

/** The normalised tables: what the readers make of the files, and all that the interpreter sees of them. */

/** The week and the day that a check is about. A pack without periods may have neither. */
export interface Time {
  readonly period?: number;
  readonly asOf?: number;
  /** Where there is neither: a day near which dates without a year lie. */
  readonly near?: number;
}

export interface SourceFile {
  /** As results name it: relative to the sources folder, with `/`, in NFC. */
  readonly file: string;
  /** The names of the folders that hold it, nearest first, the sources folder included. One may name its week. */
  readonly folders: readonly string[];
  readonly workbook: Workbook;
}

/** A file among the sources, before it is opened. */
export interface FilePlace extends Omit<SourceFile, 'workbook'> {
  readonly path: string;
}

export type PassedKind = 'document' | 'archive' | 'picture' | 'note';

/** A file that lies among the sources, and by its name is none. */
export interface PassedFile extends FilePlace {
  readonly kind: PassedKind;
  /** Its own folder holds a source. */
  readonly withSources: boolean;
  /** Its own folder holds the report. */
  readonly withReport: boolean;
}

export interface ReportFile {
  readonly file: string;
  readonly document: Document;
}

/** What the rows of one table in one sheet share. */
export interface SourceBlock {
  readonly file: string;
  readonly sheet?: string;
  /** The sheet's column, from 0, for each field that it has. */
  readonly columns: Readonly<Record<string, number>>;
  readonly entries?: JsonEntries;
}

export interface SourceRow {
  readonly block: SourceBlock;
  /** In the sheet, from 1. */
  readonly row: number;
  /** The item, in one spelling for all its rows: its id, else its name. */
  readonly key?: string;
  /** By field. The period field is always set. A blank is left out. */
  readonly values: Readonly<Record<string, Scalar>>;
  /** The text of each cell that could not be read, by field. */
  readonly unreadable?: Readonly<Record<string, string>>;
  /** The other reading of a date whose order is open, by field. */
  readonly others?: Readonly<Record<string, Scalar>>;
  /** For a value that comes from a merged cell above: that cell's row, from 1, by field. */
  readonly mergedFrom?: Readonly<Record<string, number>>;
  /** The field whose cell names the item: the id, else the name. */
  readonly keyFrom?: string;
  /** It is a parent row: it can be named and compared, and is never required. */
  readonly heads?: boolean;
  /** The name of the parent under which it stands. */
  readonly under?: string;
  /** For a field that this row's table has no column for: the other file's row that gave the value. */
  readonly borrowed?: Readonly<Record<string, SourceRow>>;
  /** The key of the parent row that heads it. */
  readonly partOf?: string;
  /** What a member's own sheet calls the item. */
  readonly aliases?: readonly string[];
}

/** Two files differ on one field of one item in one period. `kept` is the row that counts. */
export interface Conflict {
  readonly source: string;
  readonly field: string;
  readonly kept: SourceRow;
  readonly overruled: SourceRow;
}

/** Something that a reader could not settle. The pack's rules say how much it matters. */
export interface Doubt {
  readonly kind: (typeof DOUBT_KINDS)[number];
  readonly key?: string;
  readonly field?: string;
  readonly text?: string;
  readonly detail?: string;
  /** Of a number beneath the items: its value, and the sum of its column over the items since the last such row. */
  readonly number?: number;
  readonly above?: number;
  /** How many rows it is about. */
  readonly count?: number;
  /** Of a source row that does not count: its values. */
  readonly values?: SourceRow['values'];
  /** The share of the report that it stands for, from 0 to 100. */
  readonly share?: number;
  /** Items that it may be about. */
  readonly keys?: readonly string[];
  readonly period?: number;
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
}

export type Skip = Omit<Unchecked, 'reason'> & { readonly reason: Text };

export interface Sources extends Consulted {
  /** By source name: the rows that count. Later periods are left out, and there is one for each key and period. */
  readonly rows: Readonly<Record<string, readonly SourceRow[]>>;
  /** Likewise, rows that a report may name and is never required to: those that head others, or are not yet placed. */
  readonly parents?: Readonly<Record<string, readonly SourceRow[]>>;
  readonly conflicts: readonly Conflict[];
  readonly doubts: readonly Doubt[];
  readonly unchecked: readonly Skip[];
}

/** "This field of this item has this value." */
export interface Claim extends ReadValue {
  /** The fact table that it is about: an item kind, or a figure's table. */
  readonly of: string;
  /** The item as the sources spell it; as the report does, if they do not have it. A figure has none. */
  readonly key?: string;
  /** A field, a state or a figure. */
  readonly field?: string;
  /** The cell or the phrase, as written. */
  readonly text: string;
  readonly place: ReportPlace;
  /** The header of its column, as written. */
  readonly header?: string;
  /** Only its column's values say what it holds, so no rule can make an error of it. */
  readonly guessedColumn?: boolean;
  /** The state of the section in which it stands. */
  readonly under?: string;
  /** It is a line of text, not a table's cell. */
  readonly line?: boolean;
  /** Words that were not understood stand round it, so it may be about something else. */
  readonly loose?: boolean;
  /** Of a count: the word beside it, if the sources have that word as a value. */
  readonly word?: string;
  /** How it is written, so that a finding can write the fact alike: "A$1,580k" is `per` 1000. */
  readonly shownAs?: { readonly before: string; readonly per: number; readonly after: string };
}

/** A number that a figure reading names. */
export interface NumberClaim extends Claim {
  readonly block: number;
  readonly inSentence: boolean;
  readonly unsure: boolean;
  /** Its words make it a limit that the fact must keep to, as in "over 500". */
  readonly bound?: Bound;
}

/** A number, and the figure readings whose words find it. The first of them has it. */
export interface FoundNumber extends Pick<Claim, 'text' | 'place'> {
  readonly readings: readonly StoredReading[];
}

/** An item's row or line. `field` is the section's state and `value` is true; outside such a section it has neither. */
export interface Listing extends Claim {
  /** The same number for all rows of one table, its continuations included, or all lines of one list. */
  readonly block: number;
  /** The heading names several things ("late or stuck"), so the row claims only one of them. It is listed under each. */
  readonly mixed?: boolean;
  /** The heading says that the table is a selection. */
  readonly selection?: boolean;
  /** The line says more than its item's name and values, so it may be about a sub-step. */
  readonly partial?: boolean;
  /** All that the row says, where rows are known by their values. */
  readonly wording?: string;
  /** The row's values by field, those that only the report has included. */
  readonly shown?: Readonly<Record<string, Scalar>>;
}

/** A heading or title row that names a state, with or without anything under it. */
export interface Section {
  readonly of: string;
  readonly field: string;
  readonly mixed?: boolean;
  /** The heading's paragraph, or the table of a title row; no row and no quote. */
  readonly place: ReportPlace;
}

/** A sentence that names an item in words that were not understood, or that discloses a state of it and claims nothing. */
export interface Mention {
  readonly of: string;
  readonly key: string;
  /** The state, if it is about one. */
  readonly field?: string;
  /** What it counts as, should the state hold: a sentence that says so, a listing, or a line that may be one. */
  readonly as?: 'said' | 'listed' | 'doubted';
  readonly place: ReportPlace;
}

/** A paragraph or a line of one that is no heading and no data cell, for the reader of sentences. */
export interface Passage {
  /** Without its typed bullet or number. */
  readonly text: string;
  readonly place: ReportPlace;
  /** For an item of a list (Word's, typed, or lines in one cell): its depth, from 0. */
  readonly listLevel?: number;
  /** The typed outline number that was taken off it, which may be an id. */
  readonly number?: string;
  /** The heading above it, if that says nothing of its own and so may be an item's short name. */
  readonly title?: { readonly text: string; readonly look: string };
  /** Shared by the passages under one heading, and by no table's rows. */
  readonly block: number;
  /** What its heading says. */
  readonly sections: readonly Section[];
  /** Its heading is about plans or an earlier period. */
  readonly otherTime?: boolean;
  /** It stands among issues or risks. */
  readonly issue?: boolean;
  /** The multiple in which its section states its amounts. */
  readonly scale?: number;
  /** It is a cell in a table's column of people, and counts only for the people that it names. */
  readonly peopleOnly?: boolean;
  /** It is a status cell, so it speaks of its item's state even where it is not understood. */
  readonly status?: boolean;
  /** The item that it is about without naming it: its row's, or the one that its heading names. */
  readonly about?: { readonly of: string; readonly key: string };
}

/** A passage with one of the items that it is about, if it is about any. */
export interface TiedPassage {
  readonly of?: string;
  readonly key?: string;
  readonly text: string;
  readonly place: ReportPlace;
  /** Its heading is about what is to come; about an earlier period; about issues or risks. */
  readonly plan: boolean;
  readonly past: boolean;
  readonly issue: boolean;
  /** It is a point of a list, or stands in a table's cell. */
  readonly entry: boolean;
  /** It is tied to its item by some words, and not by a name or a stored reading. */
  readonly guessed: boolean;
  /** The items that one without an item may be about. */
  readonly maybe?: readonly string[];
}

/** A number in a passage about one item, which no phrase accounts for. */
export interface Counted extends Required<Pick<TiedPassage, 'of' | 'key' | 'text' | 'place' | 'plan'>> {
  readonly value: number;
  /** The place to which it may have been rounded. */
  readonly digits: number;
  readonly unit: string;
  readonly wording: string;
}

/** A data cell of the report that is compared, or is not. A cell that only names its row counts as compared. */
export interface CellMark {
  readonly table: number;
  readonly row: number;
  readonly column: number;
  readonly checked: boolean;
}

/** A line of the report that could claim something. `linked`: it was tied to an item or a figure. */
export interface LineMark {
  readonly paragraph?: number;
  readonly text: string;
  readonly linked: boolean;
}

/** What is read from passages. */
export interface ProseClaims extends Consulted {
  readonly listings: readonly Listing[];
  /** `Label: value` lines that give a figure. */
  readonly figures: readonly Claim[];
  readonly sentences: readonly Claim[];
  readonly mentions: readonly Mention[];
  readonly doubts: readonly Doubt[];
  readonly unchecked: readonly Skip[];
  /** What each passage was taken for, in their order. */
  readonly senses?: readonly Sense[];
  readonly tied?: readonly TiedPassage[];
  readonly quantities?: readonly Counted[];
  /** How many numbers nothing accounts for. */
  readonly uncheckedNumbers: number;
}

/** What is read from headings and tables. */
export interface TableClaims extends Consulted {
  readonly sections: readonly Section[];
  readonly listings: readonly Listing[];
  readonly cells: readonly Claim[];
  readonly labels: readonly Claim[];
  readonly mentions: readonly Mention[];
  readonly figures: readonly Claim[];
  readonly doubts: readonly Doubt[];
  readonly unchecked: readonly Skip[];
  /** The data cells that gave no claim: those of unchecked columns and tables, and unreadable ones. */
  readonly skippedCells: readonly Omit<CellMark, 'checked'>[];
  readonly passages: readonly Passage[];
}

export type Claims = TableClaims &
  ProseClaims & {
    readonly lines?: readonly LineMark[];
    readonly numbers?: readonly NumberClaim[];
    readonly found?: readonly FoundNumber[];
    /** What last week's report claimed, of this week's items. */
    readonly previous?: Claims;
  };

/** For what follows from the sources alone. */
export const NO_CLAIMS: Claims = {
  ...{ sections: [], listings: [], cells: [], labels: [], figures: [], sentences: [], mentions: [] },
  ...{ doubts: [], unchecked: [], skippedCells: [], passages: [], uncheckedNumbers: 0 },
};
