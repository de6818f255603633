import { refusedBy, type Refusal } from '../base/refusal.js';
import type { Finding, Result } from '../base/result.js';
import { describeQuestion, questionWordsFor } from './questions.js';
import { messageOf } from './naming.js';
import { escapeMarkdown } from './markdown-text.js';
import {
  adviceLine,
  addTo,
  contextLine,
  countsLine,
  coverageLine,
  describeReportPlace,
  describeSourcePlace,
  describeWaiver,
  isSerious,
  uncheckedByReason,
  wordingFor,
  type Wording,
} from './wording.js';

const MOST_PLACES = 5;

/** A note to paste into a message: each owner's findings together. It has no tables, which few messengers show. */
export function formatMarkdown(outcomes: readonly (Result | Refusal)[]): string {
  const notes = outcomes.map((outcome) => (outcome.ok ? resultBlocks(outcome) : refusalBlocks(outcome)).join('\n\n'));
  return `${notes.join('\n\n---\n\n')}\n`;
}

function resultBlocks(result: Result): readonly string[] {
  const words = wordingFor(result.language);
  const byOwner = new Map<string, Finding[]>();
  for (const finding of result.findings) addTo(byOwner, finding.owner ?? '', finding);
  const list = (title: string, lines: readonly string[]): readonly string[] =>
    lines.length > 0 ? [`### ${title}`, lines.map((line) => `- ${escapeMarkdown(line)}`).join('\n')] : [];
  return [
    `## ${words.verdict[result.verdict]}: ${escapeMarkdown(result.reportFile)}`,
    `**${countsLine(result, words)}.** ${adviceLine(result, words)}`,
    escapeMarkdown(contextLine(result, words)),
    // Findings come by severity, so the owners with errors come first.
    ...[...byOwner].flatMap(([owner, findings]) => [
      `### ${escapeMarkdown(owner || words.noOwner)}`,
      findings.map((finding) => findingItem(finding, words)).join('\n'),
    ]),
    ...list(
      questionWordsFor(result.language).questions(result.questions.length),
      result.questions.map((question) => describeQuestion(question, result.language)),
    ),
    ...list(
      words.waived,
      result.waived.map((one) => `${messageOf(one)} (${words.until(one.waiver.until)}: ${one.waiver.reason})`),
    ),
    ...list(
      words.idleWaivers,
      result.idleWaivers.map((waiver) => describeWaiver(waiver, words)),
    ),
    ...list(
      words.unchecked,
      [...uncheckedByReason(result, words)].map(([reason, places]) => {
        const rest = places.length > MOST_PLACES ? ` ${words.moreUnlisted(places.length - MOST_PLACES)}` : '';
        return `${places.slice(0, MOST_PLACES).join('; ')}${rest}: ${reason}`;
      }),
    ),
    ...list(
      words.switchedOff,
      result.rules.flatMap(({ rule, reason }) => (reason === undefined ? [] : [`${rule}: ${reason}`])),
    ),
    coverageLine(result, words) +
      (result.suppressed.length > 0 ? ` ${words.suppressed(result.suppressed.length)}.` : ''),
  ];
}

function findingItem(finding: Finding, words: Wording): string {
  const { severity, report, source } = finding;
  const tag = isSerious(finding) ? `**${words.severity[severity]}**` : words.severity[severity];
  return [
    `- ${tag} · ${escapeMarkdown(messageOf(finding))}`,
    ...(report ? [`  - ${words.report}: ${escapeMarkdown(describeReportPlace(report, words))}`] : []),
    ...(source ? [`  - ${words.source}: ${escapeMarkdown(describeSourcePlace(source))}`] : []),
  ].join('\n');
}

function refusalBlocks(refusal: Refusal): readonly string[] {
  const refused = refusedBy(refusal);
  const lines = `${refused.reason}\n${refused.next_action}`.split('\n').map(escapeMarkdown).filter(Boolean);
  return [`## ${wordingFor(refusal.language).couldNotCheck}`, ...lines];
}
