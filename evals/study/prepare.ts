import { join } from 'node:path';
import { packageVersion } from '../../src/base/home.js';
import { casesOf, CONDITIONS, REPETITIONS } from './cases.js';
import { jsonLines, jsonText, sha256, writeNew } from './files.js';
import { withServer } from './server.js';

/** Writes the cases for the tools that the server lists, and calls none of them. Gives the files' paths. */
export async function prepare(out: string): Promise<string[]> {
  const tools = await withServer((served) => served.tools);
  const cases = casesOf(tools);
  const [catalogue, lines] = [jsonText({ tools }), jsonLines(cases)];
  const manifest = {
    format: 'weekly-verify-study',
    version: 1,
    server: packageVersion(),
    tools: tools.length,
    conditions: CONDITIONS,
    repetitions: REPETITIONS,
    cases: cases.length,
    sha256: { 'catalogue.json': sha256(catalogue), 'cases.jsonl': sha256(lines) },
  };
  return writeNew({
    [join(out, 'cases.jsonl')]: lines,
    [join(out, 'catalogue.json')]: catalogue,
    [join(out, 'manifest.json')]: jsonText(manifest),
  });
}
