import type { Block, TableCell } from '../formats/content.js';
import type { ItemKind } from '../pack/vocabulary.js';
import type { ReportPlace } from '../base/result.js';
import type { Text } from '../base/text.js';
import type { ReadContext } from '../values/column-reader.js';
import type { Catalogue, Item } from '../items/catalogue.js';
import type { Claim, Doubt, Listing, Passage, Section, Skip, Time } from '../reading/evidence.js';
import type { Layout, RoleReader } from './columns.js';
import type { Lexicon } from '../lexicon/lexicon.js';
import type { MeaningReader } from './meaning.js';
import type { Context, Outline } from './outline.js';

/** How one table, or one part of it, was understood. */
export interface TableDescription {
  readonly table: number;
  readonly heading?: string;
  /** The multiple in which its section states its amounts. */
  readonly scale?: number;
  /** `layout`: it only arranges text. `skipped`: it is known and not compared. */
  readonly takenFor: 'items' | 'figures' | 'layout' | 'skipped' | 'unrecognised';
  /** For `items`: their kind, and the states under which its heading lists them. */
  readonly kind?: string;
  readonly states?: readonly string[];
  /** For `figures`: those that it gives. */
  readonly figures?: readonly string[];
  readonly headerRows: readonly number[];
  /** A column has its fields, or the reason why it is not compared. Status labels are the field `label`. */
  readonly columns: readonly {
    readonly column: number;
    readonly header: string;
    readonly fields?: readonly string[];
    readonly reason?: Text;
  }[];
  readonly reason?: Text;
}

/** A figure that only stands if no other table or row gives its like: then each is about a part of the items. */
export interface Summary {
  readonly claim: Claim;
  /** The same for claims that would be parts of one breakdown. */
  readonly series: string;
}

/** What has been read so far. */
export interface Found {
  readonly listings: { readonly listing: Listing; readonly section?: Section }[];
  readonly cells: Claim[];
  readonly labels: Claim[];
  readonly summaries: Summary[];
  readonly doubts: Doubt[];
  readonly unchecked: Skip[];
  readonly skippedCells: { table: number; row: number; column: number }[];
  readonly passages: Passage[];
  readonly tables: TableDescription[];
}

/** The latest table of items, which the next one may continue. */
export interface Previous {
  readonly layout: Layout;
  readonly context: Context;
  readonly block: number;
  readonly keys: ReadonlySet<string>;
}

/** One reading of one document. */
export interface Reader {
  readonly lexicon: Lexicon;
  readonly catalogue: Catalogue;
  readonly time: Time;
  readonly values: ReadContext;
  readonly meaningOf: MeaningReader;
  readonly roles: ReadonlyMap<ItemKind, RoleReader>;
  readonly outline: Outline;
  readonly found: Found;
  readonly readBlocks: (blocks: readonly Block[], within?: ReportPlace) => void;
  previous?: Previous;
  /** The items of the latest table, under whatever heading. */
  lastKeys?: ReadonlySet<string>;
  hasOpenDate?: boolean;
  /** The items that rows have named so far, where others are found by their values. */
  taken?: Set<Item>;
}

export function placeOf(table: number, cell: TableCell, section?: string): ReportPlace {
  const place = { table, row: cell.row, column: cell.column, section, quote: cell.text.trim() };
  return cell.address ? { ...place, ...cell.address } : place;
}

export function skipCells(reader: Reader, table: number, cells: Iterable<TableCell | undefined>): void {
  for (const cell of new Set(cells)) {
    if (cell && cell.text.trim() !== '') reader.found.skippedCells.push({ table, row: cell.row, column: cell.column });
  }
}
