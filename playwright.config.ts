import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  workers: 1,
  forbidOnly: true,
  // On a starved machine a test can lose a race with its page. One that passes at the second try is listed as flaky.
  retries: 1,
  reporter: 'list',
  timeout: 180_000,
  expect: { timeout: 15_000 },
  use: {
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: [
        // Phones reach the laptop on a non-secure origin, and localhost would hide what is missing there.
        '--host-resolver-rules=MAP plancia.test 127.0.0.1',
        '--no-proxy-server',
        '--disable-gpu',
        '--disable-quic',
      ],
    },
  },
});
