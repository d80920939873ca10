import { expect, test } from 'vitest';
import type { DraftEdit } from '../../../src/rules/orders/draft.ts';
import { Client } from '../../support/server/client.ts';
import { contactAt, play, startedGame } from '../../support/server/game.ts';
import { courseTo } from '../../support/scenario.ts';
import { connect, serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();

const COURSE: DraftEdit = { type: 'set', part: 'move', value: { type: 'course', to: { x: 3, y: 3 } } };
const SHIELDS: DraftEdit = { type: 'set', part: 'shields', value: 2 };

test.each(['websocket', 'polling'])(
  'after three turns asleep a phone is current: a %s begins with the whole view and log',
  async (transport) => {
    const { aurora, corvo, idra } = await startedGame(server);
    (await connect(aurora)).close();
    for (const crew of [aurora, corvo, idra]) await play(crew);
    const phone = await connect(aurora, { language: 'it' }, { transports: [transport] });
    const italian = aurora.with({ 'accept-language': 'it' });
    expect(phone.updates.map(({ seat }) => seat)).toEqual(['1']);
    expect([phone.view, phone.log]).toEqual([await italian.view(), await italian.log()]);
  },
);

test('the pushes add up to the view and the log, through an undo', async () => {
  const { master, aurora, corvo } = await startedGame(server);
  const [desk, phone, eyes] = [await connect(master), await connect(corvo), await connect(master, { ship: 'corvo' })];
  await play(aurora, courseTo(3, 3));
  await play(corvo);
  await master.give({ type: 'undo' });
  await Promise.all([desk.settle(), phone.settle(), eyes.settle()]);
  expect([desk.view, desk.log]).toEqual([await master.view(), await master.log()]);
  for (const link of [phone, eyes]) expect([link.view, link.log]).toEqual([await corvo.view(), await corvo.log()]);
});

test('an undo sends the numbers of the lines that it marks, and no line again', async () => {
  const { master, aurora } = await startedGame(server);
  const phone = await connect(aurora);
  await play(aurora, courseTo(3, 3));
  await phone.settle();
  const lines = phone.log.length;
  await master.give({ type: 'undo' });
  await phone.settle();
  const { undone, log } = phone.updates.at(-1)!;
  expect(undone).toContain(lines);
  expect(log![0].n).toBe(lines + 1);
});

test.each([
  ['a crewmate kept the feed going', true, 2, 'missed'],
  ['nobody else was following', false, 2, 'missed'],
  ['too much has happened', true, 16, 'view'],
])('a phone that comes back is sent only what it lacks, when %s', async (_, crewmate, turns, sent) => {
  const { master, aurora } = await startedGame(server);
  const phone = await connect(aurora);
  if (crewmate) await connect(aurora);
  await play(aurora, courseTo(3, 3));
  await phone.settle();
  const lines = phone.log.length;
  phone.close();
  await master.give({ type: 'undo' });
  await master.give({ type: 'resume' });
  for (let turn = 2; turn < turns; turn++) await play(master);
  phone.updates.length = 0;
  phone.socket.connect();
  await phone.until(({ updates }) => updates.length > 0);
  await phone.settle();
  expect([phone.updates[0].log![0].n, sent in phone.updates[0]]).toEqual([lines + 1, true]);
  const timeless = (view: object) => ({ ...view, turn: null });
  expect([timeless(phone.view), phone.log]).toEqual([timeless(await aurora.view()), await aurora.log()]);
});

test('a bookmark of another feed is worth nothing', async () => {
  const { aurora } = await startedGame(server);
  const phone = await connect(aurora, { held: { feed: 'gone', patches: 3, lines: 99, undone: 0 } });
  expect(phone.log).toEqual(await aurora.log());
});

test('a socket needs a seat’s or the Master’s token, and a crew cannot follow another ship', async () => {
  const { master, aurora } = await startedGame(server);
  await expect(connect(new Client(server.url, 'wrong'))).rejects.toThrow('unknownToken');
  await expect(connect(server.host)).rejects.toThrow('unknownToken');
  await expect(connect(new Client(server.url))).rejects.toThrow('malformed');
  await expect(connect(aurora, { ship: 'corvo' })).rejects.toThrow('forbidden');
  await expect(connect(master, { ship: 'nobody' })).rejects.toThrow('notFound');
});

test.each(['websocket', 'polling'])('another site’s page cannot open a %s, even with a token', async (transport) => {
  const { aurora } = await startedGame(server);
  const from = (origin: string) => connect(aurora, {}, { transports: [transport], extraHeaders: { origin } });
  for (const origin of ['http://elsewhere.test', 'http://127.0.0.1', 'null']) {
    await expect(from(origin)).rejects.toThrow(/error/);
  }
  expect((await from(server.url)).view.ship.name).toBe('Aurora');
});

test('no secret leaks through a push: a crew is sent nothing when nothing that it knows has changed', async () => {
  const { master, aurora, corvo, idra, join } = await startedGame(server, { table: { turnSeconds: 3600 } });
  const phone = await connect(idra);
  const contact = contactAt(await aurora.view(), 4, 2);
  const rival = await connect(await join('aurora'));
  await rival.edit(COURSE);
  rival.close();
  await aurora.give({ type: 'scan', contact, topic: 'shields' });
  await aurora.give({ type: 'hail', contact });
  await master.give({ type: 'permit', request: (await master.view()).requests[0].id });
  await corvo.give({ type: 'say', channel: (await corvo.view()).channels[0].id, text: 'Truce?' });
  await master.give({ type: 'addTime', seconds: 30 });
  await master.give({ type: 'edit', thing: 'shade', changes: { at: { x: 19, y: 18 } } });
  await master.give({ type: 'create', thing: { kind: 'ship', at: { x: 18, y: 19 } } });
  await master.give({ type: 'message', ship: 'corvo', text: 'Psst' });
  await master.give({ type: 'changeCode', ship: 'corvo' });
  await phone.settle();
  expect(phone.updates.slice(1)).toEqual([]);
});

test('no secret leaks through a push: two games that differ in unseen moves send a crew the same bytes', async () => {
  const pushes = async (busy: boolean) => {
    const ships = busy ? { lurker: { control: 'master', at: 'A20' } } : {};
    const { master, aurora, corvo, idra } = await startedGame(server, { ships, table: { fleet: 'master' } });
    const phone = await connect(idra);
    await play(aurora, busy ? courseTo(3, 3) : undefined);
    for (const crew of [corvo, idra]) await play(crew);
    await play(master, busy ? courseTo(3, 22) : undefined);
    if (busy) await master.give({ type: 'repeat' });
    await play(aurora);
    await master.give({ type: 'undo' });
    await phone.settle();
    // A feed's id is random.
    return JSON.stringify(phone.updates).replace(phone.bookmark!.feed, '');
  };
  expect(await pushes(true)).toBe(await pushes(false));
});

test('a phone’s own clock plays no part: it is sent the time left, and again when time is added', async () => {
  const { master, aurora } = await startedGame(server, { table: { turnSeconds: 600 } });
  const phone = await connect(aurora);
  await master.give({ type: 'addTime', seconds: 600 });
  await phone.settle();
  expect([phone.updates.length, Math.ceil(phone.view.turn!.msLeft / 600_000)]).toEqual([2, 2]);
});

test('two officers’ simultaneous edits both land, and the room sees who made each', async () => {
  const { aurora, join } = await startedGame(server);
  const navigator = await connect(await join('aurora', ['navigator']));
  const engineer = await connect(await join('aurora', ['engineer']));
  expect(await Promise.all([navigator.edit(COURSE), engineer.edit(SHIELDS)])).toEqual([null, null]);
  await navigator.settle();
  expect(navigator.view.draft).toMatchObject({
    values: { move: { to: { x: 3, y: 3 } }, shields: 2 },
    changedBy: { move: 'navigator', shields: 'engineer' },
  });
  expect((await aurora.view()).draft).toEqual(navigator.view.draft);
});

test('a refused edit gets its reason, and a garbled one harms nothing', async () => {
  const { master, aurora, join } = await startedGame(server);
  const navigator = await connect(await join('aurora', ['navigator']));
  expect(await navigator.edit(SHIELDS)).toEqual({ code: 'notYourPart', message: expect.stringMatching(/\w/) });
  expect(await navigator.edit({ ...SHIELDS, value: -1 })).toMatchObject({ code: 'malformed' });
  expect(await (await connect(master)).edit(SHIELDS)).toMatchObject({ code: 'forbidden' });
  navigator.socket.emit('draft', null as never, 'no callback' as never);
  await navigator.settle();
  expect((await aurora.view()).draft.values).toEqual({});
});

test.skipIf(process.platform === 'win32')('drafts survive a reload and a restart, and write no history', async () => {
  const { master, aurora } = await startedGame(server);
  const log = await master.log();
  const phone = await connect(aurora);
  await phone.edit(COURSE);
  const { draft } = phone.view;
  expect([(await connect(aurora)).view.draft, await master.log()]).toEqual([draft, log]);
  await server.restart('SIGINT');
  expect((await aurora.view()).draft).toEqual({ ...draft, values: { move: COURSE.value, speed: 1 } });
});
