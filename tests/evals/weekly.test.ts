import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeTeam } from '../../evals/bench/team.js';
import { writeDocx } from '../../evals/files/write-docx.js';
import { scoreTrial } from '../../evals/score.js';
import { builtInSuite, loadSuite } from '../../evals/suite.js';
import { runTrials } from '../../evals/trial.js';
import { answersFor, JUDGEMENTS } from '../../evals/weekly/answers.js';
import { draftReport } from '../../evals/weekly/report.js';
import { LANGUAGES, teamIn } from '../../evals/weekly/team.js';
import { packagePath } from '../../src/base/home.js';
import { verify } from '../../src/index.js';
import { folderWith } from './folder.js';

/** As `npm run eval -- ARGS`, typed in `folder`. */
function runEval(folder, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', 'tsx', 'evals/run.ts', ...args], {
    cwd: packagePath(),
    env: { ...process.env, INIT_CWD: folder },
    encoding: 'utf8',
  });
  return { status, text: stdout + stderr };
}

describe('the weekly pack', () => {
  it('gives exactly the planted findings in the ten scenarios, without so much as a stray warning', async () => {
    const suite = loadSuite(builtInSuite('weekly'));
    const scored = (await runTrials(suite, 'weekly', verify)).map((trial) => scoreTrial(trial, suite.gates));
    const faults = scored.flatMap(({ set, id, checks, notes }) =>
      [...checks.flatMap(({ fault }) => fault ?? []), ...notes].map((fault) => `${set}/${id}: ${fault}`),
    );
    expect(faults).toEqual([]);
    for (const { expected, findings } of scored.filter(({ id }) => id === 'C08')) {
      expect(expected[0].report.quote).toContain(findings.find(({ layer }) => layer === 'L4').report.quote);
    }
  });

  describe.each(LANGUAGES)('in %s', (language) => {
    it.each(JUDGEMENTS)('agrees with the answer key on which tasks are %s', async (judgement) => {
      const tasks = teamIn(language);
      const answer = answersFor(tasks)[judgement];
      const draft = draftReport(tasks, language, { conceal: { [judgement]: answer } });
      // Labels and comments would disclose some of the tasks, so only the summary and the judgements' sections stay.
      const folder = folderWith({
        'report.docx': await writeDocx({ ...draft, sections: draft.sections.slice(0, -3) }),
      });
      const sources = [packagePath('data', 'weekly', language, 'sources')];
      const { findings } = await verify({ report: join(folder, 'report.docx'), sources, rules: 'weekly' });
      const omitted = findings.filter(({ layer, severity }) => layer === 'L3' && severity !== 'info');
      expect(omitted.map(({ key }) => key).sort()).toEqual(answer);
    });
  });

  it("finds the benchmark's three mistakes and nothing else in a team of twice the size", async () => {
    const { report, sources } = await writeTeam(2, folderWith());
    const { findings } = await verify({ report, sources: [sources], rules: 'weekly' });
    const found = findings.filter(({ severity }) => severity !== 'info').map(({ layer, key }) => `${layer} ${key}`);
    expect(found.sort()).toEqual(['L1 L-28', 'L2 L-43', 'L3 L-31']);
  });
});

describe('npm run eval', () => {
  it('still prints the gates, and fails G1, when the completeness rules require nothing', () => {
    const folder = folderWith();
    cpSync(packagePath('rules', 'weekly'), join(folder, 'lax'), { recursive: true });
    const file = join(folder, 'lax', 'completeness.yaml');
    writeFileSync(file, readFileSync(file, 'utf8').replace(/^( +require:).*(\n {6}.*)*/gm, '$1 true'));
    const { status, text } = runEval(folder, '--rules', 'lax');
    expect(text).toMatch(/G1 detection +FAIL +4 of 11 mistakes/);
    expect(text).toContain('missing: L3 error on L-10');
    expect(text.match(/^G\d /gm)).toHaveLength(6);
    expect(text).toMatch(/makes these rules fire: .*left-out/);
    expect(status).toBe(1);
  });

  it("passes the manual's sixth judgement and new column, added by YAML alone, with the team's suite", () => {
    const manual = readFileSync(packagePath('docs', 'eval.md'), 'utf8');
    const files = [...manual.matchAll(/```yaml\n# (team\/\S+)\n([^`]+)```/g)].map(([, name, yaml]) => [name, yaml]);
    const { status, text } = runEval(folderWith(Object.fromEntries(files)), '--rules', 'team');
    expect(text).toContain('All six gates pass.');
    expect(text).toMatch(/disclosed +PASS +0 errors/);
    expect(text).toMatch(/wrong-hours +PASS +2 errors/);
    expect(status).toBe(0);
  });

  it('fails plainly for a pack that does not load', () => {
    const { status, text } = runEval(
      folderWith({ 'team/pack.yaml': 'version: 1\nextends: weekly\nstats: {}\n' }),
      '--rules',
      'team',
    );
    expect(text).toMatch(/FAIL: the eval could not run\.\n[^]*stats/);
    expect(text).not.toMatch(/^\s+at /m);
    expect(status).toBe(2);
  });
});
