import { reaches } from '../src/pack/compile/registry.js';
import type { Pack } from '../src/pack/program.js';
import { isOwnLogic, type ExampleOutcome } from '../src/workbench/examples/run.js';
import type { Trial } from './trial.js';

/** The pack's own rules and states of which no scenario and no example shows that they work. */
export function unexercised(
  pack: Pack,
  trials: readonly Trial[],
  examples: readonly ExampleOutcome[],
): { readonly rules: readonly string[]; readonly states: readonly string[] } {
  const results = trials.flatMap(({ outcome }) => (outcome.ok ? [outcome] : []));
  const passed = (wanted: ExampleOutcome['side']): string[] =>
    examples.filter(({ side, passed }) => side === wanted && passed).map(({ owner }) => owner);
  const fired = new Set([
    ...results.flatMap(({ rules }) => rules.filter(({ failed }) => failed > 0).map(({ rule }) => rule)),
    ...passed('fires'),
  ]);
  const states = pack.spec.states ?? {};
  const shown = new Set([
    ...results.flatMap(({ findings }) => findings.map(({ field }) => field)),
    ...passed('trueOf'),
  ]);
  const own = pack.rules.filter(({ id, off }) => off === undefined && isOwnLogic(pack, ['rules', id]));
  const exercised = own.filter(({ id }) => fired.has(id)).flatMap(({ when, require }) => [when ?? require, require]);
  const isRead = (state: string): boolean => exercised.some((column) => reaches(column, ({ name }) => name === state));
  // A built-in pack's further states serve its sentences, which have a corpus.
  const teams = Object.keys(states).filter((name) => pack.folder && isOwnLogic(pack, ['states', name]));
  return {
    rules: own.map(({ id }) => id).filter((id) => !fired.has(id)),
    states: teams.filter((name) => !shown.has(name) && !isRead(name)),
  };
}
