import { describe, expect, test } from 'vitest';
import { check, serious } from '../check.js';

// A fictional boatyard. The plan averages 55% and the progress 45%.
const TRACKER = `ID,Task,Due,Plan,Progress,Status
  T-1,Hull survey,2026-10-01,60%,45%,In progress
  T-2,Mast repair,2026-10-01,30%,35%,In progress
  T-3,선실 도색,2026-10-01,85%,45%,Blocked
  T-4,Winch service,2026-08-20,100%,100%,Done
  T-5,Sail locker,2026-10-01,0%,0%,Not started`;
const table = (header, ...rows) => [`|ID|${header}`, ...rows.map((row, at) => `|T-${at + 1}|${row}`)].join('\n');
const findings = async (report, tracker = TRACKER) => serious(await check(report, tracker));
const said = (line, tracker) => findings(`${line}\n${table('Progress', '45%', '35%')}`, tracker);

describe('planned progress in a table', () => {
  test.each([
    ['Planned %', ['50%', '30%'], ['error value-not-in-sources T-1 planned']],
    ['계획/실적', ['60% / 45%', '20% / 35%'], ['error value-not-in-sources T-2 planned']],
    ['계획|실적', ['60%|45%', '30%|35%', '80%|45%', '100%|100%', '0%|0%'], ['error value-not-in-sources T-3 planned']],
    ['Gap', ['-15%p', '+5%p', '+40%p'], ['error value-not-in-sources T-3 gap']],
    ['Gap', ['15%p', '-5%p', '40%p'], []],
    ['Planned %|Progress|차이', ['60%|45%|-15', '30%|35%|+5', '85%|45%|-4'], ['error value-not-in-sources T-3 gap']],
    ['Planned %|Progress|Gap', ['60%|55%|-5'], ['error value-not-in-sources T-1 progress']],
    ['실적|계획', ['45%|55%', '35%|50%', '45%|65%'], []],
  ])('under %s: %j', async (header, rows, expected) => {
    expect(await findings(table(header, ...rows))).toEqual(expected);
  });

  test('does not block where the whole column differs', async () => {
    const found = await findings(table('Target %', '71%', '52%', '93%'));
    expect(found).toEqual(['T-1', 'T-2', 'T-3'].map((key) => `warning value-not-in-sources ${key} planned`));
  });

  test('is unchecked where the sources have none', async () => {
    const result = await check(table('Planned %|Progress', '60%|45%'), 'ID,Progress\nT-1,45%');
    expect(serious(result)).toEqual([]);
    expect(JSON.stringify(result.unchecked)).toContain('Planned');
  });
});

describe('a line', () => {
  test.each([
    ['□ 팀 진척률: 계획 55% 대비 실적 45%', []],
    ['□ 팀 진척률: 계획 65% 대비 실적 45%', ['figure plannedOverall']],
    ['○ 계획 55% 대비 실적 54%', ['figure overall']],
    ['종합 진척률 54% (계획 55%)', ['figure overall']],
    ['Overall progress is 45% against a plan of 55%.', []],
    ['Overall progress is 54% against a plan of 50%.', ['figure overall', 'figure plannedOverall']],
    ['Team progress: planned 55%, actual 50%', ['figure overall']],
    ['- 선실 도색: 계획 85% 대비 실적 45%', []],
    ['- 선실 도색: 계획 85% 대비 실적 75%', ['task T-3 progress']],
    ['- 선실 도색 초벌 (계획 85%, 실적 75%)\n- 자재 정리', ['task T-3 progress']],
    ['Hull survey is at 45% against a plan of 50%.', ['task T-1 planned']],
    ['Hull survey is behind plan.', []],
    ['Hull survey is ahead of plan.', ['task T-1 ahead']],
    ['Mast repair is ahead of plan.', []],
    ['5개 과제 중 완료 1건, 진행 2건, 위험 1건, 예정 1건', []],
    ['6개 과제 중 완료 2건', ['figure total', 'figure done']],
    ['5 tasks: 1 done, 2 in progress, 1 blocked, 1 not started.', []],
    ['5 tasks: 1 done, 2 in progress, 2 blocked.', ['figure troubled']],
    ['1 of 5 tasks is done, and 2 are on hold.', ['figure heldOrCancelled']],
  ])('“%s”', async (line, expected) => {
    expect((await said(line)).sort()).toEqual(expected.map((one) => `warning sentence-contradicts-${one}`).sort());
  });

  test('may weight the overall progress as the sources do', async () => {
    const weighted = 'ID,Progress,Weight\nT-1,45%,90\nT-2,35%,10';
    expect(await said('Overall progress is 44%.', weighted)).toEqual([]);
    expect(await said('Overall progress is 42%.', weighted)).toEqual(['warning sentence-contradicts-figure overall']);
  });
});
