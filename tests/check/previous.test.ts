import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findPrevious } from '../../src/check/previous.js';
import { openRoot } from '../../src/check/root.js';
import { Session } from '../../src/check/session.js';
import { inputsOf } from '../../src/cli/check-inputs.js';
import { verify } from '../../src/index.js';
import { recordOf } from '../../src/records/record.js';
import { tokenOf } from '../../src/records/token.js';
import { folderWith, serious } from '../check.js';
import { connect } from '../mcp/client.js';
import { documentOf, weekly } from '../report/build.js';

const TRACKER = `Week,ID,Task,Due,Progress
2026-W34,T-1,Oven repair,2026-10-01,20%
2026-W34,T-2,Flour audit,2026-10-01,40%
2026-W35,T-1,Oven repair,2026-10-01,50%
2026-W35,T-2,Flour audit,2026-10-01,40%`;

const reportOf = (week, done, plan, title = 'Bakery weekly') =>
  `# ${title}\n\nWeek 2026-W${week}\n\n## Accomplishments\n\n- ${done}\n\n## Next week\n\n- ${plan}\n`;
const LAST = reportOf(34, 'Oven repair: ordered the thermostat', 'Weigh the sacks for the flour audit');
const THIS = reportOf(35, 'Oven repair: fitted the door', 'Test the oven');
const DROPPED = ['warning plan-not-followed-up T-2'];

function checkIn(files, report, { sources = 'tracker.csv', previous = undefined } = {}) {
  const folder = folderWith({ [report]: THIS, 'tracker.csv': TRACKER, ...files });
  const at = (path) => path && join(folder, path);
  return verify({ report: at(report), sources: [at(sources)], previous: at(previous) });
}

describe("last week's report is found", () => {
  test.each([
    ['beside the report, by the week that it states', 'b.md', 'a.md', 'tracker.csv'],
    ['among the sources', 'out/report.md', 'archive/old/report 2026-08-21.md', '.'],
    ["in last week's folder", '2026-W35/report.md', '2026-W34/report.md', 'tracker.csv'],
    ['where reports are named for the Monday after', 'report 2026-08-31.md', 'report 2026-08-24.md', 'tracker.csv'],
  ])('%s', async (_, report, last, sources) => {
    const result = await checkIn({ [last]: LAST }, report, { sources });
    expect(result.previousFile.endsWith(`/${last}`)).toBe(true);
    expect(serious(result)).toEqual(DROPPED);
  });

  test('past a neighbour that cannot be read', async () => {
    expect(serious(await checkIn({ 'r W34.docx': 'broken', 'r W34 final.md': LAST }, 'r W35.docx.md'))).toEqual(
      DROPPED,
    );
  });

  test.each([
    ['an older report', { 'a.md': LAST.replace('W34', 'W33') }],
    ["a member's own note", { 'Ann 2026-W34.md': LAST.replace('Bakery weekly', 'What Ann did') }],
  ])('and is not %s', async (_, files) => {
    const result = await checkIn(files, 'b.md');
    expect([result.verdict, result.previousFile]).toEqual(['pass', undefined]);
  });

  test('without opening more than three of many', async () => {
    const opened = [];
    const file = (path) => ({ path, file: path, document: documentOf('Week 2026-W20') });
    const paths = Array.from({ length: 500 }, (_, at) => `/r/report (${at + 100}).md`);
    const read = async (path) => (opened.push(path), file(path));
    await findPrevious(file(paths[300]), paths, { pack: weekly, time: { period: 1 } }, read);
    expect(opened).toEqual([paths[299], paths[301], paths[298]]);
  });
});

describe('a report that is named as the previous one', () => {
  test('may lie anywhere and be older', async () => {
    const result = await checkIn({ 'x/y.md': LAST.replace('W34', 'W30') }, 'b.md', { previous: 'x/y.md' });
    expect(serious(result)).toEqual(DROPPED);
  });

  test.each([
    ['missing.md', 'missing.md'],
    ['broken.docx', 'broken.docx'],
    ['later.md', 'later than 2026-W35'],
    ['b.md', 'both as the report and as the previous one'],
  ])('is refused if it is %s', async (previous, reason) => {
    const result = await checkIn({ 'broken.docx': '\0\0', 'later.md': LAST.replace('W34', 'W36') }, 'b.md', {
      previous,
    });
    expect(result).toMatchObject({ ok: false, reason: expect.stringContaining(reason) });
  });
});

describe("last week's report is an input like the others", () => {
  const team = () => folderWith({ 'W34.md': LAST, 'W35.md': THIS, 'tracker.csv': TRACKER });

  test('of the session, the token, the record and the watch', async () => {
    const folder = team();
    const session = new Session(openRoot(folder));
    const before = await session.check({ report: 'W35.md' });
    writeFileSync(join(folder, 'W34.md'), `${readFileSync(join(folder, 'W34.md'))}\n`);
    const after = await session.check({ report: 'W35.md' });
    expect(tokenOf(after)).not.toBe(tokenOf(before));
    const circumstances = { root: session.root.folder, through: 'cli', now: new Date(0) };
    expect(recordOf(after, { token: tokenOf(after), verdict: 'hold' }, circumstances).inputs.previous.path).toBe(
      'W34.md',
    );
    const watched = inputsOf(
      [join(folder, 'W35.md')],
      { sources: [join(folder, 'tracker.csv')] },
      { passedOver: true },
    );
    expect(watched).toContain(join(folder, 'W34.md'));
  });

  test('over MCP, where it stays under the root', async () => {
    const [folder, outside] = [team(), folderWith({ 'last.md': LAST })];
    const { call } = await connect(folder);
    const named = await call('verify_report', { report: 'W35.md', previous: 'W34.md' });
    expect([named.previousFile, serious(named)]).toEqual(['W34.md', DROPPED]);
    expect((await call('verify_report', { report: 'W35.md', previous: join(outside, 'last.md') })).ok).toBe(false);
  });

  test('and is not found through a link that leaves the root', async () => {
    const [folder, outside] = [folderWith({ 'W35.md': THIS, 'tracker.csv': TRACKER }), team()];
    symlinkSync(join(outside, 'W34.md'), join(folder, 'W34.md'));
    expect((await new Session(openRoot(folder)).check({ report: 'W35.md' })).result.previousFile).toBeUndefined();
  });
});

test("last week's words for a task tie this week's line", async () => {
  const files = { 'b.md': reportOf(35, 'Thermostat and burner (70%)', 'Flour audit') };
  const last = reportOf(34, 'Oven repair: ordered the thermostat and burner', 'Flour audit');
  expect((await checkIn(files, 'b.md')).code).toBe('nothing-recognised');
  expect(serious(await checkIn({ ...files, 'a.md': last }, 'b.md'))).toEqual([
    'warning sentence-contradicts-task T-1 progress',
  ]);
});
