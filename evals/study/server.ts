import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { packagePath } from '../../src/base/home.js';

export interface Served {
  readonly client: Client;
  readonly tools: readonly Tool[];
  readonly root: string;
}

/** Does some work with the built server, whose root is a copy of data/ that is removed afterwards. */
export async function withServer<T>(work: (served: Served) => T | Promise<T>): Promise<T> {
  const cli = packagePath('dist', 'cli.cjs');
  if (!existsSync(cli)) throw new Error('The server is not built. Run: npm run build');
  const root = mkdtempSync(join(tmpdir(), 'weekly-verify-study-'));
  const client = new Client({ name: 'study', version: '1' });
  try {
    cpSync(packagePath('data'), root, { recursive: true });
    await client.connect(new StdioClientTransport({ command: process.execPath, args: [cli, 'mcp', '--root', root] }));
    return await work({ client, root, tools: (await client.listTools()).tools });
  } finally {
    await client.close();
    rmSync(root, { recursive: true, force: true });
  }
}
