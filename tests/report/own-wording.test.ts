import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/check/analyse.js';
import { readSpreadsheet } from '../../src/formats/read-spreadsheet.js';
import { check, serious, STATED, weeklyWith } from '../check.js';
import { documentOf, weekly } from './build.js';

const LOG = `
  Week,ID,Task,Owner,Due,Progress,RAG,Work done,Next steps,Issues
  2026-W34,T-1,Orchard irrigation pump replacement,Ann Lee,2026-09-11,20%,Green,,,
  2026-W34,T-2,Orchard frost netting for the lower terraces,Bob Ray,2026-09-18,30%,Green,,,
  2026-W34,T-3,Cellar humidity logger installation,Cy Dunn,2026-09-25,45%,Green,,,
  2026-W34,T-4,Cellar barrel rack extension,Ann Lee,2026-10-02,50%,Green,,,
  2026-W34,T-5,Recruit harvest pickers from local colleges,Bob Ray,2026-10-09,5%,Green,,,
  2026-W35,T-1,Orchard irrigation pump replacement,Ann Lee,2026-09-11,40%,Green,Plinth poured,Connect the pipework,
  2026-W35,T-2,Orchard frost netting for the lower terraces,Bob Ray,2026-09-18,35%,Red,Posts driven,Tension the wires,Supplier cancelled the mesh order
  2026-W35,T-3,Cellar humidity logger installation,Cy Dunn,2026-09-25,60%,Green,Cables pulled,Calibrate the probes,
  2026-W35,T-4,Cellar barrel rack extension,Ann Lee,2026-10-02,75%,Amber,Timber delivered,Bolt the uprights,
  2026-W35,T-5,Recruit harvest pickers from local colleges,Bob Ray,2026-10-09,10%,Green,Posters printed,Hold interviews,`;
const LATE = LOG.replaceAll('2026-09-11', '2026-08-21');
const asked = ({ questions }) => questions.map(({ kind, quote }) => `${kind} ${quote}`);

describe('a line of figures', () => {
  const rest = '□ Issues\n- Irrigation pump is overdue';

  test.each([
    '5 tasks : Done 0 / Delayed 1',
    'Delayed 1',
    '관리 과제 5건 : 진행 4 / 지연 1',
    '# Done 0 / Delayed 1\n# Notes',
  ])('opens no section: %s', async (line) => {
    expect(serious(await check(`${line}\n${rest}`, LATE)).filter((one) => one.includes('left-out T-1'))).toEqual([]);
  });

  test('a heading with its count still does', async () => {
    const result = await check(`□ Delayed (1)\n- Cellar barrel rack extension\n□ Notes\n- T-1 is overdue`, LATE);
    expect(serious(result)).toContain('error left-out T-1 delayed');
  });
});

describe('a table under headers of its own', () => {
  const ROWS = `
    |Orchard|Pump|Ann|11 Sep|40%|Green
    |Orchard|Frost netting|Bob|18 Sep|35%|Red
    |Cellar|Humidity loggers|Cy|25 Sep|60%|Green
    |Cellar|Barrel racks|Ann|2 Oct|75%|Amber
    |People|Picking|Bob|9 Oct|10%|Green`;
  const table = (rows = ROWS, names = 'Area|Thing') => `|${names}|With|Wanted|How far|Mood${rows}`;

  test.each(['Area|Thing', 'Project|Thing'])('is read by its values, beside a column of groups: %s', async (names) => {
    const result = await check(table(ROWS, names), LOG);
    expect(serious(result)).toEqual([]);
    expect(asked(result)).toEqual([]);
  });

  test.each([
    ['Pump|Ann', 'Pump|Cy', 'T-1 owner', 'With'],
    ['25 Sep', '15 Sep', 'T-3 due', 'Wanted'],
    ['75%', '85%', 'T-4 progress', 'How far'],
    ['35%|Red', '35%|Green', 'T-2 onTrack', 'Mood'],
  ])('a cell that differs is a warning, and its column a question: %s', async (right, wrong, about, header) => {
    const result = await check(table(ROWS.replace(right, wrong)), LOG);
    expect(serious(result)).toEqual([expect.stringMatching(new RegExp(`^warning \\S+ ${about}$`))]);
    expect(asked(result)).toEqual([`column ${header}`]);
  });

  test('once the column is known, it is an error', async () => {
    const pack = weeklyWith('facts: { tasks: { labelColumn: { en: [Mood] } } }');
    const result = await check(table(ROWS.replace('35%|Red', '35%|Green')), LOG, { pack });
    expect(serious(result)).toEqual(['error milder-than-own-status T-2 onTrack']);
  });

  test.each([
    ['녹', '황', '적'],
    ['정상', '주의', '위험'],
  ])('lights may be %s, %s and %s', async (green, amber, red) => {
    const rows = ROWS.replaceAll('Green', green).replace('Amber', amber);
    expect(serious(await check(table(rows.replace('Red', red)), LOG))).toEqual([]);
    expect(serious(await check(table(rows.replace('Red', green)), LOG))).toEqual([
      'warning milder-than-own-status T-2 onTrack',
    ]);
  });

  test('people who are not the owners are not compared', async () => {
    expect(serious(await check(table(ROWS.replaceAll(/Ann|Bob/g, 'Cy')), LOG))).toEqual([]);
  });

  test('a short name is linked beside one wrong value of two, and a stranger is not', async () => {
    const rows = '|Task|Due|Progress\n|Frost netting|18 Sep|35%\n|Barrel racks|2 Oct|75%\n';
    expect(serious(await check(`${rows}|Pump|11 Sep|55%`, LOG))).toEqual(['error value-not-in-sources T-1 progress']);
    expect(serious(await check(`${rows}|Pump house roof|11 Sep|55%`, LOG))).toEqual(['warning rows-not-linked']);
  });
});

