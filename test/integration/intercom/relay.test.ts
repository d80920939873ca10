import { expect, test } from 'vitest';
import { ALL_ROOMS, FRAME_BYTES, MOST_FRAMES_UNDER_WAY } from '../../../src/protocol/voice.ts';
import { contactAt, startedGame } from '../../support/server/game.ts';
import { serverForFile } from '../../support/server/serving.ts';
import { frameOf, Handset } from '../../support/server/handset.ts';

const server = serverForFile();
const QUIET = { mayTalk: true, overheard: false, voices: [], seat: null };

/** A game with a handset in each room, a second in Aurora's, and the Master's. */
async function evening() {
  const game = await startedGame(server);
  const handsets = {
    aurora: await Handset.open(game.aurora),
    shipmate: await Handset.open(await game.join('aurora', ['science'])),
    corvo: await Handset.open(game.corvo),
    idra: await Handset.open(game.idra),
    master: await Handset.open(game.master),
  };
  const latestChannel = async () => (await game.master.view()).channels.at(-1)!.id;
  const hail = async () => game.aurora.give({ type: 'hail', contact: contactAt(await game.aurora.view(), 4, 2) });
  const permit = async () => {
    await game.master.give({ type: 'permit', request: (await game.master.view()).requests[0].id });
    return latestChannel();
  };
  return {
    ...handsets,
    game,
    hail,
    permit,
    /** Between Aurora and Corvo. This and `call` answer the Master's id for the channel. */
    go: () => hail().then(permit),
    call: (ship: string, from?: string) => game.master.give({ type: 'openChannel', ship, from }).then(latestChannel),
    stop: (channel: string) => game.master.give({ type: 'closeChannel', channel }),
    /** Who has heard what since last asked, leaving out those who heard nothing. */
    heard: async () => {
      const all = await Promise.all(
        Object.entries(handsets).map(async ([name, one]) => [name, await one.heard()] as const),
      );
      return Object.fromEntries(all.filter(([, frames]) => frames.length > 0));
    },
  };
}

test('T5: voice reaches the other room alone, and only between go and stop', async () => {
  const { aurora, corvo, idra, hail, permit, stop, heard } = await evening();
  await hail();
  await aurora.say('1', 'early');
  expect(await heard()).toEqual({});
  expect(corvo.wire).toEqual([['lines', []]]);

  const channel = await permit();
  await aurora.say('1', 'hello');
  await corvo.say('1', 'welcome');
  await idra.say('1', 'intruding');
  await idra.say(channel, 'intruding');
  expect(await heard()).toEqual({ corvo: ['1 far hello'], aurora: ['1 far welcome'], shipmate: ['1 far welcome'] });

  await aurora.signal('talk', '1');
  await stop(channel);
  await aurora.send(frameOf('late'));
  await aurora.settle();
  expect(await heard()).toEqual({});
  expect([aurora.lines, corvo.lines]).toEqual([[], []]);
  expect(idra.wire).toEqual([['lines', []]]);
});

test('nothing goes out without the button, nor from one held since before go', async () => {
  const { aurora, go, heard } = await evening();
  await aurora.signal('talk', '1');
  await go();
  await aurora.send(frameOf('unpressed'));
  await aurora.settle();
  expect(await heard()).toEqual({});
});

test('each room hears a channel under its own number, and two channels stay apart', async () => {
  const { corvo, aurora, go, call, heard } = await evening();
  const own = await call('corvo');
  await go();
  await aurora.say('1', 'hello');
  await corvo.say('2', 'crew');
  await corvo.say('1', 'umpire');
  expect(await heard()).toEqual({
    corvo: ['2 far hello'],
    aurora: ['1 far crew'],
    shipmate: ['1 far crew'],
    master: [`${own} corvo umpire`],
  });
});

test('one officer of a room has the floor at a time, and only that room learns which', async () => {
  const { game, aurora, shipmate, corvo, go, heard } = await evening();
  const [first, second] = (await game.aurora.view()).seats;
  await go();
  await shipmate.signal('talk', '1');
  await aurora.signal('talk', '1');
  await aurora.send(frameOf('over'));
  await aurora.settle();
  expect(await heard()).toEqual({});
  expect(aurora.lines).toEqual([{ ...QUIET, channel: '1', seat: second.id }]);
  expect(corvo.lines).toEqual([{ ...QUIET, channel: '1', voices: ['far'] }]);

  await shipmate.signal('talk', null);
  await aurora.send(frameOf('mine'));
  await aurora.settle();
  expect(await heard()).toEqual({ corvo: ['1 far mine'] });
  expect(shipmate.lines[0].seat).toBe(first.id);
});

