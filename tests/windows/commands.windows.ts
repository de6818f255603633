import { existsSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { verify } from '../../src/index.js';
import { CLI } from '../cli.js';
import { faultyReport, folderWith, report, TASKS, tracker } from '../output/sample.js';
import { onWindows, windowsNode } from './node.js';

const REPORT = '주간 보고\\보고서 (최종).docx';
const CHECK = [REPORT, '--sources', '원본 자료'];

describe.each([20, 22])('on Windows, with Node %i', (version) => {
  let node;
  beforeAll(() => void (node = windowsNode(version)));

  function team(files = {}) {
    const folder = folderWith({
      'report.docx': undefined,
      'sources/tasks.csv': undefined,
      '주간 보고/보고서 (최종).docx': faultyReport(),
      '원본 자료/[주간] 업무.csv': tracker(),
      ...files,
    });
    const start = (...args) => node([onWindows(CLI), ...args], folder.root);
    const run = (...args) => start(...args).ended;
    const json = async (...args) => {
      const { status, stdout, stderr } = await run(...args, '--format', 'json');
      expect(stdout, stderr).toMatch(/^\{/);
      return { status, ...JSON.parse(stdout) };
    };
    return { ...folder, start, run, json };
  }

  test('check finds what it finds here, with wildcards and a stray quote too', async () => {
    const { json, path, root } = team();
    const here = await verify({ report: path('주간 보고/보고서 (최종).docx'), sources: [path('원본 자료')] });
    expect(here.verdict).toBe('return');
    const wanted = { ...here, status: 1, reportFile: '주간 보고/보고서 (최종).docx' };
    expect(await json('check', ...CHECK)).toEqual(wanted);
    expect(await json('check', '주간*\\*.DOCX', '--sources', `${onWindows(root)}\\원본 자료\\[주간]*.csv`)).toEqual(
      wanted,
    );
    expect(await json('check', REPORT, '--sources', '원본 자료"')).toEqual(wanted);
  });

  test('--annotate writes a copy that has the same findings, and replaces it the next time', async () => {
    const { run, json } = team();
    for (const lang of ['en', 'ko']) {
      const { status, stdout } = await run('check', ...CHECK, '--annotate', '메모 사본.docx', '--lang', lang);
      expect([status, stdout]).toEqual([1, expect.stringMatching(lang === 'ko' ? /^반송/ : /^RETURN/)]);
    }
    const copy = await json('check', '메모 사본.docx', ...CHECK.slice(1));
    expect(copy.findings).toEqual((await json('check', ...CHECK)).findings);
  });

  test('answer keeps a name in a new pack, which the next check uses', async () => {
    const unnumbered = (tasks) => tasks.map((task) => task.with(0, ''));
    const reworded = TASKS.with(0, TASKS[0].with(1, '울타리 칠하기').with(2, 'Cy').with(4, '45%'));
    const { json } = team({
      '주간 보고/보고서 (최종).docx': report({ all: unnumbered(reworded), delayed: unnumbered([TASKS[1]]) }),
    });
    const { id } = (await json('check', ...CHECK)).questions.find(({ quote }) => quote === '울타리 칠하기');
    expect(await json('answer', ...CHECK, '--set', `${id}=T-1`)).toMatchObject({ status: 0, questions: [] });
    const { findings } = await json('check', ...CHECK);
    expect(findings).toContainEqual(expect.objectContaining({ key: 'T-1', reported: '45%', expected: '40%' }));
  });

  test('save writes a record', async () => {
    const { json, path } = team();
    const save = (...more) => json('save', ...CHECK, '--verdict', '반송', '--note', '다시 작성', ...more);
    const { record } = await save('--token', (await save()).token);
    expect(JSON.parse(readFileSync(path(record.json), 'utf8'))).toMatchObject({ verdict: 'return', note: '다시 작성' });
    expect(existsSync(path(record.document))).toBe(true);
  });

  test('doctor starts the entry that config prints', async () => {
    const { run, json, write } = team();
    write('설정/claude_desktop_config.json', (await run('config', 'claude-desktop', '--root', '.')).stdout);
    const { status, checks } = await json('doctor', '--config', '설정\\claude_desktop_config.json');
    expect([status, checks.filter((check) => check.status !== 'ok')]).toEqual([0, []]);
    expect(checks.at(-1).detail).toMatch(/^reports: 1, sources: [1-9]/);
  });

  test('--watch checks again once another program lets go of a source', async () => {
    // The flag is libuv's for opening a file with no sharing.
    const hold = `require('fs').openSync('원본 자료/[주간] 업무.csv', 0x10000000); console.log('held'); setInterval(() => {}, 1000);`;
    const { start, root } = team({ 'hold.cjs': hold });
    const until = (program, pattern) => vi.waitFor(() => expect(program.said()).toMatch(pattern), { timeout: 60_000 });
    const holder = node(['hold.cjs'], root);
    onTestFinished(holder.stop);
    await until(holder, /held/);
    const watch = start('check', ...CHECK, '--watch', '--lang', 'en');
    onTestFinished(watch.stop);
    await until(watch, /could not be opened \(EBUSY\)[^]*Ctrl-C/);
    await holder.stop();
    await until(watch, /RETURN/);
  });
});
