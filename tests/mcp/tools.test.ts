import { spawnSync } from 'node:child_process';
import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'prettier';
import { beforeAll, describe, expect, test } from 'vitest';
import { validatorFor } from '../../src/base/schemas.js';
import { CLI, typed } from '../cli.js';
import { cell, docx, paragraph, row, table } from '../formats/build.js';
import { connect, folderWith, snapshot, team, write } from './client.js';

const C05 = { report: 'reports/C05.docx' };
const errorsOf = ({ findings }) => findings.filter(({ severity }) => severity === 'error').map(({ key }) => key);

describe('on a team folder', () => {
  const root = team();
  const before = snapshot(root);
  let call, client, tools;
  beforeAll(async () => ({ call, client, tools } = await connect(root, { built: {} })));

  test('the table of tools in the manual is that of the running server', async () => {
    const rows = tools.map(({ name, description, inputSchema: { properties, required } }) => {
      const takes = Object.keys(properties).map((one) => (required.includes(one) ? `**\`${one}\`**` : `\`${one}\``));
      return `| \`${name}\` | ${description.split(/(?<=\.) /)[0]} | ${takes.join(', ')} |`;
    });
    const generated = await format(['| Tool | What it does | Arguments |', '|-|-|-|', ...rows].join('\n'), {
      parser: 'markdown',
    });
    const page = readFileSync('docs/mcp.md', 'utf8').replace(
      /(<!-- tools: .*-->\n)[^]*(<!-- end of tools -->)/,
      (_, start, end) => `${start}\n${generated}\n${end}`,
    );
    expect(page).toContain(generated);
    await expect(page).toMatchFileSnapshot('../../docs/mcp.md');
  });

  test('each tool that writes says whether it may destroy, and whether a second call adds more', () => {
    const writing = tools.filter(({ annotations }) => !annotations.readOnlyHint);
    const hints = writing.map(({ name, annotations }) => [
      name,
      annotations.destructiveHint,
      annotations.idempotentHint,
    ]);
    expect(hints).toEqual([
      ['save_approved_verification', false, false],
      ['save_readings', true, true],
      ['draft_pack', false, true],
      ['open_case', false, true],
      ['save_receipts', true, true],
      ['write_requisition', false, false],
    ]);
    const reading = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };
    for (const tool of tools)
      expect(tool.annotations).toMatchObject(writing.includes(tool) ? { openWorldHint: false } : reading);
  });

  test("all the tools' names, descriptions and input schemas stay under 24 KB", () => {
    const listed = tools.map(({ name, description, inputSchema }) => ({ name, description, inputSchema }));
    expect(Buffer.byteLength(JSON.stringify(listed))).toBeLessThan(24_000);
  });

  test('a list or a number may come as JSON in a string, and "" or [] for what is left out', async () => {
    const plain = await call('verify_report', { ...C05, sources: ['sources'] });
    const quoted = { ...C05, sources: '["sources"]', page: '1', rules: '', period: '', as_of: null, lang: '' };
    expect(await call('verify_report', quoted)).toEqual(plain);
    for (const sources of ['', '[]', []])
      expect(await call('verify_report', { ...C05, sources, page: '' })).toEqual({ ...plain, sourcesFrom: 'found' });
    // A text stays a text, whatever it looks like.
    expect(await call('read_sources', { key: '2.10' })).toMatchObject({ ok: true, rows: [] });
    expect((await call('verify_report', { report: '' })).code).toBe('bad-argument');
  });

  test("verify_report gives the command line's JSON and a token, and says which sources it found", async () => {
    const reply = await call('verify_report', C05);
    const printed = JSON.parse(
      (await typed(['check', C05.report, '--sources', 'sources', '--format', 'json'], { cwd: root })).stdout,
    );
    expect(reply).toMatchObject({ ...printed, sources: ['sources'], sourcesFrom: 'found', sourcesFolder: 'sources' });
    expect(reply.token).toMatch(/^[0-9a-f]{32}$/);
    expect(errorsOf(reply)).toEqual(['L-03', 'L-07', 'L-19']);
  });

  test('every sample result fits the published schema, which rules out an L4 error', async () => {
    const validate = validatorFor('result.schema.json');
    for (const { path } of (await call('list_materials')).reports)
      expect(validate(await call('verify_report', { report: path })), JSON.stringify(validate.errors)).toBe(true);
    const result = await call('verify_report', { report: 'reports/C08.docx' });
    expect(validate({ ...result, findings: [{ ...result.findings[0], layer: 'L4', severity: 'error' }] })).toBe(false);
  });

  test('list_materials lists reports, sources, weeks and packs', async () => {
    const { reports, sources, weeks, packs, readOnly } = await call('list_materials');
    expect(reports[4]).toMatchObject({ path: C05.report, sources: 'sources' });
    expect(sources).toContainEqual({ path: 'sources/submissions_2026-W35/Dev Rao.xlsx', weeks: ['2026-W35'] });
    expect(weeks).toEqual(expect.arrayContaining(['2026-W34', '2026-W35']));
    expect(packs).toContainEqual({ rules: 'weekly', builtIn: true });
    expect(readOnly).toBe(false);
  });

  test("read_sources gives one item's rows with their places, or how one file is understood", async () => {
    const { rows } = await call('read_sources', { key: 'l-19' });
    expect(new Set(rows.map(({ key }) => key))).toEqual(new Set(['L-19']));
    expect(rows.find(({ values }) => values.week === '2026-W35')).toMatchObject({
      values: { progress: 55, due: '2026-08-26' },
      file: 'submissions_2026-W35/Ada Brook.xlsx',
      row: 5,
    });
    const { sheets } = await call('read_sources', { file: 'sources/master.xlsx' });
    expect(sheets.flatMap(({ columns }) => columns.map(({ field }) => field))).toContain('progress');
  });

  test('get_judgements gives the five judgements without a report', async () => {
    const { judgements, items } = await call('get_judgements');
    const counts = Object.fromEntries(judgements.map(({ judgement, count }) => [judgement, count]));
    expect(Object.keys(counts).sort()).toEqual(['completed', 'delayed', 'notSubmitted', 'regressed', 'stalled']);
    expect(counts).toMatchObject({ delayed: 6, notSubmitted: 3, regressed: 1 });
    expect(items.find(({ key }) => key === 'L-19')).toMatchObject({
      values: { progress: '55%' },
      source: { file: 'submissions_2026-W35/Ada Brook.xlsx', cell: expect.stringMatching(/^[A-Z]5$/) },
    });
  });

  test('a judgement that the sources cannot support is unchecked, not empty', async () => {
    const { judgements } = await call('get_judgements', { sources: ['sources/submissions_2026-W35'] });
    const regressed = judgements.find(({ judgement }) => judgement === 'regressed');
    expect(regressed.unchecked).toMatch(/last week/);
    expect(regressed.count).toBeUndefined();
  });

  test("read_report and extract_claims use the coordinates of a finding's place", async () => {
    const args = { report: 'reports/C03.docx' };
    const [{ report: place, key }] = (await call('check_values', args)).findings;
    const { content, sections } = await call('read_report', args);
    expect(content.find((one) => one.table === place.table && one.row === place.row).cells[place.column - 1]).toBe(
      place.quote,
    );
    expect(sections.map(({ state }) => state)).toContain('delayed');
    const { claims, unchecked } = await call('extract_claims', { ...args, key });
    expect(claims).toContainEqual({ in: 'cells', key, field: 'progress', value: parseInt(place.quote), report: place });
    expect(unchecked.map(({ column }) => column)).toContain('Remarks');
  });

  test('each check tool gives its own layers only', async () => {
    expect(errorsOf(await call('check_values', C05))).toEqual([]);
    expect(errorsOf(await call('check_completeness', C05))).toHaveLength(3);
    const { findings } = await call('check_narrative', { report: 'reports/C08.docx' });
    expect(findings).toMatchObject([{ layer: 'L4', severity: 'warning' }]);
  });

  test('get_rules, explain_finding and try_rules show why, and what a draft would change', async () => {
    const { findings } = await call('verify_report', C05);
    expect((await call('get_rules')).rules.map(({ id }) => id)).toContain(findings[0].rule);
    const explained = await call('explain_finding', { ...C05, id: findings[0].id });
    expect(explained).toMatchObject({ finding: findings[0], status: 'standing' });
    const { states } = await call('explain_finding', { ...C05, key: 'L-19' });
    expect(states.find(({ state }) => state === 'delayed').holds).toBe(true);
    const { removed } = await call('try_rules', { ...C05, yaml: 'settings: { graceDays: 3 }' });
    expect(errorsOf({ findings: removed })).toEqual(['L-19']);
    const { counts } = await call('try_rules', { ...C05, table: 'tasks', expression: 'delayed' });
    expect(counts.true).toBe(6);
  });

  test('a draft rule in the form that try_rules describes adds its findings', async () => {
    const yaml = `rules: { my-rule: { layer: L3, severity: warning, why: Too late., each: tasks, when: delayed, require: daysLate < 14, message: '{key} is far behind.' } }`;
    const { added } = await call('try_rules', { ...C05, yaml });
    expect(added.map(({ message }) => message)).toContain('L-07 is far behind.');
  });

  test('both resources and the prompts are served', async () => {
    const { resources } = await client.listResources();
    expect((await client.listResourceTemplates()).resourceTemplates[0].uriTemplate).toBe('report://{report}');
    expect((await client.readResource({ uri: resources[0].uri })).contents[0].text).toContain('{{findings}}');
    const { contents } = await client.readResource({ uri: resources.find(({ name }) => name === C05.report).uri });
    expect(JSON.parse(contents[0].text)).toEqual(await call('read_report', C05));
    expect((await client.listPrompts()).prompts).toMatchObject([
      { name: 'verify_weekly_report' },
      { name: 'tie_out_report' },
    ]);
    const { messages } = await client.getPrompt({ name: 'verify_weekly_report', arguments: C05 });
    expect(messages[0].content.text).toContain('verify_report with these arguments: {"report":"reports/C05.docx"}');
  });

  test.each([
    ['verify_report', {}, /`report` is missing/, /verify_report/],
    ['verify_report', { ...C05, asOf: '2026-08-28' }, /Did you mean "as_of"/, /verify_report/],
    ['verify_report', { ...C05, sources: 'sources' }, /`sources` must be array/, /verify_report/],
    ['verify_report', { ...C05, page: 9 }, /no page 9/, /`page`/],
    ['verify_report', { report: 'reports/C99.docx' }, /C99/, /list_materials/],
    ['verify_report', { report: 'reports' }, /^reports is not a file/, /verify_report/],
    ['verify_report', { ...C05, period: '2026-W50' }, /2026-W50/, /`period`/],
    ['verify_report', { ...C05, period: '2026-W50', lang: 'ko' }, /2026-W50/, /`period`.*다시 호출/],
    ['verify_report', { ...C05, rules: 'sources' }, /^sources is neither/, /list_materials/],
    ['explain_finding', C05, /exactly one/, /`id`/],
    ['explain_finding', { ...C05, id: 'none' }, /no finding/, /verify_report/],
    ['try_rules', { ...C05, yaml: 'setings: {}' }, /draft.yaml:1/, /try_rules/],
    ['try_rules', { ...C05, table: 'tasks', expression: 'progres > 1' }, /progress/, /get_rules/],
    ['fix_report', C05, /no tool/, /verify_report/],
  ])('%s with %j is refused inside the envelope, in the terms of MCP', async (name, args, reason, action) => {
    const reply = await call(name, args);
    expect(reply).toMatchObject({
      ok: false,
      reason: expect.stringMatching(reason),
      next_action: expect.stringMatching(action),
    });
    expect(reply.next_action).not.toMatch(/--[a-z]|weekly-verify/);
    expect(JSON.stringify(reply)).not.toContain(root);
  });

  test('a check reports progress, and a cancelled one stops before its last stage', async () => {
    // Read off the wire: the SDK's client drops a notification that arrives in one chunk with the reply.
    const exchange = (...messages) => {
      const input = messages.map((message) => `${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`).join('');
      const { stdout, status } = spawnSync(process.execPath, [CLI, 'mcp', '--root', root], { input, encoding: 'utf8' });
      expect(status).toBe(0);
      const replies = stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
      return {
        answers: replies.filter(({ id }) => id !== undefined),
        stages: replies.flatMap(({ params }) => params?.message ?? []),
      };
    };
    const params = { name: 'verify_report', arguments: { ...C05, rules: null }, _meta: { progressToken: 1 } };
    const request = { id: 1, method: 'tools/call', params };

    const whole = exchange(request);
    expect(whole.stages).toEqual(
      expect.arrayContaining(['Loading the rules', 'Reading the sources', 'Applying the rules']),
    );
    expect(whole.answers[0].result.structuredContent.verdict).toBe('return');

    const cancel = { method: 'notifications/cancelled', params: { requestId: 1 } };
    const cancelled = exchange(request, cancel, { id: 2, method: 'ping' });
    expect(cancelled.answers).toEqual([{ jsonrpc: '2.0', id: 2, result: {} }]);
    expect(cancelled.stages).not.toContain('Applying the rules');
  });

  test('starting the server and calling every read-only tool has left the root byte for byte as it was', async () => {
    const more = { explain_finding: { key: 'L-19' }, try_rules: { yaml: 'settings: { graceDays: 3 }' } };
    for (const { name } of tools.filter(({ name, annotations }) => annotations.readOnlyHint && name !== 'read_scan')) {
      expect((await call(name, name === 'list_materials' ? {} : { ...C05, ...more[name] })).ok).toBe(true);
      expect(snapshot(root), name).toEqual(before);
    }
  });
});

