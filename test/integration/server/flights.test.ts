import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { GameList } from '../../../src/protocol/api.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { newGame, play } from '../../support/server/game.ts';
import { serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
const SHIELDS_UP = { power: { shields: 2, speed: 0, turrets: 0, radar: 3 } };

async function takeOff(seat: Client) {
  return new Client(server.url, (await seat.post<{ token: string }>('/api/flight', {})).token);
}

const answerTo = async (client: Client) => outcome(await client.request('GET', '/api/view'));
const files = () => readdirSync(server.data, { recursive: true }).map(String).toSorted();

test('forty phones each fly their own, leave no game or file behind, and are recalled by the start', async () => {
  const game = await newGame(server);
  const seats = await Promise.all(Array.from({ length: 40 }, (_, n) => game.join(n % 2 ? 'aurora' : 'corvo')));
  const [before, lobby] = [files(), await game.master.log()];
  const flights = await Promise.all(seats.map(takeOff));
  await play(flights[0], SHIELDS_UP);

  const views = await Promise.all(flights.map((flight) => flight.view()));
  expect(views.map(({ mission }) => mission?.done)).toEqual([1, ...Array(39).fill(0)]);
  expect(views[0]).toMatchObject({ guided: true, masterless: true, title: 'First flight' });
  expect((await server.host.get<GameList>('/api/games')).games).toHaveLength(1);
  expect(await game.master.log()).toEqual(lobby);

  await game.master.give({ type: 'start' });
  expect(new Set(await Promise.all(flights.map(answerTo)))).toEqual(new Set(['401 unknownToken']));
  expect(new Set(await Promise.all(seats.map(answerTo)))).toEqual(new Set(['200']));
  expect(outcome(await seats[0].request('POST', '/api/flight', {}))).toBe('422 alreadyStarted');
  expect(files()).toEqual(before);
});

test('a seat has one flight: asked again it is the same, until that is over', async () => {
  const seat = await (await newGame(server)).join('aurora');
  const [first, again] = await Promise.all([takeOff(seat), takeOff(seat)]);
  expect(again.token).toBe(first.token);
  await first.give({ type: 'end' });
  expect([await answerTo(await takeOff(seat)), await answerTo(first)]).toEqual(['200', '401 unknownToken']);
});

test('a flight goes with its seat or its game, and is no way into anything', async () => {
  const game = await newGame(server);
  const [revoked, kept] = [await takeOff(await game.join('aurora')), await takeOff(await game.join('corvo'))];
  const asks = async (client: Pick<Client, 'request'>) => outcome(await client.request('POST', '/api/flight', {}));
  expect([
    await asks(kept),
    await asks(game.master),
    await asks(server.host),
    await asks(new Client(server.url)),
  ]).toEqual(['422 alreadyStarted', '403 forbidden', '403 forbidden', '401 unknownToken']);
  await game.master.give({ type: 'revokeSeat', ship: 'aurora', seat: '1' });
  expect([await answerTo(revoked), await answerTo(kept)]).toEqual(['401 unknownToken', '200']);
  await server.host.delete(`/api/games/${game.gameId}`);
  expect(await answerTo(kept)).toBe('401 unknownToken');
});
