import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/check/analyse.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { adviceLine, wordingFor } from '../../src/output/wording.js';
import { probe } from '../../src/workbench/probe/run.js';
import { check, serious, STATED, weeklyWith } from '../check.js';
import { documentOf, weekly } from './build.js';

const TRACKER = `ID,Task,Owner,Due,Progress
T-1,Gate sensors,Ann,2026-12-01,20%
T-2,Dock lighting,Ann,2026-12-02,35%
T-3,Shelf survey,Bob,2026-12-03,50%
T-4,Cold alerts,Bob,2026-12-04,65%
T-5,Fence repair,Cy,2026-12-07,80%`;
const LATE = TRACKER.replace('2026-12-01', '2026-08-20');
const table = (header, ...rows) => [`|ID|${header}`, ...rows.map((row, at) => `|T-${at + 1}|${row}`)].join('\n');
const RIGHT = table('Progress', '20%', '35%', '50%', '65%', '80%');
const ONE_WRONG = RIGHT.replace('65%', '66%');
const WRONG_CELL = ['error value-not-in-sources T-4 progress'];

async function analysis(document, { file = 'report.docx', csv = TRACKER, pack = weekly } = {}) {
  const sources = [{ file: 'a.csv', folders: [], workbook: await readSpreadsheet('a.csv', Buffer.from(csv)) }];
  return analyse({ pack, sources, report: { file, document } });
}

/** The weekly pack with what one answer to the report's first question writes. */
async function answering(report, is, csv = TRACKER) {
  const { evidence } = await analysis(documentOf(`${STATED}\n${report}`), { csv });
  const [{ path, value }] = evidence.claims.questions[0].candidates.find((one) => one.is === is).writes;
  return weeklyWith(JSON.stringify(path.reduceRight((inner, key) => ({ [key]: inner }), [value])));
}

describe('a column that is not compared', () => {
  const report = table('Owner|Reach', 'Ann|99%', 'Ann|98%');

  test('has one warning and one question, in however many tables', async () => {
    const result = await check(`${report}\n# Again\n${report}`, TRACKER);
    expect(serious(result)).toEqual(['warning column-not-understood progress']);
    expect(result.questions).toMatchObject([
      { kind: 'column', quote: 'Reach', choices: [{ is: 'progress' }, { is: 'none' }] },
    ]);
  });

  test('is compared, or left alone, once that is answered', async () => {
    const compared = await check(report, TRACKER, { pack: await answering(report, 'progress') });
    expect(compared.findings.map(({ expected }) => expected)).toEqual(['20%', '35%']);
    const left = await check(report, TRACKER, { pack: await answering(report, 'none') });
    expect([left.verdict, left.questions]).toEqual(['pass', []]);
  });

  test('is compared beside another for the same field, if it repeats the sources', async () => {
    const twice = table('Progress|% complete', '20%|20%', '35%|35%', '50%|50%', '65%|66%', '80%|80%');
    expect(serious(await check(twice, TRACKER))).toEqual(WRONG_CELL);
  });
});

describe('a row that has only a name, which no source has', () => {
  const report = '# Delayed\n|Task|Remarks\n|Entrance hardware|waiting\n|Moon landing|waiting';

  test('is a question under one warning, and softens the omission that it may make good', async () => {
    const result = await check(`${RIGHT}\n${report}\n|Dock lighting|waiting`, LATE.replace('2026-12-02', '2026-08-20'));
    expect(serious(result).sort()).toEqual(['warning left-out T-1 delayed', 'warning rows-not-linked']);
    expect(result.questions.map(({ quote }) => quote).sort()).toEqual(['Entrance hardware', 'Moon landing']);
  });

  test('is compared or passed over as the team has said', async () => {
    const pack = weeklyWith(
      'readings: { names: [{ says: Entrance hardware, is: T-1 }, { says: Moon landing, is: none }] }',
    );
    const result = await check(`${RIGHT}\n${report}`, LATE, { pack });
    expect([result.verdict, result.questions, result.readings.length]).toEqual(['pass', [], 2]);
  });
});

test("an id shaped like the sources' is found in a table that has no known task", async () => {
  const result = await check(`${RIGHT}\n# Besides\n|ID|Task|Progress\n|T-9|Moon landing|5%`, TRACKER);
  expect(serious(result)).toEqual(['error unknown-task T-9']);
});

describe('a table under a heading about plans', () => {
  const targets = `${RIGHT}\n# Project plan\n${table('Progress', '90%', '90%')}`;

  test("is compared if most of its figures are today's", async () => {
    expect(serious(await check(`# Project plan\n${ONE_WRONG}`, TRACKER))).toEqual(WRONG_CELL);
    expect(serious(await check(`# Next week\n${ONE_WRONG}`, TRACKER))).toEqual(WRONG_CELL);
  });

  test('is otherwise a warning, unless the heading names another time', async () => {
    expect(serious(await check(targets, TRACKER))).toEqual(['warning table-may-not-be-plans']);
    expect(serious(await check(targets.replace('Project', "Next week's"), TRACKER))).toEqual([]);
  });

  test('is what the team says it is', async () => {
    expect((await check(targets, TRACKER, { pack: await answering(targets, 'current') })).verdict).toBe('return');
    expect((await check(targets, TRACKER, { pack: await answering(targets, 'none') })).verdict).toBe('pass');
  });
});

test('the last period is the reported one, in a report that tells of no other', async () => {
  expect(serious(await check(`# Over the last period\n${ONE_WRONG}`, TRACKER))).toEqual(WRONG_CELL);
  expect(serious(await check(`# Last week\n${ONE_WRONG}\n# This week\n${RIGHT}`, TRACKER))).toEqual([]);
});

