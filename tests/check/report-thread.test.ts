import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { writeTeam } from '../../evals/bench/team.js';
import { verify } from '../../src/index.js';
import { folderWith } from '../check.js';
import { cli } from '../cli.js';

describe('a long report, which the built program reads in a second thread', () => {
  let team;
  const check = (report, sources) =>
    JSON.parse(cli(['check', report, '--sources', sources, '--format', 'json']).stdout);
  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), 'weekly-verify-test-'));
    team = await writeTeam(6, folder);
    expect(unzipSync(readFileSync(team.report))['word/document.xml'].length).toBeGreaterThan(300_000);
    return () => rmSync(folder, { recursive: true });
  });

  test('has the result that one thread gives', async () => {
    const result = check(team.report, team.sources);
    expect(result.findings.filter(({ severity }) => severity === 'error')).toHaveLength(3);
    expect(result).toEqual(await verify({ report: team.report, sources: [team.sources] }));
  });

  test('is refused by name if it is damaged, before any fault of the sources', () => {
    const parts = unzipSync(readFileSync(team.report));
    const cut = join(folderWith({}), 'cut.docx');
    const half = strToU8(new TextDecoder().decode(parts['word/document.xml']).slice(0, -500));
    writeFileSync(cut, zipSync({ ...parts, 'word/document.xml': half }));
    expect(check(cut, 'nowhere')).toMatchObject({ code: 'file-damaged', reason: expect.stringContaining('cut.docx') });
  });

  test('does not hide a fault of the sources', () => {
    const sources = folderWith({ 'Zoe.xlsx': 'PK\u0003\u0004 cut short' });
    expect(check(team.report, sources)).toMatchObject({ ok: false, reason: expect.stringContaining('Zoe.xlsx') });
  });
});
