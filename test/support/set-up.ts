import { afterAll, afterEach, vi } from 'vitest';
import { met } from './rules/met.ts';

afterEach(({ task }) => {
  task.meta.met = [...met];
  met.clear();
});

// The files of one worker share their modules and globals, so each leaves them as it found them.
afterAll(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});
