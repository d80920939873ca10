import { expect, test } from 'vitest';
import type { UndoPreview } from '../../../src/views/types.ts';
import { type Asked, type Client, outcome } from '../../support/server/client.ts';
import { contactAt, newGame, play, startedGame, turnOf } from '../../support/server/game.ts';
import { courseTo } from '../../support/scenario.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

/** Sent from two devices at once, each with an id of its own. */
async function twice(client: Client<unknown>, command: Asked) {
  return (await Promise.all([client.attempt(command), client.attempt(command)])).map(outcome).toSorted();
}

async function told(client: Client<unknown>, type: string) {
  return (await client.log()).filter((event) => event.type === type);
}

test('start does not wait for empty seats, and the Master orders in the ship’s own contact numbers', async () => {
  const { master, join } = await newGame(server);
  await master.give({ type: 'start' });
  const contact = contactAt(await master.get('/api/view?ship=aurora'), 3, 4);
  await play(master, { ...courseTo(0, 0), move: { type: 'orbit', contact } });
  expect((await (await join('aurora')).view()).ship).toMatchObject({ berth: 'orbit', at: { x: 3, y: 4 } });
});

test('a double tap moves once: an order resolves once, with one id or with two', async () => {
  const { aurora, corvo } = await startedGame(server);
  const order = { type: 'order', turn: await turnOf(aurora), order: courseTo(3, 3) } as const;
  expect(await twice(aurora, { ...order, id: 'tap' })).toEqual(['200', '200']);
  expect(await twice(corvo, { ...order, turn: await turnOf(corvo) })).toEqual(['200', '422 notYourTurn']);
  expect([(await told(aurora, 'moved')).length, (await told(corvo, 'moved')).length]).toEqual([1, 1]);
});

test('a retry gets the first answer and another body gets 409, also after a kill; ids are each seat’s own', async () => {
  const { master, aurora, join } = await startedGame(server);
  const scan = { id: 'same', type: 'scan', contact: contactAt(await aurora.view(), 4, 2), topic: 'hull' } as const;
  const retry = async () => [
    await aurora.give(scan),
    await aurora.post('/api/commands', Object.fromEntries(Object.entries(scan).toReversed())),
    outcome(await aurora.attempt({ ...scan, topic: 'energy' })),
    (await aurora.view()).questionsLeft,
  ];
  const first = await aurora.give(scan);
  await master.give({ id: 'same', type: 'edit', thing: 'corvo', changes: { hull: 7 } });
  expect(await retry()).toEqual([first, first, '409 commandIdReused', 2]);
  await server.restart();
  expect(await retry()).toEqual([first, first, '409 commandIdReused', 2]);
  await master.give({ type: 'resume' });
  expect(await (await join('aurora')).give(scan)).toEqual({ reading: { value: 7 } });
});

test('killed, the server comes back paused with every acknowledged order, and phones return by themselves', async () => {
  const { master, aurora, corvo } = await startedGame(server);
  const phone = await connect(corvo);
  await play(aurora, courseTo(3, 3));
  const [{ url, hostToken }, { things }] = [server, await master.view()];
  await server.restart();
  expect(server).toMatchObject({ url, hostToken });
  expect(await master.view()).toMatchObject({ status: 'paused', pauseReason: 'restart', things });
  await phone.until(({ view }) => view.status === 'paused');
  expect(phone.log).toEqual(await corvo.log());
});

test('two Masters cannot call one turn twice, or undo twice', async () => {
  const { master, aurora, corvo } = await startedGame(server, { table: { calls: 'master' } });
  for (const crew of [aurora, corvo]) {
    expect(await twice(master, { type: 'callTurn', turn: await turnOf(master) })).toEqual(['200', '422 alreadyCalled']);
    await play(crew);
  }
  expect(await twice(master, { type: 'undo', turn: await turnOf(master) })).toEqual(['200', '422 staleTurn']);
  expect((await master.view()).turn?.ship).toBe('corvo');
  await master.give({ type: 'resume' });
  await play(corvo);
  const { turn } = await master.get<UndoPreview>('/api/undo');
  expect(await twice(master, { type: 'undo', turn })).toEqual(['200', '422 staleTurn']);
  expect((await master.view()).turn?.ship).toBe('corvo');
});

test('two Masters cannot answer one request twice', async () => {
  const { master, aurora } = await startedGame(server);
  await aurora.give({ type: 'ask', contact: contactAt(await aurora.view(), 3, 4), text: 'Any whales?' });
  const { requests } = await master.view();
  expect(requests).toEqual([{ id: expect.any(String), kind: 'question', ship: 'aurora' }]);
  const answer = { type: 'answer', request: requests[0].id, text: 'Two' } as const;
  expect(await twice(master, answer)).toEqual(['200', '422 unknownRequest']);
  expect(await told(aurora, 'answered')).toMatchObject([{ said: 'Two' }]);
});

test('a hail is denied or permitted, carries text as text to one room, and ends from either side', async () => {
  const { master, aurora, corvo, idra } = await startedGame(server);
  const hail = async (type: 'permit' | 'deny') => {
    await aurora.give({ type: 'hail', contact: contactAt(await aurora.view(), 4, 2) });
    await master.give({ type, request: (await master.view()).requests[0].id });
    return (await aurora.view()).channels[0]?.id;
  };
  const open = () => Promise.all([master, aurora, corvo].map(async (client) => (await client.view()).channels.length));
  await hail('deny');
  expect(await open()).toEqual([0, 0, 0]);
  const text = '<b>{{said}}</b> $t(terms.round) \'; -- "però"';
  await aurora.give({ type: 'say', channel: await hail('permit'), text });
  expect(await told(corvo, 'said')).toMatchObject([{ said: text, text: expect.stringContaining(text) }]);
  expect([await open(), await told(idra, 'said')]).toEqual([[1, 1, 1], []]);
  await corvo.give({ type: 'hangUp', channel: (await corvo.view()).channels[0].id });
  expect(await open()).toEqual([0, 0, 0]);
  await hail('permit');
  await master.give({ type: 'closeChannel', channel: (await master.view()).channels[0].id });
  expect(await open()).toEqual([0, 0, 0]);
});

test('a scan of a contact that has gone reads as lost, and it stays on the chart, dated', async () => {
  const { master, aurora } = await startedGame(server);
  const contact = contactAt(await aurora.view(), 4, 2);
  await master.give({ type: 'edit', thing: 'corvo', changes: { at: { x: 20, y: 2 } } });
  expect(await aurora.give({ type: 'scan', contact, topic: 'hull' })).toEqual({ reading: { lost: true } });
  await play(aurora);
  expect((await aurora.view()).offRadar).toMatchObject([{ id: contact, at: { x: 4, y: 2 }, round: 1 }]);
});
