import type { Analysis } from '../check/analyse.js';
import { valueOn } from '../engine/facts.js';
import { withoutBlanks } from '../engine/findings.js';
import { EvaluationError } from '../engine/evaluate.js';
import { originOf, placeOf } from '../engine/origin.js';
import type { Row } from '../engine/rows.js';
import { misspeltIn } from '../engine/near-misses.js';
import { runExamples, type ExampleOutcome } from './examples/run.js';
import { compileExpression } from '../pack/expressions/expression.js';
import { suggest } from '../pack/problems.js';
import type { Column, Pack } from '../pack/program.js';
import { FIGURE_TABLE } from '../pack/readings.js';
import { formulaColumn } from '../pack/compile/registry.js';
import { filesWith, type PackFile } from '../pack/yaml-file.js';
import { Refusal, refusedBy } from '../base/refusal.js';
import type { Coverage, Finding, IdleWaiver, RuleAccount, Unchecked, Verdict } from '../base/result.js';
import { listed, say } from '../base/say.js';
import { inLanguage } from '../base/text.js';
import { findingsOf, type Standing } from './explain.js';
import { scopeOf } from './scope.js';
import { nameRow, showResult, type RowName, type Shown } from './shown.js';

export interface ExpressionTrial {
  readonly table: string;
  readonly expression: string;
  readonly type: string;
  /** The table's rows, and how many of them gave each kind of answer. */
  readonly total: number;
  readonly counts: Readonly<Record<'true' | 'false' | 'blank' | 'other', number>>;
  /** At most `limit`: the rows where it is true or has a value, then where it is false, then where it is blank. */
  readonly rows: readonly (RowName & { readonly value: Shown })[];
  /** Texts in it that the rows spell otherwise. */
  readonly warnings?: readonly string[];
}

export interface TrialOptions {
  readonly limit?: number;
  /** It came through a shell, which may have taken a part of it. */
  readonly typed?: boolean;
}

const USUAL_LIMIT = 50;
const UNCONFIRMED = say`These rows rest on an assistant's readings, which no person has confirmed.`;

/** Evaluates an expression on each row of one of the check's tables. */
export async function tryExpression(
  { facts, result }: Analysis,
  table: string,
  expression: string,
  { limit = USUAL_LIMIT, typed = false }: TrialOptions = {},
): Promise<ExpressionTrial> {
  const text = expression.normalize('NFC');
  const column = columnFor(facts.pack, table, text, typed);
  const groups: Record<keyof ExpressionTrial['counts'], [Row, unknown][]> = {
    true: [],
    other: [],
    false: [],
    blank: [],
  };
  for (const row of facts.rows(table)) {
    const value = await valueOn(row, column, facts).catch((error: unknown) => {
      throw error instanceof EvaluationError ? failedOn(error) : error;
    });
    groups[value === undefined ? 'blank' : typeof value === 'boolean' ? (`${value}` as const) : 'other'].push([
      row,
      value,
    ]);
  }
  const rows = Object.values(groups)
    .flat()
    .slice(0, limit)
    .map(([row, value]) => {
      const origin = originOf(row, column, facts.get, facts.pack);
      const name = nameRow(row);
      const source = (origin && placeOf(origin)) ?? name.source;
      return { ...name, source, value: showResult(value, column.type, row, result.language) };
    });
  const counts = {
    true: groups.true.length,
    false: groups.false.length,
    blank: groups.blank.length,
    other: groups.other.length,
  };
  const misspelt = column.definition.kind === 'formula' ? misspeltIn(column.definition.is, facts) : [];
  const notes = [...misspelt, ...(result.readings.some(({ by }) => by === 'assistant') ? [UNCONFIRMED] : [])];
  const warnings = notes.length > 0 ? notes.map((one) => inLanguage(one, result.language)) : undefined;
  const total = facts.rows(table).length;
  return withoutBlanks({ table, expression: text, type: column.type, total, counts, rows, warnings });
}

function columnFor(pack: Pack, table: string, text: string, typed: boolean): Column {
  const tables = [...pack.tables.keys()].filter((name) => name !== 'shown');
  const problems = tables.includes(table) ? [] : [say`There is no table "${table}". ${suggest(table, tables)}`];
  const scope = scopeOf(pack, (_path, message, aim) =>
    problems.push(say`At character ${(aim?.offset ?? 0) + 1}: ${message}`),
  );
  if (problems.length === 0) {
    const column = formulaColumn(table, 'the expression', compileExpression(text, table, [], scope));
    if (problems.length === 0) return column;
  }
  const lines = listed(problems, '\n');
  const isOverSources =
    table !== FIGURE_TABLE && pack.tables.has(FIGURE_TABLE) && pack.sources.some(({ name }) => text.includes(name));
  throw new Refusal(
    'expression-invalid',
    say`The expression "${text}" cannot be run.\n${lines}`,
    ...(isOverSources ? [OVER_SOURCES] : []),
    ...(typed && !text.includes('$') ? [QUOTE_IT] : []),
    ...MEND_IT,
  );
}

