import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { buildSync } from 'esbuild';
import { packagePath } from '../../src/base/home.js';
import { scoreTrial } from '../score.js';
import { expectedOf, loadSuite } from '../suite.js';
import type { Trial } from '../trial.js';
import { measure, median, type Sample } from './measure.js';
import { measureSecondCheck } from './server.js';
import type { WrittenTeam } from './team.js';

interface Measured {
  readonly times: number;
  readonly team: WrittenTeam;
  readonly checks: readonly Sample[];
  readonly floors: readonly Sample[];
  readonly secondChecks: readonly number[];
}

function positive(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

async function measureSize(times: number, runs: number, folder: string, floor: string): Promise<Measured> {
  // A child's peak memory starts from its parent's, so this process has to stay small.
  const writer = [...process.execArgv, packagePath('evals', 'bench', 'write-team.ts'), String(times), folder];
  const team = JSON.parse(execFileSync(process.execPath, writer, { encoding: 'utf8' })) as WrittenTeam;
  const check = [packagePath('dist', 'cli.cjs'), 'check', team.report, '--sources', team.sources];
  const checks: Sample[] = [];
  const floors: Sample[] = [];
  const secondChecks: number[] = [];
  // Taking turns spreads any other load on the machine over both.
  for (let run = 0; run < runs; run++) {
    const sample = measure([...check, '--format', 'json', '--timings']);
    assertFound(team, sample);
    checks.push(sample);
    floors.push(measure([floor, team.report, team.sources]));
    secondChecks.push(await measureSecondCheck(team, folder));
  }
  return { times, team, checks, floors, secondChecks };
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

/** In Markdown, as docs/speed.md has it. */
function table(sizes: readonly Measured[]): string {
  const wall = (samples: readonly Sample[]): number => median(samples.map(({ ms }) => ms));
  const peak = (samples: readonly Sample[]): number => Math.max(...samples.map(({ peakMb }) => peakMb));
  const row = (label: string, cells: readonly string[]): string =>
    `| ${[label.padEnd(34), ...cells.map((cell) => cell.padStart(6))].join(' | ')} |`;
  const line = (label: string, value: (size: Measured) => number, digits = 0): string => {
    const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
    return row(
      label,
      sizes.map((size) => value(size).toLocaleString('en', format)),
    );
  };
  const stages = Object.keys(sizes[0]?.checks[0]?.stages ?? {});
  return [
    line('Times the sample', ({ times }) => times),
    row(
      '-'.repeat(34),
      sizes.map(() => '-----:'),
    ),
    line('Tasks', ({ team }) => team.tasks),
    line('Source rows', ({ team }) => team.sourceRows),
    line('The floor (ms)', ({ floors }) => wall(floors)),
    line('A whole check (ms)', ({ checks }) => wall(checks)),
    ...stages.map((name) =>
      line(`of which \`${name}\``, ({ checks }) => median(checks.map((one) => one.stages[name] ?? 0))),
    ),
    line('**Check / floor**', ({ checks, floors }) => wall(checks) / wall(floors), 2),
    line('A second check in a server (ms)', ({ secondChecks }) => median(secondChecks)),
    line('**Second check / floor**', ({ secondChecks, floors }) => median(secondChecks) / wall(floors), 2),
    line('Peak memory of the floor (MB)', ({ floors }) => peak(floors)),
    line('**Peak memory of a check (MB)**', ({ checks }) => peak(checks)),
  ].join('\n');
}

const { sizes, runs } = new Command('npm run bench --')
  .description('Times a whole check, as a fresh process, beside exceljs and mammoth merely reading the same files.')
  .option('--sizes <list>', 'multiples of the sample team', (list) => list.split(',').map(positive), [1, 10, 100])
  .option('--runs <count>', 'runs at each size', positive, 5)
  .parse()
  .opts<{ sizes: number[]; runs: number }>();

const folder = mkdtempSync(join(tmpdir(), 'weekly-verify-bench-'));
try {
  // Bundled like the product, or most of a small floor would be the finding of modules.
  const floor = join(folder, 'floor.cjs');
  const entryPoints = [packagePath('evals', 'bench', 'floor.ts')];
  buildSync({ entryPoints, outfile: floor, bundle: true, minify: true, platform: 'node' });
  const measured: Measured[] = [];
  for (const times of sizes) {
    console.error(`Measuring ${times} times the sample…`);
    measured.push(await measureSize(times, runs, join(folder, String(times)), floor));
  }
  console.log(
    `\nMedians of ${runs}, on Node ${process.version} with ${availableParallelism()} cores of ${cpus()[0]?.model}.`,
  );
  console.log(`\n${table(measured)}\n\nEvery run found the three planted mistakes, and no other error.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
