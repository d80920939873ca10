import type { Who } from '../model/contacts.ts';
import { introduce, learn } from '../signals/knowledge.ts';
import { onRadar } from '../signals/radar.ts';
import { type LiveShip, replaced, report, reportOn, type Step, tell, thingById } from '../step.ts';
import type { Wreck } from '../model/world.ts';

/** Takes in what fits, and says how much that was. R14: a cloaked ship gains nothing. */
export function gain(step: Step, ship: LiveShip, offered: number): number {
  const amount = ship.cloaked ? 0 : Math.min(offered, ship.limits.energy - ship.energy);
  ship.energy += amount;
  if (amount > 0) step.happenings.push({ type: 'gained', ship: ship.id, amount });
  return amount;
}

/** Takes what there is, and says how much that was. */
export function drain(ship: LiveShip, wanted: number): number {
  const amount = Math.min(ship.energy, wanted);
  ship.energy -= amount;
  return amount;
}

/** R8, R10: the planet's yield, in orbit or on the ground. */
export function takeIncome(step: Step, ship: LiveShip): void {
  const planet = ship.mooring && thingById(step.world, ship.mooring.to);
  if (planet?.kind !== 'planet' || ship.kind === 'pod') return;
  learn(ship, planet, 'resources', { richness: planet.richness }, step.world.round);
  const amount = gain(step, ship, planet.richness);
  if (amount > 0) report(step, ship, { type: 'refuelled', amount });
}

/** R8 */
export function give(step: Step, ship: LiveShip, target: LiveShip, known: Who, offered: number): void {
  const amount = gain(step, target, Math.min(offered, ship.energy));
  ship.energy -= amount;
  reportOn(step, ship, known, target, (who) => ({ type: 'gave', target: who, amount }));
  if (amount === 0) return;
  step.happenings.push({ type: 'gave', ship: ship.id, target: target.id, amount });
  tell(step, target, {
    type: 'received',
    from: onRadar(step.world, target, ship) ? introduce(target, ship) : null,
    amount,
  });
}

/** R8 */
export function salvage(step: Step, ship: LiveShip, wreck: Wreck, known: Who): void {
  const amount = gain(step, ship, wreck.energy);
  step.world.bodies = replaced(step.world.bodies, { ...wreck, energy: wreck.energy - amount });
  reportOn(step, ship, known, wreck, (who) => ({ type: 'salvaged', target: who, amount }));
}
