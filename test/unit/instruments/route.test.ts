import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { NO_POWER } from '../../../src/rules/model/power.ts';
import { bestRoute, PACES } from '../../../src/instruments/route.ts';
import { cellName, cellsWithin, distance, parseCell } from '../../../src/rules/model/space.ts';
import { give, known, onTurn } from './aboard.ts';

const cruising = { power: { ...NO_POWER, radar: 4 } };
const SIDE = 22;
const anyCell = fc.record({ x: fc.nat(SIDE - 1), y: fc.nat(SIDE - 1) });

/** The best turns and energy by any way at all, found by trying every move from every cell. */
function exhaustive({ map, ship }, to, pace, base) {
  const rank = ({ turns, energy }) => (pace === 'fastest' ? turns * 1e6 + energy : energy * 1e6 + turns);
  const best = new Map([[cellName(ship.at), { turns: 0, energy: 0 }]]);
  const open = [ship.at];
  for (const from of open) {
    const { turns, energy } = best.get(cellName(from));
    for (const next of cellsWithin(map, from, ship.limits.speed)) {
      const found = { turns: turns + 1, energy: energy + base + distance(from, next) ** 2 };
      const old = best.get(cellName(next));
      if (old && rank(old) <= rank(found)) continue;
      best.set(cellName(next), found);
      open.push(next);
    }
  }
  return best.get(cellName(to));
}

describe('C3: the navigator’s best route', () => {
  test('the fastest way splits the distance evenly', () => {
    const route = bestRoute(known(onTurn()), cruising, { to: parseCell('S11'), pace: 'fastest' });
    expect(route.stops.map((cell) => cell.x)).toEqual([14, 18]);
    expect(route).toMatchObject({ energy: 2 * (16 + 4), affordable: true });
  });

  test('the cheapest way takes more turns', () => {
    const route = bestRoute(known(onTurn()), cruising, { to: parseCell('S11'), pace: 'cheapest' });
    expect([route.stops.length, route.energy]).toEqual([4, 4 * (4 + 4)]);
  });

  test('the fastest way slows down to what the tank can pay for', () => {
    const route = bestRoute(known(onTurn({ energy: 35 })), cruising, { to: parseCell('S11'), pace: 'fastest' });
    expect([route.stops.length, route.energy, route.affordable]).toEqual([3, 9 + 9 + 4 + 3 * 4, true]);
  });

  test('a way that cannot be paid for says so, with the least that it would cost', () => {
    const route = bestRoute(known(onTurn({ energy: 10 })), cruising, { to: parseCell('S11'), pace: 'fastest' });
    expect(route).toMatchObject({ energy: 32, affordable: false });
  });

  test('R4: there is none when the other systems take the whole hull', () => {
    const power = { shields: 6, speed: 0, turrets: 2, radar: 4 };
    expect(bestRoute(known(onTurn()), { power }, { to: parseCell('L11'), pace: 'fastest' })).toBeNull();
  });

  test('the last leg is no longer than the approach', () => {
    const to = parseCell('S11');
    const { stops } = bestRoute(known(onTurn()), cruising, { to, pace: 'fastest', approach: 2 });
    expect([stops.length, distance(stops[0], to)]).toEqual([2, 2]);
  });

  test('the ship’s own cell is no turns away', () => {
    const route = bestRoute(known(onTurn()), cruising, { to: parseCell('K11'), pace: 'fastest' });
    expect(route).toEqual({ stops: [], energy: 0, affordable: true });
  });

  test('across a wide map it is within a turn and a twentieth of the energy of the best way', () => {
    for (const [speed, to, pace] of [
      [6, { x: 69, y: 31 }, 'fastest'],
      [3, { x: 47, y: 40 }, 'fastest'],
      [2, { x: 69, y: 9 }, 'cheapest'],
    ] as const) {
      const wide = known(onTurn({ at: 'A1', limits: { speed, energy: 900 } }, { map: { width: 70, height: 41 } }));
      const { stops, energy } = bestRoute(wide, cruising, { to, pace });
      const best = exhaustive(wide, to, pace, 4);
      expect(stops.at(-1)).toEqual(to);
      expect(Math.max(...stops.map((stop, n) => distance(stops[n - 1] ?? wide.ship.at, stop)))).toBeLessThanOrEqual(
        speed,
      );
      expect(stops.length).toBeLessThanOrEqual(pace === 'fastest' ? best.turns + 1 : Infinity);
      expect(energy).toBeLessThanOrEqual(1.05 * best.energy);
    }
  }, 60_000);

  test('flown by the rules, it arrives for the energy quoted, and no way on the map is better', () => {
    const voyages = fc.tuple(anyCell, anyCell, fc.integer({ min: 1, max: 8 }), fc.nat(4), fc.constantFrom(...PACES));
    fc.assert(
      fc.property(voyages, ([from, to, speed, radar, pace]) => {
        let world = onTurn({ at: cellName(from), limits: { speed } }, { map: { width: SIDE, height: SIDE } });
        const power = { ...NO_POWER, radar };
        const { stops, energy } = bestRoute(known(world), { power }, { to, pace });
        expect({ turns: stops.length, energy }).toEqual(exhaustive(known(world), to, pace, radar));
        for (const stop of stops) {
          const leg = { ...power, speed: distance(world.ships[0].at, stop) };
          world = give(world, { power: leg, move: { type: 'course', to: stop } }).world;
        }
        expect(world.ships[0]).toMatchObject({ at: to, energy: 500 - energy });
      }),
      { seed: 1, numRuns: 40 },
    );
  }, 60_000);
});
