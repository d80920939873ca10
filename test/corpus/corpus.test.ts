// Real saves of every format. They are never remade or edited: a later version must open them as they are.
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import type { GameList, Suggestion } from '../../src/protocol/api.ts';
import { FORMAT } from '../../src/store/format.ts';
import type { MasterView } from '../../src/views/types.ts';
import { importGame } from '../support/archive.ts';
import { Client, outcome } from '../support/client.ts';
import { play } from '../support/game.ts';
import { Server } from '../support/server.ts';
import { digestOf } from './digest.ts';

const HERE = fileURLToPath(new URL('.', import.meta.url));
const SAVES = Array.from({ length: FORMAT }, (_, n) => `format-${n + 1}`).flatMap((folder) =>
  readdirSync(join(HERE, folder))
    .filter((file) => file.endsWith('.plancia'))
    .map((file) => join(folder, file)),
);

const WAYS_IN = {
  'from the data folder': async (server: Server, file: string) => {
    mkdirSync(join(server.data, 'games'));
    copyFileSync(file, join(server.data, 'games', 'old.plancia'));
    await server.start();
  },
  'by import': async (server: Server, file: string) => importGame(await server.start(), readFileSync(file)),
};

test.each(SAVES.flatMap((save) => Object.entries(WAYS_IN).map(([way, open]) => ({ save, way, open }))))(
  '$save opens whole $way, replays, undoes and carries on',
  async ({ save, open }) => {
    const server = new Server();
    onTestFinished(() => server.dispose());
    await open(server, join(HERE, save));
    const { games } = await server.host.get<GameList>('/api/games');
    expect(games.map(({ entriesLost }) => entriesLost)).toEqual([0]);
    const master = new Client<MasterView>(server.url, games[0].token);

    const saved = JSON.parse(readFileSync(join(HERE, save.replace(/plancia$/, 'json')), 'utf8'));
    expect(await digestOf(master)).toEqual(saved);
    expect(outcome(await master.request('GET', '/api/debrief'))).toBe('200');

    for (let turns = 0; turns < 4; turns++) await master.give({ type: 'undo' });
    const { round } = await master.view();
    expect(round).toBeLessThan(saved.game.round);
    await master.give({ type: 'resume' });
    for (let view = await master.view(); view.turn && view.round === round; view = await master.view()) {
      await play(master, (await master.get<Suggestion>(`/api/suggestion?ship=${view.turn.ship}`)).order);
      const { turn } = await master.view();
      if (turn && !turn.called) await master.give({ type: 'callTurn' });
    }
    expect((await master.view()).round).toBe(round + 1);
  },
);
