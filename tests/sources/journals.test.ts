import { describe, expect, test } from 'vitest';
import { check, serious } from '../check.js';

// A fictional plant nursery.
const TRACKER = `Week,ID,Task,Owner,Progress
  2026-W34,N-1,Repot the ferns,Ada Quill,20%
  2026-W34,N-2,Greenhouse vent motors,Ada Quill,30%
  2026-W34,N-3,Seed catalogue,Bo Marsh,40%
  2026-W35,N-1,Repot the ferns,Ada Quill,30%
  2026-W35,N-2,Greenhouse vent motors,Ada Quill,40%
  2026-W35,N-3,Seed catalogue,Bo Marsh,50%`;
const TABLE = '|ID|Progress\n|N-1|30%\n|N-2|40%\n|N-3|50%';
const withJournal = (report, journal, tracker = TRACKER) =>
  check(`${report}\n${TABLE}`, { 'tracker.csv': tracker, 'journal.csv': journal });
const MISCOPIED = ['warning quantity-differs-from-member N-1'];
const brief = (result) => serious(result).map((one) => one.split(' ').slice(0, 3).join(' '));

describe('a journal', () => {
  test.each([
    ['ids under any header', 'Job,Plant,What moved,Next step,Snags\nN-1,Ferns,340 pots filled,More pots,'],
    ['whole names', 'Who,Topic,What happened\nAda Quill,Repot the ferns,340 pots filled'],
    ["the member's own word", '성명,건명,실시 내용,향후 계획\nAda Quill,Ferns,340 pots filled,More pots'],
    [
      'a row for each day',
      'Written,Ref,What I did\n2026-08-20,N-1,430 pots filled\n2026-08-25,N-1,340 pots filled\n2026-08-27,N-1,Swept the floor',
    ],
  ])('adds its words to the tracker by %s', async (_, journal) => {
    expect(brief(await withJournal('- Repot the ferns: 340 pots filled', journal))).toEqual([]);
    const result = await withJournal('- Repot the ferns: 430 pots filled', journal);
    expect(brief(result)).toEqual(MISCOPIED);
    expect(result.findings[0].source.file).toBe('journal.csv');
  });

  test('gives the issues that a report must take up', async () => {
    const journal = 'Ref,What moved,Snags\nN-3,Pages laid out,The printer has closed down';
    expect(brief(await withJournal('# Issues\n- Repot the ferns: compost is late', journal))).toEqual([
      'warning member-issue-left-out N-3',
    ]);
  });

  test("asks about a wording that shares no word, among its writer's tasks, and makes no task of it", async () => {
    const result = await withJournal('', 'Who,Topic,What happened\nAda Quill,Airflow job,Two fans fitted');
    expect(serious(result)).toEqual([]);
    expect(result.questions.map(({ quote, choices }) => [quote, choices.map(({ is }) => is).sort()])).toEqual([
      ['Airflow job', ['N-1', 'N-2', 'none']],
    ]);
    expect(result.unchecked.map(({ text }) => text)).toContain('Airflow job');
  });

  test('keeps a task that only it tells of this week from being an error', async () => {
    const tracker = `${TRACKER}\n2026-W34,N-4,Gravel paths,Bo Marsh,10%`;
    const absent = async (id) => brief(await withJournal('', `Ref,What moved\n${id},Raked and rolled`, tracker));
    expect((await absent('N-1')).join()).toMatch(/^error \S+ N-4$/);
    expect((await absent('N-4')).join()).toMatch(/^warning \S+ N-4$/);
  });

  test('is none where it has percentages under an unknown header', async () => {
    await expect(withJournal('', 'Ref,What moved,How far\nN-1,Pots filled,35%')).rejects.toThrow(/How far/);
  });
});

test('a table of other percentages beside the tracker is first of all no source', async () => {
  for (const rates of [
    ['340%', '460%'],
    ['2%', '3%'],
  ]) {
    const { questions } = await withJournal('', `Channel,Spend,Return\nRadio,8800,${rates[0]}\nPost,4500,${rates[1]}`);
    expect(questions.map(({ kind, choices }) => `${kind}: ${choices[0].is}`)).toEqual(['sheet: ignore']);
  }
});

test('a light that says "late" is red', async () => {
  const result = await check('|ID|신호등\n|N-1|정상', 'ID,진척률,상태,신호등\nN-1,30%,진행,지연');
  expect(brief(result)).toEqual(['error milder-than-own-status N-1']);
});

describe('an unknown column of a tracker', () => {
  const asked = async (header, ...cells) => {
    const rows = ['N-1,30%', 'N-2,40%', 'N-3,50%'].map((row, at) => `${row},${cells[at]}`);
    const { questions, verdict } = await check(TABLE, [`ID,Progress,${header}`, ...rows].join('\n'));
    expect(verdict).toBe(questions.length > 0 ? 'hold' : 'pass');
    return questions.map(({ quote, choices }) => `${quote}: ${choices[0].is}`);
  };

  test('is asked about where it holds people or lights', async () => {
    expect(await asked('Grower', 'Ada Quill', 'Bo Marsh', 'Ada Quill')).toEqual(['Grower: owner']);
    expect(await asked('판정', '녹', '적', '녹')).toEqual(['판정: light']);
    expect(await asked('Bed', 'North', 'South', 'North')).toEqual([]);
  });

  test("is asked about where a team's own word stands among statuses", async () => {
    const rows = ['Live', 'Live', 'Live', 'Live', 'Live', 'Not begun'].map(
      (word, at) => `N-${at + 1},${30 + at * 10}%,${word}`,
    );
    const { questions } = await check(TABLE, ['ID,Progress,Position', ...rows].join('\n'));
    expect(questions.map(({ choices }) => choices[0].is)).toEqual(['status']);
  });

  test('is read where it holds free text under a telling word', async () => {
    const tracker = 'ID,Task,Progress,What moved\nN-1,Repot the ferns,30%,340 pots filled';
    expect(brief(await check('- Repot the ferns: 430 pots filled\n|ID|Progress\n|N-1|30%', tracker))).toEqual(
      MISCOPIED,
    );
  });
});
