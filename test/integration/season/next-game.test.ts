import { afterEach, expect, onTestFinished, test } from 'vitest';
import type { Invitations, Joined, SoloGame } from '../../../src/protocol/api.ts';
import type { NewHostLink, NewLink, Onward } from '../../../src/protocol/links.ts';
import type { NextChoices } from '../../../src/protocol/next-game.ts';
import type { CrewView, MasterView, ScreenView } from '../../../src/views/types.ts';
import { DataFolder } from '../../../src/store/folder.ts';
import { GameRegistry } from '../../../src/table/game-registry.ts';
import { draftNextGame } from '../../../src/table/next/next-game.ts';
import { withoutMaster, hostsToken } from '../../../src/table/seats/masterless.ts';
import { occasionOf } from '../../../src/table/seats/occasion.ts';
import { setupOf, untimedScenario } from '../../support/scenario.ts';
import { PARTY, withAlba } from '../../support/scenarios/varied.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { joinRoom, newGame, startedGame } from '../../support/server/game.ts';
import { Link } from '../../support/server/link.ts';
import { finish, followed, nextGame, onwardOf, savedGames } from '../../support/server/season.ts';
import { Server } from '../../support/server/server.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
afterEach(() => server.deleteGames());

async function finishedGame(on = server) {
  const game = await startedGame(on);
  await finish(game.master);
  return game;
}

const attempt = async (client: Client<unknown>, wishes: object = {}) =>
  outcome(await client.request('POST', '/api/next', wishes));
const lossOf = async (client: Client<unknown>) => (await client.request('GET', '/api/view')).body.error?.loss;
const namesIn = ({ crews }: CrewView | MasterView) => crews.map(({ name }) => name);
const stranger = () => new Client(server.url);

test('phones follow to the next game, with their ship’s name and livery, their own names and their roles', async () => {
  const { master, joinCodes, join } = await newGame(server, untimedScenario());
  const seat = { code: joinCodes.corvo, roles: ['navigator'], title: 'Cook', player: 'Marta' };
  const marta = new Client(server.url, (await stranger().post<Joined>('/api/join', seat)).token);
  const aurora = await join('aurora');
  await master.give({ type: 'nameShip', ship: 'corvo', name: 'Tempesta', colour: 'lime', emblem: 'paw', locked: true });
  await master.give({ type: 'paper', ship: 'idra', on: true });
  await master.give({ type: 'settings', settings: { advice: false, lastRound: 7 } });
  await finish(master);
  const awake = await connect(marta);
  const told = new Promise<Onward>((resolve) => awake.socket.once('next', resolve));

  const scenario = withAlba("mission: { briefing: 'Beat $b.', goal: { reach: C3 } }");
  const second = await nextGame(master, { scenario });

  expect(await told).toEqual({ ...(await onwardOf(marta)), page: 'bridge' });
  const view = await (await followed(marta)).view();
  expect(view).toMatchObject({ title: 'Party', status: 'lobby', advice: false, lastRound: 40 });
  expect(view.seats).toMatchObject([{ roles: ['navigator'], title: 'Cook', player: 'Marta' }]);
  expect(view.crews).toMatchObject([
    { name: 'Aurora' },
    { name: 'Tempesta', colour: 'lime', emblem: 'paw', naming: 'locked', players: [{ name: 'Marta' }] },
    { name: 'Idra' },
  ]);
  expect(JSON.stringify(await (await followed(aurora)).view())).toContain('Beat Tempesta.');
  expect((await second.view()).things.filter((thing) => 'paper' in thing && thing.paper)).toMatchObject([{ id: 'c' }]);

  await finish(second);
  expect(await (await nextGame(second)).view()).toMatchObject({ title: 'Party', advice: false });
});

