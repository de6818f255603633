import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CLI } from '../cli.js';
import { folderWith } from '../output/sample.js';

const CHECK = '"$0" "$1" check report.docx --sources sources';

test.runIf(process.platform === 'linux').each([
  ['is full', `${CHECK} >/dev/full`, /^Could not write: .*ENOSPC.*\n$/],
  ['takes only the first part', `ulimit -f 1; ${CHECK} --format json --lang ko >out.json`, /^저장 실패: .*EFBIG.*\n$/],
])('standard output on a disk that %s gives one line and status 2', (_, line, said) => {
  const { root: cwd } = folderWith();
  const { status, stderr } = spawnSync('sh', ['-c', line, process.execPath, CLI], { cwd, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringMatching(said)]);
});

test('compiled code is not used for a bundle that was edited, though its length is the same', () => {
  const { path } = folderWith();
  cpSync('package.json', path('package.json'));
  symlinkSync(realpathSync('node_modules'), path('node_modules'), 'junction');
  for (const name of readdirSync('dist').filter((file) => /^(cli|main)\./.test(file)))
    cpSync(`dist/${name}`, path(`dist/${name}`));
  const bundle = readFileSync(path('dist/main.cjs'), 'latin1');
  writeFileSync(path('dist/main.cjs'), bundle.replace('It never changes either', 'It NEVER changes either'), 'latin1');
  expect(spawnSync(process.execPath, [path('dist/cli.cjs'), '--help'], { encoding: 'utf8' }).stdout).toContain('NEVER');
});
