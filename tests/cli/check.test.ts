import { existsSync, linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { createProgress } from '../../src/cli/check-progress.js';
import { parseXml } from '../../src/formats/xml.js';
import { readZip, writeZip } from '../../src/formats/zip.js';
import { xlsx } from '../formats/build.js';
import { folderWith, report, TASKS, tracker, withProgress } from '../output/sample.js';

const part = (path, name) => strFromU8(unzipSync(readFileSync(path))[`word/${name}.xml`]);
const textOf = (element) => (element.name === 't' ? element.text : element.children.map(textOf).join(''));
const commentsIn = (path) => parseXml(part(path, 'comments')).children.map((one) => one.children.map(textOf));
const lines = (stdout) =>
  stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('--annotate', () => {
  test('each error and warning is commented in its place, and the copy gives the same findings', async () => {
    const { check, path } = folderWith();
    const original = await check('report.docx', '--annotate', 'copy.docx', '--format', 'json');
    expect(original.status).toBe(1);
    const comments = commentsIn(path('copy.docx'));
    const covered = comments.map((_, id) =>
      new RegExp(`RangeStart w:id="${id}"/>(.*)<w:commentRangeEnd w:id="${id}"`)
        .exec(part(path('copy.docx'), 'document'))[1]
        .replace(/<[^>]*>/g, ''),
    );
    expect(covered).toEqual(['45%', 'Delayed tasks', 'T-3 is complete.']);
    expect(comments[0]).toEqual([
      'error · Ada',
      expect.stringMatching(/^\S.* \(T-1\): Progress is 45% in the report and 40% by the sources\./),
      'By the sources: 40%',
      'Source: tasks.csv › E2',
    ]);
    const [copy] = lines((await check('copy.docx', '--format', 'json')).stdout);
    expect({ ...copy, reportFile: 'report.docx' }).toEqual(lines(original.stdout)[0]);
  });

  test("comments are in the result's language", async () => {
    const { check, path } = folderWith();
    await check('report.docx', '--annotate', 'copy.docx', '--lang', 'ko');
    expect(commentsIn(path('copy.docx'))[0]).toContain('원본 기준 값: 40%');
  });

  test.each([
    ['output-one-copy', ['report.docx', 'other.docx', '--annotate', 'copy.docx']],
    ['output-needs-document', ['book.xlsx', '--annotate', 'copy.docx']],
    ['output-misnamed', ['report.docx', '--annotate', 'copy.pdf']],
    ['output-not-writable', ['report.docx', '--annotate', 'nowhere/copy.docx']],
  ])('%s is refused, in one line of JSON', async (code, args) => {
    const { check, path } = folderWith({ 'other.docx': report(), 'book.xlsx': xlsx('') });
    const { status, stdout } = await check(...args, '--format', 'json');
    expect([status, lines(stdout)]).toMatchObject([2, [{ ok: false, code }]]);
    expect(existsSync(path(args.at(-1)))).toBe(false);
  });

  test('only an untouched earlier copy is replaced', async () => {
    const { check, path } = folderWith({ 'other.docx': report() });
    const annotate = (copy, ...args) => check('report.docx', '--annotate', copy, ...args);
    await annotate('copy.docx');
    expect((await annotate('copy.docx', '--lang', 'ko')).status).toBe(1);
    expect(commentsIn(path('copy.docx'))[0]).toContain('원본 기준 값: 40%');

    writeFileSync(
      path('saved.docx'),
      writeZip(readZip(readFileSync(path('copy.docx'))).map((entry) => [entry.name, entry.content()])),
    );
    for (const name of ['other.docx', 'saved.docx']) {
      const before = readFileSync(path(name));
      const { status, stderr } = await annotate(name);
      expect([status, stderr]).toEqual([2, expect.stringContaining(`${name} was not replaced`)]);
      expect(readFileSync(path(name))).toEqual(before);
    }
  });

  test.skipIf(process.platform === 'win32')('a copy that is open in Word is left alone', async () => {
    const { check, path } = folderWith({ 'commented.docx': 'open', '~$mmented.docx': '' });
    const { status, stdout, stderr } = await check('report.docx', '--annotate', 'commented.docx');
    expect([status, readFileSync(path('commented.docx'), 'utf8')]).toEqual([2, 'open']);
    expect(stdout).toMatch(/^RETURN/);
    expect(stderr).toMatch(/^Could not write: commented.docx is open in another program/);
  });
});

describe('an input is never written over', () => {
  test.each([
    ['--annotate', 'sources/../report.docx'],
    ['--annotate', 'REPORT.DOCX'],
    ['--annotate', 'link.docx'],
    ['--annotate', 'hard.docx'],
    ['--output', 'report.docx'],
    ['--output', 'linked-folder/tasks.csv'],
    ['--output', 'hard.txt'],
    ['--output', 'sources/rows.json'],
    ['--output', 'team/pack.yaml'],
  ])('%s %s', async (option, target) => {
    const { check, path } = folderWith({
      'team/pack.yaml': 'version: 1\nextends: weekly\n',
      'sources/rows.json': '[]',
    });
    symlinkSync(path('report.docx'), path('link.docx'));
    symlinkSync(path('sources'), path('linked-folder'), 'junction');
    linkSync(path('report.docx'), path('hard.docx'));
    linkSync(path('sources/tasks.csv'), path('hard.txt'));
    const read = () => ['report.docx', 'sources/tasks.csv', 'team/pack.yaml'].map((name) => readFileSync(path(name)));
    const before = read();
    const { status, stdout } = await check('report.docx', option, target, '--format', 'json');
    expect([status, lines(stdout)[0].code]).toEqual([2, 'output-is-input']);
    expect(read()).toEqual(before);
  });

  test('nor is another document, by a result', async () => {
    const { check, path } = folderWith({ 'last-week.docx': 'kept' });
    expect((await check('report.docx', '--output', 'last-week.docx')).status).toBe(2);
    expect(readFileSync(path('last-week.docx'), 'utf8')).toBe('kept');
  });
});

describe('--output', () => {
  test.each([
    ['text', 'out.txt'],
    ['json', 'sources/out.json'],
    ['markdown', 'out.md'],
    ['html', 'out.html'],
  ])('%s: the file holds what would be printed, and then a refusal in its place', async (format, file) => {
    const { check, path, write, root } = folderWith();
    const printed = (await check('report.docx', '--format', format)).stdout;
    expect(await check('report.docx', '--output', file)).toMatchObject({ status: 1, stdout: '' });
    expect(readFileSync(path(file), 'utf8')).toBe(printed);
    write('report.docx', 'not a document');
    expect((await check('report.docx', '--output', file)).status).toBe(2);
    expect(readFileSync(path(file), 'utf8')).toMatch(/Could not check|"ok":false/);
    expect(readFileSync(path(file), 'utf8')).not.toContain('T-1');
    expect(readdirSync(root).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });
});

describe('several reports', () => {
  test("a wildcard matches in any letter case, but not Word's lock files", async () => {
    const { check } = folderWith({ 'w/a (1).docx': report(), 'w/B.DOCX': report(), 'w/~$a.docx': '', 'w/a.txt': '' });
    const { status, stdout } = await check('?/*.docx', '--format', 'json');
    expect([status, lines(stdout).map(({ reportFile }) => reportFile)]).toEqual([0, ['w/B.DOCX', 'w/a (1).docx']]);
    expect((await check('w/z*.docx')).stderr).toContain('w/z*.docx does not exist');
  });

  test('one note has each report, by owner, and each refusal', async () => {
    const { check } = folderWith({ 'good.docx': report() });
    const { status, stdout } = await check('report.docx', 'gone.docx', 'good.docx', '--format', 'markdown');
    expect(status).toBe(2);
    expect(stdout.match(/^## .*|^### (Ada|Ben)|^- \*\*.*?T-\d/gm)).toEqual([
      '## RETURN: report.docx',
      '### Ada',
      '- **error** · Paint the fence (T-1',
      '- **warning** · Plant the hedge (T-3',
      '### Ben',
      '- **error** · Mend the roof (T-2',
      '## Could not check',
      '## PASS: good.docx',
    ]);
  });
});

test('a name that looks like a script, a formula or a terminal escape stays text in every output', async () => {
  const names = ['<script>alert(1)</script>', "=cmd|' /C calc'!A0", 'Red \u001b[31m\u009b2J\u202e text'];
  const tasks = names.map((name, index) => [`T-${index + 1}`, name, name, '2026-08-20', '50%']);
  const { check, path } = folderWith({
    'sources/tasks.csv': tracker([...tasks, ['T-4', ...TASKS[0].slice(1)]]),
    'report.docx': report({ all: withProgress([['T-4', ...TASKS[0].slice(1)]], 'T-4', '45%'), delayed: [] }),
  });
  const as = async (format) => (await check('report.docx', '--format', format, '--annotate', 'copy.docx')).stdout;
  const [text, json, markdown, html] = [await as('text'), await as('json'), await as('markdown'), await as('html')];
  const comments = commentsIn(path('copy.docx')).flat().join('\n');
  for (const output of [text, json, markdown, html, comments]) expect(output).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  for (const output of [text, json, comments]) for (const name of names.slice(0, 2)) expect(output).toContain(name);
  expect(markdown).toContain('### \\<script\\>alert(1)\\</script\\>');
  expect(markdown).toContain("### \\=cmd\\|' /C calc'!A0");
  expect(html).toContain('&lt;script&gt;alert(1)');
  expect(html.match(/<script/g)).toHaveLength(1);
});

describe('progress', () => {
  beforeEach(() => {
    vi.stubEnv('TERM', 'xterm');
    return () => vi.unstubAllEnvs();
  });
  const drawn = (isTTY, times, isLong = false) => {
    let text = '';
    const progress = createProgress(
      { isTTY, write: (more) => (text += more) },
      { language: 'en', reports: 1, isLong: () => isLong, now: () => times.shift() },
    );
    progress.show('report', 0);
    progress.show('rules', 0);
    progress.clear();
    return text.split('\r\u001b[K').slice(1);
  };
  test('shows after a second, and is erased', () =>
    expect(drawn(true, [0, 500, 1200])).toEqual(['[######] Comparing', '']));
  test('shows at once for large files', () => expect(drawn(true, [0, 1, 2], true)).toHaveLength(3));
  test('is absent from quick work', () => expect(drawn(true, [0, 100, 900])).toEqual([]));
  test('is absent from a pipe', () => expect(drawn(false, [0, 5000, 9000])).toEqual([]));
});
