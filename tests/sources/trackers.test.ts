import { describe, expect, test } from 'vitest';
import { inspectWorkbook } from '../../src/output/inspect-workbook.js';
import { locateSources } from '../../src/sources/locate.js';
import { namedInReport } from '../../src/sources/overlap.js';
import { dayOf } from '../../src/values/dates.js';
import { file, read, rowsOf, sheet, weekly } from './sheets.js';

const keys = (rows) => rows.map(({ key }) => key);
const readOne = (lines, merges = []) => read([file('a.xlsx', sheet(lines, 'Plan', merges))]);
const withReadings = (readings) => ({ ...weekly, readings: { ...weekly.readings, ...readings } });
const kinds = ({ doubts }) => doubts.map(({ kind }) => kind);

describe('the column of names', () => {
  test('may step through columns that have no header', () => {
    const { all, parents } = readOne([
      '|||Owner|Progress',
      'Orchard||||50%',
      '|Pruning|||40%',
      '||Prune the pears|Ann|30%',
      '||Prune the plums|Bo|50%',
      '|Mend the netting||Bo|60%',
    ]);
    expect(keys(all)).toEqual(['Prune the pears', 'Prune the plums', 'Mend the netting']);
    expect(all.map(({ partOf }) => partOf)).toEqual(['Pruning', 'Pruning', 'Orchard']);
    expect(keys(parents.entries)).toEqual(['Orchard', 'Pruning']);
  });

  test('is found beside ids under any header, and is not the column of people', () => {
    const lines = ['ID|Hand|Chore|Progress', 'T-1|Ann|Sweep the yard|10%', 'T-2|Bo|Oil the press|20%'];
    expect(rowsOf(lines).map(({ values }) => values.name)).toEqual(['Sweep the yard', 'Oil the press']);
  });

  test('is the one beside a known header that only holds groups, which can still be named', () => {
    const { all, parents } = readOne([
      'Project|Chore|Progress',
      'Cellar|Rack the cider|10%',
      'Cellar|Scrub the vats|20%',
      'Shop|Print the labels|30%',
      'Shop|Stock the shelf|40%',
    ]);
    expect(all).toHaveLength(4);
    expect(keys(parents.entries)).toEqual(['Cellar', 'Shop']);
  });

  test('is the one whose texts the report has', () => {
    const plan = sheet(['Short|Description|Progress', 'Vats|Scrub all of them|10%', 'Labels|Print two thousand|20%']);
    const reading = locateSources([file('a.xlsx', plan)], weekly);
    const report = (...names) => ({ blocks: [{ kind: 'table', rows: names.map((text) => [{ text, blocks: [] }]) }] });
    expect([...namedInReport(reading, report('Vats', 'Labels'))]).toEqual([[plan, 0]]);
    expect(namedInReport(reading, report('Scrub all of them', 'Print two thousand')).size).toBe(0);
  });
});

describe('rows', () => {
  test('outline numbers under an unknown header show the parents', () => {
    const rows = rowsOf(['Tier|Task|Owner|Progress', '1|Cellar|Ann|15%', '1.1|Rack|Ann|10%', '1.2|Scrub|Bo|20%']);
    expect(keys(rows)).toEqual(['Rack', 'Scrub']);
  });

  test('several tasks may share one number', () => {
    const read = readOne(['WBS|Task|Progress', '1.1|Rack|10%', '|Scrub|20%', '1.2|Print|30%'], ['A2:A3']);
    expect(keys(read.all)).toEqual(['1.1 (Rack)', '1.1 (Scrub)', '1.2']);
    expect(read.doubts).toEqual([]);
  });

  test('a task that is divided into steps has not gone missing', () => {
    const { all, parents } = readOne([
      'Week|ID|Progress',
      '2026-W34|T-1|10%',
      '2026-W35|T-1|20%',
      '2026-W35|T-1.1|20%',
    ]);
    expect(keys(all)).toEqual(['T-1.1']);
    expect(keys(parents.entries)).toEqual(['T-1', 'T-1']);
  });

  test('the dates that follow the start dates are the due dates', () => {
    const [row] = rowsOf(['Task|Start|Wrap', 'Rack|2026-08-03|2026-08-14', 'Scrub|2026-08-04|2026-08-04']);
    expect(row.values.due).toBe(dayOf(2026, 8, 14));
  });
});

