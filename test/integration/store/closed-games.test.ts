import {
  copyFileSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { GameList, RoomCard } from '../../../src/protocol/api.ts';
import { DataFolder } from '../../../src/store/folder.ts';
import { Connection } from '../../../src/store/sqlite.ts';
import { GameRegistry } from '../../../src/table/game-registry.ts';
import { CLOSED_GAMES } from '../../../src/table/summary.ts';
import { smallScenario } from '../../support/scenario.ts';
import { Client, outcome } from '../../support/server/client.ts';
import { joinRoom, startedGame } from '../../support/server/game.ts';
import { Link } from '../../support/server/link.ts';
import { newSeason, nextGame, score, seasonList } from '../../support/server/season.ts';
import { newFolder, removeFolder, Server } from '../../support/server/server.ts';
import { Disk } from '../../support/table/disk.ts';
import { entriesIn } from '../../support/table/saves.ts';
import { addGame, type Sitting } from '../../support/table/sitting.ts';
import { inLobby, underWay, wait } from '../../support/table/sittings.ts';

const IDLE_SECONDS = 610;

const catalogueOf = (data: string) => join(data, 'host', 'catalogue.json');
const filesOf = ({ file }: Sitting) => readdirSync(dirname(file));
const known = ({ games }: GameRegistry) =>
  JSON.parse(JSON.stringify(games.toSorted((a, b) => a.id.localeCompare(b.id))));

/** Paused in round 2 with no page open, and noted in the catalogue by a start. */
function oldEvening() {
  const game = inLobby({ table: { turnSeconds: null } });
  game.give('master', { type: 'start' });
  for (let turn = 0; turn < 3; turn++) game.play();
  game.give('master', { type: 'pause' });
  const [summary] = known(game.registry);
  game.restart();
  return { game, summary };
}

test('a start reads no old evening, and knows of each what it did when that was open', async () => {
  const { game, summary } = oldEvening();
  const reads = vi.spyOn(Connection, 'forReading');
  game.restart();
  await game.registry.refresh();
  expect(reads.mock.calls.filter(([file]) => file === game.file)).toEqual([]);
  expect([game.registry.tables, known(game.registry), filesOf(game).length]).toEqual([[], [summary], 1]);
  expect(entriesIn(await buffer(await game.registry.exportGame(summary.id)))).toHaveLength(summary.entries);
  await game.registry.openFor(summary.rooms[0].code);
  expect(game.registry.tables).toEqual([]);

  await Promise.all(summary.tokens.map((token: string) => game.registry.openFor(token)));
  expect([game.registry.tables.length, known(game.registry)]).toEqual([1, [summary]]);
});

test('a summary that changes its shape has a new edition', () => {
  const { summary } = oldEvening();
  const keys = [summary, summary.standing, summary.standing.ships[0], summary.occasion].map((part) =>
    Object.keys(part).join(' '),
  );
  expect([CLOSED_GAMES.edition, ...keys]).toMatchInlineSnapshot(`
    [
      1,
      "id mark madeAt savedAt entries entriesLost follows title occasion status round crews masterless hostsToken screenToken tokens rooms firstCodes losses habits standing",
      "mark at title ships places",
      "id name number",
      "name startsAt picture plan",
    ]
  `);
});

test('a catalogue with a changed letter counts as none', () => {
  const { game, summary } = oldEvening();
  const file = catalogueOf(game.data);
  const text = readFileSync(file, 'utf8');
  expect(text).toContain(summary.hostsToken);
  game.restart(() => writeFileSync(file, text.replaceAll(summary.hostsToken, 'x'.repeat(32))));
  expect(known(game.registry)).toEqual([summary]);
});

test('a change that keeps a file’s size and date is noticed', () => {
  const { game } = oldEvening();
  game.restart(() => utimesSync(game.file, 1000, 1000));
  game.restart(() => {
    writeFileSync(game.file, Buffer.alloc(statSync(game.file).size));
    utimesSync(game.file, 1000, 1000);
  });
  expect([game.registry.games, game.registry.unreadable]).toEqual([[], [{ file: game.file, reason: 'damaged' }]]);
});

test('a file that has only just changed is not noted, since a further change might leave its times alone', () => {
  const game = inLobby();
  game.restart(() => vi.setSystemTime(statSync(game.file).ctimeMs + 500));
  expect(existsSync(catalogueOf(game.data))).toBe(false);
  game.restart(() => wait(2));
  expect(existsSync(catalogueOf(game.data))).toBe(true);
});

test('a deleted game leaves nothing in the catalogue', () => {
  const { game, summary } = oldEvening();
  game.registry.deleteGame(game.table);
  expect([game.registry.games, readFileSync(catalogueOf(game.data), 'utf8').includes(summary.id)]).toEqual([[], false]);
});

test('a game that is left alone closes with its draft, but not while it is played, watched or asked for', async () => {
  const game = underWay({ table: { turnSeconds: null } });
  const isOpenAfter = (seconds: number) => (wait(seconds), game.registry.tables.length === 1);
  game.table.presence.change(game.identity('aurora'), -1);
  game.edit('aurora', { type: 'set', part: 'speed', value: 1 });
  expect(isOpenAfter(IDLE_SECONDS)).toBe(true);
  game.give('master', { type: 'pause' });
  game.table.presence.change({ kind: 'master' }, 1);
  expect(isOpenAfter(IDLE_SECONDS)).toBe(true);
  game.table.presence.change({ kind: 'master' }, -1);
  const [[summary], view] = [known(game.registry), game.view('aurora')];
  wait(400);
  game.registry.playerWith(summary.hostsToken);
  expect([isOpenAfter(400), isOpenAfter(400), filesOf(game).length]).toEqual([true, false, 1]);
  expect(known(game.registry)).toEqual([summary]);
  await game.registry.openFor(summary.hostsToken);
  expect([game.registry.tables.length, game.view('aurora')]).toEqual([1, view]);
});

test.skipIf(process.platform === 'win32')('a game that is only in memory stays open until its file is whole', () => {
  const { game, summary } = oldEvening();
  const disk = new Disk();
  onTestFinished(() => disk.remove());
  expect(game.table.id).toBe(summary.id);
  rmSync(game.file);
  disk.state = 'full';
  wait(IDLE_SECONDS);
  expect(game.registry.tables).toHaveLength(1);
  disk.state = 'sound';
  wait(4);
  expect([game.registry.tables, game.registry.folder.noticesOf(summary.id)]).toMatchObject([
    [],
    [{ kind: 'rewritten' }],
  ]);
  game.crash();
  expect(known(game.registry)).toEqual([summary]);
});

test('a closed game that another program has taken is refused with the cause, and opens once that is done', async () => {
  const { game, summary } = oldEvening();
  const other = new Connection(game.file);
  other.beginWriting();
  await expect(game.registry.openFor(summary.hostsToken)).rejects.toMatchObject({ reason: 'notOpened' });
  expect(game.registry.unreadable).toEqual([{ file: game.file, reason: 'inUse' }]);
  other.close();
  await game.registry.openFor(summary.hostsToken);
  expect([game.registry.tables.length, game.registry.unreadable, known(game.registry)]).toEqual([1, [], [summary]]);
});

const STEPS = [
  'add',
  'play',
  'idle',
  'restart',
  'crash',
  'back up',
  'put back',
  'copy',
  'remove',
  'old catalogue',
] as const;

test('whatever is done to the folder, the games are those that a start with no catalogue finds', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(...STEPS), fc.nat(3)), { minLength: 12, maxLength: 20 });
  const holds = fc.asyncProperty(steps, async (taken) => {
    const { game } = oldEvening();
    const backup = newFolder();
    onTestFinished(() => removeFolder(backup));
    cpSync(game.data, backup, { recursive: true });
    for (const [n, [step, pick]] of taken.entries()) {
      const { registry, data } = game;
      const id = registry.games[pick % registry.games.length]?.id;
      const name = join('games', `${id}.plancia`);
      const isClosed = id !== undefined && !registry.folder.isOpen(id);
      if (step === 'add') addGame(registry, smallScenario());
      if (step === 'play' && id)
        (await registry.table(id)).submit({ kind: 'master' }, { id: `m${n}`, type: 'message', text: 'Hello' });
      if (step === 'idle') wait(IDLE_SECONDS + 2 * registry.tables.length);
      if (step === 'restart' || step === 'crash') game[step]();
      if (step === 'old catalogue') game.restart(() => copyFileSync(catalogueOf(backup), catalogueOf(data)));
      if (step === 'back up' && isClosed)
        for (const part of [name, catalogueOf('')]) copyFileSync(join(data, part), join(backup, part));
      if (step === 'put back' && isClosed && existsSync(join(backup, name)))
        copyFileSync(join(backup, name), join(data, name));
      if (step === 'copy' && isClosed) copyFileSync(join(data, name), join(data, 'games', `${id} ${n}.plancia`));
      if (step === 'remove' && isClosed) rmSync(join(data, name));
      await game.registry.refresh();

      const truth = newFolder();
      cpSync(join(game.data, 'games'), join(truth, 'games'), { recursive: true });
      const afresh = new GameRegistry(new DataFolder(truth), (error) => game.warnings.push(error));
      const expected = known(afresh);
      afresh.close();
      removeFolder(truth);
      expect([known(game.registry), game.registry.unreadable, game.warnings]).toEqual([expected, [], []]);
    }
    vi.clearAllTimers();
  });
  await fc.assert(holds, { seed: Number(process.env.PLANCIA_SEED ?? 1), numRuns: 6, endOnFailure: true });
});

