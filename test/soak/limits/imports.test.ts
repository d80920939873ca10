import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import Database from 'libsql';
import { beforeAll, expect, test, vi } from 'vitest';
import type { GameList } from '../../../src/protocol/api.ts';
import { BLANK_DRAFT } from '../../../src/rules/orders/draft.ts';
import { EQUIPMENT, NO_POWER } from '../../../src/rules/model/power.ts';
import { MOST } from '../../../src/rules/model/setup.ts';
import type { Scratch } from '../../../src/store/format.ts';
import { sumOf } from '../../../src/store/history/rows.ts';
import { NEW_CLOCK } from '../../../src/table/clock.ts';
import { serverForFile } from '../../support/server/serving.ts';
import { exportGame, importGame } from '../../support/server/archive.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { contactAt, newGame, play, startedGame } from '../../support/server/game.ts';
import { Link } from '../../support/server/link.ts';
import { bytesOf, entriesIn, type Entries, rowsOf } from '../../support/table/saves.ts';
import { courseTo } from '../../support/scenario.ts';
import { runs, spoilt } from './junk.ts';

vi.setConfig({ testTimeout: runs(120_000).numRuns });

const server = serverForFile();
const IDLE: Scratch = { clock: NEW_CLOCK, drafts: [] };
const MEGABYTE = 2 ** 20;
const OPENED_OR_REFUSED = /^(200|400 notASave|400 newerSave)$/;

let sound: { bytes: Buffer; entries: Entries };
let files = 0;
const scratch = () => join(server.data, `file-${files++}`);
const remove = (gameId: string) => server.host.request('DELETE', `/api/games/${gameId}`);

beforeAll(async () => {
  const { gameId, aurora, master } = await startedGame(server);
  await play(aurora, courseTo(3, 3));
  await master.give({ type: 'pause' });
  const bytes = await exportGame(server, gameId);
  await remove(gameId);
  sound = { bytes, entries: entriesIn(bytes) };
});

const unpacked = (): Entries => JSON.parse(JSON.stringify(sound.entries));

const packed = (entries: Entries) => bytesOf(rowsOf(entries));

/** A file is refused and leaves nothing, or it opens; either way the host's list and every other game are unharmed. */
async function expectNoHarm(file: Uint8Array) {
  const reply = await importGame(server, file);
  expect(readdirSync(join(server.data, 'host', 'transit'))).toEqual([]);
  const other = await newGame(server);
  await (await other.join('aurora')).view();
  expect(outcome(await new Client(server.url).request('GET', '/api/view'))).toBe('401 unknownToken');
  const { games } = await server.host.get<GameList>('/api/games');
  expect(games).toHaveLength(reply.status === 200 ? 2 : 1);
  for (const { gameId, title, crews, savedAt, round, token } of games) {
    expect([title, ...crews.map(({ name }) => name ?? '')].filter((text) => typeof text !== 'string')).toEqual([]);
    expect([new Date(savedAt).getTime(), typeof round]).toEqual([savedAt, 'number']);
    const master = new Client(server.url, token);
    await Promise.all([master.view(), master.log()]);
    // It walks the whole history, and must come to an end.
    await master.request('GET', '/api/debrief');
    await remove(gameId);
  }
  return outcome(reply);
}

async function refusalOf(file: Uint8Array) {
  const reply = await importGame(server, file);
  return [outcome(reply), reply.body.error?.message];
}

test('the file that the others are made from opens', async () => {
  expect(await expectNoHarm(packed(unpacked()))).toBe('200');
});

const last = (entries: Entries) => entries.at(-1);
const roster = (entries: Entries) => entries.findLast(({ entry }) => entry.roster).entry.roster;

test.each<[string, (entries: Entries) => object, object]>([
  ['an entry that is its own parent', (all) => last(all).entry, { parent: 6 }],
  ['an entry out of its place', (all) => all[1].entry, { n: 3 }],
  ['an undo that leads nowhere', (all) => last(all).entry.marks, { undoTo: 99 }],
  ['a date that is none', (all) => last(all).entry, { savedAt: 1e300 }],
  ['a Master with an empty token', roster, { masterToken: '' }],
  ['a room with no list of seats', (all) => roster(all).rooms[0], { seats: null }],
  ['a title that is no text', (all) => last(all).world, { title: { a: 1 } }],
  ['a map past the limit', (all) => last(all).world, { map: { width: 1e9, height: 1e9 } }],
])('%s is refused, though its checksums are right', async (_what, part, changes) => {
  const entries = unpacked();
  Object.assign(part(entries), changes);
  expect(await expectNoHarm(packed(entries))).toBe('400 notASave');
});

const HUGE = 1e9;
const withDraft = (values: object) => ({ ...IDLE, drafts: [['aurora', { ...BLANK_DRAFT, values }]] }) as Scratch;
const undoPoint = (all: Entries) => all[last(all).entry.marks.undoTo].world;
const moved = (all: Entries) => all.flatMap(({ entry }) => entry.events).find(({ news }) => news.type === 'moved').news;

