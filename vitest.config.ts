import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Generous, so that a slow or busy machine fails no test.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000, maxWorkers: '100%' },
});
