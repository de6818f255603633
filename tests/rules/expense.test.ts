import ExcelJS from 'exceljs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runExamples } from '../../src/examples/run.js';
import { loadPack } from '../../src/pack/load.js';
import { verify } from '../../src/verify.js';
import { cli } from '../cli.js';
import { folderWith } from '../evals/folder.js';

const RECEIPTS = `Receipt no.,Date,Kind,Vendor,Amount
R-1,2026-09-14,Rail,Lakeline Rail,84.60
R-2,2026-09-15,Hotel,Harbour Inn,120.40
R-3,2026-09-15,Meals,Noodle Yard,27.50`;
const CLAIM = 'Receipt no.,Amount\nR-1,84.60\nR-2,120.40\nR-3,27.50';

async function workbook(sheets) {
  const book = new ExcelJS.Workbook();
  for (const [name, rows] of Object.entries(sheets)) book.addWorksheet(name).addRows(rows);
  return Buffer.from(await book.xlsx.writeBuffer());
}

async function check(claim, sources = { 'receipts.csv': RECEIPTS }, pack?) {
  const name = typeof claim === 'string' ? 'claim.csv' : 'claim.xlsx';
  const folder = folderWith({
    [name]: typeof claim === 'string' ? claim : await workbook(claim),
    ...Object.fromEntries(Object.entries(sources).map(([file, content]) => [`sources/${file}`, content])),
    ...(pack && { 'team/pack.yaml': `version: 1\nextends: expense\n${pack}` }),
  });
  return verify({
    report: join(folder, name),
    sources: [join(folder, 'sources')],
    rules: pack ? join(folder, 'team') : 'expense',
  });
}

/** Each finding in short, or the refusal. */
async function findings(...given) {
  const result = await check(...given);
  if (!result.ok) return result.reason;
  return result.findings.map(({ severity, rule, key, report }) =>
    [severity, rule, key, report?.cell].filter(Boolean).join(' '),
  );
}

it('every example in the expense pack holds', async () => {
  const outcomes = await runExamples(loadPack('expense'));
  expect(outcomes.filter(({ passed }) => !passed)).toEqual([]);
  expect(outcomes.length).toBeGreaterThan(90);
}, 60_000);

it('the command line checks a claim against JSON receipts, in the language of the claim', () => {
  const set = 'data/expense/zh';
  const { status, stdout } = cli([
    'check',
    `${set}/reports/E01.docx`,
    '--sources',
    `${set}/sources`,
    '--rules',
    'expense',
  ]);
  expect(status).toBe(1);
  expect(stdout).toContain('金额在单据上为 736，票据上为 736.40');
  expect(stdout).toContain('/receipts/5/amount');
});

