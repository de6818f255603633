import { describe, expect, test } from 'vitest';
import { check, remarks, serious } from '../check.js';

const HEADER = 'Week,ID,Due,Progress,Completed on,Status';
/** A task that keeps moving, so that the sources support every judgement. */
const STEADY = '2026-W33,OK-1,2026-12-01,10%,,\n2026-W34,OK-1,2026-12-01,20%,,\n2026-W35,OK-1,2026-12-01,30%,,';
const log = (...rows) => [HEADER, STEADY, ...rows.map((row) => `2026-${row}`)].join('\n');
const SILENT = '|ID|Progress\n|OK-1|30%';
const leftOut = async (...rows) => serious(await check(SILENT, log(...rows)));
const under = async (heading, ...rows) => serious(await check(`# ${heading}\n|ID|Remarks\n|T-1|`, log(...rows)));
const labelled = async (label, ...rows) => serious(await check(`|ID|Status\n|T-1|${label}`, log(...rows)));

const LATE = 'W35,T-1,2026-08-27,50%,,';
const EARLY = 'W35,T-1,2026-09-30,50%,,';
const FINISHED_EARLIER = ['W34,T-1,2026-08-20,100%,2026-08-19,', 'W35,T-1,2026-08-20,100%,2026-08-19,'];
const WENT_BACK = ['W34,T-1,2026-09-30,60%,,', EARLY];

describe('what must be in the report', () => {
  test.each([
    ['due the day before', [LATE], ['error left-out T-1 delayed']],
    ['due that day', ['W35,T-1,2026-08-28,50%,,'], []],
    ['silent for four weeks', ['W31,T-1,2026-08-01,50%,,'], ['error left-out T-1 notSubmitted']],
    ['silent for five weeks', ['W30,T-1,2026-08-01,50%,,'], []],
    ['silent once finished', ['W34,T-1,2026-08-01,100%,,'], []],
    ['below last week', WENT_BACK, ['error left-out T-1 regressed']],
    [
      'the same for three weeks',
      ['W33,T-1,2026-09-30,50%,,', 'W34,T-1,2026-09-30,50%,,', EARLY],
      ['warning left-out T-1 stalled'],
    ],
    ['the same for two weeks', ['W33,T-1,2026-09-30,40%,,', 'W34,T-1,2026-09-30,50%,,', EARLY], []],
    ['at 0% for three weeks', ['W33', 'W34', 'W35'].map((week) => `${week},T-1,2026-09-30,0%,,`), []],
    [
      'finished since last week',
      ['W34,T-1,2026-08-20,90%,,', 'W35,T-1,2026-08-20,100%,,'],
      ['warning left-out T-1 completed'],
    ],
    ['finished earlier', FINISHED_EARLIER, []],
    ['new, and completed this week', ['W35,T-1,2026-08-20,100%,2026-08-25,'], ['warning left-out T-1 completed']],
    ['new, and completed before', ['W35,T-1,2026-08-20,100%,2026-08-21,'], []],
    ['late and cancelled', [`${LATE}Cancelled`], []],
    ['late, gone back and on hold', ['W34,T-1,2026-08-27,60%,,', `${LATE}보류`], []],
    ['silent and on hold', ['W34,T-1,2026-08-27,60%,,On hold'], []],
    ['late only in a later week', ['W36,T-1,2026-08-27,50%,,'], ['warning overdue-in-later-week T-1']],
  ])('a task that is %s', async (_, rows, findings) => {
    expect(await leftOut(...rows)).toEqual(findings);
  });

  test('without a progress column, done is 100% and any other status is under it', async () => {
    const tracker =
      'ID,Due,Status\nT-1,2026-08-20,Done\nT-2,2026-08-20,Waiting for parts\nT-3,2026-08-20,\nT-4,2026-09-20,New';
    expect(serious(await check('|ID|Due\n|T-4|2026-09-20', tracker))).toEqual([
      'error left-out T-2 delayed',
      'error left-out T-3 delayed',
    ]);
  });

  test('all tasks means every task with a row this week, and other tables may be subsets', async () => {
    expect(serious(await check(`# All tasks\n${SILENT}`, log(EARLY)))).toEqual([
      'error missing-from-all-tasks T-1 allTasks',
    ]);
    expect(serious(await check(`# Key tasks\n${SILENT}`, log(EARLY)))).toEqual([]);
  });

  test('"Overall status" means all tasks only over a table that has most of them', async () => {
    const sources = log(...[1, 2, 3, 4].map((n) => `W35,T-${n},2026-09-30,50%,,`));
    const overall = (...ids) => `# 3. 전체 현황\n${SILENT}${ids.map((n) => `\n|T-${n}|50%`).join('')}`;
    expect(serious(await check(overall(1, 2, 3), sources))).toEqual(['error missing-from-all-tasks T-4 allTasks']);
    expect(serious(await check(overall(1), sources))).toEqual([]);
  });

  test("an omission points at the task's source row and at its section's heading, not at a row", async () => {
    const { findings } = await check(`# Delayed\nNone\n# Others\n${SILENT}`, log(LATE));
    expect(findings[0]).toMatchObject({ layer: 'L3', source: { file: 'log.csv', cell: 'B5' } });
    expect(findings[0].report).toEqual({ section: 'Delayed', paragraph: 2 });
  });
});

