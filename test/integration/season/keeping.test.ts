import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest';
import { SEASON } from '../../../src/protocol/limits.ts';
import { seasonFrom, seasonText } from '../../../src/store/seasons/text.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { startedGame } from '../../support/server/game.ts';
import {
  deleteSeasons,
  exportSeason,
  finish,
  importSeason,
  newSeason,
  nextGame,
  savedGames,
  score,
  seasonList,
  tableFor,
} from '../../support/server/season.ts';
import { Server } from '../../support/server/server.ts';
import { serverForFile } from '../../support/server/serving.ts';

const ORDER = ['corvo', 'idra', 'aurora'];
const TABLE = ['1 Corvo 5', '2 Idra 3', '3 Aurora 2'];

const server = serverForFile();
const fileOf = ({ data }: Server, seasonId: string) => join(data, 'seasons', `${seasonId}.season`);

async function empty() {
  await deleteSeasons(server);
  await server.deleteGames();
}

/** A season of two games, exported after each. */
let kept: { early: Buffer; whole: Buffer; save: Buffer; text: string; masterToken: string };

beforeAll(async () => {
  const { master, gameId, masterToken } = await startedGame(server);
  await score(master, ORDER);
  const seasonId = await newSeason(server, 'Winter', gameId);
  const [early, save] = [await exportSeason(server, seasonId), await exportGame(server, gameId)];
  await score(await nextGame(master), ORDER);
  const text = readFileSync(fileOf(server, seasonId), 'utf8');
  kept = { early, whole: await exportSeason(server, seasonId), save, text, masterToken };
  await empty();
});
afterEach(empty);

test('a kill loses no result, even between the game’s file and the season’s, and a damaged season loses nothing else', async () => {
  const own = await Server.start();
  onTestFinished(() => own.dispose());
  const [one, two] = [await startedGame(own), await startedGame(own)];
  const [winter, summer] = [await newSeason(own, 'Winter', one.gameId), await newSeason(own, 'Summer', two.gameId)];
  await finish(one.master, ORDER);
  const beforeTheReveal = readFileSync(fileOf(own, winter));
  await one.master.give({ type: 'reveal' });
  await score(two.master, ORDER);
  const exported = await exportSeason(own, summer);
  await own.host.delete(`/api/games/${two.gameId}`);
  await own.restart();
  expect((await seasonList(own)).seasons.map(({ table }) => table.rows[0].points)).toEqual([5, 5]);

  await own.kill();
  writeFileSync(fileOf(own, winter), beforeTheReveal);
  writeFileSync(`${fileOf(own, winter)}.new`, 'Plancia seas');
  const damaged = readFileSync(fileOf(own, summer), 'utf8').replace('"place":1', '"place":2');
  writeFileSync(fileOf(own, summer), damaged);
  await own.start();
  expect(await tableFor(one.aurora)).toEqual(TABLE);
  expect(await seasonList(own)).toMatchObject({
    seasons: [{ seasonId: winter }],
    unreadable: [{ file: fileOf(own, summer), reason: 'damaged' }],
  });

  await importSeason(own, exported);
  expect(await seasonList(own)).toMatchObject({ seasons: [{ seasonId: summer }, {}], unreadable: [] });
  const aside = readdirSync(join(own.data, 'seasons')).find((name) => name.includes('.damaged-'))!;
  expect(readFileSync(join(own.data, 'seasons', aside), 'utf8')).toBe(damaged);
});

test('an import adds what is lacking and replaces nothing, however often and in whatever order', async () => {
  await importGame(server, kept.save);
  expect((await importSeason(server, kept.early)).body).toMatchObject({ added: 0, kept: 1 });
  const master = new Client(server.url, kept.masterToken);
  expect(await tableFor(master)).toEqual(TABLE);
  const both = await Promise.all([importSeason(server, kept.whole), importSeason(server, kept.whole)]);
  expect(both.map(({ body }) => body.added).toSorted((a, b) => a - b)).toEqual([0, 1]);
  const list = await seasonList(server);
  await importSeason(server, kept.early);
  expect(await seasonList(server)).toEqual(list);
  expect(await tableFor(master)).toEqual(['1 Corvo 10', '2 Idra 6', '3 Aurora 4']);
  expect(await savedGames(server)).toHaveLength(2);
  await new Client(server.url, list.seasons[0].games[1].here!.screenToken).get('/api/debrief');
});

function bundle(text: string, ...saves: Buffer[]) {
  const parts = [Buffer.from(text), ...saves].flatMap((part) => [Buffer.from(`${part.length}\n`), part]);
  return Buffer.concat([Buffer.from(`Plancia season with ${saves.length} games\n`), ...parts]);
}

const altered = (changes: object) => bundle(seasonText({ ...seasonFrom(kept.text), ...changes }));
const manyGames = (length: number) =>
  Array.from({ length }, (_, n) => ({ ...seasonFrom(kept.text).games[0], mark: String(n).padStart(43, 'x') }));

test.each<[string, () => Buffer, string?]>([
  ['an empty file', () => Buffer.alloc(0)],
  ['a single game', () => kept.save],
  ['a file cut short', () => kept.whole.subarray(0, -1)],
  ['a file with more after its end', () => Buffer.concat([kept.whole, Buffer.from('\n')])],
  ['a changed figure', () => bundle(kept.text.replace('"place":3', '"place":1'))],
  ['an id that is a path', () => altered({ id: '../../host/host' })],
  ['a result for an unknown crew', () => altered({ crews: [] })],
  ['too many games', () => altered({ games: manyGames(SEASON.games + 1) })],
  ['a sound game and then a damaged one', () => bundle(kept.text, kept.save, Buffer.alloc(4096))],
  ['a newer format', () => bundle(kept.text.replace('season 1', 'season 99')), '400 newerSeason'],
])('%s is refused, and leaves nothing behind', async (_what, file, refusal = '400 notASeason') => {
  expect(outcome(await importSeason(server, file()))).toBe(refusal);
  expect(await seasonList(server)).toEqual({ seasons: [], looseGames: [], unreadable: [] });
  expect(readdirSync(join(server.data, 'host', 'transit'))).toEqual([]);
});

test('a full season takes no more games, by any way in', async () => {
  const { seasonId } = (await importSeason(server, altered({ games: manyGames(SEASON.games - 1) }))).body;
  expect(outcome(await importSeason(server, kept.whole))).toBe('422 seasonFull');
  const [last, extra] = [await startedGame(server), await startedGame(server)];
  const enrol = async (gameId: string) =>
    outcome(await server.host.request('POST', `/api/seasons/${seasonId}/games`, { gameId }));
  expect([await enrol(last.gameId), await enrol(extra.gameId)]).toEqual(['200', '422 seasonFull']);
  await finish(last.master);
  expect(outcome(await last.master.request('POST', '/api/next', {}))).toBe('422 seasonFull');
  expect(await savedGames(server)).toHaveLength(2);
});
