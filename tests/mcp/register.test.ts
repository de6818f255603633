import { join } from 'node:path';
import { expect, test } from 'vitest';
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
  expect(entryIn(file, stdout)).toEqual({ command: process.execPath, args: [CLI, 'mcp', '--root', root] });
  const windows = {
    command: 'C:\\Program Files\\nodejs\\node.exe',
    args: ['--root', 'D:\\주간 "보고"'],
    env: { A: 'b' },
  };
  expect(entryIn(file, HOSTS[host].write(windows))).toEqual(windows);
});

test('doctor starts the entry in a file with comments, calls a tool and writes nothing', () => {
  const [home, before] = [folderWith(), snapshot(root)];
  write(home, 'mcp.json', `\uFEFF// Mine.\n${cli(['config', 'vscode', '--root', root]).stdout}`);
  expect(doctor('--config', join(home, 'mcp.json'))).toMatchObject({
    status: 0,
    server: { detail: expect.stringContaining('13 tools') },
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
