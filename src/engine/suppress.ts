import type { Column, Suppression } from '../pack/program.js';
import { reaches } from '../pack/compile/registry.js';
import { run } from './evaluate.js';
import { factsFor, type Facts } from './facts.js';
import { fieldOf, type Row } from './rows.js';
import { goesAway, type Hit } from './rules.js';
import { claimOf, suppose, type Supposition, type World } from './suppose.js';

export interface Suppressed {
  readonly by: Suppression;
  /** None of these is itself suppressed. */
  readonly causes: readonly Hit[];
}

/** Claims that are supposed together or not at all: those on one field in one section. */
type Group = { readonly cause: Hit; readonly claim: readonly Supposition[] }[];

/** Beyond this, combinations are too many to try, and too many to believe in. All groups together are still tried. */
const MOST_TRIES = 128;
const MOST_CAUSES_SIFTED = 25;

export async function suppress(hits: readonly Hit[], facts: Facts): Promise<ReadonlyMap<Hit, Suppressed>> {
  const hidden = new Map<Hit, Suppressed>();
  const rootsOf = (hit: Hit): readonly Hit[] => hidden.get(hit)?.causes.flatMap(rootsOf) ?? [hit];
  const views = new Map(hits.map((hit) => [hit, viewOf(hit)]));

  for (const entry of facts.pack.suppressions.filter(({ off }) => off === undefined)) {
    const keyOf = (hit: Hit, side: 0 | 1): string =>
      JSON.stringify(entry.equal.map((names) => views.get(hit)?.[names[side]]));
    const index = new Map<string, Hit[]>();
    for (const cause of hits.filter(({ rule }) => entry.causes.has(rule.id))) {
      const key = keyOf(cause, 1);
      index.set(key, index.get(key) ?? []);
      index.get(key)?.push(cause);
    }
    for (const hit of hits.filter((one) => entry.hide.has(one.rule.id) && !hidden.has(one))) {
      const bucket = index.get(keyOf(hit, 0)) ?? [];
      // Without a recheck, the first cause stays and the rest give way to it.
      const possible = !entry.recheck && bucket.includes(hit) ? bucket.slice(0, bucket.indexOf(hit)) : bucket;
      const candidates: Hit[] = [];
      for (const cause of possible.filter((other) => !rootsOf(other).includes(hit))) {
        const input = { finding: views.get(hit), cause: views.get(cause) };
        if (!entry.when || (await run(entry.when, input, facts.variables, hit.row)) === true) candidates.push(cause);
      }
      const causes = entry.recheck ? await explanation(hit, candidates, facts) : candidates.slice(0, 1);
      if (causes.length > 0) hidden.set(hit, { by: entry, causes });
    }
  }
  return new Map([...hidden].map(([hit, { by }]) => [hit, { by, causes: [...new Set(rootsOf(hit))] }]));
}

function viewOf({ rule, row, severity }: Hit): Readonly<Record<string, unknown>> {
  const { table, row: rowNumber, column, paragraph, section } = row.place ?? {};
  const [of, field, text] = [row.claim?.of ?? row.subject?.table, fieldOf(row), row.claim?.text ?? row.doubt?.text];
  return {
    rule: rule.id,
    layer: rule.grade.layer,
    severity,
    of,
    key: row.key,
    field,
    text,
    table,
    row: rowNumber,
    column,
    paragraph,
    heading: section,
  };
}

function supposing(group: Group, facts: Facts): World {
  return suppose(
    facts,
    group.flatMap(({ claim }) => claim),
  );
}

/** The causes whose claims, supposed true, make the finding go away: as few groups of them as will do. */
async function explanation(hit: Hit, candidates: readonly Hit[], facts: Facts): Promise<readonly Hit[]> {
  for (const chosen of combinations(groupsOf(hit, candidates, facts))) {
    const members = chosen.flat();
    if (!(await goesAway(hit, supposing(members, facts)))) continue;
    return [...new Set((await thoseThatMatter(hit.row, members, facts)).map(({ cause }) => cause))];
  }
  return [];
}

function groupsOf({ rule, row }: Hit, candidates: readonly Hit[], facts: Facts): readonly Group[] {
  const matters = new Map<Column, boolean>();
  const dependsOn = (fact: Column): boolean => {
    const test = (column: Column): boolean =>
      column === fact || factsFor(column, row.claimable).some((under) => reaches(under, (deeper) => deeper === fact));
    if (!matters.has(fact))
      matters.set(
        fact,
        [rule.when, rule.require].some((root) => root && reaches(root, test)),
      );
    return matters.get(fact) === true;
  };
  const groups = new Map<string, Group>();
  for (const cause of candidates) {
    for (const claim of claimOf(cause.row, cause.rule.alsoClaims, facts).filter((some) =>
      some.some(({ column }) => dependsOn(column)),
    )) {
      const name = `${claim[0]?.column.table}.${claim[0]?.column.name} ${cause.row.table === 'cells' ? cause.row.claim?.under : ''}`;
      groups.set(name, groups.get(name) ?? []);
      groups.get(name)?.push({ cause, claim });
    }
  }
  return [...groups.values()];
}

function* combinations<T>(all: readonly T[]): Generator<readonly T[]> {
  function* choose(size: number, from: number): Generator<readonly T[]> {
    if (size === 0) return yield [];
    for (let at = from; at <= all.length - size; at += 1)
      for (const rest of choose(size - 1, at + 1)) yield [all[at] as T, ...rest];
  }
  let tries = 0;
  for (let size = 1; size <= all.length; size += 1) {
    for (const chosen of choose(size, 0)) {
      if (++tries > MOST_TRIES) return yield all;
      yield chosen;
    }
  }
}

/** The causes on those items without which the fact would come out otherwise. */
async function thoseThatMatter({ subject, claimable }: Row, members: Group, facts: Facts): Promise<Group> {
  if (!subject || !claimable || members.length < 2 || members.length > MOST_CAUSES_SIFTED) return members;
  const withAll = await supposing(members, facts)(subject, claimable.fact);
  const needed: Group = [];
  for (const member of members) {
    const others = members.filter(({ cause }) => cause.row.subject !== member.cause.row.subject);
    if ((await supposing(others, facts)(subject, claimable.fact)) !== withAll) needed.push(member);
  }
  return needed.length > 0 ? needed : members;
}
