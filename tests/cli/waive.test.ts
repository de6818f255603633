import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { verify } from '../../src/index.js';
import { folderWith } from '../check.js';
import { typed } from '../cli.js';

it('waive writes a waiver that the next check finds, replaces it when renewed, and refuses one that is over', async () => {
  const cwd = folderWith({
    'sources/log.csv': 'ID,Task,Due,Progress\nT-1,Gate sensors,2026-08-26,40%\n',
    'r.md': 'Week 2026-W35, as of 2026-08-28\n\n| ID | Progress |\n|---|---|\n| T-1 | 40% |\n',
  });
  const check = () => verify({ report: join(cwd, 'r.md'), sources: [join(cwd, 'sources')] });
  const [{ id }] = (await check()).findings;
  const waive = (until) =>
    typed(['waive', 'r.md', `[${id}]`, '--reason', 'Agreed: #3', '--until', until, '--sources', 'sources'], { cwd });
  const file = join(cwd, 'sources/our-rules/waivers.yaml');

  expect(await waive('2026-08-01')).toMatchObject({ status: 2, stderr: expect.stringContaining('2026-08-28') });
  expect(existsSync(file)).toBe(false);
  expect((await waive('2026-09-04')).stdout).toMatch(
    /^Waived: [^\n]+ \(T-1\) is missing.*\[until 2026-09-04\]\nSaved in a new pack/,
  );
  expect((await waive('2026-09-30')).status).toBe(0);
  expect(parse(readFileSync(file, 'utf8')).waivers).toEqual([
    { rule: 'left-out', key: 'T-1', field: 'delayed', reason: 'Agreed: #3', until: '2026-09-30' },
  ]);
  expect(await check()).toMatchObject({ verdict: 'pass', waived: [{ id }] });
});
