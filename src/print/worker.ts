import { parentPort } from 'node:worker_threads';
import { pdfOf, type PrintJob } from './pdf.ts';

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread's port has no origin
parentPort?.once('message', (job: PrintJob) => void pdfOf(job).then((pdf) => parentPort?.postMessage(pdf)));
