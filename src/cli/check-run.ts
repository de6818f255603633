import { createReader } from '../inputs/reader.js';
import { jsonLine, paintFor } from '../output/terminal.js';
import { formatText } from '../output/text.js';
import { examine } from '../verify.js';
import { EXIT, printRefusal, type CheckFlags } from './options.js';
import { createTimings } from './timings.js';

export interface CheckCommandFlags extends CheckFlags {
  readonly timings?: boolean;
}

/** Checks each report, reading the sources once. The status is the worst of theirs. */
export async function runCheck(reports: readonly string[], flags: CheckCommandFlags): Promise<number> {
  const reader = createReader();
  const timings = createTimings();
  let status: number = EXIT.clean;
  for (const [index, report] of reports.entries()) {
    const examined = await examine({ ...flags, report }, { reader, onStage: timings.begin });
    timings.begin('output');
    if (!examined.ok) {
      status = printRefusal(examined, flags);
      continue;
    }
    const { result } = examined;
    process.stdout.write(
      flags.format === 'json'
        ? `${jsonLine(result)}\n`
        : `${index > 0 ? '\n' : ''}${formatText(result, paintFor(process.stdout))}`,
    );
    status = Math.max(status, result.verdict === 'return' ? EXIT.errors : EXIT.clean);
  }
  if (flags.timings) process.stderr.write(`${JSON.stringify(timings.end())}\n`);
  return status;
}