const OVER_SOURCES = {
  en: `An expression sees one row of its table. For a formula over whole sources, give the table ${FIGURE_TABLE}.`,
  ko: `식은 표의 한 행만 봅니다. 원본 전체에 대한 계산식은 표를 ${FIGURE_TABLE}로 지정하세요.`,
};

const QUOTE_IT = {
  en: `If a part is missing, the shell took it: bash and PowerShell drop $asOf and the like between "double quotes". Use 'single quotes' there.`,
  ko: `식의 일부가 사라졌다면 셸 때문입니다. bash와 PowerShell은 "큰따옴표" 안의 $asOf 같은 이름을 지우므로 '작은따옴표'로 묶으세요.`,
};

const MEND_IT = [{ en: 'Mend the expression.', ko: '식을 고치세요.' }, { do: 'list-fields' }] as const;

function failedOn({ expression: { text }, row, message }: EvaluationError): Refusal {
  const which = row?.key ?? `#${(row?.index ?? 0) + 1}`;
  return new Refusal(
    'expression-failed',
    {
      en: `The expression "${text}" failed on the row ${which} of ${row?.table}: ${message}.`,
      ko: `"${text}" 식이 ${row?.table} 표의 ${which} 행에서 실패했습니다: ${message}.`,
    },
    ...MEND_IT,
  );
}

export interface DraftTrial {
  readonly language: string;
  readonly verdict: { readonly before: Verdict | 'refused'; readonly after: Verdict };
  /** Why the check is refused without the draft. */
  readonly mends?: string;
  readonly added: readonly Finding[];
  /** `now`: what became of it. */
  readonly removed: readonly (Finding & { readonly now: Exclude<Standing, 'standing'> | 'gone' })[];
  readonly changed: readonly { readonly before: Finding; readonly after: Finding }[];
  readonly unchanged: number;
  /** The rules that the draft names, so that one which examines no row is seen. */
  readonly rules: readonly RuleAccount[];
  /** The draft's own examples. It needs none. */
  readonly examples: readonly ExampleOutcome[];
  readonly idleWaivers: readonly IdleWaiver[];
  /** What the draft newly leaves unchecked. */
  readonly unchecked: readonly Unchecked[];
  readonly coverage: { readonly before: Coverage; readonly after: Coverage };
}

const NOTHING_CHECKED = {
  verdict: 'refused',
  findings: [],
  unchecked: [],
  coverage: { cells: 0, checked: 0, statements: 0, uncheckedNumbers: 0, lines: 0, linkedLines: 0, checkedLines: 0 },
} as const;

/** What would change in a check, were this YAML laid over its pack. Nothing is saved. */
export async function tryDraft(check: (draft?: PackFile) => Promise<Analysis>, draft: PackFile): Promise<DraftTrial> {
  const { result: after, inputs } = await check(draft);
  let mends: string | undefined;
  const before = await check().then(
    ({ result }) => result,
    (error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      mends = refusedBy(error, after.language).reason;
      return NOTHING_CHECKED;
    },
  );

  const earlier = new Map<string, Finding>(before.findings.map((finding) => [finding.id, finding]));
  const later = new Map(findingsOf(after).map(({ id, status }) => [id, status]));
  const kept = after.findings.flatMap((finding) => {
    const was = earlier.get(finding.id);
    return was ? [{ before: was, after: finding }] : [];
  });
  const uncheckedBefore = new Set(before.unchecked.map((entry) => JSON.stringify(entry)));
  const changed = kept.filter((pair) => JSON.stringify(pair.before) !== JSON.stringify(pair.after));
  return withoutBlanks({
    language: after.language,
    verdict: { before: before.verdict, after: after.verdict },
    mends,
    added: after.findings.filter(({ id }) => !earlier.has(id)),
    removed: before.findings.flatMap((finding) => {
      const now = later.get(finding.id) ?? ('gone' as const);
      return now === 'standing' ? [] : [{ ...finding, now }];
    }),
    changed,
    unchanged: kept.length - changed.length,
    rules: after.rules.filter(({ rule }) => filesWith([draft], ['rules', rule]).length > 0),
    examples: await runExamples(inputs.pack, (path) => filesWith([draft], path).length > 0, after.language),
    idleWaivers: after.idleWaivers,
    unchecked: after.unchecked.filter((entry) => !uncheckedBefore.has(JSON.stringify(entry))),
    coverage: { before: before.coverage, after: after.coverage },
  });
}
