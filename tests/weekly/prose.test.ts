import { describe, expect, test } from 'vitest';
import { check, serious } from '../check.js';

/** A task's rows up to week 35; with two figures, it has none for that week. */
const rows = (task, due, ...progress) =>
  progress.map((share, index) => `2026-W${33 + index},${task},2026-${due},${share}%,`);
const log = (...tasks) =>
  [
    'Week,ID,Task,Owner,Due,Progress,Issues',
    ...rows('M-4,Fleet telemetry,Priya Nair', '12-01', 10, 20, 30),
    ...tasks.flat(),
  ].join('\n');
const findings = async (report, sources) => serious(await check(`|ID|Progress\n|M-4|30%\n${report}`, sources));

describe('a non-submission disclosed through the owner', () => {
  const sources = log(
    rows('M-1,Gate sensors,Gus Webb', '12-01', 10, 20),
    rows('M-2,Returns portal,Gus Webb', '12-01', 10, 20),
    rows('M-3,Old archive,Gus Webb', '12-01', 100, 100),
  );
  const korean = sources.replaceAll('Gus Webb', '홍길동');
  const bothLeftOut = ['error left-out M-1 notSubmitted', 'error left-out M-2 notSubmitted'];

  test.each([
    'Gus has not submitted this week.',
    "Gus Webb didn't send an update.",
    'No update from Gus this week.',
    'Gus was on leave and did not submit.',
    'Everyone except Gus submitted.',
    'We are still waiting for an update from Gus.',
    'Not submitted: Gus Webb',
    '# Not submitted\n- Gus Webb (on leave)',
    '# Not submitted\n|Owner|Reason\n|Gus Webb|On leave',
    '# Not submitted\nThere was no update from Gus.',
    'I did not hear from Gus this week.',
    '# Not submitted\nGus has not submitted this week.',
  ])('“%s” covers their open tasks', async (report) => {
    expect(await findings(report, sources)).toEqual([]);
  });

  test.each([
    '미제출: 홍길동',
    '※ 미제출자: 홍길동 과장(휴가)',
    '홍길동 과장은 출장으로 금주 보고서를 제출하지 못했습니다.',
    '홍길동 외 전원 제출 완료',
    '# 미제출\n- 홍길동',
    '# 미제출\n|담당자|사유\n|홍길동|휴가',
    '미제출 1건(홍길동)',
    '홍길동 님 자료는 아직 받지 못했습니다.',
  ])('“%s” covers their open tasks', async (report) => {
    expect(await findings(report, korean)).toEqual([]);
  });

  test.each([
    'Gus submitted on time.',
    'Priya has not submitted this week.',
    'Gus submitted, but Priya did not submit.',
    'If Gus does not submit, we escalate.',
    'Last week Gus did not submit.',
    'Gus has not submitted his travel expenses.',
    '# Not submitted\n- Priya Nair',
    '# Not submitted\nNone\nThis report was prepared by Gus Webb.',
    '# Not submitted\n|Owner|Reason\n|Priya Nair|On leave',
    '# Leave\n|Owner|Reason\n|Gus Webb|Holiday',
  ])('“%s” does not', async (report) => {
    expect(await findings(report, sources)).toEqual(bothLeftOut);
  });

  test('nor does something else that was not handed in', async () => {
    expect(await findings('홍길동 과장은 경비 정산서를 제출하지 않았습니다.', korean)).toEqual(bothLeftOut);
  });

  test('a sentence that also names one task covers only that', async () => {
    expect(await findings('Gus has not submitted M-1.', sources)).toEqual(['error left-out M-2 notSubmitted']);
  });
});

