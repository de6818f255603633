import type { Analysis } from '../check/analyse.js';
import { valueOn } from '../engine/facts.js';
import { withoutBlanks } from '../engine/findings.js';
import { naming } from '../engine/interpret.js';
import { claimOf } from '../engine/suppose.js';
import type { Row } from '../engine/rows.js';
import type { Hit } from '../engine/rules.js';
import { nearest } from '../pack/problems.js';
import type { Column, Rule } from '../pack/program.js';
import { Refusal } from '../base/refusal.js';
import type { Finding, Layer, Result, Severity, WaivedFinding } from '../base/result.js';
import { say, sayIn } from '../base/say.js';
import { UNCONFIRMED_RULE } from '../check/unconfirmed.js';
import { inLanguage, type Text } from '../base/text.js';
import { createNameIndex } from '../values/names.js';
import { nameRow, type RowName, type Shown } from './shown.js';
import { summaryOfFinding, summaryOfItem } from './summary.js';
import { beforeReadings, explainCount } from './unconfirmed.js';
import { createTracer, oneLine, type Tracer, type Working } from './trace.js';
import { provenanceOf, writtenAt, type Provenance } from './written.js';

export type Standing = 'standing' | 'suppressed' | 'waived';

export interface FindingExplanation {
  /** Plain sentences, in the report's language. */
  readonly summary: readonly string[];
  readonly finding: Finding;
  readonly status: Standing;
  readonly rule: Provenance & {
    readonly id: string;
    readonly layer: Layer;
    readonly severity: Severity;
    readonly why: string;
    readonly each: string;
  };
  /** The rule's `when`, `require` and `warnWhen` on the row. */
  readonly workings: readonly Working[];
  /** Why it is a warning, where its rule gives errors. */
  readonly lowered?: string;
  readonly suppression?: {
    readonly id: string;
    readonly why?: string;
    readonly at: string;
    readonly when?: string;
    /** `claims`: what the report says there. Were that true, this finding would not arise. */
    readonly causes: readonly (Pick<Finding, 'id' | 'rule' | 'key' | 'message'> & { readonly claims?: string })[];
  };
  readonly waiver?: WaivedFinding['waiver'];
  /** The ids of the findings that are suppressed because of this one. */
  readonly suppresses: readonly string[];
}

/** `skipped`: `when` does not hold. `undecided`: `require` is blank. */
export type RowOutcome = 'failed' | 'passed' | 'undecided' | 'skipped';

export interface RuleOnItem {
  readonly rule: string;
  readonly layer: Layer;
  readonly outcome: RowOutcome | 'no rows' | 'off';
  readonly reason: string;
  /** The item's rows of the rule's table, grouped by outcome, with the working for the first of each group. */
  readonly groups: readonly {
    readonly outcome: RowOutcome;
    readonly count: number;
    readonly fields: readonly string[];
    readonly first: RowName;
    readonly working: Working;
  }[];
}

export interface ItemExplanation {
  readonly summary: readonly string[];
  readonly key: string;
  readonly name?: string;
  readonly table: string;
  /** False for an item that only the report has. */
  readonly inSources: boolean;
  readonly fields: readonly Working[];
  /** A state with `leftOut` is a judgement. `holds` is null where the sources do not settle it. */
  readonly states: readonly {
    readonly state: string;
    readonly title: string;
    readonly leftOut?: 'error' | 'warning';
    readonly holds: Shown;
    readonly working: Working;
  }[];
  readonly findings: readonly (Finding & { readonly status: Standing })[];
  readonly rules: readonly RuleOnItem[];
}

/** Why a finding arose, be it standing, suppressed or waived. */
export async function explainFinding(analysis: Analysis, id: string): Promise<FindingExplanation> {
  const { result } = analysis;
  const shown = findingsOf(result).find((one) => one.id === id.trim().replace(/^\[|\]$/g, ''));
  if (!shown) throw unknownFinding(id, result.reportFile);
  const { status, ...finding } = shown;
  const explained =
    finding.rule === UNCONFIRMED_RULE ? explainCount(analysis, finding) : await explainHit(analysis, finding, status);
  return { summary: summaryOfFinding(explained, result.language), ...explained };
}

/** Every finding as the check gives it, which is after the limits on an assistant's readings. */
export function findingsOf({ findings, suppressed, waived }: Result): (Finding & { readonly status: Standing })[] {
  return [
    ...findings.map((one) => ({ ...one, status: 'standing' as const })),
    ...suppressed.map((one) => ({ ...one, status: 'suppressed' as const })),
    ...waived.map((one) => ({ ...one, status: 'waived' as const })),
  ];
}

