import { expect, test } from 'vitest';
import type { GameList, Invitations, SoloGame, Suggestion } from '../../../src/protocol/api.ts';

import { Client, outcome } from '../../support/server/client.ts';
import { joinRoom, OFFICERS, play, startedGame } from '../../support/server/game.ts';
import { smallScenario } from '../../support/scenario.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

async function soloGame() {
  const { token, gameId } = await server.host.post<SoloGame>('/api/solo', { scenario: smallScenario(), seed: 1 });
  const host = new Client(server.url, token);
  const rooms = async () => (await host.get<Invitations>('/api/invitations')).rooms;
  return { gameId, host, rooms };
}

const invitationsOf = (client: Client) => client.get<Invitations>('/api/invitations');
const viewing = async (client: Client) => outcome(await client.request('GET', '/api/view'));
const looking = async (code: string) => outcome(await new Client(server.url).request('POST', '/api/room', { code }));

/** A friend commands Corvo, which is on turn. */
async function waitingForCorvo() {
  const game = await soloGame();
  const friend = await joinRoom(server.url, (await game.rooms())[1].code);
  await play(game.host);
  return { ...game, friend };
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
  await host.give({ type: 'settings', settings: { turnSeconds: 30, pace: 'brisk' } });
  await host.give({ type: 'pause' });
  expect(await navigator.view()).toMatchObject({ status: 'paused', turnSeconds: 30, pace: 'brisk' });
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

test('with no Master a commander chooses how the crews play, and advice that is off is refused', async () => {
  const { host } = await soloGame();
  const settings = { seals: false, ownInstruments: true, advice: false };
  await host.give({ type: 'settings', settings });
  expect(await host.view()).toMatchObject(settings);
  expect(outcome(await host.request('GET', '/api/suggestion'))).toBe('403 noAdvice');
});

test('with advice off, the Master can still have the computer play a turn', async () => {
  const { master } = await startedGame(server);
  await master.give({ type: 'settings', settings: { advice: false } });
  expect(outcome(await master.request('GET', '/api/suggestion?ship=aurora'))).toBe('200');
});

test('a game with a Master offers a seat its own room’s code alone, and no housekeeping', async () => {
  const { aurora, master, joinCodes } = await startedGame(server);
  expect(await invitationsOf(aurora)).toMatchObject({ rooms: [{ code: joinCodes.aurora }], taken: [] });
  expect(outcome(await master.request('GET', '/api/invitations'))).toBe('403 forbidden');
  expect(outcome(await aurora.attempt({ type: 'pause' }))).toBe('403 forbidden');
});

test('the code that a rival came by opens nothing more, and a rival gets no code but its own', async () => {
  const { host, rooms } = await soloGame();
  const [ours, shown] = await rooms();
  const friend = await joinRoom(server.url, shown.code);
  expect(await looking(shown.code)).toBe('401 unknownCode');
  const theirs = await invitationsOf(friend);
  expect(theirs).toMatchObject({ rooms: [{ name: 'Corvo' }], taken: [] });
  const mate = await joinRoom(server.url, theirs.rooms[0].code);
  expect([(await mate.view()).ship.name, await looking(theirs.rooms[0].code)]).toEqual(['Corvo', '200']);

  await friend.give({ type: 'autopilot', on: true });
  expect((await invitationsOf(host)).taken).toEqual([{ name: 'Corvo', number: 2, autopilot: true }]);
  expect(JSON.stringify(await invitationsOf(host))).not.toContain(theirs.rooms[0].code);
  const navigator = await joinRoom(server.url, ours.code, ['navigator']);
  expect((await invitationsOf(navigator)).rooms).toEqual([ours]);
});

test.each([
  ['a viewscreen', { roles: [], title: 'Viewscreen' }],
  ['a navigator', { roles: ['navigator'] }],
])('%s leaves a rival to the computer, until that seat takes command', async (_, post) => {
  const { host, rooms } = await soloGame();
  const { code } = (await rooms())[1];
  const { token } = await new Client(server.url).post<{ token: string }>('/api/join', { code, ...post });
  const friend = new Client(server.url, token);
  await play(host);
  expect(await host.view()).toMatchObject({ round: 2, turn: { timed: false }, awaited: null });
  expect([(await friend.view()).autopilot, (await rooms())[1].code]).toEqual([true, code]);

  await friend.request('PUT', '/api/seat', { roles: OFFICERS });
  expect([(await friend.view()).autopilot, await looking(code)]).toEqual([false, '401 unknownCode']);
});

test('the host sees who is awaited, and whether anybody there can give the order', async () => {
  const { host, friend } = await waitingForCorvo();
  const bridge = await connect(host);
  expect(bridge.view.awaited).toEqual({ name: 'Corvo', number: 2, attendance: 'offline' });
  const phone = await connect(friend);
  expect(phone.view.awaited).toBeNull();
  await bridge.until(({ view }) => view.awaited?.attendance === 'present');
  await friend.request('PUT', '/api/seat', { roles: ['navigator'] });
  await bridge.until(({ view }) => view.awaited?.attendance === 'noCommander');
  await host.give({ type: 'inviteAgain', crew: 2 });
  await bridge.until(({ view }) => view.awaited?.attendance === 'empty');
});

test('the host hands a rival back, and its friend can take it again', async () => {
  const { host, friend } = await waitingForCorvo();
  await connect(friend);
  await host.give({ type: 'handBack', crew: 2 });
  expect(await host.view()).toMatchObject({ round: 2, turn: { timed: false }, awaited: null });
  await friend.give({ type: 'autopilot', on: false });
  await play(host);
  expect((await host.view()).awaited?.name).toBe('Corvo');
  expect(outcome(await host.attempt({ type: 'handBack', crew: 9 }))).toBe('404 notFound');
});

test('the host invites again, and the newcomer plays the turn that was waiting', async () => {
  const { host, friend, rooms } = await waitingForCorvo();
  const { turn } = await friend.view();
  await host.give({ type: 'inviteAgain', crew: 2 });
  const newcomer = await joinRoom(server.url, (await rooms())[1].code);
  expect([await viewing(friend), (await newcomer.view()).turn]).toEqual(['401 unknownToken', turn]);
});

test('a friend gets past a host who has gone, and has no other hold on any ship', async () => {
  const { host, friend } = await waitingForCorvo();
  const refused = async (type: 'handBack' | 'inviteAgain', crew: number) =>
    expect(outcome(await friend.attempt({ type, crew }))).toBe('403 forbidden');
  await refused('handBack', 1);
  await play(friend);
  const [laptop, phone] = [await connect(host), await connect(friend)];
  for (const crew of [1, 3]) for (const type of ['handBack', 'inviteAgain'] as const) await refused(type, crew);

  await host.give({ type: 'pause' });
  laptop.close();
  await friend.give({ type: 'resume' });
  await phone.until(({ view }) => view.awaited?.attendance === 'offline');
  await friend.give({ type: 'handBack', crew: 1 });
  // The computer plays the turn, and Aurora is one move from its goal.
  expect(await friend.view()).toMatchObject({ round: 2, winner: { name: 'Aurora' } });
});

test('the host’s seat keeps house with any role, and outlasts a new code for its own room', async () => {
  const { host, friend, rooms } = await waitingForCorvo();
  const { code } = (await rooms())[0];
  const [mate, spy] = [await joinRoom(server.url, code), await joinRoom(server.url, code)];
  await mate.give({ type: 'inviteAgain', crew: 1 });
  expect(await Promise.all([host, mate, spy].map(viewing))).toEqual(['200', '200', '401 unknownToken']);
  expect(await looking(code)).toBe('401 unknownCode');

  await host.request('PUT', '/api/seat', { roles: [], title: 'Viewscreen' });
  await friend.give({ type: 'pause' });
  await host.give({ type: 'resume' });
  await host.give({ type: 'handBack', crew: 2 });
  expect(await host.view()).toMatchObject({ round: 2, hostSeat: '1' });
});
