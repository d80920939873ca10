import { noteDestruction } from '../missions/missions.ts';
import { castOffFrom } from './mooring.ts';
import { launchPod } from './pods.ts';
import { type Power, totalPower, withinHull } from '../model/power.ts';
import { newBody } from '../model/setup.ts';
import { issueId, type LiveShip, report, type Step, without } from '../step.ts';
import type { Ship } from '../model/world.ts';

function shedTo(step: Step, ship: LiveShip, power: Power): void {
  if (totalPower(power) === totalPower(ship.power)) return;
  ship.power = power;
  report(step, ship, { type: 'shed', power });
}

/** R12: leaves a wreck, and the crew in its pod. The Master's ships leave no pod. */
export function loseShip(step: Step, ship: LiveShip, abandoned: boolean): void {
  const { world } = step;
  const pod = ship.control !== 'master';
  const { name, at, cargo } = ship;
  const energy = abandoned ? 0 : ship.energy;
  const wreck = newBody({ id: issueId(step, 'wreck'), kind: 'wreck', name: name ?? undefined, at, cargo, energy });
  world.bodies = [...world.bodies, wreck];
  report(step, ship, { type: 'shipLost', abandoned, pod });
  castOffFrom(step, ship.id);
  noteDestruction(step, ship);
  step.happenings.push({ type: 'destroyed', ship: ship.id });
  ship.hull = 0;
  ship.scuttled = abandoned;
  if (pod) launchPod(step, ship);
  else world.ships = without(world.ships, ship.id);
}

/** Takes hull, and remembers who did it, since that decides whose `destroy` it will be. */
export function wound(step: Step, ship: LiveShip, damage: number, by: Ship | null): void {
  if (damage === 0 || ship.kind === 'pod') return;
  ship.hull = Math.max(0, ship.hull - damage);
  if (by)
    ship.hurtBy = [...ship.hurtBy.filter((hurt) => hurt.ship !== by.id), { ship: by.id, round: step.world.round }];
  if (ship.hull === 0) loseShip(step, ship, false);
  else shedTo(step, ship, withinHull(ship.power, ship.hull));
}
