import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decide } from '../../../src/rules/decide.ts';
import { cellsWithin, distance } from '../../../src/rules/model/space.ts';
import { actionOptions, moveOptions, planOf, reachableCells, setCourse } from '../../../src/instruments/plans.ts';
import { drafted, known, onTurn } from './aboard.ts';

function optionsOn(world, values = {}) {
  const situation = known(world);
  const [contact] = situation.sheet.contacts;
  const all = [moveOptions, actionOptions].flatMap((list) => list(situation, drafted(values), contact));
  return Object.fromEntries(all.map((option) => [option.deed, option]));
}

const furthest = (world, draft) =>
  Math.max(...reachableCells(known(world), draft).map((cell) => distance(world.ships[0].at, cell)));

describe('the cells that the chart lights', () => {
  test('reach as far as the engines, the hull, the tank and the drive allow', () => {
    expect(furthest(onTurn(), drafted())).toBe(6);
    expect(furthest(onTurn(), drafted({ shields: 4 }))).toBe(3);
    expect(furthest(onTurn({ energy: 25 }), drafted())).toBe(4);
    expect(furthest(onTurn(), drafted({ drive: 'impulse' }))).toBe(1);
  });

  test('C2: keep to a speed that the commander has locked', () => {
    expect(furthest(onTurn(), { ...drafted({ speed: 2 }), locked: ['speed'] })).toBe(2);
  });

  test('are exactly those to which the rules accept a course', () => {
    const values = fc.record({ shields: fc.nat(6), turrets: fc.nat(6), cloak: fc.boolean() });
    fc.assert(
      fc.property(values, fc.nat(120), (set, energy) => {
        const world = onTurn({ at: 'B3', energy });
        const situation = known(world);
        const accepted = cellsWithin(world.map, situation.ship.at, 7).filter((cell) => {
          const { order } = planOf(situation, drafted(set), [setCourse(situation, cell)]);
          return !('code' in decide(world, { by: 'master', command: { type: 'order', turn: world.turn.id, order } }));
        });
        expect(reachableCells(situation, drafted(set))).toEqual(accepted);
      }),
      { seed: 1, numRuns: 30 },
    );
  });
});

describe('what a contact offers', () => {
  const vesta = { things: { vesta: { kind: 'planet', at: 'N11' } } };
  const corvo = { ships: { corvo: { at: 'M11' } } };

  test('a planet: orbit, land, and a party that brings the orbit with it', () => {
    const { orbit, land, beam, ...others } = optionsOn(onTurn({}, vesta));
    expect(others).toEqual({});
    expect(orbit.quote).toMatchObject({ refusal: null, cost: 9 + 5 });
    expect(land.quote.landingDamage).toBe(5);
    expect(beam.order).toMatchObject({ move: { type: 'orbit' }, action: { type: 'beam' } });
    expect(beam.quote.refusal).toBeNull();
  });

  test('a manoeuvre too far for impulse goes at warp', () => {
    const { order, quote } = optionsOn(onTurn({}, vesta), { drive: 'impulse' }).orbit;
    expect([order.drive, order.power.speed, quote.refusal]).toEqual(['warp', 3, null]);
  });

  test('a wreck next door is salvaged without a move', () => {
    const { salvage } = optionsOn(onTurn({}, { things: { hulk: { kind: 'wreck', at: 'L11' } } }));
    expect([salvage.order.move, salvage.quote.refusal]).toEqual([undefined, null]);
  });

  test('a volley has as many shots as are armed and paid for', () => {
    expect(optionsOn(onTurn({}, corvo), { turrets: 4 }).torpedo.order.action.count).toBe(4);
    expect(optionsOn(onTurn({ energy: 20 }, corvo), { turrets: 4 }).torpedo.order.action.count).toBe(2);
  });

  test('what is not legal comes with its reason', () => {
    expect(optionsOn(onTurn({}, corvo)).torpedo.quote.refusal.code).toBe('tooManyTorpedoes');
    expect(optionsOn(onTurn({}, corvo), { cloak: true }).phaser.quote.refusal.code).toBe('cloakedCannotAttack');
  });
});
