import { knownRichness, type Who } from '../model/contacts.ts';
import { chartedAs, introduce, learn, whoOf } from '../signals/knowledge.ts';
import { onRadar } from '../signals/radar.ts';
import { type LiveShip, replaced, report, reportOn, type Step, tell, thingById } from '../step.ts';
import type { Planet, Wreck } from '../model/world.ts';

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

/** R10: what a planet would give for one turn. */
export function yieldOf({ richness, reserves = richness }: Planet): number {
  return Math.min(richness, reserves);
}

/** R8, R10: the planet's yield, in orbit or on the ground. */
export function takeIncome(step: Step, ship: LiveShip): void {
  const planet = ship.mooring && thingById(step.world, ship.mooring.to);
  if (planet?.kind !== 'planet' || ship.kind === 'pod') return;
  const amount = gain(step, ship, yieldOf(planet));
  const left = planet.reserves === undefined ? planet : { ...planet, reserves: planet.reserves - amount };
  if (left !== planet) step.world.bodies = replaced(step.world.bodies, left);
  const before = chartedAs(ship, planet.id);
  learn(ship, planet, 'resources', { richness: yieldOf(left) }, step.world.round);
  if (amount > 0) report(step, ship, { type: 'refuelled', amount });
  if (before && left.reserves === 0 && knownRichness(before) !== 0) {
    reportOn(step, ship, whoOf(before), planet, (target) => ({ type: 'planetDry', target }));
  }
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
