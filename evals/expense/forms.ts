import {
  CHINESE_TRIP,
  ENGLISH_TRIP,
  grouped,
  isoDate,
  KOREAN_TRIP,
  PURCHASES,
  type Expense,
  type Kind,
} from './spending.js';

/** How each set's form is laid out and worded. */

export type Field = 'number' | 'id' | 'date' | 'kind' | 'vendor' | 'purpose' | 'quantity' | 'unitPrice' | 'amount';

export interface Form {
  readonly language: 'en' | 'ko' | 'zh';
  readonly format: 'docx' | 'xlsx';
  readonly expenses: readonly Expense[];
  readonly title: string;
  readonly fictional: string;
  readonly particulars: readonly (readonly [label: string, value: string])[];
  /** The heading over the lines; in a workbook, the sheet's name. */
  readonly heading: string;
  /** Each with its width in characters. */
  readonly columns: readonly (readonly [Field, header: string, width: number])[];
  readonly kinds: Readonly<Record<Kind, string>>;
  readonly total: string;
  readonly approval: readonly [heading: string, ...roles: string[]];
  /** A purpose that only a meal can have. */
  readonly dinner: string;
  readonly date: (day: number) => string;
  readonly money: (amount: number) => string;
}

export const ENGLISH_CLAIM: Form = {
  language: 'en',
  format: 'docx',
  expenses: ENGLISH_TRIP,
  title: 'Travel expense claim',
  fictional: 'Fictional sample',
  particulars: [
    ['Claimant', 'Imogen Thackery'],
    ['Department', 'Logistics'],
    ['Trip', 'Depot audit, Port Ansel, 14–17 September 2026'],
  ],
  heading: 'Expenses',
  columns: [
    ['number', 'No.', 5],
    ['date', 'Date', 14],
    ['kind', 'Expense type', 15],
    ['vendor', 'Paid to', 22],
    ['purpose', 'Business purpose', 40],
    ['id', 'Receipt no.', 13],
    ['amount', 'Amount', 13],
  ],
  kinds: {
    rail: 'Rail',
    air: 'Airfare',
    hotel: 'Lodging',
    rideHailing: 'Ride-hailing',
    taxiOrCoach: 'Taxi',
    meals: 'Meals',
    goods: 'Supplies',
  },
  total: 'Total',
  approval: ['Approval', 'Claimant', 'Line manager', 'Finance'],
  dinner: 'Dinner with the depot team',
  date: (day) => `${day} Sep 2026`,
  money: (amount) => `$${grouped(amount, 2)}`,
};

export const KOREAN_CLAIM: Form = {
  language: 'ko',
  format: 'xlsx',
  expenses: KOREAN_TRIP,
  title: '출장 경비 청구서',
  fictional: '가상의 예시 자료입니다.',
  particulars: [
    ['청구인', '한새벽'],
    ['소속', '물류운영팀'],
    ['출장 기간', '2026.09.14 ~ 2026.09.17'],
  ],
  heading: '청구서',
  columns: [
    ['number', '순번', 6],
    ['date', '사용일자', 12],
    ['kind', '구분', 11],
    ['vendor', '사용처', 16],
    ['purpose', '사용 목적', 30],
    ['amount', '금액(원)', 12],
    ['id', '증빙 번호', 11],
  ],
  kinds: {
    rail: '철도',
    air: '항공료',
    hotel: '숙박비',
    rideHailing: '호출 택시',
    taxiOrCoach: '택시',
    meals: '식비',
    goods: '소모품',
  },
  total: '합 계',
  approval: ['결재', '담당', '팀장', '재무'],
  dinner: '센터 직원들과 저녁 식사',
  date: isoDate,
  money: (amount) => String(amount),
};

/** It has no receipt numbers, as many forms do not. */
export const CHINESE_CLAIM: Form = {
  language: 'zh',
  format: 'docx',
  expenses: CHINESE_TRIP,
  title: '差旅费报销单',
  fictional: '虚构示例',
  particulars: [
    ['报销人', '沈知遥'],
    ['部门', '物流部'],
    ['出差事由', '仓库盘点'],
  ],
  heading: '费用明细',
  columns: [
    ['number', '序号', 8],
    ['date', '日期', 22],
    ['kind', '费用类别', 22],
    ['purpose', '用途', 48],
    ['amount', '金额', 22],
  ],
  kinds: {
    rail: '火车票',
    air: '机票',
    hotel: '住宿费',
    rideHailing: '网约车',
    taxiOrCoach: '出租车',
    meals: '餐费',
    goods: '办公用品',
  },
  total: '合计',
  approval: ['审批', '报销人', '部门经理', '财务'],
  dinner: '与仓库同事共进晚餐',
  date: (day) => `9月${day}日`,
  money: (amount) => `¥${grouped(amount, 2)}`,
};

export const REQUISITION: Form = {
  ...ENGLISH_CLAIM,
  format: 'xlsx',
  expenses: PURCHASES,
  title: 'Purchase requisition',
  particulars: [
    ['Requested by', 'Tobias Wrenfield'],
    ['Department', 'Logistics'],
    ['Deliver to', 'Dock 3, Port Ansel depot'],
  ],
  heading: 'Requisition',
  columns: [
    ['number', 'Line', 6],
    ['purpose', 'Item description', 30],
    ['vendor', 'Supplier', 19],
    ['id', 'Invoice no.', 12],
    ['quantity', 'Qty', 11],
    ['unitPrice', 'Unit price', 12],
    ['amount', 'Line total (USD)', 16],
  ],
  approval: ['Approval', 'Requester', 'Manager', 'Finance'],
  date: isoDate,
  money: (amount) => amount.toFixed(2),
};

/** A line's cell as a reader sees it. */
export function textOf(form: Form, field: Field, line: Expense, at: number): string {
  if (field === 'number') return String(at + 1);
  if (field === 'date') return form.date(line.day);
  if (field === 'kind') return form.kinds[line.kind];
  return field === 'amount' || field === 'unitPrice' ? form.money(line[field] ?? 0) : String(line[field] ?? '');
}
