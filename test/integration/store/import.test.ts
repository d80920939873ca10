import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import type { GameList } from '../../../src/protocol/api.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { outcome } from '../../support/server/client.ts';
import { play, startedGame } from '../../support/server/game.ts';
import { bytesOf, entriesIn, rowsOf } from '../../support/table/saves.ts';
import { serverForFile } from '../../support/server/serving.ts';

const server = serverForFile();
const MEGABYTE = 2 ** 20;

const remove = (gameId: string) => server.host.request('DELETE', `/api/games/${gameId}`);

test('a save of 80 MB is imported and exported whole', async () => {
  const { gameId, master } = await startedGame(server);
  await master.give({ type: 'pause' });
  const entries = entriesIn(await exportGame(server, gameId));
  await remove(gameId);
  const { entry, world } = entries.at(-1)!;
  const command = { type: 'message', text: 'x'.repeat(MEGABYTE / 10) };
  for (let n = entry.n + 1; n <= entry.n + 800; n++) {
    entries.push({ entry: { ...entry, n, parent: n - 1, events: [], command }, world });
  }
  const bytes = bytesOf(rowsOf(entries));
  expect(bytes.length).toBeGreaterThan(80 * MEGABYTE);

  const imported = await importGame(server, bytes);
  expect(outcome(imported)).toBe('200');
  const again = entriesIn(await exportGame(server, imported.body.gameId));
  expect(JSON.stringify(again) === JSON.stringify(entries)).toBe(true);
  await remove(imported.body.gameId);
});

test('an import that is refused never enters the folder of games', async () => {
  const { gameId, aurora } = await startedGame(server);
  const older = await exportGame(server, gameId);
  await play(aurora);
  const touched = new Set<string | null>();
  const games = join(server.data, 'games');
  const watcher = watch(games, (_event, name) => touched.add(name?.replace(/\.plancia.*/, '') ?? null));
  onTestFinished(() => watcher.close());
  expect(outcome(await importGame(server, older))).toBe('409 alreadyHere');
  // Once a later change has been seen, so has any that the import made.
  const later = await startedGame(server);
  await expect.poll(() => touched.has(later.gameId), { timeout: 60_000 }).toBe(true);
  expect([...touched].filter((id) => id !== gameId)).toEqual([later.gameId]);
  expect(readdirSync(join(server.data, 'host', 'transit'))).toEqual([]);
  expect((await server.host.get<GameList>('/api/games')).games).toHaveLength(2);
});
