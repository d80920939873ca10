import * as fs from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { patched } from '../../../src/protocol/patch.ts';
import { Catalogue } from '../../../src/store/catalogue.ts';
import { DataFolder } from '../../../src/store/folder.ts';
import { FORMAT } from '../../../src/store/format.ts';
import { toFormat2 } from '../../../src/store/migrations/format-2.ts';
import { Migrator } from '../../../src/store/migrations/migrator.ts';
import { Connection, versionOf } from '../../../src/store/sqlite.ts';
import { atOnce } from '../../../src/store/slices.ts';
import { GameRegistry } from '../../../src/table/game-registry.ts';
import { copySave, folderOf } from '../../corpus/files.ts';
import { Disk } from '../../support/table/disk.ts';
import { entriesOf } from '../../support/table/saves.ts';
import { newFolder, removeFolder } from '../../support/server/server.ts';

/** Runs before each call that changes the folder, which is where a kill would make a difference. */
const watch = vi.hoisted(() => ({ before: () => {} }));
vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  const watched = (['renameSync', 'rmSync', 'copyFileSync'] as const).map((name) => [
    name,
    (...given: never[]) => (watch.before(), (real[name] as (...all: never[]) => void)(...given)),
  ]);
  return { ...real, ...Object.fromEntries(watched) };
});

/** Its last entries, and its drafts, are in the journal alone. */
const KILLED = join(folderOf(1), 'killed.plancia');

function tempFolder() {
  const data = newFolder();
  onTestFinished(() => removeFolder(data));
  return data;
}

function oldFolder() {
  const data = tempFolder();
  const file = join(data, 'games', 'old.plancia');
  copySave(KILLED, file);
  return { data, file };
}

/** What is found there, once each game is opened. */
function opened(data: string) {
  const folder = new DataFolder(data);
  const games: unknown[] = [];
  const catalogue = new Catalogue(folder, { edition: 0, summarise: ({ id }) => id }, () => {});
  atOnce(catalogue.survey());
  for (const id of catalogue.closed) {
    const { save, entriesLost } = atOnce(catalogue.open(id, (game) => game))!;
    games.push({ entries: entriesOf(save.history), scratch: save.readScratch(), entriesLost });
    save.close();
  }
  const { unreadable } = catalogue;
  folder.close();
  return JSON.stringify({ games, unreadable });
}

function oldRows() {
  const db = Connection.forReading(KILLED);
  const [count] = db.row<[number]>('SELECT count(*) FROM entries')!;
  const rows = Array.from({ length: count }, (_, n) => {
    const sql = 'SELECT CAST(entry AS BLOB), world, CAST(patch AS BLOB) FROM entries WHERE n = ?';
    const [entry, whole, patch] = db.row<[Buffer, Buffer | null, Buffer | null]>(sql, n)!;
    return { entry: JSON.parse(entry.toString()), packed: whole ?? patch?.toString() ?? null };
  });
  const scratch = JSON.parse(db.row<[Buffer]>('SELECT CAST(scratch AS BLOB) FROM scratch')![0].toString());
  db.close();
  return { rows, scratch };
}

const mark = (name: string) => (old: { by?: string }) => ({ ...old, by: (old.by ?? '') + name });
function marking(name: string) {
  const parts = ['news', 'ship', 'world', 'roster', 'entry', 'draft', 'scratch'];
  return { ...toFormat2, steps: Object.fromEntries(parts.map((part) => [part, mark(name)])) };
}

test('each migration’s steps reach every part of a save once, in order, the worlds of patches included', () => {
  const { rows, scratch } = oldRows();
  const migrator = new Migrator(1, [marking('a'), marking('b')]);
  const migrated = rows.map(({ entry, packed }) => migrator.next(entry, packed));
  const [entries, worlds] = [migrated.map(({ entry }) => entry), migrated.flatMap(({ world }) => world ?? [])];
  const ships = worlds.flatMap((world) => world.ships);
  const newScratch = migrator.scratch(scratch);
  const parts = {
    entries,
    worlds,
    ships,
    news: entries.flatMap(({ events }) => events.map(({ news }) => news)),
    heldNews: ships.flatMap(({ uncarried }) => uncarried),
    rosters: entries.flatMap(({ roster }) => roster ?? []),
    drafts: newScratch.drafts.map(([, draft]) => draft),
    scratch: [newScratch],
  };
  for (const [name, all] of Object.entries(parts)) {
    expect([name, new Set(all.map((part) => (part as { by?: string }).by))]).toEqual([name, new Set(['ab'])]);
  }
  expect(new Set(entries.map(({ format }) => format))).toEqual(new Set([3]));

  // The wire's reader is still the one that wrote format 1.
  let world: unknown;
  const expected = rows.flatMap(({ packed }) => {
    if (packed === null) return [];
    world = typeof packed === 'string' ? patched(world, JSON.parse(packed)) : JSON.parse(gunzipSync(packed).toString());
    return [world];
  });
  expect(JSON.stringify(worlds).replaceAll(',"by":"ab"', '')).toBe(JSON.stringify(expected));
});

