import { expect, test } from 'vitest';
import { check, serious } from '../check.js';

const TRACKER = 'ID,Progress\nT-1,30%\nT-2,40%\nT-3,50%';
const byYard = async (header, total) =>
  serious(
    await check(`|ID|Progress\n|T-1|30%\n\n# By yard\n|Yard|${header}\n|North|2\n|South|5\n|Total|${total}`, TRACKER),
  );

test('a bare total counts the tasks only under a header that counts', async () => {
  expect((await byYard('Hours spent', 7)).filter((one) => one.startsWith('error'))).toEqual([]);
  for (const header of ['Tasks', 'Count']) expect((await byYard(header, 7)).join()).toMatch(/^error \S+ total/);
});
