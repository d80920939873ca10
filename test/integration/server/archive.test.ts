import { once } from 'node:events';
import { request } from 'node:http';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { GameList } from '../../../src/protocol/api.ts';
import { exportGame, importGame, uploadHeaders } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { joinRoom, play, startedGame } from '../../support/server/game.ts';
import { Link } from '../../support/server/link.ts';
import { bytesOf, entriesIn, rowsOf } from '../../support/table/saves.ts';
import { courseTo } from '../../support/scenario.ts';
import { Server } from '../../support/server/server.ts';

let here: Server;
let there: Server;
beforeAll(async () => {
  [here, there] = await Promise.all([Server.start(), Server.start()]);
});
afterAll(() => Promise.all([here.dispose(), there.dispose()]));

const gamesOn = async (server: Server) =>
  (await server.host.get<GameList>('/api/games')).games.map(({ gameId }) => gameId);

async function exported() {
  const game = await startedGame(here);
  await play(game.aurora, courseTo(3, 3));
  return { ...game, bytes: await exportGame(here, game.gameId) };
}

test('a game exported from one laptop carries on, paused and whole, on another', async () => {
  const game = await exported();
  expect(outcome(await importGame(there, game.bytes))).toBe('200');

  const master = new Client(there.url, game.masterToken);
  const corvo = await joinRoom(there.url, game.joinCodes.corvo);
  const aurora = new Client(there.url, game.aurora.token);
  expect(await aurora.view()).toMatchObject({ status: 'paused', ship: (await game.aurora.view()).ship });
  expect((await aurora.log()).slice(0, -1)).toEqual(await game.aurora.log());
  await master.give({ type: 'resume' });
  await play(corvo);
  await there.restart();
  await master.give({ type: 'undo' });
  await master.give({ type: 'undo' });
  expect((await aurora.view()).ship.at).toEqual({ x: 2, y: 2 });
});

test('a deleted game is gone with its devices, and only then can its file come back', async () => {
  const game = await exported();
  const phone = await Link.open(game.aurora);
  const before = await gamesOn(here);
  expect(outcome(await importGame(here, game.bytes))).toBe('409 alreadyHere');
  expect(await gamesOn(here)).toEqual(before);

  expect(outcome(await here.host.request('DELETE', `/api/games/${game.gameId}`))).toBe('200');
  await phone.until(({ revoked }) => revoked);
  phone.close();
  expect(outcome(await game.aurora.request('GET', '/api/view'))).toBe('401 unknownToken');
  expect(readdirSync(join(here.data, 'games')).filter((file) => file.includes(game.gameId))).toEqual([]);
  expect(outcome(await here.host.request('DELETE', `/api/games/${game.gameId}`))).toBe('404 notFound');

  expect(outcome(await importGame(here, game.bytes))).toBe('200');
  expect((await game.aurora.view()).ship.at).toEqual({ x: 3, y: 3 });
});

test('only the host exports, imports or deletes', async () => {
  const { gameId, master, aurora } = await startedGame(here);
  for (const client of [master, aurora]) {
    expect(outcome(await client.request('GET', `/api/games/${gameId}/save`))).toBe('403 forbidden');
    expect(outcome(await client.request('DELETE', `/api/games/${gameId}`))).toBe('403 forbidden');
    expect(outcome(await client.request('POST', '/api/games/import', {}))).toBe('403 forbidden');
  }
});

test('what is not a whole save is refused with its cause, and leaves nothing behind', async () => {
  const { bytes } = await exported();
  const scratch = (name: string) => join(here.data, name);
  const withFormat = (format: number) => {
    const copy = Buffer.from(bytes);
    copy.writeUInt32BE(format, 60);
    return copy;
  };
  const flipped = Buffer.from(bytes);
  flipped.write('X', flipped.indexOf('"type":"order"'));
  new Database(scratch('endless')).exec(`
    CREATE VIEW entries AS WITH RECURSIVE forever(n) AS (SELECT 1 UNION ALL SELECT n FROM forever)
      SELECT n, 0 AS sum, '' AS entry, NULL AS world FROM forever;
    PRAGMA user_version = 1`);

  const before = await gamesOn(there);
  const files = {
    text: Buffer.from('format: 1'),
    cut: bytes.subarray(0, bytes.length / 2),
    flipped,
    endless: readFileSync(scratch('endless')),
    nonsense: bytesOf(rowsOf([{ entry: entriesIn(bytes)[0].entry, world: { ships: 7 } as never }])),
  };
  for (const [name, file] of Object.entries(files)) {
    expect([name, outcome(await importGame(there, file))]).toEqual([name, '400 notASave']);
  }
  expect(outcome(await importGame(there, withFormat(999)))).toBe('400 newerSave');
  expect(await announce(there, 2 ** 50)).toBe(503);
  expect(await gamesOn(there)).toEqual(before);
  expect(readdirSync(join(there.data, 'host', 'transit'))).toEqual([]);
});

/** Sends only the headers of an upload of `length` bytes. */
async function announce(server: Server, length: number) {
  const headers = { ...uploadHeaders(server), 'content-length': length };
  const upload = request(`${server.url}/api/games/import`, { method: 'POST', headers });
  upload.flushHeaders();
  const [response] = await once(upload, 'response');
  upload.on('error', () => {}).destroy();
  return response.statusCode;
}
