import { existsSync, statSync } from 'node:fs';
import type { Stage } from '../check/analyse.js';
import { onDisk } from '../check/disk.js';
import { checkedOf, type Checked } from '../output/html/checked.js';
import { Refusal } from '../base/refusal.js';
import { languageOfName } from '../formats/language.js';
import { Session, type StampedInputs } from '../check/session.js';
import { expanded } from '../check/wildcards.js';
import { refuseCopy } from './check-copy.js';
import { deliver } from './check-deliver.js';
import { inputsOf } from './check-inputs.js';
import { createProgress } from './check-progress.js';
import { refuseDocumentName, refuseInputs } from './check-write.js';
import type { CheckCommandFlags } from './check.js';
import { printRefusal } from './options.js';
import { createTimings, type Timings } from './timings.js';

/** Files of about this size in all take over a second. */
const LONG_WORK_BYTES = 500_000;

export type Examined = (Checked & { readonly inputs: StampedInputs }) | Refusal;

/** Checks each report, reading the sources once. The status is the worst of theirs. */
export async function runCheck(names: readonly string[], flags: CheckCommandFlags): Promise<number> {
  const reports = expanded(names, { onlyFiles: true });
  const timings = createTimings();
  const refused = await refuseTargets(reports, flags);
  if (refused !== undefined) return refused;
  const status = await deliver(await examineAll(reports, flags, new Session(), timings), flags);
  if (flags.timings) process.stderr.write(`${JSON.stringify(timings.end())}\n`);
  return status;
}

/** Before any work. If a file may not be written, says so and gives the exit status. */
export async function refuseTargets(reports: readonly string[], flags: CheckCommandFlags): Promise<number | undefined> {
  const { output, annotate } = flags;
  if (output === undefined && annotate === undefined) return undefined;
  const inputs = inputsOf(reports, flags);
  try {
    if (output !== undefined) {
      refuseInputs(output, inputs);
      refuseDocumentName(output);
    }
  } catch (error) {
    return printRefusal(Refusal.of(error, likelyLanguage(reports, flags)), flags);
  }
  try {
    if (annotate !== undefined) refuseCopy(annotate, reports, inputs, output);
  } catch (error) {
    return deliver([Refusal.of(error, likelyLanguage(reports, flags))], flags);
  }
  return undefined;
}

export async function examineAll(
  reports: readonly string[],
  flags: CheckCommandFlags,
  session: Session,
  timings: Timings,
): Promise<readonly Examined[]> {
  const size = (path: string): number => (existsSync(path) ? statSync(path).size : 0);
  const progress = createProgress(process.stderr, {
    language: likelyLanguage(reports, flags),
    reports: reports.length,
    isLong: () => inputsOf(reports, flags).reduce((sum, path) => sum + size(path), 0) > LONG_WORK_BYTES,
  });
  // No report is another's source, and neither is an earlier result.
  const except = [...reports, ...[flags.output, flags.annotate].filter((path) => path !== undefined)].map(onDisk);
  const all: Examined[] = [];
  for (const [index, report] of reports.entries()) {
    const onStage = (stage: Stage): void => {
      timings.begin(stage);
      progress.show(stage, index);
    };
    try {
      // The rest of the workings is large, and is let go before the next report.
      all.push(checkedOf(await session.check({ ...flags, report, except, onStage })));
    } catch (error) {
      all.push(Refusal.of(error));
    }
  }
  progress.clear();
  timings.begin('output');
  return all;
}

/** Until a report has been read, only its name tells. */
export function likelyLanguage([report = '']: readonly string[], { lang }: CheckCommandFlags): string {
  return lang ?? languageOfName(report);
}
