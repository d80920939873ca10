import { expect, test } from 'vitest';
import type { RoomCard } from '../../../src/protocol/api.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { contactAt, joinRoom, newGame, play, startedGame, turnOf } from '../../support/server/game.ts';
import { courseTo, STAY } from '../../support/scenario.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

async function joining(code: string, roles = ['commander']) {
  return outcome(await new Client(server.url).request('POST', '/api/join', { code, roles }));
}

const viewing = async (client: Client) => outcome(await client.request('GET', '/api/view'));

test('a code is read as people type it, and a seat needs a job', async () => {
  const code = (await newGame(server)).joinCodes.corvo;
  const typed = ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase();
  expect(await new Client(server.url).post<RoomCard>('/api/room', { code: typed })).toMatchObject({ name: 'Corvo' });
  const tries = [joining(typed), joining('000000'), joining(code, []), joining(code, ['cook'])];
  expect(await Promise.all(tries)).toEqual(['200', '401 unknownCode', '400 malformed', '400 malformed']);
});

test('the lobby shows which rooms have got in, and who is still connected', async () => {
  const { master, join } = await newGame(server);
  const lobby = await connect(master);
  const phone = await connect(await join('corvo', ['navigator']));
  await lobby.settle();
  expect(lobby.view.rooms.map(({ seats }) => seats)).toMatchObject([[], [{ roles: ['navigator'], online: true }], []]);
  expect([lobby.log, phone.log]).toMatchObject([[{ type: 'joined' }], [{ type: 'joined' }]]);
  phone.close();
  await lobby.until(({ view }) => !view.rooms[1].seats[0].online);
});

test('a seat is retaken while its old socket is still open, with its token or with the room’s code', async () => {
  const { aurora, join } = await startedGame(server);
  const [old, reloaded] = [await connect(aurora), await connect(aurora)];
  await play(await join('aurora', ['commander']), courseTo(3, 3));
  await old.settle();
  old.close();
  await reloaded.settle();
  expect([old.view.ship.at.x, reloaded.view.ship.at.x]).toEqual([3, 3]);
  expect((await aurora.view()).seats[0].online).toBe(true);
});

test('when novices leave mid-game, any device in the room can take the empty seats', async () => {
  const { join } = await startedGame(server);
  const cook = await join('aurora', ['science']);
  const phone = await connect(cook);
  const shields = { type: 'set', part: 'shields', value: 2 } as const;
  expect(await phone.edit(shields)).toMatchObject({ code: 'notYourPart' });
  await cook.request('PUT', '/api/seat', { roles: ['commander', 'engineer'], title: 'Cook' });
  expect(await phone.edit(shields)).toBeNull();
  await play(cook);
});

test('a revoked seat is told so, hears no more, and stays out after a restart', async () => {
  const { master, aurora, join } = await startedGame(server);
  const mate = await join('aurora');
  const phone = await connect(aurora);
  const dropped = new Promise((resolve) => phone.socket.once('disconnect', resolve));
  await master.give({ type: 'revokeSeat', ship: 'aurora', seat: phone.updates[0].seat ?? '' });
  await play(mate);
  await dropped;
  expect([phone.revoked, phone.updates.length]).toEqual([true, 1]);
  await server.restart();
  expect([await viewing(aurora), await viewing(mate)]).toEqual(['401 unknownToken', '200']);
  await expect(connect(aurora)).rejects.toThrow('unknownToken');
});

test.each([
  ['changeCode', '200'],
  ['handOver', '401 unknownToken'],
] as const)('after %s the old code is dead, undo or not, and an old seat gets %s', async (type, oldSeat) => {
  const { master, aurora, corvo, joinCodes } = await startedGame(server);
  await play(aurora);
  await master.give({ type, ship: 'aurora' });
  await master.give({ type: 'undo' });
  const newcomer = await joinRoom(server.url, (await master.view()).rooms[0].code);
  expect([await joining(joinCodes.aurora), await viewing(aurora)]).toEqual(['401 unknownCode', oldSeat]);
  expect([(await newcomer.view()).ship.name, await viewing(corvo)]).toEqual(['Aurora', '200']);
});

test('T6 the seat of an officer who is away is open to those who stay, until the party is back', async () => {
  const { master, aurora, corvo, idra, join } = await startedGame(server);
  const engineer = await join('aurora', ['engineer']);
  const ordering = async () => outcome(await engineer.attempt({ type: 'order', turn: 'any', order: STAY }));
  await play(aurora, { ...courseTo(4, 2), action: { type: 'board', contact: contactAt(await aurora.view(), 4, 2) } });
  const [{ id: request, kind }] = (await master.view()).requests;
  expect([kind, await ordering()]).toEqual(['boarding', '403 notCommander']);
  await master.give({ type: 'permit', request, officers: ['commander'] });
  await play(corvo);
  await play(idra);
  expect(outcome(await engineer.attempt({ type: 'order', turn: await turnOf(engineer), order: STAY }))).toBe('200');
  await master.give({ type: 'rule', request, outcome: 'nothing' });
  expect(await ordering()).toBe('403 notCommander');
});
