import { judge, type Analysis } from '../../check/analyse.js';
import { claimsReader } from '../../check/claims.js';
import type { Memory } from '../../engine/evaluate.js';
import { withoutBlanks } from '../../engine/findings.js';
import type { Document } from '../../formats/content.js';
import type { Pack } from '../../pack/program.js';
import type { ReportPlace, Unchecked } from '../../base/result.js';
import { mistakesIn, type Mistake, type MistakeKind } from './mistakes.js';
import { fateOf, isStillRight, leavesOutAJudgement, newFindings, type Fate } from './verdict.js';

export interface Miss {
  readonly kind: MistakeKind;
  readonly key?: string;
  readonly field?: string;
  /** Its column's header, as the report spells it. */
  readonly header?: string;
  readonly report: ReportPlace;
  readonly from: string;
  readonly to?: string;
  /** `remark`: it gave only an `info`. */
  readonly outcome: Exclude<Fate, 'caught' | 'masked'>;
}

export interface Probe {
  readonly ok: true;
  readonly reportFile: string;
  readonly planted: number;
  readonly caught: number;
  readonly missed: readonly Miss[];
  readonly kinds: Readonly<Partial<Record<MistakeKind, { readonly planted: number; readonly caught: number }>>>;
  /** Given when only some of the possible mistakes were tried. */
  readonly sampled?: { readonly tried: number; readonly of: number };
  /** Mistakes that are not counted, because a finding that the report has already accounts for them. */
  readonly masked: number;
  /** The columns and tables that the check does not compare. Mistakes are planted only in those that it does not know. */
  readonly unchecked: readonly Unchecked[];
}

/** Each mistake costs a whole check, whose cost grows with the cells and source rows. This bounds their product. */
const ROWS_IN_ALL = 500_000;
const FEWEST_TRIED = 20;

/** Plants each possible single mistake in a copy of the report in memory, and checks it again. */
export async function probe(before: Analysis, { most }: { readonly most?: number } = {}): Promise<Probe> {
  const { result, evidence } = before;
  const possible = await mistakesIn(before);
  const size = result.coverage.cells + Object.values(evidence.sources.rows).flat().length;
  const affordable = most === undefined ? Math.max(FEWEST_TRIED, Math.floor(ROWS_IN_ALL / size)) : Infinity;

  const plant = createPlanter(before);
  const fates = new Map<Mistake, { fate: Fate; to?: string } | undefined>();
  let [planted, masked] = [0, 0];
  // Some changes turn out to be no mistake, and do not count towards `most`.
  for (const mistake of inTurns(possible)) {
    if (planted === most || fates.size === affordable) break;
    const outcome = await plant(mistake);
    fates.set(mistake, outcome);
    if (outcome?.fate === 'masked') masked += 1;
    else if (outcome) planted += 1;
  }

  const kinds: Partial<Record<MistakeKind, { planted: number; caught: number }>> = {};
  const missed: Miss[] = [];
  for (const mistake of possible) {
    const { kind, row, place, from } = mistake;
    const { fate, to } = fates.get(mistake) ?? {};
    if (fate === undefined || fate === 'masked') continue;
    const tally = (kinds[kind] ??= { planted: 0, caught: 0 });
    tally.planted += 1;
    if (fate === 'caught') tally.caught += 1;
    else {
      const { field, header } = kind === 'key' ? { field: undefined, header: row?.claim?.header } : (row?.claim ?? {});
      missed.push({ kind, key: row?.key, field, header, report: place, from, to, outcome: fate });
    }
  }
  return withoutBlanks({
    ok: true,
    reportFile: result.reportFile,
    planted,
    caught: planted - missed.length,
    missed,
    kinds,
    sampled: fates.size < possible.length ? { tried: fates.size, of: possible.length } : undefined,
    masked,
    unchecked: result.unchecked.filter(({ table, row, report }) => table !== undefined && !row && !report),
  });
}

/** Gives a mistake's fate, or nothing where no way of making it is a mistake. */
function createPlanter(before: Analysis): (mistake: Mistake) => Promise<{ fate: Fate; to?: string } | undefined> {
  const { inputs, evidence, result } = before;
  const { pack, report } = inputs;
  // Most mistakes leave every sentence as it was in the first report that is read.
  const readClaims = claimsReader(pack, evidence.catalogue, evidence.time, inputs.previous);
  readClaims(report);
  const memory: Memory = {};
  const check = (document: Document, by: Pack): Promise<Analysis> =>
    judge({ ...inputs, pack: by, report: { ...report, document } }, evidence, {
      lang: result.language,
      readClaims,
      memory,
    });

  // Which other rows must be there, such as each of a full list, only rules can say: those that are off have a say too.
  const someOff = pack.rules.some(({ off }) => off !== undefined);
  const allOn = { ...pack, rules: pack.rules.map((rule) => ({ ...rule, off: undefined })) };
  let beforeAllOn: Analysis | undefined;
  const mustBeThere = async (mistake: Mistake, document: Document, after: Analysis): Promise<boolean> => {
    if (newFindings(mistake, before, after).length > 0 || (await leavesOutAJudgement(mistake, after))) return true;
    if (!someOff) return false;
    beforeAllOn ??= await check(report.document, allOn);
    return newFindings(mistake, beforeAllOn, await check(document, allOn)).length > 0;
  };

  return async (mistake) => {
    let masked: { fate: Fate } | undefined;
    for (const { to, apply } of mistake.ways) {
      const document = apply(report.document);
      if (!document) continue;
      const after = await check(document, pack);
      if (await isStillRight(mistake, after)) continue;
      if (mistake.kind === 'dropped' && !(await mustBeThere(mistake, document, after))) continue;
      const fate = fateOf(mistake, before, after);
      if (fate !== 'masked') return { fate, to };
      masked = { fate };
    }
    return masked;
  };
}

/** The same order on every run: each kind of mistake in each column takes its turn, spread over its rows. */
function inTurns(mistakes: readonly Mistake[]): readonly Mistake[] {
  const turns = new Map<string, number>();
  const ranked = mistakes
    .map((mistake, index) => ({ mistake, scatter: (index * 0.6180339887) % 1 }))
    .sort((a, b) => a.scatter - b.scatter)
    .map((entry) => {
      const { kind, place } = entry.mistake;
      const group = `${kind}:${place.table}:${place.column}`;
      turns.set(group, (turns.get(group) ?? 0) + 1);
      return { ...entry, turn: turns.get(group) ?? 0 };
    });
  return ranked.sort((a, b) => a.turn - b.turn).map(({ mistake }) => mistake);
}
