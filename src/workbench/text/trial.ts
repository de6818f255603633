import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import { describeUnchecked, describeWaiver, wordingFor } from '../../output/wording.js';
import type { DraftTrial, ExpressionTrial } from '../try.js';
import { findingLine, page, placeText, titled, valueText } from './layout.js';
import { counted } from './problems.js';

export function formatExpressionTrial(trial: ExpressionTrial, language: string, paint: Paint): string {
  const { table, expression, total, counts, rows, warnings = [] } = trial;
  const answers = Object.entries({ ...counts, other: 0, 'with a value': counts.other })
    .filter(([, count]) => count > 0)
    .map(([answer, count]) => `${count} ${answer}`);
  const lines = rows.map((row) => [valueText(row.value), row.key ?? '', row.field ?? '', placeText(row, language)]);
  return page(
    // As it arrived: a shell can turn "$not(a)" into "(a)", which still runs.
    [
      harmless(expression),
      paint('bold', harmless(`${table} has ${counted(total, 'row')}${total > 0 ? `: ${answers.join(', ')}` : ''}.`)),
    ],
    warnings.map((warning) => paint('yellow', harmless(warning))),
    lineUp(lines, '  '),
    total > rows.length ? [`… and ${total - rows.length} more. --limit shows more.`] : [],
  );
}

export function formatDraftTrial(trial: DraftTrial, language: string, paint: Paint): string {
  const { verdict, added, removed, changed, unchanged, rules, examples, idleWaivers, coverage } = trial;
  const counts = `${added.length} added, ${removed.length} removed, ${changed.length} changed, ${unchanged} as before`;
  const moved = (before: string | number, after: string | number): string =>
    before === after ? String(after) : `${before} → ${after}`;
  return page(
    [
      paint('bold', `Findings: ${counts}.`),
      `Verdict: ${moved(verdict.before, verdict.after)}. Cells compared: ${moved(coverage.before.checked, coverage.after.checked)}. Nothing was saved.`,
    ],
    titled(
      'Added',
      added.map((one) => `  + ${findingLine(one)}`),
      paint,
    ),
    titled(
      'Removed',
      removed.map((one) => `  - ${findingLine(one)}${one.now === 'gone' ? '' : ` (${one.now})`}`),
      paint,
    ),
    titled(
      'Changed',
      changed.flatMap(({ before, after }) => [`  - ${findingLine(before)}`, `  + ${findingLine(after)}`]),
      paint,
    ),
    titled(
      "The draft's rules",
      lineUp(
        rules.map(({ rule, status, examined, passed, failed, undecided }) => [
          rule,
          status === 'off'
            ? 'switched off'
            : examined === 0
              ? 'examined no row: check "each" and "when"'
              : `examined ${counted(examined, 'row')}: ${passed} passed, ${failed} failed, ${undecided} undecided`,
        ]),
        '  ',
      ),
      paint,
    ),
    titled(
      "The draft's examples",
      lineUp(
        examples.map(({ owner, side, problem }) => [owner, side, problem ?? 'passes']),
        '  ',
      ),
      paint,
    ),
    titled(
      'Newly not checked',
      trial.unchecked.map((one) => `  ${harmless(`${describeUnchecked(one, wordingFor(language))}: ${one.reason}`)}`),
      paint,
    ),
    titled(
      'Waivers that waive nothing',
      idleWaivers.map((one) => `  ${harmless(describeWaiver(one, wordingFor(language)))}`),
      paint,
    ),
  );
}
