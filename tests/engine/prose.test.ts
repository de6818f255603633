import { expect, it } from 'vitest';
import { check, serious, weeklyWith } from '../check.js';

it.each([
  ['said', 'Gate sensors is behind schedule.'],
  ['raised', '# Issues\n- Gate sensors: the parts have not come'],
])('a rule that fires because of "%s" only warns', async (field, text) => {
  const pack = weeklyWith(
    `rules: { ours: { layer: L3, why: x, each: states, when: field = 'delayed', require: $not(${field}), message: x } }`,
  );
  const tracker = 'ID,Task,Due,Progress\nT-1,Gate sensors,2026-08-20,40%';
  const result = await check(`| ID | Progress |\n| T-1 | 40% |\n${text}`, tracker, { pack });
  expect(serious(result)).toEqual(['warning ours T-1 delayed']);
});
