import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { verify } from '../src/index.js';
import { folderWith } from './check.js';
import { cli } from './cli.js';

const report = (name, language = 'en') => `data/weekly/${language}/reports/${name}.docx`;
const SOURCES = 'data/weekly/en/sources';

function team(files = {}) {
  const folder = folderWith(files);
  cpSync(SOURCES, join(folder, 'sources'), { recursive: true });
  return { folder, options: { report: report('C05'), sources: [join(folder, 'sources')] } };
}

describe('verify', () => {
  test('gives the same result each time, as plain JSON', async () => {
    const options = { report: report('C03'), sources: [SOURCES] };
    expect(await verify(options)).toStrictEqual(JSON.parse(JSON.stringify(await verify(options))));
  });

  test('passes over lock files, hidden files, other files and a folder that links to itself', async () => {
    const { folder, options } = team({
      'sources/~$master.xlsx': 'x',
      'sources/._master.xlsx': 'x',
      'sources/notes.txt': 'x',
    });
    symlinkSync(join(folder, 'sources'), join(folder, 'sources', 'again'), 'junction');
    expect((await verify(options)).sourceFiles).toHaveLength(7);
  });

  test('refuses a spreadsheet that cannot be opened by name, so that it never becomes "not submitted"', async () => {
    const { options } = team({ 'sources/late/Zoe.xlsx': 'PK\u0003\u0004 cut short' });
    expect(await verify(options)).toMatchObject({ ok: false, reason: expect.stringContaining('late/Zoe.xlsx') });
  });

  test('lists a document among the submissions as not read', async () => {
    const { options } = team({ 'sources/submissions_2026-W35/Zoe.pdf': '%PDF' });
    expect((await verify(options)).unchecked).toContainEqual({
      source: { file: 'submissions_2026-W35/Zoe.pdf' },
      reason: expect.stringContaining('.xlsx'),
    });
  });

  test('names files from the common parent of several sources', async () => {
    const { folder } = team({ 'more/old_2026-W20.csv': 'ID,Progress\nL-01,0%' });
    const { sourceFiles } = await verify({
      report: report('C10'),
      sources: [join(folder, 'sources'), join(folder, 'more')],
    });
    expect(new Set(sourceFiles.map((file) => file.split('/')[0]))).toEqual(new Set(['more', 'sources']));
  });

  test('finds a pack beside the sources and names it, and asks which of several', async () => {
    const pack = 'version: 1\nextends: weekly\nrules:\n  left-out: { severity: warning }';
    expect(await verify(team({ 'ours/pack.yaml': pack }).options)).toMatchObject({
      verdict: 'hold',
      pack: { name: 'ours', extends: 'weekly' },
    });
    expect(await verify(team({ 'a/pack.yaml': pack, 'b/pack.yaml': pack }).options)).toMatchObject({
      code: 'several-packs',
    });
  });

  test.each([
    [{ report: 'nowhere.docx' }, 'file-not-found'],
    [{ report: 'data' }, 'not-a-file'],
    [{ sources: ['nowhere'] }, 'file-not-found'],
    [{ sources: ['schemas'] }, 'no-sources'],
    [{ sources: [] }, 'no-sources'],
    [{ report: undefined }, 'bad-option'],
    [{ sources: SOURCES }, 'bad-option'],
    [{ asOf: new Date(0) }, 'bad-option'],
    [{ rules: 'monthly' }, 'pack-not-found'],
  ])('refuses %o', async (options, code) => {
    const refused = await verify({ report: report('C10'), sources: [SOURCES], ...options });
    expect(refused).toMatchObject({ ok: false, code, next_action: expect.any(String) });
  });
});

describe('the command line', () => {
  test('exits 0 without errors, 1 with, and 2 when it could not check', () => {
    const statuses = ['C10', 'C08', 'C01', 'C99'].map(
      (name) => cli(['check', report(name), '--sources', SOURCES]).status,
    );
    expect(statuses).toEqual([0, 0, 1, 2]);
  });

  test('prints one line of JSON for each report, a refusal too, and nothing else', () => {
    const { stdout, status } = cli(['check', report('C99'), report('C05'), '--sources', SOURCES, '--format', 'json']);
    expect([
      status,
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line).ok),
    ]).toEqual([2, [false, true]]);
  });

  test('a wrong option exits 2, with a refusal if JSON was asked for', () => {
    const { stdout, status } = cli(['check', report('C05'), '--format', 'json', '--sauces', SOURCES]);
    expect([status, JSON.parse(stdout).reason]).toEqual([2, expect.stringContaining('--sauces')]);
  });

  test("speaks the report's language unless told otherwise, and uses no colour in a pipe", () => {
    const args = ['check', report('C05', 'ko'), '--sources', 'data/weekly/ko/sources'];
    expect(cli(args).stdout).toMatch(/^반송/);
    expect(cli([...args, '--lang', 'en']).stdout).toMatch(/^RETURN/);
  });

  test("does not depend on the machine's time zone or locale", () => {
    const run = (env) => cli(['check', report('C02'), '--sources', SOURCES, '--format', 'json'], { env }).stdout;
    expect(run({ TZ: 'Pacific/Kiritimati', LC_ALL: 'de_DE.UTF-8' })).toBe(run({ TZ: 'America/Adak', LC_ALL: 'C' }));
  });

  test('knows its version', () => {
    expect(cli(['--version']).stdout.trim()).toBe(JSON.parse(readFileSync('package.json', 'utf8')).version);
  });
});
