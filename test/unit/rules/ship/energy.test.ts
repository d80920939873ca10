import { expect, test } from 'vitest';
import { phasers, play, power, refusal, SURE_MISSES, torpedoes } from '../../../support/rules/game.ts';

const pair = (a = {}, b = {}) =>
  play({
    ships: { a: { at: 'E5', ...a }, b: { at: 'F5', ...b }, c: { at: 'G5', energy: 100 } },
    things: {
      vesta: { kind: 'planet', at: 'E3' },
      hulk: { kind: 'wreck', at: 'C5', energy: 200 },
    },
    tuning: SURE_MISSES,
  });
const give = (amount: number, contact: string) => ({ type: 'give', contact, amount }) as const;
const SALVAGE = { type: 'salvage', contact: 'hulk' } as const;

test.each([
  ['4 + 2 + 2 + 4² at warp', power(4, 4, 2, 2), 24],
  ['the speed set, not the distance flown', { ...power(0, 6, 0, 0), to: 'E6' }, 36],
  ['4 + 2 + 2 + 4 on impulse', { ...power(4, 4, 2, 2), drive: 'impulse' as const }, 12],
  ['nothing with everything off', power(0, 0, 0, 0), 0],
  ['5 for each torpedo fired', { turrets: 4, action: torpedoes(3, 'b') }, 4 + 3 + 15],
  ['15 for each phaser bank', { action: phasers(2, 'b') }, 3 + 30],
])('R7 in its own turn a ship pays %s', (_, plan, cost) => {
  expect(pair().order('a', plan).ship('a').energy).toBe(500 - cost);
});

test('R7 a ship left alone pays nothing in another’s turn', () => {
  expect(
    pair({}, { power: power(3, 3, 3, 3) })
      .order('a')
      .ship('b').energy,
  ).toBe(500);
});

test('R7 under attack it pays 4 a point of shields and 5 a turret, for each attack, and nothing else', () => {
  const game = pair({}, { power: power(3, 4, 2, 3) }).order('a', { action: phasers(2, 'b') });
  expect(game.ship('b').energy).toBe(478);
  expect(
    game
      .skipTo('c')
      .order('c', { action: phasers(1, 'b') })
      .ship('b').energy,
  ).toBe(456);
});

test.each([
  [26, 4, 2, 0],
  [25, 4, 1, 4],
  [16, 4, 0, 0],
  [15, 3, 0, 3],
  [3, 0, 0, 3],
])(
  'R7 with %i energy shields come first: %i of 4 work, %i of 2 turrets fire, %i is left',
  (energy, shields, shots, left) => {
    const game = pair({}, { energy, power: power(4, 0, 2, 3) }).order('a', { action: phasers(1, 'b') });
    expect(game.told('b', 'struck')).toMatchObject([{ factors: { shields, stop: shields * 13 } }]);
    expect(game.told('b', 'fired')).toMatchObject(shots > 0 ? [{ shots }] : []);
    expect(game.ship('b').energy).toBe(left);
  },
);

test('R7 a ship with no energy can still set everything to 0, answer the radio, call for help and abandon ship', () => {
  const game = pair({ energy: 0 });
  expect(refusal(() => game.order('a'))).toEqual({ code: 'notEnoughEnergy', cost: 3, energy: 0 });
  game.order('a', { radar: 0 }).crew('b', { type: 'hail', contact: 'a' });
  game.master({ type: 'permit', request: game.request });
  game.crew('a', { type: 'say', channel: '1', text: 'Adrift' });
  game.crew('a', { type: 'distress' });
  expect(game.told('b', 'said')).toMatchObject([{ said: 'Adrift' }]);
  expect(game.queue).toMatchObject([{ kind: 'distress' }]);
  expect(
    game
      .skipTo('a')
      .order('a', { action: { type: 'abandon' } })
      .ship('a').kind,
  ).toBe('pod');
});

test('R8 a willing ship gives energy to one within a cell', () => {
  const game = pair({}, { energy: 50 }).order('a', { action: give(120, 'b') });
  expect([game.ship('a').energy, game.ship('b').energy]).toEqual([377, 170]);
  expect(game.told('b', 'received')).toMatchObject([{ from: { name: 'A' }, amount: 120 }]);
});

test('R8 only what fits moves', () => {
  const game = pair({}, { energy: 470 }).order('a', { action: give(120, 'b') });
  expect([game.ship('a').energy, game.ship('b').energy]).toEqual([467, 500]);
});

test('R8 two cells is too far to give or to salvage, counted after the move', () => {
  const tooFar = { code: 'outOfRange', distance: 2, range: 1 };
  expect(refusal(() => pair().order('a', { action: give(10, 'c') }))).toEqual(tooFar);
  expect(refusal(() => pair().order('a', { action: SALVAGE }))).toEqual(tooFar);
  expect(
    pair()
      .order('a', { speed: 1, to: 'F6', action: give(10, 'c') })
      .ship('c').energy,
  ).toBe(110);
});

test('R8 a ship cannot give what it does not have after its upkeep', () => {
  const short = refusal(() => pair({ energy: 50 }).order('a', { action: give(48, 'b') }));
  expect(short).toEqual({ code: 'notEnoughEnergy', cost: 51, energy: 50 });
});

test.each([
  [104, 300, 0],
  [454, 500, 150],
])('R8 a ship with %i salvages up to %i, and the wreck keeps %i', (energy, after, left) => {
  const game = pair({ energy }).order('a', { speed: 1, to: 'D5', action: SALVAGE });
  expect(game.ship('a').energy).toBe(after);
  expect(game.thing('hulk')).toMatchObject({ energy: left });
});

test.each(['orbit', 'land'])('R8 to %s yields the planet’s richness each own turn, arrival included', (manoeuvre) => {
  const game = pair({ energy: 100 }).order('a', { speed: 2, [manoeuvre]: 'vesta' });
  expect(game.ship('a').energy).toBe(193);
  expect(game.order('b').order('c').ship('a').energy).toBe(193);
  expect(game.order('a').ship('a').energy).toBe(290);
});

test.each([40, 160])('R10 a planet of richness %i yields as much', (richness) => {
  const game = play({ ships: { a: { at: 'A1', energy: 3 } }, things: { p: { kind: 'planet', at: 'A1', richness } } });
  expect(game.order('a', { orbit: 'p' }).ship('a').energy).toBe(richness);
});

test('R10 a planet fills the tank no further than its brim, and gives nothing to a ship that is only in its cell', () => {
  expect(pair().order('a', { speed: 2, orbit: 'vesta' }).ship('a').energy).toBe(500);
  expect(pair().order('a', { speed: 2, to: 'E3' }).ship('a').energy).toBe(493);
});

test('R7 a ship that is drained on its way fires only what it can still pay for', () => {
  const game = play({
    ships: { a: { at: 'A1', energy: 30 }, b: { at: 'C1' } },
    things: { leech: { kind: 'creature', at: 'B1', drain: 30, radius: 0, speed: 0 } },
  });
  game.order('a', { speed: 1, to: 'B1', action: phasers(1, 'b') });
  expect([game.ship('a').energy, game.told('b', 'struck')]).toEqual([0, []]);
});
