import { checksOf, GATE_NAMES, statusOf, type Check, type Gate, type Scored } from './score.js';
import type { Gates } from './suite.js';

/** Each set's scenarios, with what went wrong in them, and then the gates. */
export function formatScore(scored: readonly Scored[], gates: Gates): string {
  const sets = [...new Set(scored.map(({ set }) => set))].map((name) => ({
    name,
    trials: scored.filter(({ set }) => set === name),
  }));
  const idWidth = Math.max(...scored.map(({ id }) => id.length));
  const blocks = sets.map(({ name, trials }) => [
    `${name}: ${mistakesFound(checksOf('G1', trials))}, ${counted(severities(trials, 'error'), 'error')}`,
    ...trials.flatMap((trial) => scenarioLines(trial, idWidth)),
  ]);
  const gateLines = (Object.keys(GATE_NAMES) as Gate[]).map((gate) => {
    const figures = sets.map(({ name, trials }) => ({ name, text: figure(gate, trials, gates) }));
    const alike = new Set(figures.map(({ text }) => text)).size === 1;
    const text =
      gate === 'G4' || sets.length === 1
        ? figure(gate, scored, gates)
        : alike
          ? `${figures[0]?.text} (in each set)`
          : figures.map(({ name, text }) => `${name}: ${text}`).join('; ');
    return `${gate} ${GATE_NAMES[gate].padEnd(13)} ${statusOf(gate, scored).padEnd(4)}  ${text}`;
  });
  return [...blocks, gateLines].map((lines) => lines.join('\n')).join('\n\n');
}

function scenarioLines(trial: Scored, idWidth: number): string[] {
  const faults = new Map<string, Gate[]>();
  for (const { gate, fault } of trial.checks) {
    if (fault) faults.set(fault, [...(faults.get(fault) ?? []), gate]);
  }
  const tally = `${counted(severities([trial], 'error'), 'error')}, ${counted(severities([trial], 'warning'), 'warning')}`;
  const status = faults.size > 0 ? 'FAIL' : 'PASS';
  return [
    `  ${trial.id.padEnd(idWidth)}  ${status}  ${(trial.outcome.ok ? tally : 'not checked').padEnd(21)}  ${trial.title}`.trimEnd(),
    ...[...faults].map(([fault, gates]) => `      ${[...new Set(gates)].join(', ')}  ${fault}`),
    ...trial.notes.map((note) => `      note  ${note}`),
  ];
}

function figure(gate: Gate, trials: readonly Scored[], gates: Gates): string {
  const checks = checksOf(gate, trials);
  if (checks.length === 0) return 'nothing to judge';
  switch (gate) {
    case 'G1': {
      const lesser = checks.filter(({ blocking }) => blocking === false);
      const refused = trials.filter(({ outcome }) => !outcome.ok).length;
      return [
        `${mistakesFound(checks)} found`,
        ...(lesser.length > 0 ? [`and ${share(lesser)} that do not block`] : []),
        ...(refused > 0 ? [`${counted(refused, 'scenario')} not checked`] : []),
      ].join(', ');
    }
    case 'G2': {
      const noun = gates.falseAlarm === 'error' ? 'error' : 'finding';
      return `${checks.filter(({ fault }) => fault).length} false among ${counted(checks.length, noun)}`;
    }
    case 'G3':
      return `${share(checks)} findings have the right severity`;
    case 'G4':
      return `the slowest took ${Math.max(...trials.map(({ seconds }) => seconds)).toFixed(2)} s of ${gates.seconds} s`;
    case 'G5':
      return `${share(checks)} errors have the right coordinates`;
    case 'G6':
      return `${share(checks)} found by the right layer`;
  }
}

function mistakesFound(detections: readonly Check[]): string {
  return `${share(detections.filter(({ blocking }) => blocking))} mistakes`;
}

function share(checks: readonly Check[]): string {
  return `${checks.filter(({ fault }) => !fault).length} of ${checks.length}`;
}

function severities(trials: readonly Scored[], wanted: string): number {
  return trials.flatMap(({ findings }) => findings).filter(({ severity }) => severity === wanted).length;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
