import type { Finding } from '../base/result.js';
import { counted, listed, say, sayIn } from '../base/say.js';
import { describeReportPlace, describeSourcePlace, wordingFor } from '../output/wording.js';
import type { FindingExplanation, ItemExplanation } from './explain.js';

/** The plain sentences with which an explanation opens, for someone who reads no expressions. */

const EFFECTS = {
  error: say`It is an error, so the report is returned.`,
  warning: say`It is a warning: somebody should look at it, but it does not return the report.`,
  info: say`It is a remark, and does not change the verdict.`,
};

export function summaryOfFinding(explained: Omit<FindingExplanation, 'summary'>, language: string): string[] {
  const { finding, rule, lowered, suppression, waiver } = explained;
  const t = sayIn(language);
  const { report, source } = finding;
  const inReport = report && describeReportPlace(report, wordingFor(language));
  const causes = suppression?.causes.map(({ message }) => message).join(' ');
  return [
    finding.message,
    inReport && t`In the report, see ${inReport}.`,
    source && t`In the sources, see ${describeSourcePlace(source)}.`,
    t`Why this is checked: ${rule.why}`,
    suppression
      ? t`It does not count, because it only follows from another finding: ${causes}`
      : waiver
        ? t`It does not count until ${waiver.until}, because it is waived: ${waiver.reason}`
        : t`${EFFECTS[finding.severity]}`,
    lowered && t`It would be an error, but for this: ${lowered}`,
  ].flatMap((sentence) => sentence || []);
}

export function summaryOfItem(item: Omit<ItemExplanation, 'summary'>, language: string): string[] {
  const t = sayIn(language);
  const name = item.name ?? item.key;
  const judged = (wanted: boolean | null): string =>
    item.states.flatMap(({ leftOut, holds, title }) => (leftOut && holds === wanted ? title : [])).join(', ');
  const standing = item.findings.filter(({ status }) => status === 'standing');
  const count = (wanted: Finding['severity']): number => standing.filter(({ severity }) => severity === wanted).length;
  const tally = listed([counted(count('error'), say`error`), counted(count('warning'), say`warning`)], ', ');
  return [
    !item.inSources
      ? t`${name} is in the report, and not in the sources.`
      : judged(true)
        ? t`By the sources, the report must show ${name} under: ${judged(true)}.`
        : t`By the sources, there is nothing about ${name} that the report must disclose.`,
    item.inSources && judged(null) && t`The sources do not settle: ${judged(null)}.`,
    t`The check has ${tally} about it.`,
    ...standing.filter(({ severity }) => severity !== 'info').map(({ message }) => message),
  ].flatMap((sentence) => sentence || []);
}
