import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Venue } from '../../../src/protocol/venue.ts';
import { exportGame } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { startedGame } from '../../support/server/game.ts';
import { serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
const WIFI = { name: 'Oratorio', password: 'chiave-segreta-77' };

const setWifi = async (by: Pick<Client, 'request'>, wifi: object) =>
  outcome(await by.request('PUT', '/api/venue/wifi', wifi));
const wifiOf = async (client: Pick<Client, 'get'>) => (await client.get<Venue>('/api/venue')).wifi;

test('the Wi-Fi’s password survives a kill in a private file, and is in no save, export or crew’s answer', async () => {
  expect(await setWifi(server.host, WIFI)).toBe('200');
  const { gameId, master, aurora } = await startedGame(server);
  await server.restart();
  expect([await wifiOf(server.host), await wifiOf(master)]).toEqual([WIFI, WIFI]);
  expect(statSync(join(server.data, 'host', 'venue.json')).mode & 0o077).toBe(0);

  const screen = new Client(server.url, (await master.view()).screens.corridor);
  for (const outsider of [aurora, screen])
    expect(outcome(await outsider.request('GET', '/api/venue'))).toBe('403 forbidden');
  const games = join(server.data, 'games');
  const elsewhere = [
    await exportGame(server, gameId),
    ...readdirSync(games).map((file) => readFileSync(join(games, file))),
    JSON.stringify([await aurora.view(), await aurora.log(), (await aurora.request('GET', '/api/invitations')).body]),
  ];
  expect(elsewhere.filter((contents) => contents.includes(WIFI.password))).toEqual([]);

  await master.give({ type: 'end' });
  expect(await wifiOf(master)).toBeNull();
});

test('only the host sets the Wi-Fi, one that no router could have is refused, and forgetting it clears the file', async () => {
  const { master } = await startedGame(server);
  await setWifi(server.host, WIFI);
  expect(await setWifi(master, { ...WIFI, name: 'Altra' })).toBe('403 forbidden');
  expect(await setWifi(server.host, { ...WIFI, password: 'corta' })).toBe('400 malformed');
  expect(await setWifi(server.host, { ...WIFI, name: 'è'.repeat(17) })).toBe('400 malformed');
  expect(await wifiOf(master)).toEqual(WIFI);
  await server.host.delete('/api/venue/wifi');
  expect(await wifiOf(master)).toBeNull();
  expect(readFileSync(join(server.data, 'host', 'venue.json'), 'utf8')).not.toContain(WIFI.password);
});
