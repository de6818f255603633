import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { chooseRuns } from '../../evals/choose.js';
import { scoreTrial, statuses } from '../../evals/score.js';
import { runTrials } from '../../evals/trial.js';
import { verify } from '../../src/index.js';
import { checkPack } from '../../src/workbench/check-pack.js';
import { folderWith, serious } from '../check.js';
import { connect } from '../mcp/client.js';
import { validatorFor } from '../../src/base/schemas.js';

const stored = (path) => join('tests/released/stored', path);
const SAMPLE = 'data/weekly/en';
const NAMES = 'planned gap light rag behindPlan lines previous questions plan parent people'.split(' ');
const CLAIM_FINDINGS = ['error receipt-not-claimed 07733', 'error value-not-on-receipt 00982 amount'];

async function checked(folder, report, rules) {
  const result = await verify({ report: join(folder, report), sources: [join(folder, 'sources')], rules });
  expect(result.reason).toBeUndefined();
  return result;
}

const sorted = (findings) => serious({ findings }).sort();

async function gatesOf(options) {
  const [{ rules, suite }] = chooseRuns(options, '.');
  const trials = await runTrials(suite, rules, verify);
  return Object.values(statuses(trials.map((trial) => scoreTrial(trial, suite.gates))));
}

it.each([
  ['every-key/pack', 9],
  ['own-names/fields', 22],
  ['own-names/states', 0],
  ['waivers', 3],
  ['tutorial', 3],
  ['draft/pack', 35],
])('the pack %s loads, and its %i examples pass', async (folder, count) => {
  expect(await checkPack(stored(folder))).toMatchObject({ examples: count, failed: [] });
});

describe('the pack with every key', () => {
  it("has each key of the release's schema", () => {
    const pack = parse(readFileSync(stored('every-key/pack/pack.yaml'), 'utf8'));
    const has = (value, [step, ...rest]) => {
      if (value === undefined || step === undefined) return value !== undefined;
      if (typeof value !== 'object') return false;
      return (step === '*' ? Object.values(value) : [value[step]]).some((each) => has(each, rest));
    };
    const keys = readFileSync('tests/released/pack-keys.txt', 'utf8').trim().split('\n');
    expect(keys).toHaveLength(208);
    expect(keys.filter((key) => !has(pack, key.split('.')))).toEqual([]);
  });

  it('finds what was planted, by its own words, sources, links, state, rules, suppression and waiver', async () => {
    const result = await checked(stored('every-key'), 'report.docx', stored('every-key/pack'));
    expect(sorted(result.findings)).toEqual([
      'error too-many-hours G-1 allTasks',
      'error value-not-in-sources G-2 hours',
      'error value-not-in-sources O-3 cost',
      'warning no-slip O-2',
      'warning sentence-contradicts-task G-3 overworked',
    ]);
    expect(sorted(result.suppressed)).toEqual(['warning left-out G-1 overworked']);
    expect(sorted(result.waived)).toEqual(['error left-out G-4 delayed']);
    expect(result).toMatchObject({ asOf: '2026-08-27', coverage: { cells: 33, checked: 29 } });
  });
});

describe("a team's own names keep the team's meaning", () => {
  const play = (pack) => checked(stored('own-names'), 'report.docx', stored(`own-names/${pack}`));

  it('as fields, links, tables, settings and rules', async () => {
    const { findings, suppressed, coverage } = await play('fields');
    const own = findings.filter(({ rule }) => NAMES.includes(rule));
    expect(own.map(({ rule, message }) => `${rule}: ${message}`).sort()).toEqual([
      'behindPlan: S-3 is due 25 days after its rehearsal.',
      'gap: S-1 has an aisle of 90 cm.',
      'light: S-2 has a Green lamp.',
      'lines: There are 245 lines to learn.',
      'parent: S-2 is looked after by Ed Wren.',
      'people: 27 players are too many.',
      'plan: Gallery has 45 seats.',
      'planned: S-1 rehearses on 2026-09-07.',
      'previous: S-2 leapt from 35%.',
      'questions: Only 3 queries came.',
      'rag: S-3 needs 8 cloths.',
    ]);
    expect(sorted(findings.filter((finding) => !own.includes(finding)))).toEqual([
      'error value-not-in-sources S-1 planned',
      'error value-not-in-sources S-2 gap',
      'error value-not-in-sources S-3 rag',
      'error wrong-figure toLearn',
    ]);
    expect(sorted(suppressed)).toEqual(['error value-not-in-sources S-1 behindPlan']);
    expect(coverage.checked).toBe(38);
  });

  it('as states and tables', async () => {
    // This pack does not know most of the report's columns, of which a release may warn.
    const errors = (await play('states')).findings.filter(({ severity }) => severity === 'error');
    const states = NAMES.filter((name) => name !== 'previous');
    const leftOut = states.map((state, at) => `error left-out S-${(at % 3) + 1} ${state}`);
    expect(sorted(errors)).toEqual([...leftOut.sort(), 'error wrong-figure seats']);
  });
});

