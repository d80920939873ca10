import { once } from 'node:events';
import { ReadableStream } from 'node:stream/web';
import { parentPort, Worker } from 'node:worker_threads';

/** Unless told otherwise, an idle thread is kept this long for the next task, and then gives its memory back. */
const IDLE_MS = 3000;
/** Several times what the largest game needs. A task that passes it fails alone. */
const MOST_MEGABYTES = 1024;

/** Does one task at a time in a worker thread, so that no live game waits for it. */
export class Thread<Task extends object, Result> {
  readonly #file: URL;
  readonly #idleMs: number;
  #worker: Worker | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;

  /** `name` is that of a worker in this folder, which calls `answerTasks`. */
  constructor(name: 'debrief' | 'pdf' | 'scenario', idleMs = IDLE_MS) {
    this.#idleMs = idleMs;
    this.#file = new URL(`./${name}.worker.js`, import.meta.url);
  }

  /** The task is made when its turn comes. Its streams are handed over, and the rest is copied. */
  run(makeTask: () => Task): Promise<Result> {
    const result = this.#queue.then(() => this.#answer(makeTask()));
    this.#queue = result.then(
      () => null,
      () => this.#stop(),
    );
    return result;
  }

  async #answer(task: Task): Promise<Result> {
    clearTimeout(this.#idle);
    this.#worker ??= new Worker(this.#file, { resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } });
    const streams = Object.values(task).filter((value) => value instanceof ReadableStream);
    this.#worker.postMessage(task, streams);
    const answered: Promise<unknown[]> = once(this.#worker, 'message');
    // Work that nobody is waiting for any more must not keep the process from ending.
    this.#worker.unref();
    const [result] = await answered;
    this.#idle = setTimeout(() => this.#stop(), this.#idleMs).unref();
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the worker's own answer to this task
    return result as Result;
  }

  #stop(): void {
    void this.#worker?.terminate();
    this.#worker = null;
  }
}

/** The worker's side. Whatever `answer` throws ends the thread, and fails that task. */
// oxlint-disable-next-line typescript/no-unnecessary-type-parameters -- each worker names its own task
export function answerTasks<Task>(answer: (task: Task) => unknown): void {
  parentPort?.on('message', (task: Task) => {
    void Promise.resolve(answer(task)).then((result) => parentPort?.postMessage(result, []));
  });
}
