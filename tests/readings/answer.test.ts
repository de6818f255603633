import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Session } from '../../src/check/session.js';
import { loadPack } from '../../src/pack/load/load.js';
import { confirmations } from '../../src/records/answers.js';
import { changePack } from '../../src/records/team-pack.js';
import { folderWith, serious } from '../check.js';
import { typed } from '../cli.js';
import { reportWith, TRACKER } from './team.js';

const name = (value) => ({ do: 'add', path: ['readings', 'names'], value });
const PACK = 'version: 1\nextends: weekly\n';

describe('answer', () => {
  it('keeps the answers in a new pack beside the sources, and the next check finds a hidden mistake', async () => {
    const folder = folderWith({ 'report.md': reportWith({ booklet: '45%' }), 'in/tracker.csv': TRACKER });
    const request = { report: join(folder, 'report.md'), sources: [join(folder, 'in')] };
    const { questions, findings } = (await new Session().check(request)).result;
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    const idOf = (quote) => questions.find((question) => question.quote === quote).id;
    const answer = (...flags) => typed(['answer', request.report, '--sources', ...request.sources, ...flags]);

    const refused = await answer('--set', `${idOf('Airflow job')}=T-2`, '--set', `${idOf('Spring booklet')}=T-77`);
    expect([refused.status, existsSync(join(folder, 'in', 'our-rules'))]).toEqual([2, false]);
    expect(refused.stderr).toContain('no item “T-77”');

    const saved = await answer(
      '--set',
      `${idOf('Airflow job')}=T-2`,
      '--set',
      `${idOf('Spring booklet')}=seed catalogue reprint`,
    );
    expect(saved.status).toBe(0);
    expect(saved.stdout).toContain('“Spring booklet” → Seed catalogue reprint (T-1)');
    const { result } = await new Session().check(request);
    expect(serious(result)).toEqual(['error value-not-in-sources T-1 progress']);
    expect([result.questions, result.readings.length]).toEqual([[], 2]);
  });
});

describe("a team's pack", () => {
  const packWith = (readings) => {
    const folder = folderWith({ 'pack.yaml': PACK, ...(readings && { 'readings.yaml': readings }) });
    const change = (changes) => changePack({ pack: loadPack(folder), beside: folder }, changes);
    return { folder, change, text: () => readFileSync(join(folder, 'readings.yaml'), 'utf8') };
  };

  it('keeps its comments, its order, its line ends and an id such as 1.10', () => {
    const before =
      '# Ours\r\nreadings:\r\n  names:\r\n    # Asked Bo\r\n    - { says: Vents, is: 1.10 } # since May\r\n';
    const { folder, change, text } = packWith(before);
    change([name({ says: 'Rota', is: '2.20' })]);
    expect(text()).toBe(`${before.replace('1.10', "'1.10'")}    - { says: Rota, is: '2.20' }\r\n`);
    expect(loadPack(folder).readings.names.map(({ is }) => is)).toEqual(['1.10', '2.20']);
  });

  it.each(['a: b, c', '# 1', "it's {X}", 'two\nlines', 'no', '가; 나', '*', '2026-08-28'])(
    'keeps %j as text',
    (says) => {
      const { folder, change } = packWith();
      change([name({ says, is: 'none' })]);
      expect(loadPack(folder).readings.names).toEqual([{ says, is: 'none' }]);
    },
  );

  it('takes a correction in place of the earlier answer, and undoes it without losing another', () => {
    const { folder, change } = packWith('readings:\n  names:\n');
    change([name({ says: 'Vents', is: 'T-1' })]);
    const { undo } = change([name({ says: 'VENTS', is: 'T-2' })]);
    change([name({ says: 'Rota', is: 'T-3' })]);
    expect(loadPack(folder).readings.names.map(({ is }) => is)).toEqual(['T-2', 'T-3']);
    change(undo);
    expect(loadPack(folder).readings.names.map(({ is }) => is)).toEqual(['T-3', 'T-1']);
  });

  it("never lets an assistant replace a person's reading, and confirms the assistant's", () => {
    const { folder, change } = packWith();
    change([name({ says: 'Vents', is: 'T-2' })]);
    change([name({ says: 'Vents', is: 'none', by: 'assistant' }), name({ says: 'Rota', is: 'T-3', by: 'assistant' })]);
    const { undo } = change(confirmations(loadPack(folder)));
    expect(loadPack(folder).readings.names).toEqual([
      { says: 'Vents', is: 'T-2' },
      { says: 'Rota', is: 'T-3' },
    ]);
    change(undo);
    expect(loadPack(folder).readings.names[1].by).toBe('assistant');
  });

  it('is left as it was if a change would not load', () => {
    const { change, text } = packWith('# Ours\n');
    const sheet = { do: 'add', path: ['readings', 'sheets'], value: { file: 'a.xlsx', columns: { deadline: 'B' } } };
    expect(() => change([name({ says: 'Vents', is: 'T-2' }), sheet])).toThrow('no field "deadline"');
    expect(text()).toBe('# Ours\n');
  });

  it('reports a reading of an unknown item with its line', async () => {
    const { folder } = packWith(
      'readings:\n  names:\n    - { says: Spring booklet, is: T-1 }\n    - { says: Airflow job, is: T-22 }\n',
    );
    writeFileSync(join(folder, 'report.md'), reportWith());
    writeFileSync(join(folder, 'tracker.csv'), TRACKER);
    const { result } = await new Session().check({
      report: join(folder, 'report.md'),
      sources: [join(folder, 'tracker.csv')],
    });
    expect(result.idleReadings).toMatchObject([{ is: 'T-22', at: 'readings.yaml:4', status: 'unknown-item' }]);
  });
});
