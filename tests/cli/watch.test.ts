import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI } from '../cli.js';
import { folderWith, report, TASKS, tracker, withProgress } from '../output/sample.js';

function watch(root, ...args) {
  const child = spawn(process.execPath, [CLI, 'check', 'report.docx', '--sources', 'sources', '--watch', ...args], {
    cwd: root,
  });
  onTestFinished(() => void child.kill());
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', (text) => (said += text));
  /** What was said since the last call, once it matches each pattern. */
  async function until(...patterns) {
    await vi.waitFor(() => patterns.forEach((pattern) => expect(said).toMatch(pattern)), { timeout: 60_000 });
    const all = said;
    said = '';
    return all;
  }
  return { child, until };
}

test('a watch follows saves of the report, the sources and the rules, and outlives a refusal', async () => {
  const { root, path, write } = folderWith({ 'team/pack.yaml': 'version: 1\nextends: weekly\n' });
  const { child, until } = watch(root, '--output', 'sources/page.html', '--annotate', 'copy.docx');
  await until(/2 errors, 1 warning/, /Ctrl-C/);

  // As Word saves: a lock file, a temporary file, and two renames.
  write('sources/~$tasks.xlsx', 'lock');
  write('new.tmp', report({ all: withProgress(TASKS, 'T-3', '65%') }));
  renameSync(path('report.docx'), path('old.tmp'));
  renameSync(path('new.tmp'), path('report.docx'));
  const saved = await until(/3 fixed, 1 new/, /Changed: report.docx ─/);
  expect(saved).toMatch(/error {2}NEW .*\n +Plant the hedge/);
  expect(saved).toMatch(/Fixed\n {2}- Paint the fence \(T-1\)/);

  write('sources/tasks.csv', tracker(withProgress(TASKS, 'T-3', '65%')));
  await until(/PASS/, /1 fixed, 0 new/, /Changed: tasks.csv ─/);

  write('sources/more.xlsx', 'PK\u0003\u0004 half a file');
  await until(/Could not check: more.xlsx/);
  expect(readFileSync(path('sources/page.html'), 'utf8')).toContain('Could not check');
  rmSync(path('sources/more.xlsx'));
  await until(/PASS/, /0 fixed, 0 new/);

  write('team/pack.yaml', 'version: 1\nextends: weekly\nname: renamed\n');
  await until(/rules: renamed/, /Changed: pack.yaml ─/);

  child.kill('SIGINT');
  const [status] = await once(child, 'exit');
  if (process.platform !== 'win32') expect(status).toBe(0);
});

test('in JSON, each later line says what was fixed and what is new', async () => {
  const { root, write } = folderWith();
  const { until } = watch(root, '--format', 'json');
  await until(/"verdict":"return".*\n/, /Ctrl-C/);
  write('report.docx', report());
  const { changes } = JSON.parse(/^\{.*/m.exec(await until(/"verdict":"pass".*\n/))[0]);
  expect([changes.fixed.map(({ key }) => key), changes.new]).toEqual([['T-1', 'T-2', 'T-3'], []]);
});

test('a watch sees a new match of a wildcard, and a document that is added among the sources', async () => {
  const { root, write } = folderWith({ 'more/none.txt': '' });
  const { until } = watch(root, '--annotate', 'sources/copy.docx', '--sources', 'mor?');
  await until(/Ctrl-C/);
  write('mort/extra.csv', tracker([['T-9', ...TASKS[0].slice(1)]]));
  await until(/Changed: extra.csv ─/);
  write('sources/Zoe.pdf', '%PDF');
  await until(/Changed: Zoe.pdf ─/);
});

test.skipIf(process.platform === 'win32')('a copy that was open in Word is written once it is closed', async () => {
  const { root, path } = folderWith({ 'commented.docx': '', '~$mmented.docx': '' });
  const { until } = watch(root, '--annotate', 'commented.docx');
  await until(/is open in another program/, /Ctrl-C/);
  rmSync(path('~$mmented.docx'));
  await until(/Trying again/, /Wrote commented.docx/);
});
