import { describe, expect, it } from 'vitest';
import { check, CLAIM, findings, RECEIPTS, workbook } from './claim.js';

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

  it('with no header row are a warning that names them', async () => {
    const { findings: found } = await check(CLAIM, {
      'receipts.csv': RECEIPTS,
      'export.csv': '09/14/2026,LAKELINE,84.60',
    });
    expect(found).toMatchObject([{ severity: 'warning', source: { file: 'export.csv' } }]);
  });

  it('are listed as unchecked when there is none', async () => {
    const { verdict, unchecked } = await check(CLAIM);
    expect([verdict, unchecked]).toEqual(['pass', [expect.objectContaining({ field: 'paid' })]]);
  });
});

describe('money that came in, or never left', () => {
  const paid = (mark, sign = '') =>
    `2026-09-14,LAKELINE,${sign}84.60,${mark}\n2026-09-15,HARBOUR,${sign}120.40,${mark}`;

  it.each([
    `Date,Description,Amount,Type\n${paid('Debit')}\n2026-09-15,J SMITH,27.50,Credit`,
    `Date,Description,Amount,Dr/Cr\n${paid('DR')}\n2026-09-15,J SMITH,27.50,CR`,
    `Date,Description,Amount,Type,Category\n${paid('Expense,Trips')}\n2026-09-15,J SMITH,27.50,Income,Trips`,
    `거래일자,적요,거래 금액,입출금 구분\n${paid('출금')}\n2026-09-15,한새벽,27.50,입금`,
    `交易时间,交易对方,金额,收/支,交易类型\n${paid('支出,商户消费')}\n2026-09-15,沈知遥,27.50,收入,转账`,
    `Date,Description,Amount,Memo\n${paid('')}\n2026-09-15,TRANSFER FROM J SMITH,27.50,`,
    `Date,Description,Amount,Memo\n${paid('')}\n2026-09-15,J SMITH,27.50 CR,`,
    `Date,Description,Amount,Status\n${paid('Completed')}\n2026-09-15,NOODLE YARD,27.50,Declined`,
    `Date,Description,Amount,Memo\n${paid('')}\n2026-09-15,A,-27.50,\n2026-09-16,B,-1,\n2026-09-17,C,-2,`,
    `Date,Description,Amount,Balance\n${paid('9', '-')}\n2026-09-15,A,27.50,9\n2026-09-16,B,1,9\n2026-09-17,C,2,9`,
    `Date,Name,Gross,Type,Status,Fee,Net,Receipt ID\n${paid('Express Checkout,Completed,0,0,', '-')}`,
  ])('pays for no receipt (%#)', async (statement) => {
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS, 'statement.csv': statement })).toEqual([
      'error receipt-not-paid R-3',
    ]);
  });

  it('is told from the one purchase among it by its words', async () => {
    const receipts = RECEIPTS.split('\n', 2).join('\n');
    const card =
      'Date,Description,Amount\n2026-09-11,PAYMENT - THANK YOU,-30\n2026-09-12,CASHBACK,-2\n2026-09-14,LAKELINE,84.60';
    expect(await findings('Receipt no.,Amount\nR-1,84.60', { 'receipts.csv': receipts, 'card.csv': card })).toEqual([]);
  });
});

describe('refunds', () => {
  const against = (...statements) =>
    findings(CLAIM, {
      'receipts.csv': RECEIPTS,
      ...Object.fromEntries(statements.map((text, at) => [`card${at}.csv`, text])),
    });
  const korean = (...rows) =>
    [
      '이용일,승인번호,가맹점,이용금액,승인구분',
      '2026-09-14,1,철도,84.60,승인',
      '2026-09-15,2,호텔,120.40,승인',
      '2026-09-15,3,국수,27.50,승인',
      ...rows,
    ].join('\n');
  const english = (...rows) =>
    [
      'Date,Description,Amount',
      '2026-09-14,LAKELINE,-84.60',
      '2026-09-15,HARBOUR INN,-120.40',
      '2026-09-15,NOODLE YARD,-27.50',
      ...rows,
    ].join('\n');

  it.each([
    korean('2026-09-17,2,호텔,-120.40,취소'),
    korean('2026-09-17,2,호텔,120.40,승인취소'),
    korean('2026-09-17,9,호텔,-120.40,취소'),
    korean().replace('120.40,승인', '120.40,취소'),
    english('2026-10-02,REFUND HARBOUR INN,120.40'),
    'Date,Description,Debit,Credit\n2026-09-14,LAKELINE,84.60,\n2026-09-15,HARBOUR,120.40,\n2026-09-15,NOODLE,27.50,\n2026-09-18,HARBOUR,,120.40',
  ])('undo their payment (%#)', async (statement) => {
    expect(await against(statement)).toEqual(['error receipt-not-paid R-2']);
  });

  it.each([
    korean('2026-09-15,2,호텔,-120.40,취소', '2026-09-15,4,호텔,120.40,승인'),
    korean('2026-09-15,4,호텔,120.40,취소'),
    english('2026-09-20,PAYMENT THANK YOU,120.40'),
    english('2026-09-10,HARBOUR INN,120.40'),
  ])('leave alone a payment that is not theirs (%#)', async (statement) => {
    expect(await against(statement)).toEqual([]);
  });

  it('of a part are a warning', async () => {
    expect(await against(korean('2026-09-17,2,호텔,-20.00,부분취소'))).toEqual(['warning payment-partly-refunded R-2']);
  });

  it('are told by the signs of their own statement, where there are several', async () => {
    const bank = 'Date,Description,Amount\n2026-09-14,LAKELINE,-84.60\n2026-09-15,HARBOUR,-120.40';
    const card = 'Date,Description,Amount\n2026-09-13,BOOKS,5.00\n2026-09-14,FLOWERS,6.00\n2026-09-15,NOODLE YARD,';
    expect(await against(bank, `${card}27.50`)).toEqual([]);
    expect(await against(bank, `${card}-27.50`)).toEqual(['error receipt-not-paid R-3']);
  });
});
