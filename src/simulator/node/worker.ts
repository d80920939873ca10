import { parentPort, workerData } from 'node:worker_threads';
import { playNth } from '../simulate.ts';
import { gamesIn } from '../trial.ts';
import type { Assignment, Played } from './threads.ts';

// oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only `simulateOnThreads` starts this file
const { trial, next } = workerData as Assignment;
const games = gamesIn(trial);

for (let n = Atomics.add(next, 0, 1); n < games; n = Atomics.add(next, 0, 1)) {
  parentPort?.postMessage({ n, outcome: playNth(trial, n) } satisfies Played, []);
}
