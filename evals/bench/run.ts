import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { packagePath } from '../../src/base/home.js';
import { scoreTrial } from '../score.js';
import { expectedOf, loadSuite } from '../suite.js';
import type { Trial } from '../trial.js';
import { findPython, measure, median, type Sample } from './measure.js';
import { measureSecondCheck } from './server.js';
import type { WrittenTeam } from './team.js';

interface Measured {
  readonly times: number;
  readonly team: WrittenTeam;
  readonly checks: readonly Sample[];
  readonly baselines: readonly Sample[];
  readonly secondChecks: readonly number[];
}

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

async function measureSize(times: number, runs: number, folder: string, python?: string): Promise<Measured> {
  // A child's peak memory starts from its parent's, so this process has to stay small.
  const writer = [...process.execArgv, packagePath('evals', 'bench', 'write-team.ts'), String(times), folder];
  const team = JSON.parse(execFileSync(process.execPath, writer, { encoding: 'utf8' })) as WrittenTeam;
  const check = [packagePath('dist', 'cli.cjs'), 'check', team.report, '--sources', team.sources];
  const checks: Sample[] = [];
  const baselines: Sample[] = [];
  const secondChecks: number[] = [];
  // Taking turns spreads any other load on the machine over both.
  for (let run = 0; run < runs; run++) {
    const sample = measure(process.execPath, [...check, '--format', 'json', '--timings']);
    assertFound(team, sample);
    checks.push(sample);
    if (python)
      baselines.push(measure(python, [packagePath('evals', 'bench', 'baseline.py'), team.report, team.sources]));
    secondChecks.push(await measureSecondCheck(team, folder));
  }
  return { times, team, checks, baselines, secondChecks };
}

/** A fast check that is wrong is no result. */
function assertFound(team: WrittenTeam, sample: Sample): void {
  const { gates, demands } = loadSuite(packagePath('evals', 'weekly', 'suite.yaml'));
  const outcome = JSON.parse(sample.output) as Trial['outcome'];
  const expected = expectedOf(team.mistakes, demands);
  const { checks } = scoreTrial({ id: '', set: '', title: '', expected, outcome, seconds: sample.ms / 1000 }, gates);
  const faults = checks.flatMap(({ gate, fault }) => (fault && gate !== 'G4' ? [`${gate} ${fault}`] : []));
  if (faults.length > 0)
    throw new Error(`The check of ${team.tasks} tasks is wrong:\n${faults.slice(0, 10).join('\n')}`);
}

function table(sizes: readonly Measured[]): string {
  const wall = (samples: readonly Sample[]): number | undefined => median(samples.map(({ ms }) => ms));
  const peak = (samples: readonly Sample[]): number | undefined =>
    median(samples.flatMap(({ peakMb }) => peakMb ?? []));
  const line = (label: string, value: (size: Measured) => number | undefined, digits = 0): string =>
    label.padEnd(28) + sizes.map((size) => (value(size)?.toFixed(digits) ?? '-').padStart(9)).join('');
  const stages = new Set(sizes.flatMap(({ checks }) => checks.flatMap((sample) => Object.keys(sample.stages))));
  return [
    line('Times the sample', ({ times }) => times),
    line('Tasks', ({ team }) => team.tasks),
    line('Source rows', ({ team }) => team.sourceRows),
    '',
    line('Check (ms)', ({ checks }) => wall(checks)),
    ...[...stages].map((name) =>
      line(`  ${name}`, ({ checks }) => median(checks.flatMap((sample) => sample.stages[name] ?? []))),
    ),
    line('Python, reading only (ms)', ({ baselines }) => wall(baselines)),
    line('Check / Python', ({ checks, baselines }) => (wall(checks) ?? 0) / (wall(baselines) ?? NaN) || undefined, 2),
    line('Second check, server (ms)', ({ secondChecks }) => median(secondChecks)),
    line(
      'Second check / Python',
      ({ secondChecks, baselines }) => (median(secondChecks) ?? 0) / (wall(baselines) ?? NaN) || undefined,
      2,
    ),
    '',
    line('Check, peak (MB)', ({ checks }) => peak(checks)),
    line('Python, peak (MB)', ({ baselines }) => peak(baselines)),
  ].join('\n');
}

const { sizes, runs } = new Command('npm run bench --')
  .description('Times a whole check, as a fresh process, beside Python merely reading the same files.')
  .option('--sizes <list>', 'multiples of the sample team', (list) => list.split(',').map(positive), [1, 10, 100])
  .option('--runs <count>', 'runs at each size', positive, 3)
  .parse()
  .opts<{ sizes: number[]; runs: number }>();

const python = findPython();
console.log(
  `Medians of ${runs}, on Node ${process.version} with ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
);
if (!python)
  console.log('The baseline is skipped: no Python with python-docx and openpyxl was found. Set PYTHON to one.');

const folder = mkdtempSync(join(tmpdir(), 'weekly-verify-bench-'));
try {
  const measured: Measured[] = [];
  for (const times of sizes) measured.push(await measureSize(times, runs, join(folder, String(times)), python));
  console.log(`\n${table(measured)}\n\nEvery run found the three planted mistakes, and no other error.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
