import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPack } from '../../src/pack/load/load.js';
import { checkPack } from '../../src/workbench/check-pack.js';
import { tryExpression } from '../../src/workbench/try.js';
import { folderWith } from '../check.js';
import { analysisOf, tried, team } from './analysis.js';

const HEAD = 'version: 1\nextends: weekly\n';
const REPORT = '| ID | Progress |\n| T-1 | 40% |';
const due = (words) => `sources: { entries: { fields: { due: { ${words} } } } }`;

describe('what would do nothing, or the opposite, does not load', () => {
  it.each(['no', 'Yes', '"false"', 'false', 'on', 'off', '아니요', '예', '사용 안 함'])('off: %s', (word) => {
    expect(() => team(`rules: { left-out: { off: ${word} } }`)).toThrow(/give the reason.*To keep it on, remove "off"/);
  });

  it.each([
    [due('kr: [출하일]'), 'Write its language: "ko"'],
    ['words: { jp: { blank: [なし] } }', '"ja"'],
    [due('en: [Ship by; Promised]'), 'Write [Ship by, Promised]'],
    [due('ko: [출하일，약속일]'), 'Write [출하일, 약속일]'],
    ['states: { hot: { is: current, trueOf: [] } }', 'An empty "trueOf"'],
    [`states: { hot: { is: $lowercase(owner) = 'Ann' } }`, "Write $lowercase('Ann')"],
  ])('%s', (yaml, message) => expect(() => team(yaml)).toThrow(message));

  it.each([
    'rules: { left-out: { off: No such section here. } }',
    due('en: ["Ship by; latest"]'),
    'sources: { entries: { fields: { us: { type: category, en: [Market], values: { kr: {}, jp: {} } } } } }',
  ])('but %s does', (yaml) => expect(team(yaml).extends).toBe('weekly'));

  it.each([
    [{ 'pack.yaml': HEAD, 'headers.yaml.txt': due('en: [Ship by]') }, 'headers.yaml'],
    [{ 'pack.yaml.txt': HEAD }, 'pack.yaml'],
  ])("a file with Notepad's ending", (files, name) => {
    expect(() => loadPack(folderWith(files))).toThrow(`Rename it to ${name} `);
  });
});

describe('a text that the rows spell otherwise', () => {
  const state = (is) =>
    `settings: { names: [gatesensors] }\nstates:\n  hot:\n    is: ${is} or $count($settings.names) = 0\n    leftOut: error\n    en: { heading: [Hot] }`;
  const told = async (is) =>
    (await analysisOf(REPORT, team(state(is)))).result.unchecked.filter(({ text }) => text === 'hot');

  it.each([
    [`name = 'gate sensors'`, 'gate sensors'],
    [`name in ['Cold alerts', 'GATE SENSORS']`, 'GATE SENSORS'],
    ['name in $settings.names', 'gatesensors'],
    [`$contains(name, 'gate')`, 'gate'],
  ])('is told by the check: %s', async (is, written) => {
    expect(await told(is)).toMatchObject([{ reason: expect.stringMatching(`"${written}".*"Gate sensors".*fold`) }]);
  });

  it.each([`name = 'Gate sensors'`, `name = 'Other'`, `$fold(name) = $fold('gate sensors')`])(
    'is not made up: %s',
    async (is) => expect(await told(is)).toEqual([]),
  );

  it('is told by a trial of an expression or of a draft', async () => {
    const analysis = await analysisOf(REPORT);
    expect((await tryExpression(analysis, 'tasks', `key = 't-1'`)).warnings[0]).toMatch(/"t-1".*"T-1"/);
    expect((await tried(REPORT, state(`name = 'gate sensors'`))).unchecked).toMatchObject([{ text: 'hot' }]);
  });
});

it('an expression that a shell has eaten from gets a word on quoting', async () => {
  const trial = tryExpression(await analysisOf(REPORT), 'tasks', 'due -  <= 3', { typed: true });
  await expect(trial).rejects.toSatisfy((error) => JSON.stringify(error).includes('single quotes'));
});

describe("an example on a team's own column", () => {
  const HOURS = 'sources: { entries: { fields: { hours: { type: number, en: [Hours] } } } }\n';
  const failures = async (yaml) =>
    (await checkPack(folderWith({ 'pack.yaml': HEAD + yaml }))).failed.map(({ message }) => message);

  it('is told to bring sources', async () => {
    const examples = '{ fires: [{ row: { ID: T-late, Hours: 50 } }], quiet: [{ row: { ID: T-fine } }] }';
    const rule = `rules: { long: { layer: L2, why: W, each: tasks, require: hours <= 40, message: M, examples: ${examples} } }`;
    expect(await failures(HOURS + rule)).toEqual([expect.stringMatching(/no column "Hours".*under "given"/)]);
  });

  it('is told which ids the sample lacks', async () => {
    expect(await failures(`${HOURS}states: { long: { is: hours > 40, trueOf: [M-2, T-late] } }`)).toEqual([
      expect.stringMatching(/sample has no M-2\..*no column "Hours".*rows of its own/),
    ]);
  });

  it("passes as the workbench's page writes it", async () => {
    const [, yaml] = /your own columns[^]*?```yaml\n([^]*?)```/.exec(readFileSync('docs/workbench.md', 'utf8'));
    expect(await failures(yaml)).toEqual([]);
  });
});
