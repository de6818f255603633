import { readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { generators } from '../../evals/generators.js';
import { readBack } from '../../evals/read-back.js';
import { answersFor } from '../../evals/weekly/answers.js';
import { teamIn } from '../../evals/weekly/team.js';
import { packagePath } from '../../src/base/home.js';

describe.each(Object.entries(generators))('the %s fixtures', async (pack, generate) => {
  const fixtures = await generate();

  it('are committed byte for byte as the generator writes them', () => {
    const stale = [...fixtures.files].filter(([path, bytes]) => !readFileSync(packagePath(path)).equals(bytes));
    expect(stale.map(([path]) => path)).toEqual([]);
    expect(JSON.parse(readFileSync(packagePath('evals', pack, 'manifest.json'), 'utf8'))).toEqual(fixtures.manifest);
  });

  it('have no file beside them that the generator does not write', () => {
    const committed = readdirSync(packagePath('data', pack), { recursive: true, encoding: 'utf8' })
      .map((name) => `data/${pack}/${name.split(sep).join('/').normalize('NFC')}`)
      .filter((path) => statSync(packagePath(path)).isFile() && !path.endsWith('.md'));
    expect(committed.filter((path) => !fixtures.files.has(path))).toEqual([]);
  });

  it('bear out their manifest when read back', async () => {
    expect(await readBack(fixtures)).toEqual([]);
  });
});

it('reading back notices a manifest with wrong coordinates', async () => {
  const fixtures = structuredClone(await generators.weekly());
  const [first, second] = fixtures.manifest.scenarios[0].mistakes[0].sites;
  first.report.row += 1;
  second.source = { ...second.source, cell: 'G3' };
  expect(await readBack(fixtures)).toEqual([
    expect.stringContaining('ko/C01: "78%" is not at'),
    expect.stringContaining('ko/C01: L-04 is not in row 3'),
  ]);
});

it('the answer key leaves out the task due today, the new one and the one finished earlier', () => {
  expect(answersFor(teamIn('en'))).toEqual({
    delayed: ['L-03', 'L-04', 'L-07', 'L-15', 'L-19', 'L-20'],
    notSubmitted: ['L-22', 'L-23', 'L-24'],
    regressed: ['L-10'],
    stalled: ['L-06', 'L-16'],
    completed: ['L-02', 'L-12', 'L-17'],
  });
});