it('a pack from `rules new` keeps its setting, its state and its waivers, live and idle', async () => {
  const { findings, waived, idleWaivers } = await checked(SAMPLE, 'reports/C05.docx', stored('waivers'));
  expect(sorted(findings)).toEqual(['error left-out L-03 delayed', 'warning left-out L-08 dueSoon']);
  expect(waived).toMatchObject([
    { key: 'L-07', waiver: { reason: 'The supplier has moved it.', until: '2026-12-31' } },
  ]);
  expect(idleWaivers.map(({ key, status }) => `${key} ${status}`)).toEqual(['L-19 unmatched', 'L-03 expired']);
});

it("the tutorial's pack passes the six gates of its suite", async () => {
  expect(await gatesOf({ rules: stored('tutorial') })).toEqual(Array(6).fill('PASS'));
});

it('a draft by `init` passes its own report, and finds three mistakes in the next', async () => {
  const harvest = (report) => checked(stored('draft'), report, stored('draft/pack'));
  expect(await harvest('right.docx')).toMatchObject({ verdict: 'pass', coverage: { cells: 51, checked: 51 } });
  expect(sorted((await harvest('wrong.docx')).findings)).toEqual([
    'error left-out K-109 listedByCrate',
    'error wrong-value K-102 Weight',
    'error wrong-value Riverside Weight',
  ]);
});

describe('a full copy of the built-in pack', () => {
  const copyOf = (name) => join(folderWith(unzipSync(readFileSync(stored('built-in-packs.zip')))), name);

  it.each(['weekly', 'expense'])('%s passes its examples', async (name) => {
    const { examples, failed } = await checkPack(copyOf(name));
    expect(failed).toEqual([]);
    expect(examples).toBeGreaterThan(50);
  });

  it('weekly passes the six gates', async () => {
    expect(await gatesOf({ rules: copyOf('weekly'), suite: 'evals/weekly/suite.yaml' })).toEqual(Array(6).fill('PASS'));
  });

  it('expense finds what was planted in a claim', async () => {
    expect(sorted((await checked(stored('receipts'), 'claim.docx', copyOf('expense'))).findings)).toEqual(
      CLAIM_FINDINGS,
    );
  });
});

describe('a receipts file and the record of its check', () => {
  const [folder] = readdirSync(stored('receipts/verifications'));
  const record = JSON.parse(readFileSync(stored(`receipts/verifications/${folder}/claim.record.json`), 'utf8'));

  it('give the findings of then, under the same ids', async () => {
    const { findings } = await checked(stored('receipts'), 'claim.docx', 'expense');
    const places = (list) => list.map(({ id, report, source }) => ({ id, report, source }));
    expect(sorted(findings)).toEqual(CLAIM_FINDINGS);
    expect(places(findings)).toEqual(expect.arrayContaining(places(record.result.findings)));
  });

  it('the record follows the schema, and is listed as a record', async () => {
    const validate = validatorFor('record.schema.json');
    validate(record);
    expect(validate.errors).toBeNull();
    const { call } = await connect(stored('receipts'));
    expect((await call('list_materials')).records).toEqual([expect.stringContaining(folder)]);
  });
});
