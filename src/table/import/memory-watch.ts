// A thread of the process that checks an import. SQLite's memory and buffers lie outside the heap, where Node sets no limit.
import { parentPort, workerData } from 'node:worker_threads';

const MOST_BYTES = Number(workerData);

setInterval(() => {
  if (process.memoryUsage.rss() > MOST_BYTES) process.kill(process.pid, 'SIGKILL');
}, 10);
// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
parentPort?.postMessage('watching');
