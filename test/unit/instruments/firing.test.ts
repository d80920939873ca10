import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WEAPONS } from '../../../src/rules/orders/order.ts';
import { cellName, distance, FACINGS } from '../../../src/rules/model/space.ts';
import { firingCells, firingOdds } from '../../../src/instruments/firing.ts';
import { planOf, setAction, setCourse } from '../../../src/instruments/plans.ts';
import { drafted, give, known, onTurn, scanned } from './aboard.ts';

const duel = (corvo = {}) => onTurn({ facing: 'E' }, { ships: { corvo: { at: 'M11', facing: 'W', ...corvo } } });
const still = { power: { shields: 0, speed: 0, turrets: 2, radar: 5 } };
const oddsIn = (world, order, weapon) => firingOdds(known(world), order, known(world).sheet.contacts[0], weapon);

describe('C3: the tactical officer’s odds', () => {
  test('assume shields of 3 until a scan, whatever they really are', () => {
    const world = duel({ power: { shields: 5 } });
    expect(oddsIn(world, still, 'torpedo')).toMatchObject({ aim: { aim: 67 }, stop: { stop: 45 }, chance: 37 });
    expect(oddsIn(scanned(world, 'shields'), still, 'torpedo')).toMatchObject({ stop: { stop: 75 }, chance: 17 });
  });

  test('cover only the cells from which the weapon reaches, best first', () => {
    const situation = known(duel());
    const [corvo] = situation.sheet.contacts;
    const cells = firingCells(situation, drafted(), corvo, 'phaser');
    expect(Math.max(...cells.map(({ at }) => distance(at, corvo.at)))).toBe(3);
    // Just astern of the target: 72% hit, and 27% of those are stopped.
    expect(cells.slice(0, 3).map(({ at, chance }) => `${cellName(at)} ${chance}`)).toEqual([
      'N10 53',
      'N11 53',
      'N12 53',
    ]);
    expect(firingCells(situation, drafted(), corvo, 'torpedo')).toEqual([]);
  });

  test('R5: after a scan they are the very factors that the fight uses', () => {
    const fights = fc.tuple(fc.constantFrom(...WEAPONS), fc.constantFrom(...FACINGS), fc.nat(6), fc.nat());
    fc.assert(
      fc.property(fights, ([weapon, facing, shields, pick]) => {
        const world = scanned(duel({ facing, power: { shields } }), 'shields', 'engines');
        const situation = known(world);
        const draft = drafted({ turrets: 1 });
        const cells = firingCells(situation, draft, situation.sheet.contacts[0], weapon);
        const fire = setAction({ type: 'fire', contact: '1', weapon, count: 1 });
        const { order } = planOf(situation, draft, [setCourse(situation, cells[pick % cells.length].at), fire]);
        const { events } = give(world, order);
        const factors = (to, type) => events.find((event) => event.to === to && event.news.type === type).news.factors;
        expect(oddsIn(world, order, weapon)).toMatchObject({
          aim: factors('ours', 'fired'),
          stop: factors('corvo', 'struck'),
        });
      }),
      { seed: 1 },
    );
  });
});