test('after a restart the lists open no game, and each token and code opens only its own', async () => {
  const server = await Server.start();
  onTestFinished(() => server.dispose());
  const [one, two, three] = [await startedGame(server), await startedGame(server), await startedGame(server)];
  await score(one.master, ['corvo', 'idra', 'aurora']);
  await newSeason(server, 'Winter', one.gameId);
  await nextGame(one.master);
  for (const { master } of [two, three]) await master.give({ type: 'pause' });
  const { token } = await server.host.post<{ token: string }>(`/api/games/${three.gameId}/link`, {});
  const lists = async () => [await server.host.get<GameList>('/api/games'), await seasonList(server)];
  const [before, onward] = [await lists(), await one.master.get('/api/next')];
  const open = () =>
    readdirSync(join(server.data, 'games')).flatMap((name) => /^(.*)\.plancia-wal$/.exec(name)?.[1] ?? []);

  await server.restart('SIGTERM');
  expect(await lists()).toEqual(before);
  const lost = await three.master.request('GET', '/api/view');
  expect([outcome(lost), lost.body.error?.loss, open()]).toEqual(['401 unknownToken', 'linkReplaced', []]);
  expect([await one.master.get('/api/next'), open()]).toEqual([onward, [one.gameId]]);
  expect((await new Client(server.url).post<RoomCard>('/api/room', { code: two.joinCodes.aurora })).number).toBe(1);
  await joinRoom(server.url, two.joinCodes.aurora);
  expect(open().toSorted()).toEqual([one.gameId, two.gameId].toSorted());
  (await Link.open(new Client(server.url, token))).close();
  expect(open()).toHaveLength(3);
});