test('each link leads to a new one of its own kind, and the spectators’ only to the big screen', async () => {
  const { master, aurora, corvo, idra } = await finishedGame();
  await master.give({ type: 'spectators', on: true });
  const before = await master.view();
  const second = await nextGame(master);
  const after = await second.view();
  const leads = async (token: string | null) => (await onwardOf(new Client(server.url, token!)))?.token;

  expect(await leads(before.screens.corridor)).toBe(after.screens.corridor);
  expect(await leads(before.screens.spectators)).toBe(after.screens.corridor);
  expect(after.screens.spectators).toBeNull();
  expect(await leads(before.rooms[1].displayToken)).toBe(after.rooms[1].displayToken);
  expect(await new Client<ScreenView>(server.url, after.screens.corridor).view()).toMatchObject({ things: null });
  const seats = await Promise.all([aurora, corvo, idra].map(followed));
  expect(await Promise.all(seats.map(async (seat) => (await seat.view()).ship.name))).toEqual(namesIn(before));

  const old = [master, aurora, corvo, idra].map(({ token }) => token).concat(before.screens.corridor);
  const save = (await exportGame(server, (await onwardOf(master))!.gameId)).toString('latin1');
  expect(save).toContain(second.token);
  expect(old.filter((token) => save.includes(token))).toEqual([]);
});

test('only the Master chooses, once the game is over or before it begins, and is sent no scenario’s text', async () => {
  const { master, aurora } = await startedGame(server);
  expect(await attempt(master)).toBe('409 stillInPlay');
  await finish(master);
  const screen = new Client(server.url, (await master.view()).screens.corridor);
  for (const other of [aurora, screen, server.host]) {
    expect(await attempt(other)).toBe('403 forbidden');
    expect(outcome(await other.request('GET', '/api/next/choices'))).toBe('403 forbidden');
  }
  const choices = await master.get<NextChoices>('/api/next/choices');
  expect(choices.evenings.filter(({ played }) => played)).toMatchObject([{ name: null, title: 'Dress rehearsal' }]);
  expect(JSON.stringify(choices)).not.toContain('ships:');
  expect(await attempt(master, { evening: 'the-nothing' })).toBe('404 notFound');
  expect(await attempt(master, { scenario: 'ships: 3' })).toBe('400 faultyScenario');
  expect(await onwardOf(aurora)).toBeNull();

  const { name, title } = choices.evenings.find(
    ({ crewRange: { min, max }, played }) => !played && min <= 3 && max >= 3,
  )!;
  const mistake = await nextGame(master, { evening: name! });
  expect((await mistake.view()).title).toBe(title);
  await nextGame(mistake, { scenario: PARTY });
  expect(await (await followed(await followed(aurora))).view()).toMatchObject({
    title: 'Party',
    ship: { name: 'Aurora' },
  });
});

test('a double tap, or two Masters at once, make one game', async () => {
  const { master } = await finishedGame();
  const answers = await Promise.all([{}, {}, { scenario: PARTY }].map((wishes) => master.post('/api/next', wishes)));
  expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
  expect(await savedGames(server)).toHaveLength(2);
});

test('the code on the door opens the next game’s room, until that room has another', async () => {
  const { master, joinCodes } = await finishedGame();
  const second = await nextGame(master, { scenario: PARTY });
  const latecomer = await joinRoom(server.url, joinCodes.corvo);
  expect(await latecomer.view()).toMatchObject({ title: 'Party', ship: { name: 'Corvo' } });
  await second.give({ type: 'changeCode', ship: 'b' });
  expect((await stranger().request('POST', '/api/room', { code: joinCodes.corvo })).body.error?.loss).toBe(
    'codeChanged',
  );
});

test('a seat that was removed does not follow, in either game', async () => {
  const { master, aurora, corvo, idra } = await finishedGame();
  await master.give({ type: 'revokeSeat', ship: 'aurora', seat: '1' });
  const second = await nextGame(master);
  expect((await second.view()).rooms.map(({ seats }) => seats.length)).toEqual([0, 1, 1]);
  await master.give({ type: 'revokeSeat', ship: 'idra', seat: '1' });
  for (const seat of [aurora, idra]) expect(outcome(await seat.request('GET', '/api/next'))).toBe('401 unknownToken');
  await second.give({ type: 'handOver', ship: 'corvo' });
  expect(await lossOf(await followed(corvo))).toBe('handedOver');
});

