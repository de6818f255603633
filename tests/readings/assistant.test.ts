import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attributed, NO_READINGS } from '../../src/pack/readings.js';
import { check, serious, weeklyWith } from '../check.js';
import { weekly } from '../report/build.js';
import { TRACKER } from './team.js';

const REPORT = `
  # Key tasks
  |Task|Progress
  |Spring booklet|45%
  |Volunteer rota|15%
  |Pond liner survey|55%
  # Delayed
  |Task|Progress
  |Pond liner survey|55%
  # Notes
  The airflow job is behind us.`;
const HONEST = `
  # Key tasks
  |Task|Progress
  |Spring booklet|40%
  |Volunteer rota|10%
  # Delayed
  |Task|Progress
  |Greenhouse vent motors|70%`;

const withNames = (...names) => weeklyWith(JSON.stringify({ readings: { names } }));
const errors = ({ findings }) => findings.filter(({ severity }) => severity === 'error');

describe("an assistant's reading", () => {
  it('cannot raise an error, where a person’s does', async () => {
    const reading = { says: 'Spring booklet', is: 'T-1' };
    const aboutIt = (result) => result.findings.filter(({ key, field }) => key === 'T-1' && field === 'progress');
    expect(aboutIt(await check(REPORT, TRACKER, { pack: withNames(reading) }))).toMatchObject([{ severity: 'error' }]);
    const [finding] = aboutIt(await check(REPORT, TRACKER, { pack: withNames({ ...reading, by: 'assistant' }) }));
    expect(finding.severity).toBe('warning');
    expect(finding.message).toContain('“Spring booklet” = T-1 (draft.yaml:1)');
  });

  it('cannot remove an error, which stays as a warning that names it', async () => {
    const sources = { 'plan.csv': TRACKER, 'late.csv': 'ID,Task,Due,Progress\nT-9,Compost bays,2026-08-01,5%' };
    const ignoring = (by) => weeklyWith(`readings: { sheets: [{ file: late.csv, ignore: Old., by: ${by} }] }`);
    const report = HONEST.replace('Spring booklet', 'Seed catalogue reprint');
    expect(serious(await check(report, sources))).toEqual(['error left-out T-9 delayed']);
    expect(serious(await check(report, sources, { pack: ignoring('person') }))).toEqual([]);
    const aided = await check(report, sources, { pack: ignoring('assistant') });
    expect(serious(aided)).toEqual(['warning left-out T-9 delayed', 'warning readings-not-confirmed']);
    expect(aided.findings[0].message).toContain('“late.csv” = none');
  });

  it('cannot give a pass, whatever is waived', async () => {
    const reading = { says: 'Spring booklet', is: 'T-1' };
    expect((await check(HONEST, TRACKER, { pack: withNames(reading) })).verdict).toBe('pass');
    const pack = withNames({ ...reading, by: 'assistant' });
    const waivers = [{ rule: 'readings-not-confirmed', reason: 'Trusted.', until: '', lastDay: Infinity }];
    const aided = await check(HONEST, TRACKER, {
      pack: { ...pack, waivers: waivers.map((one) => ({ ...one, lastDay: 30_000 })) },
    });
    expect([aided.verdict, ...serious(aided)]).toEqual(['hold', 'warning readings-not-confirmed']);
  });

  it('counts for nothing against a person’s of the same words, or where it matches nothing', async () => {
    const pack = withNames(
      { says: 'spring  booklet', is: 'T-3', by: 'assistant' },
      { says: 'Spring booklet', is: 'T-1' },
      { says: 'Winter gala', is: 'T-4', by: 'assistant' },
    );
    const result = await check(HONEST, TRACKER, { pack });
    expect(result.verdict).toBe('pass');
    expect(result.idleReadings).toMatchObject([
      { says: 'Winter gala', status: 'unmatched' },
      { is: 'T-3', status: 'overruled' },
    ]);
  });

  it('of any kind adds no error, loses none and gives no pass', async () => {
    const item = fc.constantFrom('T-1', 'T-2', 'T-3', 'T-4');
    const some = (record) => fc.array(fc.record(record), { maxLength: 3 });
    const readings = fc.record({
      names: some({
        says: fc.constantFrom(
          'Spring booklet',
          'Volunteer rota',
          'Pond liner survey',
          'airflow job',
          'Greenhouse vent motors',
        ),
        is: fc.oneof(item, fc.constant('none')),
      }),
      statements: some({
        quote: fc.constant('The airflow job is behind us'),
        item,
        claims: fc.constantFrom({ done: true }, { delayed: true }, { progress: 5 }),
      }),
      sheets: fc.constantFrom([], [], [{ file: 'log.csv', header: 1, columns: { id: 'A', name: 'C', progress: 'E' } }]),
    });
    const place = ({ rule, key, field, report }) => JSON.stringify([rule, key, field, report]);
    const before = errors(await check(REPORT, TRACKER)).map(place);
    expect(before.length).toBeGreaterThan(0);
    await fc.assert(
      fc.asyncProperty(readings, async (given) => {
        const stored = { ...NO_READINGS, ...attributed(given, 'assistant') };
        const pack = { ...weekly, readings: stored, spec: { ...weekly.spec, readings: stored } };
        const aided = await check(REPORT, TRACKER, { pack });
        expect(before).toEqual(expect.arrayContaining(errors(aided).map(place)));
        const standing = aided.findings.filter(({ severity }) => severity !== 'info').map(place);
        expect(standing).toEqual(expect.arrayContaining(before));
        expect(aided.verdict).not.toBe('pass');
      }),
      { seed: 11, numRuns: 40 },
    );
  });
});
