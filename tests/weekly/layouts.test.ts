import { describe, expect, test } from 'vitest';
import { commentsFor } from '../../src/output/comments.js';
import { check, serious } from '../check.js';

const LOG = `Week,ID,Task,Owner,Due,Progress
  2026-W34,T-1,Gate sensors,Ann,2026-12-01,10%
  2026-W34,T-2,Dock lighting,Ann,2026-12-01,20%
  2026-W34,T-3,Shelf survey,Bob,2026-12-01,30%
  2026-W34,T-4,Cold alerts,Bob,2026-12-01,40%
  2026-W35,T-1,Gate sensors,Ann,2026-12-01,20%
  2026-W35,T-2,Dock lighting,Ann,2026-12-01,35%
  2026-W35,T-3,Shelf survey,Bob,2026-12-01,50%
  2026-W35,T-4,Cold alerts,Bob,2026-12-01,65%`;
const table = (header, ...rows) => [`|ID|${header}`, ...rows.map((row, at) => `|T-${at + 1}|${row}`)].join('\n');

describe('a column of percentages with an unknown header', () => {
  test('does not pass because it has several mistakes', async () => {
    const result = await check(table('Owner|Gauge', 'Ann|20%', 'Ann|35%', 'Bob|90%', 'Bob|95%'), LOG);
    expect(serious(result)).toEqual(['warning column-not-understood progress']);
    expect(result.findings[0].report).toMatchObject({ table: 1, row: 1, column: 3 });
  });

  test('is only unchecked if the table has its progress', async () => {
    const result = await check(table('Progress|Gauge', '20%|20%', '35%|20%', '50%|30%', '65%|30%'), LOG);
    expect(serious(result)).toEqual([]);
    expect(result.unchecked).toContainEqual(expect.objectContaining({ column: 'Gauge' }));
  });
});

describe('a column headed 차이', () => {
  test('beside a plan is the gap to it, and unchecked', async () => {
    const rows = ['20%|20%|0%p', '50%|35%|-15%p', '45%|50%|+5%p', '80%|65%|-15%p'];
    const result = await check(table('계획|실적|차이', ...rows), LOG);
    expect(serious(result)).toEqual([]);
    expect(result.unchecked).toContainEqual(expect.objectContaining({ column: '차이' }));
  });

  test('is still compared where it holds the change since last week', async () => {
    const rows = ['20%|20%|+10%p', '50%|35%|+15%p', '45%|50%|+20%p', '80%|65%|+26%p'];
    expect(serious(await check(table('계획|실적|차이', ...rows), LOG))).toEqual([
      'error value-not-in-sources T-4 change',
    ]);
  });
});

describe('a line that names who has not submitted', () => {
  const sources = `${LOG}\n2026-W34,T-5,Route planner,최유진,2026-12-01,10%`;

  test.each([
    '3. 이슈사항\n○ Gate sensors 정상 진행\n○ 최유진 금주 미제출\n4. 차주 계획\n○ 자료 정리',
    '3. 이슈사항\n○ Gate sensors 정상 진행\n최유진 미제출\n4. 차주 계획\n○ 자료 정리',
    '# 이슈사항\n○ Gate sensors 정상 진행\n- 최유진 사원은 출장으로 금주 미제출',
  ])('is neither a heading nor about the task above it: %s', async (lines) => {
    expect(serious(await check(`${table('Progress', '20%')}\n${lines}`, sources))).toEqual([]);
  });
});

describe('a delay that is left out', () => {
  const late = LOG.replaceAll('Gate sensors,Ann,2026-12-01', 'Gate sensors,Ann,2026-08-20');
  const obscure = `${table('Progress', '20%')}\nGate sensors is in the weeds with the vendor.`;

  test('may be disclosed in words that were not understood, but not where the report counts none', async () => {
    expect(serious(await check(obscure, late))).toEqual(['warning left-out T-1 delayed']);
    expect(serious(await check(`${obscure}\nDelayed: 0`, late))).toEqual(['error left-out T-1 delayed']);
  });

  test('is disclosed by a missed target with its date', async () => {
    expect(serious(await check(`${table('Progress', '20%')}\nGate sensors missed its Aug 20 target.`, late))).toEqual(
      [],
    );
  });

  test('gets a comment on the label that hides it too', async () => {
    const comments = commentsFor(await check(table('Status', 'On track'), late));
    expect(JSON.stringify(comments)).toContain('Gate sensors (T-1) is labelled “On track”');
    expect(comments).toHaveLength(2);
  });
});
