import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { chooseRuns } from '../../evals/choose.js';
import { openFile } from '../../evals/files/open.js';
import { writeXlsx } from '../../evals/files/write-xlsx.js';
import { prepare } from '../../evals/prepare.js';
import { builtInSuite, loadSuite } from '../../evals/suite.js';
import { runTrials } from '../../evals/trial.js';
import { packagePath } from '../../src/base/home.js';
import { loadPack } from '../../src/pack/load/load.js';
import { folderWith } from './folder.js';

const HEAD = 'version: 1\nextends: weekly\n';
const load = (yaml, files) => loadSuite(join(folderWith({ 'suite.yaml': HEAD + yaml, ...files }), 'suite.yaml'));
const open = (path) => openFile(path, readFileSync(path));
const texts = async (path, index) => (await open(path)).grids().at(index).texts();
const prepared = (body, base = 'C10') =>
  prepare(load(`scenarios:\n  X: { base: ${base}, set: en, ${body} }`).scenarios.at(-1), folderWith());

describe('a suite that extends a built-in one', () => {
  it('keeps its scenarios and gates, and adds a new one to each set', () => {
    const suite = load('gates: { falseAlarm: warning }\nscenarios:\n  X: { base: C10 }');
    expect(suite.gates).toEqual({ seconds: 60, falseAlarm: 'warning' });
    expect(suite.scenarios.slice(19).map(({ set, id }) => `${set}/${id}`)).toEqual(['en/C10', 'ko/X', 'en/X']);
  });

  it('drops, regrades and adds expected findings in the scenarios that it names', async () => {
    const { scenarios } = load(`changes:
      - in: [C05]
        noLonger: [{ key: L-03 }]
        regrade: [{ key: L-07, severity: warning }]
        expect: [{ key: L-08, layer: L3, severity: error }]`);
    const summary = async (index) =>
      (await prepare(scenarios[index], folderWith())).expected.map(({ key, severity }) => `${key} ${severity}`);
    expect(await summary(4)).toEqual(['L-07 warning', 'L-19 error', 'L-08 error']);
    expect(await summary(9)).toEqual([]);
  });

  it.each([
    ['scenario: {}', /suite\.yaml:3: the suite has the unknown key "scenario"\. It may have: .*scenarios/],
    ['changes:\n  - expect:\n      - { layer: L4, severity: error }', /:5: .*severity must be one of: warning, info/],
    ['changes: [{ in: [C99] }]', /no scenario "C99"\. Scenarios: C01, /],
    ['scenarios: { X: { base: C10, set: fr } }', /in the set "fr".*Sets: ko, en/],
    ['scenarios: { C01: { base: C10 } }', /"C01" already/],
    ['scenarios: { X: { report: a.docx } }', /either "base", or both/],
    ['scenarios: { X: { base: C10, sources: true } }', /sources must be one of: false/],
    ['gates: [', /suite\.yaml:3: /],
  ])('is refused with the cause for %j', (yaml, message) => {
    expect(() => load(yaml)).toThrow(message);
  });
});

describe('edits', () => {
  it('set a cell in every table that has it, in a copy, and expect a finding at each', async () => {
    const cell = 'row: L-20, column: Progress';
    const { report, expected } = await prepared(
      `edit: [setCell: { ${cell}, to: 7% }], expect: [{ layer: L1, severity: error, key: L-20, cell: { ${cell} } }]`,
    );
    expect(expected.map((each) => each.report)).toEqual([
      { table: 2, row: 7, column: 6 },
      { table: 7, row: 21, column: 7 },
    ]);
    expect((await texts(report, 1))[6][5]).toBe('7%');
    expect((await texts(packagePath('data/weekly/en/reports/C10.docx'), 1))[6][5]).toBe('60%');
  });

  it('move what was planted up when a row above it is dropped', async () => {
    const { expected } = await prepared(
      'edit: [dropRow: { table: All tasks, row: L-01 }], editSources: [dropRow: { file: Ada, row: L-01 }]',
      'C03',
    );
    expect(expected).toMatchObject([{ key: 'L-19', report: { table: 7, row: 19 }, source: { cell: 'G4' } }]);
  });

  it('add a row, a column, a sentence and a section to a document', async () => {
    const { report } = await prepared(`edit: [
      addRow: { table: Stalled, cells: [L-01, A & B] },
      addColumn: { table: Stalled, header: Risk, values: { L-06: High }, otherwise: Low },
      addSentence: { section: Comments, text: All is well. },
      addSection: { heading: At risk, rows: [[Task ID, Cost], [L-08, 12]] } ]`);
    expect((await texts(report, 3)).map((row) => [row[0], row.at(-1)].join())).toEqual([
      'Task ID,Risk',
      'L-06,High',
      'L-16,Low',
      'L-01,Low',
    ]);
    const file = await open(report);
    expect(file.prose.paragraphs().join('|')).toContain('All is well.|9. Plans for next week');
    expect(file.grids().at(-1).name).toBe('At risk');
    expect(await texts(report, -1)).toEqual([
      ['Task ID', 'Cost'],
      ['L-08', '12'],
    ]);
  });

  it('change the sources, storing percentages and dates as a spreadsheet does', async () => {
    const { sources } = await prepared(`editSources: [
      addColumn: { header: Review, values: { L-01: 2026-09-01 } },
      setCell: { row: [L-01, 2026-W34], column: Progress, to: 5% } ]`);
    const own = await texts(join(sources, 'submissions_2026-W35', 'Ada Brook.xlsx'), 0);
    expect(own.map((row) => row.at(-1))).toEqual(['Review', '2026-09-01', '', '', '']);
    const master = await texts(join(sources, 'master.xlsx'), 0);
    expect(master.filter((row) => row[1] === 'L-01').map((row) => row[6])).toEqual(['0.2', '0.35', '0.45', '0.05']);
  });

  it("work on a team's own workbook, with sheet and cell coordinates", async () => {
    const columns = ['Item', 'Amount'].map((header) => ({ header, width: 9 }));
    const book = await writeXlsx([{ name: 'Costs', titles: ['August'], columns, rows: [['Tea', 3]] }]);
    const suite = load(
      `scenarios:
        X:
          report: book.xlsx
          sources: book.xlsx
          edit: [addRow: { cells: [Ink, 9] }]
          expect: [{ layer: L1, severity: error, cell: { row: Ink, column: Amount } }]`,
      { 'book.xlsx': book },
    );
    const { expected } = await prepare(suite.scenarios.at(-1), folderWith());
    expect(expected[0].report).toEqual({ sheet: 'Costs', cell: 'B4' });
  });

  it('are refused when they fit nothing', async () => {
    await expect(prepared('edit: [dropRow: { row: L-77 }]')).rejects.toThrow(/Scenario X \(en\).*L-77.*fits nothing/);
  });
});

