import type { Grade } from '../base/result.js';
import type { Text } from '../base/text.js';
import type { ValueType } from '../values/types.js';
import type { Vocabulary } from './vocabulary.js';
import type { PackSpec, SpecPath, WaiverSpec } from './spec.js';
import type { PackFile } from './yaml-file.js';

/** A pack compiled for the interpreter: every name is resolved, and every expression checked. */

/** `field` holds a field's name, `claimed` a value whose type is that of its row's field, `names` a list of names. */
export type ColumnType = ValueType | 'field' | 'claimed' | 'names' | 'any';

/** A column that an expression reads and, through a link, what it reads of the linked rows. */
export interface Read {
  readonly column: Column;
  readonly through: Read[];
  /** The expression only asks whether it `$exists`, so one value is as good as another. */
  onlyExists?: boolean;
}

export interface ComparedText {
  readonly column: Column;
  readonly text: string;
  /** It is looked for within the value. */
  readonly part?: boolean;
}

export interface Expression {
  readonly text: string;
  readonly path: SpecPath;
  readonly type: ColumnType;
  readonly reads: readonly Read[];
  readonly readsAsOf: boolean;
  /** The texts that it compares, letter for letter, with a column that may hold any text. */
  readonly texts?: readonly ComparedText[];
  /** If it is a bare name or `a ?? b` of bare names: the way to each. Such a value keeps its cell. */
  readonly aliases?: readonly (readonly Column[])[];
}

export interface Link {
  readonly kind: 'one' | 'all' | 'pair';
  /** Pairs of a column there and a column here. */
  readonly match: readonly (readonly [Column, Column])[];
  readonly where?: Column;
  readonly order?: { readonly by: Column; readonly sign: 1 | -1 };
  readonly near?: { readonly there: Column; readonly here: Column; readonly within?: Column };
}

export type Definition =
  /** Filled in by the readers. */
  | { readonly kind: 'given' }
  /** Blank where `unless` is true, and everywhere if `needs` is true of no row. */
  | { readonly kind: 'formula'; readonly is: Expression; readonly unless?: Column; readonly needs?: Column }
  | { readonly kind: 'link'; readonly link: Link }
  /** For a claim: the fact that it is about, or a companion of that fact. */
  | { readonly kind: 'lookup'; readonly part: 'fact' | 'fine' | 'cautious' }
  | { readonly kind: 'agrees' | 'occurs' | 'lacks' };

export interface Column {
  readonly table: string;
  readonly name: string;
  readonly type: ColumnType;
  readonly definition: Definition;
  /** For a link: the table that it leads to. */
  readonly target?: string;
  readonly many?: boolean;
  /** The only texts that it can hold. */
  readonly choices?: readonly string[];
  /** For a category: each word that is read as another name. */
  readonly synonyms?: ReadonlyMap<string, string>;
  /** For a category: what messages call each value. */
  readonly titles?: ReadonlyMap<string, Text>;
}

/** A fact that a report can claim, with its companions. */
export interface Claimable {
  readonly fact: Column;
  readonly title: Text;
  readonly also: readonly Column[];
  readonly fine?: Column;
  readonly cautious?: Column;
  /** For a state: the field whose cell stands for it. */
  readonly source?: Column;
  readonly leftOut?: 'error' | 'warning';
  readonly saidAs?: string;
  readonly toldBy?: readonly string[];
  /** The column that says whether the sources support it, and the reason to give when they do not. */
  readonly needs?: { readonly some: Column; readonly reason: Text };
}

export interface Table {
  readonly name: string;
  readonly role: 'source' | 'items' | 'single' | 'engine';
  /** Those that expressions can name. */
  readonly columns: ReadonlyMap<string, Column>;
  readonly claimables: ReadonlyMap<string, Claimable>;
  /** For items: the name of the link from a claim, and the field that names who answers for one. */
  readonly item?: string;
  readonly owner?: string;
}

export type MessagePart = string | { readonly way: readonly Column[]; readonly cell: boolean };
/** By language; English is always there. */
export type Message = Readonly<Record<string, readonly MessagePart[]>>;

export interface Rule {
  readonly id: string;
  readonly grade: Grade;
  readonly why: Text;
  readonly each: string;
  readonly when?: Column;
  readonly require: Column;
  readonly warnWhen?: Column;
  readonly expected?: readonly Column[];
  readonly source: readonly (readonly Column[])[];
  readonly at?: readonly (readonly Column[])[];
  readonly waivedAs?: string;
  readonly alsoClaims: readonly string[];
  readonly message: Message;
  readonly hints: readonly { readonly when: Column; readonly message: Message }[];
  readonly off?: string;
}

export interface Suppression {
  readonly id: string;
  readonly why?: Text;
  readonly hide: ReadonlySet<string>;
  readonly causes: ReadonlySet<string>;
  readonly when?: Expression;
  /** The equalities that `when` demands, as a field of the finding and one of the cause, for an index. */
  readonly equal: readonly (readonly [string, string])[];
  readonly recheck: boolean;
  readonly off?: string;
}

export type Waiver = Omit<WaiverSpec, 'key'> & { readonly key?: string; readonly lastDay: number };

export interface Pack extends Vocabulary {
  readonly name: string;
  readonly extends?: string;
  /** Unless it is built in. */
  readonly folder?: string;
  /** From 0 for Monday. */
  readonly asOfDay: number;
  readonly tables: ReadonlyMap<string, Table>;
  readonly rules: readonly Rule[];
  readonly suppressions: readonly Suppression[];
  readonly waivers: readonly Waiver[];
  /** What it was made from: the extended pack's files first. */
  readonly files: readonly PackFile[];
  readonly spec: PackSpec;
}
