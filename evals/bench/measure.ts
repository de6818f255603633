import { spawnSync } from 'node:child_process';

/** One run of a fresh process, whose last line on standard error gives its stages and its peak memory. */
export interface Sample {
  readonly ms: number;
  readonly peakMb: number;
  readonly stages: Readonly<Record<string, number>>;
  readonly output: string;
}

export function measure(args: readonly string[]): Sample {
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  if (error) throw error;
  const timings = stderr.split('\n').findLast((line) => line.startsWith('{'));
  if (!timings) throw new Error(`${args.join(' ')} gave no timings:\n${stderr}${stdout.slice(0, 2000)}`);
  const { stages, peakMb } = JSON.parse(timings) as Pick<Sample, 'stages' | 'peakMb'>;
  return { ms, peakMb, stages, output: stdout };
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
