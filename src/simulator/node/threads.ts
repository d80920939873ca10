import { Worker } from 'node:worker_threads';
import { type Outcome, summarise, type Summary } from '../summary.ts';
import { gamesIn, type Trial } from '../trial.ts';

/** `next` is shared by all the workers: it holds the number of the next game that nobody has taken. */
export type Assignment = Readonly<{ trial: Trial; next: Int32Array }>;
export type Played = Readonly<{ n: number; outcome: Outcome }>;

/** Like `simulate`, with the same result, while this thread stays free. */
export async function simulateOnThreads(
  trial: Trial,
  threads: number,
  onProgress?: (played: number) => void,
): Promise<Summary> {
  const games = gamesIn(trial);
  const workerData: Assignment = { trial, next: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) };
  const workers = Array.from(
    { length: Math.min(threads, games) },
    () => new Worker(new URL('worker.js', import.meta.url), { workerData }),
  );
  const outcomes: Outcome[] = [];
  let played = 0;
  try {
    await new Promise<void>((resolve, reject) => {
      for (const worker of workers) {
        worker.on('error', reject).on('message', ({ n, outcome }: Played) => {
          outcomes[n] = outcome;
          played += 1;
          onProgress?.(played);
          if (played === games) resolve();
        });
      }
    });
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
  return summarise(trial, outcomes);
}