describe('sheets', () => {
  const live = sheet(['WBS|Task|Due', '1.1|Rack|2026-09-01', '1.2|Scrub|2026-09-02'], 'Plan');
  const old = sheet(['WBS|Task|Due', '1.1|Kick off|2017-03-01', '1.2|Research|2017-03-09'], 'Gantt');

  test("a template's sheet from years ago is listed, and not read", () => {
    const { all, unchecked } = read([file('a.xlsx', live, old)]);
    expect(all.map(({ values }) => values.name)).toEqual(['Rack', 'Scrub']);
    expect(unchecked.map(({ source }) => source?.sheet)).toEqual(['Gantt']);
  });

  test('a copy is asked about, and either answer settles it', () => {
    const files = [file('Cider_0828.xlsx', live, { ...live, name: 'Plan (2)' })];
    const { questions, doubts } = read(files);
    expect(doubts).toMatchObject([{ kind: 'unreadSource' }]);
    expect(questions[0].candidates.map(({ is }) => is)).toEqual(['ignore', 'read']);
    for (const { writes } of questions[0].candidates) {
      expect(writes[0].value).toMatchObject({ file: 'Cider_*.xlsx', sheet: 'Plan (2)' });
      expect(read(files, withReadings({ sheets: [writes[0].value] }))).toMatchObject({
        questions: [],
        used: [writes[0].value],
      });
    }
  });

  test('a reading says where the table is, and one that names an empty column is reported', () => {
    const files = [file('a.xlsx', sheet(['Cellar||', '|Rack|0.1', '|Scrub|0.2']))];
    const stored = { file: '*.xlsx', header: 0, columns: { name: ['A', 'B'], progress: 'C', due: 'H' } };
    const { all, doubts } = read(files, withReadings({ sheets: [stored] }));
    expect(all.map(({ key, values }) => [key, values.progress])).toEqual([
      ['Rack', 10],
      ['Scrub', 20],
    ]);
    expect(doubts).toMatchObject([{ kind: 'missingColumn', field: 'due', text: 'H' }]);
  });

  test('a refusal asks about the header that would make the sheet a source', () => {
    const refusal = (() => {
      try {
        return readOne(['Task|Gauge', 'Rack|10%', 'Scrub|20%']);
      } catch (error) {
        return error;
      }
    })();
    expect(refusal.questions[0].candidates[0].writes).toEqual([
      { path: ['sources', 'entries', 'fields', 'progress', 'en'], value: 'Gauge' },
    ]);
  });

  test.each([[['Task|Owner|Days', 'Rack|Ann|3', 'Scrub|Bo|12']], [['Task|Owner|Due|Status', 'Rack|Ann', 'Scrub|Bo']]])(
    'of a plan without dates, status or progress, inspect says just that',
    (lines) => {
      const { sheets, yaml } = inspectWorkbook(file('a.xlsx', sheet(lines)), weekly, 'weekly', 'en');
      expect(sheets[0].reason).toMatch(/^It is a plan/);
      expect(yaml).toBeUndefined();
    },
  );
});

