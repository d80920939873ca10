import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmdirSync, statSync, writeFileSync } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { get } from 'node:https';
import { connect as dial, createServer } from 'node:net';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { generate } from 'selfsigned';
import { expect, onTestFinished, test } from 'vitest';
import type { SecurePort } from '../../../src/protocol/voice.ts';
import type { Kept } from '../../../src/store/host/certificate.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { startedGame } from '../../support/server/game.ts';
import { Server } from '../../support/server/server.ts';
import { connect } from '../../support/server/serving.ts';
import { Handset } from '../../support/server/handset.ts';

const DAY_MS = 86_400_000;

async function evening() {
  const server = await Server.start();
  onTestFinished(() => server.dispose());
  const game = await startedGame(server);
  const file = join(server.data, 'host', 'intercom.json');
  const kept = () => JSON.parse(readFileSync(file, 'utf8')) as Kept;
  return {
    ...game,
    server,
    file,
    kept,
    turnOn: async () => (await game.aurora.post<SecurePort>('/api/intercom', {})).port,
    /** Aurora's view over HTTPS, trusting the kept certificate alone. */
    secureView: async (port: number) => {
      const headers = { authorization: `Bearer ${game.aurora.token}` };
      const asked = get(`https://127.0.0.1:${port}/api/view`, { ca: kept().cert, headers, agent: false });
      const [response] = (await once(asked, 'response')) as [IncomingMessage];
      return json(response);
    },
  };
}

test('HTTPS is off until a seat or the Master asks, and all who ask get one port', async () => {
  const { server, master, file, turnOn } = await evening();
  const screen = new Client(server.url, (await master.view()).screens.corridor);
  const refused = [new Client(server.url), screen, server.host].map((who) => who.request('POST', '/api/intercom'));
  expect((await Promise.all(refused)).map(outcome)).toEqual(['401 unknownToken', '403 forbidden', '403 forbidden']);
  expect(existsSync(file)).toBe(false);

  const [port, again, { body }] = await Promise.all([turnOn(), turnOn(), master.request('POST', '/api/intercom')]);
  expect([again, body]).toEqual([port, { port }]);
});

test('it serves the same routes and sockets, and voice crosses to plain HTTP', async () => {
  const { aurora, master, kept, turnOn, secureView } = await evening();
  const port = await turnOn();
  expect(await secureView(port)).toEqual(await aurora.view());

  const secure = new Client(`https://127.0.0.1:${port}`, aurora.token);
  const trust = { ca: kept().cert, extraHeaders: { origin: secure.url } };
  expect((await connect(secure, {}, trust)).view.ship.name).toBe('Aurora');
  await master.give({ type: 'openChannel', ship: 'aurora' });
  const listener = await Handset.open(master);
  for (const transport of ['websocket', 'polling']) {
    await (await Handset.open(secure, { ...trust, transports: [transport] })).say('1', transport);
    expect(await listener.heard()).toEqual([`${listener.lines[0].channel} aurora ${transport}`]);
  }
});

test('the certificate is private, is no authority, and keeps to what iOS accepts', async () => {
  const { file, kept, turnOn } = await evening();
  await turnOn();
  const { ca, keyUsage, subjectAltName, validFrom, validTo } = new X509Certificate(kept().cert);
  expect({ ca, keyUsage }).toEqual({ ca: false, keyUsage: ['1.3.6.1.5.5.7.3.1'] });
  expect(subjectAltName).toContain('IP Address:127.0.0.1');
  expect(Date.parse(validTo) - Date.parse(validFrom)).toBeLessThanOrEqual(398 * DAY_MS);
  expect(process.platform === 'win32' ? 0 : statSync(file).mode & 0o077).toBe(0);
});

test('after a kill it is back unasked, with the same port and certificate', async () => {
  const { server, aurora, kept, turnOn, secureView } = await evening();
  const port = await turnOn();
  const before = kept();
  await server.restart();
  expect(await secureView(port)).toEqual(await aurora.view());
  expect(kept()).toEqual(before);
});

test('Ctrl-C ends the server though a device is stuck at the warning', async () => {
  const { server, turnOn } = await evening();
  const stuck = dial(await turnOn(), '127.0.0.1').on('error', () => null);
  await once(stuck, 'connect');
  expect(await server.kill('SIGINT')).toMatchObject({ code: 0, err: '' });
});

test('if its port has been taken it moves, and the terminal says so', async () => {
  const { server, aurora, turnOn, secureView } = await evening();
  const port = await turnOn();
  await server.kill();
  const other = createServer().listen(port, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  await server.start();
  const moved = await turnOn();
  expect(moved).not.toBe(port);
  expect(await secureView(moved)).toEqual(await aurora.view());
  expect((await server.kill())?.err).toContain(`Port ${port} is taken`);
});

test('an expired certificate, a wrong key and a damaged file are each replaced', async () => {
  const { server, aurora, file, kept, turnOn, secureView } = await evening();
  await turnOn();
  const old = await generate([], { keyType: 'ec', notBeforeDate: new Date(0), notAfterDate: new Date(DAY_MS) });
  const texts = [{ key: old.private, cert: old.cert }, { key: old.private }].map((change) =>
    JSON.stringify({ ...kept(), ...change }),
  );
  for (const text of [...texts, '{"key":']) {
    writeFileSync(file, text);
    await server.restart();
    expect(await secureView(await turnOn())).toEqual(await aurora.view());
  }
});

test('a certificate that cannot be saved is refused in words, and can be asked for again', async () => {
  const { aurora, file, turnOn, secureView } = await evening();
  mkdirSync(file);
  expect(outcome(await aurora.request('POST', '/api/intercom'))).toBe('503 notStored');
  rmdirSync(file);
  expect(await secureView(await turnOn())).toEqual(await aurora.view());
});