it('inspect reads JSON receipts, and a workbook as a report', () => {
  const inspect = (...given) => cli(['inspect', ...given, '--rules', 'expense']).stdout;
  expect(inspect('data/expense/zh/sources/receipts.json')).toMatch(/Vendor.*vendor/);
  expect(inspect('data/expense/requisition/reports/E10.xlsx', '--as-report')).toMatch(
    /Unit price.*(unitPrice|Only the report)/,
  );
});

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
    expect(await findings(`${claim}\n,,Sundries,40.00\nTotal,,,272.50`)).toEqual(['error wrong-total D6']);
  });

  it('reads a form with headers in two languages, and receipts of mixed currencies', async () => {
    const claim =
      '日期 Date,类别 Category,金额 Amount,币种 Currency\n2026/9/14,机票 Air,"1,260.00",RMB\n2026/9/15,住宿 Hotel,"176,450",KRW\n合计 Total,,2180.00,';
    const receipts =
      '发票号码,开票日期,票据类型,价税合计\n001,2026年09月14日,机票,￥1260.00\n002,2026年09月15日,酒店,"₩176,450"';
    expect(await findings(claim, { '发票.csv': receipts })).toEqual([]);
    expect(await findings(claim.replace('KRW', 'USD'), { '发票.csv': receipts })).toEqual([
      'error other-currency 002 D3',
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
});

describe('lines without a receipt number', () => {
  const taxis = {
    'receipts.csv': 'Date,Kind,Amount\n2026-09-14,Taxi,9.00\n2026-09-14,Taxi,9.00\n2026-09-14,Taxi,12.00',
  };
  const lines = (...amounts) => `Date,Kind,Amount\n${amounts.map((amount) => `2026-09-14,Taxi,${amount}`).join('\n')}`;

  it('take equal receipts one each', async () => {
    expect(await findings(lines(12, 9, 9), taxis)).toEqual([]);
    expect(await findings(lines(12, 9), taxis)).toEqual(['error receipt-not-claimed 2026-09-14 · 9 #2']);
    expect(await findings(lines(12, 9, 9, 9), taxis)).toEqual(['error claimed-twice 2026-09-14 · 9 A5']);
  });

  it('take the receipt that the right lines leave over', async () => {
    expect(await findings(lines(21, 9, 9), taxis)).toEqual(['error value-not-on-receipt 2026-09-14 · 12 C2']);
  });

  it('are never guessed between receipts that differ', async () => {
    expect(await findings(lines(9, 10), taxis)).toEqual([
      'warning receipt-is-ambiguous A3',
      'warning receipt-not-claimed 2026-09-14 · 12',
      'warning receipt-not-claimed 2026-09-14 · 9 #2',
    ]);
  });

  it.each(['Yes,Yes,Attached', '1,2,3', 'R-1,,R-3'])('are matched where the receipt column holds %s', async (marks) => {
    const [a, b, c] = marks.split(',');
    expect(
      await findings(`Date,Amount,Receipt\n2026-09-14,84.60,${a}\n2026-09-15,120.40,${b}\n2026-09-15,27.50,${c}`),
    ).toEqual([]);
  });

  it('have one mistake where only the number is mistyped', async () => {
    const claim = 'Receipt no.,Date,Amount\nR-1,2026-09-14,84.60\nR-22,2026-09-15,120.40\nR-3,2026-09-15,27.50';
    expect(await findings(claim)).toEqual(['error value-not-on-receipt R-2 A3']);
  });

  it('may itemise one invoice', async () => {
    const claim =
      'Item,Supplier,Qty,Unit price,Amount\nLabels,Quill and Ream,2,5.00,10.00\nTape,Quill and Ream,3,2.00,6.00\nScanner,Brightbolt,1,99.00,99.00';
    const receipts = 'Invoice no.,Kind,Supplier,Amount\nI-1,Goods,Quill and Ream,16.00\nI-2,Goods,Brightbolt,99.00';
    expect(await findings(claim, { 'invoices.csv': receipts })).toEqual([]);
  });
});

describe('statements', () => {
  it.each([
    'Date,Description,Category,Amount\n09/14/2026,LAKELINE,Travel-Rail,84.60\n09/16/2026,HARBOUR,Travel-Lodging,120.40',
    'Date,Merchant,Category,Amount\n2026-09-14,LAKELINE,Travel,84.60\n2026-09-16,HARBOUR,Lodging,120.40',
    'Account,00000000\n\nDate,Type,Details,Paid out,Paid in,Balance\n14/09/2026,DEB,LAKELINE,84.60,,915.40\n15/09/2026,CR,REFUND,,27.50,942.90\n16/09/2026,DEB,HARBOUR,120.40,,822.50',
    '거래일시,적요,출금액,입금액,거래 후 잔액\n2026-09-14 09:12:44,철도,84.60,0,900\n2026-09-15 10:00:00,환불,0,27.50,900\n2026-09-16 11:02:03,호텔,120.40,0,700',
    '交易时间,交易类型,交易对方,商品,收/支,金额(元),支付方式\n2026-09-14 08:00:01,商户消费,铁路,车票,支出,¥84.60,零钱\n2026-09-15 20:00:01,商户消费,酒店,房费,支出,¥120.40,零钱',
    'Date,Payee,Amount\n2026-09-14,LAKELINE,(84.60)\n2026-09-16,HARBOUR,(120.40)',
    'Date,Description,Amount\n2026-09-14,LAKELINE,-84.60\n2026-09-15,NOODLE YARD REFUND,27.50\n2026-09-16,HARBOUR,-120.40',
  ])('show the one receipt with no payment (%#)', async (statement) => {
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS, 'export.csv': statement })).toEqual([
      'error receipt-not-paid R-3',
    ]);
  });

  it('may be a sheet beside the receipts', async () => {
    const rows = RECEIPTS.split('\n').map((line) => line.split(','));
    const card = [
      ['Date', 'Merchant', 'Amount'],
      ...rows.slice(1).map(([, date, , vendor, amount]) => [date, vendor, Number(amount)]),
    ];
    expect(await findings(CLAIM, { 'trip.xlsx': await workbook({ Receipts: rows, Card: card }) })).toEqual([]);
  });

  it('may name the receipt beside each payment', async () => {
    const statement = 'Payment ID,Date,Amount,Receipt no.\nP-1,2026-09-14,84.60,R-1\nP-2,2026-09-16,120.40,R-2';
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS, 'payments.csv': statement })).toEqual([
      'error receipt-not-paid R-3',
    ]);
  });

  it('are listed as unchecked when there is none', async () => {
    const { verdict, unchecked } = await check(CLAIM);
    expect([verdict, unchecked]).toEqual(['pass', [expect.objectContaining({ field: 'paid' })]]);
  });
});

