import type { Document } from '../formats/content.js';
import type { Pack } from '../pack/program.js';
import { locate } from '../pack/yaml-file.js';
import { Refusal } from '../base/refusal.js';
import type { Finding, Result } from '../base/result.js';
import type { CellMark } from '../reading/evidence.js';
import { accountFor } from './coverage.js';
import { withDoubts } from './doubtful.js';
import { EvaluationError, type Memory } from './evaluate.js';
import { createFacts, type Facts } from './facts.js';
import { findingsOf, withoutBlanks } from './findings.js';
import type { Evidence, Row } from './rows.js';
import { applyRule, type Hit, type RuleOutcome } from './rules.js';
import { suppose } from './suppose.js';
import { suppress, type Suppressed } from './suppress.js';
import { applyWaivers } from './waivers.js';

export interface InterpretOptions {
  readonly language: string;
  /** When nobody stated the as-of date: the other days that it may have been. */
  readonly otherDays?: readonly number[];
  /** Awaited between rules, so that a caller can show progress, or cancel by throwing. */
  readonly pause?: () => Promise<void>;
  readonly memory?: Memory;
  /** For what its reader was unsure of. */
  readonly report?: Document;
}

/** The interpreter's answer, with the workings that explain it. */
export interface Interpretation {
  readonly outcome: Pick<
    Result,
    'verdict' | 'findings' | 'suppressed' | 'waived' | 'idleWaivers' | 'unchecked' | 'coverage' | 'rules'
  >;
  readonly facts: Facts;
  /** Every finding, suppressed and waived ones too, with the rule and row behind it. */
  readonly hits: ReadonlyMap<Hit, Finding>;
  readonly suppressions: ReadonlyMap<Hit, Suppressed>;
  readonly marks: readonly CellMark[];
  /** How many of the report's claims some rule decided. */
  readonly decided: number;
}

/** Runs a pack over normalised tables. Pure: no files, and no clock but the one that stops a runaway expression. */
export async function interpret(
  pack: Pack,
  evidence: Evidence,
  { language, otherDays = [], pause, memory, report }: InterpretOptions,
): Promise<Interpretation> {
  const facts = createFacts(pack, evidence, memory);
  const worlds = otherDays.map((day) => suppose(facts, [], day));
  const outcomes: RuleOutcome[] = [];
  for (const rule of pack.rules) {
    await pause?.();
    outcomes.push(await naming(rule.id, pack, applyRule(rule, facts, worlds)));
  }
  const allHits = outcomes.flatMap(({ hits }) => hits);
  const suppressions = await naming(undefined, pack, suppress(allHits, facts));
  const hits = withDoubts(await naming(undefined, pack, findingsOf(allHits, facts, language)), report, language);
  const { coverage, unchecked, marks, decided } = await naming(
    undefined,
    pack,
    accountFor(outcomes, evidence, facts, language),
  );

  const standing = [...hits].flatMap(([hit, finding]) => (suppressions.has(hit) ? [] : [finding]));
  const suppressed = [...hits].flatMap(([hit, finding]) => {
    const causes = suppressions.get(hit)?.causes;
    return causes ? [{ ...finding, suppressedBy: causes.map((cause) => hits.get(cause)?.id ?? '') }] : [];
  });
  const { findings, waived, idleWaivers } = applyWaivers(standing, pack, evidence.time.asOf);
  const has = (severity: string): boolean => findings.some((finding) => finding.severity === severity);
  const verdict = has('error') ? 'return' : has('warning') ? 'hold' : 'pass';
  const rest = withoutBlanks({ idleWaivers, unchecked, coverage, rules: outcomes.map(({ account }) => account) });
  return { outcome: { verdict, findings, suppressed, waived, ...rest }, facts, hits, suppressions, marks, decided };
}

/** An expression that fails ends the check: it is never a pass. */
export async function naming<T>(rule: string | undefined, pack: Pack, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof EvaluationError)) throw error;
    const { path, text } = error.expression;
    const { file, line } = locate(pack.files, path);
    const [name, row] = [rule ?? path.slice(0, path[0] === 'facts' ? 4 : 2).join('.'), describeRow(error.row)];
    throw new Refusal(
      'rule-failed',
      {
        en: `The rule ${name} failed on ${row}: ${error.message}. The expression is "${text}", at ${file}:${line}.`,
        ko: `${name} 규칙이 ${row}에서 실패했습니다: ${error.message}. 식은 "${text}"이며 위치는 ${file}:${line}입니다.`,
      },
      { en: 'Mend the expression, or narrow the rule with "when".', ko: '식을 고치거나 "when"으로 대상을 좁히세요.' },
      { do: 'try-rules' },
    );
  }
}

function describeRow(row: Row | undefined): string {
  if (!row) return '?';
  const { table, row: number, paragraph } = row.place ?? {};
  const inReport = table === undefined ? paragraph && `paragraph ${paragraph}` : `table ${table} row ${number}`;
  const place = row.source ? `${row.source.block.file} row ${row.source.row}` : inReport;
  const details = [row.key, row.claim?.field, place].filter(Boolean).join(', ');
  return `${row.table} (${details || `row ${row.index + 1}`})`;
}
