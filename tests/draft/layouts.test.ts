import { describe, expect, it } from 'vitest';
import { realKinds, realSources } from '../../src/pack/without-examples.js';
import { drafted, file, sheet, times } from './pair.js';

const LEDGER = [
  '2026-01-05|영업팀|여비|12400000',
  '2026-01-19|영업팀|광고비|31400000',
  '2026-02-03|개발팀|여비|7400000',
  '2026-02-11|개발팀|장비비|54400000',
  '2026-03-02|총무팀|여비|2300000',
  '2026-03-20|총무팀|장비비|18100000',
  '2026-03-23|영업팀|여비|5000000',
];
const ledger = (rows = LEDGER) => [file('원장.xlsx', sheet(['일자|부서|계정|집행액', ...rows]))];

describe('rows that two columns name together', () => {
  const report = (ditto) => `
    (단위: 천원)
    |부서|계정|집행액
    |영업팀|여비|17,400
    |${ditto}|광고비|31,400
    |${ditto}|소계|48,800
    |개발팀|여비|7,400
    |${ditto}|장비비|54,400
    |총무팀|여비|2,300
    |${ditto}|장비비|18,100
    |합계|<|131,000`;

  it.each([
    ['merged', '^'],
    ['written once', ''],
  ])('are checked where the group is %s', async (_, ditto) => {
    const text = report(ditto);
    const { check, findings } = await drafted(text, ledger());
    expect(await findings()).toEqual([]);
    expect((await check()).unchecked).toEqual([]);
    expect(await findings(text.replace('48,800', '48,900'))).toEqual(['wrong-number 48,900']);
    expect(await findings(text.replace('54,400', '45,400'))).toEqual(['wrong-value 개발팀 / 장비비 45,400']);
    expect(await findings(text, ledger([...LEDGER, '2026-03-25|총무팀|광고비|900000']))).toEqual([
      'left-out 총무팀 / 광고비',
    ]);
  });
});

describe('rows by month, in millions of won', () => {
  const report = '(단위: 백만원)\n|월|집행액\n|1월|44\n|2월|62\n|3월|25\n|합계|131';

  it('take in a new month', async () => {
    const { findings } = await drafted(report, ledger());
    const later = ledger([...LEDGER, '2026-04-01|총무팀|여비|9000000']);
    expect(await findings()).toEqual([]);
    expect(await findings(report.replace('|합계|131', '|4월|9\n|합계|140'), later)).toEqual([]);
    expect(await findings(report, later)).toEqual(['left-out 2026-04']);
  });

  it('have no tolerance of one unit in the total', async () => {
    const { findings } = await drafted(report, ledger());
    expect(await findings(report.replace('131', '132'))).toEqual(['wrong-figure 132']);
  });

  it('may not add up the rounded rows once the true total was seen to be rounded', async () => {
    const byAccount = '(단위: 백만원)\n|계정|집행액\n|여비|27\n|광고비|31\n|장비비|72\n|합계|131';
    const { findings } = await drafted(byAccount, ledger(LEDGER.with(5, '2026-03-20|총무팀|장비비|18000000')));
    expect(await findings()).toEqual([]);
    expect(await findings(byAccount.replace('131', '130'))).toEqual(['wrong-figure 130']);
  });
});

describe('a sheet that names each group once', () => {
  const parts = (group, from, quantities) => [
    ...quantities.map((quantity, at) => `${at === 0 ? group : ''}|SK-${from + at}|${quantity}`),
    `Subtotal||${quantities.reduce((a, b) => a + b)}`,
  ];
  const rows = [...parts('Paint', 10, [120, 45, 80, 9]), ...parts('Tools', 20, [15, 230, 61, 7, 33, 4, 1])];
  const sources = [file('stock.xlsx', sheet(['Category|SKU|Quantity', ...rows]))];
  const report = '|Category|SKUs|Units\n|Paint|4|254\n|Tools|7|351';

  it('has its rows counted under that group, by the name of their code', async () => {
    const { findings } = await drafted(report, sources);
    expect(await findings()).toEqual([]);
    expect(await findings(report.replace('|7|', '|8|'))).toEqual(['wrong-value Tools 8']);
  });

  it('is the only source that the pack shows', async () => {
    const { pack } = await drafted(report, sources);
    expect([realSources(pack), realKinds(pack)].map((all) => all.map(({ name }) => name))).toEqual([
      ['Stock'],
      ['ByCategory'],
    ]);
  });
});

describe('a block of figures under each module’s heading', () => {
  const cases = (name, results) =>
    sheet(['Case ID|Title|Result', ...results.map((result, at) => `${name}-${at}|Check ${at}|${result}`)], name);
  const sources = [
    file('tests.xlsx', cases('Login', times(12, 'Pass', 2, 'Fail')), cases('Cart', times(15, 'Pass', 4, 'Fail'))),
  ];
  const report = '# Login module\nTotal: 14\nPassed: 12\nFailed: 2\n# Cart module\nTotal: 19\nPassed: 15\nFailed: 4';

  it('is held against that module’s sheet', async () => {
    const { findings } = await drafted(report, sources);
    expect(await findings()).toEqual([]);
    expect(await findings(report.replace('Failed: 4', 'Failed: 2'))).toEqual(['wrong-number 2']);
  });
});

describe('a sheet whose column of titles is headed “Test cases”', () => {
  const results = times(21, 'Passed', 4, 'Failed').map((result, at) => `${at + 1}|Check ${at}|${result}`);
  const sources = [file('shop.xlsx', sheet(['#SL|Test Cases|Final Status', ...results]))];

  it('still has its rows counted under that name', async () => {
    const report = '|Test cases planned|Test cases passed|Test cases failed\n|25|23|4';
    expect(await (await drafted(report, sources)).findings()).toEqual(['wrong-number 23']);
  });
});

describe('a table of the current staff, from a list that also has those who left', () => {
  const people = [
    ...times(11, 'Sales|Permanent|Active', 4, 'Sales|Contract|Active', 2, 'Sales|Permanent|Left'),
    ...times(17, 'Plant|Permanent|Active', 6, 'Plant|Contract|Active', 3, 'Plant|Contract|Left'),
    ...times(8, 'Lab|Permanent|Active', 2, 'Lab|Contract|Active', 1, 'Lab|Permanent|Left', 1, 'Lab|Contract|Left'),
  ];
  const sources = [file('staff.csv', sheet(['ID|Team|Terms|State', ...people.map((row, at) => `E${at}|${row}`)]))];
  const report = '|Team|Permanent|Contract|Total\n|Sales|11|4|15\n|Plant|17|6|23\n|Lab|8|2|10';

  it('counts only those', async () => {
    const { findings } = await drafted(report, sources);
    expect(await findings()).toEqual([]);
    expect(await findings(report.replace('6|23', '9|26'))).toEqual(['wrong-value Plant 9']);
  });

  it('checks the count in “4 (27%)”, and does not hold the percentage against those who left too', async () => {
    const withRates = report.replace('|4|', '|4 (27%)|').replace('|6|', '|6 (26%)|').replace('|2|', '|2 (20%)|');
    const { findings } = await drafted(withRates, sources);
    expect(await findings(withRates.replace('|6 ', '|7 '))).toEqual(['wrong-value Plant 7 (26%)']);
  });
});
