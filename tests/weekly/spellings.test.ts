import { describe, expect, test } from 'vitest';
import { check, serious } from '../check.js';

const HEADER = 'ID,Task,Owner,Due,Progress';
const week = (a, b, c) =>
  [
    `T-1,Gate sensors,Ann Lee,2026-09-30,${a}%`,
    `T-2,Dock lighting,김하늘,2026-09-30,${b}%`,
    `T-3,Yard survey,Bob Ray,2026-09-30,${c}%`,
  ].filter((row) => !row.includes('undefined'));
const logOf = (weeks, header = 'Week') =>
  [`${header},${HEADER}`, ...Object.entries(weeks).flatMap(([name, rows]) => rows.map((row) => `${name},${row}`))].join(
    '\n',
  );
const LOG = logOf({ '2026-W34': week(30, 55, 70), '2026-W35': week(40, 55, 75) });
const found = async (report, sources = LOG) => {
  const result = await check(report, sources);
  return [...serious(result), ...result.unchecked.filter(({ table }) => table).map(({ reason }) => reason)];
};
const WRONG_PROGRESS = ['error value-not-in-sources T-1 progress'];

describe("a report's columns", () => {
  test.each([
    ['|ID|W34|W35\n|T-1|30%|41%'],
    ['|ID|진척률(8/21)|진척률(8/28)\n|T-1|30%|41%'],
    ['|ID|This week\n|T-1|41%'],
    ['|ID|Progress|<|<\n|^|Previous|Current|+/-\n|T-1|30%|41%|+10'],
    ['|ID|Progress (last week)\n|T-1|41% (30%)'],
    ['|ID|Progress (last week)|Progress (this week)\n|T-1|30%|41%'],
    ['|ID|진척률(증감)\n|T-1|41% (+10%p)'],
  ])('are told apart by their weeks and their values: %s', async (table) => {
    expect(await found(table)).toEqual(WRONG_PROGRESS);
  });

  test('an unknown one that repeats a field of the sources is that field', async () => {
    const { unchecked } = await check('|ID|How far|Weight\n|T-1|40%|20%\n|T-2|55%|30%\n|T-3|75%|50%', LOG);
    expect(unchecked.flatMap(({ column }) => column ?? [])).toEqual(['Weight']);
  });

  test.each(['변동 없음', 'no change', '→'])('a change of "%s" is zero', async (text) => {
    expect(await found(`|ID|Change\n|T-2|${text}\n|T-3|+5`)).toEqual([]);
    expect(await found(`|ID|Change\n|T-1|+11\n|T-2|${text}`)).toEqual(['error value-not-in-sources T-1 change']);
  });

  test('"New" stands in for the last week of a task that had none', async () => {
    const log = logOf({ '2026-W34': week(30, 55), '2026-W35': week(40, 55, 75) });
    expect(await found('|ID|Last week|Change\n|T-1|30%|+10\n|T-3|New|신규', log)).toEqual([]);
  });

  test('a fall needs no sign', async () => {
    const log = logOf({ '2026-W34': week(50), '2026-W35': week(40) });
    expect(await found('# 역행\n|ID|하락폭\n|T-1|10%p', log)).toEqual([]);
    expect(await found('# 역행\n|ID|하락폭\n|T-1|15%p', log)).toEqual(['error value-not-in-sources T-1 fall']);
  });

  test.each([
    'T-2|개발팀 김하늘',
    'T-2|개발1팀/김하늘',
    'T-2|김하늘¶대리',
    'T-1|@Ann Lee',
    'T-1|Ann Lee, Gate team',
    'T-1|A. Lee',
    'T-1|Ann',
  ])('%s names the owner', async (row) => expect(await found(`|ID|Owner\n|${row}`)).toEqual([]));

  test.each(['B. Lee', 'Ann Ray', 'Gate team'])('%s is somebody else', async (owner) => {
    expect(await found(`|ID|Owner\n|T-1|${owner}`)).toEqual(['error value-not-in-sources T-1 owner']);
  });

  test('a table without a header goes on, although its ids are inside the names', async () => {
    const report =
      '# All tasks\n|Task|Progress\n|[T-2] Dock lighting|55%\n\n|[T-1] Gate sensors|41%\n|[T-3] Yard survey|75%';
    expect(await found(report)).toEqual(WRONG_PROGRESS);
  });
});

