import type { Finding, Result } from '../base/result.js';
import { isSerious } from './wording.js';

/** How the errors and warnings of one report differ between two checks. */
export interface Changes {
  readonly fixed: readonly Finding[];
  readonly new: readonly Finding[];
}

export function changesBetween(before: Result, after: Result): Changes {
  const idsOf = (findings: readonly Finding[]): ReadonlySet<string> => new Set(findings.map(({ id }) => id));
  const [earlier, later] = [before.findings.filter(isSerious), after.findings.filter(isSerious)];
  // What is now waived, or follows from another finding, is still wrong.
  const remaining = idsOf([...later, ...after.suppressed, ...after.waived]);
  const known = idsOf(earlier);
  return { fixed: earlier.filter(({ id }) => !remaining.has(id)), new: later.filter(({ id }) => !known.has(id)) };
}
