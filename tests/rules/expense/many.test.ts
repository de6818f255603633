import { describe, expect, it } from 'vitest';
import { check, findings } from './claim.js';

const rows = (header, count, row) => [header, ...Array.from({ length: count }, (_, at) => row(at))].join('\n');
const day = (at) => new Date(Date.UTC(2026, 0, 1 + at)).toISOString().slice(0, 10);
const receipts = (count, dayOf) => ({
  'receipts.csv': rows(
    'Receipt no.,Date,Kind,Vendor,Amount',
    count,
    (at) => `R-${at},${day(dayOf(at))},Taxi,Amber,9.00`,
  ),
});
const claim = (count, dayOf) => rows('Date,Kind,Vendor,Amount', count, (at) => `${day(dayOf(at))},Taxi,Amber,9.00`);
const rulesIn = (found) => found.map((one) => one.split(' ', 2).join(' '));

describe('lines without a number', () => {
  it('each get one of many equal receipts, and each receipt one payment', async () => {
    const card = rows('Date,Merchant,Amount', 99, (at) => `${day(at % 3)},AMBER,9.00`);
    const found = await findings(
      claim(100, () => 1),
      { ...receipts(100, () => 1), 'card.csv': card },
    );
    expect(found).toEqual(['error receipt-not-paid R-99']);
  });

  it('that are equal and all have a wrong date are each an error', async () => {
    const found = await findings(
      claim(60, () => 200),
      receipts(60, (at) => at),
    );
    expect(rulesIn(found)).toEqual(Array(60).fill('error value-not-on-receipt'));
  });

  it('that each fit several receipts are warnings, even if no line is left to check', async () => {
    const found = await findings(
      claim(2, () => 200),
      receipts(3, (at) => at),
    );
    expect([...new Set(rulesIn(found))]).toEqual(['warning receipt-is-ambiguous', 'warning receipt-not-claimed']);
  });
});

describe('a product that is wrong under the right amount', () => {
  const sources = { 'receipts.csv': 'Receipt no.,Kind,Amount\nR-1,Goods,235.96\nR-2,Goods,20000' };

  it.each([
    ['3,58.99', '4,5000', 'R-1 B2'],
    ['4,59.89', '4,5000', 'R-1 C2'],
    ['2,58.99', '4,5000', 'R-1 D2'],
    ['4,58.99', '3,5000', 'R-2 B3'],
  ])('is pointed at where it can be mended (%s; %s)', async (first, second, place) => {
    const lines = `Receipt no.,Qty,Unit price,Amount\nR-1,${first},235.96\nR-2,${second},20000`;
    expect(await findings(lines, sources)).toEqual([`error wrong-product ${place}`]);
  });

  it("is covered by a waiver of the line's amount, wherever it is pointed at", async () => {
    const lines = 'As of 2026-09-18\nReceipt no.,Qty,Unit price,Amount\nR-1,3,58.99,235.96\nR-2,3,5000,20000';
    const waiver = '{ rule: wrong-product, key: R-1, field: amount, reason: One was free., until: 2026-12-31 }';
    expect(await check(lines, sources, `waivers: [${waiver}]`)).toMatchObject({
      findings: [{ key: 'R-2' }],
      waived: [{ key: 'R-1', field: 'quantity' }],
      idleWaivers: [],
    });
  });
});

describe('a total beside a place to sign', () => {
  const sources = { 'receipts.csv': 'Receipt no.,Date,Kind,Vendor,Amount\nR-1,2026-09-14,Goods,Total,50.00' };
  const lines = 'Receipt no.,Date,Kind,Vendor,Amount\nR-1,2026-09-14,Goods,Total,50.00\n';

  it.each(['Signature:,,,Totals:', 'Approved by,Date: 2026-09-20,,Total', '신청인,(인),,합계'])(
    'is checked (%s)',
    async (row) => {
      expect(await findings(`${lines}${row},50.00`, sources)).toEqual([]);
      expect(await findings(`${lines}${row},60.00`, sources)).toEqual(['error wrong-total E3']);
    },
  );
});
