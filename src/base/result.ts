/** The result of a check, as the library, `--format json` and MCP give it. Keys may be added, never changed. */

export type Layer = 'L1' | 'L2' | 'L3' | 'L4';
export type Severity = 'error' | 'warning' | 'info';
export type Verdict = 'return' | 'hold' | 'pass';

/** A coordinate that is not known is left out. */
export interface ReportPlace {
  readonly table?: number;
  readonly row?: number;
  readonly column?: number;
  readonly paragraph?: number;
  /** The heading, as the report spells it. */
  readonly section?: string;
  /** Text to search for: the cell, or the sentence. */
  readonly quote?: string;
  /** From 1, when the report is a presentation or a PDF. */
  readonly slide?: number;
  readonly page?: number;
  /** When the report is a workbook. */
  readonly sheet?: string;
  readonly cell?: string;
}

export interface SourcePlace {
  /** Relative to the sources folder, with `/`, in NFC. */
  readonly file: string;
  readonly sheet?: string;
  /** Such as `G5`. In a JSON file, a JSON Pointer to the value. */
  readonly cell?: string;
}

interface FindingDetails {
  /** Stable from run to run, and when rows move. */
  readonly id: string;
  readonly rule: string;
  /** The item as the sources spell it: its id, or its name if they have no ids. */
  readonly key?: string;
  readonly name?: string;
  readonly owner?: string;
  readonly field?: string;
  readonly reported?: string;
  readonly expected?: string;
  readonly message: string;
  /** For an omission, the heading of the section where the item belongs, with no row and no quote. */
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
}

/** What is read from a sentence can never block a report, so an L4 error cannot be written. */
export type Grade =
  | { readonly layer: 'L1' | 'L2' | 'L3'; readonly severity: Severity }
  | { readonly layer: 'L4'; readonly severity: 'warning' | 'info' };

export type Finding = FindingDetails & Grade;
export type SuppressedFinding = Finding & { readonly suppressedBy: readonly string[] };
export type WaivedFinding = Finding & { readonly waiver: { readonly reason: string; readonly until: string } };

/** A waiver in the pack that waived nothing in this check. */
export interface IdleWaiver {
  readonly rule: string;
  readonly key?: string;
  readonly field?: string;
  readonly reason: string;
  readonly until: string;
  /** `undated`: the check has no as-of date to hold the end date against. */
  readonly status: 'expired' | 'unmatched' | 'undated';
}

/** Something that was not compared: a column, a table, a cell, a judgement, a source file, numbers in prose. */
export interface Unchecked {
  readonly table?: number;
  /** The column's header, as the report spells it. */
  readonly column?: string;
  readonly row?: number;
  readonly paragraph?: number;
  readonly section?: string;
  readonly text?: string;
  /** The numbers in `text` that nothing accounts for, as written. */
  readonly numbers?: readonly string[];
  readonly key?: string;
  readonly field?: string;
  /** For a single claim that the sources do not settle. */
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
  readonly reason: string;
}

/** Something that the product could not settle, and whose answer could change a finding. */
export interface Question {
  /** Stable from run to run. */
  readonly id: string;
  readonly kind: 'name' | 'sheet' | 'column' | 'heading' | 'figure';
  /** The text in question. */
  readonly quote: string;
  readonly text: string;
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
  /** Of a figure: the keys by which a reading names it. */
  readonly address?: Readonly<Partial<Record<'says' | 'row' | 'column' | 'section', string>>>;
  /** The likeliest first. */
  readonly choices: readonly { readonly is: string; readonly label: string; readonly why: string }[];
}

/** A stored reading: what a person or an assistant has said that something is. */
export interface UsedReading {
  readonly kind: 'names' | 'sheets' | 'figures' | 'statements';
  /** The words that it is about, and what it takes them for. */
  readonly says: string;
  readonly is: string;
  readonly by: 'person' | 'assistant';
  /** A draft's guess, which another reading can replace. */
  readonly drafted?: true;
  /** Its file in the pack, and its line. */
  readonly at: string;
}

export interface IdleReading extends UsedReading {
  readonly status: 'unmatched' | 'unknown-item' | 'overruled';
}

export interface Coverage {
  /** The report's data cells, and those of them that a rule compared. */
  readonly cells: number;
  readonly checked: number;
  /** What was read from sentences and list lines, and the numbers in them that nothing accounts for. */
  readonly statements: number;
  readonly uncheckedNumbers: number;
  /** Its lines, without headings and plans; those tied to an item or a figure; and those in which a rule compared something. */
  readonly lines?: number;
  readonly linkedLines?: number;
  readonly checkedLines?: number;
}

export interface RuleAccount {
  readonly rule: string;
  readonly layer: Layer;
  /** `n/a`: it had no row to decide. `off`: the pack switches it off. */
  readonly status: 'passed' | 'failed' | 'n/a' | 'off';
  readonly examined: number;
  readonly passed: number;
  readonly failed: number;
  /** Rows for which `require` gave neither true nor false. */
  readonly undecided: number;
  /** Why it is off. */
  readonly reason?: string;
}

/** `default`: no date was stated, so it is the pack's usual day of the week. */
export type TimeOrigin = 'option' | 'report' | 'sources' | 'default';

export interface Result {
  readonly ok: true;
  readonly version: 1;
  readonly reportFile: string;
  readonly verdict: Verdict;
  readonly language: string;
  /** `folder` is given unless the pack is built in. */
  readonly pack: { readonly name: string; readonly extends?: string; readonly folder?: string };
  readonly period?: string;
  readonly periodFrom?: TimeOrigin;
  /** The sources' latest week, if the report names an earlier one. */
  readonly laterPeriod?: string;
  readonly asOf?: string;
  readonly asOfFrom?: TimeOrigin;
  readonly sourceFiles: readonly string[];
  /** Last week's report, if one was named or found. */
  readonly previousFile?: string;
  readonly findings: readonly Finding[];
  readonly suppressed: readonly SuppressedFinding[];
  readonly waived: readonly WaivedFinding[];
  readonly idleWaivers: readonly IdleWaiver[];
  readonly unchecked: readonly Unchecked[];
  readonly coverage: Coverage;
  readonly rules: readonly RuleAccount[];
  /** The most consequential first. */
  readonly questions: readonly Question[];
  /** The stored readings that this check used, and those that matched nothing. */
  readonly readings: readonly UsedReading[];
  readonly idleReadings: readonly IdleReading[];
}

export interface VerifyOptions {
  /** The report's path. */
  readonly report: string;
  /** Spreadsheets, or folders of them. Left out, the report is held against its own task table. An empty list is refused. */
  readonly sources?: readonly string[];
  /** Last week's report. By default it is found by its week, among the sources or beside the report. */
  readonly previous?: string;
  /** A built-in pack's name or a folder. By default a pack beside the sources, else `weekly`. */
  readonly rules?: string;
  /** Such as `2026-W35`. */
  readonly period?: string;
  /** Such as `2026-08-28`. */
  readonly asOf?: string;
  /** The language of messages. By default the report's. */
  readonly lang?: string;
}
