import usual from '../../.config/vitest.config.mjs';

// Apart from the usual suite: it fetches two builds of Node, and needs wine.
export default { ...usual, test: { ...usual.test, include: ['tests/windows/*.windows.ts'], hookTimeout: 600_000 } };