describe('disclosure', () => {
  test('where there is a section, only standing in it will do', async () => {
    const report = '# Delayed\nNone\n# Others\n|ID|Status\n|T-1|Delayed\n# Comments\nT-1 is delayed.';
    expect(serious(await check(report, log(LATE)))).toEqual(['error left-out T-1 delayed']);
  });

  test('where there is none, a label or a sentence is enough', async () => {
    expect(await labelled('Delayed', LATE)).toEqual([]);
    expect(serious(await check(`${SILENT}\nT-1 is behind schedule.`, log(LATE)))).toEqual([]);
  });

  test('a sentence that names the task in words that are not understood makes the omission a warning', async () => {
    expect(serious(await check(`${SILENT}\nT-1 is a saga, as ever.`, log(LATE)))).toEqual([
      'warning left-out T-1 delayed',
    ]);
  });

  test("a remark in the task's row, which says nothing of it, excuses nothing", async () => {
    expect(serious(await check('|ID|Remarks\n|T-1|Site meeting', log(LATE)))).toEqual(['error left-out T-1 delayed']);
  });

  test('so does a status label that is not understood', async () => {
    expect(await labelled('Code violet', LATE)).toEqual(['warning left-out T-1 delayed']);
  });

  test('a selection of delays discloses those that it lists', async () => {
    expect(await under('주요 지연 과제', LATE)).toEqual([]);
  });

  test('a bare "Completed" discloses what was completed this week', async () => {
    expect(await under('Completed', 'W34,T-1,2026-08-20,90%,,', 'W35,T-1,2026-08-20,100%,,')).toEqual([]);
  });

  test('an overdue task that was not submitted may also stand under delays, and be counted there', async () => {
    const report =
      '|Item|Value\n|Delayed|1\n# Delayed\n|ID|Due\n|T-1|2026-08-20\n# Not submitted\n|ID|Due\n|T-1|2026-08-20';
    expect(serious(await check(report, log('W34,T-1,2026-08-20,50%,,')))).toEqual([]);
  });

  test('a task silent for over four weeks may stand under not submitted', async () => {
    expect(await under('Not submitted', 'W28,T-1,2026-09-30,50%,,')).toEqual([]);
  });

  test('a task finished earlier may stand under a bare 완료', async () => {
    expect(await under('완료', ...FINISHED_EARLIER)).toEqual([]);
  });
});

