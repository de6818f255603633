import { describe, expect, it } from 'vitest';
import { formatScore } from '../../evals/print.js';
import { scoreTrial, statuses } from '../../evals/score.js';
import { builtInSuite, loadSuite } from '../../evals/suite.js';
import { runTrials } from '../../evals/trial.js';

const suite = loadSuite(builtInSuite('weekly'));
const ALL_PASS = { G1: 'PASS', G2: 'PASS', G3: 'PASS', G4: 'PASS', G5: 'PASS', G6: 'PASS' };
const stray = {
  id: 'x',
  rule: 'stray',
  layer: 'L1',
  key: 'L-01',
  message: 'Hm.',
  report: { table: 7, row: 2, column: 3 },
};

function perfectFindings(report) {
  return suite.scenarios
    .find((scenario) => scenario.report === report)
    .expected.map(({ key, layer, severity, report, source }) => ({
      id: key,
      rule: 'fake',
      message: 'Wrong.',
      key,
      layer,
      severity,
      report,
      source: source === 'none' ? undefined : { ...source, cell: source.cell ?? `B${source.row}` },
    }));
}

const altering =
  (alter) =>
  async ({ report }) => ({ ok: true, rules: [], findings: alter(perfectFindings(report)) });
const changing = (change) => altering((findings) => findings.map((finding) => ({ ...finding, ...change(finding) })));
const perfect = altering((findings) => findings);

async function score(engine, { now, gates = suite.gates } = {}) {
  const scored = (await runTrials(suite, 'weekly', engine, now)).map((trial) => scoreTrial(trial, gates));
  return { gates: statuses(scored), text: formatScore(scored, gates) };
}

describe('the six gates', () => {
  it('pass a perfect engine, with 11 of 11 mistakes and 12 errors in each language', async () => {
    const { gates, text } = await score(perfect);
    expect(gates).toEqual(ALL_PASS);
    expect(text).toContain('ko: 11 of 11 mistakes, 12 errors');
    expect(text).toContain('en: 11 of 11 mistakes, 12 errors');
  });

  it('give a silent engine N/A where there is nothing to judge, and name what it missed', async () => {
    const { gates, text } = await score(altering(() => []));
    expect(gates).toEqual({ G1: 'FAIL', G2: 'N/A', G3: 'N/A', G4: 'PASS', G5: 'N/A', G6: 'FAIL' });
    expect(text).toContain('missing: L3 error on L-10');
  });

  it('fail an engine that calls everything an error, and name what is extra', async () => {
    const { gates, text } = await score(
      altering((findings) => [...findings, stray].map((each) => ({ ...each, severity: 'error' }))),
    );
    expect(gates).toEqual({ ...ALL_PASS, G2: 'FAIL', G3: 'FAIL' });
    expect(text).toContain('extra: L1 error on L-01 at table 7, row 2, column 3 (stray): Hm.');
  });

  it.each([
    ['the wrong layer', 'G6', ({ layer }) => layer === 'L2' && { layer: 'L1' }],
    ['a wrong row in the report', 'G5', ({ report }) => report?.row && { report: { ...report, row: report.row + 1 } }],
    ['a wrong source cell', 'G5', ({ layer, source }) => layer === 'L2' && { source: { ...source, cell: 'A5' } }],
    ['a wrong source row', 'G5', ({ layer, source }) => layer === 'L3' && { source: { ...source, cell: 'B999' } }],
    [
      'a source cell for a task that has none',
      'G5',
      ({ source }) => !source && { source: { file: 'a.xlsx', cell: 'A1' } },
    ],
    ["an omission placed in another task's row", 'G5', ({ layer }) => layer === 'L3' && { report: stray.report }],
    ['no coordinates', 'G5', () => ({ report: undefined, source: undefined })],
    ['L4 as an error', 'G3', ({ layer }) => layer === 'L4' && { severity: 'error' }],
    ['omissions as warnings', 'G3', ({ layer }) => layer === 'L3' && { severity: 'warning' }],
  ])('fail %s at %s alone', async (_, gate, change) => {
    expect((await score(changing(change))).gates).toEqual({ ...ALL_PASS, [gate]: 'FAIL' });
  });

  it("accept an omission that names its section's heading", async () => {
    const heading = { section: 'Delayed', paragraph: 5 };
    expect((await score(changing(({ layer }) => layer === 'L3' && { report: heading }))).gates).toEqual(ALL_PASS);
  });

  it('fail an engine that takes a minute', async () => {
    let clock = 0;
    const { gates } = await score(perfect, { now: () => (clock += 60_000) });
    expect(gates).toEqual({ ...ALL_PASS, G4: 'FAIL' });
  });

  it('do not take a remark on the same task for a detection', async () => {
    const { gates } = await score(changing(({ layer }) => layer === 'L3' && { severity: 'info' }));
    expect(gates.G1).toBe('FAIL');
  });

  it('count a mistake as found only when all its cells are', async () => {
    const { text } = await score(
      altering((findings) => findings.filter(({ key, report }) => key !== 'L-04' || report.table === 7)),
    );
    expect(text).toContain('ko: 10 of 11 mistakes, 11 errors');
    expect(text).toContain('missing: L1 error on L-04 at table 2');
  });

  it('count the same error twice as a false alarm', async () => {
    const { gates } = await score(altering((findings) => [...findings, ...structuredClone(findings)]));
    expect(gates).toEqual({ ...ALL_PASS, G2: 'FAIL' });
  });

  it('note an unexpected warning, and fail it only where the suite says so', async () => {
    const engine = altering((findings) => [...findings, { ...stray, severity: 'warning' }]);
    const lenient = await score(engine);
    expect(lenient.gates).toEqual(ALL_PASS);
    expect(lenient.text).toContain('note  extra: L1 warning on L-01');
    expect((await score(engine, { gates: { ...suite.gates, falseAlarm: 'warning' } })).gates.G2).toBe('FAIL');
  });

  it.each([
    ['refuses', async () => ({ ok: false, code: 'x', reason: 'Out of paper.', next_action: 'Add some.' })],
    ['throws on', () => Promise.reject(new Error('Out of paper.'))],
  ])('fail an engine that %s the clean report', async (_, fail) => {
    const { gates, text } = await score((options) => (options.report.endsWith('C10.docx') ? fail() : perfect(options)));
    expect(gates.G1).toBe('FAIL');
    expect(text).toMatch(/C10 +FAIL +not checked.*\n.*Out of paper/);
  });
});
