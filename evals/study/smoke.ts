import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { CALLS, type Calls } from './calls.js';
import { jsonLines, jsonText, refuseToOverwrite, sha256, writeNew } from './files.js';
import { withServer, type Served } from './server.js';

type Values = Record<string, unknown>;

interface Made {
  readonly tool: string;
  readonly arguments: Values;
  readonly reply?: Values;
  readonly failure?: string;
}

/** Calls every listed tool, and keeps what happened in `out` whatever it was. Gives the failures. */
export async function smoke(out: string, calls: Calls = CALLS): Promise<string[]> {
  const paths = {
    catalogue: join(out, 'catalogue.json'),
    calls: join(out, 'calls.jsonl'),
    outcome: join(out, 'outcome.json'),
  };
  refuseToOverwrite(Object.values(paths));
  let tools: readonly Tool[] = [];
  const made: Made[] = [];
  const failures: string[] = [];
  await withServer(async (served) => {
    tools = served.tools;
    const uncalled = tools.filter(({ name }) => !Object.hasOwn(calls, name));
    failures.push(...uncalled.map(({ name }) => `${name}: it has no call. Add one to evals/study/calls.ts.`));
    const replies: Record<string, Values> = {};
    for (const [tool, given] of Object.entries(calls)) {
      const one = await call(served, tool, typeof given === 'function' ? given(replies) : given);
      made.push(one);
      replies[tool] = one.reply ?? {};
      if (one.failure) failures.push(`${tool}: ${one.failure}`);
    }
  }).catch((error: Error) => failures.push(`The run stopped: ${error.message}`));
  writeNew({
    [paths.catalogue]: jsonText({ tools }),
    [paths.calls]: jsonLines(made),
    [paths.outcome]: jsonText({
      version: 1,
      ok: failures.length === 0,
      tools: tools.length,
      calls: made.length,
      failures,
    }),
  });
  return failures;
}

async function call({ client, tools, root }: Served, tool: string, given: Values): Promise<Made> {
  const asked = { tool, arguments: given };
  const before = fingerprint(root);
  try {
    // The client also holds the reply against the tool's output schema.
    const { structuredContent, isError } = await client.callTool({ name: tool, arguments: given });
    const reply = structuredContent as Values | undefined;
    if (isError) return { ...asked, reply, failure: `it refused. ${String(reply?.reason ?? '')}` };
    const saysReadOnly = tools.find(({ name }) => name === tool)?.annotations?.readOnlyHint;
    const hintIsFalse = saysReadOnly && fingerprint(root) !== before;
    return { ...asked, reply, ...(hintIsFalse && { failure: 'it changed the files, although it has readOnlyHint.' }) };
  } catch (error) {
    return { ...asked, failure: (error as Error).message };
  }
}

function fingerprint(root: string): string {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => join(root, name));
  return paths
    .sort()
    .map((path) => (statSync(path).isFile() ? path + sha256(readFileSync(path)) : path))
    .join('\n');
}
