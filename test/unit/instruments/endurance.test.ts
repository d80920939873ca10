import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_POWER } from '../../../src/rules/model/power.ts';
import { quoteOrder } from '../../../src/rules/orders/quote.ts';
import { turnsOfEnergy } from '../../../src/instruments/endurance.ts';
import { give, known, onTurn, scanned } from './aboard.ts';

const power = { ...NO_POWER, shields: 5, radar: 5 };
const near = (kind) => ({ things: { it: { kind, at: 'M11' } } });
const going = (type) => ({ power: { ...power, speed: 2 }, move: { type, contact: '1' } });

describe('C3: how many turns the energy lasts', () => {
  test('in open space it is the tank over the upkeep', () => {
    expect(turnsOfEnergy(known(onTurn({ energy: 105 })), { power })).toBe(10);
    expect(turnsOfEnergy(known(onTurn({ energy: 9 })), { power })).toBe(0);
    expect(turnsOfEnergy(known(onTurn({ energy: 0 })), { power: NO_POWER })).toBe(Infinity);
  });

  test('an orbit lasts for ever once the planet is known to yield enough', () => {
    const world = onTurn({ energy: 44 }, near('planet'));
    expect(turnsOfEnergy(known(world), going('orbit'))).toBe(4);
    expect(turnsOfEnergy(known(scanned(world, 'resources')), going('orbit'))).toBe(Infinity);
  });

  test('R11: a station’s fee doubles after the third turn', () => {
    // 29 + 25 + 25 + 40 + 70 + 130 = 319, and the next turn would cost 250.
    expect(turnsOfEnergy(known(scanned(onTurn({}, near('station')), 'prices')), going('dock'))).toBe(6);
  });

  test('it is the number of turns that the rules really allow', () => {
    fc.assert(
      fc.property(fc.nat(200), fc.nat(6), fc.boolean(), (energy, speed, cloak) => {
        const order = { power: { ...NO_POWER, radar: 5, speed }, cloak };
        let world = onTurn({ energy });
        const promised = turnsOfEnergy(known(world), order);
        let turns = 0;
        for (; !quoteOrder(known(world), order).refusal; turns++) world = give(world, order).world;
        expect(turns).toBe(promised);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
