import { fold } from '../values/fold.js';
import type { Scalar, ValueType } from '../values/types.js';

/** Stored readings: what a person or an assistant has said that something is. See schemas/readings.schema.json. */

export type Author = 'person' | 'assistant';

interface Authored {
  /** By default a person. */
  readonly by?: Author;
}

/** What a name or a figure `is` when it is nothing that the sources know. */
export const NONE = 'none';

export interface NameReading extends Authored {
  readonly says: string;
  /** An item's id or name, or `NONE`. */
  readonly is: string;
}

export interface SheetReading extends Authored {
  readonly file: string;
  readonly sheet?: string;
  readonly source?: string;
  /** The header's last row, from 1; 0 if there is none. */
  readonly header?: number;
  /** By field: a column's letter, or the letters of a stepped name. */
  readonly columns?: Readonly<Record<string, string | readonly string[]>>;
  readonly ignore?: string;
}

export interface FigureReading extends Authored {
  readonly says?: string;
  readonly row?: string;
  readonly column?: string;
  readonly section?: string;
  /** A formula, or `NONE`. */
  readonly is: string;
  /** Other formulas whose results are accepted too. */
  readonly also?: readonly string[];
  /** By which other readings' formulas may use it. */
  readonly name?: string;
  readonly type?: ValueType;
  /** If the report's number is another, that is only a warning. */
  readonly unsure?: boolean;
  /** `init` guessed it, so any other reading of its number takes its place. */
  readonly drafted?: boolean;
}

export interface StatementReading extends Authored {
  readonly quote: string;
  readonly item: string;
  readonly claims: Readonly<Record<string, Scalar>>;
}

export interface Readings {
  readonly names: readonly NameReading[];
  readonly sheets: readonly SheetReading[];
  readonly figures: readonly FigureReading[];
  readonly statements: readonly StatementReading[];
}

export type ReadingsSpec = Partial<Readings>;

export type StoredReading = Readings[keyof Readings][number];

export const NO_READINGS: Readings = { names: [], sheets: [], figures: [], statements: [] };

export const READING_KINDS = ['names', 'sheets', 'figures', 'statements'] as const;

/** The words by which a reading is known. */
export function wordsOfReading(reading: StoredReading): string {
  if ('file' in reading) return [reading.file, reading.sheet].filter(Boolean).join(' › ');
  if ('quote' in reading) return reading.quote;
  const { section, row, column, says }: Partial<FigureReading> = reading;
  return [section, row, column, says].filter(Boolean).join(' › ');
}

/** The table whose fields are the figure readings. No pack can give a table this name. */
export const FIGURE_TABLE = 'readings.figures';

export function fieldOfReading(reading: FigureReading): string {
  return reading.name ?? wordsOfReading(reading);
}

/** What it takes them for. */
export function meaningOfReading(reading: StoredReading): string {
  const pairs = (values: object = {}): string =>
    Object.entries(values)
      .map(([name, value]) => `${name}: ${String(value)}`)
      .join(', ');
  if ('file' in reading)
    return reading.ignore === undefined
      ? pairs({ ...(reading.header !== undefined && { header: reading.header }), ...reading.columns })
      : NONE;
  return 'quote' in reading ? `${reading.item} (${pairs(reading.claims)})` : reading.is;
}

export function isAboutTheSame(one: StoredReading, other: StoredReading): boolean {
  return fold(wordsOfReading(one)) === fold(wordsOfReading(other));
}

export const isDrafted = (reading: StoredReading): boolean => 'drafted' in reading && reading.drafted === true;

/** An assistant's reading counts for nothing where a person has spoken of the same words. */
export function isOverruled(reading: StoredReading, among: readonly StoredReading[]): boolean {
  const overrules = (other: StoredReading): boolean =>
    other.by !== 'assistant' && !isDrafted(other) && isAboutTheSame(reading, other);
  return reading.by === 'assistant' && among.some(overrules);
}

/** A drafted formula goes for another of the same words, unless that would lose the name by which others use it. */
export function replacesDrafted(reading: StoredReading, old: StoredReading): boolean {
  const { name, drafted }: StoredReading & Pick<FigureReading, 'name' | 'drafted'> = old;
  const keepsName = name === undefined || ('name' in reading && reading.name === name);
  return drafted === true && keepsName && !isDrafted(reading) && isAboutTheSame(reading, old);
}

/** The same readings as one author's, whoever they name. A person's are written without `by`. */
export function attributed(readings: ReadingsSpec, author: Author): ReadingsSpec {
  const own = (reading: StoredReading): object => {
    const keys = Object.entries(reading).filter(([key]) => key !== 'by' && key !== 'drafted');
    return Object.fromEntries(author === 'person' ? keys : [...keys, ['by', author]]);
  };
  return Object.fromEntries(
    Object.entries(readings).map(([kind, list]: [string, readonly StoredReading[]]) => [kind, list.map(own)]),
  );
}
