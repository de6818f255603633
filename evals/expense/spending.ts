/** The fictional receipts behind each set of forms. Every person and business here is made up. */

export const KINDS = ['rail', 'air', 'hotel', 'rideHailing', 'taxiOrCoach', 'meals', 'goods'] as const;
export type Kind = (typeof KINDS)[number];

export interface Expense {
  readonly id: string;
  /** In September 2026. */
  readonly day: number;
  readonly kind: Kind;
  readonly vendor: string;
  readonly purpose: string;
  readonly amount: number;
  readonly quantity?: number;
  readonly unitPrice?: number;
  readonly cash?: boolean;
}

/** One trip, with each kind of receipt. The two dinners cost the same, so each needs a payment of its own. */
const TRIP: readonly (readonly [day: number, kind: Kind])[] = [
  [14, 'air'],
  [14, 'rideHailing'],
  [14, 'meals'],
  [15, 'goods'],
  [15, 'meals'],
  [16, 'hotel'],
  [16, 'taxiOrCoach'],
  [17, 'rail'],
];

function trip(idOf: (number: number) => string, lines: readonly (readonly [string, string, number])[]): Expense[] {
  return TRIP.map(([day, kind], at) => {
    const [vendor = '', purpose = '', amount = 0] = lines[at] ?? [];
    return { id: idOf(at + 1), day, kind, vendor, purpose, amount, cash: kind === 'taxiOrCoach' };
  });
}

export const ENGLISH_TRIP = trip(
  (number) => `R-010${number}`,
  [
    ['Kestrelwing Air', 'Flight to Port Ansel for the depot audit', 286.2],
    ['Wayloop Rides', 'Airport to hotel', 31.75],
    ['Noodle Yard', 'Dinner at the airport', 27.5],
    ['Quill and Ream', 'Labels for the stock count', 42.9],
    ['Noodle Yard', 'Dinner near the hotel', 27.5],
    ['Harbour Lantern Inn', 'Two nights in Port Ansel', 240.4],
    ['Amber Cabs', 'Taxi to the train station', 18],
    ['Lakeline Rail', 'Train home', 84.6],
  ],
);

export const KOREAN_TRIP = trip(
  (number) => `영-0${number}`,
  [
    ['하늬바람항공', '물류센터 점검 출장 항공권', 98_700],
    ['부름모빌리티', '공항에서 호텔까지 이동', 23_400],
    ['솔마루식당', '공항에서 저녁 식사', 18_000],
    ['글벗문구', '재고 조사용 라벨 구입', 35_200],
    ['솔마루식당', '호텔 근처 저녁 식사', 18_000],
    ['등대마루호텔', '출장 숙박 2박', 176_450],
    ['누리택시', '점심 식사 후 기차역 이동', 9_800],
    ['가람철도', '복귀 열차 승차권', 59_800],
  ],
);

export const CHINESE_TRIP = trip(
  (number) => `0482910${number}`,
  [
    ['云鹄航空', '仓库盘点出差机票', 1260],
    ['顺途出行', '机场到酒店', 86.5],
    ['竹里面馆', '机场晚餐', 68],
    ['墨田文具', '盘点用标签', 152.8],
    ['竹里面馆', '酒店附近晚餐', 68],
    ['灯湾酒店', '出差住宿两晚', 736.4],
    ['青禾出租', '打车去火车站', 32],
    ['澜江铁路', '返程高铁票', 553.5],
  ],
);

export const PURCHASES: readonly Expense[] = (
  [
    ['Quill and Ream', 'Thermal labels, roll of 500', 24, 6.85, 164.4],
    ['Brightbolt Supply', 'Barcode scanner', 3, 129.99, 389.97],
    ['Brightbolt Supply', 'Charging cradle', 3, 41.1, 123.3],
    ['Palletwise', 'Stretch wrap, 500 mm', 12, 14.25, 171],
    ['Quill and Ream', 'Toner for the dock printer', 2, 78.5, 157],
  ] as const
).map(([vendor, purpose, quantity, unitPrice, amount], at) => ({
  id: `INV-77${at + 1}`,
  day: 14 + at,
  kind: 'goods',
  vendor,
  purpose,
  quantity,
  unitPrice,
  amount,
}));

export function isoDate(day: number): string {
  return `2026-09-${String(day).padStart(2, '0')}`;
}

export function sumOf(expenses: readonly Expense[]): number {
  return expenses.reduce((cents, { amount }) => cents + Math.round(amount * 100), 0) / 100;
}

export function grouped(amount: number, digits: number): string {
  return amount.toFixed(digits).replace(/\B(?=(\d{3})+(?!\d))/g, ',');
}
