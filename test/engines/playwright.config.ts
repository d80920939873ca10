import { defineConfig } from '@playwright/test';

// Playwright only runs these tests: it can drive neither Debian's WebKit nor its Firefox.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a slow or busy machine fails no test.
  timeout: 1_200_000,
  expect: { timeout: 90_000, toPass: { timeout: 90_000, intervals: [50, 100, 250] } },
});
