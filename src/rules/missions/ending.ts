import { competes, publicName } from './missions.ts';
import { standingsOf, verdictOf } from './standings.ts';
import type { EndReason } from '../model/status.ts';
import { announce, noteTurnEnded, shipById, type Step } from '../step.ts';
import type { World } from '../model/world.ts';

export function endGame(step: Step, reason: EndReason): void {
  const { world } = step;
  const standings = standingsOf(world);
  const { winner, lead } = verdictOf(world, standings);
  const ship = winner === null ? undefined : shipById(world, winner);
  noteTurnEnded(step);
  world.status = 'over';
  world.pauseReason = null;
  world.turn = null;
  world.ending = { reason, winner, lead, standings };
  announce(step, { type: 'over', reason, winner: ship ? publicName(ship) : null, ...(lead && { lead }) });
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
