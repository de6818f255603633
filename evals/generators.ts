import { expenseFixtures } from './expense/fixtures.js';
import type { Fixtures } from './manifest.js';
import { teamFixtures } from './team/fixtures.js';
import { weeklyFixtures } from './weekly/fixtures.js';

/** The generator of each folder in data/. Its suite is evals/NAME/suite.yaml, and its manifest is written beside that. */
export const generators: Readonly<Record<string, () => Promise<Fixtures>>> = {
  weekly: weeklyFixtures,
  team: teamFixtures,
  expense: expenseFixtures,
};
