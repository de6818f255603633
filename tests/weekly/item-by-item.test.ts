import { describe, expect, test } from 'vitest';
import { check, serious } from '../check.js';

// A fictional museum.
const tracker = [
  'ID,Task,Owner,Due,Progress,Status,Work done,Next steps',
  '2.1,Rehang the maritime gallery,Ann Lee,2026-10-01,40%,Building,140 cases glazed,Order the teaser posters',
  '2.2,Audio guide in four languages,Bob Ray,2026-10-09,60%,Building,Scripts recorded,',
  '2.3,수장고 항온항습기 교체,홍길동,2026-10-20,30%,Building,배관 280m 철거,',
  '2.4,기념품점 위탁운영 업체 재계약,김영희,2026-10-20,80%,Building,단가 협상,',
  '3.1,Open the sculpture garden,Cy Dunn,2026-08-26,100%,Done,Gates unlocked,',
  '3.2,Posters for schools,Cy Dunn,2026-10-20,10%,Building,,',
].join('\n');
const result = (lines) => check(`|ID|Progress\n|2.1|40%\n|3.1|100%\n${lines}`, tracker);
const findings = async (lines) => serious(await result(lines));

test('lines in cells are read under a heading that has 예정, though 예 marks an example', async () => {
  const table =
    '|구분|금주 실시|차주 예정\n|시설|- 수장고 배관 820m 철거¶- 기념품점 재계약 (70%)|- 기념품점 재계약 (90%)';
  expect((await findings(`# 금주 실시 및 차주 예정사항\n${table}`)).sort()).toEqual([
    'warning quantity-differs-from-member 2.3',
    'warning sentence-contradicts-task 2.4 progress',
  ]);
  expect(await findings(`# 작성 예\n${table}`)).toEqual([]);
});

describe.each([
  ['bullets', '•'],
  ['headings', '##'],
])('short names as %s', (_, mark) => {
  const under = (name, ...lines) => [`${mark} ${name}`, ...lines.map((line) => `- ${line}`)].join('\n');
  const report = (...more) =>
    [
      '# By task',
      under('Audio guide', 'This week: scripts recorded'),
      under('Sculpture garden', 'This week: gates unlocked'),
      ...more,
    ].join('\n');

  test('give their task to the lines beneath', async () => {
    const lines = under('Maritime', 'Next week: 200 cases more (90%)', 'This week: did 410 cases (55%)');
    const found = await result(report(lines));
    expect(serious(found).sort()).toEqual([
      'warning quantity-differs-from-member 2.1',
      'warning sentence-contradicts-task 2.1 progress',
    ]);
    expect(found.questions).toEqual([]);
  });

  test('are asked about once, in place of their lines', async () => {
    const found = await result(
      report(under('Rooftop cinema', 'This week: booked a screen (40%)', 'Next week: hire chairs')),
    );
    expect(serious(found)).toEqual(['warning progress-of-unknown-task']);
    expect(found.questions.map(({ quote }) => quote)).toEqual(['Rooftop cinema']);
  });
});

test('the first choice has all the quoted words', async () => {
  const { questions } = await result('# Next week\n- Teaser posters');
  expect(questions[0].choices.map(({ is }) => is)).toEqual(['2.1', '3.2', 'none']);
});

test.each([
  ['• 3.1 Open the sculpture garden\n• 2.7 Gift shop refit', true],
  ['3.1 Open the sculpture garden\n2.7 Gift shop refit', true],
  ['• Open the sculpture garden\n• 2.7 Gift shop refit', true],
  ['2.6 Open the sculpture garden\n2.7 Gift shop refit', false],
  ['• 3.1 Open the sculpture garden\n• 2.5 days of training', false],
])('an outline number is an unknown id in %j: %s', async (lines, isId) => {
  const found = await findings(`# Completed\n${lines}`);
  expect(found.some((one) => one.includes('line-has-unknown-id'))).toBe(isId);
});

test('a compound name is known without its word for work', async () => {
  const found = await check('# 금주 실적\n- 2층 도장 (70%)', 'ID,과제명,진척률\nA-1,도장공사,40%\nA-2,타일공사,20%');
  expect(serious(found)).toEqual(['warning sentence-contradicts-task A-1 progress']);
});
