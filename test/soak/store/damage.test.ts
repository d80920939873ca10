import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DataFolder } from '../../../src/store/folder.ts';
import { Connection } from '../../../src/store/sqlite.ts';
import { smallScenario } from '../../support/scenario.ts';
import { addGame, type Sitting } from '../../support/table/sitting.ts';
import { underWay } from '../../support/table/sittings.ts';

const PAGE = 4096;

type Damage = (bytes: Buffer) => Buffer;

function spoil(file: string, damage: Damage) {
  writeFileSync(file, damage(readFileSync(file)));
}

function flipped(bytes: Buffer, at: number, bits = 0xff) {
  const copy = Buffer.from(bytes);
  copy.writeUInt8(bytes.readUInt8(at) ^ bits, at);
  return copy;
}

/** A paused game of twelve turns, and another beside it. `marked` is the entry of its seventh order. */
function evening() {
  const game = underWay();
  const neighbour = addGame(game.registry, smallScenario()).id;
  for (let turn = 1; turn <= 12; turn += 1) game.give('master', { type: 'repeat', id: `order ${turn}.` });
  game.give('master', { type: 'pause' });
  const { journal } = game.table;
  const history = Array.from({ length: journal.head.n + 1 }, (_, n) => [journal.entry(n), journal.worldAt(n)]);
  return { game, neighbour, history, marked: journal.earlier('master', 'order 7.')?.n ?? 0 };
}

/** How many of the old entries it still has, each exactly as it was. */
function entriesKept({ table: { journal } }: Sitting, history: unknown[]) {
  let n = 0;
  for (; n <= journal.head.n && journal.entry(n).command.type !== 'halt'; n += 1) {
    expect([journal.entry(n), journal.worldAt(n)]).toEqual(history[n]);
  }
  return n;
}

function patchBytes(file: string, n: number) {
  const db = new Connection(file);
  const [patch] = db.row<[Buffer]>('SELECT CAST(entry || patch AS BLOB) FROM entries WHERE n = ?', n) ?? [];
  db.close();
  return patch as Buffer;
}

test.each([
  ['one bit of an entry', 0x01, () => Buffer.from('order 7.')],
  ['an entry that is no longer UTF-8', 0xff, () => Buffer.from('order 7.')],
  ['one bit of a world’s patch', 0x01, patchBytes],
])('a damaged game is reported and opens at its last good entry; the others open whole: %s', (_what, bits, find) => {
  const { game, neighbour, history, marked } = evening();
  const { file } = game;
  let damaged = Buffer.alloc(0);
  game.restart(() => {
    const sought = find(file, marked);
    spoil(file, (bytes) => (damaged = flipped(bytes, bytes.lastIndexOf(sought) + sought.length - 1, bits)));
  });
  expect(entriesKept(game, history)).toBe(marked);
  expect(game.master).toMatchObject({ status: 'paused', entriesLost: history.length - marked });
  expect(game.registry.games.find(({ id }) => id === neighbour)?.entriesLost).toBe(0);

  const copies = readdirSync(dirname(file)).filter((name) => /\.damaged-\d+$/.test(name));
  expect(copies.map((name) => readFileSync(join(dirname(file), name)).equals(damaged))).toEqual([true]);

  game.give('master', { type: 'resume' });
  game.play();
  const { turn } = game.table.world;
  game.crash();
  expect([game.registry.games.length, game.table.world.turn, game.master.entriesLost]).toEqual([2, turn, 0]);
});

const lastQuarter = (bytes: Buffer) => Math.floor((bytes.length * 0.75) / PAGE) * PAGE;

test.each<[string, Damage]>([
  ['a page of zeros', (bytes) => bytes.fill(0, lastQuarter(bytes), lastQuarter(bytes) + PAGE)],
  ['a page of noise', (bytes) => bytes.fill('\xA7noise', lastQuarter(bytes), lastQuarter(bytes) + PAGE, 'latin1')],
  ['a file cut between pages', (bytes) => bytes.subarray(0, lastQuarter(bytes))],
  ['a file cut within a page', (bytes) => bytes.subarray(0, lastQuarter(bytes) + 1000)],
])('%s loses only what came after it, and says so', (_what, damage) => {
  const { game, history } = evening();
  game.restart(() => spoil(game.file, damage));
  expect(entriesKept(game, history)).toBeGreaterThan(history.length / 2);
  expect(game.master.entriesLost).toBeGreaterThan(0);
});

