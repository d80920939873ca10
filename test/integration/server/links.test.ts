import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import type { GameList, SoloGame } from '../../../src/protocol/api.ts';
import type { NewHostLink, NewLink } from '../../../src/protocol/links.ts';
import type { MasterView } from '../../../src/views/types.ts';
import { Handset } from '../../support/server/handset.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { startedGame } from '../../support/server/game.ts';
import { smallScenario } from '../../support/scenario.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

/** `200`, or why the token opens nothing. */
async function state(client: Client<unknown>, path = '/api/view') {
  const reply = await client.request('GET', path);
  return reply.body.error?.loss ?? outcome(reply);
}

const replaceLink = (gameId: string) => server.host.post<NewLink>(`/api/games/${gameId}/link`, {});
const remove = (gameId: string) => server.host.request('DELETE', `/api/games/${gameId}`);

async function listed(gameId: string) {
  const { games } = await server.host.get<GameList>('/api/games');
  return new Client<MasterView>(server.url, games.find((game) => game.gameId === gameId)!.token);
}

async function evening() {
  const game = await startedGame(server);
  await game.master.give({ type: 'spectators', on: true });
  const { screens } = await game.master.view();
  const [corridor, spectators] = [screens.corridor, screens.spectators!].map((token) => new Client(server.url, token));
  return { ...game, corridor, spectators };
}

type Evening = Awaited<ReturnType<typeof evening>>;

const LOSSES: [string, (keyof Evening)[], (game: Evening) => Promise<unknown>][] = [
  ['gameDeleted', ['master', 'aurora', 'corridor', 'spectators'], ({ gameId }) => remove(gameId)],
  ['linkReplaced', ['master', 'spectators'], ({ gameId }) => replaceLink(gameId)],
  ['linkTakenBack', ['spectators'], ({ master }) => master.give({ type: 'spectators', on: false })],
  ['seatRevoked', ['aurora'], ({ master }) => master.give({ type: 'revokeSeat', ship: 'aurora', seat: '1' })],
  ['handedOver', ['aurora'], ({ master }) => master.give({ type: 'handOver', ship: 'aurora' })],
  ['invitedAgain', ['aurora'], ({ master }) => master.give({ type: 'inviteAgain', crew: 1 })],
];

test('whoever loses a link is told why, at once and after a restart', async () => {
  const lost = [];
  for (const [loss, names, cause] of LOSSES) {
    const game = await evening();
    const clients = names.map((name) => game[name] as Client);
    const links = await Promise.all(clients.map((client) => connect(client)));
    const told = Promise.all(links.map(({ socket }) => new Promise((resolve) => socket.once('revoked', resolve))));
    await cause(game);
    expect(await told).toEqual(names.map(() => loss));
    lost.push({ loss, clients, bystander: game.corvo });
  }
  await server.restart();
  for (const { loss, clients, bystander } of lost) {
    for (const client of clients) {
      expect(await state(client)).toBe(loss);
      await expect(connect(client)).rejects.toMatchObject({ message: 'unknownToken', data: { loss } });
    }
    expect(await state(bystander)).toBe(loss === 'gameDeleted' ? loss : '200');
  }
});

test('a code is told why it is dead, in its own language, and one that never worked is told nothing', async () => {
  const { master, gameId, joinCodes } = await evening();
  const phone = new Client(server.url).with({ 'accept-language': 'it' });
  const error = async (code: string) => (await phone.request('POST', '/api/room', { code })).body.error;
  await master.give({ type: 'changeCode', ship: 'aurora' });
  expect(await error(joinCodes.aurora)).toMatchObject({ code: 'unknownCode', loss: 'codeChanged' });
  await remove(gameId);
  expect((await error(joinCodes.corvo))?.message).toBe('Chi ospita ha eliminato questa partita.');
  expect(await error('000000')).not.toHaveProperty('loss');
  expect(await state(new Client(server.url, 'wrong'))).toBe('401 unknownToken');
});

test('a replaced Master’s link leaves the intercom, and neither an undo nor an older export brings it back', async () => {
  const { gameId, master, aurora } = await evening();
  await master.give({ type: 'skip' });
  const older = await exportGame(server, gameId);
  const handset = await Handset.open(master);
  const { token } = await replaceLink(gameId);
  await handset.gone();
  await expect(Handset.open(master)).rejects.toThrow('unknownToken');
  const renewed = await listed(gameId);
  expect(renewed.token).toBe(token);
  await renewed.give({ type: 'undo' });
  expect(await state(master)).toBe('linkReplaced');

  await remove(gameId);
  const imported = await listed((await importGame(server, older)).body.gameId);
  expect(await Promise.all([master, imported, aurora].map((client) => state(client)))).toEqual([
    'linkReplaced',
    '200',
    '200',
  ]);
});

test('with no Master it is the host’s seat that gets a new link', async () => {
  const { gameId, token } = await server.host.post<SoloGame>('/api/solo', { scenario: smallScenario() });
  await replaceLink(gameId);
  expect(await state(new Client(server.url, token))).toBe('linkReplaced');
  expect(await (await listed(gameId)).view()).toMatchObject({ masterless: true, hostSeat: '1' });
});

test('the host’s link is replaced for good, with those of the unfinished games that it could list', async () => {
  const [live, over] = [await evening(), await evening()];
  await over.master.give({ type: 'end' });
  const old = server.host;
  const { token, gamesLeft } = await old.post<NewHostLink>('/api/host/link', {});
  const states = () =>
    Promise.all([state(old, '/api/games'), state(live.master), state(live.aurora), state(over.master)]);
  expect([gamesLeft, await states()]).toEqual([0, ['linkReplaced', 'linkReplaced', '200', '200']]);
  await server.restart();
  expect([server.hostToken, await states()]).toEqual([token, ['linkReplaced', 'linkReplaced', '200', '200']]);
  expect(await state(await listed(live.gameId))).toBe('200');
});

test('a request that began before the host’s link was replaced gets nothing', async () => {
  const headers = { authorization: `Bearer ${server.hostToken}`, 'content-type': 'application/json' };
  const slow = request(`${server.url}/api/host/link`, {
    method: 'POST',
    headers: { ...headers, expect: '100-continue' },
  });
  await once(slow, 'continue');
  server.hostToken = (await server.host.post<NewHostLink>('/api/host/link', {})).token;
  const [response] = await once(slow.end('{}'), 'response');
  expect([response.resume().statusCode, await state(server.host, '/api/games')]).toEqual([401, '200']);
});

test('only the host replaces a link', async () => {
  const { master, aurora, gameId } = await evening();
  for (const client of [master, aurora]) {
    for (const path of ['/api/host/link', `/api/games/${gameId}/link`]) {
      expect(outcome(await client.request('POST', path, {}))).toBe('403 forbidden');
    }
  }
  expect(outcome(await server.host.request('POST', '/api/games/none/link', {}))).toBe('404 notFound');
});
