import { describe, expect, it } from 'vitest';
import { runExamples } from '../../src/workbench/examples/run.js';
import { drafted, file, sheet, times } from './pair.js';

const LEDGER = [
  '2026-07-01|총무팀|1200400|900300',
  '2026-07-02|총무팀|2100200|1500100',
  '2026-07-03|영업팀|5400000|4100400',
  '2026-07-04|개발팀|7310000|2250000',
  '2026-07-05|개발팀|1000000|800000',
  '2026-07-06|인사팀|2640000|1980000',
  '2026-07-07|홍보팀|4120000|3090000',
];
const ledger = (rows = LEDGER) => [
  file('원장.xlsx', sheet(['예산 집행 원장', '', '일자|부서명|예산액|집행액', ...rows, '합계||1|1'])),
];
const BUDGET = `
  # 7월 부서별 집행
  (단위: 천원)
  |부서|예산|집행|잔액|집행률|비고
  |총무팀|3,301|2,400|900|72.7%|정상
  |영업팀|5,400|4,100|1,300|75.9%|정상
  |개발팀|8,310|3,050|5,260|36.7%|이월
  |인사팀|2,640|1,980|660|75.0%|정상
  |홍보팀|4,120|3,090|1,030|75.0%|정상
  |합계|23,771|14,621|9,150|61.5%|`;

