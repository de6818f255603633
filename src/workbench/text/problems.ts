import { counted, say, sayIn } from '../../base/say.js';
import { widthOf } from '../../output/columns.js';
import { harmless, type Paint } from '../../output/terminal.js';
import type { Problem } from '../../pack/problems.js';
import type { PackCheck } from '../check-pack.js';

/** Of a long line, this many characters are shown on each side of the mark. */
const AROUND = 70;

/** The place, the message, and the line with a mark under the word at fault. */
export function formatProblem({ file, line, column, excerpt, message }: Problem<string>, paint: Paint): string {
  const visible = (text: string): string => harmless(text.replaceAll('\t', '→'));
  const [start, end] = [excerpt.slice(0, column - 1), excerpt.slice(column - 1)];
  const before = visible(start.length > AROUND ? `…${start.slice(-AROUND)}` : start);
  const after = visible(end.length > AROUND ? `${end.slice(0, AROUND)}…` : end);
  const word = /^[$\p{L}\p{N}_-]+|^[=!<>&|]+|^./u.exec(after)?.[0] ?? ' ';
  const gutter = ' '.repeat(String(line).length);
  return [
    `${paint('bold', harmless(`${file}:${line}:${column}`))}: ${harmless(message)}`,
    `  ${paint('dim', `${line} |`)} ${before}${after}`,
    `  ${paint('dim', `${gutter} |`)} ${' '.repeat(widthOf(before))}${paint('red', '^'.repeat(Math.max(1, widthOf(word))))}`,
  ].join('\n');
}

export function formatProblems(problems: readonly Problem<string>[], language: string, paint: Paint): string {
  const t = sayIn(language);
  const summary = paint('red', t`The pack does not load: ${counted(problems.length, say`problem`)}.`);
  return `${[...problems.map((problem) => formatProblem(problem, paint)), summary].join('\n\n')}\n`;
}

export function formatPackCheck(check: PackCheck, language: string, paint: Paint): string {
  const t = sayIn(language);
  const { pack, rules, examples, failed } = check;
  const failures = failed.map((failure) =>
    formatProblem({ ...failure, message: `${failure.owner} (${failure.side}): ${failure.message}` }, paint),
  );
  const passed = examples === 1 ? t`Its example passes.` : t`All ${examples} examples pass.`;
  const outcome =
    failed.length > 0
      ? paint('red', t`${failed.length} of ${counted(examples, say`example`)} failed.`)
      : paint('green', examples === 0 ? t`It has no examples of its own.` : passed);
  return `${[...failures, t`The pack ${harmless(pack)} loads, with ${counted(rules, say`rule`)}. ${outcome}`].join('\n\n')}\n`;
}
