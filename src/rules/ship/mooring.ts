import type { Ship, Thing, World } from '../model/world.ts';
import { type LiveShip, report, type Step } from '../step.ts';

function castOff(step: Step, ship: LiveShip): void {
  ship.mooring = null;
  report(step, ship, { type: 'castOff' });
}

/** A thing has left or is gone, so whatever was moored to it is in open space. */
export function castOffFrom(step: Step, thingId: string): void {
  for (const ship of step.world.ships) if (ship.mooring?.to === thingId) castOff(step, ship);
}

/** R10: whether others fill every berth. A pod takes none, and nor does a cloaked ship, which that would give away. */
export function hasNoBerthFor({ ships }: World, thing: Thing, ship: Ship): boolean {
  if (!('berths' in thing) || thing.berths === undefined || ship.kind === 'pod') return false;
  const moored = ships.filter((other) => other.mooring?.to === thing.id && other.kind === 'ship' && !other.cloaked);
  return moored.filter((other) => other.id !== ship.id).length >= thing.berths;
}
