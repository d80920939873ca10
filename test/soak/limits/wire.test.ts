import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commandSchema } from '../../../src/protocol/commands.ts';
import { draftEditSchema } from '../../../src/protocol/drafts.ts';
import { MOST_SEATS } from '../../../src/protocol/limits.ts';
import { FRAME_BYTES } from '../../../src/protocol/voice.ts';
import { Handset } from '../../support/server/handset.ts';
import { connect } from '../../support/server/serving.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { play, startedGame } from '../../support/server/game.ts';
import { Link } from '../../support/server/link.ts';
import { Server } from '../../support/server/server.ts';
import { junk, runs, shapedLike, spoilt } from './junk.ts';

vi.setConfig({ testTimeout: runs(120_000).numRuns });

const WORDS = expect.stringMatching(/\S+ \S+/);
const IDS = ['1', '2', '3', 'aurora', 'corvo', 'shade', 'vesta'];

/** The server writes each fault of its own to the terminal, so there must be nothing there at the end. */
async function quietServer() {
  const server = await Server.start();
  onTestFinished(async () => {
    const exit = await server.kill();
    await server.dispose();
    expect([exit?.code, exit?.err]).toEqual([null, '']);
  });
  return server;
}

/** Keeps a loop under the limit on a token's pace, past which nothing more would be parsed. */
const breathe = (ms = 6) => sleep(ms);

test('any command is carried out, or refused in words with nothing changed, and every page can still be shown', async () => {
  const server = await quietServer();
  const shaped = shapedLike(commandSchema, IDS);
  const step = fc.tuple(fc.boolean(), fc.oneof({ arbitrary: shaped, weight: 4 }, spoilt(shaped)));
  const statuses = new Set<number>();
  const property = fc.asyncProperty(fc.array(step, { minLength: 60, maxLength: 60 }), async (steps) => {
    const { master, aurora, gameId } = await startedGame(server);
    for (const [n, [byMaster, command]] of steps.entries()) {
      const client = byMaster || !('as' in command || 'contact' in command) ? master : aurora;
      const before = await master.view();
      const live = { ...('turn' in command && { turn: before.turn?.id }), id: `c${n}` };
      const { status, body } = await client.request('POST', '/api/commands', { ...command, ...live });
      statuses.add(status);
      expect([200, 400, 401, 403, 404, 422]).toContain(status);
      await breathe(18);
      if (status === 200) continue;
      expect([body.error?.message, (await master.view()).things]).toEqual([WORDS, before.things]);
    }
    for (const path of ['log', 'debrief', 'view?ship=corvo', 'log?ship=aurora', 'suggestion?ship=aurora', 'undo']) {
      expect((await master.request('GET', `/api/${path}`)).status).toBeLessThan(500);
    }
    await server.host.request('DELETE', `/api/games/${gameId}`);
  });
  await fc.assert(property, { ...runs(6), endOnFailure: true });
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 403, 422]));
});

test('junk sent to any door that takes a body is refused in words', async () => {
  const server = await quietServer();
  const { aurora } = await startedGame(server);
  const doors = [
    [aurora, 'POST', 'commands'],
    [aurora, 'PUT', 'seat'],
    [aurora, 'POST', 'join'],
    [aurora, 'POST', 'room'],
    [server.host, 'POST', 'games'],
    [server.host, 'POST', 'solo'],
    [server.host, 'POST', 'games/import'],
  ] as const;
  const bodies = fc.oneof(
    junk.map((value) => JSON.stringify(value)),
    fc.string({ unit: 'binary' }),
    fc.constantFrom('['.repeat(30_000) + ']'.repeat(30_000), '{"__proto__":{"type":"pause"}}', '{"id":1e999}'),
  );
  const property = fc.asyncProperty(fc.constantFrom(...doors), bodies, async ([client, method, path], body) => {
    const reply = await client.request(method, `/api/${path}`, body);
    expect([outcome(reply), reply.body.error?.message]).toEqual(['400 malformed', expect.stringMatching(/\. \S/)]);
    await breathe();
  });
  await fc.assert(property, runs(200));
});

