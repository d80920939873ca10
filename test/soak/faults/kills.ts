import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { LogEvent } from '../../../src/views/types.ts';
import { type Asked, type Client, outcome } from '../../support/server/client.ts';
import { startedGame } from '../../support/server/game.ts';
import { courseTo } from '../../support/scenario.ts';
import { Server } from '../../support/server/server.ts';
import { type Chance, chanceFrom } from './chance.ts';

const KILLS_A_GAME = 20;

/** A command, and what it leaves in its giver's log. */
type Deed = { command: Asked; trace: unknown };

/** A client that gives one command after another, and sends the same one again until it is acknowledged. */
class Player {
  readonly acknowledged: unknown[] = [];
  pending: Deed | null = null;
  readonly #client: Client<unknown>;
  readonly #next: (count: number) => Promise<Deed | null>;
  readonly #traces: (event: LogEvent) => unknown[];

  constructor(
    client: Client<unknown>,
    next: (count: number) => Promise<Deed | null>,
    traces: (event: LogEvent) => unknown[],
  ) {
    this.#client = client;
    this.#next = next;
    this.#traces = traces;
  }

  async step() {
    const count = this.acknowledged.length;
    this.pending ??= await this.#next(count);
    if (!this.pending) return sleep(10);
    const answer = outcome(await this.#client.attempt({ ...this.pending.command, id: `deed ${count}` }));
    if (answer === '429 tooFast') return sleep(10);
    assert.equal(answer, '200');
    this.acknowledged.push(this.pending.trace);
    this.pending = null;
  }

  async playUntilCutOff() {
    try {
      for (;;) await this.step();
    } catch (error) {
      // fetch's way of saying that the connection has gone.
      if (!(error instanceof TypeError && error.cause)) throw error;
    }
  }

  /** Says whether the command in flight was stored, which is the only thing that may go either way. */
  async audit() {
    const stored = (await this.#client.log()).flatMap(this.#traces);
    const inFlight = this.pending && stored.length > this.acknowledged.length ? [this.pending.trace] : [];
    assert.deepEqual(stored, [...this.acknowledged, ...inFlight]);
    return inFlight.length > 0;
  }
}

/** Shuttles between two cells, so that a move lost or made twice shows. */
function crew(client: Client, x: number, y: number) {
  const next = async (count: number) => {
    const { status, body } = await client.request<{ turn: { id: string } | null }>('GET', '/api/view');
    const to = { x, y: y + ((count + 1) % 2) };
    if (status !== 200 || !body.turn) return null;
    return { command: { type: 'order', turn: body.turn.id, order: courseTo(to.x, to.y) } as const, trace: to };
  };
  return new Player(client, next, (event) => (event.type === 'moved' ? [event.to] : []));
}

function announcer(client: Client<unknown>) {
  const next = async (count: number) => {
    await sleep(5);
    return { command: { type: 'message', text: `${count}` } as const, trace: `${count}` };
  };
  return new Player(client, next, (event) => (event.type === 'message' ? [event.said] : []));
}

async function killAndStart(server: Server, players: Player[], chance: Chance) {
  const killing = sleep(chance.upTo(400)).then(() => server.kill());
  await Promise.all([killing, ...players.map((player) => player.playUntilCutOff())]);
  if (chance.percent(20)) {
    // Once more, while it may still be recovering.
    const starting = server.start().catch(() => null);
    await sleep(chance.upTo(1000));
    await Promise.all([server.kill(), starting]);
  }
  await server.start();
}

/** SIGKILLs the real server `kills` times in the thick of play, and throws at the first command lost or doubled. */
export async function killRepeatedly(seed: number, kills: number) {
  const chance = chanceFrom(seed);
  const server = await Server.start();
  const { url } = server;
  const tally = { kills: 0, acknowledged: 0, storedUnacknowledged: 0 };
  try {
    while (tally.kills < kills) {
      const { master, aurora, corvo, idra } = await startedGame(server);
      const players = [crew(aurora, 2, 2), crew(corvo, 4, 2), crew(idra, 19, 19), announcer(master)];
      do {
        await killAndStart(server, players, chance);
        const { status, entriesLost } = await master.view();
        assert.deepEqual({ url: server.url, status, entriesLost }, { url, status: 'paused', entriesLost: 0 });
        for (const player of players) if (await player.audit()) tally.storedUnacknowledged += 1;
        await master.give({ type: 'resume' });
        tally.kills += 1;
      } while (tally.kills < kills && tally.kills % KILLS_A_GAME !== 0);
      for (const player of players) {
        await player.step();
        await player.audit();
        tally.acknowledged += player.acknowledged.length;
      }
    }
    return tally;
  } finally {
    await server.dispose();
  }
}
