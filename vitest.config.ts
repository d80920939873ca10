import { defineConfig } from 'vitest/config';

const project = (name: string, ...folders: string[]) => ({
  extends: true as const,
  test: { name, include: folders.map((folder) => `test/${folder}/**/*.test.ts`) },
});

export default defineConfig({
  test: {
    // Generous, so that a slow or busy machine fails no test.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: '100%',
    projects: [project('unit', 'unit'), project('integration', 'integration', 'corpus'), project('soak', 'soak')],
  },
});
