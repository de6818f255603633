import { describe, expect, test } from 'vitest';
import { check, hidden, remarks, serious } from '../check.js';

const LOG = `Week,ID,Task,Owner,Due,Progress
  2026-W34,T-1,Gate sensors,홍길동,2026-08-20,30%
  2026-W34,T-2,Dock lighting,Bob,2026-09-30,55%
  2026-W34,T-3,Yard survey,Bob,2026-09-30,60%
  2026-W34,T-4,Roof repair,Cy,2026-09-30,10%
  2026-W35,T-1,Gate sensors,홍길동,2026-08-20,40%
  2026-W35,T-2,Dock lighting,Bob,2026-09-30,62.5%
  2026-W35,T-3,Yard survey,Bob,2026-09-30,66.7%`;
const DELAYED = '# Delayed\n|ID|Due\n|T-1|2026-08-20';
const ABSENT = '# Not submitted\n|ID|Owner\n|T-4|Cy';
const withTable = (table) => check(`${DELAYED}\n${ABSENT}\n# Others\n${table}`, LOG);
const summary = (...rows) => `# Summary\n|Item|Value\n${rows.map((row) => `|${row}`).join('\n')}`;

describe('cells', () => {
  test.each([
    ['T-2|63%', []],
    ['T-2|62.5%', []],
    ['T-2|62%', ['error value-not-in-sources T-2 progress']],
    ['T-3|66%', ['error value-not-in-sources T-3 progress']],
    ['T-3|40%', ['error value-belongs-to-another-row T-3 progress']],
  ])('%s is rounded half away from zero, and placed by where it occurs', async (row, findings) => {
    expect(serious(await withTable(`|ID|Progress\n|${row}`))).toEqual(findings);
  });

  test("a wrong cell points at the report's cell and at the right value's", async () => {
    const [finding] = (await withTable('|ID|Progress\n|T-2|71%')).findings;
    expect(finding).toMatchObject({ reported: '71%', expected: '62.5%', source: { file: 'log.csv', cell: 'F7' } });
    expect(finding.report).toEqual({ table: 3, row: 2, column: 2, section: 'Others', quote: '71%' });
  });

  test('a calculated value has no source cell, and none is guessed', async () => {
    const [finding] = (await withTable('|ID|Days late\n|T-1|9')).findings;
    expect(finding).toMatchObject({ layer: 'L1', field: 'daysLate', expected: '8' });
    expect(finding).not.toHaveProperty('source');
  });

  test('an L2 message says whose value it is only where that is likely', async () => {
    const message = async (rows) => (await withTable(`|ID|Progress\n${rows}`)).findings[0].message;
    expect(await message('|T-1|40%\n|T-2|40%')).toContain('belongs to T-1');
    expect(await message('|T-2|55%')).toContain("last week's");
    expect(await message('|T-2|10%')).not.toMatch(/T-4|last week/);
  });

  test('titles, spacing, case and the kind of dash do not matter', async () => {
    expect(serious(await withTable('|ID|Task|Owner\n|t – 1|GATE  SENSORS|홍길동 과장'))).toEqual([]);
  });

  test.each(['▲10', '+10%p', '10'])('a change of %s is positive', async (change) => {
    expect(serious(await withTable(`|ID|Change\n|T-1|${change}`))).toEqual([]);
  });

  test.each(['▼10', '△10', '(10)'])('a change of %s is negative', async (change) => {
    expect(serious(await withTable(`|ID|Change\n|T-1|${change}`))).toEqual(['error value-not-in-sources T-1 change']);
  });

  test('a blank where the source has a value is only a remark', async () => {
    const result = await withTable('|ID|Progress\n|T-1|n/a');
    expect([result.verdict, remarks(result)]).toEqual(['pass', ['info cell-left-blank T-1 progress']]);
  });

  test('a mistyped id on a known row is one finding', async () => {
    const report = `# Delayed\n|ID|Task|Due\n|T-11|Gate sensors|2026-08-20\n${ABSENT}`;
    expect(serious(await check(report, LOG))).toEqual(['error value-not-in-sources T-1 id']);
  });

  test("a finding's id survives a moved row", async () => {
    const idIn = async (rows) => (await withTable(`|ID|Progress\n${rows}`)).findings[0].id;
    expect(await idIn('|T-2|71%\n|T-1|40%')).toBe(await idIn('|T-1|40%\n|T-2|71%'));
  });
});