test('a replaced link leads nowhere, and takes with it the links that it has led to', async () => {
  const { master, gameId } = await finishedGame();
  const second = await nextGame(master);
  await server.host.post(`/api/games/${(await onwardOf(master))!.gameId}/link`, {});
  expect((await followed(master)).token).toBe(second.token);
  expect(await lossOf(second)).toBe('linkReplaced');

  const other = await finishedGame();
  const stolen = await nextGame(other.master);
  const { token } = await server.host.post<NewLink>(`/api/games/${other.gameId}/link`, {});
  expect(await lossOf(stolen)).toBe('linkReplaced');
  expect(await onwardOf(new Client(server.url, token))).toBeNull();
  expect((await savedGames(server)).find((game) => game.gameId === gameId)?.nextGameId).not.toBeNull();
});

test('once the host’s link is replaced, a finished game needs a new link before it can be followed', async () => {
  const { master, gameId } = await finishedGame();
  server.hostToken = (await server.host.post<NewHostLink>('/api/host/link', {})).token;
  expect(await attempt(master)).toBe('403 linkExposed');
  const { token } = await server.host.post<NewLink>(`/api/games/${gameId}/link`, {});
  expect(await attempt(new Client(server.url, token))).toBe('200');
});

test('with fewer ships nobody is left behind unasked: a crew joins another, or sits out', async () => {
  const { master, aurora, corvo, idra } = await finishedGame();
  const two = { scenario: PARTY, crews: 2 };
  expect(await attempt(master, two)).toBe('422 tooManyCrews');
  const muddles = [
    [{ crew: 4, joins: null }],
    [{ crew: 1, joins: 1 }],
    [
      { crew: 1, joins: 2 },
      { crew: 2, joins: 3 },
    ],
  ];
  for (const leaving of muddles) expect(await attempt(master, { ...two, leaving })).toBe('400 crewsMuddled');

  const second = await nextGame(master, { ...two, leaving: [{ crew: 1, joins: 3 }] });
  expect(namesIn(await second.view())).toEqual(['Corvo', 'Idra']);
  const [guest, host] = await Promise.all([aurora, idra].map(followed));
  expect(await guest.view()).toMatchObject({ ship: { name: 'Idra' }, seats: [{ id: '1' }, { id: '2' }] });
  expect(guest.token).not.toBe(host.token);

  await nextGame(second, { ...two, leaving: [{ crew: 1, joins: null }] });
  expect(await onwardOf(await followed(corvo))).toBeNull();
  expect((await (await followed(guest)).view()).ship.name).toBe('Idra');
});

test('a spare ship waits for a new crew, under a name that is free', async () => {
  const { master } = await newGame(server, untimedScenario({ ships: { aurora: { name: 'Diana' } } }));
  const view = await (await nextGame(master, { scenario: PARTY, crews: 4 })).view();
  expect(namesIn(view)).toEqual(['Diana', 'Corvo', 'Idra', 'Alba']);
  expect(new Set(view.rooms.map(({ code }) => code)).size).toBe(4);
});

test('a computer crew stays one and makes way for people, whose autopilot is switched off', async () => {
  const { master, join } = await newGame(
    server,
    untimedScenario({ ships: { aurora: 'control: computer, strength: veteran' } }),
  );
  const [corvo] = [await join('corvo'), await join('idra')];
  await corvo.give({ type: 'autopilot', on: true });
  const crews = async (client: typeof master) =>
    (await client.view()).things.flatMap((thing) => ('control' in thing ? `${thing.name} ${thing.control}` : []));
  const second = await nextGame(master, { scenario: PARTY });
  expect(await crews(second)).toEqual(['Aurora computer', 'Corvo crew', 'Idra crew']);
  expect((await second.view()).things.find(({ id }) => id === 'a')).toMatchObject({ strength: 'veteran' });
  expect(await crews(await nextGame(second, { crews: 2 }))).toEqual(['Corvo crew', 'Idra crew']);
});

