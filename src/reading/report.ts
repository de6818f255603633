import type { ReportPlace } from '../base/result.js';
import type { Text } from '../base/text.js';
import type { Field } from '../pack/vocabulary.js';
import type { ReadValue, Scalar } from '../values/types.js';
import type { Basis, Candidate, OpenQuestion } from './entry.js';
import type { Passage, Section } from './evidence.js';

/**
 * What each part of a report was taken for. It is total: a cell is in one row (a merged cell in each that it covers)
 * or is given as its lines, and so is every line of the body and of the page's margins.
 */

/** An item that a row or a line is about. */
export interface Link {
  readonly of: string;
  /** As the sources spell it; as the report does, if they do not have it. */
  readonly key: string;
  readonly basis: Basis;
}

/** What a row, a line or a passage was taken for. */
export interface Sense {
  /**
   * `heading`: it says what the things under it or beside it are, as a table's header does. `text`: free text that
   * claims nothing. `skipped`: it is known and not compared, as plans are. `unread`: it was not understood.
   */
  readonly takenFor: 'item' | 'figures' | 'heading' | 'text' | 'skipped' | 'unread';
  readonly items?: readonly Link[];
  /** Of anything but an item, where it is not simply the pack's words. */
  readonly basis?: Basis;
  /** Why it is skipped or unread. */
  readonly reason?: Text;
  /** What an unread one could be, the likeliest first. */
  readonly candidates?: readonly Candidate[];
}

export interface Taken extends Sense {
  readonly place: ReportPlace;
  readonly text: string;
}

/** One value of a cell. */
export interface Value {
  readonly field: Field;
  readonly text: string;
  readonly reading: ReadValue;
}

/** A value for the whole report. It only stands if it is no part of a breakdown. */
export interface FigureValue extends Value {
  readonly of: string;
  readonly place: ReportPlace;
  /** Its label, or its column's header. */
  readonly header?: string;
  /** It stands in a heading. */
  readonly line?: boolean;
  /** The same for values that would be parts of one breakdown. */
  readonly series: string;
}

export interface CellReading {
  /** Its quote is the cell's text. */
  readonly place: ReportPlace;
  /** Its column's header, or its label. */
  readonly header?: string;
  /** Only its column's values say what it holds, and not beyond doubt. */
  readonly guessedColumn?: boolean;
  /** What it gives of its row's item: values of fields, and states by their labels. */
  readonly values?: readonly Value[];
  readonly states?: readonly string[];
  /** Its label with the emoji of its colour, where the text alone does not tell. */
  readonly shownAs?: string;
  readonly figures?: readonly FigureValue[];
  /** It holds data, and is not compared. */
  readonly skipped?: boolean;
  /** What is left out of it and why, unless its row, column or table says so. */
  readonly notes?: readonly CellNote[];
}

export interface CellNote {
  readonly reason: Text;
  readonly text: string;
  readonly column?: string;
  readonly field?: string;
  /** The field as whose value it could not be read. */
  readonly unreadable?: string;
}

/** A table's row, or whatever stands for one: a column of a table on its side, a label with its values. */
export interface RowReading extends Taken {
  readonly cells: readonly CellReading[];
  /** An item's values by field, those that only the report has included. */
  readonly shown?: Readonly<Record<string, Scalar>>;
  /** All that the row says, where rows are known by their values. */
  readonly wording?: string;
  /** The items of a skipped row in a table of plans. */
  readonly concerns?: readonly Link[];
  /** The items that an unread row names, or cannot be told from. */
  readonly keys?: readonly string[];
  /** An id in an unread row that is shaped like the sources', and is none of theirs. */
  readonly strangeId?: string;
  readonly question?: OpenQuestion;
}

export interface ColumnReading {
  /** From 1. */
  readonly column: number;
  readonly header: string;
  /** It has its fields, or the reason why it is not compared. Status labels are the field `label`. */
  readonly fields?: readonly string[];
  readonly basis?: Basis;
  readonly reason?: Text;
  /** What is not compared in a column that is. */
  readonly caveat?: Text;
  /** The field that it is likeliest to be, where it is not compared and could hide a mistake. */
  readonly resembles?: string;
  readonly question?: OpenQuestion;
}

