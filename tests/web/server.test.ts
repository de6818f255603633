import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openRoot } from '../../src/check/root.js';
import { Session } from '../../src/check/session.js';
import { sampleIn } from '../../src/cli/open-run.js';
import { Folder } from '../../src/web/folder.js';
import { servePage } from '../../src/web/serve.js';
import { shortcutFor, writeShortcut } from '../../src/web/shortcut.js';
import { folderWith } from '../check.js';
import { reportWith, TRACKER } from '../readings/team.js';

const QUERY = '?file=2026-08-28%2Freport.md';

async function served(
  folder = folderWith({ '2026-08-28/report.md': reportWith(), '2026-08-28/tracker.csv': TRACKER }),
) {
  const { address, close } = await servePage({ root: folder ? openRoot(folder) : sampleIn('ko') });
  onTestFinished(close);
  const { origin, port } = new URL(address);
  const ask = (path, { form, headers = form && { origin }, method = form ? 'POST' : 'GET' } = {}) =>
    new Promise((resolve, reject) => {
      const sent = request(new URL(path, address), { method, headers }, async (reply) => {
        const text = Buffer.concat(await reply.toArray()).toString();
        resolve({
          status: reply.statusCode,
          headers: reply.headers,
          text,
          notice: /id="notice".*?<p>(.*?)<\/p>/s.exec(text)?.[1],
        });
      });
      sent.on('error', reject).end(form && new URLSearchParams(form).toString());
    });
  const readings = folder && join(folder, 'our-rules', 'readings.yaml');
  return { ask, address, origin, port, folder, readings };
}

const link = (says, is) => ({ form: { says, is } });

it('has the latest of reports that were copied together first, before their weeks are known', async () => {
  const folder = folderWith({ 'W8.md': reportWith(), 'W10.md': reportWith(), 'W9.md': reportWith() });
  for (const [at, name] of ['W10.md', 'W8.md', 'W9.md'].entries()) utimesSync(join(folder, name), at, at);
  const root = openRoot(folder);
  const outOfTime = vi.spyOn(performance, 'now').mockReturnValue(Infinity);
  onTestFinished(() => outOfTime.mockRestore());
  const reports = await new Folder(root, new Session(root)).reports('first');
  expect(reports.map(({ file }) => file)).toEqual(['W10.md', 'W9.md', 'W8.md']);
});

