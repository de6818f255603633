import type { Memory } from '../engine/evaluate.js';
import { interpret, type Interpretation } from '../engine/interpret.js';
import type { Evidence } from '../engine/rows.js';
import type { Pack } from '../pack/program.js';
import { questionsIn, type OpenQuestion } from '../base/questions.js';
import { withNumbers } from './numbers.js';
import { groundsInReport, withoutOwnCells } from './own-table.js';
import { withPages } from './pages.js';
import { accountForReadings, describeReadings } from './readings.js';
import { limited, withoutAssistant } from './unconfirmed.js';
import { Refusal } from '../base/refusal.js';
import type { Result, VerifyOptions } from '../base/result.js';
import { catalogueOf } from '../items/catalogue.js';
import { languageOf } from '../formats/language.js';
import type { PassedFile, ReportFile, SourceFile } from '../reading/evidence.js';
import type { ReportReading } from '../reading/report.js';
import { sectionQuestions } from '../report/understanding.js';
import { locateSources, NONE_NAMED } from '../sources/locate.js';
import { namedInReport } from '../sources/overlap.js';
import { withPassedOver } from './passed-over.js';
import { readSources } from '../sources/rows.js';
import { claimsReader, type ClaimsReader } from './claims.js';
import { settleTime, type SettledTime } from './time.js';
import { formatDate } from '../values/dates.js';
import { formatPeriod } from '../values/periods.js';

/** The pipeline from files that are read to a result. Nothing here touches the disk, so it runs on files in memory too. */

export interface Inputs {
  readonly pack: Pack;
  readonly report: ReportFile;
  /** Last week's report. */
  readonly previous?: ReportFile;
  readonly sources: readonly SourceFile[];
  readonly passedOver?: readonly PassedFile[];
}

export type Stage = 'pack' | 'report' | 'sources' | 'tables' | 'claims' | 'rules';

export interface AnalyseOptions extends Pick<VerifyOptions, 'period' | 'asOf' | 'lang'> {
  /** Awaited as each stage begins, and now and then within one. Throwing cancels the check. */
  readonly onStage?: (stage: Stage) => Promise<void> | void;
  /** For a caller that checks many near copies of one report. */
  readonly readClaims?: ClaimsReader;
  /** For the same caller: what the expressions gave. */
  readonly memory?: Memory;
  /** For a caller that has found these very sources' tables already, with this very pack. */
  readonly grounds?: Grounds;
}

/** What the sources say, before any claim is read. */
export type Ground = Omit<Evidence, 'claims'> & {
  readonly time: SettledTime;
  /** Where there are no sources: the numbers of the report's tables that stand in for them. */
  readonly ownTables?: readonly number[];
};

/** A result with the workings behind it. */
export interface Analysis<Read extends Inputs = Inputs> extends Interpretation {
  readonly inputs: Read;
  readonly evidence: Evidence & Ground;
  /** What each row and line of the report was taken for. */
  readonly reading: ReportReading;
  /** The result's questions, with what each answer would write. */
  readonly questions: readonly OpenQuestion[];
  readonly result: Result;
}

export async function analyse<Read extends Inputs>(
  inputs: Read,
  options: AnalyseOptions = {},
): Promise<Analysis<Read>> {
  const pack = withoutAssistant(inputs.pack);
  if (!pack) return analyseOnce(inputs, options);
  const { period, asOf, lang, onStage } = options;
  const aided = await analyseOnce(inputs, options).catch(keepRefusal);
  const unaided = await analyseOnce({ ...inputs, pack }, { period, asOf, lang, onStage }).catch(keepRefusal);
  const before = unaided instanceof Refusal ? undefined : unaided.result;
  if (!(aided instanceof Refusal))
    return { ...aided, result: limited(aided.result, before, aided.evidence.claims.found) };
  if (unaided instanceof Refusal) throw aided;
  // Readings that leave nothing to check would make every error disappear.
  const readings = [...describeReadings(inputs.pack).values()];
  const findings = unaided.result.findings.filter(({ severity }) => severity !== 'error');
  return { ...unaided, inputs, result: limited({ ...unaided.result, findings, readings, idleReadings: [] }, before) };
}

function keepRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

async function analyseOnce<Read extends Inputs>(inputs: Read, options: AnalyseOptions): Promise<Analysis<Read>> {
  await options.onStage?.('tables');
  const analysis = await judge(inputs, groundOf(inputs, options), options);
  // Rows that each fit several items by their values were understood, and have a warning that says what to add.
  const hasOpenRows = analysis.evidence.claims.doubts.some(({ kind }) => kind === 'ambiguousName');
  const isHeld = hasOpenRows && inputs.pack.kinds.some(({ knownBy }) => knownBy) && analysis.result.verdict !== 'pass';
  const asksAboutNumbers = analysis.evidence.claims.doubts.some(({ kind }) => kind === 'openNumbers');
  if (analysis.decided > 0 || isHeld || (asksAboutNumbers && analysis.result.verdict !== 'pass')) return analysis;
  throw Object.assign(nothingChecked(inputs), { questions: openQuestions(analysis.evidence) });
}

