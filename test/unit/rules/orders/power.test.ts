import { expect, test } from 'vitest';
import { newWorld } from '../../../../src/rules/model/setup.ts';
import { CLASSES } from '../../../../src/rules/model/tuning.ts';
import { cell, play, power, refusal, SURE_HITS, torpedoes } from '../../../support/rules/game.ts';

const alone = (ship = {}) => play({ ships: { a: { at: 'M13', ...ship } } });

test('R2 a ship starts full, facing north, with skill 0 and only radar 3 on', () => {
  expect(alone().ship('a')).toMatchObject({ hull: 12, energy: 500, facing: 'N', skill: 0, power: power(0, 0, 0, 3) });
});

test('R2 a ship is a cruiser unless the scenario gives its class', () => {
  const ships = [
    { id: 'a', at: cell('A1') },
    { id: 'b', at: cell('A1'), class: 'scout' as const },
  ];
  const world = newWorld({ title: 'Classes', map: { width: 5, height: 5 }, ships }, 1);
  expect(world.ships.map((ship) => ship.limits)).toEqual([CLASSES.cruiser, CLASSES.scout]);
});

test('R2 the builder race gives a skill from -2 to +2, which the scenario may override', () => {
  expect(alone({ race: 'oruvai' }).ship('a').skill).toBe(-2);
  expect(alone({ race: 'zhaur' }).ship('a').skill).toBe(2);
  expect(alone({ race: 'zhaur', skill: 0 }).ship('a').skill).toBe(0);
});

test('R2 radar sees as many cells as its power', () => {
  const game = play({ ships: { a: { at: 'A1' }, b: { at: 'D1' }, c: { at: 'E1' } } });
  expect(game.sheet('a')).toEqual(['B at D1']);
  expect(game.order('a', { radar: 4 }).sheet('a')).toEqual(['B at D1', 'C at E1']);
});

test('R2 radar 0 sees nothing, not even its own cell', () => {
  const game = play({ ships: { a: { at: 'A1' }, b: { at: 'A1' } } });
  expect(game.sheet('a')).toEqual(['B at A1']);
  expect(game.order('a', { radar: 0 }).sheet('a')).toEqual([]);
});

test.each(['shields', 'speed', 'turrets', 'radar'])('R3 %s may be set to the limit, and no higher', (system) => {
  const game = alone();
  expect(refusal(() => game.order('a', { [system]: 7 }))).toEqual({ code: 'overLimit', system, value: 7, limit: 6 });
  expect(game.order('a', { [system]: 6 }).ship('a').power).toMatchObject({ [system]: 6 });
});

test('R3 a ship with six turrets may keep three armed', () => {
  const { ship } = alone().order('a', { turrets: 3 }).view('a');
  expect([ship.power.turrets, ship.limits.turrets]).toEqual([3, 6]);
});

test.each([
  [4, 4, 2, 2],
  [3, 3, 3, 3],
  [0, 0, 6, 6],
  [1, 1, 2, 2],
])('R4 hull 12 carries the rulebook’s shields %i, speed %i, turrets %i, radar %i', (...set) => {
  expect(
    alone()
      .order('a', power(...set))
      .ship('a').power,
  ).toEqual(power(...set));
});

test('R4 hull 12 does not carry 13', () => {
  expect(refusal(() => alone().order('a', power(4, 4, 3, 2)))).toEqual({ code: 'overHull', total: 13, hull: 12 });
});

test('R4 it is the hull left that counts', () => {
  const game = alone({ hull: 7 });
  expect(refusal(() => game.order('a', power(2, 2, 2, 2)))).toEqual({ code: 'overHull', total: 8, hull: 7 });
  expect(refusal(() => game.order('a', power(2, 2, 2, 1)))).toBeNull();
});

test.each([
  ['speed first on a tie', power(3, 3, 3, 3), 1, power(3, 2, 3, 3)],
  ['then turrets', power(3, 3, 3, 3), 2, power(3, 2, 2, 3)],
  ['then radar', power(3, 3, 3, 3), 3, power(3, 2, 2, 2)],
  ['and shields last', power(3, 3, 3, 3), 4, power(2, 2, 2, 2)],
  ['from the highest setting', power(6, 1, 1, 4), 3, power(4, 1, 1, 3)],
  ['only as far as it must', power(2, 2, 2, 2), 5, power(2, 1, 2, 2)],
  ['not at all while the hull carries it', power(2, 2, 2, 2), 4, power(2, 2, 2, 2)],
])('R4 damage sheds power at once: %s', (_, before, damage, after) => {
  const game = play({ ships: { a: { at: 'A1' }, b: { at: 'B1', power: before } }, tuning: SURE_HITS });
  game.order('a', { turrets: 6, action: torpedoes(damage, 'b') });
  expect(game.ship('b')).toMatchObject({ hull: 12 - damage, power: after });
});