test('a kill that tears the last commit loses that commit alone', () => {
  const { game, history } = evening();
  game.give('master', { type: 'resume' });
  game.crash(() => {
    spoil(`${game.file}-wal`, (bytes) => bytes.subarray(0, -100));
    writeFileSync(`${game.file}-tally`, String(history.length));
  });
  expect([entriesKept(game, history), game.master.entriesLost]).toEqual([history.length, 0]);
});

test.each<[string, Damage]>([
  ['a changed byte', (bytes) => flipped(bytes, bytes.indexOf('order 7.'))],
  ['a cut', (bytes) => bytes.subarray(0, bytes.indexOf('order 7.'))],
])('%s in the journal that a kill left loses only what came after it, and says so', (_what, damage) => {
  const { game, history, marked } = evening();
  game.crash(() => spoil(`${game.file}-wal`, damage));
  expect([entriesKept(game, history), game.master.entriesLost]).toEqual([marked, history.length - marked]);
  game.crash();
  expect(game.master.entriesLost).toBe(0);
});

test('a damaged clock and draft are dropped, and the history is whole', () => {
  const { game, history } = evening();
  game.restart(() => spoil(game.file, (bytes) => flipped(bytes, bytes.indexOf('"usedMs"'))));
  expect(entriesKept(game, history)).toBe(history.length);
  expect(game.master).toMatchObject({ entriesLost: 0, turn: { msLeft: 60_000 } });
});

const RUINS: [string, Damage][] = [
  ['empty', () => Buffer.alloc(0)],
  ['garbage', (bytes) => bytes.fill('this is no save ')],
  ['only a header', (bytes) => bytes.subarray(0, 100)],
  ['without its schema', (bytes) => bytes.fill(0xff, 100, PAGE)],
];

test.each(RUINS)('a save that is %s is reported and left alone, and the others open', (_what, damage) => {
  const { game, neighbour } = evening();
  let ruin: Buffer = Buffer.alloc(0);
  game.restart(() => spoil(game.file, (bytes) => (ruin = damage(bytes))));
  expect(game.registry.unreadable).toEqual([{ file: game.file, reason: 'damaged' }]);
  expect(game.registry.games.map(({ id }) => id)).toEqual([neighbour]);
  expect(readFileSync(game.file).equals(ruin)).toBe(true);
});

test.each<[string, Damage]>([...RUINS, ['wrong in its token', (bytes) => flipped(bytes, bytes.length - 10)]])(
  'a host file that is %s gives way to a new one, and every game opens',
  (_what, damage) => {
    const { game, history } = evening();
    game.restart(() => spoil(join(game.data, 'host', 'host.sqlite'), damage));
    const { hostToken } = game.registry.folder;
    expect(hostToken).toMatch(/^[\w-]{32}$/);
    game.restart();
    expect([game.registry.folder.hostToken, entriesKept(game, history)]).toEqual([hostToken, history.length]);
  },
);

test('a folder in use is never taken for a damaged one', () => {
  const game = underWay();
  const { hostToken } = game.registry.folder;
  expect(() => new DataFolder(game.data)).toThrow(expect.objectContaining({ code: 'SQLITE_BUSY' }));
  game.restart();
  expect(game.registry.folder.hostToken).toBe(hostToken);
});

test('whichever byte is changed, a game opens with a true history, owns up to any loss and goes on, or is reported', () => {
  const { game, history } = evening();
  let sound = Buffer.alloc(0);
  game.restart(() => (sound = readFileSync(game.file)));
  // A page's first bytes hold its structure, and its last ones the start of its rows or of the schema.
  const inPage = fc.oneof(fc.nat(15), fc.nat(PAGE - 1), fc.integer({ min: PAGE - 300, max: PAGE - 1 }));
  const damage = [fc.nat(sound.length / PAGE - 1), inPage, fc.integer({ min: 1, max: 255 })] as const;
  const survives = fc.property(...damage, (page, offset, bits) => {
    game.restart(() => writeFileSync(game.file, flipped(sound, page * PAGE + offset, bits)));
    expect(game.registry.games.length + game.registry.unreadable.length).toBe(2);
    expect(game.registry.unreadable.filter(({ reason }) => reason !== 'damaged' && reason !== 'newer')).toEqual([]);
    if (game.registry.unreadable.length > 0) return;
    expect(entriesKept(game, history) === history.length || game.table.entriesLost > 0).toBe(true);
    game.give('master', { type: 'message', text: 'Still here' });
  });
  fc.assert(survives, { seed: 1, numRuns: Number(process.env.PLANCIA_DAMAGES ?? 60) });
});