async function explainHit(
  checked: Analysis,
  finding: Finding,
  status: Standing,
): Promise<Omit<FindingExplanation, 'summary'>> {
  const isOwn = [...checked.hits.values()].some(({ id }) => id === finding.id);
  const { analysis, id } = isOwn ? { analysis: checked, id: finding.id } : await beforeReadings(checked, finding);
  const [hit] = [...analysis.hits].find(([, one]) => one.id === id) ?? [];
  const { facts } = analysis;
  const { result } = checked;
  if (!hit) throw unknownFinding(finding.id, result.reportFile);
  const { rule, row } = hit;
  const tracer = createTracer(facts, result.language);
  const workings: Working[] = [];
  for (const key of ['when', 'require', 'warnWhen'] as const) {
    const column = key === 'warnWhen' && rule.grade.severity !== 'error' ? undefined : rule[key];
    if (column) workings.push(await naming(rule.id, facts.pack, tracer.column(row, column, key)));
  }
  const lowered = whyLowered(hit, finding, workings);
  return withoutBlanks({
    finding,
    status,
    rule: {
      id: rule.id,
      ...rule.grade,
      why: inLanguage(rule.why, result.language),
      each: rule.each,
      ...provenanceOf(facts.pack, ['rules', rule.id]),
    },
    workings,
    lowered: lowered && inLanguage(lowered, result.language),
    suppression: suppressionOf(analysis, hit),
    waiver: result.waived.find((one) => one.id === finding.id)?.waiver,
    suppresses: result.suppressed.filter(({ suppressedBy }) => suppressedBy.includes(finding.id)).map((one) => one.id),
  });
}

function whyLowered(hit: Hit, finding: Finding, workings: readonly Working[]): Text | undefined {
  const { rule, severity, dependsOnTheDay } = hit;
  if (severity !== finding.severity) return say`It turns on an assistant's reading, which no person has confirmed.`;
  if (severity === rule.grade.severity) return undefined;
  if (dependsOnTheDay) return say`No as-of date is stated, and on an earlier day of the week it would not arise.`;
  const asked = workings.some(({ name, value }) => name === 'warnWhen' && value === true);
  return asked
    ? say`The rule only warns in such a case (its "warnWhen" holds).`
    : say`It rests on a sentence, and a sentence can be misread.`;
}

function suppressionOf({ suppressions, hits, facts, result }: Analysis, hit: Hit): FindingExplanation['suppression'] {
  const suppressed = suppressions.get(hit);
  if (!suppressed) return undefined;
  const { id, why, when, recheck } = suppressed.by;
  const claims = ({ row, rule }: Hit): string | undefined =>
    claimOf(row, rule.alsoClaims, facts)
      .flat()
      .map(({ column, value }) => `${column.name} = ${typeof value === 'boolean' ? value : row.claim?.text}`)
      .join(', ') || undefined;
  return {
    id,
    why: why && inLanguage(why, result.language),
    at: writtenAt(facts.pack, ['suppressions', id]),
    when: when && oneLine(when.text),
    causes: suppressed.causes.flatMap((cause) => {
      const one = hits.get(cause);
      return one
        ? [
            {
              id: one.id,
              rule: one.rule,
              key: one.key,
              message: one.message,
              claims: recheck ? claims(cause) : undefined,
            },
          ]
        : [];
    }),
  };
}

/** What the pack makes of one item, named by its id or its name: its values, its states, and each rule's outcome. */
export async function explainItem(analysis: Analysis, key: string): Promise<ItemExplanation> {
  const { facts, hits, result } = analysis;
  const item = findItem(analysis, key);
  const table = facts.pack.tables.get(item.table);
  const stateNames = facts.pack.kinds.find(({ name }) => name === item.table)?.states.map(({ name }) => name) ?? [];
  const tracer = createTracer(facts, result.language);
  const trace = (column: Column, depth?: number): Promise<Working> =>
    naming(undefined, facts.pack, tracer.column(item, column, column.name, depth));

  const states: ItemExplanation['states'][number][] = [];
  const judgementsFirst = [...(table?.claimables ?? [])].sort(
    ([, a], [, b]) => Number(!a.leftOut) - Number(!b.leftOut),
  );
  for (const [state, { fact, title, leftOut }] of judgementsFirst) {
    if (!stateNames.includes(state)) continue;
    const working = await trace(fact, leftOut ? undefined : 1);
    states.push({ state, title: inLanguage(title, result.language), leftOut, holds: working.value, working });
  }
  const fields: Working[] = [];
  for (const column of table?.columns.values() ?? []) {
    if (column.name !== 'key' && !stateNames.includes(column.name)) fields.push(await trace(column, 0));
  }
  const rules: RuleOnItem[] = [];
  for (const rule of facts.pack.rules)
    rules.push(await naming(rule.id, facts.pack, ruleOnItem(rule, item, analysis, tracer)));
  const about = new Map([...hits].map(([{ row }, { id }]) => [id, isAbout(row, item)]));
  const explained = withoutBlanks({
    key: item.key ?? key,
    name: item.item?.name,
    table: item.table,
    inSources: item.item !== undefined,
    fields,
    states,
    findings: findingsOf(result).filter((one) => about.get(one.id) ?? one.key === item.key),
    rules,
  });
  return { summary: summaryOfItem(explained, result.language), ...explained };
}