describe('a scenario', () => {
  const last = packagePath('data/weekly/en/reports/C09.docx');
  /** What `look` sees of the options that the suite's last scenario is checked with. */
  const seen = async (yaml, look, rules = 'weekly') => {
    const suite = load(yaml);
    let result;
    await runTrials({ ...suite, scenarios: suite.scenarios.slice(-1) }, rules, async (options) => {
      result = await look(options);
      return { ok: true, findings: [], rules: [] };
    });
    return result;
  };

  it("inherits last week's report, and edits a copy of it", async () => {
    const yaml = `scenarios:
      A: { base: C10, set: en, sets: { en: { previous: ${JSON.stringify(last)} } } }
      B: { base: A, editPrevious: [addRow: { table: Stalled, cells: [L-77] }] }`;
    expect((await seen(yaml, ({ previous }) => texts(previous, 3))).at(-1)[0]).toBe('L-77');
    expect((await texts(last, 3)).at(-1)[0]).not.toBe('L-77');
  });

  it("can do without its base's sources, and the edits to them", async () => {
    const yaml = `scenarios:
      A: { base: C10, editSources: [dropRow: { row: L-01 }] }
      B: { base: A, sources: false }`;
    expect(await seen(yaml, ({ sources }) => sources ?? 'none')).toBe('none');
  });

  it("has settings in place of the pack's own, and keeps the others", async () => {
    const rules = folderWith({ 'pack.yaml': `${HEAD}settings: { behindPlanBy: 5, graceDays: 2 }` });
    const yaml = 'scenarios: { A: { base: C10, settings: { behindPlanBy: 10 } }, B: { base: A } }';
    const settings = await seen(yaml, (options) => loadPack(options.rules).settings, rules);
    expect(settings).toMatchObject({ behindPlanBy: 10, graceDays: 2 });
    expect(loadPack(rules).settings.behindPlanBy).toBe(5);
  });

  it.each([
    ['editPrevious: [dropRow: { row: 1 }]', /"editPrevious", but no "previous"/],
    ['sources: false, editSources: [dropRow: { row: 1 }]', /"editSources", but no "sources"/],
    ['previous: lost.docx', /lost\.docx does not exist/],
  ])('is refused with the cause for %j', async (body, message) => {
    await expect(prepared(body)).rejects.toThrow(message);
  });
});

describe('the suite for --rules FOLDER', () => {
  it("is the folder's own where it has one", () => {
    const folder = folderWith({ 'team/pack.yaml': HEAD, 'team/suite.yaml': HEAD });
    expect(chooseRuns({ rules: 'team' }, folder)[0].suite.file).toBe(join(folder, 'team', 'suite.yaml'));
  });

  it('is otherwise that of the pack that it extends', () => {
    expect(chooseRuns({ rules: folderWith({ 'pack.yaml': HEAD }) }, '.')[0].suite.file).toBe(builtInSuite('weekly'));
  });

  it('is asked for when the pack has no built-in origin', () => {
    const rules = packagePath('tests/released/stored/draft/pack');
    expect(() => chooseRuns({ rules }, '.')).toThrow(/no suite for .*--suite/);
  });
});

it("the suite's schema describes every key", () => {
  const schema = JSON.parse(readFileSync(packagePath('schemas', 'suite.schema.json'), 'utf8'));
  const undescribed = (node) =>
    typeof node !== 'object'
      ? []
      : [
          ...Object.entries({ ...node.properties, ...node.definitions }).flatMap(([key, value]) =>
            value.description || value.$ref ? [] : [key],
          ),
          ...Object.values(node).flatMap(undescribed),
        ];
  expect(undescribed(schema)).toEqual([]);
});
