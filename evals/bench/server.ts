import { readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { packagePath } from '../../src/base/home.js';
import type { WrittenTeam } from './team.js';

/**
 * Milliseconds of the second check in a server that was started for the purpose, as its client sees them. The report
 * gains a line in between, as when a lead has mended it, so only the sources and the pack are unchanged.
 */
export async function measureSecondCheck(team: WrittenTeam, root: string): Promise<number> {
  const client = new Client({ name: 'bench', version: '1' });
  const args = [packagePath('dist', 'cli.cjs'), 'mcp', '--root', root];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, stderr: 'ignore' }));
  const original = readFileSync(team.report);
  const check = async (): Promise<number> => {
    const start = performance.now();
    const { structuredContent } = await client.callTool({
      name: 'verify_report',
      arguments: { report: relative(root, team.report), sources: [relative(root, team.sources)] },
    });
    const { verdict, reason } = structuredContent as { verdict?: string; reason?: string };
    if (verdict !== 'return') throw new Error(`The server did not find the planted mistakes: ${reason ?? verdict}`);
    return performance.now() - start;
  };
  try {
    await check();
    writeFileSync(team.report, withOneMoreLine(original));
    return await check();
  } finally {
    writeFileSync(team.report, original);
    await client.close();
  }
}

function withOneMoreLine(report: Uint8Array): Uint8Array {
  const parts = unzipSync(report);
  const xml = strFromU8(parts['word/document.xml'] ?? new Uint8Array());
  const longer = xml.replace('<w:sectPr', '<w:p><w:r><w:t>이상입니다.</w:t></w:r></w:p>$&');
  return zipSync({ ...parts, 'word/document.xml': strToU8(longer) });
}
