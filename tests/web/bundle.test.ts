import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, it, onTestFinished } from 'vitest';
import { folderWith } from '../check.js';

const node = (...args) => execFileSync(process.execPath, args, { encoding: 'utf8' });
const mcpb = (...args) => node('node_modules/@anthropic-ai/mcpb/dist/cli/cli.js', ...args);

it('the desktop bundle is valid and, unpacked far from node_modules, checks a report and reads a PDF', async () => {
  const folder = folderWith({});
  const [bundle, unpacked] = [join(folder, 'test.mcpb'), join(folder, 'unpacked')];
  node('.build/bundle.mjs', bundle);
  mcpb('unpack', bundle, unpacked);
  expect(mcpb('validate', join(unpacked, 'manifest.json'))).toContain('passes');

  const { server, user_config: settings } = JSON.parse(readFileSync(join(unpacked, 'manifest.json'), 'utf8'));
  expect(Object.values(settings)).toMatchObject([{ type: 'directory', required: true }]);
  const filled = JSON.stringify(server.mcp_config)
    .replaceAll('${__dirname}', unpacked)
    .replaceAll('${user_config.folder}', join(process.cwd(), 'data'));
  const { args, env } = JSON.parse(filled);
  const client = new Client({ name: 'test', version: '1' });
  // The host adds arguments of its own.
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...args, '--type=utility'], env, stderr: 'ignore' }),
  );
  onTestFinished(() => client.close());
  const call = async (name, given) => (await client.callTool({ name, arguments: given })).structuredContent;
  expect(await call('verify_report', { report: 'weekly/en/reports/C05.docx' })).toMatchObject({
    verdict: 'return',
    counts: { error: 3 },
  });
  const scan = (await call('list_materials', {})).scans.find((path) => path.endsWith('.pdf'));
  expect(await call('read_scan', { scan })).toMatchObject({ ok: true, text: expect.stringMatching(/\d/) });
});