test('a socket opens only with a token, whatever else its handshake holds', async () => {
  const server = await quietServer();
  const { master, aurora } = await startedGame(server);
  const handshakes = fc.constantFrom({ token: master.token, ship: 'corvo' }, { token: aurora.token });
  const property = fc.asyncProperty(spoilt(handshakes.map((auth) => ({ ...auth, language: 'it' }))), async (auth) => {
    const answer = await Link.open(new Client(server.url), auth as never).then(
      (link) => (link.close(), 'open'),
      (error: Error) => error.message,
    );
    const known = [master.token, aurora.token].includes(auth.token);
    expect(known ? ['open', 'malformed', 'notFound'] : ['malformed', 'unknownToken']).toContain(answer);
    await breathe();
  });
  await fc.assert(property, runs(100));
});

test('any draft edit is taken, or refused in words with nothing changed, and one past 4 KB ends the link', async () => {
  const { master, aurora } = await startedGame(await quietServer());
  const phone = await connect(aurora);
  const shaped = shapedLike(draftEditSchema, IDS);
  const codes = new Set<string | undefined>();
  const property = fc.asyncProperty(fc.oneof(shaped, shaped, spoilt(shaped), junk), async (edit) => {
    const before = phone.view.draft;
    const error = await phone.edit(edit);
    codes.add(error?.code);
    expect(error && [error.message, phone.view.draft]).toEqual(error && [WORDS, before]);
    await breathe();
  });
  await fc.assert(property, runs(300));
  expect([codes.has(undefined), codes.has('malformed'), codes.has('internal')]).toEqual([true, true, false]);
  await play(master);

  phone.socket.emit('draft', 'x'.repeat(5000), () => null);
  await new Promise((resolve) => phone.socket.once('disconnect', resolve));
});

test('of all that a voice socket may be sent, only a whole frame on an open line is passed on', async () => {
  const { master, aurora, corvo, idra } = await startedGame(await quietServer());
  await master.give({ type: 'openChannel', ship: 'corvo', from: 'aurora' });
  const [speaker, listener, outsider] = await Promise.all([aurora, corvo, idra].map((seat) => Handset.open(seat)));
  const bytes = fc.oneof(
    fc.nat(2 * FRAME_BYTES),
    fc.constantFrom(-1, 0, 1).map((n) => FRAME_BYTES + n),
  );
  const value = fc.oneof(
    junk,
    bytes.map((length) => Buffer.alloc(length)),
    fc.constant('x'.repeat(FRAME_BYTES)),
  );
  const name = fc.constantFrom(
    'frame',
    'frame',
    'frame',
    'talk',
    'listen',
    'address',
    'deaf',
    'lines',
    '__proto__',
    'error',
  );
  const property = fc.asyncProperty(name, fc.array(value, { maxLength: 2 }), async (event, values) => {
    speaker.socket.emit('talk', '1');
    speaker.socket.emit(event as 'talk', ...(values as [never]));
    await speaker.settle();
    const whole = event === 'frame' && Buffer.isBuffer(values[0]) && values[0].length === FRAME_BYTES;
    expect([(await listener.heard()).length, await outsider.heard()]).toEqual([Number(whole), []]);
    await breathe(45);
  });
  await fc.assert(property, { ...runs(80), examples: [['frame', [Buffer.alloc(FRAME_BYTES)]]] });
});

test('a room takes seats up to its limit, and the refusal names it', async () => {
  const server = await quietServer();
  const { join, joinCodes } = await startedGame(server);
  for (let seats = 1; seats < MOST_SEATS; seats++) await join('aurora');
  const { body } = await new Client(server.url).request('POST', '/api/join', {
    code: joinCodes.aurora,
    roles: ['science'],
  });
  expect(body.error).toEqual({ code: 'roomFull', message: expect.stringContaining(String(MOST_SEATS)) });
});
