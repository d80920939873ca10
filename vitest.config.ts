import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { rulesCoverage } from './test/support/rules/coverage.ts';

/** Its mock of `node:fs` must reach modules that no other test has loaded yet. */
const MOCKS_MODULES = ['test/integration/store/migrations.test.ts'];

export default defineConfig({
  test: {
    // Generous, so that a slow or busy machine fails no test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    teardownTimeout: 120_000,
    // One to spare, since a test often waits on a server's timers.
    maxWorkers: availableParallelism() + 1,
    // Loading src/ afresh for each file would take longer than most files' tests.
    isolate: false,
    setupFiles: ['test/support/set-up.ts'],
    reporters: ['default', rulesCoverage],
    projects: [
      { extends: true, test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      { extends: true, test: { name: 'soak', include: ['test/soak/**/*.test.ts'] } },
      {
        extends: true,
        test: { name: 'integration', include: ['test/{integration,corpus}/**/*.test.ts'], exclude: MOCKS_MODULES },
      },
      { extends: true, test: { name: 'isolated', include: MOCKS_MODULES, isolate: true } },
    ],
  },
});
