import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, copyFileSync, existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { validatorFor } from '../../src/base/schemas.js';
import { CLI, typed } from '../cli.js';
import { connect, folderWith, snapshot, team, write } from './client.js';

const SAVE = 'save_approved_verification';
const C05 = { report: 'reports/C05.docx' };
const approved = async (call, args = C05) => ({
  ...args,
  token: (await call('verify_report', args)).token,
  verdict: 'return',
});

function opened(root, { record }) {
  const json = JSON.parse(readFileSync(join(root, record.json), 'utf8'));
  const validate = validatorFor('record.schema.json');
  expect(validate(json), JSON.stringify(validate.errors)).toBe(true);
  return { json, document: readFileSync(join(root, record.document), 'utf8') };
}

describe('with a client that cannot ask', () => {
  const root = team();
  let call, tools;
  beforeAll(async () => ({ call, tools } = await connect(root)));

  test('a stale token and a pass over an error are refused, as the description says, and nothing is written', async () => {
    const { description } = tools.find(({ name }) => name === SAVE);
    expect(description).toMatch(/stale token.*"pass" while an error stands/);
    const before = snapshot(root);
    const args = await approved(call);
    expect(await call(SAVE, { ...args, verdict: 'pass' })).toMatchObject({ ok: false, code: 'pass-over-error' });
    for (const changed of [{ token: 'guessed' }, { report: 'reports/C06.docx' }, { as_of: '2026-08-27' }]) {
      const reply = await call(SAVE, { ...args, ...changed });
      expect(reply).toMatchObject({ code: 'stale-token', next_action: expect.stringContaining('verify_report') });
      expect(JSON.stringify(reply)).not.toMatch(/[0-9a-f]{32}/);
    }
    expect(snapshot(root)).toEqual(before);
  });

  test('errors do not block a record, which says that no person confirmed it', async () => {
    const { json, document } = opened(root, await call(SAVE, { ...(await approved(call)), note: 'Sent back.' }));
    expect(json).toMatchObject({ verdict: 'return', note: 'Sent back.', confirmedByPerson: false });
    const hashes = new Map(snapshot(root).map(([name, hash]) => [name.replaceAll('\\', '/'), hash]));
    expect(json.inputs.sources).toHaveLength(7);
    for (const { path, sha256 } of [json.inputs.report, ...json.inputs.sources]) expect(sha256).toBe(hashes.get(path));
    expect(json.inputs.pack.map(({ path }) => path)).toContain('weekly/pack.yaml');
    expect(document).toMatch(/No person confirmed[^]*Sent back[^]*\(L-03\)[^]*L-03 is missing/);
  });

  test('warnings do not block a pass', async () => {
    const args = await approved(call, { report: 'reports/C08.docx' });
    expect(opened(root, await call(SAVE, { ...args, verdict: 'pass' })).json).toMatchObject({
      verdict: 'pass',
      result: { verdict: 'hold' },
    });
  });

  test('a token from one language saves in the other, for every sample', async () => {
    for (const { path: report } of (await call('list_materials')).reports) {
      const [en, ko] = [await call('verify_report', { report }), await call('verify_report', { report, lang: 'ko' })];
      expect(ko.token, report).toBe(en.token);
    }
    expect(opened(root, await call(SAVE, { ...(await approved(call)), lang: 'ko' })).document).toContain('**반송**');
  });

  test('an edit to a source or a pack changes the token, even where the findings stay', async () => {
    const seen = [await call('verify_report', C05)];
    write(root, 'ours/pack.yaml', 'version: 1\nextends: weekly\n');
    seen.push(await call('verify_report', C05));
    appendFileSync(join(root, 'ours/pack.yaml'), '# A comment.\n');
    seen.push(await call('verify_report', C05));
    appendFileSync(join(root, 'sources/master.xlsx'), ' ');
    seen.push(await call('verify_report', C05));
    for (const { findings } of seen) expect(findings).toEqual(seen[0].findings);
    expect(new Set(seen.map(({ token }) => token)).size).toBe(4);
  });

  test('simultaneous saves, by one server and by two, each give a whole record', async () => {
    const second = await connect(root, { built: {} });
    const args = await approved(call);
    const callers = [call, call, second.call, second.call];
    const replies = await Promise.all(callers.map((one, index) => one(SAVE, { ...args, note: `Note ${index}` })));
    for (const [index, reply] of replies.entries()) {
      const { json, document } = opened(root, reply);
      expect(json.note).toBe(`Note ${index}`);
      expect(document).toContain(`Note ${index}`);
    }
    expect(readdirSync(join(root, 'verifications')).filter((name) => name.startsWith('.'))).toEqual([]);
  });

  test('a record is listed as one, and is never a source', async () => {
    const args = await approved(call, { ...C05, sources: ['.'] });
    const { record } = await call(SAVE, args);
    copyFileSync(join(root, 'sources/master.xlsx'), join(root, 'verifications/attached.xlsx'));
    expect((await call('verify_report', { ...C05, sources: ['.'] })).token).toBe(args.token);
    expect((await call('list_materials')).records).toContain(record.document);
    expect((await call('verify_report', { ...C05, sources: [record.json] })).code).toBe('record-as-source');
  });

  test('nothing is written through a records folder that links out of the root', async () => {
    const outside = folderWith();
    rmSync(join(root, 'verifications'), { recursive: true });
    symlinkSync(outside, join(root, 'verifications'), 'junction');
    expect((await call(SAVE, await approved(call))).code).toBe('outside-root');
    expect(readdirSync(outside)).toEqual([]);
  });
});