describe('a shortened name', () => {
  const sources = log(
    rows('M-1,Warehouse gate sensor rollout,Gus Webb', '08-21', 40, 50, 70),
    rows('M-2,Warehouse lighting rollout,Ann Lee', '12-01', 40, 50, 60),
  );

  test.each([
    ['# Delayed\n- Gate sensors (70%)', []],
    ['# Delayed\n- Sensor rollout - parts are late', []],
    ['# Delayed\n- Warehouse rollout (Gus)', []],
    ['The gate sensor rollout is late.', []],
    ['# Delayed\nThe gate sensor rollout is waiting for parts.', []],
    ['# Delayed\n- Gate sensors (90%)', ['warning sentence-contradicts-task M-1 progress']],
    ['# Delayed\n- Warehouse rollout', ['warning left-out M-1 delayed']],
    ['# Delayed\n- Office move', ['warning left-out M-1 delayed']],
  ])('%j', async (report, expected) => {
    expect(await findings(report, sources)).toEqual(expected);
  });

  test('may be spaced differently in Korean', async () => {
    const korean = log(rows('M-1,물류 창고 재고 실사 자동화,홍길동', '08-21', 40, 50, 70));
    expect(await findings('# 지연 과제\n- 재고실사 자동화: 70%', korean)).toEqual([]);
    expect(await findings('# 지연 과제\n- 재고 조사: 70%', korean)).toEqual(['warning left-out M-1 delayed']);
  });

  test('in the wrong list is only a warning', async () => {
    const report = '# Delayed\n- M-1\n# Completed\n- Lighting rollout';
    expect(await findings(report, sources)).toEqual(['warning wrongly-listed M-2 done']);
  });
});

describe('states said in passing', () => {
  const stalled = log(rows('M-1,Gate sensors,Gus Webb', '12-01', 30, 30, 30));
  const late = log(rows('M-1,재고 실사 자동화,홍길동', '08-21', 40, 50, 70));
  const done = log(rows('M-1,재고 실사 자동화,홍길동', '12-01', 40, 50, 100));
  const contradicts = (key, field) => `warning sentence-contradicts-task ${key} ${field}`;

  test.each([
    ['Gate sensors has been stuck at 30% for three weeks.', stalled, []],
    ['Fleet telemetry has been stuck at 30% for three weeks.', log(), [contradicts('M-4', 'advancing')]],
    ['- 재고 실사 자동화 (70%) - 납품 지연', late, []],
    ['- 재고 실사 자동화 (90%) - 납품 지연', late, [contradicts('M-1', 'progress')]],
    ['- [완료] 재고 실사 자동화 운영 이관', done, []],
    ['- [완료] Fleet telemetry 요건 정의', log(), []],
    ['- Fleet telemetry (Priya): 80%', log(), [contradicts('M-4', 'progress')]],
    ['- Fleet telemetry (Priya) is at 80%.', log(), [contradicts('M-4', 'progress')]],
    ['- Fleet telemetry (Gus): 30%', stalled, ['warning left-out M-1 stalled', contradicts('M-4', 'owner')]],
    ['- Fleet telemetry (design): 80%', log(), []],
    ['- Fleet telemetry (Priya): 30%', log(), []],
    ['# Delayed\n- M-1\nM-4 is not affected.', late, []],
    ['# Delayed\n- M-1 waits for parts. M-4 is not affected.', late, []],
    ['# Delayed\n- M-1\n- M-4 not affected', late, []],
    ['# Delayed\n- M-1\n- M-4 is unaffected.', late, []],
    ['# Delayed\n- M-1\n- M-4 is waiting for parts.', late, ['warning wrongly-listed M-4 delayed']],
    ['M-1 is finished, so there was no progress.', done, []],
    ['Work on M-1 has stopped because it is complete.', done, []],
  ])('%j', async (report, sources, expected) => {
    expect(await findings(report, sources)).toEqual(expected);
  });
});

test('a number that nothing accounts for is located', async () => {
  const { unchecked, coverage } = await check('# Notes\nM-4 is at 30%. We met 3 vendors at 12 sites.', log());
  expect(coverage.uncheckedNumbers).toBe(2);
  expect(unchecked.filter(({ paragraph }) => paragraph)).toMatchObject([
    { paragraph: 3, section: 'Notes', text: 'We met 3 vendors at 12 sites.', numbers: ['3', '12'] },
  ]);
});
