import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describePack } from '../../src/workbench/describe.js';
import { explainFinding, explainItem } from '../../src/workbench/explain.js';
import { tryExpression } from '../../src/workbench/try.js';
import { analysisOf, tried, team } from './analysis.js';

const HIDING =
  '# Summary\n| Item | Value |\n| Delayed | 0 |\n# Progress\n| ID | Progress |\n| T-1 | 40% |\n| T-2 | 10% |';
const everyValue = (workings = []) => workings.flatMap((working) => [working, ...everyValue(working.inputs)]);

describe('explaining a finding', () => {
  it("follows the rule's values down to the source cells", async () => {
    const analysis = await analysisOf(HIDING);
    const explanation = await explainFinding(analysis, analysis.result.findings[0].id);
    const values = everyValue(explanation.workings);
    expect(values).toContainEqual({ name: 'due', value: '2026-08-26', source: { file: 'log.csv', cell: 'D3' } });
    expect(values.find(({ name }) => name === 'pastDue').steps).toEqual([
      { expression: '$settings.graceDays', value: '0' },
      { expression: 'due + $settings.graceDays', value: '2026-08-26' },
      { expression: '$asOf', value: '2026-08-28' },
    ]);
    const [file, line] = explanation.rule.at.split(':');
    expect(readFileSync(file, 'utf8').split('\n')[line - 1]).toBe('  left-out:');
    expect(JSON.parse(JSON.stringify(explanation))).toStrictEqual(explanation);
  });

  it('names what suppressed it, and the rows that a count took in', async () => {
    const analysis = await analysisOf(HIDING);
    const { status, suppression, workings } = await explainFinding(analysis, analysis.result.suppressed[0].id);
    expect([status, suppression.id]).toEqual(['suppressed', 'figure-follows-from-findings']);
    expect(suppression.causes).toMatchObject([{ key: 'T-1', claims: 'delayed = false' }]);
    expect(everyValue(workings).find(({ name }) => name === 'tasks')).toMatchObject({
      value: '1 of 2 rows',
      inputs: [{ name: 'T-1' }],
    });
  });

  it('gives the waiver of a waived one', async () => {
    const pack = team('waivers: [{ rule: left-out, key: T-1, field: delayed, reason: Agreed., until: 2026-09-30 }]');
    const analysis = await analysisOf(HIDING, pack);
    expect(await explainFinding(analysis, analysis.result.waived[0].id)).toMatchObject({
      status: 'waived',
      waiver: { reason: 'Agreed.', until: '2026-09-30' },
    });
  });

  it('refuses an id that no finding has', async () => {
    await expect(explainFinding(await analysisOf(HIDING), 'abc')).rejects.toMatchObject({ code: 'finding-not-found' });
  });
});

describe('explaining an item', () => {
  it('gives each judgement, and for each rule why nothing fired', async () => {
    const item = await explainItem(
      await analysisOf(HIDING, team('rules: { row-repeated: { off: No need. } }')),
      'cold alerts',
    );
    const outcome = (id) => item.rules.find(({ rule }) => rule === id).outcome;
    expect([item.key, item.findings]).toEqual(['T-2', []]);
    expect(item.states.find(({ state }) => state === 'delayed').holds).toBe(false);
    expect(item.states.find(({ state }) => state === 'stalled')).toMatchObject({
      holds: null,
      working: { note: expect.stringContaining('weekBefore') },
    });
    expect(['unknown-task', 'left-out', 'wrong-label', 'row-repeated'].map(outcome)).toEqual([
      'passed',
      'skipped',
      'no rows',
      'off',
    ]);
  });

  it('refuses an unknown one, and offers the nearest', async () => {
    const refusal = await explainItem(await analysisOf(HIDING), 'Gate sensor').catch((error) => error);
    expect(refusal.advice[0].en).toContain('Gate sensors');
  });
});

describe('trying an expression', () => {
  it('gives its value on each row, the true ones first', async () => {
    const { counts, rows } = await tryExpression(await analysisOf(HIDING), 'tasks', 'progress < 20');
    expect(counts).toEqual({ true: 1, false: 1, blank: 0, other: 0 });
    expect(rows.map(({ key, value }) => [key, value])).toEqual([
      ['T-2', true],
      ['T-1', false],
    ]);
  });

  it.each([
    ['tasks', 'progres < 20', 'Did you mean "progress"?'],
    ['task', 'progress', 'Did you mean "tasks"?'],
    ['tasks', '', 'not a valid expression'],
    ['tasks', '$number(name)', 'failed on the row T-1'],
  ])('on %s refuses "%s"', async (table, expression, reason) => {
    await expect(tryExpression(await analysisOf(HIDING), table, expression)).rejects.toThrow(reason);
  });
});

describe('trying a draft', () => {
  it('tells what it would add, remove and change', async () => {
    expect(await tried(HIDING, 'settings: { graceDays: 5 }')).toMatchObject({
      verdict: { before: 'return', after: 'pass' },
      removed: [{ key: 'T-1', now: 'gone' }],
      added: [],
    });
    expect((await tried(HIDING, 'rules: { left-out: { severity: warning } }')).changed).toMatchObject([
      { before: { severity: 'error' }, after: { severity: 'warning' } },
    ]);
    const rule = (when) =>
      `rules: { low: { layer: L2, why: A test., each: tasks, when: ${when}, require: progress > 20, message: Low. } }`;
    expect((await tried(HIDING, rule('current'))).added).toMatchObject([{ rule: 'low', key: 'T-2' }]);
    expect((await tried(HIDING, rule('finished'))).rules).toMatchObject([{ rule: 'low', status: 'n/a', examined: 0 }]);
  });

  it('refuses one that does not load, with the place', async () => {
    await expect(tried(HIDING, '\nsettings: { graceDay: 5 }')).rejects.toThrow('draft.yaml:2:13');
  });
});

it('a description says where each rule and setting came from', () => {
  const { rules, settings } = describePack(
    team('settings: { graceDays: 1 }\nrules:\n  left-out: { severity: warning }'),
  );
  expect(rules.find(({ id }) => id === 'left-out')).toMatchObject({
    severity: 'warning',
    from: 'weekly',
    at: expect.stringMatching(/^rules\/weekly\/completeness\.yaml:\d+$/),
    changedAt: expect.stringMatching(/pack\.yaml:5$/),
  });
  expect(settings.filter(({ changedAt }) => changedAt)).toMatchObject([{ name: 'graceDays', value: 1 }]);
});