test('with no Master the host’s crew chooses, the friends follow, and the game starts', async () => {
  const { token } = await server.host.post<SoloGame>('/api/solo', { scenario: untimedScenario() });
  const host = new Client(server.url, token);
  const { rooms } = await host.get<Invitations>('/api/invitations');
  const friend = await joinRoom(server.url, rooms[2].code);
  await host.give({ type: 'settings', settings: { turnSeconds: 120 } });
  await host.give({ type: 'end' });
  expect(await attempt(friend)).toBe('403 forbidden');
  expect(await attempt(host, { leaving: [{ crew: 1, joins: 3 }] })).toBe('400 crewsMuddled');

  const again = await nextGame(host, { scenario: PARTY });
  expect(await again.view()).toMatchObject({ status: 'playing', masterless: true, hostSeat: '1', turnSeconds: 120 });
  expect(await (await followed(friend)).view()).toMatchObject({ hostSeat: null, ship: { name: 'Idra' } });
  expect(await again.get('/api/invitations')).toMatchObject({
    rooms: [{ name: 'Aurora' }, { name: 'Corvo' }],
    taken: [{ name: 'Idra', autopilot: false }],
  });
  expect((await savedGames(server))[0]).toMatchObject({ page: 'bridge', token: again.token });
});

test('a game whose next one is deleted can be followed again, and an imported next game still leads on', async () => {
  const { master, aurora } = await finishedGame();
  await nextGame(master);
  const { gameId, token } = (await onwardOf(aurora))!;
  const save = await exportGame(server, gameId);
  await server.host.delete(`/api/games/${gameId}`);
  expect(await onwardOf(aurora)).toBeNull();
  await importGame(server, save);
  expect((await followed(aurora)).token).toBe(token);
  await server.host.delete(`/api/games/${(await onwardOf(aurora))!.gameId}`);
  await nextGame(master, { scenario: PARTY });
  expect((await (await followed(aurora)).view()).title).toBe('Party');
});

test('a phone that slept through the change, and through a kill, is told as it wakes', async () => {
  const own = await Server.start();
  onTestFinished(() => own.dispose());
  const { master, corvo } = await finishedGame(own);
  await master.post('/api/next', { scenario: PARTY });
  await own.restart();
  const waking = new Link(corvo, {}, {});
  onTestFinished(() => waking.close());
  const { token } = await new Promise<Onward>((resolve) => waking.socket.once('next', resolve));
  expect(await new Client(own.url, token).view()).toMatchObject({ title: 'Party', ship: { name: 'Corvo' } });
  await master.post('/api/next', {});
  expect(await savedGames(own)).toHaveLength(2);
});

test('a next game with no Master that was stored and no more is started at the next start', async () => {
  const own = new Server();
  onTestFinished(() => own.dispose());
  const registry = new GameRegistry(new DataFolder(own.data), () => {});
  const setup = setupOf(PARTY);
  const last = registry.newGame(withoutMaster(setup, undefined), PARTY, 1, { masterless: true });
  last.submit({ kind: 'master' }, { id: 'clock', type: 'settings', settings: { turnSeconds: 120 } });
  const token = hostsToken(last.journal);
  const sequel = { setup, scenario: PARTY, seed: 1, occasion: occasionOf(last.journal), leaving: [] };
  registry.openGame(draftNextGame(last.journal, sequel, () => registry.newCode()).first);
  registry.close();
  const host = await followed(new Client((await own.start()).url, token));
  expect(await host.view()).toMatchObject({ status: 'playing', turnSeconds: 120 });
});
