import { describe, expect, it } from 'vitest';
import { Session } from '../../src/check/session.js';
import { probe } from '../../src/workbench/probe/run.js';
import { analysisOf, team } from './analysis.js';

const CLEAN = `# Summary
| Item | Value |
| Delayed | 1 |
# Delayed
| ID | Due |
| T-1 | 2026-08-26 |
# All tasks
| ID | Progress | Status |
| T-1 | 40% | Delayed |
| T-2 | 10% | In progress |`;
const probed = async (yaml, report = CLEAN, options = {}) => probe(await analysisOf(report, team(yaml)), options);
const off = (...rules) => `rules: { ${rules.map((rule) => `${rule}: { off: A test. }`).join(', ')} }`;
const blind = ({ missed }) =>
  missed.map(({ kind, key, report }) => `${kind} ${key ?? ''} ${report.table}:${report.row}`);

describe('a probe', () => {
  it.each([
    ['en', 80],
    ['ko', 40],
  ])(
    'catches each mistake in the clean %s sample, of %i that take turns by kind and column',
    async (language, most) => {
      const folder = `data/weekly/${language}`;
      const outcome = await probe(
        await new Session().check({ report: `${folder}/reports/C10.docx`, sources: [`${folder}/sources`] }),
        { most },
      );
      expect([outcome.planted, outcome.missed]).toEqual([most, []]);
    },
    300_000,
  );

  it.each([
    ['wrong-figure', ['figure  1:2']],
    ['wrong-label', ['label T-1 3:2', 'label T-2 3:3']],
    ['left-out', ['dropped T-1 2:2']],
    ['missing-from-all-tasks', ['dropped T-1 3:2', 'dropped T-2 3:3']],
  ])('plants the same with %s off, and names the blind places', async (rule, places) => {
    const [whole, weakened] = [await probed(''), await probed(off(rule))];
    expect([whole.missed, weakened.planted]).toEqual([[], whole.planted]);
    expect(blind(weakened)).toEqual(places);
  });

  it('does not count a remark as catching', async () => {
    const { missed } = await probed('rules: { wrong-figure: { severity: info } }');
    expect(missed).toMatchObject([{ field: 'delayed', from: '1', to: '0', outcome: 'remark' }]);
  });

  it('does not take a finding that was there already for a catch', async () => {
    const faulty = CLEAN.replace('10%', '11%');
    expect((await probed('', faulty)).missed).toEqual([]);
    expect(blind(await probed(off('missing-from-all-tasks'), faulty))).toContain('dropped T-2 3:3');
  });

  it('drops the lines of a list, and changes their numbers', async () => {
    const { kinds, missed } = await probed('', '# Delayed\n- Gate sensors (T-1): 40%');
    expect([kinds.dropped.planted, kinds.value.planted, missed]).toEqual([1, 1, []]);
  });

  it('leaves alone a row that need not be there', async () => {
    const { kinds } = await probed(
      '',
      '# Delayed\n| ID | Due |\n| T-1 | 2026-08-26 |\n# Highlights\n| ID | Progress |\n| T-2 | 10% |',
    );
    expect(kinds.dropped).toEqual({ planted: 1, caught: 1 });
  });

  it('plants as many as asked, though some changes turn out to be no mistake', async () => {
    const report = `${CLEAN}\n# Highlights\n| ID | Progress |\n| T-2 | 10% |`;
    const { planted } = await probed('', report);
    expect((await probed('', report, { most: planted - 1 })).planted).toBe(planted - 1);
  });

  it('says so when it samples, and samples the same each time', async () => {
    const outcome = await probed('', CLEAN, { most: 5 });
    expect(outcome.sampled).toEqual({ tried: 5, of: (await probed('')).planted });
    expect(await probed('', CLEAN, { most: 5 })).toEqual(outcome);
  });
});
