import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.js';

const LONGEST = ['whole-game.spec.ts', 'browser/evening.spec.ts'];

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '*.spec.ts',
  // The longest tests start first, so that no core idles at the end.
  projects: [
    { name: 'whole game', testMatch: LONGEST },
    { name: 'pages', testIgnore: LONGEST },
  ],
  // One to spare, since a test often waits on a page's timers.
  workers: availableParallelism() + 1,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Generous, so that a slow or busy machine fails no test.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      // The headless shell opens no window for a page, and so takes under half the processor time.
      executablePath: findChromium('chromium-headless-shell'),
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
