import { addressOf } from '../files/address.js';
import { addressIn, writeXlsx, type SheetDraft } from '../files/write-xlsx.js';
import type { SourceSite } from '../manifest.js';
import type { Form } from './forms.js';
import { grouped, isoDate, type Expense } from './spending.js';

/** Each language's receipts and statement, in a format and a layout of its own. */

const FIELDS = ['id', 'date', 'kind', 'vendor', 'amount'] as const;
export type ReceiptField = (typeof FIELDS)[number];

export interface Sources {
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly siteOf: (receipt: number, field: ReceiptField) => SourceSite;
}

interface Payment {
  readonly day: number;
  readonly vendor: string;
  readonly amount: number;
}

/** `unpaid`: the receipt whose payment the statement lacks. */
export function sourcesFor(form: Form, unpaid?: Expense): Promise<Sources> | Sources {
  // A flight is paid for when it is booked, and a card is often charged the day after.
  const payments = form.expenses
    .filter((expense) => !expense.cash && expense !== unpaid)
    .map(({ day, kind, vendor, amount }) => ({
      vendor,
      amount,
      day: kind === 'air' ? day - 11 : kind === 'hotel' ? day + 1 : day,
    }))
    .sort((a, b) => a.day - b.day);
  return { en: english, ko: korean, zh: chinese }[form.language](form, payments);
}

const encoded = (text: string): Uint8Array => new TextEncoder().encode(text);
const csv = (rows: readonly (readonly string[])[]): Uint8Array =>
  encoded(rows.map((row) => `${row.map((text) => (text.includes(',') ? `"${text}"` : text)).join(',')}\n`).join(''));

/** Receipts as CSV, and a card statement that shows payments as negative. */
function english({ expenses, kinds }: Form, payments: readonly Payment[]): Sources {
  const receipts = expenses.map(({ id, day, kind, vendor, amount, cash }) => [
    id,
    isoDate(day),
    kinds[kind],
    vendor,
    `$${grouped(amount, 2)}`,
    cash ? 'Cash' : 'Card',
  ]);
  const charges = [...payments, { day: 21, vendor: 'Fernhill Grocer', amount: 12.35 }].map(
    ({ day, vendor, amount }) => [
      `09/${String(day).padStart(2, '0')}/2026`,
      `09/${String(day + 1).padStart(2, '0')}/2026`,
      vendor.toUpperCase(),
      'Sale',
      (-amount).toFixed(2),
    ],
  );
  return {
    files: new Map([
      ['receipts.csv', csv([['Receipt no.', 'Date', 'Kind', 'Vendor', 'Amount', 'Paid by'], ...receipts])],
      ['card-statement.csv', csv([['Transaction Date', 'Post Date', 'Description', 'Type', 'Amount'], ...charges])],
    ]),
    siteOf: (receipt, field) => ({ file: 'receipts.csv', cell: addressOf(receipt + 2, FIELDS.indexOf(field) + 1) }),
  };
}

/** Both as workbooks. */
async function korean({ expenses, kinds }: Form, payments: readonly Payment[]): Promise<Sources> {
  const receipts: SheetDraft = {
    name: '영수증',
    titles: ['출장 영수증 목록 (가상 자료)'],
    columns: [
      { header: '영수증 번호', width: 13 },
      { header: '거래일자', width: 12, format: 'yyyy-mm-dd' },
      { header: '종류', width: 11 },
      { header: '상호', width: 16 },
      { header: '금액', width: 12, format: '"₩"#,##0' },
      { header: '결제 수단', width: 11 },
    ],
    rows: expenses.map(({ id, day, kind, vendor, amount, cash }) => [
      id,
      new Date(isoDate(day)),
      kinds[kind],
      vendor,
      amount,
      cash ? '현금' : '법인카드',
    ]),
  };
  const statement: SheetDraft = {
    name: '이용내역',
    titles: ['법인카드 이용내역 (가상 자료)'],
    columns: ['이용일시', '카드번호', '가맹점명', '이용금액', '승인번호', '구분'].map((header) => ({
      header,
      width: 18,
    })),
    rows: payments.map(({ day, vendor, amount }, at) => [
      `${isoDate(day).replaceAll('-', '.')} 1${at}:20`,
      '0000-****-****-0000',
      vendor,
      `${grouped(amount, 0)}원`,
      `3000411${at}`,
      '일시불',
    ]),
  };
  return {
    files: new Map([
      ['영수증.xlsx', await writeXlsx([receipts])],
      ['법인카드_이용내역.xlsx', await writeXlsx([statement])],
    ]),
    siteOf: (receipt, field) => ({
      file: '영수증.xlsx',
      sheet: receipts.name,
      cell: addressIn(receipts, receipt, FIELDS.indexOf(field)),
    }),
  };
}

/** Receipts as JSON, and a bank statement with a column for each direction. */
function chinese({ expenses }: Form, payments: readonly Payment[]): Sources {
  const receipts = expenses.map(({ id, day, kind, vendor, amount, cash }, at) => ({
    id,
    kind,
    date: isoDate(day),
    amount,
    currency: 'CNY',
    vendor,
    paidBy: cash ? 'cash' : 'card',
    scan: `scans/票据.pdf, page ${at + 1}`,
  }));
  let balance = 5000;
  const debits = payments.map(({ day, vendor, amount }) => [
    isoDate(day).replaceAll('-', ''),
    vendor,
    grouped(amount, 2),
    '',
    grouped((balance -= amount), 2),
  ]);
  const statement = [
    ['交易日期', '对方户名', '支出金额', '收入金额', '余额'],
    ['20260901', '备用金', '', '5,000.00', '5,000.00'],
    ...debits,
  ];
  return {
    files: new Map([
      ['receipts.json', encoded(`${JSON.stringify({ version: 1, about: '虚构示例', receipts }, null, 2)}\n`)],
      ['银行流水.csv', csv(statement)],
    ]),
    siteOf: (receipt, field) => ({ file: 'receipts.json', cell: `/receipts/${receipt}/${field}` }),
  };
}
