import { parentPort, workerData } from 'node:worker_threads';
import { playNth } from '../simulate.ts';
import type { Assignment, Played } from './threads.ts';

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `simulateOnThreads` starts this file
const { trial, next } = workerData as Assignment;

for (let n = Atomics.add(next, 0, 1); n < trial.games; n = Atomics.add(next, 0, 1)) {
  parentPort?.postMessage({ n, record: playNth(trial, n) } satisfies Played, []);
}
