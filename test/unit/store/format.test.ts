import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMAT } from '../../../src/store/format.ts';
import { Connection, versionOf } from '../../../src/store/sqlite.ts';
import { courseTo } from '../../support/scenario.ts';
import { inLobby, underWay } from '../../support/table/sittings.ts';

function filesBeside(file: string) {
  const folder = dirname(file);
  return readdirSync(folder).map((name) => [name, readFileSync(join(folder, name)).toString('base64')]);
}

function stampNewer(file: string) {
  const bytes = readFileSync(file);
  bytes.writeUInt32BE(FORMAT + 1, 60);
  writeFileSync(file, bytes);
}

test('the file and each entry carry the format, even if the server never stopped cleanly', () => {
  const game = underWay();
  game.play();
  const entries = game.table.journal.head.n + 1;
  game.crash(() => {
    expect(versionOf(game.file)).toBe(FORMAT);
    const db = new Connection(game.file);
    expect(db.row("SELECT count(*), sum(entry ->> 'format' = ?) FROM entries", FORMAT)).toEqual([entries, entries]);
    db.close();
  });
});

test.each(['restart', 'crash'] as const)('a newer format is refused after a %s, and no byte changes', (stop) => {
  const game = underWay();
  game.play();
  let before: unknown;
  game[stop](() => {
    stampNewer(game.file);
    before = filesBeside(game.file);
  });
  expect([game.registry.games, game.registry.unreadable]).toEqual([[], [{ file: game.file, reason: 'newer' }]]);
  game.restart();
  expect(filesBeside(game.file)).toEqual(before);
});

test.each(['restart', 'crash'] as const)('a paused game opens after a %s exactly as it was', (stop) => {
  const game = inLobby();
  game.give('master', { type: 'start' });
  game.play(courseTo(3, 3));
  game.give('master', { type: 'message', text: "'); DROP TABLE entries; -- \0 \u001B[2J \uD83D città 🚀" });
  game.give('master', { type: 'pause' });
  const shown = () => [game.master, game.log(null), game.view('aurora'), game.log('aurora')];
  const before = shown();
  game[stop]();
  expect(shown()).toEqual(before);
});

test('a game whose creation was cut short is neither listed nor reported', () => {
  const game = underWay();
  game.restart(() => writeFileSync(join(dirname(game.file), 'other.plancia.new'), 'SQLite format 3\0'));
  expect([game.registry.games.length, game.registry.unreadable]).toEqual([1, []]);
});

test.skipIf(process.platform === 'win32')('other users of the laptop cannot read the saves or the host’s token', () => {
  const { data } = underWay();
  expect(['games', 'host'].map((name) => statSync(join(data, name)).mode & 0o777)).toEqual([0o700, 0o700]);
});