function openQuestions({ sources, claims }: Evidence): readonly OpenQuestion[] {
  return [...(sources.questions ?? []), ...(claims.questions ?? [])];
}

/** What some sources say in a report's week. */
export type Grounds = (
  report: ReportFile | undefined,
  options: Pick<VerifyOptions, 'period' | 'asOf'>,
  previous?: ReportFile,
) => Ground;

/** Finds the sources' tables once, and reads their rows again only for another week, or a report that names them otherwise. */
export function groundsIn(files: readonly SourceFile[], pack: Pack): Grounds {
  if (files.length === 0 && pack.weekly) return groundsInReport(pack);
  const likeliest = locateSources(files, pack);
  let located = likeliest;
  let before = NONE_NAMED;
  let last: Ground | undefined;
  return (report, options) => {
    const named = report ? namedInReport(likeliest, report.document) : NONE_NAMED;
    if (named.size !== before.size || [...named].some(([sheet, column]) => before.get(sheet) !== column)) {
      located = named.size === 0 ? likeliest : locateSources(files, pack, named);
      last = undefined;
    }
    before = named;
    // Sources that fit no table are the first thing to hear of, before a week that nobody states.
    if (located.tables.length === 0) readSources(located, pack, {});
    const time = settleTime(options, report, located, pack);
    if (last && last.time.period === time.period && last.time.asOf === time.asOf) return { ...last, time };
    const sources = readSources(located, pack, time);
    return (last = { time, sources, catalogue: catalogueOf(sources, pack), worked: {} });
  };
}

export function groundOf({ pack, report, previous, sources }: Inputs, options: AnalyseOptions): Ground {
  return (options.grounds ?? groundsIn(sources, pack))(report, options, previous);
}

/** Holds one report against sources that are already read. A report with no claim at all is not refused here. */
export async function judge<Read extends Inputs>(
  inputs: Read,
  ground: Ground,
  { lang, onStage, readClaims, memory }: AnalyseOptions,
): Promise<Analysis<Read>> {
  const { pack, report, previous, sources } = inputs;
  const { period, periodFrom, laterPeriod, asOf, asOfFrom, otherDays } = ground.time;
  const language = lang ?? languageOf(report.document);
  await onStage?.('claims');
  const read = await withPassedOver(ground.sources, inputs.passedOver ?? [], pack, ground.time);
  const byPack = (readClaims ?? claimsReader(pack, ground.catalogue, ground.time, previous))(report);
  // Near copies of a report have the same questions.
  const { claims, reading } = withNumbers(byPack, report, pack, ground.time, readClaims ? undefined : ground.sources);
  const evidence = { ...ground, sources: read, claims: withoutOwnCells(claims, ground) };
  const interpretation = await interpret(pack, evidence, {
    language,
    otherDays,
    memory,
    report: report.document,
    pause: async () => onStage?.('rules'),
  });
  const { verdict, ...outcome } = interpretation.outcome;
  const questions = [...sectionQuestions(reading, pack, outcome.findings), ...openQuestions(evidence)];
  const result: Result = {
    ok: true,
    version: 1,
    reportFile: report.file,
    verdict,
    language,
    pack: {
      name: pack.name,
      ...(pack.extends && { extends: pack.extends }),
      ...(pack.folder && { folder: pack.folder }),
    },
    ...(period !== undefined && { period: formatPeriod(period), periodFrom }),
    ...(laterPeriod !== undefined && { laterPeriod: formatPeriod(laterPeriod) }),
    ...(asOf !== undefined && { asOf: formatDate(asOf), asOfFrom }),
    sourceFiles: sources.map(({ file }) => file),
    ...(previous && { previousFile: previous.file }),
    ...outcome,
    questions: questionsIn(language, questions),
    ...accountForReadings(
      pack,
      new Set([...(read.used ?? []), ...(claims.used ?? [])]),
      ground.catalogue,
      claims.found,
    ),
  };
  return { ...interpretation, inputs, evidence, reading, questions, result: withPages(result, report.document) };
}

function nothingChecked({ report, pack }: Inputs): Refusal {
  return new Refusal(
    'nothing-recognised',
    {
      en: `Nothing in ${report.file} could be checked: the pack ${pack.name} recognises no table, line or sentence in it.`,
      ko: `${report.file}에서 검증할 수 있는 내용을 찾지 못했습니다. ${pack.name} 팩이 인식하는 표, 목록, 문장이 없습니다.`,
    },
    { do: 'inspect', file: report.file },
    { do: 'other-pack' },
  );
}
