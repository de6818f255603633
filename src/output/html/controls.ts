import type { Question, UsedReading } from '../../base/result.js';
import type { Entry } from './entries.js';
import type { Content } from './markup.js';

/** What the live page adds to the static one. */
export interface Controls {
  readonly forFinding: (entry: Entry) => Content;
  readonly forQuestion: (question: Question) => Content;
  readonly forReading: (reading: UsedReading) => Content;
  /** In place of the label that says what a line was taken for. `says` are the words that a correction is about. */
  readonly forLink: (label: string, says: string, key: string | undefined, id: string) => Content;
}
