import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { writeTeam } from '../../evals/bench/team.js';
import { writeDocx } from '../../evals/files/write-docx.js';
import { scoreTrial } from '../../evals/score.js';
import { builtInSuite, builtInSuites, loadSuite } from '../../evals/suite.js';
import { runTrials } from '../../evals/trial.js';
import { answersFor, JUDGEMENTS } from '../../evals/weekly/answers.js';
import { draftReport } from '../../evals/weekly/report.js';
import { LANGUAGES, teamIn } from '../../evals/weekly/team.js';
import { packagePath } from '../../src/base/home.js';
import { verify } from '../../src/index.js';
import { loadPack } from '../../src/pack/load/load.js';
import { folderWith } from './folder.js';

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

  it('has no rule that neither a scenario expects nor an example makes fire', () => {
    const expected = builtInSuites()
      .map(loadSuite)
      .filter(({ pack }) => pack === 'weekly')
      .flatMap(({ scenarios }) => scenarios.flatMap(({ steps }) => steps.flatMap((step) => step.expect ?? [])))
      .map(({ rule }) => rule);
    const rules = Object.entries(loadPack('weekly').spec.rules);
    const unshown = rules.filter(([id, { examples }]) => !expected.includes(id) && !examples?.fires?.length);
    expect(rules.length).toBeGreaterThan(0);
    expect(unshown.map(([id]) => id)).toEqual([]);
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
