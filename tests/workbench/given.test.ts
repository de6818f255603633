import { expect, it } from 'vitest';
import { checkPack } from '../../src/workbench/check-pack.js';
import { folderWith } from '../check.js';

it.each([
  ['only a column that no judgement needs', "owner = 'Ann'", '{ owner: Ann }', '{ owner: Bob }'],
  ['a blank progress', '$not($exists(progress))', "{ progress: '' }", '{ progress: 0 }'],
  ['a blank due date', '$not($exists(due))', '{ due: null }', '{ due: 2026-09-01 }'],
  ['a due date, and gets no progress', '$not($exists(progress))', '{ due: 2026-09-01 }', '{ progress: 5 }'],
  ['headers in place of names', 'delayed', '{ Due date: 2026-08-01, 진척률: 5% }', '{ Due date: 2026-09-01 }'],
])("an example's row may give %s", async (_, is, yes, no) => {
  const state = `states:\n  ours:\n    is: ${is}\n    trueOf: [${yes}]\n    falseOf: [${no}]\n`;
  expect((await checkPack(folderWith({ 'pack.yaml': `version: 1\nextends: weekly\n${state}` }))).failed).toEqual([]);
});
