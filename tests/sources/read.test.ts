import { describe, expect, it } from 'vitest';
import type { Field, Vocabulary } from '../../src/pack/vocabulary.js';
import { refusedBy } from '../../src/base/refusal.js';
import { cellOf } from '../../src/reading/source-cell.js';
import { latestPeriod, locateSources } from '../../src/sources/locate.js';
import { file, FRIDAY, read, rowsOf, sheet, W35, weekly } from './sheets.js';

const tracker = (...rows: string[]) => sheet(['Task|Owner|Progress', ...rows]);
const master = file(
  'master.xlsx',
  sheet([
    'Week|ID|Task|Due|Progress',
    '2026-W34|T-1|Survey|2026-08-28|10%',
    '2026-W35|T-1|Survey|2026-08-28|20%',
    '2026-W34|T-2|Permits|2026-08-28|20%',
    '2026-W36|T-1|Survey|2026-08-28|90%',
  ]),
);
function refusalOf(...given: Parameters<typeof read>) {
  try {
    read(...given);
  } catch (error) {
    return refusedBy(error);
  }
  return undefined;
}

describe('the week of a row', () => {
  it.each([
    ['a.xlsx', '34주차', -1],
    ['2026-W33.xlsx', 'W34', -1],
    ['a_20260821.xlsx', '8월', -1],
    ['a_260821.xlsx', 'Sheet1', -1],
    ['a.xlsx', '0821', -1],
    ['2026-W33/a v1.2.xlsx', 'Sheet1', -2],
    ['a.xlsx', 'Sheet1', 0],
  ])('in %s, sheet %s, is %i weeks from the report', (path, name, offset) => {
    const { all } = read([
      file(path, sheet(['Task|Progress', 'Survey|10%'], name)),
      file('b.xlsx', tracker('Permits|Bob|5%')),
    ]);
    expect(all[0]?.values.week).toBe(W35 + offset);
  });

  it('comes from the title of each of several tables', () => {
    const rows = rowsOf(['2026-W34', 'Task|Progress', 'Survey|10%', '', '2026-W35', 'Task|Progress', 'Survey|20%']);
    expect(rows.map(({ values }) => values.week)).toEqual([W35 - 1, W35]);
  });

  it('gives the latest week of all', () => {
    expect(latestPeriod(locateSources([master], weekly))).toBe(W35 + 1);
  });

  it("is refused when no row has the report's", () => {
    const refusal = refusalOf([file('2026-W20.xlsx', tracker('Survey|Ann|10%'))]);
    expect(refusal).toMatchObject({ code: 'no-rows-for-period', reason: expect.stringMatching(/2026-W35.*2026-W20/) });
  });
});

describe('one row for each item and week', () => {
  it('lets the submission overrule the master, joined by name, and borrows what it has no column for', () => {
    const { all, conflicts } = read([master, file('ann.xlsx', tracker('Survey|Ann|30%'))]);
    const row = all.find(({ values }) => values.week === W35);
    expect(all).toHaveLength(3);
    expect(row).toMatchObject({ key: 'T-1', values: { progress: 30, due: FRIDAY } });
    expect(row && cellOf(row, 'due')).toEqual({ file: 'master.xlsx', sheet: 'Sheet1', cell: 'D3' });
    expect(conflicts.map(({ field, overruled }) => [field, overruled.row])).toEqual([['progress', 3]]);
  });

  it('follows a name through a slip, but not to the next number', () => {
    const { all } = read([
      file('W34.xlsx', tracker('Warehouse survay|Ann|10%', 'Rollout phase 1|Ann|100%')),
      file('W35.xlsx', tracker('Warehouse survey|Ann|20%', 'Rollout phase 2|Ann|5%')),
    ]);
    expect(all.map(({ key }) => key)).toEqual([
      'Warehouse survey',
      'Rollout phase 1',
      'Warehouse survey',
      'Rollout phase 2',
    ]);
  });

  it('keeps apart two items of one name', () => {
    const { all } = read([file('a.xlsx', tracker('Audit|Ann|10%')), file('b.xlsx', tracker('Audit|Bob|20%'))]);
    expect(all.map(({ key }) => key)).toEqual(['Audit (Ann)', 'Audit (Bob)']);
  });

  it('does not take numbers that start again in each file for ids', () => {
    const { all } = read(
      ['Survey', 'Permits'].map((name) => file(`${name}.xlsx`, sheet(['ID|Task|Progress', `1|${name}|5%`]))),
    );
    expect(all.map(({ key }) => key)).toEqual(['Survey', 'Permits']);
  });

  it('doubts a repeated key and an unreadable cell', () => {
    const { doubts } = read([file('a.xlsx', tracker('Survey|Ann|10%', 'Survey|Ann|#REF!'))]);
    expect(doubts).toMatchObject([
      { kind: 'repeatedKey', key: 'Survey', detail: expect.stringContaining('A2') },
      { kind: 'unreadableSource', field: 'progress', text: '#REF!', period: W35, source: { cell: 'C3' } },
    ]);
  });
});

