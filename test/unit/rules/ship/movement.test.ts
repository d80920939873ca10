import { expect, test } from 'vitest';
import { quoteOrder } from '../../../../src/rules/orders/quote.ts';
import { situationOf } from '../../../../src/rules/orders/situation.ts';
import { play, power, refusal } from '../../../support/rules/game.ts';

const sector = (ship = {}, planet = {}) =>
  play({
    ships: { a: { at: 'E5', ...ship }, b: { at: 'E7' } },
    things: { vesta: { kind: 'planet', at: 'H5', ...planet }, port: { kind: 'station', at: 'C5' } },
  });
const STILL = { x: 0, y: 0 };

test('R2 warp goes to any cell within speed, and no further', () => {
  expect(sector().order('a', { speed: 5, to: 'H9' }).at('a')).toBe('H9');
  expect(sector().order('a', { speed: 5, to: 'D4' }).at('a')).toBe('D4');
  expect(refusal(() => sector().order('a', { speed: 4, to: 'H9' }))).toEqual({
    code: 'tooSlow',
    distance: 5,
    speed: 4,
  });
});

test('R2 impulse goes one cell at most, whatever its speed', () => {
  expect(sector().order('a', { drive: 'impulse', speed: 1, to: 'F6' }).at('a')).toBe('F6');
  const far = refusal(() => sector().order('a', { drive: 'impulse', speed: 6, to: 'G5' }));
  expect(far).toEqual({ code: 'tooFarForImpulse', distance: 2 });
});

test('R2 only impulse lets a ship choose which way it ends facing', () => {
  expect(sector().order('a', { drive: 'impulse', speed: 1, to: 'F5', facing: 'SW' }).ship('a').facing).toBe('SW');
  const atWarp = refusal(() => sector().order('a', { speed: 1, to: 'F5', facing: 'SW' }));
  expect(atWarp).toEqual({ code: 'facingNeedsImpulse' });
});

test.each([
  ['orbit', { speed: 3, orbit: 'vesta' }, 'H5'],
  ['landed', { speed: 3, land: 'vesta' }, 'H5'],
  ['docked', { speed: 2, dock: 'port' }, 'C5'],
  ['alongside', { speed: 2, dock: 'b' }, 'E7'],
])('R13 in one turn and with no course, the computer leaves a ship %s, at speed 0', (berth, plan, at) => {
  const game = sector().order('a', plan);
  expect(game.at('a')).toBe(at);
  expect(game.view('a').ship).toMatchObject({ berth, velocity: STILL, power: { speed: 0 } });
});

test('R13 a manoeuvre carries the speed for its distance', () => {
  const slow = refusal(() => sector().order('a', { speed: 2, orbit: 'vesta' }));
  expect(slow).toEqual({ code: 'tooSlow', distance: 3, speed: 2 });
});

test('R13 for a manoeuvre alone, the speed limit rises to the radar’s', () => {
  const game = sector({ limits: { speed: 2 } });
  expect(refusal(() => game.order('a', { speed: 3, to: 'H5' }))).toMatchObject({ code: 'overLimit', limit: 2 });
  expect(refusal(() => game.order('a', { speed: 7, orbit: 'vesta' }))).toMatchObject({ code: 'overLimit', limit: 6 });
  expect(game.order('a', { speed: 3, orbit: 'vesta' }).at('a')).toBe('H5');
});

test.each([
  ['orbit', 'port', 'station'],
  ['land', 'b', 'ship'],
  ['dock', 'vesta', 'planet'],
])('R13 a ship cannot %s at %s, a %s', (deed, target, kind) => {
  expect(refusal(() => sector().order('a', { speed: 3, [deed]: target }))).toEqual({ code: 'wrongKind', deed, kind });
});

test.each([
  ['orbit', { speed: 3, orbit: 'vesta' }],
  ['landed', { speed: 3, land: 'vesta' }],
  ['docked', { speed: 2, dock: 'port' }],
])('R10 a ship stays %s at speed 0, and leaves at any speed on either drive', (berth, plan) => {
  const moored = () => sector().order('a', plan).skipTo('a');
  expect(moored().order('a').view('a').ship.berth).toBe(berth);
  expect(moored().order('a', { speed: 1 }).view('a').ship.berth).toBe('space');
  expect(moored().order('a', { speed: 1, drive: 'impulse' }).view('a').ship.berth).toBe('space');
});

test('R13 alongside ends when the other leaves, and not before', () => {
  const game = sector().order('a', { speed: 2, dock: 'b' }).order('b').order('a');
  expect(game.view('a').ship.berth).toBe('alongside');
  game.order('b', { speed: 1, to: 'E8' });
  expect([game.view('a').ship.berth, game.at('a')]).toEqual(['space', 'E7']);
});

test('R10 landing costs the planet’s hull once', () => {
  const game = sector().order('a', { speed: 3, land: 'vesta' });
  expect(game.ship('a').hull).toBe(7);
  game.skipTo('a').order('a').skipTo('a').order('a', { land: 'vesta' });
  expect(game.ship('a').hull).toBe(7);
  expect(sector({}, { landingDamage: 2 }).order('a', { speed: 3, land: 'vesta' }).ship('a').hull).toBe(10);
});

test('R10 a landing sheds the power that the hull no longer carries', () => {
  const game = sector().order('a', { ...power(3, 3, 3, 3), land: 'vesta' });
  expect(game.ship('a').power).toEqual(power(3, 0, 2, 2));
});

test('R10 a landing can destroy the ship, and the crew is warned first', () => {
  const game = sector({ hull: 6 }, { landingDamage: 6 });
  const plan = { speed: 3, land: 'vesta' };
  expect(game.view('a').sheet.contacts).toContainEqual(expect.objectContaining({ name: 'VESTA', landingDamage: 6 }));
  const quote = quoteOrder(situationOf(game.world, game.ship('a')), game.orderOf('a', plan));
  expect(quote).toMatchObject({ refusal: null, landingDamage: 6, fatal: true });
  expect(game.order('a', plan).ship('a').kind).toBe('pod');
});
