import { describe, expect, it } from 'vitest';
import { check, CLAIM, findings, RECEIPTS } from './claim.js';

describe('receipts', () => {
  const entry = { id: 'R-2', kind: 'hotel', date: '2026-09-15', amount: 120.4 };
  const json = (...receipts) => JSON.stringify({ version: 1, receipts });
  const claim = 'Receipt no.,Amount\nR-2,120';

  it('of another kind are one warning for each word, and are checked like the rest', async () => {
    const receipts = RECEIPTS.replace('Meals', 'Spa').replace('Hotel', 'spa');
    const lines = 'Receipt no.,Kind,Purpose,Amount\nR-1,Rail,,84.60\nR-2,Hotel,Dinner,120.40\nR-3,Spa,,72.50';
    expect(await findings(lines, { 'receipts.csv': receipts })).toEqual([
      'error value-not-on-receipt R-3 D4',
      'warning receipt-of-unknown-kind R-2',
    ]);
    const { findings: found } = await check('Receipt no.,Amount\nR-2,120.40', {
      'a.json': json({ ...entry, kind: 'spa' }),
    });
    expect(found).toMatchObject([{ severity: 'warning', source: { file: 'a.json', cell: '/receipts/0/kind' } }]);
  });

  it('of a kind that the team has added are no warning', async () => {
    const pack = 'sources: { receipts: { fields: { kind: { values: { spa: { en: [Spa] } } } } } }';
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS.replace('Meals', 'Spa') }, pack)).toEqual([]);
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

  it.each(['주차비', 'Parking: "short stay"'])(
    'of the kind %s are refused by a pack that closes the list, and pass with the YAML that the refusal shows',
    async (kind) => {
      const sources = { 'receipts.csv': RECEIPTS.replace('Meals', `"${kind.replaceAll('"', '""')}"`) };
      const { reason, next_action: advice } = await check(
        CLAIM,
        sources,
        'sources: { receipts: { fields: { kind: { closed: true } } } }',
      );
      expect(reason).toContain('receipts.csv › C4 says');
      expect(await findings(CLAIM, sources, advice.match(/(?<=^ {2}).*/gm).join('\n'))).toEqual([]);
    },
  );
});
