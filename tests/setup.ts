import { afterAll } from 'vitest';
import { cleanUps } from './clean-ups.js';

// Files share their modules, so a helper's own hook would run for the first of them only.
afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
