import { createHash } from 'node:crypto';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { InMemoryTransport } from '@modelcontextprotocol/sdk/inMemory.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { expect } from 'vitest';
import { openRoot } from '../../src/check/root.js';
import { createServer } from '../../src/mcp/server.js';
import { cleanUps } from '../clean-ups.js';
import { CLI } from '../cli.js';

/** A new folder with copies (`{ to: from }`) in it. */
export function folderWith(copies = {}) {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), 'served-')));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true }));
  for (const [to, from] of Object.entries(copies)) cpSync(from, join(folder, to), { recursive: true });
  return folder;
}

export const team = () => folderWith({ '.': 'data/weekly/en' });

export function write(folder, path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

/** Every name under a folder, with each file's hash. */
export function snapshot(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => {
      try {
        return [
          name,
          createHash('sha256')
            .update(readFileSync(join(folder, name)))
            .digest('hex'),
        ];
      } catch {
        return [name];
      }
    });
}

/** The built server, under a cap on memory. */
function started(root, { env = {}, args = [] }) {
  const command = ['--max-old-space-size=512', CLI, 'mcp', ...(root ? ['--root', root] : []), ...args];
  return new StdioClientTransport({ command: process.execPath, args: command, env, stderr: 'ignore' });
}

/** A server in this process, whose messages pass through JSON as they do on a pipe. */
async function inThisProcess(root) {
  const [ours, theirs] = InMemoryTransport.createLinkedPair();
  const send = theirs.send.bind(theirs);
  theirs.send = (message) => send(JSON.parse(JSON.stringify(message)));
  await createServer({ root: openRoot(root), confirm: true }, new AbortController().signal).connect(theirs);
  return ours;
}

/** With `answer`, the client can elicit. With `built`, the server is a process of its own, with these `env` and `args`. */
export async function connect(root, { built = undefined, answer = undefined } = {}) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: answer ? { elicitation: {} } : {} });
  if (answer) client.setRequestHandler(ElicitRequestSchema, ({ params }) => answer(params));
  await client.connect(built ? started(root, built) : await inThisProcess(root));
  cleanUps.push(() => client.close());
  // From here on, the client holds each reply against its tool's output schema.
  const { tools } = await client.listTools();

  async function call(name, given = {}, options = undefined) {
    const {
      content,
      structuredContent: reply,
      isError,
    } = await client.callTool({ name, arguments: given }, undefined, options);
    expect(JSON.parse(content[0].text)).toEqual(reply);
    expect(content[0].text.length).toBeLessThan(40_000);
    expect(isError).toBe(!reply.ok);
    return reply;
  }
  return { client, tools, call };
}
