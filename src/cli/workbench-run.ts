import type { Analysis } from '../check/analyse.js';
import { onDisk, readBytes } from '../check/disk.js';
import { yamlText } from '../pack/load/folder.js';
import { Refusal } from '../base/refusal.js';
import { Session } from '../check/session.js';
import { explainFinding, explainItem } from '../workbench/explain.js';
import { probe } from '../workbench/probe/run.js';
import { formatFindingExplanation, formatItemExplanation } from '../workbench/text/explanation.js';
import { formatProbe } from '../workbench/text/probe.js';
import { formatDraftTrial, formatExpressionTrial } from '../workbench/text/trial.js';
import { tryDraft, tryExpression } from '../workbench/try.js';
import { EXIT, type CheckFlags } from './options.js';
import { print, showingProblems } from './rules-run.js';

export interface ProbeFlags extends CheckFlags {
  readonly most?: number;
}

export interface TryFlags extends CheckFlags {
  readonly each?: string;
  readonly limit?: number;
  readonly draft?: string;
}

/** Checks the report, and hands the workings on. */
function withAnalysis(
  report: string,
  flags: CheckFlags,
  work: (analysis: Analysis, language: string) => Promise<number>,
): Promise<number> {
  return showingProblems(flags, async () => {
    const checked = await new Session().check({ ...flags, report });
    const { language } = checked.result;
    return work(checked, language).catch((error: unknown) => Promise.reject(Refusal.of(error, language)));
  });
}

export function runExplain(report: string, subject: string, flags: CheckFlags): Promise<number> {
  return withAnalysis(report, flags, async (analysis, language) => {
    const isKey = analysis.inputs.pack.kinds.some(({ name }) =>
      analysis.facts.rows(name).some(({ key }) => key === subject),
    );
    if (!isKey && /^\[?[0-9a-f]{10}\]?$/.test(subject)) {
      const explanation = await explainFinding(analysis, subject);
      print(explanation, flags, (paint) => formatFindingExplanation(explanation, language, paint));
    } else {
      const explanation = await explainItem(analysis, subject);
      print(explanation, flags, (paint) => formatItemExplanation(explanation, language, paint));
    }
    return EXIT.clean;
  });
}

export function runProbe(report: string, flags: ProbeFlags): Promise<number> {
  return withAnalysis(report, flags, async (analysis, language) => {
    const outcome = await probe(analysis, flags);
    print(outcome, flags, (paint) => formatProbe(outcome, language, paint));
    return outcome.missed.length > 0 ? EXIT.errors : EXIT.clean;
  });
}

export function runTry(report: string, expression: string | undefined, flags: TryFlags): Promise<number> {
  const { draft, each, limit, ...options } = flags;
  if ((expression === undefined) === (draft === undefined)) throw nothingToTry();
  if (draft !== undefined) return showingProblems(flags, () => runDraft(report, draft, options));
  return withAnalysis(report, options, async (analysis, language) => {
    const { kinds, sources } = analysis.inputs.pack;
    const table = each ?? (kinds[0] ?? sources[0])?.name ?? '';
    const trial = await tryExpression(analysis, table, expression ?? '', { limit, typed: true });
    print(trial, flags, (paint) => formatExpressionTrial(trial, language, paint));
    return EXIT.clean;
  });
}

async function runDraft(report: string, path: string, flags: CheckFlags): Promise<number> {
  const session = new Session();
  const file = { path, text: yamlText(readBytes(onDisk(path))) };
  const trial = await tryDraft((draft) => session.check({ ...flags, report, draft }), file);
  print(trial, flags, (paint) => formatDraftTrial(trial, paint));
  return EXIT.clean;
}

function nothingToTry(): Refusal {
  return new Refusal(
    'bad-option',
    {
      en: '`rules try` takes either an expression or --draft FILE.',
      ko: '`rules try`에는 식 또는 --draft 파일 중 하나만 지정합니다.',
    },
    {
      en: 'Put the expression in quotes, straight after the report and before --sources.',
      ko: '식은 따옴표로 묶어 보고서 바로 뒤, --sources 앞에 적으세요.',
    },
  );
}