describe('a table of sums by category', () => {
  const wrongCell = BUDGET.replace('4,100|1,300|75.9%', '4,600|800|85.2%').replace(
    '14,621|9,150|61.5%',
    '15,121|8,650|63.6%',
  );
  const missingRow = BUDGET.replace(/\n.*인사팀.*/, '').replace(
    '23,771|14,621|9,150|61.5%',
    '21,131|12,641|8,490|59.8%',
  );

  it('passes when it is right, and lists the column that has no source', async () => {
    const { findings, unchecked, coverage } = await (await drafted(BUDGET, ledger())).check();
    expect(findings).toEqual([]);
    expect(unchecked.map(({ column }) => column)).toEqual(['비고']);
    expect(coverage).toMatchObject({ cells: 34, checked: 29 });
  });

  it.each([
    ['before', wrongCell],
    ['after', BUDGET],
  ])('gives one error for a cell that went wrong %s drafting, whatever follows from it', async (_, from) => {
    expect(await (await drafted(from, ledger())).findings(wrongCell)).toEqual(['wrong-value 영업팀 4,600']);
  });

  it('points at the source row of a missing group, and suppresses the totals that it explains', async () => {
    const { findings, suppressed } = await (await drafted(missingRow, ledger())).check();
    expect(findings).toMatchObject([{ layer: 'L3', key: '인사팀', source: { file: '원장.xlsx', cell: 'B9' } }]);
    expect(suppressed).toHaveLength(4);
  });

  it('asks for no missing row under a heading that says it is a selection', async () => {
    const selection = missingRow.replace('부서별', '주요 부서');
    expect(await (await drafted(selection, ledger())).findings()).toEqual([]);
  });

  it('checks a later report with new rows and a new group, since it holds none of the data', async () => {
    const { findings, yaml } = await drafted(BUDGET, ledger());
    const later = ledger([...LEDGER, '2026-08-01|법무팀|1000000|500000']);
    const updated = BUDGET.replace('7월', '8월').replace(
      /\|합계.*/,
      '|법무팀|1,000|500|500|50.0%|\n|합계|24,771|15,121|9,650|61.0%|',
    );
    expect(await findings(BUDGET, later)).toEqual(['left-out 법무팀']);
    expect(await findings(updated, later)).toEqual([]);
    expect(yaml).not.toMatch(/총무팀|3,?301|7월/);
  });

  it('warns when the headers have changed, and does not pass the table in silence', async () => {
    const { findings } = await drafted(`${BUDGET}\n총 예산: 23,771천원`, ledger());
    const renamed = BUDGET.replace('|부서|예산|집행|잔액|집행률|비고', '|조직|배정|사용|남음|소진|메모');
    expect(await findings(`${renamed}\n총 예산: 23,771천원`)).toEqual(['table-not-understood']);
  });

  it('comes with examples that pass, and comments in the report’s language', async () => {
    const { pack, draft } = await drafted(BUDGET, ledger());
    const outcomes = await runExamples(pack);
    expect(outcomes.length).toBeGreaterThan(20);
    expect(outcomes.filter(({ passed }) => !passed)).toEqual([]);
    for (const { text } of draft.files) expect(text).toMatch(/^# .*[가-힣]/);
  });
});

describe('a table of copied rows', () => {
  const rows = [
    'Scale|North|2849|Open',
    'Jack|South|5754|Open',
    'Crane|North|1968|Sold',
    'Ramp|East|8403|Open',
    'Hoist|East|3930|Sold',
    'Cart|South|771|Open',
  ];
  const sources = [
    file('kit.csv', sheet(['Tag|Description|Site|Cost|State', ...rows.map((row, at) => `K-${at + 1}|${row}`)])),
  ];
  const report = (heading, numbers) =>
    [
      heading,
      '|Asset no.|Item|Book value',
      ...numbers.map((n) => `|K-${n}|${rows[n - 1]?.split('|')[0]}|${rows[n - 1]?.split('|')[2]}`),
    ].join('\n');
  const all = report('# Kit', [1, 2, 3, 4, 5, 6]);

  it('matches columns by their values, and names the cell of a value from another row', async () => {
    const { findings } = await (await drafted(all.replace('5754', '1968'), sources)).check();
    expect(findings).toMatchObject([{ layer: 'L2', key: 'K-2', source: { cell: 'D3' } }]);
  });

  it('gives one error for a row that no source has', async () => {
    expect(await (await drafted(all, sources)).findings(`${all}\n|K-9|Tractor|100`)).toEqual(['unknown-item K-9 K-9']);
  });

  it('must hold all of the category that its heading names, and nothing else', async () => {
    const { findings } = await drafted(report('# Open assets', [1, 2, 4, 6]), sources);
    expect(await findings()).toEqual([]);
    expect(await findings(report('# Open assets', [1, 4, 6]))).toEqual(['left-out K-2']);
  });
});

describe('a cross-tabulation', () => {
  const cases = (name, header, results) =>
    sheet(
      [
        'Project|Shop',
        `Module|${name}`,
        '',
        `Test Case ID|Title|${header}`,
        ...results.map((result, at) => `TC-${at + 1}|Check ${name} ${at}|${result}`),
      ],
      `TC_${name}`,
    );
  const sources = [
    file(
      'tests.xlsx',
      cases('Login', 'Status', times(9, 'Pass', 3, 'PASSED', 2, 'Fail')),
      cases('Cart', 'Result', times(15, 'Pass', 4, 'Fail')),
      cases('Search', 'Status', times(7, 'Pass', 1, 'Fail')),
    ),
  ];
  const report = `
    |Module|Total|✅ Passed|❌ Failed|Blocked|Pass rate
    |Login|14|12|2|0|86%
    |Cart|19|15|4|0|79%
    |Search|8|7|1|0|88%`;

  it('has a row for each sheet, however the sheets spell their headers and values', async () => {
    const { findings, coverage } = await (await drafted(report, sources)).check();
    expect(findings).toEqual([]);
    expect(coverage).toMatchObject({ cells: 18, checked: 18 });
  });

  it('takes a lone subtotal in the last row for the total', async () => {
    const { findings } = await drafted(`${report}\n|Sub total|41|34|7|0|83%`, sources);
    expect(await findings()).toEqual([]);
    expect(await findings(`${report}\n|Sub total|41|34|9|0|83%`)).toEqual(['wrong-figure 9']);
  });

  it('suppresses a row total and a rate that follow from a wrong count', async () => {
    const wrong = report.replace('19|15|4|0|79%', '21|17|4|0|81%');
    expect(await (await drafted(wrong, sources)).findings()).toEqual(['wrong-value TC_Cart 17']);
  });

  it('reads two tables side by side, and labels in another language where the numbers prove them', async () => {
    const rows = times(31, 'Open|Email', 12, 'Closed|Phone', 5, 'Closed|Email', 24, 'Waiting|Chat');
    const tickets = [file('t.csv', sheet(['Ticket|State|Channel', ...rows.map((row, at) => `T${at}|${row}`)]))];
    const text = '|상태|건수||채널|건수\n|열림|31||Email|36\n|닫힘|17||Phone|12\n|대기|24||Chat|24';
    const { findings } = await drafted(text, tickets);
    expect(await findings()).toEqual([]);
    expect(await findings(text.replace('17', '19').replace('36', '35'))).toEqual([
      'wrong-value Email 35',
      'wrong-value 닫힘 19',
    ]);
  });
});

it('finds a sum for one category by its values, under a header that only hints at it', async () => {
  const deals = Array.from({ length: 30 }, (_, at) => [
    `SO-${100 + at}`,
    ['North', 'South', 'East', 'West'][at % 4],
    ['Won', 'Lost', 'Won'][at % 3],
    1200 + ((at * 337) % 2900),
  ]);
  const won = (region) =>
    deals.filter((deal) => deal[1] === region && deal[2] === 'Won').reduce((sum, deal) => sum + deal[3], 0);
  const report = (slip) =>
    [
      '|Region|Won revenue',
      ...['North', 'South', 'East', 'West'].map((name) => `|${name}|$${won(name) + (name === 'East' ? slip : 0)}`),
    ].join('\n');
  const sources = [
    file('deals.xlsx', sheet(['Deal|Region|Stage|Amount', ...deals.map((deal) => deal.join('|'))], 'Deals')),
  ];
  const { findings } = await drafted(report(0), sources);
  expect(await findings()).toEqual([]);
  expect(await findings(report(100))).toEqual([expect.stringContaining('wrong-value')]);
});
