import type { Addition, Candidate, OpenQuestion } from '../base/questions.js';
import type { Text } from '../base/text.js';
import type { StoredReading } from '../pack/readings.js';

export type { Addition, Candidate, OpenQuestion };

/** What the entries of a `Reading` share, be they about a file, a sheet, a column, a row or a line. */

/** Why something is taken for what it is, and who said so. */
export type Basis =
  /** `pack`: its words are the pack's or the sources' own. `guess`: the evidence left no real doubt. */
  | { readonly by: 'pack' | 'guess'; readonly why?: Text }
  | { readonly by: 'person' | 'assistant'; readonly stored: StoredReading };

/** What is read off each side's `Reading` besides its rows or claims. */
export interface Consulted {
  readonly questions?: readonly OpenQuestion[];
  /** The stored readings that matched something: the pack's own objects. */
  readonly used?: readonly StoredReading[];
}