/** A table, or the rows of one that share a header and a heading. */
export interface TablePart {
  readonly is: 'part';
  readonly table: number;
  readonly heading?: string;
  /** The multiple in which its section states its amounts. */
  readonly scale?: number;
  /** `layout`: it only arranges text. `skipped`: it is known and not compared. */
  readonly takenFor: 'items' | 'figures' | 'layout' | 'skipped' | 'unrecognised';
  readonly reason?: Text;
  /** For `items`: their kind, and the list that they form. */
  readonly list?: {
    readonly kind: string;
    readonly sections: readonly Section[];
    readonly block: number;
    readonly selection?: boolean;
    /** Its heading is about plans, yet it shows today's figures. */
    readonly otherTime: boolean;
    /** The items that its unlinked rows may be, and the states in which they would disclose them. */
    readonly mayHold?: { readonly keys: readonly string[]; readonly states: readonly string[] };
  };
  /** Whether its heading means plans. */
  readonly question?: OpenQuestion;
  readonly headerRows: readonly number[];
  readonly columns: readonly ColumnReading[];
  readonly rows: readonly RowReading[];
}

export interface LineReading extends Taken {
  readonly is: 'line';
  readonly margin?: 'header' | 'footer' | 'footnote';
  /** What the reader of sentences is given of it. Until that has spoken, a line that is no heading is `unread`. */
  readonly passages?: readonly Passage[];
  /** What the list under a heading holds. */
  readonly question?: OpenQuestion;
  /** The count in a heading. */
  readonly figures?: readonly FigureValue[];
}

export type ReportEntry = TablePart | LineReading;

export interface ReportReading {
  /** In the order of reading. The lines of a cell follow their table's part, and the margins come last. */
  readonly entries: readonly ReportEntry[];
  /** The headings that set out to list all that is in their state, and those that only comment beside such a one. */
  readonly sections: readonly Section[];
  readonly asides: ReadonlySet<Section>;
  /** The series whose figures differ, so that each is about a part of the items. */
  readonly breakdowns: ReadonlySet<string>;
  readonly hiddenSheets: readonly string[];
}

/** Every row and line of the report, with what it was taken for. */
export function takenIn({ entries }: Pick<ReportReading, 'entries'>): readonly (RowReading | LineReading)[] {
  return entries.flatMap<RowReading | LineReading>((entry) => (entry.is === 'line' ? [entry] : entry.rows));
}

export function figuresIn(entry: ReportEntry): readonly FigureValue[] {
  const holders = entry.is === 'line' ? [entry] : entry.rows.flatMap(({ cells }) => cells);
  return holders.flatMap<FigureValue>(({ figures }) => figures ?? []);
}

/** Gives what the row or the lines at a place were taken for: by its paragraph if it has one, else by table and row. */
export function createLookup(reading: ReportReading): (place: ReportPlace) => readonly Taken[] {
  const nameOf = ({ paragraph, table, row }: ReportPlace): string => String(paragraph ?? `${table}:${row}`);
  const index = new Map<string, Taken[]>();
  for (const taken of takenIn(reading)) {
    const places = [taken.place, ...('cells' in taken ? taken.cells.map(({ place }) => place) : [])];
    for (const name of new Set(places.map(nameOf))) index.set(name, [...(index.get(name) ?? []), taken]);
  }
  return (place) => index.get(nameOf(place)) ?? [];
}

/** The reading with what the reader of sentences made of each passage. `senses` are in the passages' order. */
export function withSenses(reading: ReportReading, senses: readonly Sense[]): ReportReading {
  let next = 0;
  const entries = reading.entries.map((entry): ReportEntry => {
    if (entry.is !== 'line' || !entry.passages) return entry;
    const own = senses.slice(next, (next += entry.passages.length));
    const items = own.flatMap((sense) => sense.items ?? []);
    const leading = own.find(({ takenFor }) => takenFor === 'item') ?? own[0];
    const isHeading = entry.takenFor === 'heading' && items.length === 0;
    return isHeading || !leading ? entry : { ...entry, ...leading, items };
  });
  return { ...reading, entries };
}
