import type { Prices } from '../model/contacts.ts';
import { feeDue, purchase } from '../orders/costs.ts';
import { learn } from '../signals/knowledge.ts';
import type { Buy } from '../orders/order.ts';
import { EQUIPMENT } from '../model/power.ts';
import { type LiveShip, report, type Step, thingById } from '../step.ts';
import type { Ship, Station, World } from '../model/world.ts';

export function pricesOf({ fee, repairPrice, upgradePrice }: Station): Prices {
  return { fee, repairPrice, upgradePrice };
}

export function stationAround(world: World, ship: Ship): Station | null {
  const thing = ship.mooring && thingById(world, ship.mooring.to);
  return thing?.kind === 'station' ? thing : null;
}

/** R11: a ship inside pays, or is put out into the station's cell. */
export function payFee(step: Step, ship: LiveShip): void {
  const station = stationAround(step.world, ship);
  if (!station || !ship.mooring) return;
  learn(ship, station, 'prices', pricesOf(station), step.world.round);
  if (ship.kind === 'pod') return;
  const fee = feeDue(station.fee, ship.mooring.turns, step.world.tuning);
  const paid = fee <= ship.energy;
  if (paid) ship.energy -= fee;
  ship.mooring = paid ? { ...ship.mooring, turns: ship.mooring.turns + 1 } : null;
  report(step, ship, { type: paid ? 'feePaid' : 'putOut', fee });
}

/** R11 */
export function buy(step: Step, ship: LiveShip, station: Station, wanted: Buy): void {
  const bought = purchase(ship, wanted, station, ship.energy);
  ship.energy -= bought.cost;
  ship.hull += bought.repair;
  for (const item of EQUIPMENT) {
    const points = bought.upgrade[item] ?? 0;
    ship.limits = { ...ship.limits, [item]: ship.limits[item] + points };
    ship.upgrades = { ...ship.upgrades, [item]: ship.upgrades[item] + points };
  }
  report(step, ship, { type: 'bought', ...bought });
}
