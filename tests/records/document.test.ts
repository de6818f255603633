import { expect, it } from 'vitest';
import { documentOf } from '../../src/records/document.js';
import { check } from '../check.js';

it('a record lists the numbers in the text that nothing accounts for', async () => {
  const result = await check('| ID | Progress |\n| T-1 | 40% |\n\nWe shipped 37 parcels.', 'ID,Progress\nT-1,40%');
  const inputs = { report: { path: 'report.docx', sha256: '' }, sources: [], pack: [] };
  const document = documentOf({ result: { ...result, unchecked: [] }, inputs, verdict: 'pass' }, '{{unchecked}}');
  expect(document).toMatch(/\| Numbers in the text \| 1 number/);
});
