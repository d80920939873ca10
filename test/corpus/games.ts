// The games that each format's corpus holds, played on the real server.
import { copyFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { shippedScenarios } from '../../src/cli/scenarios.ts';
import type { SoloGame, Suggestion } from '../../src/protocol/api.ts';
import type { DraftEdit } from '../../src/rules/orders/draft.ts';
import type { Order } from '../../src/rules/orders/order.ts';
import type { MasterView } from '../../src/views/types.ts';
import { Client } from '../support/server/client.ts';
import { contactAt, newGame, play, startedGame } from '../support/server/game.ts';
import { Link } from '../support/server/link.ts';
import { courseTo, STAY, WINNING_ORDER } from '../support/scenario.ts';
import { Server } from '../support/server/server.ts';
import { digestOn } from './digest.ts';
import { copySave } from './files.ts';

const SCENARIOS = fileURLToPath(new URL('../../scenarios', import.meta.url));
/** A turn takes three requests, and one token is promised 100 a second. */
const MS_A_TURN = 30;
const shipped = (wanted: string) => shippedScenarios().find(({ name }) => name === wanted)!.text;

/** The Master gives each ship `order`, or else the computer's suggestion, until `round` begins. */
export async function playUntil(master: Client<MasterView>, round: number, order?: Order) {
  const suggested = async (ship: string) => (await master.get<Suggestion>(`/api/suggestion?ship=${ship}`)).order;
  for (let view = await master.view(); view.turn && view.round < round; view = await master.view()) {
    if (view.turn.called) await play(master, order ?? (await suggested(view.turn.ship)));
    else await master.give({ type: 'callTurn' });
    await setTimeout(MS_A_TURN);
  }
}

async function draft(crew: Client, edits: DraftEdit[]) {
  const link = await Link.open(crew);
  for (const edit of edits) if (await link.edit(edit)) throw new Error(`Refused: ${JSON.stringify(edit)}`);
  link.close();
}

const GAMES: Record<string, (server: Server) => Promise<unknown>> = {
  /** After a practice and an undo, with drafts, and news that waits for two paper crews. The server is killed. */
  async killed(server) {
    const { master, join: sit } = await newGame(server, shipped('the-esperia'));
    const argano = await sit('argano');
    for (const ship of ['clemenza', 'tenaglia']) await master.give({ type: 'paper', ship, on: true });
    await master.give({ type: 'practise' });
    await playUntil(master, 2);
    await master.give({ type: 'reset' });
    await master.give({ type: 'start' });
    await playUntil(master, 8);
    await master.give({ type: 'undo' });
    await master.give({ type: 'resume' });
    await master.give({ type: 'message', ship: 'clemenza', text: 'Un segreto per voi' });
    await playUntil(master, 10);
    await master.give({ type: 'message', text: 'Pizza’s here' });
    await draft(argano, [
      { type: 'set', part: 'shields', value: 2 },
      { type: 'set', part: 'cloak', value: true },
      { type: 'lock', part: 'shields', locked: true },
      { type: 'ready', ready: true },
    ]);
    await master.give({ type: 'pause' });
  },

  /** With an open channel, a question, a party away, a note, and news of which some has been carried. */
  async visiting(server) {
    const { master, aurora, corvo, idra } = await startedGame(server);
    const waiting = async (kind: string) => (await master.view()).queue.find((item) => item.kind === kind)!;
    await master.give({ type: 'paper', ship: 'idra', on: true });
    await master.give({ type: 'message', ship: 'idra', text: 'Carried' });
    await master.give({ type: 'carried', ship: 'idra', upTo: 1 });
    await playUntil(master, 3, STAY);
    await aurora.give({ type: 'hail', contact: contactAt(await aurora.view(), 4, 2) });
    await master.give({ type: 'permit', request: (await waiting('hail')).id });
    await aurora.give({ type: 'say', channel: (await aurora.view()).channels[0].id, text: 'Tregua?' });
    await aurora.give({ type: 'pin', at: { x: 9, y: 9 }, text: 'Mine?' });
    const vesta = contactAt(await aurora.view(), 3, 4);
    await aurora.give({ type: 'scan', contact: vesta, topic: 'resources' });
    await play(aurora, {
      ...courseTo(3, 4),
      move: { type: 'orbit', contact: vesta },
      action: { type: 'beam', contact: vesta },
    });
    await master.give({ type: 'permit', request: (await waiting('boarding')).id });
    await corvo.give({ type: 'ask', contact: contactAt(await corvo.view(), 3, 4), text: 'Is anybody there?' });
    await master.give({ type: 'message', ship: 'idra', text: 'Not carried' });
    await draft(idra, [{ type: 'set', part: 'move', value: { type: 'course', to: { x: 20, y: 20 } } }]);
  },

  async practising(server) {
    const { master } = await newGame(server, shipped('the-beacon'));
    await master.give({ type: 'practise' });
    await playUntil(master, 4);
  },

  /** By a mission, and revealed. A paper crew has yet to hear of it. */
  async won(server) {
    const { master, aurora } = await startedGame(server);
    await master.give({ type: 'paper', ship: 'corvo', on: true });
    await playUntil(master, 4, STAY);
    await play(aurora, WINNING_ORDER);
    await playUntil(master, 5, STAY);
    await master.give({ type: 'reveal' });
  },

  async 'out-of-rounds'(server) {
    const { master } = await startedGame(server, { table: { lastRound: 3 } });
    await master.give({ type: 'edit', thing: 'corvo', changes: { energy: 100 } });
    await master.give({ type: 'remove', thing: 'idra' });
    await master.give({ type: 'paper', ship: 'aurora', on: true });
    await playUntil(master, 4, STAY);
  },

  async masterless(server) {
    const { token } = await server.host.post<SoloGame>('/api/solo', { scenario: shipped('the-convoy'), seed: 1 });
    await playAlone(new Client(server.url, token), 5);
  },
};

/** A crew in a game with no Master follows the computer's suggestions, until `round` begins. */
export async function playAlone(crew: Client, round: number) {
  const link = await Link.open(crew);
  for (let view = await crew.view(); view.round < round && view.status === 'playing'; view = await crew.view()) {
    if (view.turn) await play(crew, (await crew.get<Suggestion>('/api/suggestion')).order);
    else await link.until(({ view: { turn, status } }) => turn || status !== 'playing');
  }
  link.close();
}

/** Each game's digest is what the same version shows on opening the save. */
export async function makeCorpus(folder: string) {
  for (const [name, playIt] of Object.entries(GAMES)) {
    const server = await Server.start();
    try {
      await playIt(server);
      await server.kill(name === 'killed' ? 'SIGKILL' : 'SIGTERM');
      const games = join(server.data, 'games');
      const file = join(folder, `${name}.plancia`);
      rmSync(`${file}-wal`, { force: true });
      copySave(
        join(
          games,
          readdirSync(games).find((found) => found.endsWith('.plancia'))!,
        ),
        file,
      );
      writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(await digestOn(await server.start()), null, 2)}\n`);
    } finally {
      await server.dispose();
    }
  }
  for (const name of readdirSync(SCENARIOS).filter((file) => file.endsWith('.yaml'))) {
    copyFileSync(join(SCENARIOS, name), join(folder, name));
  }
}