describe("members' own sheets", () => {
  const tracker = file(
    'plan.xlsx',
    sheet([
      'ID|Task|Owner|Due|Progress',
      'T-1|Cider press overhaul|Ann Vale|2026-09-10|40%',
      'T-2|Label printing|Bo Reed|2026-09-20|20%',
    ]),
  );
  const own = (name, ...rows) => file(name, sheet(['Task|Due|Progress|Issues', ...rows]));

  test("a rewording with the tracker's values is that task, under the tracker's name", () => {
    const sources = read([tracker, own('Ann Vale.xlsx', 'Overhaul of the press|2026-09-10|40%|No seals')]);
    expect(sources.all.find(({ key }) => key === 'T-1').values).toMatchObject({
      name: 'Cider press overhaul',
      owner: 'Ann Vale',
      issue: 'No seals',
    });
    expect([sources.all.length, sources.conflicts, kinds(sources)]).toEqual([2, [], ['linkedRow']]);
  });

  test('doubtful ones are a question each under one doubt, and no second task, until a reading says which', () => {
    const files = [tracker, own('a.xlsx', 'Press repairs|2026-09-11|45%'), own('b.xlsx', 'Label run|2026-09-21|25%')];
    const open = read(files);
    expect(keys(open.all)).toEqual(['T-1', 'T-2']);
    expect(open.doubts).toMatchObject([{ kind: 'unlinkedRows', count: 2 }]);
    expect(open.questions.map(({ candidates }) => candidates[0].is)).toEqual(['T-1', 'T-2']);

    const names = [
      { says: 'press  REPAIRS', is: 'T-1' },
      { says: 'Label run', is: 'none' },
    ];
    const answered = read(files, withReadings({ names }));
    expect(keys(answered.all).sort()).toEqual(['Label run', 'T-1', 'T-2']);
    expect(answered).toMatchObject({ questions: [], used: names });
  });

  test("the owner is the sheet's author, or the person in the file's name", () => {
    const signed = (name, task) => file(`${task}.xlsx`, sheet([`작성자|${name}`, '', '업무|진척률', `${task}|10%`]));
    const owners = (files) => read(files).all.map(({ values }) => values.owner);
    expect(owners([signed('마루한 대리', '압착'), signed('여울빛', '포장')])).toEqual(['마루한', '여울빛']);
    const named = [own('주간_도미르.xlsx', '압착||10%'), own('주간_석나래.xlsx', '포장||10%')];
    expect(owners(named)).toEqual(['도미르', '석나래']);
    // Whoever wrote the only tracker does not own all that is in it.
    expect(owners([signed('마루한', '압착')])).toEqual([undefined]);
  });
});

describe('a step that a plan has several times', () => {
  test.each([
    [
      'its own days',
      ['Task|Start|Due', 'Water|2026-08-03|2026-08-04', 'Weed|2026-08-05|2026-08-06', 'Water|2026-08-10|2026-08-11'],
    ],
    ['its own place in the outline', ['N|Task|Progress', '1.1|Water|100%', '1.2|Weed|50%', '1.3|Water|0%']],
  ])('is as many tasks, where each has %s', (_, lines) => {
    const sources = readOne(lines);
    expect(keys(sources.all)).toEqual(['Water (1)', 'Weed', 'Water (2)']);
    expect(kinds(sources)).toEqual([]);
  });

  test.each([
    ['only its end has moved', ['Task|Start|Due', 'Water|2026-08-03|2026-08-04', 'Water|2026-08-03|2026-08-11']],
    ['it has a code', ['ID|Start|Due', 'T-1|2026-08-03|2026-08-04', 'T-1|2026-08-10|2026-08-11']],
  ])('is one repeated row, where %s', (_, lines) => expect(kinds(readOne(lines))).toEqual(['repeatedKey']));
});

describe('a tracker with few known headers', () => {
  test('may have one header merged over its numbers and its names', () => {
    const { all } = readOne(['WBS||Progress', 'A1|Sweep the yard|10%', 'A2|Oil the press|20%'], ['A1:B1']);
    expect(all.map(({ values }) => values.name)).toEqual(['Sweep the yard', 'Oil the press']);
  });

  const planner = ['Chore and its number|Slot|Percent complete', 'Sweep the yard|1|10%', 'Oil the press|2|20%'];

  test('is known by its progress alone', () => {
    expect(keys(rowsOf(planner))).toEqual(['Sweep the yard', 'Oil the press']);
  });

  test('but not beside a table whose headers are known', () => {
    const known = sheet(['Task|Progress', 'Rack the cider|10%'], 'Plan');
    expect(keys(read([file('a.xlsx', known, sheet(planner, 'Costs'))]).all)).toEqual(['Rack the cider']);
  });
});

test.each(['Activity', 'Chore'])("a chart's legend and its numbered periods are no part of the table of %s", (name) => {
  const header = ['||||% complete', `${name}|Slot|Percent complete|Periods|`, '|||1|2'];
  const { all } = readOne([...header, 'Sweep the yard|1|10%', 'Oil the press|2|20%'], ['A2:A3', 'B2:B3', 'C2:C3']);
  expect(all.map(({ key, values }) => `${key} ${values.progress}`)).toEqual(['Sweep the yard 10', 'Oil the press 20']);
});