test('a room is sent the same bytes whether a crew or the Master is at the far end', async () => {
  const crews = await evening();
  await crews.go();
  await crews.corvo.say('1', 'hello');
  await crews.aurora.say('1', 'reply');

  const fleet = await evening();
  await fleet.call('idra');
  const channel = await fleet.call('aurora', 'shade');
  await fleet.master.signal('listen', channel);
  await fleet.master.say(channel, 'hello');
  await fleet.aurora.say('1', 'reply');

  expect(await crews.aurora.heard()).toEqual(['1 far hello']);
  expect(await fleet.master.heard()).toEqual([`${channel} aurora reply`]);
  expect(fleet.aurora.wire).toEqual(crews.aurora.wire);
});

test('the Master hears two crews only while both rooms are shown it, and cannot talk over them', async () => {
  const { aurora, corvo, idra, master, go, heard } = await evening();
  const channel = await go();
  const shown = () => [aurora, corvo].map(({ lines }) => lines[0].overheard);
  await corvo.signal('listen', '1');
  await idra.signal('listen', channel);
  await aurora.say('1', 'private');
  expect(await heard()).toEqual({ corvo: ['1 far private'] });
  expect(shown()).toEqual([false, false]);

  await master.signal('listen', channel);
  await aurora.say('1', 'open');
  await master.say(channel, 'interrupting');
  expect(await heard()).toEqual({ corvo: ['1 far open'], master: [`${channel} aurora open`] });
  expect(shown()).toEqual([true, true]);

  await master.signal('listen', null);
  await aurora.say('1', 'private');
  expect(await heard()).toEqual({ corvo: ['1 far private'] });
  expect(shown()).toEqual([false, false]);
  expect(idra.wire).toEqual([['lines', []]]);
});

test('listening in and addressing all rooms end with the Master’s link', async () => {
  const { aurora, master, go } = await evening();
  await master.signal('listen', await go());
  await master.signal('address', true);
  expect((await aurora.settle()).lines).toMatchObject([{ overheard: true }, { channel: ALL_ROOMS }]);
  master.socket.close();
  await expect.poll(() => aurora.lines, { timeout: 30_000 }).toEqual([{ ...QUIET, channel: '1' }]);
});

test('the Master stands in for a ship on autopilot only while nobody is in its room', async () => {
  const { game, aurora, corvo, master, go } = await evening();
  const channel = await go();
  await game.corvo.give({ type: 'autopilot', on: true });
  await aurora.say('1', 'private');
  expect([await corvo.heard(), await master.heard()]).toEqual([['1 far private'], []]);
  corvo.socket.close();
  await expect.poll(() => master.lines[0].mayTalk, { timeout: 30_000 }).toBe(true);
  await master.say(channel, 'standing');
  expect(await aurora.heard()).toEqual(['1 far standing']);
});

test('only the Master addresses all rooms, between a go and a stop, and no other game hears', async () => {
  const { aurora, idra, master, heard } = await evening();
  const elsewhere = await evening();
  await aurora.signal('address', true);
  await master.say(ALL_ROOMS, 'early');
  expect(await heard()).toEqual({});

  await master.signal('address', true);
  await aurora.signal('address', false);
  await aurora.say(ALL_ROOMS, 'heckling');
  await master.say(ALL_ROOMS, 'gather');
  const gather = ['all far gather'];
  expect(await heard()).toEqual({ aurora: gather, shipmate: gather, corvo: gather, idra: gather });
  expect(idra.lines).toEqual([{ ...QUIET, channel: ALL_ROOMS, mayTalk: false }]);
  expect(await elsewhere.heard()).toEqual({});

  await master.signal('address', false);
  await master.say(ALL_ROOMS, 'late');
  expect(await heard()).toEqual({});
  expect(idra.lines).toEqual([]);
});

