import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { caseWith, receipt, template } from './case.js';

const many = (count) => Array.from({ length: count }, (_, at) => receipt(at + 1));
const values = (sheet, row) => sheet.getRow(row).values.slice(1);
const ITEMS = [
  { description: 'Labels', quantity: 24, unitPrice: 6.85, amount: 164.4 },
  { description: 'Discount', amount: -4.4 },
];
const PLAIN = [['Item', 'Qty', 'Unit price', 'Amount'], [], [], ['Total']];

describe('the built-in blank', () => {
  it('gets a line for each item, a night or a whole receipt, and passes the check', async () => {
    const hotel = receipt(2, { kind: 'hotel', amount: '$240.40', nights: 2 });
    const { sheet, ...written } = await caseWith([receipt(1, { amount: 160, items: ITEMS }), hotel]).write();
    expect(written).toMatchObject({ template: 'built-in', lines: 3, total: 400.4, findings: [], warnings: [] });
    expect([8, 9, 10].map((row) => values(sheet, row).slice(4, 8))).toEqual([
      ['Labels', 24, 6.85, 164.4],
      ['Discount', 1, -4.4, -4.4],
      ['Hotel', 2, 120.2, 240.4],
    ]);
    expect(sheet.getCell('H18').value).toEqual({ formula: 'SUM(H8:H17)', result: 400.4 });
  });

  it('has its lines in order of date, each described by its note where it lists no items', async () => {
    const receipts = [receipt(1, { date: '2026-09-20', note: 'To the airport' }), receipt(2, { date: '2026-09-18' })];
    const { sheet, findings } = await caseWith(receipts).write();
    expect([sheet.getCell('H8').value, sheet.getCell('E9').value, findings]).toEqual([12, 'To the airport', []]);
  });

  it('points to a payment of the same day that has no receipt', async () => {
    const card = { 'trip/inbox/card.csv': 'Date,Merchant,Amount\n2026-09-14,CAB,59.80' };
    const { findings } = await caseWith([receipt(1, { date: '2026-09-14', amount: 59.3 })], card).write();
    expect(findings).toEqual([expect.stringMatching(/card\.csv.*has no receipt/)]);
  });

  it('is Korean for Korean receipts, grows, and shows cents where there are any', async () => {
    const receipts = [...many(12), receipt(13, { vendor: '글벗문구', amount: 120.4 })];
    const { sheet, findings } = await caseWith(receipts).write();
    expect([findings, sheet.name, sheet.getCell('H20').numFmt]).toEqual([[], '구매 요청서', '#,##0.00']);
    expect([sheet.getCell('G21').master.address, sheet.getCell('H21').formula]).toEqual(['A21', 'SUM(H8:H20)']);
  });

  it('keeps text that looks like a formula as text', async () => {
    const vendor = '=HYPERLINK("http://example.invalid")';
    const items = [{ description: '+1+1', amount: 11 }];
    const { sheet, findings } = await caseWith([receipt(1, { vendor, items })]).write();
    const cells = ['D8', 'E8'].map((address) => sheet.getCell(address));
    expect(cells.map(({ value, numFmt }) => [value, numFmt])).toEqual([
      [vendor, '@'],
      ['+1+1', '@'],
    ]);
    expect(findings).toEqual([]);
  });

  it('adds up no amounts in several currencies', async () => {
    const { total, warnings } = await caseWith([
      receipt(1, { currency: 'USD' }),
      receipt(2, { currency: 'EUR' }),
    ]).write();
    expect([total, warnings]).toEqual([undefined, [expect.stringContaining('several currencies (USD, EUR)')]]);
  });

  it('is filled from a list in the inbox too, and not from nothing', async () => {
    const list = { 'trip/inbox/receipts.csv': 'Date,Kind,Amount\n2026-09-14,Taxi,9.50' };
    expect(await caseWith([], list).write()).toMatchObject({ total: 9.5, findings: [] });
    const statement = { 'trip/inbox/card.csv': 'Date,Merchant,Amount\n2026-09-14,CAB,9.50' };
    for (const files of [{}, statement])
      await expect(caseWith([], files).write()).rejects.toMatchObject({ code: 'no-receipts' });
  });
});

