import { spawnSync } from 'node:child_process';

/** One run of a fresh process, whose last line on standard error gives its stages and its peak memory. */
export interface Sample {
  readonly ms: number;
  readonly peakMb: number | null;
  readonly stages: Readonly<Record<string, number>>;
  readonly output: string;
}

export function measure(command: string, args: readonly string[]): Sample {
  const start = performance.now();
  const { stdout, stderr, error } = spawnSync(command, args, { encoding: 'utf8', maxBuffer: 2 ** 28 });
  const ms = performance.now() - start;
  if (error) throw error;
  const timings = stderr.split('\n').findLast((line) => line.startsWith('{'));
  if (!timings) throw new Error(`${command} ${args.join(' ')} gave no timings:\n${stderr}${stdout.slice(0, 2000)}`);
  const { stages, peakMb } = JSON.parse(timings) as Pick<Sample, 'stages' | 'peakMb'>;
  return { ms, peakMb, stages, output: stdout };
}

/** A Python that has the baseline's libraries. */
export function findPython(): string | undefined {
  const candidates = process.env.PYTHON ? [process.env.PYTHON] : ['python3', '/usr/bin/python3', 'python'];
  return candidates.find((python) => spawnSync(python, ['-c', 'import docx, openpyxl']).status === 0);
}

export function median(values: readonly number[]): number | undefined {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, high] = [sorted[Math.ceil(sorted.length / 2) - 1], sorted[Math.floor(sorted.length / 2)]];
  return low === undefined || high === undefined ? undefined : (low + high) / 2;
}
