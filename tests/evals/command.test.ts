import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { chooseRuns } from '../../evals/choose.js';
import { evaluate, wantsRates } from '../../evals/evaluate.js';
import { loadPack } from '../../src/pack/load/load.js';
import { cli } from '../cli.js';
import { folderWith } from './folder.js';

const HEAD = 'version: 1\nextends: weekly\n';
const report = (progress, heading = 'Delayed') =>
  `Week 2026-W35, as of 2026-08-28\n\n## ${heading}\n\n| ID | Progress |\n|---|---|\n| 1.10 | ${progress} |\n`;

/** A team with two past reports of its own, one of them wrong. */
const teamWith = (yaml, wrong = report('45%'), layer = 'L1') =>
  folderWith({
    'team/pack.yaml': HEAD + yaml,
    'team/suite.yaml': `version: '1'\rscenarios:
      right: { report: ../past/right.md, sources: ../past/log.csv }
      wrong: { report: ../past/wrong.md, sources: ../past/log.csv, expect: [{ key: 1.10, layer: ${layer}, severity: error }] }`,
    'past/log.csv': 'ID,Task,Due,Progress\n1.10,Gate sensors,2026-08-26,40%\n',
    'past/right.md': report('40%'),
    'past/wrong.md': wrong,
  });

async function evaluated(folder) {
  const printed = [];
  const passed = await evaluate(chooseRuns({}, folder)[0], (text) => printed.push(text));
  return { passed, text: printed.join('\n') };
}

describe("a team's eval", () => {
  it('runs from the built command, on the pack in the folder and its own past reports', () => {
    const { status, stdout } = cli(['eval'], { cwd: teamWith('') });
    expect(stdout).toMatch(/right +PASS +0 errors[^]*wrong +PASS +1 error[^]*All six gates pass\.\s*$/);
    expect(stdout).not.toContain('Sentences');
    expect(status).toBe(0);
  });

  it('still prints the gates, and fails G1, when a rule is switched off', async () => {
    const folder = teamWith('rules: { left-out: { off: Too strict. } }', report('40%', 'Key tasks'), 'L3');
    const { passed, text } = await evaluated(folder);
    expect(text).toMatch(/missing: L3 error on 1\.10[^]*G1 detection +FAIL +0 of 1 mistakes/);
    expect(text.match(/^G\d /gm)).toHaveLength(6);
    expect(passed).toBe(false);
  });

  it('warns of their states and rules that nothing exercises, and of no others', async () => {
    const rule = (when) =>
      `{ layer: L3, severity: info, why: x, each: tasks, when: ${when}, require: false, message: x,
          examples: { fires: [row: { ID: T-new }], quiet: [row: { ID: T-late }] } }`;
    const { passed, text } = await evaluated(
      teamWith(`states:
  untried: { is: progress > 500 }
  byExample: { is: current and progress = 75, trueOf: [T-dueToday] }
  byRule: { is: progress = 0 }
rules:
  works: ${rule('byRule')}
  idle: ${rule('untried')}`),
    );
    expect(text.match(/^Warning: .*?\./gm)).toEqual([
      'Warning: these have an example that fails: idle.',
      'Warning: no scenario or example makes these rules fire: idle.',
      'Warning: no scenario or example exercises these states: untried.',
    ]);
    expect(passed).toBe(true);
  });

  it.each([
    ['states: { delayed: { en: [Red list] } }', false],
    ['states: { delayed: { en: { says: [in the weeds] } } }', true],
  ])('with %s gives the sentence rates: %s', (yaml, wanted) => {
    const [run] = chooseRuns({}, teamWith(yaml));
    expect(wantsRates(loadPack(run.rules), run)).toBe(wanted);
  });

  it('fails plainly for a pack that does not load, as `npm run eval` too', () => {
    const env = { ...process.env, INIT_CWD: teamWith('stats: {}') };
    const args = ['--import', 'tsx', 'evals/run.ts', '--rules', 'team'];
    const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
    expect(stderr).toMatch(/FAIL: the eval could not run\.\n[^]*stats/);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(2);
  });
});

it("the command line's bundle holds no part of the eval", () => {
  expect(readFileSync('dist/eval.js', 'utf8')).toContain('All six gates pass');
  expect(readFileSync('dist/main.cjs', 'utf8')).not.toContain('All six gates pass');
});