describe('listings and labels that do not hold', () => {
  test('are errors where they flatter or are plainly false', async () => {
    expect(await under('Completed this week', EARLY)).toEqual(['error wrongly-listed T-1 completed']);
    expect(await under('Delayed', ...FINISHED_EARLIER)).toEqual(['error wrongly-listed T-1 delayed']);
    expect(await labelled('Done', EARLY)).toEqual(['error wrong-label T-1 done']);
    const onTrack = (heading) => `# ${heading}\n|ID|Status\n|T-1|On track`;
    expect(serious(await check(onTrack('Delayed'), log(LATE)))).toEqual(['error wrong-label T-1 onTrack']);
    expect(serious(await check(onTrack('Regressed'), log(...WENT_BACK)))).toEqual(['error wrong-label T-1 onTrack']);
  });

  test('are warnings where they are only over-cautious', async () => {
    expect(await under('Delayed', EARLY)).toEqual(['warning wrongly-listed T-1 delayed']);
    expect(await labelled('Delayed', EARLY)).toEqual(['warning wrong-label T-1 delayed']);
  });

  test('"In progress" is true of any unfinished task', async () => {
    expect(serious(await check('# Delayed\n|ID|Status\n|T-1|In progress', log(LATE)))).toEqual([]);
  });

  test('the same task twice in one table is a warning', async () => {
    expect(serious(await check(`${SILENT}\n|OK-1|30%`, log()))).toEqual(['warning row-repeated OK-1']);
  });
});

describe('what the sources cannot settle', () => {
  test('a judgement without an earlier week is unchecked, and a report that states it is not contradicted', async () => {
    const report = '|Item|Value\n|Regressed|1\n# Regressed\n|ID|Last week|Progress|Status\n|T-1|60%|50%|Regressed';
    const result = await check(report, 'ID,Due,Progress\nT-1,2026-09-30,50%');
    expect(result.verdict).toBe('pass');
    expect(result.unchecked.map(({ field, column }) => field ?? column)).toEqual(
      expect.arrayContaining(['regressed', 'stalled', 'notSubmitted', 'Last week']),
    );
  });

  test.each(['', '#REF!', 'TBD'])(
    'an overdue task whose progress is "%s" gives one warning, listed or not',
    async (progress) => {
      const sources = log('W34,T-1,2026-08-20,40%,,', `W35,T-1,2026-08-20,${progress},,`);
      for (const report of [
        `|Item|Value\n|Delayed|0\n# Delayed\nNone\n# Others\n${SILENT}`,
        '|Item|Value\n|Delayed|1\n# Delayed\n|ID|Progress|Status\n|T-1|50%|Delayed',
      ]) {
        const result = await check(report, sources);
        expect(serious(result)).toEqual(['warning cannot-be-judged T-1']);
        expect(result.findings[0].source).toEqual({ file: 'log.csv', cell: 'D6' });
      }
    },
  );

  test('with only this week at hand, a task that was not submitted is not called unknown', async () => {
    const report =
      '|Item|Value\n|Total tasks|2\n|Not submitted|1\n# Not submitted\n|ID|Due\n|T-9|2026-10-01\n# Others\n|ID|Progress\n|T-1|50%';
    const tracker = 'ID,Due,Progress\nT-1,2026-09-30,50%';
    expect(serious(await check(report, tracker))).toEqual([]);
    expect(serious(await check(report.replace('tasks|2', 'tasks|5'), tracker))).toEqual(['error wrong-figure total']);
  });

  test('a column of dates under an unknown header is named, with the YAML that makes it the due date', async () => {
    const { unchecked } = await check(
      '|ID|Progress\n|T-1|50%',
      'ID,Kick-off,Ship by,Progress\nT-1,2026-07-01,2026-08-20,50%',
    );
    expect(unchecked).toContainEqual({
      source: { file: 'log.csv', cell: 'C1' },
      text: 'Ship by',
      reason: expect.stringContaining('due: { en: ["Ship by"] }'),
    });
  });

  test('remarks on the sources do not change the verdict', async () => {
    const sources =
      'ID,Due,Progress,Status,Issues\nT-1,2026-08-20,50%,,\nT-2,2026-09-20,0%,Done,\nT-3,2026-09-20,#REF!,,';
    const result = await check('# Delayed\n|ID|Progress\n|T-1|50%', sources);
    expect(result.verdict).toBe('pass');
    expect(remarks(result)).toEqual([
      'info source-cell-not-readable T-3 progress',
      'info done-below-full-progress T-2',
      'info late-without-issue T-1',
    ]);
  });
});
