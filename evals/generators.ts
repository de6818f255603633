import { expenseFixtures } from './expense/fixtures.js';
import type { Fixtures } from './manifest.js';
import { weeklyFixtures } from './weekly/fixtures.js';

/** Each built-in pack's generator. Its suite is evals/NAME/suite.yaml, and its manifest is written beside that. */
export const generators: Readonly<Record<string, () => Promise<Fixtures>>> = {
  weekly: weeklyFixtures,
  expense: expenseFixtures,
};
