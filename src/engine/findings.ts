import { createHash } from 'node:crypto';
import type { Finding, Grade, ReportPlace, SourcePlace } from '../base/result.js';
import { inLanguage, type Text } from '../base/text.js';
import { PROSE_TABLES } from '../pack/engine-tables.js';
import type { Section } from '../reading/evidence.js';
import { valueAt } from './evaluate.js';
import { valueOn, type Facts } from './facts.js';
import { fieldOf, type Row } from './rows.js';
import type { Hit } from './rules.js';
import { showAt, showMessage, sourcePlaceAt } from './show.js';

const DEPENDS_ON_THE_DAY: Text = {
  en: 'No as-of date is stated, and on an earlier day of the week this would not arise.',
  ko: '기준일이 적혀 있지 않으며, 그 주의 더 이른 날이 기준이라면 해당하지 않습니다.',
};
const SEVERITIES = ['error', 'warning', 'info'];

/** The one place where findings are made. They come by severity, then by layer, then in the report's order. */
export async function findingsOf(
  hits: readonly Hit[],
  facts: Facts,
  language: string,
): Promise<ReadonlyMap<Hit, Finding>> {
  const seen = new Map<string, number>();
  const findings: [Hit, Finding][] = [];
  for (const hit of hits) {
    // No coordinate goes into an id, so that it survives a moved row.
    const { rule, row } = hit;
    const inProse = PROSE_TABLES.includes(row.table) ? row.place?.quote : undefined;
    const identity = JSON.stringify([rule.id, row.key, fieldOf(row), row.claim?.under, inProse ?? row.doubt?.text]);
    seen.set(identity, (seen.get(identity) ?? 0) + 1);
    const id = createHash('sha256')
      .update(`${identity}${seen.get(identity)}`)
      .digest('hex')
      .slice(0, 10);
    findings.push([hit, await findingOf(id, hit, facts, language)]);
  }
  const rank = ({ severity, layer }: Finding): number => SEVERITIES.indexOf(severity) * 10 + Number(layer.slice(1));
  return new Map(findings.sort(([, a], [, b]) => rank(a) - rank(b) || byPlace(a, b)));
}

/** Omissions under one heading share a place, and go by key: shorter first, so that 9 comes before 10. */
function byPlace(a: Finding, b: Finding): number {
  for (const part of ['table', 'row', 'column', 'paragraph'] as const) {
    const difference = (a.report?.[part] ?? Number.MAX_SAFE_INTEGER) - (b.report?.[part] ?? Number.MAX_SAFE_INTEGER);
    if (difference !== 0) return difference;
  }
  const [one, other] = [a.key ?? '', b.key ?? ''];
  return one.length - other.length || Number(one > other) - Number(one < other);
}

async function findingOf(id: string, hit: Hit, facts: Facts, language: string): Promise<Finding> {
  const { rule, row } = hit;
  const report = await reportPlaceOf(hit, facts);
  const sentences = [await showMessage(rule.message, row, facts, language, ownHeading(row, report, facts))];
  for (const hint of rule.hints) {
    if ((await valueOn(row, hint.when, facts)) !== true) continue;
    sentences.push(await showMessage(hint.message, row, facts, language));
    break;
  }
  if (hit.dependsOnTheDay) sentences.push(inLanguage(DEPENDS_ON_THE_DAY, language));

  const item = row.subject ?? row;
  const table = facts.pack.tables.get(item.table);
  const owner = table?.columns.get(table.owner ?? '');
  const overruled = row.conflict && facts.pack.tables.get('conflicts')?.columns.get('value');
  const aboutAState = typeof row.claim?.value === 'boolean' && rule.expected?.at(-1)?.name === 'expected';
  return withoutBlanks({
    id,
    rule: rule.id,
    ...gradeOf(hit),
    key: row.key,
    name: item.item?.name,
    owner: owner && (await showAt(item, [owner], facts, language)),
    field: fieldOf(row),
    reported: overruled
      ? await showAt(row, [overruled], facts, language)
      : row.table === 'listings'
        ? undefined
        : row.claim?.text,
    expected: rule.expected && !aboutAState ? await showAt(row, rule.expected, facts, language) : undefined,
    message: sentences.join(' '),
    report,
    source: await sourcePlaceOf(hit, facts),
  });
}

/** What the report itself calls the state that an item is listed under, or is missing from. */
function ownHeading(row: Row, place: ReportPlace | undefined, facts: Facts): string | undefined {
  const names = (section: Row): boolean =>
    row.table === 'states'
      ? section.place === place
      : row.table === 'listings' &&
        section.place?.section === place?.section &&
        (section.data as Section).field === fieldOf(row);
  return facts.rows('sections').find(names)?.place?.section;
}

function gradeOf({ rule: { grade }, severity }: Hit): Grade {
  return grade.layer === 'L4' ? grade : { layer: grade.layer, severity };
}

async function reportPlaceOf({ rule, row }: Hit, facts: Facts): Promise<ReportPlace | undefined> {
  for (const way of rule.at ?? []) {
    await facts.ensure(way);
    const place = (valueAt(row, way, facts.get) as Row | undefined)?.place;
    if (place) return place;
  }
  return row.place;
}

async function sourcePlaceOf({ rule, row }: Hit, facts: Facts): Promise<SourcePlace | undefined> {
  if (row.doubt?.source) return row.doubt.source;
  for (const way of rule.source) {
    const place = await sourcePlaceAt(row, way, facts);
    if (place) return place;
  }
  return undefined;
}

/** So that a result is the same before and after a trip through JSON. */
export function withoutBlanks<T>(value: T): T {
  if (Array.isArray(value)) return value.map(withoutBlanks) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => (inner === undefined ? [] : [[key, withoutBlanks(inner)]])),
  ) as T;
}
