import { setImmediate } from 'node:timers/promises';

/** Long work, which yields wherever it may be interrupted. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 4;

export function atOnce<Result>(work: Work<Result>): Result {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Lets the live games have their turn every few milliseconds. */
export async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  let began = performance.now();
  let step = work.next();
  for (; !step.done; step = work.next()) {
    if (performance.now() - began < SLICE_MS) continue;
    await setImmediate();
    began = performance.now();
  }
  return step.value;
}
