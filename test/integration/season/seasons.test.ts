import { afterEach, expect, test } from 'vitest';
import type { OwnSeason } from '../../../src/protocol/seasons.ts';
import { pagesOf, squeezed } from '../../support/pdf.ts';
import { untimedScenario, WINNING_ORDER } from '../../support/scenario.ts';
import { PARTY } from '../../support/scenarios/varied.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { newGame, play, startedGame } from '../../support/server/game.ts';
import {
  deleteSeasons,
  finish,
  followed,
  hostsFile,
  newSeason,
  nextGame,
  savedGames,
  score,
  seasonList,
  tableFor,
} from '../../support/server/season.ts';
import { serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
afterEach(async () => {
  await deleteSeasons(server);
  await server.deleteGames();
});

const theSeason = async () => (await seasonList(server)).seasons[0];
const ORDER = ['corvo', 'idra', 'aurora'];

test('a season begun with the next game counts both, and follows a crew to another ship and a new name', async () => {
  const { master, aurora } = await startedGame(server);
  await score(master, ORDER);
  expect(await tableFor(aurora)).toBeUndefined();
  const second = await nextGame(master, { season: 'Winter', leaving: [{ crew: 1, joins: null }] });
  expect(await tableFor(aurora)).toEqual(['1 Corvo 5', '2 Idra 3', '3 Aurora 2']);

  await second.give({ type: 'nameShip', ship: 'corvo', name: 'Tempesta', colour: 'lime' });
  await second.give({ type: 'nameShip', ship: 'idra', name: 'Newcomers' });
  await score(second, ['corvo', 'idra', 'aurora']);
  const { table } = await second.get<OwnSeason>('/api/season');
  expect(table?.rows).toMatchObject([
    { place: 1, name: 'Tempesta', colour: 'lime', scores: [3, 5] },
    { place: 2, name: 'Corvo', scores: [5, 2] },
    { place: 3, name: 'Newcomers', scores: [null, 3] },
    { place: 4, name: 'Aurora', scores: [2, null] },
  ]);
  const { games } = await theSeason();
  for (const { here } of games) await new Client(server.url, here!.screenToken).get('/api/debrief');
  expect(games).toHaveLength(2);

  const third = await nextGame(second, { scenario: PARTY, crews: 4 });
  await third.give({ type: 'nameShip', ship: 'd', name: 'aurora' });
  expect((await theSeason()).crews.map(({ name }) => name)).toEqual(['aurora', 'Corvo', 'Tempesta', 'Newcomers']);
});

test('no table tells of a result until it is revealed, or after it is undone', async () => {
  const { master, aurora, corvo, gameId } = await startedGame(server);
  const seasonId = await newSeason(server, 'Winter', gameId);
  const shown = async () => [
    await corvo.get('/api/season'),
    (await theSeason()).table,
    (await pagesOf(await hostsFile(server, `/api/seasons/${seasonId}/print`))).map(({ text }) => text),
  ];
  const before = await shown();
  await play(aurora, WINNING_ORDER);
  expect((await theSeason()).games).toMatchObject([{ state: 'unrevealed' }]);
  expect(await shown()).toEqual(before);
  await master.give({ type: 'reveal' });
  expect(await tableFor(corvo)).toEqual(['1 Aurora 5', '2 Corvo 3', '2 Idra 3']);
  await master.give({ type: 'undo' });
  expect(await shown()).toEqual(before);
});

test('a deleted game keeps its points until it is taken out, and one that was never played leaves nothing', async () => {
  const { master, aurora, gameId } = await startedGame(server);
  await master.give({ type: 'remove', thing: 'idra' });
  await score(master, ['corvo', 'aurora']);
  const mistake = await nextGame(master, { season: 'Winter' });
  const seat = await followed(aurora);
  await nextGame(mistake, { scenario: PARTY, crews: 4 });
  await server.host.delete(`/api/games/${gameId}`);
  expect(await tableFor(await followed(seat))).toEqual(['1 Corvo 5', '2 Aurora 3', '3 Idra 0']);
  const { seasonId, games, crews } = await theSeason();
  expect([games, crews.length]).toMatchObject([
    [
      { state: 'scored', here: null },
      { state: 'toPlay', title: 'Party' },
    ],
    4,
  ]);

  await server.deleteGames();
  expect((await theSeason()).crews).toHaveLength(3);
  await server.host.delete(`/api/seasons/${seasonId}/games/${games[0].game}`);
  expect(await theSeason()).toMatchObject({ games: [], crews: [], table: { rows: [] } });
});

test('next month a new game takes the season’s crews, and the phones join afresh', async () => {
  const first = await newGame(server, untimedScenario());
  await first.master.give({ type: 'nameShip', ship: 'idra', name: 'Tempesta', emblem: 'paw' });
  await score(first.master, ORDER);
  const seasonId = await newSeason(server, 'Winter', first.gameId);
  const [aurora, , tempesta] = (await theSeason()).crews.map(({ id }) => id);
  const { master, gameId, join } = await newGame(server, untimedScenario());
  const enrol = async (crews: unknown[], id = seasonId) =>
    outcome(await server.host.request('POST', `/api/seasons/${id}/games`, { gameId, crews }));

  expect(await enrol([aurora, aurora])).toBe('400 malformed');
  expect(await enrol(['nobody'])).toBe('400 crewsMuddled');
  const casting = [tempesta, aurora, null];
  expect([await enrol(casting), await enrol(casting)]).toEqual(['200', '200']);
  expect((await master.view()).crews).toMatchObject([
    { name: 'Tempesta', emblem: 'paw' },
    { name: 'Aurora' },
    { name: 'Idra' },
  ]);
  await master.give({ type: 'practise' });
  await master.give({ type: 'reset' });
  await score(master, ['aurora', 'idra', 'corvo']);
  expect(await tableFor(await join('corvo'))).toEqual(['1 Tempesta 8', '2 Corvo 5', '3 Aurora 4', '4 Idra 3']);
  expect(await enrol([], await newSeason(server, 'Summer'))).toBe('409 inAnotherSeason');
});

test('the host alone keeps the seasons, whose names stay text on paper, and whose games outlive them', async () => {
  const { master, aurora, gameId } = await startedGame(server);
  await score(master, ORDER);
  const path = `/api/seasons/${await newSeason(server, 'Winter', gameId)}`;
  const requests = [
    ['GET', '/api/seasons'],
    ['POST', '/api/seasons'],
    ['POST', '/api/seasons/import'],
    ['PUT', path],
    ['DELETE', path],
    ['POST', `${path}/games`],
    ['DELETE', `${path}/games/any`],
    ['GET', `${path}/save`],
    ['GET', `${path}/print`],
  ];
  for (const client of [master, aurora]) {
    for (const [method, address] of requests)
      expect(outcome(await client.request(method, address))).toBe('403 forbidden');
  }
  for (const name of [' ', 'x'.repeat(61)]) {
    expect(outcome(await server.host.request('PUT', path, { name }))).toBe('400 malformed');
  }
  const name = '../<b>Città</b> {{count}}';
  await server.host.request('PUT', path, { name });
  const [page, ...more] = await pagesOf(await hostsFile(server, `${path}/print?lang=it`));
  expect([page.stray, more]).toEqual([[], []]);
  for (const words of [name, '1 Corvo 1 5 2 Idra 0 3 3 Aurora 0 2', '5 punti al primo posto', '1. Prova generale']) {
    expect(page.text).toContain(squeezed(words));
  }
  await server.host.delete(path);
  expect(await savedGames(server)).toHaveLength(1);
  expect((await seasonList(server)).looseGames).toMatchObject([{ gameId }]);
});

test('a game that was left unrevealed counts once the Master goes back and reveals it', async () => {
  const { master } = await startedGame(server);
  await finish(master, ORDER);
  const second = await nextGame(master, { season: 'Winter' });
  expect(await tableFor(second)).toEqual([]);
  await master.give({ type: 'reveal' });
  expect(await tableFor(second)).toEqual(['1 Corvo 5', '2 Idra 3', '3 Aurora 2']);
});
