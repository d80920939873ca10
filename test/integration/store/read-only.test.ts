import { chmodSync, chownSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../../src/store/sqlite.ts';
import { Disk } from '../../support/table/disk.ts';
import { entriesIn } from '../../support/table/saves.ts';
import { courseTo, smallScenario } from '../../support/scenario.ts';
import { refusalOf, Sitting } from '../../support/table/sitting.ts';
import { underWay, wait } from '../../support/table/sittings.ts';

const NOBODY = 65_534;

const allIn = (folder: string) => [
  folder,
  ...readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
];

const contentsOf = (folder: string) =>
  allIn(folder).map((path) => [path, statSync(path).isFile() && readFileSync(path).toString('base64')]);

/** Takes rights away until the function that it returns is called. Root, whom they do not bind, steps down. */
function restrict({ data }: Sitting, paths: string[], rights = 0o222) {
  const modes = paths.map((path) => [path, statSync(path).mode] as const);
  const root = process.getuid?.() === 0;
  if (root) for (const path of allIn(data)) chownSync(path, NOBODY, NOBODY);
  for (const [path, mode] of modes) chmodSync(path, mode & ~rights);
  if (root) process.seteuid?.(NOBODY);
  let lifted = false;
  const lift = () => {
    if (lifted) return;
    lifted = true;
    if (root) process.seteuid?.(0);
    for (const [path, mode] of modes) chmodSync(path, mode);
  };
  onTestFinished(lift);
  return lift;
}

function played() {
  const game = underWay();
  game.play(courseTo(3, 3));
  return { game, entries: game.table.journal.head.n + 1 };
}

async function exported({ registry, table }: Sitting) {
  vi.useRealTimers();
  return buffer(await registry.exportGame(table.id));
}

const READ_ONLY: [string, (game: Sitting) => string[]][] = [
  ['save', ({ file }) => [file]],
  ['folder of games', ({ file }) => allIn(dirname(file))],
  ['data folder', ({ data }) => allIn(data)],
];

describe.skipIf(process.platform === 'win32').each(['restart', 'crash'] as const)('after a %s', (stop) => {
  test.each(READ_ONLY)(
    'a read-only %s opens whole, says so, exports, and plays on once it can',
    async (_what, paths) => {
      const { game, entries } = played();
      const { hostToken } = game.registry.folder;
      let [lift, before] = [() => {}, [] as unknown[]];
      game[stop](() => {
        before = contentsOf(dirname(game.file));
        lift = restrict(game, paths(game));
      });
      const notices = () => game.registry.folder.noticesOf(game.table.id);
      expect([game.registry.unreadable, game.registry.folder.hostToken]).toEqual([[], hostToken]);
      expect(notices()).toEqual([{ kind: 'unsaved', file: game.file, reason: 'noPermission' }]);
      expect(game.master).toMatchObject({ status: 'paused', pauseReason: 'storage', entriesLost: 0 });
      expect(game.view('aurora').ship.at).toEqual({ x: 3, y: 3 });
      expect(refusalOf(() => game.give('master', { type: 'resume' }))).toBe('notStored');
      wait(10);
      expect(entriesIn(await exported(game))).toHaveLength(entries);
      expect(contentsOf(dirname(game.file))).toEqual(before);

      lift();
      game.give('master', { type: 'resume' });
      game.play();
      expect(notices()).toEqual([]);
      game.crash();
      expect(game.master).toMatchObject({ entriesLost: 0, turn: { ship: 'idra' } });
    },
  );
});

test.skipIf(process.platform === 'win32')('a save that may not be read is not called damaged', () => {
  const { game } = played();
  game.restart(() => restrict(game, [game.file], 0o666));
  expect(game.registry.unreadable).toEqual([{ file: game.file, reason: 'noPermission' }]);
});

test('a save that another program has open is not called damaged, and opens when that is done', () => {
  const { game } = played();
  let other: Connection | undefined;
  game.restart(() => (other = new Connection(game.file)).beginWriting());
  expect(game.registry.unreadable).toEqual([{ file: game.file, reason: 'inUse' }]);
  game.restart(() => other?.close());
  expect([game.table.entriesLost, readdirSync(dirname(game.file)).join()]).toEqual([
    0,
    expect.not.stringMatching('damaged'),
  ]);
});

test('an error of the disk’s while a save is read mends nothing', () => {
  const { game } = played();
  let before: unknown;
  // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
  const { row } = Connection.prototype;
  game.restart(() => {
    before = contentsOf(dirname(game.file));
    vi.spyOn(Connection.prototype, 'row').mockImplementation(function (this: Connection, sql, ...parameters) {
      if (parameters[0] === 3) throw Object.assign(new Error('disk I/O error'), { code: 'SQLITE_IOERR_READ' });
      return row.call(this, sql, ...parameters);
    });
  });
  expect(game.registry.unreadable).toEqual([{ file: game.file, reason: 'diskError' }]);
  expect(contentsOf(dirname(game.file))).toEqual(before);
});

test('a game is exported from a full disk, as it was when it was asked for', async () => {
  const game = new Sitting(smallScenario({ table: { turnSeconds: null } }));
  onTestFinished(() => game.close());
  game.give('master', { type: 'start' });
  const entries = game.table.journal.head.n + 1;
  const bytes = exported(game);
  game.play();
  const disk = new Disk();
  onTestFinished(() => disk.remove());
  disk.state = 'full';
  expect(Array.from({ length: 10 }, () => refusalOf(() => game.play()))).toContain('notStored');
  const [early, late] = [await bytes, await exported(game)];
  disk.remove();
  expect([entriesIn(early).length, entriesIn(late).length]).toEqual([entries, game.table.journal.head.n + 1]);
});
