import type { Text } from '../base/text.js';
import type { Scalar, ValueType } from '../values/types.js';
import type { Grammar } from './patterns/grammar.js';
import type { Readings } from './readings.js';
import type { LayoutWords } from './layout-words.js';

/** A loaded pack's vocabulary: all that the readers of sources, reports and sentences need to know of it. */

/** The words for one thing, by language code. */
export type Words = Readonly<
  Record<
    string,
    {
      /** A column's header, a section's heading or a summary's label. The first is its name in messages. */
      readonly heading: readonly string[];
      /** What a status cell says. */
      readonly label: readonly string[];
      /** Phrases in a sentence. */
      readonly says: readonly string[];
    }
  >
>;

/** How a source's row has a value that its own cell does not hold. */
export interface Implied {
  /** It has no column: it is the sheet's name, or the nearest row above that has a single cell. */
  readonly standsIn?: 'sheet' | 'banner';
  /** It has no column: it is the month of this date field, as 2026-01. */
  readonly monthOf?: string;
  /** It has no column: it is the values of these two fields, as "Sales / Travel". */
  readonly joins?: readonly string[];
  /** A blank cell has the value above it. */
  readonly fillDown?: boolean;
  readonly ifBlank?: string;
  /** An item that spans several rows has the first of these values that any of them has. */
  readonly worst?: readonly string[];
}

export interface Field extends Implied {
  readonly name: string;
  readonly type: ValueType;
  readonly words: Words;
  /** A category's values: text that has one of these headings is read as that name. */
  readonly values?: Readonly<Record<string, Words>>;
  /** A source whose category has any other value is refused. */
  readonly closed?: boolean;
  /** Without a column of its own, it is read from this other field's cell. */
  readonly rereads?: string;
  /** Words that speak for it within an unknown header. */
  readonly hints?: readonly string[];
  /** A table with this field, and none of those that the source needs, is a journal. */
  readonly tellsOfWork?: boolean;
  /** Where a row has no value for it, it is the code of the currency with which this money field is written. */
  readonly signOf?: string;
  /** The source column whose value it keeps. A calculated field has none. */
  readonly from?: { readonly source: string; readonly field: string };
  /** Only the report has it: it is read for rules to calculate with, and not compared. */
  readonly reportOnly?: boolean;
}

export interface Source {
  readonly name: string;
  /** The fields that identify a row's item: by id, else by name. With neither, each row stands alone. */
  readonly keyField?: string;
  readonly nameField?: string;
  readonly periodField?: string;
  /** A table is this source if it has a column from each of these groups of fields. */
  readonly needs: readonly (readonly string[])[];
  /** Sets of fields, the surest first, by whose values a row is known where it has no id or name. */
  readonly knownBy?: readonly (readonly string[])[];
  /** Words in a sheet's or a file's name that speak for this source, where a table could be another's too. */
  readonly called?: readonly string[];
  /** Patterns with `*`. If given, only such files or sheets are looked at. */
  readonly files?: readonly string[];
  readonly sheets?: readonly string[];
  /** The check goes on when no file holds this source. */
  readonly optional?: boolean;
  /** Only the rules' examples use it, so it is not shown among the sources. */
  readonly forExamples?: boolean;
  /** A schema in schemas/ for JSON files that hold its rows. Without one, JSON files are not sources. */
  readonly json?: string;
  readonly fields: readonly Field[];
}

/** A yes/no fact about an item, which a section, a label or a phrase can claim. */
export interface State {
  readonly name: string;
  /** Naming a person discloses it of those of their items for which it holds. */
  readonly byPerson?: boolean;
  readonly words: Words;
}

/** A kind of thing that a report has rows about. */
export interface ItemKind {
  /** The fact table, such as `tasks`. */
  readonly name: string;
  /** One item for each value of this source's field: `key`, or a column (or `sheet`, `file`) to group by. */
  readonly onePer: { readonly source: string; readonly field: string };
  /** Among `fields`: the columns by which a report's row names its item. */
  readonly keyField?: string;
  readonly nameField?: string;
  /** Its source's, if it has one item for each key. */
  readonly knownBy?: Source['knownBy'];
  /** It is a group that only rules look at: no report names it. */
  readonly forRules?: boolean;
  /** What a report can show of it. */
  readonly fields: readonly Field[];
  readonly states: readonly State[];
  /** Headers of the column that holds a state's label. */
  readonly labelColumn: Words;
  /** Headers of columns whose text is read as sentences about the row's item. */
  readonly proseColumn: Words;
  /** If given, only tables under such a heading are about this kind. */
  readonly section: Words;
}

/** A value for the whole report: a count, a total, an average. */
export interface Figure extends Field {
  /** Its single-row fact table. */
  readonly table: string;
  /** It counts the items in this state, and shares the state's headings. */
  readonly counts?: string;
  /** It is what a total row shows under this column; with `state`, only in that state's section. */
  readonly under?: { readonly kind: string; readonly field: string; readonly state?: string };
  /** It stands for a sentence's count of all the items of a kind; with `field`, of those that have some word there. */
  readonly tallies?: { readonly kind: string; readonly field?: string };
  /** If given, its label means this figure only under such a heading. */
  readonly section: Words;
}

/** A column, or a table by its heading, that the pack knows and does not compare. */
export interface Skipped {
  readonly what: 'column' | 'table';
  readonly words: Words;
  readonly reason: Text;
}

export interface Vocabulary {
  /** The pack's name and, unless it is built in, its folder. */
  readonly name?: string;
  readonly folder?: string;
  /** Whether rows and reports belong to weeks. */
  readonly weekly: boolean;
  readonly sources: readonly Source[];
  readonly kinds: readonly ItemKind[];
  readonly figures: readonly Figure[];
  readonly skipped: readonly Skipped[];
  readonly words: Readonly<Record<string, LayoutWords>>;
  readonly grammar: Readonly<Record<string, Grammar>>;
  readonly readings: Readings;
  readonly settings: Readonly<Record<string, Scalar | readonly Scalar[]>>;
}