describe('figures', () => {
  test('the total counts those not submitted, and the average does not', async () => {
    const result = await check(
      `${summary('Total tasks|4', 'Average progress|56.4%', 'Delayed|1')}\n${DELAYED}\n${ABSENT}`,
      LOG,
    );
    expect([serious(result), result.coverage.cells - result.coverage.checked]).toEqual([[], 0]);
  });

  test('a total without those not submitted is accepted only in a report that discloses them', async () => {
    const disclosed = await check(`${summary('Total tasks|3')}\n${DELAYED}\n${ABSENT}`, LOG);
    expect([serious(disclosed), hidden(disclosed)]).toEqual([[], []]);
    expect(hidden(await check(`${summary('Total tasks|3')}\n${DELAYED}`, LOG))).toEqual(['total < T-4']);
  });

  test('a wrong figure is an L1 error in a table, and an L4 warning in a line', async () => {
    expect(serious(await check(`${summary('Delayed|3')}\n${DELAYED}\n${ABSENT}`, LOG))).toEqual([
      'error wrong-figure delayed',
    ]);
    expect(serious(await check(`# Summary\n- Delayed: 3\n${DELAYED}\n${ABSENT}`, LOG))).toEqual([
      'warning line-contradicts-figure delayed',
    ]);
  });
});

describe('one mistake, one finding', () => {
  test('a derived cell that follows from a wrong one is suppressed, and names it', async () => {
    const result = await withTable('|ID|Due|Days late\n|T-1|2026-08-21|7');
    expect([serious(result), hidden(result)]).toEqual([['error value-not-in-sources T-1 due'], ['daysLate < T-1']]);
  });

  test('one that follows from neither value is its own finding', async () => {
    expect(serious(await withTable('|ID|Due|Days late\n|T-1|2026-08-21|70'))).toHaveLength(2);
  });

  test('a task that does not exist is one finding, on its id, however often it appears', async () => {
    const report = `${summary('Total tasks|5', 'Delayed|2')}\n${DELAYED}\n|T-9|2026-08-01\n${ABSENT}\n# Others\n|ID|Progress\n|T-9|5%\n|T-1|40%`;
    const result = await check(report, LOG);
    expect(serious(result)).toEqual(['error unknown-task T-9 delayed']);
    expect(result.findings[0].report).toMatchObject({ table: 2, row: 3, column: 1 });
  });

  test('a count that a warning accounts for is suppressed too', async () => {
    const result = await check(`${summary('Delayed|2')}\n${DELAYED}\n|T-2|2026-09-30\n${ABSENT}`, LOG);
    expect([result.verdict, hidden(result)]).toEqual(['hold', ['delayed < T-2']]);
  });

  test('a count that is off by more than the findings account for stands', async () => {
    const result = await check(`${summary('Delayed|3')}\n${DELAYED}\n|T-2|2026-09-30\n${ABSENT}`, LOG);
    expect(serious(result)).toContain('error wrong-figure delayed');
  });

  test('a suppressed figure names only the causes that changed it', async () => {
    const result = await check(
      `${summary('Completed this week|1')}\n${DELAYED}\n${ABSENT}\n# Others\n|ID|Progress\n|T-2|100%\n|T-3|71%`,
      LOG,
    );
    expect(hidden(result)).toEqual(['completed < T-2']);
  });

  test('a label or a sentence that repeats an omission or a wrong cell adds nothing', async () => {
    const result = await check(
      `${ABSENT}\n# Others\n|ID|Progress|Status\n|T-1|45%|On track\n# Comments\nT-1 is at 45%.`,
      LOG,
    );
    expect(serious(result)).toEqual(['error value-not-in-sources T-1 progress', 'error left-out T-1 delayed']);
    expect(hidden(result)).toEqual(['onTrack < T-1', 'progress < T-1']);
  });

  test('the same wrong value in two tables is two findings, with two ids', async () => {
    const { findings } = await check(
      `# Delayed\n|ID|Progress\n|T-1|45%\n${ABSENT}\n# Others\n|ID|Progress\n|T-1|45%`,
      LOG,
    );
    expect(new Set(findings.map(({ id }) => id)).size).toBe(2);
  });
});

describe('nothing is skipped in silence', () => {
  test('each column that was not compared is listed with its reason, declared or not', async () => {
    const { unchecked, coverage } = await withTable('|ID|Progress|Remarks|Mood\n|T-1|40%|Trial run|Sunny');
    expect(unchecked.filter(({ table, reason }) => table === 3 && reason).map(({ column }) => column)).toEqual([
      'Remarks',
      'Mood',
    ]);
    expect(coverage.cells - coverage.checked).toBe(2);
  });

  test('a cell that cannot be read is listed with its text, and holds the report', async () => {
    const result = await withTable('|ID|Progress\n|T-1|TBD\n|T-2|63%');
    expect(result.verdict).toBe('hold');
    expect(result.unchecked).toContainEqual(expect.objectContaining({ table: 3, text: 'TBD' }));
  });

  test('an unrecognised table that holds known tasks is a warning', async () => {
    const result = await withTable('|Alpha|Beta\n|see T-1 and T-2|12\n|see T-3 and T-4|14');
    expect(serious(result)).toEqual(['warning table-not-understood']);
  });

  test('a report in which nothing could be checked is refused, and told of init', async () => {
    await expect(check('The canteen is closed on Monday.', LOG)).rejects.toMatchObject({
      message: expect.stringContaining('report.docx'),
      advice: expect.arrayContaining([{ do: 'other-pack' }]),
    });
  });
});
