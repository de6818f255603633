import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openRoot } from '../../src/check/root.js';
import { Session } from '../../src/check/session.js';
import { verify } from '../../src/index.js';
import { check, folderWith, serious } from '../check.js';
import { cli } from '../cli.js';

const UNSEEN = 'warning no-source-seen';
const tableOf = (...rows) =>
  ['| Task | Due | Progress |', '|---|---|---|', ...rows.map((row) => `| ${row} |`)].join('\n');
const OVEN = 'Oven repair | 2026-08-20 | 50%';
const FLOUR = 'Flour audit | 2026-10-01 | 40%';
const SIGN = 'Shop sign | 2026-10-01 | 10%';

const reportOf = ({ week = 35, rows = [OVEN, FLOUR], rest = '## Delayed\n\n- Oven repair' } = {}) =>
  `# Bakery weekly\n\nWeek 2026-W${week}\n\n## All tasks\n\n${tableOf(...rows)}\n\n${rest}\n`;

const alone = (report, others = {}) => verify({ report: join(folderWith({ 'b.md': report, ...others }), 'b.md') });

describe('a report without sources', () => {
  test('says that none was seen, and does not count its own table as checked', async () => {
    const result = await alone(reportOf());
    expect([result.verdict, result.sourceFiles, serious(result)]).toEqual(['hold', [], [UNSEEN]]);
    expect(result.coverage).toMatchObject({ cells: 6, checked: 0 });
  });

  test('is held against its own table, and points at no source', async () => {
    const result = await alone(reportOf({ rest: '## Delayed\n\nNone.\n\n## Notes\n\nThe flour audit is done.' }));
    expect(serious(result)).toEqual([
      'error left-out Oven repair delayed',
      UNSEEN,
      'warning sentence-contradicts-task Flour audit done',
    ]);
    expect(result.findings.filter(({ source }) => source)).toEqual([]);
  });

  test("is held against last week's table", async () => {
    const last = reportOf({ week: 34, rows: [OVEN, 'Flour audit | 2026-09-10 | 60%', SIGN] });
    expect(serious(await alone(reportOf(), { 'a.md': last })).sort()).toEqual([
      'error left-out Flour audit regressed',
      'warning dropped-from-own-table Shop sign',
      'warning due-date-moved-silently Flour audit',
      UNSEEN,
    ]);
  });

  test('takes tables under one header for one, and leaves a table of plans out', async () => {
    const plans = tableOf('Van lease | 2026-10-01 | 30%', 'Till upgrade | 2026-10-01 | 30%', 'Menu | 2026-10-01 | 30%');
    const parts = `## Kitchen\n\n${tableOf(FLOUR)}\n\n## Shop\n\n${tableOf(SIGN)}\n\n## Next week\n\n${plans}`;
    const counting = (total) => alone(`# Bakery weekly\n\nWeek 2026-W35\n\n- Total tasks: ${total}\n\n${parts}`);
    expect(serious(await counting(2))).toEqual([UNSEEN]);
    expect(serious(await counting(3))).toEqual([UNSEEN, 'warning line-contradicts-figure total']);
  });

  test('is refused if it has no task table', async () => {
    await expect(check('The oven is repaired.', {})).rejects.toMatchObject({ code: 'no-sources' });
  });

  test('is checked alike on the command line and under a root, where sources that lie near still come first', async () => {
    const folder = folderWith({ 'b.md': reportOf() });
    const { stdout, status } = await cli(['check', join(folder, 'b.md')]);
    expect([status, stdout]).toEqual([0, expect.stringContaining('no source was seen')]);
    const under = async (root) => (await new Session(openRoot(root)).check({ report: 'b.md' })).result;
    expect(serious(await under(folder))).toEqual([UNSEEN]);
    const tracker = 'Task,Due,Progress\nOven repair,2026-08-20,50%\nFlour audit,2026-10-01,40%';
    expect((await under(folderWith({ 'b.md': reportOf(), 't.csv': tracker }))).verdict).toBe('pass');
  });
});
