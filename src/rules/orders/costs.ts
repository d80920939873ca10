import type { Prices } from '../model/contacts.ts';
import type { Buy, Drive, Upgrades } from './order.ts';
import { EQUIPMENT, type Equipment, type Power } from '../model/power.ts';
import type { Tuning } from '../model/tuning.ts';
import type { Figures } from '../model/world.ts';

/** R7, R14: what a ship pays in its own turn. A pod flies for nothing. */
export function upkeep(
  ship: Readonly<{ kind: Figures['kind']; power: Power; drive: Drive; cloaked: boolean }>,
  tuning: Tuning,
): number {
  if (ship.kind === 'pod') return 0;
  const { shields, speed, turrets, radar } = ship.power;
  const plain = shields + turrets + radar + (ship.drive === 'warp' ? speed * speed : speed);
  return ship.cloaked ? plain * tuning.cloak.factor + tuning.cloak.extra : plain;
}

/** R11: the next docking fee, which doubles on a long stay so that nobody hides for ever. */
export function feeDue(fee: number, feesPaid: number, tuning: Tuning): number {
  return fee * 2 ** Math.max(0, feesPaid + 1 - tuning.station.plainFeeTurns);
}

/** How many of `wanted` the energy pays for. */
export function affordable(wanted: number, price: number, energy: number): number {
  return price === 0 ? wanted : Math.min(wanted, Math.floor(energy / price));
}

export type Purchase = Readonly<{ repair: number; upgrade: Upgrades; cost: number }>;

/** R11: as much of a shopping list as `energy` pays for, repairs first. */
export function purchase(ship: Figures, wanted: Buy, prices: Prices, energy: number): Purchase {
  const repair = affordable(Math.min(wanted.repair ?? 0, ship.limits.hull - ship.hull), prices.repairPrice, energy);
  let cost = repair * prices.repairPrice;
  const upgrade: Partial<Record<Equipment, number>> = {};
  for (const item of EQUIPMENT) {
    const points = affordable(wanted.upgrade?.[item] ?? 0, prices.upgradePrice, energy - cost);
    if (points > 0) upgrade[item] = points;
    cost += points * prices.upgradePrice;
  }
  return { repair, upgrade, cost };
}
