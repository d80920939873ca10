import { type LiveShip, report, type Step } from '../step.ts';

function castOff(step: Step, ship: LiveShip): void {
  ship.mooring = null;
  report(step, ship, { type: 'castOff' });
}

/** A thing has left or is gone, so whatever was moored to it is in open space. */
export function castOffFrom(step: Step, thingId: string): void {
  for (const ship of step.world.ships) if (ship.mooring?.to === thingId) castOff(step, ship);
}
