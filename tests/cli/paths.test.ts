import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, test } from 'vitest';
import { expanded } from '../../src/check/wildcards.js';
import { verify } from '../../src/index.js';
import { cli } from '../cli.js';
import { folderWith, TASKS, tracker } from '../output/sample.js';

describe('a wildcard', () => {
  const FILES = ['제출/[주간] 가 (1).xlsx', '제출/나.XLSX', '제출/~$나.xlsx', '제출/옛/다.xlsx', '제출/라!.csv'];

  test.each([
    ['제출/*.xlsx', ['제출/[주간] 가 (1).xlsx', '제출/나.XLSX']],
    ['제출/[주간]*(1).xlsx', ['제출/[주간] 가 (1).xlsx']],
    ['제?/?!.csv', ['제출/라!.csv']],
    ['제출/**/다.*', ['제출/옛/다.xlsx']],
    ['제출/옛*/', ['제출/옛']],
    ['제출/옛/../나*', ['제출/나.XLSX']],
    ['제출/*.xls', ['제출/*.xls']],
    ['없음/*', ['없음/*']],
  ])('%s gives %j', (pattern, wanted) => {
    const { root } = folderWith(Object.fromEntries(FILES.map((file) => [file, ''])));
    const found = expanded([`${root}/${pattern}`]).map((path) => relative(root, path));
    expect(found).toEqual(wanted.map((path) => join(path)));
  });

  test("finds a Korean name as a Mac stores it, and drops a lock file that the shell's own found", () => {
    const { root, path } = folderWith({ ['제출/보고.csv'.normalize('NFD')]: '' });
    expect(expanded([`${root}/제출/보*.csv`])).toEqual([path('제출/보고.csv'.normalize('NFD'))]);
    expect(expanded(['~$a.xlsx', 'a.xlsx'])).toEqual(['a.xlsx']);
  });

  test('among the sources gives what naming each gives, and is refused if it matches nothing', async () => {
    const { path } = folderWith({ 'in/a.csv': tracker(TASKS.slice(0, 2)), 'in/b.csv': tracker(TASKS.slice(2)) });
    const check = (...sources) => verify({ report: path('report.docx'), sources: sources.map(path) });
    expect(await check('in/*.csv')).toEqual({
      ...(await check('in/a.csv', 'in/b.csv')),
      sourceFiles: ['a.csv', 'b.csv'],
    });
    expect(await check('in/*.csv', 'in/*.xlsx')).toMatchObject({ code: 'file-not-found' });
  });
});

test('~ is the home folder in every path, and a stray closing quote is dropped', () => {
  const { root, path } = folderWith();
  const args = ['check', '~/report.docx', '--sources', '~/sources"', '--output', '~/out.json'];
  expect(cli(args, { env: { HOME: root, USERPROFILE: root } }).status).toBe(1);
  expect(existsSync(path('out.json'))).toBe(true);
});

test('a quote that swallowed the rest of the line is named as the cause', async () => {
  const refused = await verify({ report: folderWith().path('report.docx'), sources: ['my data" --lang ko'] });
  expect(refused.next_action).toContain('before the closing quote');
});

test('on a drive where the native real path fails, a record is saved all the same', () => {
  const { root, path } = folderWith({
    'drive.cjs': "require('fs').realpathSync.native = () => { throw Object.assign(Error(), { code: 'EISDIR' }); };",
  });
  const save = (...more) => {
    const args = ['save', 'report.docx', '--sources', 'sources', '--verdict', 'return', '--format', 'json', ...more];
    return JSON.parse(cli(args, { cwd: root, env: { NODE_OPTIONS: '--require ./drive.cjs' } }).stdout);
  };
  expect(existsSync(path(save('--token', save().token).record.json))).toBe(true);
});
