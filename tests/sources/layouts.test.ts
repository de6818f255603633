import { describe, expect, it } from 'vitest';
import { cellOf } from '../../src/reading/source-cell.js';
import { FRIDAY, rowsOf, W35 } from './sheets.js';

const progressOf = (lines: string[], merges: string[] = []) =>
  rowsOf(lines, merges).map(({ key, values }) => `${key}=${values.progress}`);

describe('finding a table', () => {
  it('reads a Gantt chart without its phases, its calendar or its footer', () => {
    const rows = rowsOf([
      'Depot move',
      '|Project start|2026-08-03|||Display week|1',
      '|Project lead|Ann',
      '||||||||Week 1||Week 2',
      '||||||||2026-08-03||2026-08-10',
      'WBS|TASK|LEAD|START|END|DAYS|% DONE||M|T|M',
      '1|Planning',
      '1.1|Survey|Ann|2026-08-03|2026-08-28|5|100%',
      '1.2|Permits|Bob|2026-08-03|2026-08-28|5|40%',
      '1.2.1|Fire permit|Bob|2026-08-03|2026-08-28|5|40%',
      '',
      'Insert new rows above this one',
    ]);
    expect(rows.map(({ key }) => key)).toEqual(['1.1', '1.2.1']);
    expect(rows[0]?.values).toMatchObject({ week: W35, owner: 'Ann', due: FRIDAY, progress: 100 });
  });

  it('reads a Korean outline under plan and result headers', () => {
    const rows = rowsOf(
      [
        'No|대분류|중분류|소분류|담당|계획||실적||진척률',
        '|||||시작일|종료일|시작일|종료일|계획|실적',
        '1|설계||||2026-08-03|2026-08-28|||90%|50%',
        '2||화면|목록 화면|홍길동|2026-08-03|2026-08-28|2026-08-04|2026-08-27|90%|100%',
        '3|||상세 화면||2026-08-03|2026-08-28|||90%|30%',
        '4||DB 설계||심청|2026-08-03|2026-08-28|||90%|20%',
        '합계|||||||||90%|50%',
      ],
      ['A1:A2', 'B1:B2', 'C1:C2', 'D1:D2', 'E1:E2', 'F1:G1', 'H1:I1', 'J1:K1', 'C4:C5', 'E4:E5'],
    );
    expect(rows.map(({ key, values }) => [key, values.progress])).toEqual([
      ['목록 화면', 100],
      ['상세 화면', 30],
      ['DB 설계', 20],
    ]);
    expect(rows[0]?.values).toMatchObject({ due: FRIDAY, doneOn: FRIDAY - 1, start: FRIDAY - 25 });
    expect(rows.map((row) => [cellOf(row, 'key')?.cell, cellOf(row, 'owner')?.cell])).toEqual([
      ['D4', 'E4'],
      ['D5', 'E4'],
      ['C6', 'E6'],
    ]);
  });

  it('reads group headers that are not merged', () => {
    const [row] = rowsOf([
      'Task|Actual||Planned||Progress',
      '|Start|Finish|Start|Finish',
      'Survey|2026-08-04|2026-08-27|2026-08-03|2026-08-28|100%',
    ]);
    expect(row?.values).toMatchObject({ due: FRIDAY, doneOn: FRIDAY - 1, progress: 100 });
  });

  it('reads a work breakdown with a form above it and a calendar beside it', () => {
    const lines = [
      '|PROJECT TITLE|Depot move|||COMPANY NAME|Acme',
      '|PROJECT MANAGER|Ann|||DATE|2026-03-12',
      '',
      '|WBS NUMBER|TASK TITLE|TASK OWNER|START DATE|DUE DATE|DURATION|PCT OF TASK COMPLETE|PHASE ONE',
      '||||||||WEEK 1||WEEK 2',
      '||||||||M|T|M|T',
      '|1|Conception',
      '|1.1|Charter|Ann|2026-08-03|2026-08-28|3|100%',
      '|2|Launch',
      '|2.1|Status and tracking|Bob|2026-08-03|2026-08-28|3|20%',
    ];
    const merges = ['B4:B6', 'C4:C6', 'D4:D6', 'E4:E6', 'F4:F6', 'G4:G6', 'H4:H6', 'I4:L4', 'I5:J5', 'K5:L5'];
    expect(progressOf(lines, merges)).toEqual(['1.1=100', '2.1=20']);
  });

  it('reads a plan with a key of statuses beside it', () => {
    const rows = rowsOf([
      'AT RISK|TASK NAME|STATUS|ASSIGNED TO|START DATE|END DATE|DURATION in days|% COMPLETE||STATUS KEY',
      '|Sprint one||||||||Not Started',
      'x|Survey|In Progress|Ann|2026-08-03|2026-08-28|5|40%||In Progress',
      '|Permits|On Hold|Bob|2026-08-03|2026-08-28|5|0%||Complete',
      '|||||||||On Hold',
    ]);
    expect(rows.map(({ key, values }) => [key, values.status])).toEqual([
      ['Survey', 'inProgress'],
      ['Permits', 'onHold'],
    ]);
  });

  it('leaves out the example that a template comes with', () => {
    expect(progressOf(['과제명|담당자|진척률', '예) 센서 설치|홍길동|50%', '창고 이전|심청|10%'])).toEqual([
      '창고 이전=10',
    ]);
  });

  it('reads a Jira export', () => {
    const [row] = rowsOf([
      'Summary|Issue key|Issue id|Status|Project name|Assignee|Sprint|Sprint|Due date|Description|Custom field (Start date)',
      'Survey|OPS-1|10001|Done|Depot|Ann|S1|S2|28/Aug/26 12:00 AM|Walk the site|03/Aug/26 12:00 AM',
    ]);
    expect(row?.values).toMatchObject({ id: 'OPS-1', name: 'Survey', status: 'done', due: FRIDAY, start: FRIDAY - 25 });
  });

  it('takes the values into account where a header misleads', () => {
    const [row] = rowsOf([
      'Task|Due|End|Progress',
      'Survey|5|2026-08-28|Complete',
      'Permits|12|2026-08-28|In progress',
    ]);
    expect(row?.values).toMatchObject({ week: W35, name: 'Survey', due: FRIDAY, status: 'done' });
  });

  it('leaves out sections, repeated headers, totals and legends', () => {
    const lines = [
      'ID|Task|Owner|Progress',
      'North',
      'T-1|Total cost review|Ann|10%',
      '|Ann subtotal||10%',
      'ID|Task|Owner|Progress',
      'T-2|Permits|Bob|20%',
      'Total|||15%',
      '',
      'Legend|Red|Late',
    ];
    expect(progressOf(lines)).toEqual(['T-1=10', 'T-2=20']);
  });

  it('reads tables beside and above each other', () => {
    const lines = ['Task|Progress||Task|Progress', 'Survey|10%||Permits|20%', '', 'Progress|Task', '30%|Racking'];
    expect(progressOf(lines).sort()).toEqual(['Permits=20', 'Racking=30', 'Survey=10']);
  });

  it('stops at a table about something else', () => {
    const lines = ['ID|Task|Owner|Progress', 'T-1|Survey|Ann|10%', '', 'No.|Risk|Owner|Impact', 'R-1|Rain|Bob|3'];
    expect(progressOf(lines)).toEqual(['T-1=10']);
  });

  it('leaves out a parent that is shown by indentation', () => {
    expect(progressOf(['Task Name|% Complete', 'Phase one|15%', '   Survey|10%', '   Permits|20%'])).toEqual([
      'Survey=10',
      'Permits=20',
    ]);
  });

  it('reads a column for each week as a history', () => {
    const rows = rowsOf(['Task|Progress (W34)|Progress (W35)', 'Survey|10%|20%']);
    expect(rows.map((row) => [row.values.week, row.values.progress, cellOf(row, 'progress')?.cell])).toEqual([
      [W35 - 1, 10, 'B2'],
      [W35, 20, 'C2'],
    ]);
  });

  it('keeps a task whose values are all still to be filled in', () => {
    expect(
      rowsOf(['Task|Owner|Due|Progress', 'Survey|Ann|2026-08-28|10%', '', 'Permits|Bob|TBD|TBD']).map(({ key }) => key),
    ).toEqual(['Survey', 'Permits']);
  });
});
