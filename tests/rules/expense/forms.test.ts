import { describe, expect, it } from 'vitest';
import { check, CLAIM, findings } from './claim.js';

describe('claim forms', () => {
  it('points at the sheet and the cell of a workbook', async () => {
    const { findings: found } = await check({
      Claim: [['Expenses'], [], ['Receipt no.', 'Amount'], ['R-1', 84.6], ['R-2', 120], ['R-3', 27.5]],
    });
    expect(found).toMatchObject([
      { layer: 'L1', key: 'R-2', expected: '120.40', report: { sheet: 'Claim', cell: 'B5' }, source: { cell: 'E3' } },
    ]);
  });

  it('reads a column for each kind, unused lines of zeros and an advance', async () => {
    const claim = `Expense statement
Name,Imogen Thackery,,Period,September 2026

Date,Description,Hotel,Transport,Meals,Total
9/14/2026,To the depot,,84.60,,$84.60
9/15/2026,One night,120.40,,,$120.40
9/15/2026,Dinner,,,27.50,$27.50
,,,,,$0.00
,,,,,$ -
,,120.40,84.60,27.50,$232.50
,,,,Subtotal,$232.50
,,,,Advances,$100.00
,,,,Total,$132.50`;
    expect(await findings(claim)).toEqual([]);
    expect(await findings(claim.replace('$132.50', '$123.50'))).toEqual(['error wrong-total F13']);
  });

  it('goes on after an empty line, and reads a total that stands apart', async () => {
    const claim =
      'Date,Kind,Amount\n14 Sep,Train,84.60\n\n15 Sep,Hotel,120.40\n15 Sep,Lunch,27.50\n\nTotal claimed:,,250.00';
    expect(await findings(claim)).toEqual(['error wrong-total C7']);
  });

  it('checks a total that stands above the lines', async () => {
    const claim = `지출결의서\n작성자,한새벽,부서,물류팀\n합계 금액,"일금 이십삼만원정 (₩230,000)"\n\n일자,적요,금액\n9/14,기차,"84,600"\n9/15,숙박,"147,900"`;
    const receipts = '일자,구분,금액\n2026.09.14,철도,"84,600원"\n2026.09.15,숙박,"147,900원"';
    expect(await findings(claim, { '영수증.csv': receipts })).toEqual(['error wrong-total B3']);
    expect(await findings(claim.replace('230,000', '232,500'), { '영수증.csv': receipts })).toEqual([]);
  });

  it('reads a total whose label spells out the amount', async () => {
    const claim =
      '日期,费用项目,金额\n2026年9月14日,高铁,84.60元\n2026年9月15日,住宿费,120.40元\n2026年9月15日,餐费,27.50元\n合计（大写）：贰佰伍拾元整,,¥250.00';
    expect(await findings(claim)).toEqual(['error wrong-total C5']);
  });

  it('takes a total under each of several tables for that table alone', async () => {
    const part = (title, lines, total) => `${title}\nDate,Receipt no.,Amount\n${lines}\nTotal,,${total}\n\n`;
    const claim = `${part('Travel', '2026-09-14,R-1,84.60', '84.60')}${part('Stay', '2026-09-15,R-2,120.40\n2026-09-15,R-3,27.50', '147.90')}`;
    expect(await findings(`${claim}Grand total,,232.50`)).toEqual([]);
    expect(await findings(`${claim}Grand total,,223.50`)).toEqual(['error wrong-total C12']);
  });

  it('takes neither the head of a form nor a summary by kind for lines', async () => {
    const head = '报销人,部门,日期,报销金额\n沈知遥,物流部,2026-09-20,232.50\n\n';
    const summary = 'Summary\nCategory,Amount\nRail,84.60\nHotel,120.40\nMeals,27.50\nTotal,232.50\n\nLines\n';
    expect(await findings(`${head}${summary}${CLAIM}`)).toEqual([]);
    expect(await findings(`${head.replace('232', '323')}${CLAIM}`)).toEqual(['error wrong-total D2']);
  });

  it('reads a form that is one grid from its head to its signatures', async () => {
    const claim = `성명,한새벽,,소속,물류팀
신청일,2026-09-20,,계좌,000-00-0000
일자,구분,내용,금액,비고
2026-09-14,교통비,KTX 이용,84.60,
2026-09-15,숙박비,1박,120.40,법인카드
〃,식대,저녁,27.50,
합계,,,232.50,
위 금액을 청구합니다.
신청인,한새벽,(인),2026년 9월 20일,
담당,팀장,재무,,`;
    expect(await findings(claim)).toEqual([]);
    expect(await findings(claim.replace('120.40', '120.00'))).toEqual(['error value-not-on-receipt R-2 D5']);
  });

  it('does not pass a line whose amount it cannot read, nor one with little else', async () => {
    const claim =
      'Date,Kind,Purpose,Amount\n2026-09-14,Rail,Out,84.60\n2026-09-15,Hotel,Stay,120.40\n2026-09-15,Meals,Dinner,27.50';
    expect(await findings(claim.replace('27.50', 'see receipt'))).toEqual(['warning line-without-amount R-3 A4']);
    expect(await findings(`${claim}\n,,Sundries,40.00\nTotal,,,272.50`)).toEqual(['warning figure-not-understood D5']);
  });

  it('reads a form with headers in two languages, and receipts of mixed currencies', async () => {
    const claim =
      '日期 Date,类别 Category,金额 Amount,币种 Currency\n2026/9/14,机票 Air,"1,260.00",RMB\n2026/9/15,住宿 Hotel,"176,450",KRW\n合计 Total,,2180.00,';
    const receipts =
      '发票号码,开票日期,票据类型,价税合计\n001,2026年09月14日,机票,￥1260.00\n002,2026年09月15日,酒店,"₩176,450"';
    expect(await findings(claim, { '发票.csv': receipts })).toEqual(['warning total-in-several-currencies C4']);
    expect(await findings(claim.replace('KRW', 'USD'), { '发票.csv': receipts })).toEqual([
      'error other-currency 002 D3',
      'warning total-in-several-currencies C4',
    ]);
  });

  it('lets a total take in tax and shipping', async () => {
    const claim =
      'Item,Qty,Unit price,Amount\nLabels,2,42.30,84.60\nScanner,1,120.40,120.40\nTape,5,5.50,27.50\n,,Subtotal,232.50\n,,Tax (10%),23.25\n,,Shipping,5.00\n,,Total,260.75';
    expect(await findings(claim)).toEqual([]);
  });

  it('warns of formulas that were saved without their results', async () => {
    const rows = [
      ['Receipt no.', 'Amount'],
      ['R-1', 84.6],
      ['R-2', { formula: '60.2*2' }],
      ['R-3', 27.5],
      ['Total', { formula: 'SUM(B2:B4)' }],
    ];
    expect(await findings({ Claim: rows })).toEqual([
      'warning line-without-amount R-2 A3',
      'warning cell-not-readable B5',
    ]);
  });

  it('holds receipts to the limits and kinds of a pack that extends it', async () => {
    const pack =
      'settings: { mealsLimit: 25 }\nsources: { receipts: { fields: { kind: { values: { parking: { en: [Parking] } } } } } }';
    const claim = 'Receipt no.,Kind,Amount\nR-3,Meals,27.50\nR-4,Parking,4.00';
    const receipts = 'Receipt no.,Kind,Amount\nR-3,Meals,27.50\nR-4,Parking,4.00';
    expect(await findings(claim, { 'receipts.csv': receipts }, pack)).toEqual(['error over-limit R-3 A2']);
  });

  it('lists a hidden sheet as unchecked, unless it is empty', async () => {
    const rows = CLAIM.split('\n').map((line) => line.split(','));
    const { unchecked } = await check({ Claim: rows, 'Hidden draft': [['R-9', 500]], 'Hidden and empty': [] });
    expect(unchecked.filter(({ reason }) => reason.includes('hidden')).map(({ text }) => text)).toEqual([
      'Hidden draft',
    ]);
  });
});