function findItem({ facts, result }: Analysis, key: string): Row {
  const rows = facts.pack.kinds.flatMap(({ name }) => facts.rows(name));
  const byKey = createNameIndex(rows.map((row) => [row.key ?? '', row] as const)).exact(key);
  const named = rows.flatMap((row) => (row.item?.name === undefined ? [] : [[row.item.name, row] as const]));
  const [item, second] = byKey.length > 0 ? byKey.slice(0, 1) : createNameIndex(named).exact(key);
  if (item && !second) return item;
  const near = item
    ? `${item.key}, ${second?.key}`
    : nearest(key, [...rows.map((row) => row.key ?? ''), ...named.map(([name]) => name)]);
  throw new Refusal(
    'item-not-found',
    {
      en: `"${key}" names ${item ? 'more than one item' : 'no item'} in ${result.reportFile} and its sources.`,
      ko: `${result.reportFile} 및 원본에 "${key}"에 해당하는 항목이 ${item ? '여러 개 있습니다' : '없습니다'}.`,
    },
    {
      en: `Give its id or its name as the sources spell it${near === undefined ? '' : `, such as ${near}`}.`,
      ko: `원본에 적힌 대로 ID나 이름을 지정하세요${near === undefined ? '' : `(예: ${near})`}.`,
    },
  );
}

const isAbout = (row: Row, item: Row): boolean =>
  row === item || (row.subject ? row.subject === item : row.item === undefined && row.key === item.key);

const REASONS: Readonly<Record<RowOutcome, Text>> = {
  failed: say`"require" is false.`,
  passed: say`"require" is true.`,
  undecided: say`"require" is blank: the sources do not settle it.`,
  skipped: say`"when" does not hold.`,
};

async function ruleOnItem(rule: Rule, item: Row, { facts, result }: Analysis, tracer: Tracer): Promise<RuleOnItem> {
  const t = sayIn(result.language);
  const head = { rule: rule.id, layer: rule.grade.layer };
  if (rule.off !== undefined) return { ...head, outcome: 'off', reason: rule.off, groups: [] };
  const byOutcome = new Map((Object.keys(REASONS) as RowOutcome[]).map((outcome) => [outcome, [] as Row[]]));
  for (const row of facts.rows(rule.each).filter((one) => isAbout(one, item))) {
    const applies = !rule.when || (await valueOn(row, rule.when, facts)) === true;
    const holds = applies && (await valueOn(row, rule.require, facts));
    byOutcome
      .get(!applies ? 'skipped' : holds === true ? 'passed' : holds === false ? 'failed' : 'undecided')
      ?.push(row);
  }
  const groups: RuleOnItem['groups'][number][] = [];
  for (const [outcome, rows] of byOutcome) {
    const [first] = rows;
    if (!first) continue;
    const [name, column] = outcome === 'skipped' && rule.when ? ['when', rule.when] : ['require', rule.require];
    groups.push({
      outcome,
      count: rows.length,
      fields: [...new Set(rows.flatMap((row) => nameRow(row).field ?? []))],
      first: nameRow(first),
      working: await tracer.column(first, column, name, 1),
    });
  }
  const outcome = groups[0]?.outcome;
  return outcome
    ? { ...head, outcome, reason: t`${REASONS[outcome]}`, groups }
    : { ...head, outcome: 'no rows', reason: t`"${rule.each}" has no row about it.`, groups };
}

function unknownFinding(id: string, report: string): Refusal {
  return new Refusal(
    'finding-not-found',
    { en: `${report} has no finding with the id "${id}".`, ko: `${report}에는 ID가 "${id}"인 지적 사항이 없습니다.` },
    { do: 'give-finding' },
  );
}
