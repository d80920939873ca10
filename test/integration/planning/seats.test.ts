import { expect, test } from 'vitest';
import type { Joined, RoomCard, SoloGame, Invitations } from '../../../src/protocol/api.ts';
import { untimedScenario } from '../../support/scenario.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { newGame } from '../../support/server/game.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

const seatsIn = async (code: string) => (await roomOf(code)).seats.map(({ id }) => id);
const roomOf = (code: string) => new Client(server.url).post<RoomCard>('/api/room', { code });
const join = (code: string, replaces: string[], token = '') =>
  new Client(server.url, token).post<Joined>('/api/join', { code, roles: ['navigator'], replaces });

test('a join replaces the dead seats that it names, and none that is connected or polling', async () => {
  const game = await newGame(server);
  const code = game.joinCodes.aurora;
  const [dead, connected, polling] = [await game.join('aurora'), await game.join('aurora'), await game.join('aurora')];
  await game.join('aurora');
  await connect(connected);
  await polling.view();
  expect((await roomOf(code)).replaceable).toEqual(['1', '4']);

  await polling.view();
  await join(code, ['1', '2', '3', '99']);
  expect(await seatsIn(code)).toEqual(['2', '3', '4', '5']);
  expect((await dead.request('GET', '/api/view')).body.error).toMatchObject({ loss: 'seatReplaced' });
  expect((await game.master.log()).slice(-2).map(({ type }) => type)).toEqual(['seatRevoked', 'joined']);
});

test('a device that joins its room again gives up its earlier seat, but not one in another room', async () => {
  const game = await newGame(server);
  const earlier = await game.join('aurora');
  await earlier.view();
  await join(game.joinCodes.corvo, [], earlier.token);
  expect(await seatsIn(game.joinCodes.aurora)).toEqual(['1']);
  await join(game.joinCodes.aurora, [], earlier.token);
  expect(await seatsIn(game.joinCodes.aurora)).toEqual(['2']);
});

test('any officer frees a dead seat of the same room, and no live one', async () => {
  const game = await newGame(server);
  const officer = await game.join('aurora', ['engineer']);
  await Promise.all([game.join('aurora'), game.join('corvo'), game.join('corvo')]);
  const free = async (seat: string) => outcome(await officer.request('DELETE', `/api/seats/${seat}`));
  expect([await free('1'), await free('2'), await free('2')]).toEqual(['409 seatInUse', '200', '422 unknownSeat']);
  expect([await seatsIn(game.joinCodes.aurora), await seatsIn(game.joinCodes.corvo)]).toEqual([['1'], ['1', '2']]);
});

test('with no Master, nobody replaces the host’s seat', async () => {
  const { token } = await server.host.post<SoloGame>('/api/solo', { scenario: untimedScenario() });
  const [{ code }] = (await new Client(server.url, token).get<Invitations>('/api/invitations')).rooms;
  await server.restart();
  await join(code, ['1'], token);
  expect(await seatsIn(code)).toEqual(['1', '2']);
});
