import { expect, test } from 'vitest';
import { cell, phasers, type Plan, play, power, SURE_HITS } from '../../../support/rules/game.ts';

/** A has given this order, and is on turn again. */
const after = (plan: Plan, a = {}) =>
  play({
    ships: { a: { at: 'E5', ...a }, b: { at: 'F5' } },
    things: { vesta: { kind: 'planet', at: 'E3' }, port: { kind: 'station', at: 'C5' } },
    tuning: SURE_HITS,
  })
    .order('a', plan)
    .skipTo('a');

test('T4 the ship repeats its last power and displacement, and never its action', () => {
  const game = after({ ...power(2, 3, 1, 4), to: 'G6', action: phasers(1, 'b') }).timeOut();
  expect(game.ship('a')).toMatchObject({ at: cell('I7'), power: power(2, 3, 1, 4), energy: 500 - 16 - 15 - 16 });
  expect([game.ship('b').hull, game.world.turn?.ship]).toEqual([11, 'b']);
});

test('T4 it repeats its drive and its cloak', () => {
  const game = after({ drive: 'impulse', speed: 3, to: 'E6', facing: 'W', cloak: true }).timeOut();
  expect(game.ship('a')).toMatchObject({ at: cell('E7'), drive: 'impulse', facing: 'W', cloaked: true, energy: 426 });
});

test('T4 a ship that has never moved stays, and pays its upkeep', () => {
  expect(
    play({ ships: { a: { at: 'E5' } } })
      .timeOut()
      .ship('a'),
  ).toMatchObject({ at: cell('E5'), energy: 497 });
});

test.each([
  ['orbit', { speed: 2, orbit: 'vesta' }, 'E3'],
  ['landed', { speed: 2, land: 'vesta' }, 'E3'],
  ['docked', { speed: 2, dock: 'port' }, 'C5'],
  ['alongside', { speed: 1, dock: 'b' }, 'F5'],
])('T4 a ship that is %s stays there', (berth, plan, at) => {
  expect(after(plan).timeOut().view('a').ship).toMatchObject({ berth, at: cell(at) });
});

test('T4 at the edge it stops, and its speed becomes 0', () => {
  const game = after({ speed: 3, to: 'B5' }).timeOut();
  expect(game.ship('a')).toMatchObject({ at: cell('A5'), power: { speed: 0 } });
  const { energy } = game.ship('a');
  expect(game.skipTo('a').timeOut().ship('a')).toMatchObject({ at: cell('A5'), energy: energy - 3 });
});

test('T4 if it cannot pay, it first drops the cloak', () => {
  // The first order costs (3 + 4) × 2 + 25 = 39, and leaves 11.
  const game = after({ speed: 2, to: 'E7', cloak: true }, { energy: 50 }).timeOut();
  expect(game.ship('a')).toMatchObject({ at: cell('E9'), cloaked: false, power: power(0, 2, 0, 3), energy: 4 });
});

test('T4 then it sheds power, and follows its line as far as the speed left allows', () => {
  // 2 + 3 + 25 leaves 10. Speed goes 5, 4, 3, then on the tie with radar 2, which costs 9.
  const game = after({ ...power(2, 5, 0, 3), to: 'E10' }, { energy: 40 }).timeOut();
  expect(game.ship('a')).toMatchObject({ at: cell('E12'), power: power(2, 2, 0, 3), energy: 1 });
});

test('T4 with no energy at all it switches everything off and stays', () => {
  const game = after({ speed: 2, to: 'E7' }, { energy: 7 }).timeOut();
  expect(game.ship('a')).toMatchObject({ at: cell('E7'), power: power(0, 0, 0, 0), energy: 0 });
});
