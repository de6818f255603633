import { existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import jpeg from 'jpeg-js';
import { describe, expect, it } from 'vitest';
import { writePdf } from '../../evals/expense/scans.js';
import { findCase, openCase } from '../../src/cases/case.js';
import { loadReceipts, saveReceipts } from '../../src/cases/receipts.js';
import { lacksAmount, readScan } from '../../src/cases/scan.js';
import { statusOf } from '../../src/cases/status.js';
import { openRoot } from '../../src/check/root.js';
import { folderWith } from '../evals/folder.js';
import { caseWith, receipt } from './case.js';

const SCANS = {
  'trip/inbox/a.pdf': writePdf([[['Total', '11.00']], [['Total', '12.00']]]),
  'trip/inbox/b.pdf': writePdf([[['Total', '13.00']]]),
};

describe('a case', () => {
  it('is made once, and found by its inbox too', () => {
    const root = openRoot(folderWith());
    expect(openCase('2026\\출장', root)).toMatchObject({ name: '2026/출장', created: true });
    expect(openCase('2026/출장/inbox', root)).toMatchObject({ name: '2026/출장', created: false });
  });

  it.each(['../beside', '.', 'a:b', '.hidden', 'note.txt', 'evals/x'])('cannot be called %s', (name) => {
    const folder = folderWith({ 'root/note.txt': '' });
    expect(() => openCase(name, openRoot(join(folder, 'root')))).toThrow(name);
    expect(existsSync(join(folder, 'root', name, 'inbox'))).toBe(false);
  });

  it('is refused if its artifacts lead out of the root', () => {
    const folder = folderWith({ 'root/trip/inbox/a.txt': '' });
    mkdirSync(join(folder, 'outside'));
    symlinkSync(join(folder, 'outside'), join(folder, 'root/trip/artifacts'), 'junction');
    expect(() => findCase('trip', openRoot(join(folder, 'root')))).toThrow('outside the served folder');
  });
});

describe('saving receipts', () => {
  it('adds, mends and removes by id, and keeps what an older file holds', async () => {
    const old = { kind: 'meals', date: '2026-09-01', amount: '₩9,000' };
    const { own } = caseWith([old, receipt(1, { scan: 'a.pdf', note: 'x' }), receipt(2)], SCANS);
    const receipts = [{ id: 'R-1', amount: 5, note: null }, receipt(3, { scan: 'trip\\inbox\\a.pdf, page 2' })];
    const changed = await saveReceipts(own, { receipts, remove: ['R-2'] });
    expect(changed).toEqual({ added: ['R-3'], mended: ['R-1'], removed: ['R-2'] });
    expect(await loadReceipts(own)).toEqual({
      version: 1,
      receipts: [old, receipt(1, { amount: 5, scan: 'inbox/a.pdf' }), receipt(3, { scan: 'inbox/a.pdf, page 2' })],
    });
  });

  it.each([
    [{ date: '14/09' }, 'Entry 2 (/receipts/1/date)'],
    [{ total: 3 }, 'unknown key "total"'],
    [{ amount: '12 or 13' }, 'is not one amount'],
    [{ scan: null }, 'lacks its "id" or its "scan"'],
    [{ scan: '../elsewhere.pdf' }, 'there is no scan'],
    [{ id: 'R-2' }, 'Two receipts would have the id R-2'],
    [{ id: 'R-1', vendor: 'Amber Cabs' }, 'Two receipts would have the id R-1'],
  ])('saves nothing if one entry has %j', async (fault, cause) => {
    const { own } = caseWith([receipt(1, { scan: 'a.pdf' })], SCANS);
    const before = readFileSync(own.receiptsFile, 'utf8');
    const receipts = [receipt(2, { scan: 'a.pdf' }), receipt(3, { scan: 'b.pdf', ...fault })];
    await expect(saveReceipts(own, { receipts })).rejects.toThrow(cause);
    expect(readFileSync(own.receiptsFile, 'utf8')).toBe(before);
  });

  it("warns of an amount that its scan's page lacks, of items that do not add up, and of a scan with no entry", async () => {
    const items = [{ description: 'Tape', amount: 10 }];
    const receipts = [receipt(1, { scan: 'a.pdf, page 2' }), receipt(2, { scan: 'a.pdf', items })];
    const { own, session } = caseWith(receipts, SCANS);
    const { warnings, next } = await statusOf(own, session);
    expect([next, ...warnings.map(({ en }) => en)]).toEqual([
      'mend',
      expect.stringContaining('R-1: the amount 11 is not in the text'),
      expect.stringContaining('R-2: its items add up to 10, not 12'),
      'trip/inbox/b.pdf has no receipt entry.',
    ]);
  });

  it.each([
    ['합계 59,800원', 59800, false],
    ['Summe 1.234,50 EUR', 1234.5, false],
    ['Total 1 234,50', 1234.5, false],
    ['Refund -12.00', -12, false],
    ['Scanned by a phone', 12, false],
    ['Total 184.60', 84.6, true],
  ])('finds in "%s" whether %d is lacking', (text, amount, lacks) => {
    expect(lacksAmount(text, amount)).toBe(lacks);
  });
});

describe('a scan', () => {
  const read = (name, bytes, page = 1) => {
    const root = openRoot(folderWith({ [name]: bytes }));
    return readScan(root.locate(name), page, root);
  };

  it('from a phone is set upright and made small enough for any host', async () => {
    const [width, height] = [1700, 1000];
    let seed = 1;
    const data = Buffer.alloc(width * height * 4).map(() => (seed = (seed * 48271) % 2147483647) >> 8);
    const plain = jpeg.encode({ width, height, data }, 90).data;
    const turned = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
    const photo = Buffer.concat([plain.subarray(0, 2), Buffer.from(turned, 'hex'), plain.subarray(2)]);
    const { jpeg: picture } = await read('photo.png', photo);
    expect(jpeg.decode(picture)).toMatchObject({ width: 822, height: 1398 });
    expect([photo.length > 1e6, picture.length <= 600_000]).toEqual([true, true]);
  });

  it.each([
    ['a.heic', 'ftypheic', 1, 'not-a-scan'],
    ['a.png', Buffer.from('89504e470d0a1a0a0000', 'hex'), 1, 'not-a-scan'],
    ['a.jpg', Buffer.from('ffd8ffe00000', 'hex'), 1, 'not-a-scan'],
    ['a.pdf', '%PDF-1.4 cut short', 1, 'file-damaged'],
    ['b.pdf', SCANS['trip/inbox/a.pdf'], 3, 'no-such-page'],
  ])('%s that cannot be shown is refused by name', async (name, bytes, page, code) => {
    await expect(read(name, bytes, page)).rejects.toMatchObject({ code, message: expect.stringContaining(name) });
  });
});
