import type { Column, Rule } from '../pack/program.js';
import { FROM_PROSE } from '../pack/engine-tables.js';
import { columnsUnder, reaches } from '../pack/compile/registry.js';
import type { RuleAccount, Severity } from '../base/result.js';
import { valueOn, type Facts } from './facts.js';
import type { Row } from './rows.js';
import { suppose, type World } from './suppose.js';

/** A row on which a rule's requirement is false. */
export interface Hit {
  readonly rule: Rule;
  readonly row: Row;
  readonly severity: Severity;
  /** It would not arise on an earlier day of a week whose as-of date nobody stated. */
  readonly dependsOnTheDay: boolean;
}

export interface RuleOutcome {
  readonly account: RuleAccount;
  readonly hits: readonly Hit[];
  readonly passed: readonly Row[];
  readonly undecided: readonly Row[];
}

/** `otherDays`: the facts as they would be on each other day that the as-of date may really have been. */
export async function applyRule(rule: Rule, facts: Facts, otherDays: readonly World[]): Promise<RuleOutcome> {
  const { when, require, off } = rule;
  if (when && off === undefined) await facts.ensure([when]);
  const rows = off === undefined ? facts.rows(rule.each).filter((row) => !when || facts.get(row, when) === true) : [];
  if (rows.length > 0) await facts.ensure(columnsUnder(require));

  const hits: Hit[] = [];
  const passed: Row[] = [];
  const undecided: Row[] = [];
  for (const row of rows) {
    // Only on the rows that `when` admits: on others it may make no sense.
    const computed = facts.compute(row, require);
    const holds: unknown = computed instanceof Promise ? await computed : computed;
    if (holds === false) hits.push(await grade(rule, row, facts, otherDays));
    else (holds === true ? passed : undecided).push(row);
  }
  const status = off !== undefined ? 'off' : hits.length > 0 ? 'failed' : passed.length > 0 ? 'passed' : 'n/a';
  const counts = { examined: rows.length, passed: passed.length, failed: hits.length, undecided: undecided.length };
  return {
    account: { rule: rule.id, layer: rule.grade.layer, status, ...counts, reason: off },
    hits,
    passed,
    undecided,
  };
}

export async function goesAway({ rule, row }: Pick<Hit, 'rule' | 'row'>, world: World): Promise<boolean> {
  return (
    (rule.when !== undefined && (await world(row, rule.when)) !== true) || (await world(row, rule.require)) === true
  );
}

/** What is uncertain never blocks, whatever the pack says. */
async function grade(rule: Rule, row: Row, facts: Facts, otherDays: readonly World[]): Promise<Hit> {
  const hit = { rule, row, severity: rule.grade.severity, dependsOnTheDay: false };
  if (hit.severity !== 'error') return hit;
  if (rule.warnWhen && (await valueOn(row, rule.warnWhen, facts)) === true) return { ...hit, severity: 'warning' };
  const isInSentence = row.claim && 'inSentence' in row.claim && row.claim.inSentence;
  if (isInSentence || row.claim?.guessedColumn || (await restsOnProse(hit, facts)))
    return { ...hit, severity: 'warning' };
  for (const day of otherDays) {
    if (await goesAway(hit, day)) return { ...hit, severity: 'warning', dependsOnTheDay: true };
  }
  return hit;
}

/** Outside L4 a sentence may excuse. An error that would not arise without one is really an L4 finding. */
async function restsOnProse(hit: Pick<Hit, 'rule' | 'row'>, facts: Facts): Promise<boolean> {
  const reads = (test: (column: Column) => boolean): boolean =>
    [hit.rule.when, hit.rule.require, hit.rule.warnWhen].some((root) => root && reaches(root, test));
  const columns = FROM_PROSE.map((name) => facts.pack.tables.get('states')?.columns.get(name) as Column).filter(
    (column) => facts.holdsAnywhere(column) && reads((under) => under === column),
  );
  if (columns.length === 0) return false;
  // A rule that follows no link to `states` reads at most its own row of it.
  const rows = reads(({ target }) => target === 'states') ? facts.rows('states') : [hit.row];
  const silence = columns.flatMap((column) =>
    rows.filter((row) => facts.get(row, column) === true).map((row) => ({ row, column, value: false })),
  );
  if (silence.length === 0) return false;
  const world = suppose(facts, silence);
  return (
    (await goesAway(hit, world)) ||
    (hit.rule.warnWhen !== undefined && (await world(hit.row, hit.rule.warnWhen)) === true)
  );
}
