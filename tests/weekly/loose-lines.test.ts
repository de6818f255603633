import { describe, expect, test } from 'vitest';
import { check, serious } from '../check.js';

// A fictional museum.
const tracker = [
  'ID,Task,Owner,Due,Progress,Status,Work done',
  'M-1,Rehang the maritime gallery,Ann Lee,2026-10-01,40%,Building,Plinths painted; 14 cases glazed',
  'M-2,Audio guide in four languages,Bob Ray,2026-10-09,60%,Building,Scripts recorded',
  'M-3,수장고 항온항습기 교체,홍길동,2026-10-20,30%,Building,배관 280m 철거',
  'M-4,기념품점 위탁운영 업체 재계약,김영희,2026-10-20,80%,Snagging,단가 협상 후 계약 미체결',
  'M-5,Open the sculpture garden,Cy Dunn,2026-08-20,100%,Delivered,Gates unlocked',
  'M-6,로비 안내판 제작,김영희,2026-08-28,90%,Snagging,시안 확정',
].join('\n');
const result = (lines) => check(`|ID|Progress\n|M-1|40%\n|M-2|60%\n${lines}`, tracker);
const findings = async (lines) => serious(await result(lines));

describe('a line about one task', () => {
  test.each([
    ['(기념품) 재계약 완료', 'M-4 done'],
    ['[수장고] 교체 완료, 전 구역 가동', 'M-3 done'],
    ['(기념품) 재계약 체결 마무리함', 'M-4 done'],
    ['Audio – the whole thing is finished and delivered.', 'M-2 done'],
    ['Maritime – the lenders came, and that one is done.', 'M-1 done'],
    ['The maritime gallery missed 21 August.', 'M-1 missedDeadline'],
    ['(수장고) 실외기 발주 넣음, 공정 50%', 'M-3 progress'],
    ['(수장고) 실외기 발주 넣음, 50%', 'M-3 progress'],
    ['Maritime – the lenders came, so call it 55%.', 'M-1 progress'],
    ['Maritime: the curators reckon we are nudging 55%', 'M-1 progress'],
  ])('“%s” is held against it', async (line, about) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual([`warning sentence-contradicts-task ${about}`]);
  });

  test.each([
    '(기념품) 단가 협상 마무리함',
    '(수장고) 실외기 발주 완료',
    '(수장고) 6대 교체 완료',
    '(수장고) 가동률 개선, 78%',
    '(기념품) 수수료 6% 인상 요구',
    'Audio – the scripts are finished.',
    'Audio – the headsets were delivered.',
    'Maritime – the lenders came, so call it 40%.',
    'Maritime – 10% of the loans are fragile.',
    'Maritime – the visitor score is 92%.',
    'Maritime – 14 cases are glazed. Three are stuck in customs.',
    'The sculpture garden is open!',
    '로비 안내판 금일 납기 못 맞춤',
  ])('“%s” is no conflict', async (line) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual([]);
  });

  test.each([
    ['Maritime – 41 display cases are in', 'M-1'],
    ['(수장고) 배관 320m 철거', 'M-3'],
  ])('“%s” is miscopied', async (line, key) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual([`warning quantity-differs-from-member ${key}`]);
  });

  test('a label that names nothing is what is asked about', async () => {
    const { questions } = await result('# This week\n- Maritime – lenders came\n- Headsets – the narrator left early');
    expect(questions.map(({ quote }) => quote)).toEqual(['Headsets']);
  });
});

describe('a sentence of counts', () => {
  test.each([
    ['6 exhibits on the board: 3 building, 2 snagging, 1 delivered.', []],
    ['6 exhibits on the board: 4 building, 2 snagging, 1 delivered.', ['count-differs-from-statuses byStatus']],
    ['7 exhibits on the board: 3 building, 2 snagging, 1 delivered.', ['sentence-contradicts-figure total']],
    ['Of the 6 activities on the plan, 1 is finished and 5 are under way.', []],
    ['Of the 6 activities on the plan, 2 are finished and 5 are under way.', ['sentence-contradicts-figure done']],
    ['Of the 30 loans we asked for, 27 are delivered and 3 are late.', []],
    ['2 of our 6 exhibits are finished.', ['sentence-contradicts-figure done']],
    ['Tickets this week: 3 closed, 2 open.', []],
    ['Two of our six exhibits are finished.', ['sentence-contradicts-figure done']],
    ['Two are late.', []],
    ['Last week: 6 exhibits, 5 building, 1 snagging.', []],
    ['추진 사업 6건 : 완료 1 / 진행 5', []],
    ['추진 사업 6건 : 완료 2 / 진행 5', ['sentence-contradicts-figure done']],
  ])('“%s”', async (line, expected) => {
    expect(await findings(`# This week\n- ${line}`)).toEqual(expected.map((one) => `warning ${one}`));
  });
});