test.each<[string, (entries: Entries) => object, object]>([
  ['ships[0].power.shields', (all) => last(all).world.ships[0].power, { shields: HUGE }],
  ['ships[0].power.radar', (all) => last(all).world.ships[0].power, { radar: String(HUGE) }],
  ['ships[1].limits.turrets', (all) => undoPoint(all).ships[1].limits, { turrets: HUGE }],
  ['ships[2].energy', (all) => all[0].world.ships[2], { energy: HUGE }],
  ['ships[0].knowledge.contacts[0].at.x', (all) => last(all).world.ships[0].knowledge.contacts[0].at, { x: HUGE }],
  ['tuning.pod.rescue.speed', (all) => last(all).world.tuning.pod.rescue, { speed: HUGE }],
  ['bodies[0].quirk.speed', (all) => last(all).world.bodies[0], { quirk: { type: 'creature', speed: HUGE } }],
  [
    'twists[0].effects[0].thing.limits.shields',
    (all) => last(all).world,
    { twists: [{ when: {}, effects: [{ thing: { id: 'a', at: { x: 0, y: 0 }, limits: { shields: HUGE } } }] }] },
  ],
  ['news.to.x', moved, { to: { x: HUGE, y: 0 } }],
])('an impossible %s is refused, and named', async (figure, part, changes) => {
  const entries = unpacked();
  Object.assign(part(entries), changes);
  expect(await refusalOf(packed(entries))).toEqual(['400 notASave', expect.stringContaining(figure)]);
});

test.each<[string, Scratch]>([
  ['drafts[0][1].values.turrets', withDraft({ turrets: HUGE })],
  ['drafts[0][1].values.speed', withDraft({ speed: HUGE })],
  ['clock.usedMs', { ...IDLE, clock: { ...NEW_CLOCK, usedMs: -HUGE } }],
])('an impossible %s is refused, and named', async (figure, odd) => {
  expect(await refusalOf(bytesOf(rowsOf(unpacked()), odd))).toEqual(['400 notASave', expect.stringContaining(figure)]);
});

test('a game at the edge of all that the Master and a crew may ask for is imported', async () => {
  const { gameId, master, aurora } = await startedGame(server);
  const power = { shields: MOST.figure, speed: 0, turrets: 0, radar: 0 };
  const limits = Object.fromEntries([...EQUIPMENT, 'hull', 'energy'].map((key) => [key, MOST.figure]));
  await master.give({ type: 'edit', thing: 'corvo', changes: { limits, hull: MOST.figure, power, skill: -2 } });
  const { thing } = await master.give({ type: 'create', thing: { kind: 'station', at: { x: 2, y: 2 }, fee: 0 } });
  await master.give({ type: 'edit', thing: 'aurora', changes: { limits, hull: MOST.figure, energy: MOST.figure } });
  await master.give({ type: 'edit', thing: thing!, changes: { upgradePrice: 0 } });
  for (let turn = 0; turn < 3; turn++) await play(master, { power: { ...NO_POWER, radar: 1 } });
  const contact = contactAt(await aurora.view(), 2, 2);
  const action = { type: 'buy', upgrade: { shields: 3 } } as const;
  await play(aurora, { power: { ...NO_POWER, speed: 1 }, move: { type: 'dock', contact }, action });
  expect((await aurora.view()).ship.limits.shields).toBe(MOST.figure + 3);
  const link = await Link.open(aurora);
  await link.edit({ type: 'set', part: 'move', value: { type: 'course', to: { x: HUGE, y: -HUGE } } });
  link.close();
  await master.give({ type: 'pause' });
  const bytes = await exportGame(server, gameId);
  await remove(gameId);
  expect(await expectNoHarm(bytes)).toBe('200');
});

test.each([
  ['a gigabyte of nothing', () => Buffer.concat(Array(1024).fill(gzipSync(Buffer.alloc(MEGABYTE))))],
  ['more values than the heap holds', () => gzipSync(`[${'{},'.repeat(20 * MEGABYTE)}0]`, { level: 1 })],
])('a world that unzips to %s is refused', async (_what, zipped) => {
  const [entry, world] = [JSON.stringify(sound.entries[0].entry), zipped()];
  expect(await expectNoHarm(bytesOf([[0, sumOf(entry, world), entry, world, null]]))).toBe('400 notASave');
});

test('a file that would open only by taking a gigabyte outside the heap is refused', async () => {
  const file = scratch();
  writeFileSync(file, sound.bytes);
  new Database(file).exec(`
    ALTER TABLE entries RENAME sum TO kept;
    ALTER TABLE entries ADD sum ANY AS (kept + 0 * length(hex(zeroblob(400000000 * (n = 0)))))`);
  expect(await expectNoHarm(readFileSync(file))).toBe('400 notASave');
});

test('junk anywhere in a well-checksummed file harms nothing', async () => {
  const entries = unpacked();
  const { entry, world } = last(entries);
  const changed = fc.oneof(
    spoilt(fc.constant({ ...entry, roster: roster(entries) })).map((odd) => ({ entry: odd, world })),
    spoilt(fc.constant(world)).map((odd) => ({ entry, world: odd })),
  );
  const property = fc.asyncProperty(changed, async (odd) => {
    expect(await expectNoHarm(packed([...entries.slice(0, -1), odd]))).toMatch(OPENED_OR_REFUSED);
  });
  await fc.assert(property, { ...runs(8), endOnFailure: true });
});

test('bytes changed anywhere in a file harm nothing', async () => {
  // Half of them fall in a page's header, where SQLite keeps its own order.
  const anywhere = fc.noBias(fc.nat(sound.bytes.length - 1));
  const place = fc.oneof(
    anywhere,
    anywhere.map((at) => at - (at % 4096) + (at % 120)),
  );
  const property = fc.asyncProperty(fc.array(fc.tuple(place, fc.nat(255)), { minLength: 1 }), async (changes) => {
    const file = Buffer.from(sound.bytes);
    for (const [at, byte] of changes) file[at] = byte;
    expect(await expectNoHarm(file)).toMatch(OPENED_OR_REFUSED);
  });
  await fc.assert(property, { ...runs(6), endOnFailure: true });
});
