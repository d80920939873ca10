import { copyFileSync, cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { FileNotice } from '../../../src/protocol/files.ts';
import { DataFolder } from '../../../src/store/folder.ts';
import { Connection } from '../../../src/store/sqlite.ts';
import { Disk } from '../../support/table/disk.ts';
import { entriesIn } from '../../support/table/saves.ts';
import { smallScenario } from '../../support/scenario.ts';
import { newFolder, removeFolder } from '../../support/server/server.ts';
import { addGame, refusalOf, type Sitting } from '../../support/table/sitting.ts';
import { underWay, wait } from '../../support/table/sittings.ts';

function playTurns(game: Sitting, turns: number) {
  for (let turn = 0; turn < turns; turn++) game.play();
}

/** Well into the game, with a copy of the data folder as it was near the start. */
function evening() {
  const game = underWay({ table: { turnSeconds: null } });
  const backup = newFolder();
  onTestFinished(() => removeFolder(backup));
  playTurns(game, 3);
  cpSync(game.data, backup, { recursive: true });
  playTurns(game, 60);
  const told: FileNotice[] = [];
  game.registry.folder.on('notice', (notice) => told.push(notice));
  return { game, backup, told };
}

function replace(file: string, from: string) {
  copyFileSync(from, `${file}.tmp`);
  renameSync(`${file}.tmp`, file);
}

const older = (game: Sitting, backup: string) => game.file.replace(game.data, backup);
const history = ({ table: { journal } }: Sitting, length = journal.head.n + 1) =>
  JSON.stringify(Array.from({ length }, (_, n) => [journal.entry(n), journal.worldAt(n)]));

function expectWholeAfter(game: Sitting, stop: 'crash' | 'restart') {
  const [before, length, { hostToken }] = [history(game), game.table.journal.head.n + 1, game.registry.folder];
  game[stop]();
  expect([history(game, length) === before, game.table.entriesLost, game.registry.unreadable]).toEqual([true, 0, []]);
  expect(game.registry.folder.hostToken).toBe(hostToken);
}

const MISHAPS: [string, (game: Sitting, backup: string) => void][] = [
  ['the data folder is removed', ({ data }) => removeFolder(data)],
  ['the save is removed', ({ file }) => rmSync(file)],
  ['its journal is removed', ({ file }) => rmSync(`${file}-wal`)],
  ['it is replaced by its own copy', ({ file }) => replace(file, file)],
  ['its journal is replaced by its own copy', ({ file }) => replace(`${file}-wal`, `${file}-wal`)],
  ['it is replaced by an older copy', (game, backup) => replace(game.file, older(game, backup))],
  ['an older copy is written over it', (game, backup) => writeFileSync(game.file, readFileSync(older(game, backup)))],
  ['it is emptied', ({ file }) => writeFileSync(file, '')],
  ['a backup of the whole folder is put back', ({ data }, backup) => cpSync(backup, data, { recursive: true })],
];

// Windows lets nothing remove or replace a file that is open.
describe.skipIf(process.platform === 'win32')('while the server runs', () => {
  test.each(MISHAPS)('%s: play goes on, a kill loses nothing, and the host is told once', (_what, mishap) => {
    const { game, backup, told } = evening();
    mishap(game, backup);
    playTurns(game, 60);
    const notices = [{ kind: 'rewritten', file: game.file }];
    expect([told, game.registry.folder.noticesOf(game.table.id)]).toEqual([notices, notices]);
    expectWholeAfter(game, 'crash');
  });

  test.each(MISHAPS)('%s in the middle of a commit: that order is not lost', (_what, mishap) => {
    const { game, backup } = evening();
    // oxlint-disable-next-line typescript/unbound-method -- it is called with its own `this` below
    const { inTransaction } = Connection.prototype;
    vi.spyOn(Connection.prototype, 'inTransaction').mockImplementationOnce(function (this: Connection, write) {
      inTransaction.call(this, write);
      mishap(game, backup);
    });
    game.play();
    expect(game.registry.folder.noticesOf(game.table.id)).toMatchObject([{ kind: 'rewritten' }]);
    expectWholeAfter(game, 'crash');
  });

  test.each(['crash', 'restart'] as const)('games that nobody is playing are back before a %s', (stop) => {
    const { game } = evening();
    addGame(game.registry, smallScenario());
    game.give('master', { type: 'pause' });
    wait(5);
    removeFolder(game.data);
    if (stop === 'crash') wait(2);
    expectWholeAfter(game, stop);
    expect(game.registry.games).toHaveLength(2);
  });

  test('a file that holds anything more is kept aside, and a mere copy is not', () => {
    const { game } = evening();
    const kept = () => readdirSync(dirname(game.file)).filter((name) => /\.replaced-\d+$/.test(name));
    replace(game.file, game.file);
    game.play();
    expect(kept()).toEqual([]);
    const other = addGame(game.registry, smallScenario());
    const stranger = readFileSync(game.file.replace(game.table.id, other.id));
    rmSync(`${game.file}-wal`);
    writeFileSync(game.file, stranger);
    game.play();
    expect(kept().map((name) => entriesIn(readFileSync(join(dirname(game.file), name))))).toEqual([
      entriesIn(stranger),
    ]);
  });

  test('if it cannot be written afresh, the order is refused, and goes through once it can', () => {
    const { game, told } = evening();
    const disk = new Disk();
    onTestFinished(() => disk.remove());
    rmSync(game.file);
    disk.state = 'full';
    expect(refusalOf(() => game.play())).toBe('notStored');
    wait(10);
    expect(told).toEqual([{ kind: 'unsaved', file: game.file, reason: 'diskFull' }]);
    disk.state = 'sound';
    game.give('master', { type: 'resume' });
    game.play();
    expectWholeAfter(game, 'crash');
  });

  test('a folder that has gone, and that another server has since taken, is not written to', () => {
    const { game, told } = evening();
    removeFolder(game.data);
    const other = new DataFolder(game.data);
    expect(refusalOf(() => game.play())).toBe('notStored');
    expect([told, readdirSync(dirname(game.file))]).toMatchObject([[{ reason: 'inUse' }], []]);
    other.close();
    game.give('master', { type: 'resume' });
    expectWholeAfter(game, 'crash');
  });
});

test('a kill before the first move leaves nothing to tell of', () => {
  const { game } = evening();
  game.give('master', { type: 'pause' });
  game.restart();
  game.crash();
  expect(game.registry.folder.noticesOf(game.table.id)).toEqual([]);
});

test('a file that nothing else touches is never written afresh', () => {
  const { game, told } = evening();
  for (let turn = 0; turn < 300; turn++) {
    game.play();
    wait(0.7);
  }
  expect(told).toEqual([]);
});