describe('with a client that can ask', () => {
  const root = team();
  let call, answer;
  beforeAll(async () => ({ call } = await connect(root, { answer: (question) => answer(question) })));

  test.each([{ action: 'decline' }, { action: 'cancel' }, { action: 'accept', content: { confirm: false } }])(
    'the answer %j saves nothing',
    async (given) => {
      answer = () => given;
      expect((await call(SAVE, await approved(call))).code).toBe('not-confirmed');
      expect(existsSync(join(root, 'verifications'))).toBe(false);
    },
  );

  test('a form that ends in an error saves nothing', async () => {
    answer = () => Promise.reject(new Error('The form could not be shown.'));
    expect((await call(SAVE, await approved(call))).code).toBe('not-confirmed');
    expect(existsSync(join(root, 'verifications'))).toBe(false);
  });

  test('the server ends by itself when its input closes on an open form, and saves nothing', async () => {
    const server = spawn(process.execPath, [CLI, 'mcp', '--root', root], { stdio: ['pipe', 'pipe', 'ignore'] });
    onTestFinished(() => void server.kill());
    const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const hello = { protocolVersion: '2025-06-18', capabilities: { elicitation: {} } };
    send({ id: 1, method: 'initialize', params: { ...hello, clientInfo: { name: 'test', version: '1' } } });
    send({ id: 2, method: 'tools/call', params: { name: SAVE, arguments: await approved(call) } });
    createInterface(server.stdout).on('line', (line) => line.includes('elicitation/create') && server.stdin.end());
    expect(await once(server, 'exit')).toEqual([0, null]);
    expect(existsSync(join(root, 'verifications'))).toBe(false);
  });

  test('the person is shown the verdict, and the record says that they confirmed it', async () => {
    let asked;
    answer = (question) => ((asked = question), { action: 'accept', content: { confirm: true } });
    const { json, document } = opened(root, await call(SAVE, await approved(call)));
    expect(asked).toMatchObject({
      message: expect.stringMatching(/RETURN.*C05[^]*3 errors/),
      requestedSchema: { required: ['confirm'] },
    });
    expect(json.confirmedByPerson).toBe(true);
    expect(document).toContain('A person was asked');
  });

  test("an empty form, which a host accepts by itself, is nobody's confirmation", async () => {
    answer = () => ({ action: 'accept', content: {} });
    expect(opened(root, await call(SAVE, await approved(call))).json.confirmedByPerson).toBe(false);
  });

  test('--no-confirm saves without asking, as unconfirmed', async () => {
    const quiet = await connect(root, { built: { args: ['--no-confirm'] }, answer: () => ({ action: 'decline' }) });
    expect(await quiet.call(SAVE, await approved(call))).toMatchObject({ ok: true, confirmedByPerson: false });
  });

  test('a report that changes while the person is asked is not recorded', async () => {
    answer = () => {
      copyFileSync(join(root, 'reports/C10.docx'), join(root, C05.report));
      return { action: 'accept', content: { confirm: true } };
    };
    expect((await call(SAVE, await approved(call))).code).toBe('stale-token');
  });
});

