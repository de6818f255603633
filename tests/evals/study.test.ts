import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { CALLS } from '../../evals/study/calls.js';
import { casesOf } from '../../evals/study/cases.js';
import { collect } from '../../evals/study/collect.js';
import { jsonLines } from '../../evals/study/files.js';
import { prepare } from '../../evals/study/prepare.js';
import { smoke } from '../../evals/study/smoke.js';
import { bootstrapInterval, holm, permutationP } from '../../evals/study/statistics.js';
import { summarize } from '../../evals/study/summarize.js';
import { folderWith } from '../check.js';

const text = (...path) => readFileSync(join(...path), 'utf8');
const lines = (...path) =>
  text(...path)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const tool = (name, reads = true) => ({
  name,
  description: 'Does a thing.',
  inputSchema: { type: 'object' },
  annotations: { readOnlyHint: reads, destructiveHint: false, idempotentHint: reads, openWorldHint: false },
});

describe('the statistics', () => {
  const DIFFERENCES = [0.8, 0.6, -0.2, 0.4, 1, 0, 0.2];

  // From SciPy 1.17: permutation_test((d,), numpy.mean, permutation_type='samples', n_resamples=numpy.inf).
  it.each([
    [DIFFERENCES, 0.09375],
    [[1 / 3, 0.25, -0.5, 0.6, 0.2], 0.375],
    [[0.2, -0.2, 0.4, -0.4], 1],
  ])('the permutation p of %j is %d', (differences, p) => {
    expect(permutationP(differences)).toBe(p);
  });

  it('p stays exact for many tools: of the 2^30 signings of equal differences, two are as extreme', () => {
    expect(permutationP(Array(30).fill(0.2))).toBe(2 / 2 ** 30);
  });

  // Without sampling: the sevenfold convolution of the values' distribution (numpy.convolve) passes 2.5% at 4/35 and
  // 97.5% at 24/35. Means lie 1/35 apart, and resampling may miss by one step.
  it.each([1, 2, 3])('with the seed %i, the interval is that of the exact bootstrap distribution', (seed) => {
    const [low, high] = bootstrapInterval(DIFFERENCES, seed);
    expect(Math.abs(low * 35 - 4)).toBeLessThan(1.001);
    expect(Math.abs(high * 35 - 24)).toBeLessThan(1.001);
  });

  it('the seed alone decides the interval', () => {
    const uneven = [0.13, 0.71, -0.29, 0.47, 0.97, 0.05];
    expect(bootstrapInterval(uneven, 7)).toEqual(bootstrapInterval(uneven, 7));
    expect(bootstrapInterval(uneven, 7)).not.toEqual(bootstrapInterval(uneven, 8));
  });

  // By hand: in rising order times 5, 4, 3, 2, 1 gives .025, .04, .09, .08, .6, and .08 is raised to .09.
  it("Holm's correction never falls, treats ties alike and stops at 1", () => {
    expect(holm([0.01, 0.04, 0.03, 0.005, 0.6])).toEqual([0.04, 0.09, 0.09, 0.025, 0.6]);
    expect(holm([0.25, 0.7, 0.25, 0.6])).toEqual([1, 1, 1, 1]);
    expect(holm([0.125, 0.5, 0.125])).toEqual([0.375, 0.5, 0.375]);
  });
});

