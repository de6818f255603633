import type { Implied } from '../pack/vocabulary.js';
import type { Scalar, ValueType } from '../values/types.js';

/** The sources' rows as formulas see them, and what can be worked out from them. */

/** A source's row by column name, with `sheet` and `file`. A category is in one spelling. */
export type DataRow = Readonly<Record<string, Scalar | undefined>>;

export interface DataColumn {
  readonly name: string;
  /** Empty for `sheet` and `file`, and for what else has no column. */
  readonly headers: readonly string[];
  readonly implied?: Implied;
  /** It is another source's column, found `by` a column of this one that holds that source's codes. */
  readonly via?: { readonly list: DataSource } & Readonly<Record<'code' | 'by' | 'column', DataColumn>>;
  readonly type: ValueType;
  /** Its numbers are ages, prices or marks, whose sum means nothing. */
  readonly isLevel?: boolean;
  /** It holds the difference of two others, as a variance does. */
  readonly isGap?: boolean;
  /** Its numbers only name its rows. */
  readonly isCode?: boolean;
  /** It says yes or no. */
  readonly isFlag?: boolean;
  /** Every sheet of the source has it. */
  readonly everywhere: boolean;
  /** Each value, with all its spellings. */
  readonly values: ReadonlyMap<string, readonly string[]>;
  /** Values that say a row was tried and decided. */
  readonly decided?: ReadonlySet<string>;
  /** Outcomes and grades that no row has today, with the words for them. */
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
  /** The sheets that only repeat its rows, and are left out. */
  readonly copies?: DataSource['places'];
}

/** The rows in which a column has a value, one of a bundle's, one that passes a test, or none; or, if `negated`, the others. */
export interface Filter {
  readonly column: DataColumn;
  readonly value?: string;
  readonly bundle?: Bundle;
  readonly test?: Test;
  readonly negated?: boolean;
  /** What the rows must pass as well. */
  readonly and?: Filter;
}

/** A band of numbers, or a span of time. */
export interface Test {
  readonly passes: (value: number) => boolean;
  /** The same as a formula, on the column of this name. */
  readonly condition: (name: string) => string;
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
