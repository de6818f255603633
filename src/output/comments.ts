import type { Result } from '../base/result.js';
import type { Comment } from './annotate.js';
import { messageOf } from './naming.js';
import { harmless } from './terminal.js';
import { describeSourcePlace, isSerious, wordingFor } from './wording.js';

/** A comment for each error and warning, and for each cell that is wrong because one of those is. */
export function commentsFor({ findings, suppressed, language }: Result): readonly Comment[] {
  const words = wordingFor(language);
  const serious = findings.filter(isSerious);
  const ids = new Set(serious.map(({ id }) => id));
  // An omission's comment is on a heading, so a label or a sentence that hides the item needs its own.
  const omissions = new Set(serious.filter(({ layer }) => layer === 'L3').map(({ id }) => id));
  const following = suppressed.filter(
    ({ report, expected, suppressedBy }) =>
      report && suppressedBy.some((id) => (expected === undefined ? omissions : ids).has(id)),
  );
  return [...serious, ...following].map((finding) => {
    const { id, severity, owner, expected, report, source } = finding;
    const lines = [
      [ids.has(id) ? words.severity[severity] : words.follows, owner].filter(Boolean).join(' · '),
      messageOf(finding),
      expected !== undefined && `${words.rightValue}: ${expected}`,
      source && `${words.source}: ${describeSourcePlace(source)}`,
    ];
    return { place: report ?? {}, text: lines.flatMap((line) => (line ? [harmless(line)] : [])).join('\n') };
  });
}
