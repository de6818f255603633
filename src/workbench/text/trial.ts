import { counted, say, sayIn } from '../../base/say.js';
import { lineUp } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import { describeUnchecked, describeWaiver, wordingFor } from '../../output/wording.js';
import type { DraftTrial, ExpressionTrial } from '../try.js';
import { findingLine, page, placeText, titled } from './layout.js';
import { valueText } from '../shown.js';

export function formatExpressionTrial(trial: ExpressionTrial, language: string, paint: Paint): string {
  const t = sayIn(language);
  const { table, expression, total, counts, rows, warnings = [] } = trial;
  const answers = Object.entries({ ...counts, other: 0, 'with a value': counts.other })
    .filter(([, count]) => count > 0)
    .map(([answer, count]) => `${count} ${t([answer])}`);
  const lines = rows.map((row) => [
    valueText(row.value, language),
    row.key ?? '',
    row.field ?? '',
    placeText(row, language),
  ]);
  return page(
    // As it arrived: a shell can turn "$not(a)" into "(a)", which still runs.
    [
      harmless(expression),
      paint(
        'bold',
        harmless(t`${table} has ${counted(total, say`row`)}${total > 0 ? `: ${answers.join(', ')}` : ''}.`),
      ),
    ],
    warnings.map((warning) => paint('yellow', harmless(warning))),
    lineUp(lines, '  '),
    total > rows.length ? [t`… and ${total - rows.length} more. --limit shows more.`] : [],
  );
}

export function formatDraftTrial(trial: DraftTrial, paint: Paint): string {
  const { language, mends } = trial;
  const t = sayIn(language);
  const { verdict, added, removed, changed, unchanged, rules, examples, idleWaivers, coverage } = trial;
  const counts = t`${added.length} added, ${removed.length} removed, ${changed.length} changed, ${unchanged} as before`;
  const moved = (before: string | number, after: string | number): string =>
    before === after ? String(after) : `${before} → ${after}`;
  return page(
    [
      paint('bold', t`Findings: ${counts}.`),
      t`Verdict: ${moved(t([verdict.before]), t([verdict.after]))}. Cells compared: ${moved(coverage.before.checked, coverage.after.checked)}. Nothing was saved.`,
    ],
    mends ? [harmless(t`Without the draft, the check is refused: ${mends}`)] : [],
    titled(
      t`Added`,
      added.map((one) => `  + ${findingLine(one, t)}`),
      paint,
    ),
    titled(
      t`Removed`,
      removed.map((one) => `  - ${findingLine(one, t)}${one.now === 'gone' ? '' : ` (${t([one.now])})`}`),
      paint,
    ),
    titled(
      t`Changed`,
      changed.flatMap(({ before, after }) => [`  - ${findingLine(before, t)}`, `  + ${findingLine(after, t)}`]),
      paint,
    ),
    titled(
      t`The draft's rules`,
      lineUp(
        rules.map(({ rule, status, examined, passed, failed, undecided }) => [
          rule,
          status === 'off'
            ? t`switched off`
            : examined === 0
              ? t`examined no row: check "each" and "when"`
              : t`examined ${counted(examined, say`row`)}: ${passed} passed, ${failed} failed, ${undecided} undecided`,
        ]),
        '  ',
      ),
      paint,
    ),
    titled(
      t`The draft's examples`,
      lineUp(
        examples.map(({ owner, side, problem }) => [owner, side, problem ?? t`passes`]),
        '  ',
      ),
      paint,
    ),
    titled(
      t`Newly not checked`,
      trial.unchecked.map((one) => `  ${harmless(`${describeUnchecked(one, wordingFor(language))}: ${one.reason}`)}`),
      paint,
    ),
    titled(
      t`Waivers that waive nothing`,
      idleWaivers.map((one) => `  ${harmless(describeWaiver(one, wordingFor(language)))}`),
      paint,
    ),
  );
}