describe('what is not recognised', () => {
  it('refuses a file of known items, with the line that adds its header', () => {
    const refusal = refusalOf([master, file('bob.xlsx', sheet(['ID|Task|How far', 'T-2|Permits|30%']))]);
    expect(refusal?.reason).toMatch(/bob\.xlsx.*"How far"/);
    expect(refusal?.next_action).toContain('progress: { en: ["How far"] }');
  });

  it('refuses a submission whose progress column alone is unknown', () => {
    const bob = file('bob.xlsx', sheet(['ID|Task|Due|How far', 'T-2|Permits|2026-08-28|30%']));
    expect(refusalOf([master, bob])?.code).toBe('column-not-recognised');
  });

  it('lists an unrelated file and a log beside the tracker, and reads neither', () => {
    const log = sheet(['ID|Finding|Raised by|Status', 'I-1|Survey|Ann|Open'], 'Log');
    const { all, unchecked } = read([
      file('a.xlsx', sheet(['ID|Task|Progress', 'T-1|Survey|5%']), log),
      file('lunch.xlsx', sheet(['Dish|Price', 'Soup|4'])),
    ]);
    expect(all.map(({ key }) => key)).toEqual(['T-1']);
    expect(unchecked.map(({ source }) => source)).toEqual([{ file: 'a.xlsx', sheet: 'Log' }, { file: 'lunch.xlsx' }]);
  });

  it('points to inspect and init when nothing is recognised', () => {
    expect(refusalOf([file('lunch.xlsx', sheet(['Dish|Price', 'Soup|4']))])).toMatchObject({
      code: 'nothing-recognised',
      next_action: expect.stringMatching(/weekly-verify inspect.*weekly-verify init/),
    });
  });
});

describe('a source with no key and no periods', () => {
  const words = (heading: string) => ({ en: { heading: [heading], label: [], says: [] } });
  const fields: Field[] = [
    { name: 'kind', type: 'category', words: words('Kind'), closed: true, values: { rail: words('Train') } },
    { name: 'amount', type: 'money', words: words('Amount') },
  ];
  const ledger: Vocabulary = {
    ...weekly,
    weekly: false,
    kinds: [],
    sources: [{ name: 'lines', needs: [['amount']], fields }],
  };

  it('keeps every line but the total, and counts a merged amount once', () => {
    const lines = ['(in thousands)', 'Kind|Amount', 'Train|5', 'Train|7', 'Train', 'Total|12'];
    const { all } = read([file('a.xlsx', sheet(lines, 'Sheet1', ['B4:B5']))], ledger);
    expect(all.map(({ values }) => values.amount)).toEqual([5000, 7000, undefined]);
  });

  it('refuses a value that a closed category does not have', () => {
    expect(refusalOf([file('a.xlsx', sheet(['Kind|Amount', 'Ferry|5']))], ledger)?.reason).toMatch(/A2.*Ferry/);
  });
});
