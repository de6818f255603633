import { cpSync, rmSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { findPack } from '../../src/check/find-pack.js';
import { sourcesNear } from '../../src/check/find-sources.js';
import { Workspace } from '../../src/check/workspace.js';
import { openRoot } from '../../src/check/root.js';
import { cli } from '../cli.js';
import { connect, folderWith, write } from './client.js';

const C05 = { report: 'reports/C05.docx' };
const SAMPLE = 'data/weekly/en';

describe('the guard', () => {
  const home = folderWith({ root: SAMPLE, 'root-other': SAMPLE, 'root/evals': SAMPLE });
  const [root, other] = [join(home, 'root'), join(home, 'root-other')];
  write(other, 'pack/pack.yaml', 'version: 1\nextends: weekly\n');
  // A junction needs no privilege on Windows.
  const link = (target, path) => symlinkSync(target, join(root, path), 'junction');
  link(other, 'away');
  link(join(root, 'evals'), 'answers');
  let call, client;
  beforeAll(async () => ({ call, client } = await connect(root)));

  test.each([
    [{ report: '../root-other/reports/C05.docx' }, 'outside-root'],
    [{ report: 'reports\\..\\..\\root-other\\reports\\C05.docx' }, 'outside-root'],
    [{ report: join(other, C05.report) }, 'outside-root'],
    [{ report: 'Z:\\reports\\C05.docx' }, 'outside-root'],
    [{ report: 'away/reports/C05.docx' }, 'outside-root'],
    [{ report: 'away/absent.docx' }, 'outside-root'],
    [{ ...C05, sources: ['..'] }, 'outside-root'],
    [{ ...C05, rules: '../root-other/pack' }, 'outside-root'],
    [{ ...C05, rules: 'away/pack' }, 'outside-root'],
    [{ report: 'evals/reports/C05.docx' }, 'evals-not-served'],
    [{ report: 'EVALS/reports/C05.docx' }, 'evals-not-served'],
    [{ report: 'answers/reports/C05.docx' }, 'evals-not-served'],
    [{ ...C05, sources: ['evals/sources'] }, 'evals-not-served'],
  ])('refuses %j', async (args, code) => {
    for (const tool of ['verify_report', 'get_judgements']) expect((await call(tool, args)).code).toBe(code);
  });

  test.each([
    '..%2Froot-other%2Freports%2FC05.docx',
    '%2E%2E%5Croot-other',
    'evals%2Freports%2FC05.docx',
    '..%252Fx',
    '%',
  ])('refuses the resource report://%s', async (path) => {
    await expect(client.readResource({ uri: `report://${path}` })).rejects.toMatchObject({ data: { ok: false } });
  });

  test('lists nothing from outside or from evals', async () => {
    const { reports, sources, refused } = await call('list_materials');
    expect([...reports, ...sources].filter(({ path }) => !/^(reports|sources)\//.test(path))).toEqual([]);
    expect(refused).toEqual(['answers', 'away']);
  });

  test('refuses by name a link that is met among the sources or in a pack', async () => {
    link(join(other, 'sources'), 'sources/more');
    expect((await call('verify_report', C05)).reason).toMatch(/^sources\/more lies outside/);
    rmSync(join(root, 'sources/more'));
    write(root, 'deep/er/pack.yaml', 'version: 1\nextends: weekly\n');
    link(join(other, 'sources'), 'deep/er/words');
    expect((await call('get_rules', { rules: 'deep/er' })).reason).toMatch(/^deep\/er\/words lies outside/);
  });

  test('passes over an evals folder that lies among the sources', async () => {
    write(root, 'sources/evals/broken.xlsx', 'no workbook');
    expect((await call('verify_report', C05)).sourceFiles).toHaveLength(7);
  });

  test('takes either slash, a whole path inside the root, and Korean names in either form at each step', async () => {
    cpSync(join(root, C05.report), join(root, '보고'.normalize('NFD'), '주간.docx'));
    for (const report of ['보고\\주간.docx', '보고/주간.docx'.normalize('NFD'), join(root, '보고', '주간.docx')]) {
      const reply = await call('verify_report', { report, sources: ['sources\\'] });
      expect(reply).toMatchObject({ reportFile: '보고/주간.docx', verdict: 'return' });
    }
  });

  test("a root that is missing, or is this package's evals, is refused at the start", () => {
    for (const folder of [join(root, 'absent'), resolve('evals'), resolve('evals/weekly')])
      expect(cli(['mcp', '--root', folder])).toMatchObject({
        status: 2,
        stdout: '',
        stderr: expect.stringContaining(folder),
      });
  });
});

describe('what is left out is found', () => {
  function rootWith(files) {
    const folder = folderWith();
    for (const file of files) write(folder, file, '');
    return openRoot(folder);
  }
  const near = (...files) => {
    const root = rootWith(files);
    const folder = sourcesNear(root.locate(files[0]), root, new Workspace(root));
    return folder && root.name(folder);
  };

  test.each([
    ['.', ['r.docx', 'master.xlsx', 'submissions/a.xlsx', 'submissions/note.docx']],
    ['.', ['reports/r.docx', 'master.xlsx', 'submissions/a.xlsx']],
    ['.', ['reports/r.docx', 'handed in/a.xlsx', 'handed in/b.pdf', 'handed in/c.hwp']],
    ['ko/sources', ['ko/reports/r.docx', 'ko/sources/a.xlsx', 'en/reports/r.docx', 'en/sources/a.xlsx']],
    ['sources', ['reports/claim.xlsx', 'reports/other.xlsx', 'sources/receipts.csv']],
    ['sources', ['reports/r.docx', 'reports/attached.xlsx', 'sources/a.xlsx']],
    ['sources/r', ['reports/r.docx', 'sources/r/a.xlsx', 'sources/s/a.xlsx']],
    ['.', ['2026-W35/r.docx', '2026-W35/a.xlsx', '2026-W34/r.docx', '2026-W34/a.xlsx', 'master.xlsx']],
    ['2026-W35', ['2026-W35/r.docx', '2026-W35/a.xlsx', 'other/r.docx', 'other/a.xlsx']],
  ])('the sources are %s among %j', (folder, files) => expect(near(...files)).toBe(folder));

  test("another report's files are not taken for sources", () => {
    expect(() => near('ko/reports/r.docx', 'en/reports/r.docx', 'en/sources/a.xlsx')).toThrow(/No spreadsheets/);
  });

  test.each([[['r.docx', 'pack/pack.yaml', 'pack/sample.xlsx', 'evals/a.xlsx', '~$a.xlsx']], [['claim.xlsx']]])(
    'there are no sources among %j',
    (files) => {
      expect(near(...files)).toBeUndefined();
    },
  );

  test.each([
    ['ours', ['a/b/sources/a.xlsx', 'ours/pack.yaml']],
    ['rules/ours', ['a/b/sources/a.xlsx', 'rules/ours/pack.yaml']],
    ['a/b/own', ['a/b/sources/a.xlsx', 'a/b/own/pack.yaml', 'ours/pack.yaml']],
  ])('the pack is %s among %j', (folder, files) => {
    const root = rootWith(files);
    expect(root.name(findPack(undefined, [root.locate(files[0])], root))).toBe(folder);
  });

  test('a pack that lies beside the root is not found', () => {
    const root = openRoot(join(rootWith(['served/a.xlsx', 'theirs/pack.yaml']).folder, 'served'));
    expect(findPack(undefined, [root.folder], root)).toBe('weekly');
  });
});
