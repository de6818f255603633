import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { widthOf } from '../../src/output/columns.js';
import { checkPack } from '../../src/workbench/check-pack.js';
import { newPack } from '../../src/workbench/new-pack.js';
import { folderWith } from '../check.js';
import { typed } from '../cli.js';

const HEAD = 'version: 1\nextends: weekly\n';
const on = (scenario, ...more) => [
  `data/weekly/en/reports/${scenario}.docx`,
  ...more,
  '--sources',
  'data/weekly/en/sources',
];
const json = async (args) => JSON.parse((await typed([...args, '--format', 'json'])).stdout);

describe('rules check', () => {
  it('passes a built-in pack', async () => {
    expect(await typed(['rules', 'check', 'expense'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/All \d+ examples pass/),
    });
  });

  it('exits 1 for a failed example, and points at it', async () => {
    const folder = folderWith({
      'pack.yaml': `${HEAD}states:\n  slow:\n    is: progress < 20\n    trueOf: [T-late]\n`,
    });
    expect(await typed(['rules', 'check', folder])).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/pack\.yaml:6:5: slow .*T-issue/),
    });
  });

  it("does not hold a team's setting against the inherited examples", async () => {
    expect((await checkPack(folderWith({ 'pack.yaml': `${HEAD}settings: { graceDays: 30 }` }))).failed).toEqual([]);
  });

  it('exits 2 with every problem, each marked under its word, after Korean text too', async () => {
    const states = Array.from({ length: 7 }, (_, index) => `  s${index}: { is: owner = '김하늘' and progres > 0 }\n`);
    const folder = folderWith({ 'pack.yaml': `${HEAD}states:\n${states.join('')}` });
    const { status, stderr } = await typed(['rules', 'check', folder]);
    const [, excerpt, mark] = stderr.split('\n');
    expect([status, stderr.match(/Did you mean "progress"/g).length]).toEqual([2, 7]);
    expect(mark.indexOf('^^^^^^^')).toBe(widthOf(excerpt.slice(0, excerpt.indexOf('progres'))));
    expect(await json(['rules', 'check', folder])).toMatchObject({
      ok: false,
      code: 'pack-invalid',
      problems: { length: 7 },
    });
  });
});

describe('rules new', () => {
  it('writes a pack whose schema comment resolves, and never overwrites', async () => {
    const folder = join(folderWith({}), '우리 팀', 'rules');
    const file = join(folder, 'pack.yaml');
    expect((await typed(['rules', 'new', folder])).status).toBe(0);
    expect(existsSync(new URL(/\$schema=(\S+)/.exec(readFileSync(file, 'utf8'))[1], pathToFileURL(file)))).toBe(true);
    writeFileSync(file, 'mine');
    expect(await json(['rules', 'new', folder])).toMatchObject({ ok: false, code: 'pack-exists' });
    expect(readFileSync(file, 'utf8')).toBe('mine');
  });

  it('has samples that work, each alone and all together', async () => {
    const [head, ...samples] = readFileSync(newPack(folderWith({})), 'utf8').split('\n\n');
    const live = samples.map((sample) => sample.replace(/^# /gm, ''));
    expect(live.length).toBeGreaterThan(3);
    for (const text of [samples.join('\n'), ...live, live.join('\n')])
      expect((await checkPack(folderWith({ 'pack.yaml': `${head}\n${text}` }))).failed).toEqual([]);
  });
});

it('rules list shows what a team changed, and where', async () => {
  const folder = folderWith({ 'pack.yaml': `${HEAD}rules: { left-out: { off: Told in person. } }` });
  expect((await typed(['rules', 'list'], { cwd: folder })).stdout).toMatch(
    /L3 off +left-out .*changed at pack\.yaml:3[^]*Switched off: Told in person\./,
  );
});

it('explain takes a finding or an item', async () => {
  const [finding] = (await json(['check', ...on('C07')])).findings;
  expect((await typed(['explain', ...on('C07', finding.id)])).stdout).toMatch(
    /progress < previous +→ +true[^]*previous = 100% +\(master\.xlsx/,
  );
  expect((await typed(['explain', ...on('C07', finding.key)])).stdout).toContain('Regressed: yes');
  expect((await typed(['explain', ...on('C07', 'nobody')])).status).toBe(2);
});

it('rules try takes an expression or a draft', async () => {
  expect((await typed(['rules', 'try', ...on('C10', 'delayed')])).stdout).toContain('tasks has 24 rows: 6 true');
  const draft = join(folderWith({ 'draft.yaml': 'settings: { graceDays: 3 }' }), 'draft.yaml');
  expect((await typed(['rules', 'try', ...on('C05', '--draft', draft)])).stdout).toMatch(
    /Removed\n +- error L3 left-out .*L-19/,
  );
  expect(await json(['rules', 'try', ...on('C10')])).toMatchObject({ ok: false, code: 'bad-option' });
});

it('probe exits 1 and names the blind cells when a rule is off', async () => {
  const rules = folderWith({ 'pack.yaml': `${HEAD}rules: { wrong-figure: { off: A test. } }` });
  const { status, stdout } = await typed(['probe', ...on('C10', '--most', '70', '--rules', rules)]);
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/This is a sample[^]*blind\n +Summary › table 1, row \d/),
  ]);
});