describe("a team's template", () => {
  it('grows with its styles, merges, formulas, rules and print area', async () => {
    const line = (row) => [row - 3, null, null, null, null, { formula: `D${row}*E${row}`, result: 0 }];
    const rows = [
      ['합계 금액', { formula: 'F9', result: 0 }],
      [],
      ['순번', '품명', null, '수량', '단가', '금액'],
      ...[4, 5, 6].map(line),
      ['소계', null, null, null, null, { formula: 'SUM(F4:F6)', result: 0 }],
      ['부가세', null, null, null, null, { formula: 'F7*0.1', result: 0 }],
      ['합계', null, null, null, null, { formula: 'F7+F8', result: 0 }],
    ];
    const form = await template(rows, (sheet) => {
      for (const range of ['B3:C3', 'B4:C4', 'B5:C5', 'B6:C6', 'A7:E7', 'A8:E8', 'A9:E9']) sheet.mergeCells(range);
      for (const row of [4, 5, 6]) {
        Object.assign(sheet.getCell(row, 4), {
          font: { italic: true },
          dataValidation: { type: 'whole', formulae: [1, 99] },
        });
        sheet.getRow(row).height = 27;
      }
      sheet.addConditionalFormatting({
        ref: 'F4:F6',
        rules: [{ type: 'expression', formulae: ['F4>$F$9'], style: {} }],
      });
      sheet.pageSetup.printArea = 'A1:F9';
    });
    const { sheet, ...written } = await caseWith(many(5), { 'templates/form.xlsx': form }).write();
    expect(written).toMatchObject({ template: 'root', findings: [], warnings: [expect.stringContaining('부가세')] });
    expect(values(sheet, 7)).toEqual([4, '물품', '물품', 1, 14, { formula: 'D7*E7', result: 14 }]);
    expect(['B1', 'F9', 'F10', 'F11'].map((address) => sheet.getCell(address).value)).toEqual([
      { formula: 'F11', result: 65 },
      { formula: 'SUM(F4:F8)', result: 65 },
      null,
      { formula: 'F9+F10', result: 65 },
    ]);
    const { font, dataValidation } = sheet.getCell('D7');
    expect([font.italic, dataValidation.type, sheet.getRow(7).height]).toEqual([true, 'whole', 27]);
    expect(sheet.conditionalFormattings).toMatchObject([{ ref: 'F4:F8', rules: [{ formulae: ['F4>$F$11'] }] }]);
    expect([sheet.pageSetup.printArea, sheet.getCell('E11').master.address]).toEqual(['A1:F11', 'A11']);
  });

  it.each([
    ['no room for a line', [['Date', 'Vendor', 'Amount'], ['Total']]],
    ['one line', [['Date', 'Vendor', 'Amount'], [], ['Signature:', 'Totals:']]],
    ['no column that names a receipt', PLAIN],
  ])('with %s passes the check', async (_, rows) => {
    const itemised = [4, 5].map((number) => receipt(number, { amount: 160, items: ITEMS }));
    const written = await caseWith([...many(3), ...itemised], { 'templates/form.xlsx': await template(rows) }).write();
    expect(written).toMatchObject({ template: 'root', total: 356, findings: [], warnings: [] });
  });

  it('keeps a style switched off that is, and loses only a rule that exceljs would hang on', async () => {
    const parts = unzipSync(await template(PLAIN, (sheet) => (sheet.getCell('A2').font = { size: 9, strike: true })));
    const edit = (name, from, to) => (parts[name] = strToU8(strFromU8(parts[name]).replace(from, to)));
    edit('xl/styles.xml', '<strike/>', '<strike val="0"/>');
    const rule = '<dataValidations><dataValidation type="whole" sqref="B2:B1048576"/></dataValidations>';
    edit('xl/worksheets/sheet1.xml', '</sheetData>', `$&${rule}`);
    const { sheet, warnings, findings } = await caseWith(many(1), { 'templates/a.xlsx': zipSync(parts) }).write();
    expect([sheet.getCell('A2').font, findings]).toEqual([{ size: 9 }, []]);
    expect(warnings).toEqual([expect.stringContaining('input rules for whole columns')]);
  });

  it('gives way to the named one, and takes the place of one that is missing', async () => {
    const form = await template(PLAIN);
    const { write } = caseWith(many(1), { 'templates/a.xlsx': 'damaged', 'templates/b.xlsx': form, 'own.xlsx': form });
    expect(await write({ named: 'own.xlsx' })).toMatchObject({ template: 'environment', warnings: [] });
    expect(await write({ named: 'gone.xlsx' })).toMatchObject({
      template: 'root',
      warnings: [expect.stringContaining('gone.xlsx'), expect.stringContaining('templates/a.xlsx')],
    });
  });
});

it('a result is never overwritten, nor taken for a template or for receipts', async () => {
  const { folder, write } = caseWith(many(2));
  const { requisition } = await write();
  const first = readFileSync(join(folder, requisition));
  mkdirSync(join(folder, 'templates'));
  copyFileSync(join(folder, requisition), join(folder, 'templates/copy.xlsx'));
  expect(await write({ named: requisition })).toMatchObject({
    requisition: 'trip/artifacts/requisition-2.xlsx',
    template: 'built-in',
    lines: 2,
    findings: [],
    warnings: [expect.stringContaining('is not blank'), expect.stringContaining('is not blank')],
  });
  expect(readFileSync(join(folder, requisition)).equals(first)).toBe(true);
});

it("a case takes the team's pack for expenses, and passes over its weekly one", async () => {
  const { write } = caseWith(many(1), {
    'team/pack.yaml': 'version: 1\nextends: weekly',
    'company/pack.yaml': 'version: 1\nextends: expense\nsettings: { goodsLimit: 5 }',
  });
  expect((await write()).findings).toEqual([expect.stringContaining('over the limit of 5')]);
});

it('a scan that shows a table is no unread source, but a statement that does is', async () => {
  const table = '| Item | Amount |\n|-|-|\n| Tape | 11 |';
  const inbox = { 'trip/inbox/card.csv': 'Date,Merchant,Amount\n2026-09-14,QUILL,11', 'trip/inbox/order.md': table };
  expect((await caseWith(many(1), inbox).write()).findings).toEqual([]);
  const { findings } = await caseWith(many(1), { ...inbox, 'trip/inbox/bank statement.md': table }).write();
  expect(findings).toEqual([expect.stringMatching(/^warning: inbox\/bank statement.md/)]);
});