describe('receipts', () => {
  const entry = { id: 'R-2', kind: 'hotel', date: '2026-09-15', amount: 120.4 };
  const json = (...receipts) => JSON.stringify({ version: 1, receipts });
  const claim = 'Receipt no.,Amount\nR-2,120';

  it('of another kind are refused by name', async () => {
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS.replace('Meals', 'Spa') })).toContain(
      'receipts.csv › C4 says "Spa"',
    );
    expect(await findings(claim, { 'a.json': json({ ...entry, kind: 'spa' }) })).toContain(
      'a.json › /receipts/0/kind says "spa"',
    );
  });

  it('of another kind are refused even where they have no numbers, beside others that are read', async () => {
    const others = 'Date,Kind,Vendor,Amount\n2026-09-14,Spa,Still Waters,60.00';
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS, 'more.csv': others })).toContain(
      'more.csv › B2 says "Spa"',
    );
  });

  it('in JSON are pointed at by their entry, and other JSON is no source', async () => {
    const result = await check(claim, { 'a.json': json(entry), 'package.json': '{ "name": "x", "version": "1.0.0" }' });
    expect(result.sourceFiles).toEqual(['a.json']);
    expect(result.findings.map(({ source }) => source)).toEqual([{ file: 'a.json', cell: '/receipts/0/amount' }]);
  });

  it.each([
    [json(entry, { ...entry, date: '15/09' }), 'Entry 2 (/receipts/1/date) is "15/09"'],
    [json({ ...entry, amount: undefined }), 'Entry 1 (/receipts/0) has no "amount"'],
    [json({ ...entry, total: 3 }), 'unknown key "total"'],
    [JSON.stringify({ version: 2, receipts: [entry] }), '/version is 2'],
    [JSON.stringify([entry]), 'Expected: { $schema, version, about, receipts }'],
    [JSON.stringify(entry), 'has no "receipts"'],
    [json(entry).slice(0, 30), 'not well-formed JSON'],
    ['', 'not well-formed JSON'],
  ])('in a broken JSON file are refused, never skipped (%#)', async (text, cause) => {
    const reason = await findings(CLAIM, { 'receipts.csv': RECEIPTS, 'scans.json': text });
    expect(reason).toContain('scans.json');
    expect(reason).toContain(cause);
  });
});