test('an unknown heading over the tasks that were left out is asked about', async () => {
  const { questions } = await check(`# Sore spots\n${table('Progress', '20%')}`, LATE);
  expect(questions).toMatchObject([
    { kind: 'heading', quote: 'Sore spots', choices: [{ is: 'delayed' }, { is: 'none' }] },
  ]);
  const pack = weeklyWith('states: { delayed: { en: { heading: [Sore spots] } } }');
  expect((await check(`# Sore spots\n${table('Progress', '20%')}`, LATE, { pack })).verdict).toBe('pass');
});

test.each([
  ['a count given with its whole', '|Item|Value\n|Delayed|0 of 5', ['error wrong-figure delayed']],
  ['the same in Korean', '|구분|건수\n|지연|5건 중 1건', []],
  ['days given as weeks', '|ID|Days late\n|T-1|8 weeks', ['error value-not-in-sources T-1 daysLate']],
  ['a count in words', '|Item|Value\n|Total tasks|5\n|Delayed|three', ['warning cell-not-readable delayed']],
  ['days given as months', '|ID|Days late\n|T-1|8 months', ['warning cell-not-readable T-1 daysLate']],
  ['a week for eight days', '|ID|Days late\n|T-1|1 week', []],
])('%s does not pass unread', async (_, report, expected) => {
  expect(serious(await check(`# Delayed\n|ID\n|T-1\n# Summary\n${report}`, LATE))).toEqual(expected);
});

test.each(['○ Lighting completed', '1) Lighting completed'])(
  '%s is no heading of the table beneath it',
  async (line) => {
    expect(serious(await check(`${line}\n${RIGHT}`, TRACKER)).filter((one) => one.startsWith('error'))).toEqual([]);
  },
);

test("a risk's title is no section of delayed tasks", async () => {
  const report = '# Risks\n**Permit delays\n- The council may be slow.\n# Tasks\n|ID|Status\n|T-1|Delayed';
  expect(serious(await check(report, LATE))).toEqual([]);
});

test('a goal that is marked done is held against the sources, and one that is not is a plan', async () => {
  const result = await check('|Goals|- Gate sensors (done)¶- Dock lighting\n|Notes|None', TRACKER);
  expect(result.findings.map(({ layer, key }) => `${layer} ${key}`)).toEqual(['L4 T-1']);
});

test('a dash that clings to a name parts it from what is said, and the line with the week is not counted', async () => {
  const result = await check('Sam Roe- Completed the shelf survey.', TRACKER);
  expect([serious(result), result.coverage.lines]).toEqual([['warning sentence-contradicts-task T-3 done'], 1]);
});

test('a table without a header is known by its values', async () => {
  const rows = '|Gate sensors|20%\n|Dock lighting|35%\n|Shelf survey|50%\n|Cold alerts|66%\n|Fence repair|80%';
  expect(serious(await check(rows, TRACKER))).toEqual(WRONG_CELL);
});

test("a figure in the page's header is compared, and a form's number there is not", async () => {
  const withHeader = async (text) =>
    (await analysis(documentOf(`${STATED}\n${RIGHT}`, [{ kind: 'header', text }]))).result;
  expect((await withHeader('Total tasks: 9')).findings).toMatchObject([{ severity: 'warning', expected: '5' }]);
  expect((await withHeader('Form 7, page 2')).verdict).toBe('pass');
});

test('a value in a box of its own is the value of the cell around it', async () => {
  const document = documentOf(`${STATED}\n${RIGHT}\n\n|66%`);
  const box = document.blocks.pop();
  Object.assign(document.blocks[1].rows[4][1], { text: '', blocks: [box] });
  expect(serious((await analysis(document)).result)).toEqual(WRONG_CELL);
});

test.each([
  ['report 2026-W36.docx', 'hold'],
  ['주간보고_20260814.docx', 'hold'],
  ['report 2026-W35.docx', 'pass'],
  ['report 2026-08-31.docx', 'pass'],
  ['Weekly report 3.docx', 'pass'],
  ['7주차 보고.docx', 'pass'],
])('the report of week 35, saved as %s, has the verdict %s', async (file, verdict) => {
  expect((await analysis(documentOf(`${STATED}\n${RIGHT}`), { file })).result.verdict).toBe(verdict);
});

test('of a file that grows weekly only the latest section is checked, or the one that is asked for', async () => {
  const report = `# Week of 2026-08-17\n${ONE_WRONG}\n# Week of 2026-08-24\n${RIGHT}`;
  const latest = await check(report, TRACKER, { head: 'Yard team' });
  expect([latest.period, latest.verdict]).toEqual(['2026-W35', 'pass']);
  expect(latest.unchecked).toContainEqual(expect.objectContaining({ text: 'Week of 2026-08-17' }));
  expect(serious(await check(report, TRACKER, { head: 'Yard team', period: '2026-W34' }))).toEqual(WRONG_CELL);
});

describe('a report of which most was tied to nothing', () => {
  const lines = ['Put up 14 brackets', 'Swept out the north shed', 'Moved 9 pallets indoors', 'Oiled both cranes'];
  const report = `${table('Progress', '20%')}\n# This week\n${lines.map((line) => `- ${line}`).join('\n')}`;

  test('is held, and its verdict says how much was checked', async () => {
    const result = await check(report, TRACKER);
    expect(serious(result)).toEqual(['warning little-was-understood']);
    expect(adviceLine(result, wordingFor('en'))).toContain('2 of 2 table cells and 0 of 4 lines');
  });

  test('does not get a perfect probe', async () => {
    const { missed } = await probe(await analysis(documentOf(`${STATED}\n${report}`)));
    expect(missed.filter(({ kind }) => kind === 'unread').map(({ from }) => from)).toEqual(
      expect.arrayContaining(['14', '9']),
    );
  });
});
