import { expect, test } from 'vitest';
import { check, serious } from '../check.js';

const NAMES = ['Repot the ferns', 'Vent motors', 'Seed catalogue', 'Gravel paths', 'Water butts', 'Potting shed roof'];
const REPORT = '|Task|Progress\n|Vent motors|45%';
const WRONG = ['error value-not-in-sources N-2 progress'];
const rowsOf = (row) => NAMES.map((name, at) => row(`N-${at + 1}`, name, at)).join('\n');

test('the names are beside the ids where the known header is over groups', async () => {
  const rows = rowsOf((id, name, at) => `${at < 3 ? 'Glasshouse' : 'Yard'},${id},${name},40%`);
  expect(serious(await check(REPORT, `Project,ID,What we do,Progress\n${rows}`))).toEqual(WRONG);
});

test('the names are not in an earlier column that has fewer texts than there are ids', async () => {
  const areas = ['North', 'South', 'East', 'West', 'North', 'South'];
  const rows = rowsOf((id, name, at) => `${id},${areas[at]},${name},40%`);
  expect(serious(await check(REPORT, `ID,Area,What we do,Progress\n${rows}`))).toEqual(WRONG);
});

test.each(['01-08-27', '08-01-27'])('the file "plan %s" is of the nearer of its two days', async (day) => {
  const sources = { [`plan ${day}.csv`]: 'ID,Task,Progress\nN-2,Vent motors,40%' };
  expect(serious(await check(REPORT, sources, { head: 'Week 2027-W01, as of 2027-01-08' }))).toEqual(WRONG);
});

test("a number of the task's own name is no miscopied quantity", async () => {
  const tracker = 'ID,Task,Progress,Work done\nN-1,Issue form 1099-NEC,40%,Matched 318 vendors';
  expect(
    serious(await check('- Issue form 1099-NEC: wrote to the 1099 vendors\n|ID|Progress\n|N-1|40%', tracker)),
  ).toEqual([]);
});
