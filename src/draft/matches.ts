import type { Text } from '../base/text.js';
import type { DataColumn, DataSource, Filter, Measure } from '../formulas/data.js';
import type { Proposal } from '../formulas/propose.js';
import type { ReportNumber } from '../layout/numbers.js';
import type { FigureReading } from '../pack/readings.js';
import type { ValueType } from '../values/types.js';

/** What drafting finds, as the entries of a pack. */

/** `values`: the numbers alone prove it. `name`: only the label does, since the report's number is another. */
export type Grounds = 'both' | 'values' | 'name';

/** A field of the pack: a column or a total of the report, or a step towards one. */
export interface Field {
  readonly name: string;
  readonly type: ValueType;
  readonly is: string;
  readonly also: readonly string[];
  readonly measure?: Measure;
  /** Its header or label. A step has none. */
  readonly words?: string;
  readonly title?: string;
  readonly under?: string;
  readonly isShare?: boolean;
  readonly isUnsure?: boolean;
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
  /** Where it is in this report. */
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

/** A single number, with the reading that says what it is. */
export interface DraftFigure {
  readonly number: ReportNumber;
  readonly label: string;
  readonly proposal: Proposal;
  readonly reading: FigureReading;
}

export interface Unmatched {
  /** A formula may yet give it, so `check` asks. */
  readonly isOpen?: boolean;
  readonly what: 'table' | 'column' | 'figure';
  readonly table?: number;
  readonly text: string;
  readonly reason: Text;
}
