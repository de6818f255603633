import { describe, expect, it } from 'vitest';
import { check, findings } from './claim.js';

const LINES = `Date,Purpose,Kind,Amount
2026-09-14,Out,Rail,84.60
2026-09-15,Stay,Hotel,120.40
2026-09-15,Dinner,Meals,27.50`;

/** The lines add up to 232.50, and the first of these rows is row 5. */
const under = (...rows) => [LINES, ...rows.map((row) => `,,${row}`)].join('\n');

describe('sums beneath the lines', () => {
  it.each([
    'Total to be reimbursed',
    'Total due to employee',
    'Balance due',
    'Subtotal',
    '실지급액',
    '소계',
    '应付金额',
  ])('are checked under the label %s', async (label) => {
    expect(await findings(under(`${label},232.50`))).toEqual([]);
    expect(await findings(under(`${label},332.50`))).toEqual(['error wrong-total D5']);
  });

  it.each(['Kindly remit', 'Balance', '받을 돈'])(
    'are a warning under the label %s, unless they add up',
    async (label) => {
      expect(await findings(under(`${label},232.50`))).toEqual([]);
      expect(await findings(under(`${label},332.50`))).toEqual(['warning figure-not-understood D5']);
    },
  );

  it('are a warning in a table of their own too, where other numbers are not', async () => {
    const rest = '\n\nApproval\nEmployee no.,4411\nExtension,204\nAmount we shall send,';
    expect(await findings(`${LINES}${rest}232.50`)).toEqual([]);
    expect(await findings(`${LINES}${rest}332.50`)).toEqual(['warning figure-not-understood B9']);
  });

  it('may be those of groups of lines', async () => {
    const claim = (second) =>
      `${LINES.replace('84.60', '84.60\n,,Subtotal,84.60')}\n,,Subtotal,${second}\n,,Total,232.50`;
    expect(await findings(claim('147.90'))).toEqual([]);
    expect(await findings(claim('174.90'))).toEqual(['warning figure-not-understood D6']);
  });

  it('are one mistake where a wrong subtotal is carried on', async () => {
    expect(await findings(under('Subtotal,332.50', 'Less advance,100', 'Amount due,232.50'))).toEqual([
      'error wrong-total D5',
    ]);
  });

  it('may take in a table of mileage', async () => {
    const mileage = '\n\nMileage\nRoute,Miles,Sum\nDepot,80,40.00\n\nSummary\nGrand total,272.50';
    expect(await findings(LINES + mileage)).toEqual([expect.stringMatching(/^warning wrong-total/)]);
  });
});

describe('an advance', () => {
  it('is named in the message', async () => {
    const { findings: found } = await check(under('Subtotal,232.50', 'Less cash advance,100', 'Total,142.50'));
    expect(found).toMatchObject([{ expected: '132.50', message: expect.stringContaining('Less 100 already paid') }]);
  });

  it('must be taken off', async () => {
    expect(await findings(under('Subtotal,232.50', 'Advance,100', 'Total,232.50'))).toEqual([
      'error deduction-not-taken D7',
    ]);
    expect(await findings(under('Total,232.50', 'Advance,100', 'Balance due,232.50'))).toEqual([
      'error deduction-not-taken D7',
    ]);
    expect(await findings(under('Advance,100', 'Total,232.50'))).toEqual(['warning deduction-not-taken D6']);
    expect(await findings(under('Advance,100', 'Total,232.50', 'Balance due,132.50'))).toEqual([]);
  });

  it('may be more than was spent', async () => {
    expect(await findings(under('Total,232.50', 'Advance,300', 'Balance due,-67.50'))).toEqual([]);
    expect(await findings(under('Total,232.50', 'Advance,300', 'Balance due,0'))).toEqual([]);
  });
});

describe("the company's share", () => {
  it('may be taken off', async () => {
    expect(await findings(under('Subtotal,232.50', 'Paid by company card,84.60', 'Total,147.90'))).toEqual([]);
    expect(await findings(under('Subtotal,232.50', 'Paid by company card,84.60', 'Total,174.90'))).toEqual([
      'error wrong-total D7',
    ]);
  });

  it('is only a warning under a label that is not known', async () => {
    expect(await findings(under('Subtotal,232.50', 'Settled by head office,84.60', 'Total,147.90'))).toEqual([
      'warning figure-not-understood D6',
    ]);
  });

  const korean = (claimed, foot = '') =>
    `청구금액,${claimed}\n\n증빙번호,결제방법,금액\nR-1,법인카드,84.60\nR-2,법인카드,120.40\nR-3,현금,27.50\n합계,,232.50${foot}`;

  it('need not be stated where the lines show it', async () => {
    expect(await findings(korean('27.50'))).toEqual([]);
    expect(await findings(korean('72.50'))).toEqual(['error wrong-total B1']);
  });

  it('is held against the lines that its card paid for', async () => {
    expect(await findings(korean('27.50', '\n법인카드 사용액,,205.00\n개인 청구액,,27.50'))).toEqual([]);
    expect(await findings(korean('127.50', '\n법인카드 사용액,,105.00\n개인 청구액,,127.50'))).toEqual([
      'warning company-share-too-small C8',
    ]);
  });
});
