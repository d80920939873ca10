import { progressOf, share } from './goals.ts';
import { competes } from './missions.ts';
import type { Ending, Standing } from '../model/status.ts';
import type { Ship, World } from '../model/world.ts';

/** A crew that was taken off the map has left the race, unless it had finished already. */
function hasRetired({ finishers }: World, ship: Ship): boolean {
  return ship.withdrawn && !finishers.includes(ship.id);
}

/** R1: those who finished, in their order; then the share of objectives done, hull and energy; last, who has retired. */
export function standingsOf(world: World): Standing[] {
  const { finishers } = world;
  const finish = (ship: Ship): number => (finishers.includes(ship.id) ? finishers.indexOf(ship.id) : finishers.length);
  const done = (ship: Ship): number => share(progressOf(ship.mission?.goal));
  const byMission = (a: Ship, b: Ship): number => finish(a) - finish(b) || done(b) - done(a);
  const byHull = (a: Ship, b: Ship): number => byMission(a, b) || b.hull - a.hull;
  const byEnergy = (a: Ship, b: Ship): number => byHull(a, b) || b.energy - a.energy;

  const crews = world.ships.filter(competes);
  const ranked = crews.filter((ship) => !hasRetired(world, ship)).toSorted(byEnergy);
  const isTied = (ship: Ship, by: typeof byHull): boolean =>
    ranked.some((other) => other !== ship && by(other, ship) === 0);
  const standing = (ship: Ship, place: number): Standing => ({
    ship: ship.id,
    place,
    ...progressOf(ship.mission?.goal),
  });
  return [
    ...ranked.map((ship) => ({
      ...standing(ship, ranked.findIndex((other) => byEnergy(other, ship) === 0) + 1),
      ...(isTied(ship, byMission) && { hull: ship.hull }),
      ...(isTied(ship, byHull) && { energy: ship.energy }),
    })),
    ...crews
      .filter((ship) => hasRetired(world, ship))
      .map((ship): Standing => ({ ...standing(ship, ranked.length + 1), retired: true })),
  ];
}

/** R1: short of completing its mission, a crew wins only by being ahead of a rival with something done. */
export function verdictOf(world: World, [first, second]: readonly Standing[]): Pick<Ending, 'winner' | 'lead'> {
  if (first && world.finishers.includes(first.ship)) return { winner: first.ship, lead: null };
  if (!first || first.retired || first.done === 0 || !second || second.place === 1) return { winner: null, lead: null };
  const lead = first.energy === undefined ? (first.hull === undefined ? 'objectives' : 'hull') : 'energy';
  return { winner: first.ship, lead };
}
