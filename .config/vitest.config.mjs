import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  // The tests begin with a build, so its compiled packs are up to date.
  define: { BUNDLED: 'true' },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: ['tests/build.ts'],
    setupFiles: ['tests/setup.ts'],
    // Loading the product anew for each file would take longer than the tests.
    isolate: false,
    // JSONata makes much short-lived garbage, which a larger young generation collects less often.
    execArgv: ['--max-semi-space-size=64'],
    unstubEnvs: true,
    restoreMocks: true,
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
