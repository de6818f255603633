import type { Question, ReportPlace, SourcePlace } from '../base/result.js';
import type { Text } from '../base/text.js';
import type { StoredReading } from '../pack/readings.js';

/** What the entries of a `Reading` share, be they about a file, a sheet, a column, a row or a line. */

/** Why something is taken for what it is, and who said so. */
export type Basis =
  /** `pack`: its words are the pack's or the sources' own. `guess`: the evidence left no real doubt. */
  | { readonly by: 'pack' | 'guess'; readonly why?: Text }
  | { readonly by: 'person' | 'assistant'; readonly stored: StoredReading };

/** What an answer adds to the team's pack: one more entry of the list at `path`, such as `['readings', 'names']`. */
export interface Addition {
  readonly path: readonly string[];
  readonly value: unknown;
}

/** One thing that an unread entry could be. */
export interface Candidate {
  /** What `answer --set` takes. */
  readonly is: string;
  readonly label: Text;
  readonly why: Text;
  readonly writes: readonly Addition[];
}

/** A question as the readers leave it, before it has an id and a language. */
export interface OpenQuestion {
  readonly kind: Question['kind'];
  /** One wording is asked about once. */
  readonly quote: string;
  readonly text: Text;
  readonly report?: ReportPlace;
  readonly source?: SourcePlace;
  /** The likeliest first. A name or a figure may also be answered with something that is not among them. */
  readonly candidates: readonly Candidate[];
  /** About how many claims or rows depend on the answer. The weightiest is asked first. */
  readonly weight: number;
}

/** What is read off each side's `Reading` besides its rows or claims. */
export interface Consulted {
  readonly questions?: readonly OpenQuestion[];
  /** The stored readings that matched something: the pack's own objects. */
  readonly used?: readonly StoredReading[];
}
