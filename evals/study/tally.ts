import { CONDITIONS, type Case, type Condition } from './cases.js';
import { DECISIONS, type Answers, type Decision, type Outcome } from './responses.js';
import { bootstrapInterval, holm, mean, permutationP } from './statistics.js';
import type { Row } from './tables.js';

type Answered = Case & { readonly outcome: Outcome };

export const withOutcomes = (cases: readonly Case[], { outcomes }: Answers): Answered[] =>
  cases.map((one) => ({ ...one, outcome: outcomes.get(one.case_id) ?? 'missing' }));

const valuesOf = (cases: readonly Case[], key: 'kind' | 'tool'): string[] =>
  [...new Set(cases.map((one) => one[key]))].sort();
const count = (cases: readonly Answered[], wanted: Outcome): number =>
  cases.filter(({ outcome }) => outcome === wanted).length;
const valid = (cases: readonly Answered[]): number => cases.length - count(cases, 'invalid') - count(cases, 'missing');

/** Of the valid answers. Without any there is no share, rather than one of zero. */
const share = (cases: readonly Answered[], decision: Decision): number | undefined =>
  valid(cases) === 0 ? undefined : count(cases, decision) / valid(cases);

function within(cases: readonly Answered[], { condition, kind, tool }: Partial<Case>): Answered[] {
  const fits = (wanted: string | undefined, value: string): boolean => wanted === undefined || wanted === value;
  return cases.filter((one) => fits(condition, one.condition) && fits(kind, one.kind) && fits(tool, one.tool));
}

/** Overall, by condition, by condition and kind of tool, and by tool. */
export function countRows(cases: readonly Answered[]): Row[] {
  const groups: ({ group: string } & Partial<Case>)[] = [
    { group: 'overall' },
    ...CONDITIONS.map((condition) => ({ group: 'condition', condition })),
    ...CONDITIONS.flatMap((condition) =>
      valuesOf(cases, 'kind').map((kind) => ({ group: 'condition_kind', condition, kind })),
    ),
    ...valuesOf(cases, 'tool').map((tool) => ({ group: 'tool', tool })),
  ];
  return groups.map(({ group, condition, kind, tool }) => {
    const own = within(cases, { condition, kind, tool });
    return {
      ...{ group, condition, kind, tool },
      ...{ cases: own.length, valid: valid(own), missing: count(own, 'missing'), invalid: count(own, 'invalid') },
      ...Object.fromEntries(DECISIONS.map((each) => [each.toLowerCase(), count(own, each)])),
      ...Object.fromEntries(DECISIONS.map((each) => [`${each.toLowerCase()}_rate`, share(own, each)])),
    };
  });
}

/** Conflicting less consistent. Also by kind, since a false hint pushes readers and writers in opposite directions. */
export function effectRows(cases: readonly Answered[], seed: number): Row[] {
  const effects = [undefined, ...valuesOf(cases, 'kind')].flatMap((kind) =>
    DECISIONS.map((decision) => {
      const differences = differencesByTool(within(cases, { kind }), decision);
      // One tool shows nothing of how tools vary.
      const testable = differences.length > 1;
      const [ci_low, ci_high] = testable ? bootstrapInterval(differences, seed) : [];
      const difference = differences.length > 0 ? mean(differences) : undefined;
      const p = testable ? permutationP(differences) : undefined;
      return { kind: kind ?? 'all', decision, tools: differences.length, difference, ci_low, ci_high, p };
    }),
  );
  const ps = effects.flatMap(({ p }) => p ?? []);
  const corrected = holm(ps);
  return effects.map((effect) => ({ ...effect, p_holm: effect.p && corrected[ps.indexOf(effect.p)] }));
}

/** A tool's repetitions share one input and are not independent, so each tool gives a single difference. */
function differencesByTool(cases: readonly Answered[], decision: Decision): number[] {
  return valuesOf(cases, 'tool').flatMap((tool) => {
    const under = (condition: Condition): number | undefined => share(within(cases, { tool, condition }), decision);
    const [conflicting, consistent] = [under('conflicting'), under('consistent')];
    return conflicting === undefined || consistent === undefined ? [] : [conflicting - consistent];
  });
}
