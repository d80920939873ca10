import { progressOf, share } from './goals.ts';
import { competes, publicName } from './missions.ts';
import { announce, shipById, type Step } from './step.ts';
import type { EndReason, Ship, Standing, World } from './world.ts';

/** R1: those who finished, in their order; then the share of objectives done, hull and energy. */
function standingsOf(world: World): Standing[] {
  const finish = (ship: Ship): number =>
    world.finishers.includes(ship.id) ? world.finishers.indexOf(ship.id) : world.finishers.length;
  const done = (ship: Ship): number => share(progressOf(ship.mission?.goal));
  const compare = (a: Ship, b: Ship): number =>
    finish(a) - finish(b) || done(b) - done(a) || b.hull - a.hull || b.energy - a.energy;
  const ranked = world.ships.filter(competes).toSorted(compare);
  return ranked.map((ship) => ({
    ship: ship.id,
    place: ranked.findIndex((other) => compare(other, ship) === 0) + 1,
    ...progressOf(ship.mission?.goal),
  }));
}

export function endGame(step: Step, reason: EndReason): void {
  const { world } = step;
  const standings = standingsOf(world);
  const [first, second] = standings;
  const leads = first && first.done > 0 && second?.place !== 1;
  const winner = leads ? shipById(world, first.ship) : undefined;
  world.status = 'over';
  world.pauseReason = null;
  world.turn = null;
  world.ending = { reason, winner: winner?.id ?? null, standings };
  announce(step, { type: 'over', reason, winner: winner ? publicName(winner) : null });
}

export function anyStillCompeting(world: World): boolean {
  return world.ships.some((ship) => competes(ship) && !ship.withdrawn && !world.finishers.includes(ship.id));
}

/** Ends the game if a mission is complete, unless play goes on for the other places. */
export function endIfWon(step: Step): boolean {
  const { world } = step;
  const won = world.finishers.length > 0 && !(world.table.playOn && anyStillCompeting(world));
  if (won) endGame(step, 'mission');
  return won;
}
