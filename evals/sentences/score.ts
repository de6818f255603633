import type { Finding } from '../../src/base/result.js';
import type { Pack } from '../../src/pack/program.js';
import { runExample } from '../../src/workbench/examples/run.js';
import { languages, readSentences, readSetting, type Language, type Part, type Setting } from './corpus.js';
import { reportOf, sourceOf } from './files.js';
import { tasksFor, type Task } from './tasks.js';

/** A conflict that was missed, or a calm sentence that drew a warning. */
export interface WrongSentence {
  readonly text: string;
  readonly situation: string;
  readonly conflict: boolean;
  /** The rules that warned of it. */
  readonly rules: readonly string[];
}

export interface Rates {
  readonly conflicts: number;
  readonly caught: number;
  readonly calm: number;
  readonly falseWarnings: number;
  readonly wrong: readonly WrongSentence[];
  /** Findings other than L4 warnings about a task. The reports' tables are right, so there should be none. */
  readonly strays: readonly Finding[];
}

export interface SentenceScore {
  readonly tuning: Rates;
  readonly heldOut: Rates;
}

async function findingsFor(
  tasks: readonly Task[],
  language: Language,
  setting: Setting,
  pack: Pack,
): Promise<readonly Finding[]> {
  const sources = { tasks: sourceOf(tasks, language, setting) };
  const sample = { period: setting.weeks.at(-1), asOf: setting.asOf, sources };
  return (await runExample(reportOf(tasks, language), pack, sample)).result.findings;
}

function isSentenceWarning(finding: Finding): boolean {
  return finding.layer === 'L4' && finding.severity === 'warning' && finding.key !== undefined;
}

async function scorePart(part: Part, pack: Pack): Promise<Rates> {
  const setting = readSetting();
  const sentences = readSentences(part);
  const wrong: WrongSentence[] = [];
  const strays: Finding[] = [];
  for (const language of languages) {
    const tasks = tasksFor(sentences, language, setting);
    const findings = await findingsFor(tasks, language, setting, pack);
    const warnings = findings.filter(isSentenceWarning);
    strays.push(...findings.filter((finding) => !isSentenceWarning(finding)));
    for (const { id, text, sentence } of tasks) {
      const { situation, conflict } = sentence;
      const warnedBy = warnings.filter((warning) => warning.key === id).map((warning) => warning.rule);
      const warned = warnedBy.length > 0;
      if (warned !== conflict) wrong.push({ text, situation, conflict, rules: warnedBy });
    }
  }
  const conflicts = sentences.filter((sentence) => sentence.conflict).length;
  const missed = wrong.filter((sentence) => sentence.conflict).length;
  return {
    conflicts,
    caught: conflicts - missed,
    calm: sentences.length - conflicts,
    falseWarnings: wrong.length - missed,
    wrong,
    strays,
  };
}

/** Checks every sentence through the whole pipeline. */
export async function scoreSentences(pack: Pack): Promise<SentenceScore> {
  return { tuning: await scorePart('tuning', pack), heldOut: await scorePart('held-out', pack) };
}

function share(count: number, total: number): string {
  return `${String(count)} of ${String(total)} (${((100 * count) / total).toFixed(1)}%)`;
}

/** The rates alone: it never shows a sentence, so the held-out ones stay unseen. */
export function formatRates({ tuning, heldOut }: SentenceScore): string {
  const line = (name: string, rates: Rates): string =>
    `  ${name.padEnd(8)}  conflicts caught: ${share(rates.caught, rates.conflicts)}, ` +
    `false warnings: ${share(rates.falseWarnings, rates.calm)}`;
  return ['Sentences (fictional, model-labelled)', line('tuning', tuning), line('held out', heldOut)].join('\n');
}
