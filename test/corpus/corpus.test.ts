// Real saves and scenarios of every format. A later version must open them as they are.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import type { GameList } from '../../src/protocol/api.ts';
import { FORMAT } from '../../src/store/format.ts';
import { versionOf } from '../../src/store/sqlite.ts';
import type { MasterView } from '../../src/views/types.ts';
import { exportGame, importGame } from '../support/server/archive.ts';
import { Client, outcome } from '../support/server/client.ts';
import { newGame } from '../support/server/game.ts';
import { Server } from '../support/server/server.ts';
import { serverForFile } from '../support/server/serving.ts';
import { digestOn } from './digest.ts';
import { copySave, corpusFiles } from './files.ts';
import { playAlone, playUntil } from './games.ts';

/** Each test leaves it with no games. */
const shared = serverForFile();
afterEach(() => shared.deleteGames());

const onlyGame = async ({ host }: Server) => (await host.get<GameList>('/api/games')).games[0];

async function fromTheFolder(file: string) {
  const server = new Server();
  onTestFinished(() => server.dispose());
  copySave(file, join(server.data, 'games', 'old.plancia'));
  return server.start();
}

/** A save that a kill left in two files travels by an export. */
async function byImport(file: string) {
  const bytes = existsSync(`${file}-wal`) ? await exportGame(await fromTheFolder(file), 'old') : readFileSync(file);
  expect(outcome(await importGame(shared, bytes))).toBe('200');
  return shared;
}

async function undoAndPlayOn(master: Client<MasterView>, savedRound: number) {
  expect(outcome(await master.request('GET', '/api/debrief'))).toBe('200');
  for (let turns = 0; turns < 4; turns++) await master.give({ type: 'undo' });
  const { round } = await master.view();
  expect(round).toBeLessThan(savedRound);
  await master.give({ type: 'resume' });
  await playUntil(master, round + 1);
  const after = await master.view();
  expect(after.round === round + 1 || after.ending?.reason === 'mission').toBe(true);
  if (!(await master.view()).practice) return;
  await master.give({ type: 'reset' });
  await master.give({ type: 'start' });
  await playUntil(master, 2);
}

async function playOnAlone(crew: Client, savedRound: number) {
  await crew.give({ type: 'resume' });
  await playAlone(crew, savedRound + 1);
  expect((await crew.view()).round).toBe(savedRound + 1);
}

const WAYS_IN = Object.entries({ 'from the data folder': fromTheFolder, 'by import': byImport });

test.each(corpusFiles('.plancia').flatMap((save) => WAYS_IN.map(([way, open]) => ({ ...save, way, open }))))(
  '$name of format $format opens whole $way, and plays on',
  async ({ file, open }) => {
    const server = await open(file);
    const { gameId, page, token, round, entriesLost } = await onlyGame(server);
    expect(entriesLost).toBe(0);
    // An older digest has fewer keys.
    expect(await digestOn(server)).toMatchObject(JSON.parse(readFileSync(file.replace(/plancia$/, 'json'), 'utf8')));
    // The file is converted once the game is opened, and not by being listed.
    expect(versionOf(join(server.data, 'games', `${gameId}.plancia`))).toBe(FORMAT);
    if (page === 'master') await undoAndPlayOn(new Client(server.url, token), round);
    else await playOnAlone(new Client(server.url, token), round);
  },
);

test.each(corpusFiles('.yaml'))('$name of format $format’s time starts and plays', async ({ file }) => {
  const { master } = await newGame(shared, readFileSync(file, 'utf8'));
  await master.give({ type: 'start' });
  await playUntil(master, 3);
  expect((await master.view()).round).toBe(3);
});