describe('the page is private', () => {
  it('listens on loopback, under a secret that is new at each start', async () => {
    const [one, other] = [await served(), await served()];
    expect(one.address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    for (const path of ['/', '/stamp', new URL(other.address).pathname]) expect((await one.ask(path)).status).toBe(403);
    await expect(servePage({ root: openRoot(one.folder) }, Number(one.port))).rejects.toThrow('cannot be used');
  });

  it('refuses another Host, another Origin, a write without an Origin and a write by GET', async () => {
    const { ask, port, readings } = await served();
    const write = link('Airflow job', 'T-2');
    const statuses = [
      await ask('./', { headers: { host: `elsewhere.example:${port}` } }),
      await ask('./', { headers: { origin: 'http://elsewhere.example' } }),
      await ask(`link${QUERY}`, { ...write, headers: { origin: 'http://elsewhere.example' } }),
      await ask(`link${QUERY}`, { ...write, headers: { origin: 'null' } }),
      await ask(`link${QUERY}`, { ...write, headers: {} }),
      await ask(`link${QUERY}&says=Airflow&is=T-2`),
      await ask(`link${QUERY}`, link('x'.repeat(200_000), 'T-2')),
    ].map(({ status }) => status);
    expect([statuses, existsSync(readings)]).toEqual([[403, 403, 403, 403, 403, 405, 413], false]);
  });

  it('opens nothing outside the folder, by path, by link or as rules', async () => {
    const outside = folderWith({
      'secret.md': reportWith({ delayed: 'Hush' }),
      'pack.yaml': 'version: 1\nextends: weekly',
    });
    const { ask, folder } = await served();
    symlinkSync(join(outside, 'secret.md'), join(folder, 'linked.md'));
    for (const query of [
      `?file=${outside}/secret.md`,
      '?file=../secret.md',
      '?file=linked.md',
      `${QUERY}&rules=${outside}`,
    ]) {
      for (const page of ['report', 'note']) {
        const { text } = await ask(page + query);
        expect(text).toContain('outside the served folder');
        expect(text).not.toContain('Hush');
      }
    }
  });

  it('allows only its own script and style, and no other host', async () => {
    const { headers } = await (await served()).ask(`report${QUERY}`);
    expect(headers['content-security-policy'].replace(/sha256-[^']+/g, 'hash')).toBe(
      "default-src 'none'; style-src 'hash'; script-src 'hash'; base-uri 'none'; connect-src 'self'; form-action 'self'; frame-ancestors 'none'",
    );
    expect(headers['cache-control']).toBe('no-store');
  });

  it('shows the sample team in the language asked for, read-only', async () => {
    const { ask } = await served(null);
    const query = '?file=보고서/주간보고 2026-W35.docx';
    expect((await ask(`report${query}`)).text).toContain('<title>반송');
    expect((await ask(`report${query}`)).text).not.toContain('method="post"');
    expect(await ask(`link${query}`, link('Lunch', 'none'))).toMatchObject({
      status: 400,
      notice: expect.stringContaining('읽기 전용'),
    });
  });
});

describe('the page', () => {
  it('names the cause of bad input, and saves nothing', async () => {
    const { ask, readings } = await served();
    const noticeOf = async (action, form) => (await ask(action + QUERY, { form })).notice;
    const finding = /name="finding" value="(\w+)"/.exec((await ask(`report${QUERY}`)).text)[1];
    expect(await noticeOf('link', { says: 'Airflow job', is: 'T-9' })).toContain('no item “T-9”');
    expect(await noticeOf('link', { says: ' ', is: 'T-2' })).toContain('No words');
    expect(await noticeOf('answer', { question: 'gone', is: 'T-2' })).toContain('answered already');
    expect(await noticeOf('waive', { finding, reason: '', until: '2026-09-30' })).toContain('needs a reason');
    expect(await noticeOf('waive', { finding, reason: 'Agreed', until: '2026-08-01' })).toContain('before the report');
    expect(await noticeOf('record', { token: 'old', verdict: 'hold' })).toContain('does not match');
    expect(await noticeOf('undo', { done: '7' })).toContain('changed meanwhile');
    expect(existsSync(readings)).toBe(false);
  });

  it("keeps two tabs' answers, where next week finds them, and does not undo over a later one", async () => {
    const { ask, readings } = await served();
    const [first] = await Promise.all([
      ask(`link${QUERY}`, link('Airflow job', 'T-3')),
      ask(`link${QUERY}`, link('Spring booklet', 'T-1')),
    ]);
    await ask(`link${QUERY}`, link('Airflow job', 'T-2'));
    const done = /name="done" value="(\d+)"/.exec(first.text)[1];
    expect((await ask(`undo${QUERY}`, { form: { done } })).notice).toContain('changed meanwhile');
    expect(
      readFileSync(readings, 'utf8')
        .match(/\{.*\}/g)
        .sort(),
    ).toEqual(['{ says: Airflow job, is: T-2 }', '{ says: Spring booklet, is: T-1 }']);
  });
});

describe('the shortcut', () => {
  it("starts the command on its own folder on macOS, whatever the folder's name", () => {
    const folder = join(folderWith({ "팀 $it's/note.txt": '' }), "팀 $it's");
    const { name, text } = shortcutFor('darwin', folder, [
      process.execPath,
      '-p',
      'process.argv.slice(1).join("|")',
      "it's",
    ]);
    writeFileSync(join(folder, name), text, { mode: 0o755 });
    expect(execFileSync(join(folder, name), { encoding: 'utf8' })).toBe(`it's|${folder}\n`);
  });

  it('quotes for cmd and for a desktop entry', () => {
    expect(shortcutFor('win32', '', ['C:\\100%\\node.exe', 'open']).text).toContain(
      '\r\n"C:\\100%%\\node.exe" "open" "%~dp0."\r\n',
    );
    expect(shortcutFor('linux', '/a $b 5%', ['node']).text).toContain('\nExec="node" "/a \\\\$b 5%%"\n');
  });

  it('replaces an earlier shortcut, and no other file', () => {
    const folder = folderWith({});
    writeShortcut(folder, ['old']);
    const path = writeShortcut(folder, ['new']);
    expect(readFileSync(path, 'utf8')).toContain('new');
    writeFileSync(path, 'Mine.');
    expect(() => writeShortcut(folder, ['new'])).toThrow('cannot be written');
  });
});
