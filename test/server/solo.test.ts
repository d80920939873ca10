import { expect, test } from 'vitest';
import type { GameList, Invitations, SoloGame, Suggestion } from '../../src/protocol/api.ts';

import { Client, outcome } from '../support/client.ts';
import { joinRoom, play, startedGame } from '../support/game.ts';
import { smallScenario } from '../support/scenario.ts';
import { serverForFile } from '../support/serving.ts';

const server = serverForFile();

async function soloGame() {
  const { token, gameId } = await server.host.post<SoloGame>('/api/solo', { scenario: smallScenario(), seed: 1 });
  const host = new Client(server.url, token);
  const rooms = async () => (await host.get<Invitations>('/api/invitations')).rooms;
  return { gameId, host, rooms };
}

test('a solo game starts at once with no clock, and the computer plays the rivals', async () => {
  const { host } = await soloGame();
  expect(await host.view()).toMatchObject({
    status: 'playing',
    masterless: true,
    freeQuestions: false,
    turn: { timed: false },
  });
  await play(host);
  await expect.poll(() => host.view(), { timeout: 10_000 }).toMatchObject({ round: 2, turn: { timed: false } });
});

test('it is saved with the host’s seat, and no Master’s token', async () => {
  const { gameId, host } = await soloGame();
  const { games } = await server.host.get<GameList>('/api/games');
  expect(games.find((game) => game.gameId === gameId)).toMatchObject({ page: 'bridge', token: host.token });
});

test('a friend who joins a rival takes its helm, and its code is offered no more', async () => {
  const { host, rooms } = await soloGame();
  const offered = await rooms();
  expect(offered.map(({ name }) => name)).toEqual(['Aurora', 'Corvo', 'Idra']);
  const friend = await joinRoom(server.url, offered[1].code);
  expect((await rooms()).map(({ name }) => name)).toEqual(['Aurora', 'Idra']);
  await play(host);
  expect(await friend.view()).toMatchObject({ autopilot: false, round: 1, turn: { timed: false } });
});

test('only a commander keeps house, and with none of the Master’s other powers', async () => {
  const { host, rooms } = await soloGame();
  const navigator = await joinRoom(server.url, (await rooms())[0].code, ['navigator']);
  for (const type of ['pause', 'resume', 'end'] as const)
    expect(outcome(await navigator.attempt({ type }))).toBe('403 forbidden');
  expect(outcome(await navigator.attempt({ type: 'autopilot', on: true }))).toBe('403 notCommander');
  for (const command of [
    { type: 'reveal' },
    { type: 'undo' },
    { type: 'spectators', on: true },
    { type: 'settings', settings: { turnSeconds: 30, radio: 'master' } },
    { type: 'edit', thing: 'aurora', changes: { energy: 1 } },
  ] as const) {
    expect(outcome(await host.attempt(command))).toBe('403 forbidden');
  }
  await host.give({ type: 'settings', settings: { turnSeconds: 30 } });
  await host.give({ type: 'pause' });
  expect(await navigator.view()).toMatchObject({ status: 'paused', turnSeconds: 30 });
});

test('the true history opens only once the game is over and revealed', async () => {
  const { host } = await soloGame();
  await host.give({ type: 'end' });
  expect(outcome(await host.request('GET', '/api/debrief'))).toBe('403 notRevealed');
  await host.give({ type: 'reveal' });
  expect(outcome(await host.request('GET', '/api/debrief'))).toBe('200');
});

test('a suggestion changes nothing, and is an order that can be given', async () => {
  const { host } = await soloGame();
  const before = await host.view();
  const { order } = await host.get<Suggestion>('/api/suggestion');
  expect(await host.view()).toEqual(before);
  expect(outcome(await host.attempt({ type: 'order', turn: before.turn.id, order }))).toBe('200');
});

test('a game with a Master offers no invitations and no housekeeping', async () => {
  const { aurora } = await startedGame(server);
  expect(outcome(await aurora.request('GET', '/api/invitations'))).toBe('403 forbidden');
  expect(outcome(await aurora.attempt({ type: 'pause' }))).toBe('403 forbidden');
});
