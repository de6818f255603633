import type { Finding } from '../src/base/result.js';
import { evidenceFault, placeText } from './evidence.js';
import type { Expected, Gates } from './suite.js';
import type { Trial } from './trial.js';

export const GATE_NAMES = {
  G1: 'detection',
  G2: 'false alarms',
  G3: 'severity',
  G4: 'speed',
  G5: 'evidence',
  G6: 'layer',
} as const;

export type Gate = keyof typeof GATE_NAMES;
export type Status = 'PASS' | 'FAIL' | 'N/A';

/** One thing that a gate judged. It is in order unless it has a fault. */
export interface Check {
  readonly gate: Gate;
  readonly fault?: string;
  /** For G1: whether the mistake should block the report. */
  readonly blocking?: boolean;
}

export interface Scored extends Trial {
  readonly findings: readonly Finding[];
  readonly checks: readonly Check[];
  /** Warnings that nothing expected, where the suite does not count them as false alarms. */
  readonly notes: readonly string[];
}

export function scoreTrial(trial: Trial, gates: Gates): Scored {
  const { outcome, expected, seconds } = trial;
  const findings = outcome.ok ? outcome.findings : [];
  const found = pairUp(expected, findings);
  const expectedOf = new Map([...found].map(([wanted, finding]) => [finding, wanted]));
  const mistakes = [...new Set(expected.map(({ mistake }) => mistake))].map((name) =>
    expected.filter(({ mistake }) => mistake === name),
  );
  const isAlarm = ({ severity }: Finding): boolean => severity === 'error' || severity === gates.falseAlarm;
  const extra = (finding: Finding): string | undefined =>
    expectedOf.has(finding) ? undefined : `extra: ${describe(finding)} (${finding.rule}): ${finding.message}`;

  const checks = [
    ...(outcome.ok ? [] : [check('G1', `could not check: ${outcome.reason} ${outcome.next_action}`)]),
    ...mistakes.map((sites) => ({
      ...check('G1', ...sites.map((site) => !found.has(site) && `missing: ${describe(site)}`)),
      blocking: sites.some(({ severity }) => severity === 'error'),
    })),
    ...findings.filter(isAlarm).map((finding) => check('G2', extra(finding))),
    ...findings
      .filter((finding) => expectedOf.has(finding) || blocksOnProse(finding))
      .map((finding) => check('G3', severityFault(finding, expectedOf.get(finding)))),
    ...(outcome.ok ? [check('G4', seconds >= gates.seconds && `took ${seconds.toFixed(1)} s`)] : []),
    ...findings
      .filter(({ severity }) => severity === 'error')
      .map((finding) => {
        const fault = evidenceFault(finding, expectedOf.get(finding));
        return check('G5', fault && `${finding.layer} error${subject(finding)}: ${fault}`);
      }),
    ...mistakes.map((sites) => check('G6', ...sites.map((site) => layerFault(site, found.get(site))))),
  ];
  const warnings = findings.filter((finding) => finding.severity === 'warning' && !isAlarm(finding));
  return { ...trial, findings, checks, notes: warnings.flatMap((finding) => extra(finding) ?? []) };
}

/** A gate with nothing to judge has not passed. */
export function statusOf(gate: Gate, scored: readonly Scored[]): Status {
  const checks = checksOf(gate, scored);
  if (checks.length === 0) return 'N/A';
  return checks.some(({ fault }) => fault) ? 'FAIL' : 'PASS';
}

export function statuses(scored: readonly Scored[]): Record<Gate, Status> {
  const gates = Object.keys(GATE_NAMES) as Gate[];
  return Object.fromEntries(gates.map((gate) => [gate, statusOf(gate, scored)])) as Record<Gate, Status>;
}

export function checksOf(gate: Gate, scored: readonly Scored[]): Check[] {
  return scored.flatMap(({ checks }) => checks.filter((each) => each.gate === gate));
}

function check(gate: Gate, ...faults: readonly (string | false | undefined)[]): Check {
  return { gate, fault: faults.filter(Boolean).join('; ') || undefined };
}

/**
 * Gives each expectation the finding about its item that is most like it. A wrong place, layer or severity does not
 * prevent that: each has a gate of its own. A mere remark on the item is not a detection.
 */
function pairUp(expected: readonly Expected[], findings: readonly Finding[]): Map<Expected, Finding> {
  const candidates = expected.flatMap((wanted) =>
    findings
      .filter(
        ({ key, rule, field }) =>
          key === wanted.key && rule === (wanted.rule ?? rule) && field === (wanted.field ?? field),
      )
      .filter(({ severity }) => severity !== 'info' || wanted.severity === 'info')
      .map((finding) => {
        const same = [
          finding.severity === wanted.severity,
          finding.layer === wanted.layer,
          !evidenceFault(finding, wanted),
        ];
        return { wanted, finding, likeness: same.filter(Boolean).length };
      }),
  );
  const pairs = new Map<Expected, Finding>();
  const taken = new Set<Finding>();
  for (const { wanted, finding } of candidates.sort((a, b) => b.likeness - a.likeness)) {
    if (pairs.has(wanted) || taken.has(finding)) continue;
    pairs.set(wanted, finding);
    taken.add(finding);
  }
  return pairs;
}

/** The result's type rules this out, but the gate does not take the engine's word for it. */
function blocksOnProse({ layer, severity }: Pick<Expected, 'layer' | 'severity'>): boolean {
  return layer === 'L4' && severity === 'error';
}

function severityFault(finding: Finding, wanted?: Expected): string | undefined {
  if (blocksOnProse(finding)) return `${describe(finding)}: L4 is never an error`;
  return finding.severity === wanted?.severity ? undefined : `${describe(finding)}: should be ${wanted?.severity}`;
}

function layerFault(wanted: Expected, finding?: Finding): string | undefined {
  if (!finding) return `missing: ${describe(wanted)}`;
  return finding.layer === wanted.layer ? undefined : `${describe(finding)}: should be ${wanted.layer}`;
}

function describe(finding: Finding | Expected): string {
  const { layer, severity, report } = finding;
  const placed = report && (report.row ?? report.cell ?? report.quote) !== undefined;
  return `${layer} ${severity}${subject(finding)}${placed ? ` at ${placeText(report)}` : ''}`;
}

function subject({ key, field }: Finding | Expected): string {
  const names = [key, field].filter(Boolean).join(' ');
  return names && ` on ${names}`;
}
