import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { detailOf, examineConfig } from '../../src/mcp/doctor.js';
import { entryIn, HOSTS } from '../../src/mcp/hosts.js';
import { CLI, cli } from '../cli.js';
import { folderWith, snapshot, team, write } from './client.js';

const root = team();
const doctor = (...args) => {
  const { status, stdout } = cli(['doctor', '--format', 'json', ...args]);
  const reply = JSON.parse(stdout);
  return { status, ...reply, ...Object.fromEntries((reply.checks ?? []).map((check) => [check.subject, check])) };
};

test.each([
  ['claude-desktop', '"mcpServers"'],
  ['claude-code', '"mcpServers"'],
  ['cursor', '"mcpServers"'],
  ['vscode', '"servers"'],
  ['codex', '[mcp_servers.weekly-verify]'],
])("the entry for %s has that host's form and absolute paths", (host, form) => {
  const file = host === 'codex' ? 'config.toml' : 'config.json';
  const { stdout } = cli(['config', host, '--root', '.'], { cwd: root });
  expect(stdout).toContain(form);
  expect(entryIn(file, stdout).entry).toEqual({ command: process.execPath, args: [CLI, 'mcp', '--root', root] });
  const windows = {
    command: 'C:\\Program Files\\nodejs\\node.exe',
    args: ['--root', 'D:\\주간 "보고"'],
    env: { A: 'b' },
  };
  expect(entryIn(file, HOSTS[host].write(windows)).entry).toEqual(windows);
});

test('doctor starts the entry in a file with comments, calls a tool and writes nothing', () => {
  const [home, before] = [folderWith(), snapshot(root)];
  write(home, 'mcp.json', `\uFEFF// Mine.\n${cli(['config', 'vscode', '--root', root]).stdout}`);
  expect(doctor('--config', join(home, 'mcp.json'))).toMatchObject({
    status: 0,
    server: { detail: expect.stringMatching(/offers \d+ tools/) },
    list_materials: { status: 'ok', detail: 'reports: 10, sources: 7' },
  });
  expect(snapshot(root)).toEqual(before);
});

test('doctor names a command that needs a PATH, a missing root, a broken pack and a broken file', () => {
  const home = folderWith();
  write(home, 'bare.json', HOSTS.cursor.write({ command: 'node', args: [CLI, 'mcp', '--root', root] }));
  expect(doctor('--config', join(home, 'bare.json'))).toMatchObject({ status: 1, command: { status: 'failed' } });
  expect(doctor('--root', join(home, 'absent'))).toMatchObject({
    root: { status: 'failed' },
    server: { status: 'failed', detail: expect.stringContaining('is not a folder') },
  });
  write(home, 'ours/pack.yaml', 'version: 1\nextends: weakly\n');
  expect(doctor('--root', home).pack).toMatchObject({
    status: 'failed',
    detail: expect.stringContaining('pack.yaml:2'),
  });
  write(home, 'broken.json', '{ "command": "C:\\Users" }');
  expect(doctor('--config', join(home, 'broken.json'))).toMatchObject({ status: 2, code: 'config-invalid' });
});

describe("a host's file", () => {
  const entry = { command: process.execPath, args: [CLI, 'mcp', '--root', root] };
  const [json, toml] = [HOSTS.cursor.write(entry), HOSTS.codex.write(entry)];
  const withComma = json.replace(']', '],');
  async function examined(name, content, host = undefined) {
    const home = folderWith();
    write(home, name, content);
    const { config } = await examineConfig(join(home, name), host);
    return `${config.status} ${detailOf(config, 'en')}`;
  }

  test.each([
    ['.mcp.json', /^ok/, json],
    ['.mcp.json', /^failed claude-code: .*trailing comma/, withComma],
    ['.mcp.json', /^failed .*under "servers".*"mcpServers"/, HOSTS.vscode.write(entry)],
    ['.vscode/mcp.json', /^failed .*under "mcpServers".*"servers"/, json],
    ['.vscode/mcp.json', /^ok/, `// Mine.\n${HOSTS.vscode.write(entry).replace(']', '],')}`],
    ['claude_desktop_config.json', /^failed .*byte order mark/, `\uFEFF${json}`],
    ['claude_desktop_config.json', /^failed .*comment/, `// Mine.\n${json}`],
    ['config.toml', /^ok/, `# See https://example.com/*/\n${toml}`],
    ['config.toml', /^failed codex: .*not UTF-8/, Buffer.from(`\uFEFF${toml}`, 'utf16le')],
    ['config.toml', /^failed .*enabled = false/, `${toml}enabled = false\n`],
    ['whose.json', /^warning claude-desktop, claude-code: /, withComma],
  ])('%s is judged as its host would: %s', async (name, verdict, content) => {
    expect(await examined(name, content)).toMatch(verdict);
  });

  test("that the host rejects fails the doctor, in the person's language, though the server starts", () => {
    const home = folderWith();
    write(home, 'whose.json', withComma);
    expect(doctor('--config', join(home, 'whose.json'), '--host', 'claude-code', '--lang', 'ko')).toMatchObject({
      status: 1,
      config: { status: 'failed', detail: expect.stringContaining('쉼표') },
      server: { status: 'ok' },
    });
  });

  test("is in doubt where Claude Desktop's Store build keeps another", async () => {
    const local = folderWith();
    write(local, 'Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json', '{}');
    vi.stubEnv('LOCALAPPDATA', local);
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(await examined('claude_desktop_config.json', json)).toMatch(/^warning .*Claude_abc/);
  });
});
