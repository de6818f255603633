import type { Analysis } from '../../check/analyse.js';
import type { Row } from '../../engine/rows.js';
import type { Finding, ReportPlace } from '../../base/result.js';
import { readerOf, type Mistake } from './mistakes.js';

/** What became of a planted mistake. */

const samePlace = (a: ReportPlace | undefined, b: ReportPlace): boolean =>
  a !== undefined && a.table === b.table && a.row === b.row && a.paragraph === b.paragraph;

/** Whether the changed text still says something true, as another accepted definition or reading may. */
export async function isStillRight({ kind, row, place }: Mistake, { facts }: Analysis): Promise<boolean> {
  if (!row || kind === 'dropped' || kind === 'key') return false;
  const [agrees, fine] = [await readerOf(facts, row.table, 'agrees'), await readerOf(facts, row.table, 'fine')];
  const claims = facts
    .rows(row.table)
    .filter((one) => samePlace(one.place, place) && one.place?.column === place.column && one.key === row.key)
    .filter((one) => kind === 'label' || one.claim?.field === row.claim?.field);
  return claims.length > 0 && claims.every((one) => agrees(one) !== false || fine(one) === true);
}

/** Whether a dropped row was the one place that disclosed a state which may not be left out. */
export async function leavesOutAJudgement({ row }: Mistake, { facts }: Analysis): Promise<boolean> {
  if (!row) return false;
  const holds = await readerOf(facts, 'states', 'expected');
  const section = row.claim?.field;
  const hasSection = facts.rows('sections').some(({ data }) => (data as { field?: string }).field === section);
  const disclosing = ({ claim, claimable }: Row): readonly (string | undefined)[] => [claim?.field, claimable?.saidAs];
  const listed = facts.rows('listings').flatMap(({ key, claim }) => (key === row.key ? (claim?.field ?? []) : []));
  return (
    hasSection &&
    facts
      .rows('states')
      .filter((state) => state.key === row.key && state.claimable?.leftOut && holds(state) === true)
      .map(disclosing)
      .some((names) => names.includes(section) && !listed.some((name) => names.includes(name)))
  );
}

function isAbout({ kind, row, place }: Mistake, { key, field, report }: Finding): boolean {
  if (!row) return samePlace(report, place);
  if (kind === 'dropped') return key === row.key;
  if (samePlace(report, place) && (kind === 'key' || report?.column === place.column)) return true;
  if (kind === 'key' || key !== row.key) return false;
  return field === undefined ? key !== undefined : field === row.claim?.field && report?.row === undefined;
}

/** The findings about a mistake that were not there before it, whatever their severity and standing. */
export function newFindings(mistake: Mistake, before: Analysis, after: Analysis): readonly Finding[] {
  return freshIn(mistake, before, after).filter((finding) => isAbout(mistake, finding));
}

function freshIn({ kind }: Mistake, before: Analysis, after: Analysis): readonly Finding[] {
  // Dropping a row moves those below it, so only the id tells an old finding there.
  const name = ({ id, rule, key, field, severity, report: at }: Finding): string =>
    JSON.stringify(
      kind === 'dropped' ? [id, severity] : [rule, key, field, severity, at?.table, at?.row, at?.paragraph],
    );
  const old = new Set([...before.hits.values()].map(name));
  return [...after.hits.values()].filter((finding) => !old.has(name(finding)));
}

/** `masked`: it is noticed, and put down to a finding that the report had already. */
export type Fate = 'caught' | 'masked' | 'waived' | 'remark' | 'unseen';

export function fateOf(mistake: Mistake, before: Analysis, after: Analysis): Fate {
  const { findings, suppressed, waived } = after.result;
  const fresh = new Set(freshIn(mistake, before, after).map(({ id }) => id));
  const about = new Set(newFindings(mistake, before, after).map(({ id }) => id));
  const serious = new Set(findings.filter(({ severity }) => severity !== 'info').map(({ id }) => id));
  const causes = suppressed.filter(({ id }) => about.has(id)).flatMap(({ suppressedBy }) => suppressedBy);
  if ([...about, ...causes].some((id) => fresh.has(id) && serious.has(id))) return 'caught';
  if (causes.some((id) => serious.has(id))) return 'masked';
  if (waived.some(({ id }) => about.has(id))) return 'waived';
  return about.size > 0 ? 'remark' : 'unseen';
}
