import { Worker } from 'node:worker_threads';
import type { PrintJob } from './pdf.ts';

function inThread(job: PrintJob): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL('./worker.js', import.meta.url));
    worker.once('message', (bytes: Uint8Array) => resolve(Buffer.from(bytes))).once('error', reject);
    // A print that nobody is waiting for any more must not keep the process from ending.
    worker.unref();
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin
    worker.postMessage(job);
  });
}

/** Makes PDFs one at a time, each in a thread of its own, so that no game's clock or phones wait for one. */
export class Press {
  #busy: Promise<unknown> = Promise.resolve();

  print(job: PrintJob): Promise<Buffer> {
    const printed = this.#busy.then(() => inThread(job));
    this.#busy = printed.catch(() => null);
    return printed;
  }
}
