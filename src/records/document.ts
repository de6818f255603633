import { escapeMarkdown } from '../output/markdown-text.js';
import { describeLayer, itemOf } from '../output/naming.js';
import {
  contextLine,
  countsLine,
  describeReportPlace,
  describeSourcePlace,
  describeUnchecked,
  wordingFor,
} from '../output/wording.js';
import type { Finding } from '../base/result.js';
import type { VerificationRecord } from './record.js';
import { recordWordingFor } from './wording.js';

/** Ends every record's document, so that a copy of one is known wherever it is put. */
export const RECORD_MARK = '<!-- weekly-verify-record -->';

export const PLACEHOLDERS = [
  'report',
  'verdict',
  'computedVerdict',
  'counts',
  'period',
  'asOf',
  'pack',
  'context',
  'savedAt',
  'confirmation',
  'note',
  'findings',
  'suppressed',
  'waived',
  'coverage',
  'unchecked',
  'inputs',
  'token',
] as const;

type Placeholder = (typeof PLACEHOLDERS)[number];

const PLACEHOLDER = /\{\{\s*([^{}\s]+)\s*\}\}/g;

export function placeholdersIn(template: string): readonly string[] {
  return [...new Set([...template.matchAll(PLACEHOLDER)].map(([, name]) => name ?? ''))];
}

/** The record for people. It is filled in one pass, so a placeholder in a user's text stays text. */
export function documentOf(record: VerificationRecord, template: string): string {
  const values = new Map<string, string>(Object.entries(valuesOf(record)));
  // No template may leave a reader to assume that a person confirmed the verdict.
  const whole = placeholdersIn(template).includes('confirmation')
    ? template
    : `${template.trimEnd()}\n\n{{confirmation}}`;
  const filled = whole.replace(PLACEHOLDER, (written, name: string) => values.get(name) ?? written);
  return `${filled.trimEnd()}\n\n${RECORD_MARK}\n`;
}

function valuesOf(record: VerificationRecord): Readonly<Record<Placeholder, string>> {
  const { result, inputs } = record;
  const words = wordingFor(result.language);
  const own = recordWordingFor(result.language);
  const table = (header: readonly string[], rows: readonly (readonly string[])[]): string =>
    rows.length === 0
      ? own.none
      : [header, header.map(() => '---'), ...rows.map((row) => row.map(escapeMarkdown))]
          .map((cells) => `| ${cells.join(' | ')} |`)
          .join('\n');
  const cellsOf = (finding: Finding): readonly string[] => [
    words.severity[finding.severity],
    describeLayer(finding.layer, words),
    [itemOf(finding), finding.owner].filter(Boolean).join(' · '),
    finding.message,
    finding.report ? describeReportPlace(finding.report, words) : '',
    finding.source ? describeSourcePlace(finding.source) : '',
    finding.id,
  ];
  const { uncheckedNumbers } = result.coverage;
  const noteLines = record.note?.split(/[\r\n]+/).filter((line) => line.trim() !== '');

  return {
    report: escapeMarkdown(inputs.report.path),
    verdict: words.verdict[record.verdict],
    computedVerdict: words.verdict[result.verdict],
    counts: countsLine(result, words),
    period: result.period ?? '',
    asOf: result.asOf ?? '',
    pack: escapeMarkdown(result.pack.name),
    context: escapeMarkdown(contextLine(result, words)),
    savedAt: record.savedAt,
    confirmation: record.confirmedByPerson ? own.confirmed : own.unconfirmed,
    // Quoted, so that a note cannot pass for the record's own words.
    note: noteLines?.map((line) => `> ${escapeMarkdown(line)}`).join('\n>\n') ?? own.none,
    findings: table(own.findingColumns, result.findings.map(cellsOf)),
    suppressed: table(
      [...own.findingColumns, own.followsFrom],
      result.suppressed.map((finding) => [...cellsOf(finding), finding.suppressedBy.join(', ')]),
    ),
    waived: table(
      [...own.findingColumns, own.waiver],
      result.waived.map((finding) => [
        ...cellsOf(finding),
        `${finding.waiver.reason} (${words.until(finding.waiver.until)})`,
      ]),
    ),
    coverage: words.coverage(result.coverage),
    unchecked: table(own.uncheckedColumns, [
      ...result.unchecked.map((entry) => [describeUnchecked(entry, words), entry.reason]),
      ...(uncheckedNumbers > 0 ? [[own.numbersInText, words.uncheckedNumbers(uncheckedNumbers)]] : []),
      ...result.rules.flatMap(({ rule, reason }) =>
        reason === undefined ? [] : [[`${words.switchedOff}: ${rule}`, reason]],
      ),
    ]),
    inputs: table(own.inputColumns, [
      [words.report, inputs.report.path, inputs.report.sha256],
      ...(inputs.previous ? [[words.previous, inputs.previous.path, inputs.previous.sha256]] : []),
      ...inputs.sources.map(({ path, sha256 }) => [words.source, path, sha256]),
      ...inputs.pack.map(({ path, sha256 }) => [words.rules, path, sha256]),
    ]),
    token: record.token,
  };
}
