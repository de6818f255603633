import { describe, expect, test } from 'vitest';
import { check, serious, weeklyWith } from '../check.js';

// A fictional bakery.
const tracker = [
  'Week,ID,Task,Owner,Due,Progress,Work done,Issues',
  '2026-W34,B-1,Replace the deck oven in the north kitchen,Ann Lee,2026-10-01,30%,Old oven drained,',
  '2026-W35,B-1,Replace the deck oven in the north kitchen,Ann Lee,2026-10-01,55%,Flue fitted and sealed,',
  '2026-W34,B-2,Allergen labels for all products,Bob Ray,2026-10-09,20%,120 of 600 printed,',
  '2026-W35,B-2,Allergen labels for all products,Bob Ray,2026-10-09,40%,240 of 600 printed,Ribbon supplier went bankrupt',
  '2026-W35,B-3,Wholesale ordering portal,Cy Dunn,2026-11-02,70%,,',
  '2026-W35,B-4,Staff rota portal,Cy Dunn,2026-11-16,10%,,',
  '2026-W35,B-5,배송 차량 냉장 설비 교체,홍길동,2026-10-20,60%,"1차 점검 8,500건",',
].join('\n');
const table = '|ID|Progress\n|B-3|70%\n|B-4|10%\n';
const findings = async (report, options) => serious(await check(table + report, tracker, options));
const quotes = async (report, options) =>
  (await check(table + report, tracker, options)).questions.map(({ quote, choices }) => [quote, choices[0].is]);

describe('a line in the words of the lead', () => {
  test.each([
    ['The oven is finished.', 'B-1 done'],
    ['Flue went in on Tuesday for the oven (75%)', 'B-1 progress'],
    ['Allergen labelling is at 60%', 'B-2 progress'],
    ['냉장 설비 배관 작업 (85%)', 'B-5 progress'],
    ['냉장 설비 오픈 완료', 'B-5 done'],
  ])('“%s” is held against its task', async (line, about) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual([`warning sentence-contradicts-task ${about}`]);
  });

  test.each([
    'Flue went in on Tuesday for the oven (55%)',
    'The flue of the oven is finished.',
    'Oven flue (100%)',
    'Allergen labels scan rate (92%)',
    '냉장 설비 시운전 (가동률 78%)',
    '냉장 설비 가동률 개선 (78%)',
    '냉장 설비 배관 완료',
    'Oven flue (80%)\n- Oven plinth (20%)',
    'Lunch with the drivers, 9 people',
  ])('“%s” is no conflict', async (line) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual([]);
  });

  test('a plan claims nothing', async () => {
    expect(
      await findings('# Next week\n- Finish the oven (100%)\n- Allergen labels with a new ribbon supplier (60%)'),
    ).toEqual([]);
  });

  test('one that fits two tasks is asked about in a few words, once', async () => {
    const report = '# This week\n- The portal logins were reset on Monday\n- The portal logins work again';
    expect(await quotes(report)).toEqual([['portal logins', expect.stringMatching(/^B-[34]$/)]]);
  });

  test('progress of nothing known is a warning and a question', async () => {
    const report = '# This week\n- Car park resurfacing is 60% complete';
    expect(await findings(report)).toEqual(['warning progress-of-unknown-task']);
    expect((await quotes(report)).map(([quote]) => quote)).toEqual(['Car park resurfacing']);
  });
});

describe('stored readings', () => {
  const reading = (yaml) => ({ pack: weeklyWith(`readings:\n  ${yaml}`) });

  test('a name ties its line', async () => {
    const options = reading('names: [{ says: Trade shop, is: B-3 }]');
    expect(await findings('# This week\n- The trade shop is at 90%', options)).toEqual([
      'warning sentence-contradicts-task B-3 progress',
    ]);
  });

  test('a name that is none ends the question and the warning', async () => {
    const report = '# This week\n- Car park resurfacing is 60% complete';
    const options = reading('names: [{ says: car park resurfacing, is: none }]');
    expect([await findings(report, options), await quotes(report, options)]).toEqual([[], []]);
  });

  test('a statement is compared, and only warns', async () => {
    const options = reading('statements: [{ quote: first loaves are out, item: B-1, claims: { done: true } }]');
    expect(await findings('At last the first loaves are out.', options)).toEqual([
      'warning sentence-contradicts-task B-1 done',
    ]);
    expect(await findings('The flour came.', options)).toEqual([]);
  });
});

describe("the members' own words", () => {
  test.each([
    ['Allergen labels: 120 of 600 printed', ['warning quantity-differs-from-member B-2']],
    ['Allergen labels: 420 are printed', ['warning quantity-differs-from-member B-2']],
    ['Allergen labels: 240 of 600 printed, 360 to go', []],
    ['냉장 설비 1차 점검 5,800건', ['warning quantity-differs-from-member B-5']],
    ['냉장 설비 1차 점검 8,500건, 차량 3대', []],
  ])('“%s”', async (line, expected) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual(expected);
  });

  test('a new issue must be somewhere in a report that tells of issues', async () => {
    expect(await findings('# Issues\n- None')).toEqual(['warning member-issue-left-out B-2']);
    expect(await findings('# Issues\n- We need a new ribbon supplier')).toEqual([]);
  });
});

describe('rows in the words of the lead', () => {
  const rows = (due) => `|Task|Owner|Due|Progress\n|New oven|Ann|2026-10-01|55%\n|Allergen labelling|Bob|${due}|40%`;

  test('are linked where words and values leave no doubt', async () => {
    expect(serious(await check(rows('2026-10-09'), tracker))).toEqual([]);
    expect(serious(await check(rows('2026-10-19'), tracker))).toEqual(['error value-not-in-sources B-2 due']);
  });

  test('are asked about where they do not, and raise no error', async () => {
    const result = await check(`${rows('2026-10-09')}\n|Trade shop|Cy|2026-12-24|70%`, tracker);
    expect(result.verdict).toBe('hold');
    expect(result.questions.map(({ quote, choices }) => [quote, choices[0].is])).toEqual([['Trade shop', 'B-3']]);
  });
});
