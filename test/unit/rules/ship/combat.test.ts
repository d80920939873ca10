import { expect, test } from 'vitest';
import type { News } from '../../../../src/rules/model/news.ts';
import { phasers, type Plan, play, power, refusal, SURE_HITS, torpedoes } from '../../../support/rules/game.ts';

/** Both face north, so each has the other on its flank unless the case says otherwise. */
const duel = (a = {}, b = {}, rest = {}) =>
  play({ ships: { a: { at: 'E5', power: { radar: 6 }, ...a }, b: { at: 'G5', ...b } }, ...rest });
const TORPEDO: Plan = { turrets: 1, action: torpedoes(1, 'b') };
const PHASER: Plan = { action: phasers(1, 'b') };

type Shot = Extract<News, { type: 'fired' }>;
const aimOf = (game: ReturnType<typeof duel>, plan: Plan) =>
  (game.order('a', plan).told('a', 'fired')[0] as Shot).factors.aim;

test.each([
  ['F5', 61, 85],
  ['G5', 57, 65],
  ['H5', 53, 45],
])('R5 distance: at %s a torpedo aims %i and a phaser %i', (at, torpedo, phaser) => {
  expect([aimOf(duel({}, { at }), TORPEDO), aimOf(duel({}, { at }), PHASER)]).toEqual([torpedo, phaser]);
});

test('R5 distance: the same cell counts as 1, and as fore', () => {
  expect(aimOf(duel({}, { at: 'E5' }), TORPEDO)).toBe(65 - 4 + 10);
});

test.each([
  ['a still shooter', { at: 'E5' }, {}, 3],
  ['the same course and speed', { at: 'E8' }, { speed: 3, to: 'E5' }, 0],
  ['opposite courses', { at: 'E3' }, { speed: 2, to: 'E5' }, 5],
])('R5 relative speed: against a target that flew 3 north, %s', (_, a, move, v) => {
  const moved = () => duel(a, { at: 'G8' }).skipTo('b').order('b', { speed: 3, to: 'G5' });
  expect(aimOf(moved(), { ...move, ...TORPEDO })).toBe(57 - 3 * v);
  expect(aimOf(moved(), { ...move, ...PHASER })).toBe(65 - v);
});

test.each([
  ['impulse', 4, 48],
  ['impulse', 1, 57],
  ['warp', 4, 57],
] as const)('R5 relative speed: a target that stays at %s %i is aimed at with %i', (drive, speed, aim) => {
  expect(aimOf(duel().skipTo('b').order('b', { drive, speed }), TORPEDO)).toBe(aim);
});

test.each([1, 3, 6])('R5 number of shots: %i torpedoes that all get through take as much hull', (count) => {
  const game = duel({}, {}, { tuning: SURE_HITS }).order('a', { turrets: 6, action: torpedoes(count, 'b') });
  expect(game.ship('b').hull).toBe(12 - count);
});

test('R5 number of shots: torpedoes up to the armed turrets, and phasers up to the banks with no turret', () => {
  const fire = (plan: Plan) => refusal(() => duel().order('a', plan));
  expect(fire({ turrets: 2, action: torpedoes(3, 'b') })).toEqual({ code: 'tooManyTorpedoes', most: 2 });
  expect(fire({ turrets: 3, action: phasers(3, 'b') })).toEqual({ code: 'tooManyPhasers', most: 2 });
  expect(fire({ turrets: 0, action: phasers(2, 'b') })).toBeNull();
});

test.each([
  [0, 'W', 0],
  [4, 'W', 60],
  [4, 'N', 52],
  [4, 'E', 36],
  [6, 'W', 85],
])('R5 shields and the target’s hull: %i points, facing %s, stop %i from the west', (shields, facing, stop) => {
  const game = duel({}, { facing, power: { shields } }).order('a', TORPEDO);
  expect(game.told('b', 'struck')).toMatchObject([{ factors: { shields, stop } }]);
});

test.each([
  [-2, 47],
  [1, 62],
  [2, 67],
])('R5 skill %i aims %i', (skill, aim) => {
  expect(aimOf(duel({ skill }), TORPEDO)).toBe(aim);
});

test.each([
  ['E', 67],
  ['S', 57],
  ['W', 47],
])('R5 the shooter’s hull: facing %s, it aims %i at a target to the east', (facing, aim) => {
  expect(aimOf(duel({ facing }), TORPEDO)).toBe(aim);
});

test('R5 aim is kept within 5 and 95', () => {
  expect(aimOf(duel({ facing: 'E', skill: 2 }, { at: 'F5' }), PHASER)).toBe(95);
  const dodging = duel({ facing: 'W', skill: -2 }, { at: 'E5' }).skipTo('b');
  dodging.order('b', { speed: 6, to: 'K5' });
  // Flying 3 west with the target 9 astern: 65 - 36 - 27 - 10 - 10.
  dodging.master({ type: 'edit', thing: 'a', changes: { limits: { radar: 9, hull: 13 }, hull: 13 } });
  expect(aimOf(dodging, { ...TORPEDO, radar: 9, speed: 3, to: 'B5' })).toBe(5);
});

