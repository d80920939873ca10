import { withDice } from '../model/dice.ts';
import { type LiveShip, report, type Step } from '../step.ts';
import { wound } from './damage.ts';
import { debrisRisk, stopFactors } from './odds.ts';

/** R2: a ship that has flown farther than it can see may have hit something, bow first. A pod is too small to. */
export function riskDebris(step: Step, ship: LiveShip, cells: number, radar: number): void {
  const { tuning } = step.world;
  const risk = debrisRisk(tuning, cells, radar);
  if (risk === 0 || ship.kind === 'pod' || ship.hull === 0 || withDice(ship, (roll) => roll()) > risk) return;
  const { at, facing, velocity, power } = ship;
  const { stop } = stopFactors(at, { at, facing, velocity, weaving: 0, shields: power.shields }, tuning);
  const rolls = withDice(ship, (roll) => Array.from({ length: tuning.debris.hits }, () => roll()));
  const damage = rolls.filter((rolled) => rolled > stop).length;
  report(step, ship, { type: 'debris', damage });
  wound(step, ship, damage, null);
}
