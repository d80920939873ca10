import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { standingsOf } from '../../../src/rules/missions/standings.ts';
import { toFormat2 } from '../../../src/store/migrations/format-2.ts';
import { folderOf } from '../../corpus/files.ts';
import { entriesIn } from '../../support/table/saves.ts';

const BARE_WORLD = { ending: null, channels: [], tuning: {} };

const step = (part: 'news' | 'ship' | 'world', old: object, world: object = {}) =>
  toFormat2.steps[part]!({ ...(part === 'world' && BARE_WORLD), ...old } as never, world as never);

/** Two crews with one objective of two done, of which the first has won. */
const ended = (a: object, b: object, finishers: string[] = []) => ({
  status: 'over',
  revealed: true,
  finishers,
  ships: [
    { id: 'a', ...a },
    { id: 'b', ...b },
  ],
  ending: {
    winner: 'a',
    standings: ['a', 'b'].map((ship) => ({ ship, done: 1 + Number(finishers.includes(ship)), of: 2 })),
  },
});

test.each([
  ['hull', ended({ hull: 9, energy: 1 }, { hull: 8, energy: 2 }), [{ hull: 9 }, { hull: 8 }]],
  ['energy', ended({ hull: 9, energy: 2 }, { hull: 9, energy: 1 }), [{ energy: 2 }, { energy: 1 }]],
  [null, ended({ hull: 9, energy: 2 }, { hull: 9, energy: 1 }, ['a']), [{ done: 2 }, { done: 1 }]],
])('an old ending gains its lead (%s), in the world and in the log', (lead, world, standings) => {
  expect(step('world', world)).toMatchObject({ revealed: true, ending: { winner: 'a', lead, standings } });
  expect(step('news', { type: 'over' }, world)).toEqual({ type: 'over', lead: lead ?? undefined });
});

const lastWorldOf = (name: string) => entriesIn(readFileSync(join(folderOf(1), `${name}.plancia`))).at(-1)!.world;

test('the standings of a real old save come out as today’s rules would write them', () => {
  const world = lastWorldOf('won');
  expect(world.ending?.standings).toEqual(standingsOf(world));
});

test('an old ranking stays as it was declared, though today a crew taken off the map would come last', () => {
  expect(lastWorldOf('out-of-rounds').ending?.standings).toMatchObject([
    { ship: 'idra', energy: 9000 },
    { ship: 'aurora', energy: 8988 },
    { ship: 'corvo', energy: 88 },
  ]);
});

test('an old game that was revealed while still in play is closed again', () => {
  expect(step('world', { status: 'paused', revealed: true })).toMatchObject({
    revealed: false,
  });
});

test('an old game has no deals, and no offer on a channel that was open', () => {
  expect(step('world', { channels: [{ id: 'channel-1' }] })).toMatchObject({
    deals: [],
    channels: [{ id: 'channel-1', offer: null, offers: 0 }],
  });
});

test('a paper crew’s waiting news is numbered on from what had been carried', () => {
  const [first, second] = [{ type: 'shed' }, { type: 'go' }];
  expect(step('ship', { carried: 3, uncarried: [first, second], issued: { turns: 1 } })).toMatchObject({
    uncarried: [
      { n: 4, news: first },
      { n: 5, news: second },
    ],
    issued: { turns: 1, news: 5 },
  });
});