describe('a summary', () => {
  test.each([
    ['|항목|현황\n|전체 과제|3건\n|지연|1건'],
    ['|3|1\n|Total tasks|Delayed'],
    ['|Item|Count|Tasks\n|Total tasks|3|\n|Delayed|1|T-1'],
    ['|Item|Value\n|No update|0\n|Delayed|1'],
  ])('is read as figures: %s', async (table) => {
    expect(await found(table)).toEqual(['error wrong-figure delayed']);
  });

  test('overall progress may be weighted, so a difference is a warning', async () => {
    expect(await found('|Item|Value\n|Overall progress|56.7%')).toEqual([]);
    expect(await found('|Item|Value\n|Overall progress|50%')).toEqual(['warning wrong-figure overall']);
  });

  test('an average is wrong only if no value of a blank progress could give it', async () => {
    const log = LOG.replace('75%', '');
    expect(await found('|Item|Value\n|Average progress|56.7%', log)).toEqual([]);
    expect(await found('|Item|Value\n|Average progress|70%', log)).toEqual(['error wrong-figure average']);
  });
});

describe('tasks that were not submitted', () => {
  const log = logOf({ '2026-W34': week(30, 55, 70), '2026-W35': week(40) });

  test.each(['T-2, T-3', 'Dock lighting¶Yard survey'])('may share a cell: %s', async (tasks) => {
    expect(serious(await check(`# Not submitted\n|Task\n|${tasks}`, log))).toEqual([]);
  });

  test('are a warning under a heading that is not known, unless others stand beside them', async () => {
    const table = '# Radio silence\n|ID|Task\n|T-2|Dock lighting\n|T-3|Yard survey';
    const leftOut = (severity) => ['T-2', 'T-3'].map((key) => `${severity} left-out ${key} notSubmitted`);
    expect(await found(table, log)).toEqual(leftOut('warning'));
    expect(await found(`${table}\n|T-1|Gate sensors`, log)).toEqual(leftOut('error'));
  });
});

describe("the sources' weeks", () => {
  const REPORT = '|ID|Last week|Progress\n|T-1|30%|41%';
  const csv = (rows) => [HEADER, ...rows].join('\n');

  test.each([
    ['34주.csv', '35주.csv'],
    ['log_2026_34.csv', 'log_2026_35.csv'],
    ['8월/3주차/a.csv', '8월/4주차/a.csv'],
    ['2026/08/21/a.csv', '2026/08/28/a.csv'],
  ])('come from the names %s and %s', async (last, current) => {
    expect(await found(REPORT, { [last]: csv(week(30)), [current]: csv(week(40)) })).toEqual(WRONG_PROGRESS);
  });

  test.each([['ID,Due,W34,W35\nT-1,2026-09-30,30%,40%'], ['과제ID,마감일,전주,금주\nT-1,2026-09-30,30%,40%']])(
    'may be the headers of the progress columns: %s',
    async (source) => {
      expect(await found(REPORT, source)).toEqual(WRONG_PROGRESS);
    },
  );

  test('are found under an unknown header', async () => {
    const more = ['T-4,Roof repair,Cy,2026-09-30,0%'];
    const log = logOf({ '2026-W34': [...week(30, 5, 5), ...more], '2026-W35': [...week(40, 6, 6), ...more] }, 'Round');
    expect(await found(REPORT, log)).toEqual(WRONG_PROGRESS);
  });

  test('are refused where a history does not say them', async () => {
    const log = logOf({ a: week(20, 50, 60), b: week(30, 55, 70), c: week(40, 60, 75) }, 'Round');
    await expect(check(REPORT, log)).rejects.toMatchObject({ code: 'period-not-recognised' });
  });
});

test.each([
  ['Cancelled by client', []],
  ['On hold until May', []],
  ['보류 - 예산 문제', []],
  ['Complete by Friday', ['error left-out T-1 delayed']],
])('a status may be followed by its reason: %s', async (status, findings) => {
  const source = `ID,Due,Status\nT-1,2026-08-20,${status}\nT-2,2026-09-20,In progress`;
  expect(serious(await check('|ID|Due\n|T-2|2026-09-20', source))).toEqual(findings);
});

test('a table without a header goes on, although it opens with a band', async () => {
  const report = '# All tasks\n|ID|Progress\n|T-2|55%\n|T-3|75%\n\n|Ann Lee|<\n|T-1|41%';
  expect(await found(report)).toEqual(WRONG_PROGRESS);
});