test('a save left with a journal is migrated whole, once, and its original is kept until the game is deleted', () => {
  const { data, file } = oldFolder();
  const first = opened(data);
  const [{ entries, scratch, entriesLost }] = JSON.parse(first).games;
  expect([entries.length, scratch.drafts.length > 0, entriesLost]).toEqual([oldRows().rows.length, true, 0]);
  expect(versionOf(file)).toBe(FORMAT);
  for (const part of ['', '-wal']) {
    expect(fs.readFileSync(`${file}.format-1${part}`).equals(fs.readFileSync(KILLED + part))).toBe(true);
  }
  const bytes = fs.readFileSync(file);
  expect(opened(data)).toBe(first);
  expect(fs.readFileSync(file).subarray(100).equals(bytes.subarray(100))).toBe(true);

  const registry = new GameRegistry(new DataFolder(data), () => {});
  registry.deleteGame(atOnce(registry.opening('old'))!);
  registry.close();
  expect(fs.readdirSync(join(data, 'games'))).toEqual([]);
});

test('wherever a kill falls in a migration, the next start finds the whole game', () => {
  const { data } = oldFolder();
  const moments: string[] = [];
  watch.before = () => {
    moments.push(tempFolder());
    fs.cpSync(join(data, 'games'), join(moments.at(-1)!, 'games'), { recursive: true });
  };
  const whole = opened(data);
  watch.before = () => {};
  const seen = moments.flatMap((moment) => fs.readdirSync(join(moment, 'games')));
  expect(seen).toEqual(expect.arrayContaining(['old.plancia.new', 'old.plancia.ready']));
  for (const moment of moments) {
    expect(opened(moment) === whole).toBe(true);
    const left = fs.readdirSync(join(moment, 'games')).filter((name) => !name.includes('.format-1'));
    expect([left, versionOf(join(moment, 'games', 'old.plancia'))]).toEqual([['old.plancia'], FORMAT]);
  }
});

test('on a full disk an old save opens all the same, and is migrated when there is room', () => {
  const { data, file } = oldFolder();
  const folder = new DataFolder(data);
  const disk = new Disk();
  onTestFinished(() => disk.remove());
  disk.state = 'full';
  const registry = new GameRegistry(folder, () => {});
  expect([registry.tables.length, versionOf(file)]).toEqual([1, 1]);
  expect(folder.noticesOf('old')).toEqual([{ kind: 'unsaved', file, reason: 'diskFull' }]);
  disk.state = 'sound';
  registry.tables[0].submit({ kind: 'master' }, { id: 'on', type: 'resume' });
  expect([folder.noticesOf('old'), versionOf(file)]).toEqual([[], FORMAT]);
  registry.close();
});

test('a damaged save of an older format is mended into the current one', () => {
  const data = tempFolder();
  const file = join(data, 'games', 'old.plancia');
  copySave(join(folderOf(1), 'visiting.plancia'), file);
  const bytes = fs.readFileSync(file);
  bytes.write('X', bytes.indexOf('Tregua?'));
  fs.writeFileSync(file, bytes);
  const [mended] = JSON.parse(opened(data)).games;
  expect(mended.entriesLost).toBeGreaterThan(0);
  expect(JSON.parse(opened(data)).games).toEqual([{ ...mended, entriesLost: 0 }]);
  expect([versionOf(file), mended.entries.at(-1).entry.format]).toEqual([FORMAT, FORMAT]);
});

test('a fault in a migration is called ours, and the file is left as it is', () => {
  const { data, file } = oldFolder();
  const fault = new TypeError('A slip');
  const spy = vi.spyOn(toFormat2, 'withNews').mockImplementation(() => {
    throw fault;
  });
  onTestFinished(() => spy.mockRestore());
  const warn = vi.fn<(error: unknown) => void>();
  const registry = new GameRegistry(new DataFolder(data), warn);
  registry.close();
  expect([registry.unreadable, warn.mock.calls]).toEqual([[{ file, reason: 'fault' }], [[fault]]]);
  expect(fs.readdirSync(join(data, 'games'))).toEqual(['old.plancia', 'old.plancia-wal']);
  expect(fs.readFileSync(file).equals(fs.readFileSync(KILLED))).toBe(true);
});
