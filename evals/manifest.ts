import type { ReportPlace, VerifyOptions } from '../src/base/result.js';

/** The facts: what a generator planted, and where. What the gates demand of them is the suite's business. */

/** With `cell`, that very cell; with `row`, any cell of that row. */
export interface SourceSite {
  readonly file: string;
  readonly sheet?: string;
  readonly cell?: string;
  readonly row?: number;
}

/** A whole row: of a document's table, or of a workbook's sheet. */
export interface ReportRow {
  readonly table?: number;
  readonly sheet?: string;
  readonly row: number;
}

/** One place where a mistake shows, and so one finding. */
export interface Site {
  /** Left out for a figure of the whole report. */
  readonly key?: string;
  /** Needed only to tell apart two sites with the same key. */
  readonly field?: string;
  /** `quote` is the text that stands there. An omission has no place in the report. */
  readonly report?: ReportPlace;
  /** `none`: the sources have no such cell, so a finding must not name one. */
  readonly source?: SourceSite | 'none';
  /** For an omission, the item's rows in other tables: the only rows that a finding may point at. */
  readonly ownRows?: readonly ReportRow[];
}

export interface Mistake {
  /** A name under `mistakes` in the suite, which gives its layer and severity. */
  readonly kind: string;
  readonly sites: readonly Site[];
}

export interface PlantedScenario {
  readonly id: string;
  /** The set of files that it belongs to, such as a language. */
  readonly set: string;
  readonly title: string;
  /** From the project's root, with `/`. */
  readonly report: string;
  readonly sources: string;
  readonly options?: Pick<VerifyOptions, 'period' | 'asOf'>;
  readonly mistakes: readonly Mistake[];
}

export interface Manifest {
  /** The keys for which each judgement holds, worked out without the engine. */
  readonly answers?: Readonly<Record<string, readonly string[]>>;
  readonly scenarios: readonly PlantedScenario[];
}

/** What a pack's generator gives: files by their path from the project's root, and the facts about them. */
export interface Fixtures {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly manifest: Manifest;
}