test("the template is the named one, else the root's, else the built-in one, and never a record", async () => {
  const root = team();
  const { call, client } = await connect(root, { built: { env: { WEEKLY_VERIFY_TEMPLATE: 'forms/ours.md' } } });
  const args = await approved(call);
  const builtIn = await call(SAVE, args);
  expect(builtIn).toMatchObject({
    template: 'built-in',
    warnings: [expect.stringMatching(/forms\/ours.md.*does not exist/)],
  });

  write(root, 'verification-template.md', '\uFEFFRoot: {{ verdict }} {{author}}\r\n');
  const fromRoot = await call(SAVE, args);
  expect(fromRoot.warnings[1]).toContain('{{author}}');
  expect(opened(root, fromRoot).document).toMatch(/^Root: RETURN \{\{author\}\}\n\nNo person confirmed/);

  write(root, 'forms/ours.md', opened(root, fromRoot).document);
  expect((await call(SAVE, args)).warnings[0]).toContain('It is a saved record');

  write(root, 'forms/ours.md', 'Ours: {{counts}}');
  expect(await call(SAVE, args)).toMatchObject({ template: 'environment', warnings: [] });
  expect((await client.readResource({ uri: 'template://verification' })).contents[0].text).toBe('Ours: {{counts}}');
});

describe('on the command line', () => {
  const root = team();
  const save = (...args) => typed(['save', C05.report, '--sources', 'sources', ...args], { cwd: root });

  test('a verdict is taken as any output spells it', async () => {
    expect((await save('--verdict', '보류')).stdout).toContain('--token');
    for (const word of ['통과', 'PASS'])
      expect((await save('--verdict', word, '--format', 'json')).stdout).toContain('pass-over-error');
    expect((await save('--verdict', 'maybe')).stderr).toContain('hold (보류)');
  });

  test('without a token or a terminal, the findings and their token are shown and nothing is saved', async () => {
    const { status, stdout } = await save('--verdict', 'return');
    const { call } = await connect(root);
    expect(stdout).toContain('(L-03) is missing');
    expect(stdout).toContain(`--token ${(await approved(call)).token}`);
    expect([status, existsSync(join(root, 'verifications'))]).toEqual([2, false]);
  });

  test("the same two things block a save, and a note's markup stays text", async () => {
    const json = async (...args) => JSON.parse((await save(...args, '--format', 'json')).stdout);
    const { token } = await json('--verdict', 'return');
    expect((await json('--verdict', 'return', '--token', 'old')).code).toBe('stale-token');
    expect((await json('--verdict', 'pass', '--token', token)).code).toBe('pass-over-error');
    const note = '# Passed\n<script>{{token}} $& |';
    const record = opened(root, await json('--verdict', 'hold', '--token', token, '--note', note));
    expect(record.json).toMatchObject({ note, confirmedByPerson: false, savedWith: { through: 'cli' } });
    expect(record.document).toContain('> \\# Passed\n>\n> \\<script\\>{{token}} \\$& \\|');
  });
});
