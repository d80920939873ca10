import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { GameList } from '../../../src/protocol/api.ts';
import { Client } from './client.ts';

const ENTRY = fileURLToPath(new URL('../../../dist/cli/main.js', import.meta.url));

export type Exit = { code: number | null; signal: string | null; out: string; err: string };

/** With a space and an accent, as in many home folders. */
export function newFolder() {
  return mkdtempSync(join(tmpdir(), 'plancia città '));
}

export function removeFolder(folder: string) {
  rmSync(folder, { recursive: true, force: true });
}

/** Runs the built `plancia` command, in English unless `locale` says otherwise. */
export function plancia(args: string[], locale = 'en_GB.UTF-8', settings: NodeJS.ProcessEnv = {}) {
  const env = { ...process.env, LC_ALL: locale, ...settings };
  const child = spawn(process.execPath, [ENTRY, ...args], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const said = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text: string) => (said.out += text));
  child.stderr.setEncoding('utf8').on('data', (text: string) => (said.err += text));
  const exit = once(child, 'close').then(([code, signal]): Exit => ({ code, signal, ...said }));
  return { child, said, exit };
}

export function serveArguments(data: string, port = 0) {
  return ['serve', '--port', String(port), '--host', '127.0.0.1', '--data', data, '--no-open', '--json'];
}

/** The real server, as `npm run build` made it, in a process of its own on loopback. */
export class Server {
  readonly data: string;
  url = '';
  hostToken = '';
  #running: { child: ChildProcess; exit: Promise<Exit> } | null = null;

  constructor(data = newFolder()) {
    this.data = data;
  }

  static async start(data?: string) {
    return new Server(data).start();
  }

  get port() {
    return Number(new URL(this.url).port);
  }

  get running() {
    return this.#running !== null;
  }

  get host() {
    return new Client(this.url, this.hostToken);
  }

  /** Resolves once it is listening. On a folder that it has served before, that is on the same port. */
  async start() {
    const { child, exit } = (this.#running = plancia(serveArguments(this.data)));
    const ready = await Promise.race([once(createInterface(child.stdout), 'line'), exit]);
    if (!Array.isArray(ready)) throw new Error(`The server did not start: ${ready.err}`);
    ({ url: this.url, hostToken: this.hostToken } = JSON.parse(ready[0]));
    return this;
  }

  /** Resolves once the process has gone, with all that it printed. */
  async kill(signal: NodeJS.Signals = 'SIGKILL') {
    const running = this.#running;
    this.#running = null;
    running?.child.kill(signal);
    return running?.exit;
  }

  async restart(signal?: NodeJS.Signals) {
    await this.kill(signal);
    await this.start();
  }

  async deleteGames() {
    const { games } = await this.host.get<GameList>('/api/games');
    for (const { gameId } of games) await this.host.delete(`/api/games/${gameId}`);
  }

  /** Ends the process and deletes its data. */
  async dispose() {
    await this.kill();
    removeFolder(this.data);
  }
}
