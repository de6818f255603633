import { describe, expect, test } from 'vitest';
import { check, serious, weeklyWith } from '../check.js';

const TRACKER = 'ID,Task,Owner,Due,Progress\nT-1,Gate sensors,Ann,2026-08-20,40%\nT-2,Dock lighting,Bob,2026-09-30,0%';
const REPORT = '# Delayed\n|ID|Owner|Progress\n|T-1|Ann|40%';
const rule = (keys) => weeklyWith(`rules:\n  mine: { layer: L2, why: A test., message: Found., ${keys} }`);
const accountOf = ({ rules }, id) => rules.find((account) => account.rule === id);

describe('rules', () => {
  test('one that fails at run time ends the check, naming the rule, the row and the line', async () => {
    const pack = rule('each: cells, require: value > 5');
    await expect(check(REPORT, TRACKER, { pack })).rejects.toThrow(
      /rule mine failed on cells \(T-1, id, table 1 row 2\).*draft\.yaml:2/,
    );
  });

  test('"require" is asked only of the rows that "when" admits', async () => {
    const result = await check(REPORT, TRACKER, {
      pack: rule("each: cells, when: field = 'progress', require: value > 50"),
    });
    expect(serious(result)).toEqual(['error mine T-1 progress']);
  });

  test('a requirement that is neither true nor false is unchecked, not passed', async () => {
    const result = await check(REPORT, TRACKER, { pack: rule('each: tasks, require: start < due') });
    expect(accountOf(result, 'mine')).toMatchObject({ status: 'n/a', examined: 2, passed: 0, undecided: 2 });
    expect(result.unchecked.filter(({ reason }) => reason.includes('mine')).map(({ key }) => key)).toEqual([
      'T-1',
      'T-2',
    ]);
  });

  test.each(['$exists(progress) and progress > 0', '(progress ?? 0) > 0', '$exists(progress[$ > 0])'])(
    'one that asks whether a value exists and also reads it is decided for each value: %s',
    async (require) => {
      const result = await check(REPORT, TRACKER, { pack: rule(`each: tasks, require: '${require}'`) });
      expect(accountOf(result, 'mine')).toMatchObject({ passed: 1, failed: 1 });
    },
  );

  test('each is accounted for, and one with no rows is N/A', async () => {
    const result = await check(REPORT, TRACKER, { pack: rule('each: tasks, require: progress > 0') });
    expect(accountOf(result, 'mine')).toMatchObject({ status: 'failed', examined: 2, passed: 1, failed: 1 });
    expect(accountOf(result, 'wrong-figure')).toMatchObject({ status: 'n/a', examined: 0 });
  });

  test('cells whose rules are switched off count as unchecked', async () => {
    const pack = weeklyWith('rules:\n  value-belongs-to-another-row: { off: A trial. }');
    const result = await check(REPORT, TRACKER, { pack });
    expect(accountOf(result, 'value-belongs-to-another-row')).toMatchObject({ status: 'off', reason: 'A trial.' });
    expect(result.coverage).toMatchObject({ cells: 3, checked: 0 });
  });

  test('an error that only a sentence gives rise to is a warning, whatever its layer', async () => {
    const pack = rule("each: states, when: field = 'delayed', require: $not(said)");
    expect(serious(await check(`${REPORT}\n# Comments\nT-1 is delayed.`, TRACKER, { pack }))).toEqual([
      'warning mine T-1 delayed',
    ]);
  });

  test('sums are exact, and a division by zero is blank', async () => {
    const result = await check(REPORT, TRACKER, {
      pack: rule("each: team, require: '$sum([0.1, 0.2]) = 0.3 and $round(62.5) = 63'"),
    });
    expect(accountOf(result, 'mine').status).toBe('passed');
    const pack = weeklyWith(
      'facts: { tasks: { fields: { pace: 10 / progress } } }\nrules:\n  mine: { layer: L2, why: A test., message: Found., each: tasks, require: pace < 1 }',
    );
    expect(accountOf(await check(REPORT, TRACKER, { pack }), 'mine')).toMatchObject({ passed: 1, undecided: 1 });
  });
});

describe('waivers', () => {
  const waive = (key, until) => ({
    pack: weeklyWith(`waivers:\n  - { rule: left-out, key: ${key}, field: delayed, reason: Agreed., until: ${until} }`),
  });
  const SILENT = '|ID|Progress\n|T-2|0%';

  test('a waived finding stays visible up to its end date, and does not count', async () => {
    const result = await check(SILENT, TRACKER, waive('t-1', '2026-08-28'));
    expect(result).toMatchObject({
      verdict: 'pass',
      idleWaivers: [],
      waived: [{ key: 'T-1', waiver: { reason: 'Agreed.', until: '2026-08-28' } }],
    });
  });

  test('one that has expired, or matches nothing, is reported', async () => {
    expect(await check(SILENT, TRACKER, waive('T-1', '2026-08-27'))).toMatchObject({
      verdict: 'return',
      idleWaivers: [{ status: 'expired' }],
    });
    expect(await check(SILENT, TRACKER, waive('T-2', '2026-12-31'))).toMatchObject({
      verdict: 'return',
      idleWaivers: [{ status: 'unmatched' }],
    });
  });
});
