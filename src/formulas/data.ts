import type { Implied, Source } from '../pack/vocabulary.js';
import type { Text } from '../base/text.js';
import type { Scalar, ValueType } from '../values/types.js';

/** What drafting finds, from the sheets to the entries of the pack. */

/** A source's row by column name, with `sheet` and `file`. A category is in one spelling. */
export type DataRow = Readonly<Record<string, Scalar | undefined>>;

export interface DataColumn {
  readonly name: string;
  /** Empty for `sheet` and `file`, and for what else has no column. */
  readonly headers: readonly string[];
  readonly implied?: Implied;
  readonly type: ValueType;
  /** Every sheet of the source has it. */
  readonly everywhere: boolean;
  /** Each value, with all its spellings. */
  readonly values: ReadonlyMap<string, readonly string[]>;
  /** Values that say a row was tried and decided. */
  readonly decided?: ReadonlySet<string>;
  /** Outcomes that no row has today, with the words for them. */
  readonly absent: ReadonlyMap<string, readonly string[]>;
  readonly bundles?: readonly Bundle[];
}

/** Several values of a column, which a report may count under one word. */
export interface Bundle {
  readonly means: 'tried' | 'ended' | 'unended' | 'named';
  readonly values: readonly string[];
}

/** The tables, in any sheets and files, that have much the same headers. */
export interface DataSource {
  readonly name: string;
  readonly key?: string;
  readonly needs: readonly string[];
  readonly columns: readonly DataColumn[];
  readonly rows: readonly DataRow[];
  readonly places: readonly { readonly file: string; readonly sheet?: string }[];
  /** It may only repeat what other sheets hold. */
  readonly isSummary: boolean;
  /** The sheets or files that count, where the others repeat their rows. */
  readonly only?: Pick<Source, 'sheets' | 'files'>;
  /** It is the part of another source that one section of the report is about. */
  readonly part?: { readonly of: DataSource; readonly filter: Filter };
}

/** The rows in which a column has a value, one of a bundle's, or none; or, if `negated`, the others. */
export interface Filter {
  readonly column: DataColumn;
  readonly value?: string;
  readonly bundle?: Bundle;
  readonly negated?: boolean;
  /** What the rows must pass as well. */
  readonly and?: Filter;
}

/** A value that is worked out from some of a source's rows. */
export interface Measure {
  readonly source: DataSource;
  readonly take: 'count' | 'sum' | 'average' | 'min' | 'max' | 'distinct' | 'copy';
  readonly column?: DataColumn;
  /** A second column, by which the first is multiplied in each row. */
  readonly times?: DataColumn;
  readonly filter?: Filter;
}

/** `values`: the numbers alone prove it. `name`: only the label does, since the report's number is another. */
export type Grounds = 'both' | 'values' | 'name';

/** A field of the pack: a column, a total or a figure of the report, or a step towards one. */
export interface Field {
  readonly name: string;
  readonly type: ValueType;
  /** Empty for a figure that is named only so that every result lists it as unchecked. */
  readonly is: string;
  readonly also: readonly string[];
  readonly measure?: Measure;
  /** Its header or label. A step has none. */
  readonly words?: string;
  readonly title?: string;
  readonly under?: string;
  readonly isShare?: boolean;
  readonly isInSentence?: boolean;
  readonly match?: Match;
}

export interface Match {
  /** Names the column or the figure from one attempt to the next. */
  readonly id: string;
  readonly grounds: Grounds;
  readonly agreeing: number;
  readonly compared: number;
}

/** A table under `facts`. */
export interface FactTable {
  readonly name: string;
  /** Where it is in this report. Lines of text have no table. */
  readonly tables: readonly number[];
  readonly heading?: string;
  readonly section?: string;
  readonly links: Readonly<Record<string, Readonly<Record<string, unknown>>>>;
  readonly fields: readonly Field[];
  /** Further rows that it is confined to, or that must all be listed. */
  readonly filters: readonly (readonly [DataSource, Filter])[];
  readonly items?: Items;
  /** The label of its total row, where that is no usual word for a total. */
  readonly totalWord?: string;
}

/** What a table with a row for each item is about. */
export interface Items {
  readonly source: DataSource;
  readonly column: DataColumn;
  readonly header: string;
  /** The report's word for a value, where it is not the data's. */
  readonly renamed: ReadonlyMap<string, string>;
  readonly listed: readonly string[];
  readonly known: number;
  /** The state of the items that the table must hold. A selection has none. */
  readonly state?: { readonly name: string; readonly is: string; readonly fineWhen?: string };
  readonly joined: readonly (readonly [DataSource, DataColumn])[];
}

export interface Unmatched {
  readonly what: 'table' | 'column' | 'figure';
  readonly table?: number;
  readonly text: string;
  readonly reason: Text;
}