describe('lists under headings in the lead’s own words', () => {
  const RESULTS = '# How it went\n- The pump has its plinth poured\n- Cables pulled for the humidity loggers';
  const PLANS = '# On the bench\n- Connect the pump pipework\n- Calibrate the logger probes';
  const ISSUES = '# Losing sleep\n- The supplier cancelled our frost netting order';

  async function sorted(report, pack = weekly) {
    const workbook = await readSpreadsheet('log.csv', Buffer.from(LOG.trim().replace(/\n +/g, '\n')));
    const document = documentOf(`${STATED}\n${report}`);
    const sources = [{ file: 'log.csv', folders: [], workbook }];
    const { evidence, result } = await analyse({ pack, sources, report: { file: 'report.docx', document } });
    const lines = evidence.claims.tied.filter(({ entry }) => entry);
    return { kinds: lines.map(({ plan, issue }) => (plan ? 'plan' : issue ? 'issue' : 'result')).join(' '), result };
  }

  test('hold what their lines retell of the members’ columns', async () => {
    const { kinds, result } = await sorted(`${RESULTS}\n${PLANS}\n${ISSUES}`);
    expect(kinds).toBe('result result plan plan issue');
    expect(asked(result)).toEqual([]);
  });

  test('so a member’s issue is missed in a report that has plans', async () => {
    expect(serious((await sorted(`${RESULTS}\n${PLANS}`)).result)).toEqual(['warning member-issue-left-out T-2']);
  });

  test('a telling word is enough, and holds under a sub-heading', async () => {
    const { kinds } = await sorted(`${RESULTS}\n# Our worries\n## Outdoors\n- Frost netting\n# Looking ahead\n- Pump`);
    expect(kinds).toBe('result result issue plan');
  });

  test('where nothing tells, it is a question, whose answer is a word of the pack', async () => {
    const report = `${RESULTS}\n# On the bench\n- More on the irrigation pump\n- Barrel rack again`;
    const [question] = (await sorted(report)).result.questions;
    expect(question).toMatchObject({ kind: 'heading', quote: 'On the bench' });
    expect(question.choices.map(({ is }) => is)).toEqual(['results', 'plans', 'issues']);
    const { kinds, result } = await sorted(report, weeklyWith('words: { en: { otherTime: [On the bench] } }'));
    expect([kinds, asked(result)]).toEqual(['result result plan plan', []]);
  });
});

describe('a task that was completed this week', () => {
  const DONE = LOG.replace('40%', '100%');
  const omitted = async (report) => serious(await check(report, DONE)).filter((one) => one.includes(' left-out'));
  const OTHER = '|ID|Progress\n|T-3|60%';

  test('needs no more than its 100%, or a line about the work', async () => {
    expect(await omitted(`${OTHER}\n|T-1|100%`)).toEqual([]);
    expect(await omitted(`${OTHER}\n# This week\n- The irrigation pump is humming away`)).toEqual([]);
  });

  test('is missed among plans, and where there is a section for it', async () => {
    const warning = ['warning left-out T-1 completed'];
    expect(await omitted(`${OTHER}\n# Next week\n- Paint the irrigation pump`)).toEqual(warning);
    expect(await omitted(`${OTHER}\n|T-1|100%\n# Completed this week\nNone`)).toEqual(warning);
  });
});
