import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { withPassedOver } from '../../src/check/passed-over.js';
import { check, folderWith, serious } from '../check.js';
import { file, FRIDAY, read, sheet, W35, weekly } from './sheets.js';

const found = async (report, sources) => serious(await check(report, sources));

describe('a parent row', () => {
  const PLAN = `WBS,Task,Due,Progress
    1,Cellar,2026-09-30,50%
    1.1,Rack the cider,2026-09-10,40%
    1.2,Scrub the vats,2026-09-30,60%`;

  test('is compared when the report names it', async () => {
    expect(await found('|Task|Progress\n|Cellar|50%', PLAN)).toEqual([]);
    expect(await found('|Task|Progress\n|Cellar|75%', PLAN)).toEqual(['error value-not-in-sources 1 progress']);
  });

  test('is neither required nor counted', async () => {
    const report = '|Item|Value\n|Total tasks|2\n# All tasks\n|Task|Progress\n|Rack the cider|40%\n|Scrub the vats|60%';
    expect(await found(report, PLAN)).toEqual([]);
  });

  test('is not called unfinished for having no status', async () => {
    const plan = 'WBS,Task,Status\n1,Cellar,\n1.1,Rack the cider,Done';
    const { findings } = await check('|Task|Status\n|Cellar|Done\n|Rack the cider|Done', plan);
    expect(findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  });
});

describe("a status that is copied from the task's own row", () => {
  const copied = (status, due) =>
    found(`|ID|Status\n|T-1|${status}`, `ID,Due,Progress,Status\nT-1,${due},50%,${status}`);

  test('is no finding where it is harsher than the dates', async () => {
    expect(await copied('Delayed', '2026-08-28')).toEqual([]);
  });

  test('is a warning where it flatters', async () => {
    expect(await copied('On track', '2026-08-20')).toEqual(['warning left-out T-1 delayed']);
    expect(await copied('Done', '2026-09-20')).toEqual(['warning wrong-label T-1 done']);
  });
});

describe("a member's wording that nobody has explained", () => {
  const REPORT = '# All tasks\n|ID|Progress\n|T-2|30%';
  const sources = (row) => ({
    'log.csv': `Week,ID,Task,Owner,Progress
      2026-W34,T-1,Cider press overhaul,Ann Vale,10%
      2026-W34,T-2,Label printing,Bo Reed,20%
      2026-W35,T-2,Label printing,Bo Reed,30%`,
    'Ann Vale.csv': `Task,Progress\n${row}`,
  });

  test('makes no error of the task that it may mean, though they share no word', async () => {
    const result = await check(REPORT, sources('New seals and ram,35%'));
    expect(serious(result).sort()).toEqual(['warning left-out T-1 notSubmitted', 'warning source-rows-not-linked']);
    expect(result.questions).toMatchObject([{ quote: 'New seals and ram', choices: [{ is: 'T-1' }, { is: 'none' }] }]);
  });

  test("is a task of its own beside one in the tracker's words", async () => {
    const findings = await found(REPORT, sources('Cider press overhaul,35%\nHire pickers,5%'));
    expect(findings).toContain('error missing-from-all-tasks Hire pickers allTasks');
  });
});

test('a zip file among the sources is a doubt if it holds a spreadsheet, and is listed anyway', async () => {
  const folder = folderWith({
    'Ann.zip': zipSync({ 'Ann.csv': strToU8('ID,Progress') }),
    'Photos.zip': zipSync({ 'press.jpg': strToU8('x') }),
  });
  const passed = ['Ann.zip', 'Photos.zip'].map((name) => ({
    file: name,
    path: join(folder, name),
    folders: [],
    kind: 'archive',
  }));
  const sources = read([file('a.xlsx', sheet(['ID|Progress', 'T-1|10%']))]);
  const { doubts, unchecked } = await withPassedOver(sources, passed, weekly, { period: W35, asOf: FRIDAY });
  expect(doubts).toMatchObject([{ kind: 'unreadSource', text: 'Ann.zip' }]);
  expect(unchecked).toHaveLength(2);
});
