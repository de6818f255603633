import { describe, expect, it } from 'vitest';
import { check, CLAIM, findings, RECEIPTS } from './claim.js';

describe('receipts', () => {
  const entry = { id: 'R-2', kind: 'hotel', date: '2026-09-15', amount: 120.4 };
  const json = (...receipts) => JSON.stringify({ version: 1, receipts });
  const claim = 'Receipt no.,Amount\nR-2,120';

  it('of another kind are refused by name', async () => {
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS.replace('Meals', 'Spa') })).toContain(
      'receipts.csv › C4 says "Spa"',
    );
    expect(await findings(claim, { 'a.json': json({ ...entry, kind: 'spa' }) })).toContain(
      'a.json › /receipts/0/kind says "spa"',
    );
  });

  it('of another kind are refused even where they have no numbers, beside others that are read', async () => {
    const others = 'Date,Kind,Vendor,Amount\n2026-09-14,Spa,Still Waters,60.00';
    expect(await findings(CLAIM, { 'receipts.csv': RECEIPTS, 'more.csv': others })).toContain(
      'more.csv › B2 says "Spa"',
    );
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
    'of the kind %s pass with the YAML that the refusal shows',
    async (kind) => {
      const sources = { 'receipts.csv': RECEIPTS.replace('Meals', `"${kind.replaceAll('"', '""')}"`) };
      const { next_action: advice } = await check(CLAIM, sources);
      const [version, base, ...rest] = advice.match(/(?<=^ {2}).*/gm);
      expect([version, base]).toEqual(['version: 1', 'extends: expense']);
      expect(await findings(CLAIM, sources, rest.join('\n'))).toEqual([]);
      expect(await findings(CLAIM, sources, rest.join('\n').replace('other:', 'meals:'))).toEqual([]);
    },
  );
});