describe('as files change', () => {
  const root = team();
  let call;
  beforeAll(async () => ({ call } = await connect(undefined, { built: { env: { DATA_ROOT: root } } })));

  test('a pack put in the root is found without a flag, and each edit counts on the next call', async () => {
    const pack = (days) =>
      write(root, 'ours/pack.yaml', `version: 1\nextends: weekly\nsettings: { graceDays: ${days} }\n`);
    pack(0);
    const first = await call('verify_report', C05);
    expect(first.pack).toEqual({ name: 'ours', extends: 'weekly', folder: 'ours' });
    pack(3);
    expect(errorsOf(await call('verify_report', C05))).not.toContain('L-19');
    const described = await call('get_rules');
    expect(described.folder).toBe('ours');
    expect(JSON.stringify(described)).not.toContain(root);
    pack('[');
    expect((await call('verify_report', C05)).reason).toMatch(/^ours\/pack.yaml:\d/m);
    rmSync(join(root, 'ours'), { recursive: true });
  });

  test('a corrected report passes on the next call', async () => {
    copyFileSync(join(root, C05.report), join(root, 'reports/mine.docx'));
    expect((await call('verify_report', { report: 'reports/mine.docx' })).verdict).toBe('return');
    copyFileSync(join(root, 'reports/C10.docx'), join(root, 'reports/mine.docx'));
    expect((await call('verify_report', { report: 'reports/mine.docx' })).verdict).toBe('pass');
  });

  test.each([
    ['pattern', `$contains('${'a'.repeat(60)}!', /^(a+)+$/)`],
    ['text', `$length(${`$replace(`.repeat(9)}'a'${`, 'a', 'aaaaaaaaaa')`.repeat(9)}) > 0`],
  ])('a rule whose %s runs away is stopped and named, and the server lives on', async (_, expression) => {
    const rule = { layer: 'L3', severity: 'warning', why: 'x', each: 'tasks', require: expression, message: 'x' };
    const reply = await call('try_rules', { ...C05, yaml: JSON.stringify({ rules: { endless: rule } }) });
    expect(reply).toMatchObject({ ok: false, code: 'rule-failed', reason: expect.stringMatching(/endless.*stopped/) });
    expect((await call('verify_report', C05)).verdict).toBe('return');
  });
});

