import { expect, test } from 'vitest';
import { Debriefs } from '../../../../src/server/debriefs.ts';
import { debriefOf, type DebriefSource } from '../../../../src/table/history/debrief.ts';
import { duel, STAY } from './games.ts';
import { seated } from './played.ts';

/** A game under way, whose debriefs are made in this thread. `made` has the number of frames of each. */
function watched(failures = 0) {
  const game = seated(duel());
  game.give('master', { type: 'start' });
  const made: number[] = [];
  const debriefs = new Debriefs({
    async run(makeTask: () => DebriefSource) {
      await Promise.resolve();
      if (made.push((await debriefOf(makeTask())).frames.length) <= failures) throw new Error('Out of memory');
      return { en: new Uint8Array(), it: new Uint8Array(), page: new Uint8Array() };
    },
  });
  return { game, made, ask: () => debriefs.of(game.table.journal) };
}

test('all who ask share one piece of work, until the game has a new entry', async () => {
  const { game, made, ask } = watched();
  await Promise.all(Array.from({ length: 30 }, ask));
  await ask();
  expect(made).toEqual([1]);
  game.play(STAY);
  await Promise.all([ask(), ask()]);
  expect(made).toEqual([1, 2]);
});

test('work that has not begun takes in new entries, so that no queue builds up', async () => {
  const { game, made, ask } = watched();
  await Promise.all([STAY, STAY, STAY].map((order) => (game.play(order), ask())));
  expect(made).toEqual([4]);
});

test('work that has failed is tried afresh', async () => {
  const { ask } = watched(1);
  await expect(ask()).rejects.toThrow('Out of memory');
  await expect(ask()).resolves.toHaveProperty('page');
});
