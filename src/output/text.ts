import type { Refused } from '../refusal.js';
import type { Finding, Result } from '../result.js';
import { harmless, lineUp, noPaint, pad, widthOf, type Paint, type Style } from './terminal.js';
import {
  contextLine,
  countsLine,
  describeItem,
  describeReportPlace,
  describeSourcePlace,
  describeUnchecked,
  describeWaiver,
  wordingFor,
  type Wording,
} from './wording.js';

const COLOURS: Readonly<Record<string, Style>> = {
  return: 'red',
  hold: 'yellow',
  pass: 'green',
  error: 'red',
  warning: 'yellow',
};
/** Errors and warnings are always listed in full; remarks and unchecked things only so far. */
const MOST_LISTED = 15;
const LONGEST_PLACE = 70;

/** What a team lead reads: the verdict, each finding with both places, then what was and was not checked. */
export function formatText(result: Result, paint: Paint = noPaint): string {
  const words = wordingFor(result.language);
  const verdict = paint('bold', paint(COLOURS[result.verdict] ?? 'bold', words.verdict[result.verdict]));
  const serious = result.findings.filter(({ severity }) => severity !== 'info');
  const remarks = result.findings.filter(({ severity }) => severity === 'info');
  const part = (title: string, lines: readonly string[]): readonly string[] =>
    lines.length > 0 ? [paint('bold', title), ...lines] : [];
  const capped = (lines: readonly string[]): readonly string[] =>
    lines.length > MOST_LISTED
      ? [...lines.slice(0, MOST_LISTED), `  ${words.more(lines.length - MOST_LISTED)}`]
      : lines;
  const withSource = ({ message, source }: Finding): string =>
    `  ${harmless(message)}${source ? paint('dim', ` (${harmless(describeSourcePlace(source))})`) : ''}`;

  const parts = [
    [
      `${verdict}  ${harmless(result.reportFile)}: ${countsLine(result, words)}`,
      paint('dim', harmless(contextLine(result, words))),
    ],
    ...serious.map((finding, index) =>
      findingLines(finding, `${index + 1}.`.padStart(String(serious.length).length + 1), words, paint),
    ),
    result.suppressed.length > 0 ? [paint('dim', `${words.suppressed(result.suppressed.length)}.`)] : [],
    part(words.remarks, capped(remarks.map(withSource))),
    part(
      words.waived,
      result.waived.map(
        ({ message, waiver }) => `  ${harmless(`${message} [${words.until(waiver.until)}: ${waiver.reason}]`)}`,
      ),
    ),
    part(
      words.idleWaivers,
      result.idleWaivers.map((waiver) => `  ${harmless(describeWaiver(waiver, words))}`),
    ),
    coverageLines(result, words),
    part(
      words.unchecked,
      capped(
        lineUp(
          result.unchecked.map((entry) => [shortened(describeUnchecked(entry, words)), entry.reason]),
          '  ',
        ),
      ),
    ),
    part(
      words.switchedOff,
      lineUp(
        result.rules.flatMap(({ rule, reason }) => (reason === undefined ? [] : [[rule, reason]])),
        '  ',
      ),
    ),
  ];
  return `${parts
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n')}\n`;
}

function findingLines(finding: Finding, number: string, words: Wording, paint: Paint): readonly string[] {
  const { severity, layer, message, report, source } = finding;
  const indent = ' '.repeat(number.length + 1);
  const width = Math.max(widthOf(words.report), widthOf(words.source));
  const place = (label: string, text: string): string =>
    `${indent}${paint('dim', pad(label, width))}  ${harmless(text)}`;
  const tag = paint(COLOURS[severity] ?? 'bold', `${words.severity[severity]} · ${layer} ${words.layer[layer]}`);
  return [
    `${number} ${[tag, harmless(describeItem(finding))].filter(Boolean).join('  ')}  ${paint('dim', `[${finding.id}]`)}`,
    `${indent}${harmless(message)}`,
    ...(report ? [place(words.report, describeReportPlace(report, words))] : []),
    ...(source ? [place(words.source, describeSourcePlace(source))] : []),
  ];
}

function coverageLines({ coverage, rules }: Result, words: Wording): readonly string[] {
  const count = (status: string): number => rules.filter((rule) => rule.status === status).length;
  return [
    [
      words.coverage(coverage),
      ...(coverage.uncheckedNumbers > 0 ? [words.uncheckedNumbers(coverage.uncheckedNumbers)] : []),
    ].join(' '),
    words.ruleCounts(count('passed'), count('failed'), count('n/a')),
  ];
}

function shortened(text: string): string {
  let kept = '';
  for (const character of text) {
    if (widthOf(kept) >= LONGEST_PLACE) return `${kept}…`;
    kept += character;
  }
  return kept;
}

/** A refusal may span lines, as a pack's problems do. */
export function formatRefusal({ reason, next_action: nextAction }: Refused, paint: Paint = noPaint): string {
  const words = wordingFor(/[가-힣]/.test(nextAction.replace(/`[^`]*`|^ .*$/gm, '')) ? 'ko' : 'en');
  const lines = (text: string): string => text.split('\n').map(harmless).join('\n');
  return `${paint('red', words.couldNotCheck)}: ${lines(reason)}\n${lines(nextAction)}\n`;
}