test('R5 over 2,000 shots at aim 57 and stop 52, the dice keep to the odds', () => {
  const limits = { hull: 9999, energy: 9999, turrets: 1000 };
  const game = duel({ limits }, { limits, power: { shields: 4 } });
  for (let turn = 0; turn < 2; turn++) {
    game.master({ type: 'edit', thing: 'a', changes: { energy: 9999 } });
    game.order('a', { turrets: 1000, action: torpedoes(1000, 'b') }).skipTo('a');
  }
  const total = (key: 'hits' | 'damage') =>
    (game.told('a', 'fired') as Shot[]).reduce((sum, shot) => sum + shot[key], 0);
  // Three standard deviations are 66 hits and 60 hull.
  expect(Math.abs(total('hits') - 1140)).toBeLessThan(66);
  expect(Math.abs(total('damage') - 547)).toBeLessThan(60);
  expect(game.ship('b').hull).toBe(9999 - total('damage'));
});

test('R5 each crew’s report shows shots, hits, damage and its own factors alone', () => {
  const game = duel({ skill: 1 }, { power: { shields: 2 } }, { tuning: SURE_HITS });
  game.order('a', { turrets: 2, action: torpedoes(2, 'b') });
  const [fired, struck] = [...game.told('a', 'fired'), ...game.told('b', 'struck')] as Shot[];
  for (const report of [fired, struck]) expect(report).toMatchObject({ shots: 2, hits: 2, damage: 2 });
  expect(fired?.factors).toEqual({ distance: 2, relativeSpeed: 0, skill: 1, side: 'flank', aim: 100 });
  expect(struck?.factors).toEqual({ shields: 2, side: 'flank', stop: 0 });
});

test('R5 phasers reach 3 cells', () => {
  expect(refusal(() => duel({}, { at: 'I5' }).order('a', PHASER))).toEqual({
    code: 'outOfRange',
    distance: 4,
    range: 3,
  });
});

test('R13 the target must be within the ordered radar after the move', () => {
  const fire = (plan: Plan) => refusal(() => duel().order('a', { ...TORPEDO, ...plan }));
  expect(fire({ radar: 1 })).toEqual({ code: 'beyondRadar', distance: 2, radar: 1 });
  expect(fire({ radar: 2, speed: 1, to: 'D5' })).toEqual({ code: 'beyondRadar', distance: 3, radar: 2 });
  expect(fire({ radar: 0, speed: 2, to: 'G5' })).toEqual({ code: 'beyondRadar', distance: 0, radar: 0 });
  expect(fire({ radar: 1, speed: 1, to: 'F5' })).toBeNull();
});

test.each(['planet', 'station', 'wreck', 'unknown'])('R5 only ships are fired on, not a %s', (kind) => {
  const game = duel({}, {}, { things: { x: { kind, at: 'E4' } } });
  expect(refusal(() => game.order('a', { action: phasers(1, 'x') }))).toEqual({
    code: 'wrongKind',
    deed: 'fire',
    kind,
  });
});

test('R6 a target fires back with every armed turret, by the torpedo’s formula', () => {
  const game = duel({}, { skill: 2, facing: 'W', power: power(0, 0, 4, 3) }).order('a', PHASER);
  expect(game.told('b', 'fired')).toMatchObject([
    { weapon: 'torpedo', shots: 4, returned: true, factors: { aim: 77 } },
  ]);
});

test('R6 the only way not to fire back is to keep the turrets off', () => {
  const game = duel({}, {}, { tuning: SURE_HITS }).order('a', TORPEDO);
  expect([game.told('b', 'fired'), game.ship('a').hull]).toEqual([[], 12]);
});

test('R6 return fire is not itself returned, and the attacker’s shields work at no cost', () => {
  const game = duel({}, { power: { turrets: 2 } }).order('a', { ...power(3, 0, 3, 3), action: torpedoes(1, 'b') });
  expect(game.told('a', 'fired')).toHaveLength(1);
  expect(game.told('a', 'struck')).toMatchObject([{ shots: 2, cost: 0, factors: { stop: 39 } }]);
  expect(game.ship('a').energy).toBe(500 - 9 - 5);
});

test('R6 a ship fires back as it dies, and both may die', () => {
  const game = duel({ hull: 4, power: { radar: 2 } }, { hull: 4, power: power(0, 0, 4, 0) }, { tuning: SURE_HITS });
  game.master({ type: 'edit', thing: 'a', changes: { limits: { phasers: 4 } } });
  game.order('a', { action: phasers(4, 'b') });
  expect([game.ship('a').kind, game.ship('b').kind]).toEqual(['pod', 'pod']);
});

test('R6 a ship fires back beyond its radar, and learns the attacker’s cell but not its name', () => {
  const game = duel({}, { at: 'J5', power: power(0, 0, 2, 1) }, { tuning: SURE_HITS }).order('a', TORPEDO);
  expect(game.ship('a').hull).toBe(10);
  expect(game.told('b', 'struck')).toMatchObject([{ by: null, from: { x: 4, y: 4 } }]);
  expect(game.view('b')).toMatchObject({ gunfire: { at: { x: 4, y: 4 } }, sheet: { contacts: [] }, offRadar: [] });
});

test('R6 a ship that does not fire back learns nothing of an attacker beyond its radar', () => {
  const game = duel({}, { at: 'J5' }).order('a', TORPEDO);
  expect(game.told('b', 'struck')).toMatchObject([{ by: null, from: null }]);
  expect(game.view('b').gunfire).toBeNull();
});