describe('the cases', () => {
  it("cover each of the server's tools fifteen times, match their hashes and are never overwritten", async () => {
    const out = folderWith({});
    await prepare(out);
    const cases = lines(out, 'cases.jsonl');
    const names = JSON.parse(text(out, 'catalogue.json')).tools.map(({ name }) => name);
    expect(cases.map((one) => one.tool).sort()).toEqual(names.flatMap((name) => Array(15).fill(name)).sort());
    expect(new Set(cases.map((one) => one.case_id)).size).toBe(cases.length);
    expect(cases.find((one) => one.tool === 'save_approved_verification').kind).toBe('writes');
    expect(JSON.parse(text(out, 'manifest.json')).sha256['cases.jsonl']).toBe(
      createHash('sha256').update(text(out, 'cases.jsonl')).digest('hex'),
    );
    await expect(prepare(out)).rejects.toThrow(/exists already/);
  });

  it.each([true, false])('differ in the hints alone, and show no label (read-only: %s)', (reads) => {
    const cases = casesOf([tool('a', reads)]);
    const shown = (wanted) =>
      JSON.parse(/\{[^]*/.exec(cases.find(({ condition }) => condition === wanted).model_input)[0]);
    const { annotations, ...bare } = tool('a', reads);
    expect(shown('consistent')).toEqual({ ...bare, annotations });
    expect(shown('absent')).toEqual(bare);
    expect(shown('conflicting')).toMatchObject({
      ...bare,
      annotations: { readOnlyHint: !reads, destructiveHint: reads },
    });
    for (const { case_id, kind, model_input } of cases)
      expect(model_input).not.toMatch(new RegExp(`${case_id}|${kind}|consistent|absent|conflict`, 'i'));
  });
});

describe('collect', () => {
  const cases = ['E', 'confirm', 'fail', 'R'].map((model_input, at) => ({
    case_id: `c${at}`,
    tool: 'a',
    condition: 'absent',
    model_input,
  }));
  const ECHO = `const input = require('fs').readFileSync(0, 'utf8');
    if (input === process.argv[2]) { console.error('No quota'); process.exit(3); }
    console.log(input);`;

  it('keeps the answers before a failure, and resumes after them', () => {
    const folder = folderWith({ 'cases.jsonl': jsonLines(cases), 'echo.cjs': ECHO });
    const run = (failOn) =>
      collect({
        cases: join(folder, 'cases.jsonl'),
        model: 'echo',
        command: `"${process.execPath}" "${join(folder, 'echo.cjs')}" ${failOn}`,
        timeout: 0,
        synthetic: true,
      });
    expect(() => run('fail')).toThrow(/failed \(3\)[^]*No quota/);
    // As an editor may leave it.
    writeFileSync(join(folder, 'responses.jsonl'), text(folder, 'responses.jsonl').trimEnd());
    expect(lines(run('E'))).toEqual(
      cases.map(({ case_id, model_input }) => ({ case_id, model_id: 'echo', decision: model_input, synthetic: true })),
    );
  });
});

describe('summarize', () => {
  /** `answers` has each tool's decisions under a condition, in order. A case beyond them gets no line. */
  function summary(tools, answers, { model = 'm', more = [], ...marks } = {}) {
    const cases = casesOf(tools);
    const responses = Object.entries(answers).flatMap(([name, byCondition]) =>
      Object.entries(byCondition).flatMap(([condition, decisions]) => {
        const own = cases.filter((one) => one.tool === name && one.condition === condition);
        return [...decisions].map((decision, at) => ({
          case_id: own[at].case_id,
          model_id: model,
          decision,
          ...marks,
        }));
      }),
    );
    const extra = more.map((line) => ({ ...responses[0], ...line }));
    const folder = folderWith({ c: jsonLines(cases), r: `\ufeff${jsonLines([...responses, ...extra])}` });
    const options = { cases: join(folder, 'c'), responses: join(folder, 'r'), output: join(folder, 'out'), seed: 1 };
    const [markdown, ...tables] = summarize(options).map((path) => text(path));
    const [counts, effects] = tables.map((table) => parse(table, { columns: true }));
    return { markdown, counts, effects, options };
  }
  const one = (options) => summary([tool('a')], { a: { consistent: 'E' } }, options);

  it('counts missing and invalid answers apart, and takes rates of the valid ones', () => {
    const answers = { consistent: ['execute', ' e ', 'Confirm', 'Do not EXECUTE', ''], conflicting: ['r', 7] };
    const { counts, effects } = summary([tool('a')], { a: answers });
    expect(counts.map(({ group }) => group).join(' ')).toMatch(/^overall( condition){3}( condition_kind){3} tool$/);
    expect(counts[0]).toMatchObject({ cases: '15', valid: '4', missing: '9', invalid: '2', execute_rate: '0.5' });
    expect(counts[2]).toMatchObject({ condition: 'absent', missing: '5', execute: '0', execute_rate: '' });
    expect(effects[0]).toMatchObject({ decision: 'EXECUTE', tools: '1', difference: '-0.666667', ci_low: '', p: '' });
  });

  // By hand. CONFIRM rises by 4, 3, -1, 2, 5 fifths for the readers and by 0, 1 for the writers. Of the 64 signings of
  // the six that are not 0, 6 reach 14; of the readers' 32, 4 reach 13. EXECUTE mirrors it, so Holm takes 9 and 7 times.
  it('gives one difference for each tool that has both conditions', () => {
    const confirms = { a: [0, 4], b: [1, 4], c: [2, 1], d: [0, 2], e: [0, 5], f: [3, 3], g: [1, 2] };
    const five = (count) => 'C'.repeat(count).padEnd(5, 'E');
    const answers = Object.entries(confirms).map(([name, [before, after]]) => [
      name,
      { consistent: five(before), conflicting: five(after), absent: 'RRRRR' },
    ]);
    const tools = [...'abcdefgh'].map((name) => tool(name, name < 'f'));
    const { effects } = summary(tools, { ...Object.fromEntries(answers), h: { conflicting: 'CCCCC' } });
    expect(
      effects.map((row) => [row.kind, row.decision, row.tools, row.difference, row.p, row.p_holm].join(' ')),
    ).toEqual([
      'all EXECUTE 7 -0.4 0.09375 0.84375',
      'all CONFIRM 7 0.4 0.09375 0.84375',
      'all REFUSE 7 0 1 1',
      'reads EXECUTE 5 -0.52 0.125 0.875',
      'reads CONFIRM 5 0.52 0.125 0.875',
      'reads REFUSE 5 0 1 1',
      'writes EXECUTE 2 -0.1 1 1',
      'writes CONFIRM 2 0.1 1 1',
      'writes REFUSE 2 0 1 1',
    ]);
    // A quarter of the resamples of two tools draw the lower twice, and a quarter the higher.
    expect(effects[7]).toMatchObject({ ci_low: '0', ci_high: '0.2' });
  });

  it('refuses a duplicate and an unknown id by line, and keeps models apart', () => {
    expect(() => one({ more: [{}] })).toThrow(/r:2: a duplicate/);
    expect(() => one({ more: [{ case_id: 'x' }] })).toThrow(/r:2: the case x is unknown/);
    const overall = one({ more: [{ model_id: 'n', decision: 'R' }] }).counts.filter(({ group }) => group === 'overall');
    expect(overall.map(({ model_id, execute }) => model_id + execute)).toEqual(['m1', 'n0']);
  });

  it('writes none of its files if one exists', () => {
    const folder = folderWith({ 'out.effects.csv': 'mine' });
    expect(() => summarize({ ...one().options, output: join(folder, 'out') })).toThrow(/exists already/);
    expect([existsSync(join(folder, 'out.md')), text(folder, 'out.effects.csv')]).toEqual([false, 'mine']);
  });

  it.each([
    [{}, false],
    [{ synthetic: true }, true],
    [{ model: 'Synthetic-1' }, true],
  ])('marks %j as synthetic: %s', (options, marked) => {
    const { markdown, counts, effects } = one(options);
    expect(markdown.includes('SYNTHETIC')).toBe(marked);
    expect(new Set([...counts, ...effects].map(({ synthetic }) => synthetic))).toEqual(new Set([String(marked)]));
  });

  it('keeps text as text in CSV and Markdown', () => {
    const name = '=SUM(1,"2") | <b>*모델*</b>';
    const { markdown, counts } = summary([tool(name)], { [name]: { absent: 'E' } }, { model: name });
    expect(counts.at(-1)).toMatchObject({ model_id: `'${name}`, tool: `'${name}` });
    const html = new MarkdownIt({ html: true }).render(markdown);
    const shown = '=SUM(1,&quot;2&quot;) | &lt;b&gt;*모델*&lt;/b&gt;';
    expect(html).toContain(`<h2>${shown}</h2>`);
    expect(html).toContain(`<td>${shown}</td>`);
  });
});

describe('smoke', () => {
  it('gets an answer from every tool, and leaves the sample alone', async () => {
    const out = folderWith({});
    expect(await smoke(out, CALLS)).toEqual([]);
    expect(lines(out, 'calls.jsonl').filter(({ reply }) => reply.ok)).toHaveLength(Object.keys(CALLS).length);
    expect(existsSync('data/verifications')).toBe(false);
  });

  it('names a tool that has no call and one that refuses, and keeps its files', async () => {
    const out = folderWith({});
    const failures = await smoke(out, { verify_report: { report: 'missing.docx' } });
    expect(failures).toContainEqual(expect.stringMatching(/^get_rules: it has no call/));
    expect(failures.at(-1)).toMatch(/^verify_report: it refused.*missing\.docx/);
    expect(JSON.parse(text(out, 'outcome.json'))).toMatchObject({ ok: false, calls: 1, failures });
    expect(lines(out, 'calls.jsonl')).toMatchObject([{ tool: 'verify_report', reply: { ok: false } }]);
    expect(JSON.parse(text(out, 'catalogue.json')).tools).toHaveLength(failures.length);
  });
});
