import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Sitting } from '../../support/table/sitting.ts';
import { underWay, wait } from '../../support/table/sittings.ts';

const named = (game: Sitting, name: string) => game.file.replace(basename(game.file), `${name}.plancia`);

/** A game in round 3, and its file as it was in round 1. */
function withOldFile() {
  const game = underWay();
  let old = Buffer.alloc(0);
  game.restart(() => (old = readFileSync(game.file)));
  game.give('master', { type: 'resume' });
  for (let turn = 0; turn < 6; turn++) game.play();
  return { game, old };
}

const opened = ({ registry }: Sitting) => registry.games.map(({ id, round }) => [id, round]);

test.each(['0', 'zzz', 'ID copy'])('an older copy called %s is left alone, and the host is told', (name) => {
  const { game, old } = withOldFile();
  const { id } = game.table;
  const copy = () => named(game, name.replace('ID', id));
  game.crash(() => writeFileSync(copy(), old));
  expect(opened(game)).toEqual([[id, 3]]);
  expect(game.registry.folder.noticesOf(id)).toEqual([{ kind: 'olderCopy', file: copy(), newest: game.file }]);
  game.restart();
  expect(readFileSync(copy()).equals(old)).toBe(true);
  rmSync(copy());
  expect(game.registry.folder.noticesOf(id)).toEqual([]);
});

test('the newest opens even if it is the one that has been renamed, and the clock has been put back', () => {
  const { game, old } = withOldFile();
  vi.setSystemTime(Date.now() - 86_400_000);
  game.give('master', { type: 'pause' });
  game.restart(() => {
    renameSync(game.file, named(game, 'conflicted copy of a longer name'));
    writeFileSync(game.file, old);
  });
  expect(opened(game)).toEqual([['conflicted copy of a longer name', 3]]);
});

test('of two that are alike, the original opens', () => {
  const { game } = withOldFile();
  const { id } = game.table;
  game.restart(() => copyFileSync(game.file, named(game, `${id} copy`)));
  expect(opened(game)).toEqual([[id, 3]]);
});

test('of two that went on apart, the one last played opens, and merely opening one does not count', () => {
  const { game, old } = withOldFile();
  const { id } = game.table;
  let newer = Buffer.alloc(0);
  game.restart(() => {
    newer = readFileSync(game.file);
    writeFileSync(game.file, old);
    wait(60);
  });
  game.restart(() => writeFileSync(named(game, 'newer'), newer));
  expect(opened(game)).toEqual([['newer', 3]]);

  game.restart(() => rmSync(named(game, 'newer')));
  game.give('master', { type: 'resume' });
  game.restart(() => writeFileSync(named(game, 'newer'), newer));
  expect(opened(game)).toEqual([[id, 1]]);
});
