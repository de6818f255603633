import { describe, expect, test } from 'vitest';
import { analyse } from '../../src/check/analyse.js';
import { discOf } from '../../src/values/discs.js';
import { check, serious, STATED } from '../check.js';
import { documentOf, weekly } from '../report/build.js';

const tracker = ({ light, due = '2026-10-01', progress = '40%', status = 'In progress' }) =>
  `ID,Task,Due,Progress,Status,RAG\nT-1,Hull survey,${due},${progress},${status},${light}\nT-2,Mast repair,2026-10-01,10%,In progress,Green`;
const findings = async (shown, row, header = 'RAG') =>
  serious(await check(`|ID|${header}\n|T-1|${shown}`, tracker(row)));
const MILDER = 'error milder-than-own-status T-1 onTrack';

describe('a light', () => {
  test.each([
    ['Green', 'Red', [MILDER]],
    ['G', 'Y', [MILDER]],
    ['🟢', '🔴', [MILDER]],
    ['🟢 In progress', 'Amber', [MILDER]],
    ['정상', '위험', [MILDER]],
    ['Amber', 'R', ['error milder-than-own-status T-1 amber']],
    ['Red', 'Green', ['warning harsher-than-own-light T-1 red']],
    ['🔴', 'Red', []],
    ['주의', '🟡', []],
    ['Delayed', 'Red', []],
    ['Amber', '', []],
  ])('%s in the report, against %s in its own row', async (shown, light, expected) => {
    expect(await findings(shown, { light })).toEqual(expected);
  });

  test('is not contradicted by a status that is copied from the same row', async () => {
    expect(await findings('On track', { light: 'Amber', status: 'On track' }, 'Status')).toEqual([]);
  });

  test('may stay red on a finished task, or turn green', async () => {
    const row = { light: 'Red', progress: '100%', status: 'Done' };
    expect([await findings('Red', row), await findings('Green', row)]).toEqual([[], []]);
  });

  test.each([
    ['Green', 'Green', ['warning left-out T-1 delayed']],
    ['Red', 'Red', ['warning left-out T-1 delayed']],
    ['Green', 'Red', [MILDER, 'error left-out T-1 delayed']],
  ])('%s on an overdue task whose own row says %s', async (shown, light, expected) => {
    expect((await findings(shown, { light, due: '2026-08-20' })).sort()).toEqual(expected.sort());
  });

  test('is counted', async () => {
    const counted = async (line) => serious(await check(`${line}\n|ID|RAG\n|T-1|Red`, tracker({ light: 'R' })));
    expect(await counted('1 green, 0 amber, 1 red.')).toEqual([]);
    expect(await counted('1 green, 1 amber.')).toEqual(['warning sentence-contradicts-figure amberLights']);
  });
});

describe('a colour', () => {
  test.each([
    ['●', { ink: 'C00000' }, '🔴'],
    ['●', { ink: 'ED7D31' }, '🟠'],
    ['● Started', { ink: 'FFC000' }, '🟡'],
    ['', { fill: 'C6EFCE' }, '🟢'],
    ['', { fill: 'FFC7CE' }, '🔴'],
    ['●', { fill: '92D050' }, '🟢'],
    ['', { fill: 'D9D9D9' }, undefined],
    ['Started', { fill: 'FF0000', ink: 'FF0000' }, undefined],
  ])('of “%s” in %o is %s', (text, colours, disc) => {
    expect(discOf(text, colours)).toBe(disc);
  });

  test('that its whole row has says nothing', () => {
    expect(discOf('', { fill: 'C6EFCE' }, { fill: 'C6EFCE' })).toBeUndefined();
  });

  test('is read from a fill in the source and from a ● in the report', async () => {
    const rows = [
      ['ID', 'Task', 'Progress', 'Health'],
      ['T-1', 'Hull survey', '40%'],
      ['T-2', 'Mast repair', '10%'],
    ].map((row) => row.map((value) => ({ kind: 'text', value })));
    const colours = new Map([
      ['1:3', { fill: 'FF0000' }],
      ['2:3', { fill: '00B050' }],
    ]);
    const sources = [{ file: 'a.xlsx', folders: [], workbook: { sheets: [{ name: 'A', rows, merges: [], colours }] } }];
    const document = documentOf(`${STATED}\n|ID|Signal\n|T-1|●\n|T-2|●`);
    for (const row of document.blocks[1].rows.slice(1)) row[1].ink = '70AD47';
    const { result } = await analyse({ pack: weekly, sources, report: { file: 'report.docx', document } }, {});
    expect(serious(result)).toEqual([MILDER]);
    expect(result.findings[0]).toMatchObject({ source: { cell: 'D2' }, report: { row: 2, column: 2 } });
    expect(result.findings[0].message).toContain('“🟢”, but its own row says “Red”');
  });
});

test('lights under a header that may also head dates are compared, and so are the dates beside them', async () => {
  const sources =
    'ID,과제,완료예정일,진척률,신호등\nT-1,선체 점검,2026-10-01,40%,위험\nT-2,돛대 수리,2026-10-02,10%,정상\n' +
    'T-3,갑판 도장,2026-10-05,10%,주의\nT-4,닻 교체,2026-10-06,10%,정상\nT-5,돛 세탁,2026-10-07,10%,정상';
  const report = `|ID|마칠 날|일정
|T-1|2026-10-01|정상
|T-2|2026-10-02|정상
|T-3|2026-10-05|주의
|T-4|2026-10-06|정상
|T-5|2026-10-17|정상`;
  expect(serious(await check(report, sources)).sort()).toEqual([
    'error value-not-in-sources T-5 due',
    'warning milder-than-own-status T-1 onTrack',
  ]);
});