test('the pages of a long result add up to the whole, and share one token', async () => {
  const root = folderWith();
  const ids = Array.from({ length: 300 }, (_, index) => `T-${index + 1}`);
  const rows = ids.map((id) => `${id},과제 ${id},2026-W35,2026-08-01,40%`);
  write(root, 'tasks.csv', ['과제ID,과제명,주차,계획완료일,진척률', ...rows].join('\n'));
  const line = (...texts) => row(texts.map((text) => cell(text)).join(''));
  write(root, 'r.docx', docx(paragraph('주간보고 2026-W35') + table(line('과제ID', '진척률'), line('T-1', '40%'))));
  const { call } = await connect(root);
  const first = await call('verify_report', { report: 'r.docx' });
  const pages = [first];
  while (pages.length < first.paging.pages)
    pages.push(await call('verify_report', { report: 'r.docx', page: pages.length + 1 }));

  const whole = JSON.parse(
    (await typed(['check', 'r.docx', '--sources', '.', '--format', 'json'], { cwd: root })).stdout,
  );
  expect(pages.length).toBeGreaterThan(1);
  expect(first.paging.totals.findings).toBe(whole.findings.length);
  for (const list of Object.keys(first.paging.totals)) expect(pages.flatMap((page) => page[list])).toEqual(whole[list]);
  expect(new Set(pages.map(({ token }) => token)).size).toBe(1);

  write(root, 'long.docx', docx(paragraph('가'.repeat(100_000))));
  expect((await call('read_report', { report: 'long.docx' })).paging.shortened).toBe(true);
});

test('with no root the sample data is served, read-only, and each report gets its own language of sources', async () => {
  const { call, client } = await connect(undefined);
  expect(client.getInstructions()).toMatch(/sample data, read-only/);
  expect(await call('list_materials')).toMatchObject({ readOnly: true, notice: expect.stringMatching(/sample/) });
  const report = 'weekly/ko/reports/C05.docx';
  const { sources, token, language } = await call('verify_report', { report });
  expect([sources, language]).toEqual([['weekly/ko/sources'], 'ko']);
  expect((await call('get_judgements')).code).toBe('several-sources');
  expect((await call('draft_pack', { report })).code).toBe('read-only');
  expect((await call('save_approved_verification', { report, token, verdict: 'return' })).code).toBe('read-only');
});
