import { expect, test } from 'vitest';
import { cell, phasers, play, refusal, SURE_HITS } from '../../../support/rules/game.ts';

const quest = (mission: object, others = {}) =>
  play({
    ships: { a: { at: 'E5', goal: mission }, b: { at: 'F5', goal: { reach: 'Z26' } }, ...others },
    things: {
      vesta: { kind: 'planet', at: 'E3' },
      port: { kind: 'station', at: 'C5' },
      hulk: { kind: 'wreck', at: 'D4' },
    },
    tuning: SURE_HITS,
  });
type Quest = ReturnType<typeof quest>;
const winner = (game: Quest) => game.view('b').winner?.name ?? null;
const fly = (game: Quest, to: string) => game.skipTo('a').order('a', { speed: 4, to });
const PREY = { at: 'E6', hull: 3 };
const RAIDER = { m: { ...PREY, control: 'master' as const } };

test('R1 each crew sees its own mission and no other', () => {
  const game = quest({ reach: 'A1' });
  expect(game.view('a').mission?.goal).toMatchObject({ at: cell('A1') });
  expect(JSON.stringify(game.view('a'))).not.toContain(JSON.stringify(cell('Z26')));
});

test('R1 the first crew to complete its mission wins, and the game ends', () => {
  const game = fly(quest({ reach: 'E8' }), 'E8');
  expect(game.view('b')).toMatchObject({ status: 'over', winner: { name: 'A' }, turn: null });
});

test('R1 to reach is to end a turn there: not to fly over it, to start there, or to be put there', () => {
  expect(winner(fly(quest({ reach: 'E7' }), 'E9'))).toBeNull();
  expect(winner(fly(quest({ reach: 'E5' }), 'E9'))).toBeNull();
  const game = quest({ reach: 'A1' });
  game.master({ type: 'edit', thing: 'a', changes: { at: cell('A1') } });
  expect(winner(game)).toBeNull();
  expect(winner(game.order('a'))).toBe('A');
});

test.each([
  ['orbit', { orbit: 'vesta' }, { orbit: 'vesta' }, 'E3'],
  ['dock', { dock: 'port' }, { dock: 'port' }, 'C5'],
  ['come alongside', { dock: 'hulk' }, { dock: 'hulk' }, 'D4'],
])('R1 to %s takes the manoeuvre, and not just the cell', (_, mission, plan, at) => {
  const game = fly(quest(mission), at);
  expect(winner(game)).toBeNull();
  expect(winner(game.skipTo('a').order('a', plan))).toBe('A');
});

test('R1 “all” takes every goal in any order, and what is done stays done', () => {
  const game = fly(fly(quest({ all: [{ reach: 'E7' }, { reach: 'E9' }] }), 'E9'), 'G9');
  expect(game.view('a').mission).toMatchObject({ done: 1, of: 2 });
  expect(winner(fly(game, 'E7'))).toBe('A');
});

test('R1 “any” takes one goal', () => {
  expect(winner(fly(quest({ any: [{ reach: 'A1' }, { reach: 'E9' }] }), 'E9'))).toBe('A');
});

test('R1 a sequence takes its goals in their order', () => {
  const game = fly(fly(quest({ sequence: [{ reach: 'E7' }, { reach: 'E9' }] }), 'E9'), 'E7');
  expect(game.view('a').mission).toMatchObject({ done: 1, of: 2 });
  expect(winner(fly(game, 'E9'))).toBe('A');
});

test.each([
  [0, 'A'],
  [1, 'A'],
  [2, null],
])('R1 “destroy” counts for a crew that damaged the ship %i rounds before: %s', (rounds, won) => {
  const game = quest({ destroy: 'm' }, RAIDER).order('a', { action: phasers(1, 'm') });
  for (let round = 0; round < rounds; round++) game.order('b').skipTo('b');
  expect(winner(game.order('b', { action: phasers(2, 'm') }))).toBe(won);
});

test('R1 “destroy” counts damage done by return fire', () => {
  const game = quest({ destroy: 'c' }, { c: PREY }).order('a', { turrets: 3 }).skipTo('c');
  expect(winner(game.order('c', { action: phasers(1, 'a') }))).toBe('A');
});

test('R1 when another destroys the Master’s ship, the Master is told that the goal is impossible', () => {
  const game = quest({ destroy: 'm' }, { m: { ...RAIDER.m, hull: 2 } }).skipTo('b');
  game.order('b', { action: phasers(2, 'm') });
  expect(game.queue).toMatchObject([{ kind: 'impossible', ship: { id: 'a' }, target: { id: 'm' } }]);
});

test('R1 when a crew loses its ship otherwise, the goal passes to its next ship', () => {
  const game = quest({ destroy: 'c' }, { c: PREY })
    .skipTo('c')
    .order('c', { action: { type: 'abandon' } });
  for (let turn = 0; turn < 5; turn++) game.skipTo('c').order('c');
  expect([winner(game), game.queue]).toEqual([null, []]);
  game.master({ type: 'edit', thing: 'c', changes: { hull: 2 } });
  expect(winner(game.skipTo('a').order('a', { action: phasers(2, 'c') }))).toBe('A');
});

test('R1 if one order completes two missions, the acting crew wins', () => {
  const game = quest({ destroy: 'm' }, { c: { at: 'D5', goal: { destroy: 'm' } }, ...RAIDER });
  game
    .order('a', { action: phasers(1, 'm') })
    .skipTo('c')
    .order('c', { action: phasers(2, 'm') });
  expect(game.world.ending).toMatchObject({ winner: 'c', standings: [{ ship: 'c' }, { ship: 'a' }, { ship: 'b' }] });
});

test('R1 goals are checked after an edit too', () => {
  const game = quest({ destroy: 'm' }, RAIDER).order('a', { action: phasers(1, 'm') });
  game.master({ type: 'edit', thing: 'm', changes: { hull: 0 } });
  expect(winner(game)).toBe('A');
});

test('R1 a ship cannot hand over an item that it does not carry', () => {
  const game = play({ ships: { a: { at: 'A1', cargo: ['Map'] }, b: { at: 'B1' } } });
  const action = { type: 'deliver', contact: 'b', item: 'Gold' } as const;
  expect(refusal(() => game.order('a', { action }))).toEqual({ code: 'notInHold' });
});