test('two devices of each room hear the Master’s address, of those that can play it, and all hear a channel', async () => {
  const { game, aurora, shipmate, corvo, master, go } = await evening();
  const room = [aurora, shipmate];
  for (const role of ['navigator', 'engineer'] as const)
    room.push(await Handset.open(await game.join('aurora', [role])));
  const counts = () => Promise.all([...room, corvo].map(async (device) => (await device.heard()).length));
  await go();
  await master.signal('address', true);
  await master.say(ALL_ROOMS, 'gather');
  expect(await counts()).toEqual([1, 1, 0, 0, 1]);
  await aurora.signal('deaf', true);
  await master.say(ALL_ROOMS, 'gather');
  expect(await counts()).toEqual([0, 1, 1, 0, 1]);
  await corvo.say('1', 'truce');
  expect(await counts()).toEqual([0, 1, 1, 1, 0]);
  await aurora.signal('deaf', false);
  await corvo.say('1', 'truce');
  expect(await counts()).toEqual([1, 1, 1, 1, 0]);
});

test('a revoked seat loses the floor, is cut off and cannot come back', async () => {
  const { game, aurora, shipmate, corvo, go } = await evening();
  await go();
  await aurora.signal('talk', '1');
  await game.master.give({ type: 'revokeSeat', ship: 'aurora', seat: (await game.aurora.view()).seats[0].id });
  aurora.socket.emit('frame', frameOf('ghost'), () => null);
  await aurora.gone();
  await shipmate.say('1', 'alive');
  expect(await corvo.heard()).toEqual(['1 far alive']);
  await expect(Handset.open(game.aurora)).rejects.toThrow('unknownToken');
});

test('a screen, the host and another site’s page are turned away', async () => {
  const { aurora, master } = await startedGame(server);
  const screen = { url: server.url, token: (await master.view()).screens.corridor };
  await expect(Handset.open(screen)).rejects.toThrow('forbidden');
  await expect(Handset.open(server.host)).rejects.toThrow('unknownToken');
  await expect(Handset.open(aurora, { extraHeaders: { origin: 'http://other.test' } })).rejects.toThrow(
    'websocket error',
  );
  expect((await Handset.open(aurora, { extraHeaders: { origin: server.url } })).lines).toEqual([]);
});

test('voice passes by polling too, and leaves nothing in the log', async () => {
  const { game, go } = await evening();
  await go();
  const before = await game.master.log();
  const [speaker, listener] = await Promise.all(
    [game.aurora, game.corvo].map((seat) => Handset.open(seat, { transports: ['polling'] })),
  );
  await speaker.say('1', 'hello');
  expect(await listener.heard()).toEqual(['1 far hello']);
  expect(await game.master.log()).toEqual(before);
});

test('what is not a frame is dropped, and far too much at once ends the link', async () => {
  const { aurora, corvo, go } = await evening();
  await go();
  await aurora.signal('talk', '1');
  for (const odd of [
    Buffer.alloc(FRAME_BYTES + 2),
    Buffer.alloc(2),
    'x'.repeat(FRAME_BYTES),
    { length: FRAME_BYTES },
  ]) {
    await aurora.send(odd);
  }
  await aurora.send(frameOf('sound'));
  aurora.socket.emit('frame', Buffer.alloc(100 * FRAME_BYTES), () => null);
  await aurora.gone();
  expect(await corvo.heard()).toEqual(['1 far sound']);
});

test('a stalled listener misses speech, and holds up nobody else', async () => {
  const { corvo, aurora, shipmate, go } = await evening();
  await go();
  aurora.stalled = [];
  await corvo.signal('talk', '1');
  for (let n = 0; n < MOST_FRAMES_UNDER_WAY + 5; n++) {
    await corvo.send(frameOf('old'));
    await shipmate.settle();
  }
  expect(await shipmate.heard()).toHaveLength(MOST_FRAMES_UNDER_WAY + 5);
  expect(await aurora.heard()).toHaveLength(MOST_FRAMES_UNDER_WAY);

  for (const received of aurora.stalled) received();
  await aurora.settle();
  await corvo.say('1', 'new');
  expect(await aurora.heard()).toEqual(['1 far new']);
});

test('a device is held to 25 frames a second, and a flood of signals ends its link', async () => {
  const { aurora, corvo, go } = await evening();
  await go();
  await aurora.signal('talk', '1');
  const began = performance.now();
  for (let n = 0; n < 400; n++) await aurora.send(frameOf('fast'));
  const { length } = await corvo.heard();
  expect(length).toBeGreaterThan(0);
  expect(length).toBeLessThanOrEqual(25 * (Math.ceil((performance.now() - began) / 1000) + 1));

  for (let n = 0; n < 5000; n++) aurora.socket.emit('talk', '1');
  await aurora.gone();
  await expect.poll(() => corvo.lines[0].voices, { timeout: 30_000 }).toEqual([]);
});
