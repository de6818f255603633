import type { Trial } from './trial.js';

interface ExampleOutcome {
  readonly owner: string;
  readonly side: string;
  readonly passed: boolean;
}

/** The rules in force that neither a scenario nor an example makes fire: nothing shows that they work. */
export function idleRules(trials: readonly Trial[], examples: readonly ExampleOutcome[]): string[] {
  const accounts = trials.flatMap(({ outcome }) => (outcome.ok ? outcome.rules : []));
  const fired = new Set([
    ...accounts.filter(({ failed }) => failed > 0).map(({ rule }) => rule),
    ...examples.filter(({ side, passed }) => side === 'fires' && passed).map(({ owner }) => owner),
  ]);
  const inForce = new Set(accounts.filter(({ status }) => status !== 'off').map(({ rule }) => rule));
  return [...inForce].filter((rule) => !fired.has(rule));
}
