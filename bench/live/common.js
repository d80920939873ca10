import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const SHIPS = 6;
export const SEATS_A_SHIP = 3;
export const SOCKETS = SHIPS * SEATS_A_SHIP + 1;

export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(samples.length * share))];
}

export function summary(samples) {
  return `median ${percentile(samples, 0.5).toFixed(2)} ms, p99 ${percentile(samples, 0.99).toFixed(2)} ms`;
}

export async function inScratchFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'plancia-bench-'));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Times a command from its sending to the last of a game's sockets hearing of it. */
export class Stopwatch {
  #waiting = new Set();
  #done = () => {};

  heard(socket) {
    if (this.#waiting.delete(socket) && this.#waiting.size === 0) this.#done(performance.now());
  }

  async time(sockets, send) {
    this.#waiting = new Set(sockets);
    const last = new Promise((resolve) => (this.#done = resolve));
    const sent = performance.now();
    const [heard] = await Promise.all([last, send()]);
    return heard - sent;
  }
}

/** Starts one of the servers that Plancia is compared with, in a process of its own. */
export async function startRival(file, settings) {
  const child = fork(new URL(file, import.meta.url), {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  child.send(settings);
  const [port] = await once(child, 'message');
  return { port, stop: () => child.kill() };
}
