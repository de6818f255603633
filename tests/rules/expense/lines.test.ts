import { describe, expect, it } from 'vitest';
import { findings } from './claim.js';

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

describe('mileage and allowances among the lines', () => {
  const claim = (line, total) =>
    `Date,Kind,Purpose,Amount\n2026-09-14,Rail,Out,84.60\n2026-09-15,Hotel,Stay,120.40\n2026-09-15,Meals,Dinner,27.50\n2026-09-16,${line},40.00\nTotal,,,${total}`;

  it.each(['Mileage,To the depot', 'Other,Per diem for two days', 'Car,80 miles @ 0.50', '일비,2일', '其他,出差补助'])(
    'are a warning, and count towards the total: %s',
    async (line) => {
      expect(await findings(claim(line, '272.50'))).toEqual(['warning allowance-not-checked 2026-09-16 · 40.00 A5']);
      expect(await findings(claim(line, '282.50'))).toContain('error wrong-total D6');
    },
  );

  it('do not excuse any other line', async () => {
    expect(await findings(claim('Taxi,12 km to the depot', '272.50'))).toEqual([
      'error no-receipt 2026-09-16 · 40.00 A5',
    ]);
  });
});

describe('vendors', () => {
  const named = (claimed, actual) =>
    findings(`Receipt no.,Vendor,Amount\nR-1,${claimed},9`, {
      'receipts.csv': `Receipt no.,Kind,Vendor,Amount\nR-1,Meals,${actual},9`,
    });

  it.each([
    ['Lyft', 'Uber'],
    ['Meadow Hotel', 'Harbour Hotel'],
    ['롯데호텔', '신라호텔'],
    ['如家酒店', '汉庭酒店'],
  ])('warns of %s for %s', async (claimed, actual) => {
    expect(await named(claimed, actual)).toEqual(['warning other-vendor R-1 B2']);
  });

  it.each([
    ['Hilton Chicago', 'The Hilton Garden Inn'],
    ["Giordano's Pizza", 'GIORDANOS #12'],
    ['KFC', 'Kentucky Fried Chicken'],
    ['Amazon', 'AMZN'],
    ['Taxi', 'Yellow Cab'],
    ['Starbucks', '스타벅스'],
    ['스벅', '스타벅스 강남점'],
    ['부산 토요코인', '(주)토요코인코리아'],
    ['코레일', '한국철도공사'],
  ])('does not warn of %s for %s', async (claimed, actual) => {
    expect(await named(claimed, actual)).toEqual([]);
  });
});

it.each([
  ['현금', '법인카드', ['error other-payment-method R-1 C2']],
  ['개인카드', '법인카드', ['error other-payment-method R-1 C2']],
  ['법인카드', '현금', ['warning other-payment-method R-1 C2']],
  ['법인카드', '신용카드', []],
  ['상품권', '현금', []],
])('a payment method of %s is held against the %s on the receipt', async (claimed, actual, expected) => {
  const receipts = `영수증번호,구분,금액,결제수단\nR-1,택시,9000,${actual}`;
  expect(await findings(`증빙번호,금액,결제방법\nR-1,9000,${claimed}`, { '영수증.csv': receipts })).toEqual(expected);
});
