// What a crew takes from other ships because it needs it: fuel, a berth, or a rival's hull in passing.
import { knownValue } from '../../rules/model/contacts.ts';
import { distance, sameCell } from '../../rules/model/space.ts';
import type { Order } from '../../rules/orders/order.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import type { ContactView } from '../../views/types.ts';
import { agendaOf } from '../agenda.ts';
import { boardNow, hunt } from '../fighting.ts';
import { inSight, type Mind, strangers } from '../mind.ts';
import { canSpare, energyToGive, supposing, turnsToFinish } from '../outlook.ts';
import { type Errand, sourcesOfEnergy } from '../supply.ts';
import { cheats } from './cheats.ts';
import { rivalLeaders, sightingOf, weLead } from './leaders.ts';
import { withVolley } from './shots.ts';
import { isFriend, isHostile } from './threats.ts';

/** T6: roughly the share of boardings that come back with energy. */
const LOOTED = 0.45;

export function isShortOfFuel(mind: Mind): boolean {
  const { ship } = mind.view;
  return ship.energy - energyToGive(mind) < 0.35 * ship.limits.energy;
}

/** Ships on the radar that the mission has no use for, and that we owe nothing and are owed nothing by. */
export function fairGame(mind: Mind): ContactView[] {
  const partners = mind.view.deals.filter(({ ours, theirs }) => ours.state === 'owed' || theirs.state === 'owed');
  return strangers(mind).filter((ship) => !isFriend(mind, ship) && !partners.some(({ peer }) => peer.id === ship.id));
}

/** Those of them that stand between us and winning: a leader, a cheat, an attacker, or when we lead, a ship that is armed or has led before. */
export function enemies(mind: Mind): ContactView[] {
  const { rivals } = mind.memory;
  const leading = rivalLeaders(mind).map((leader) => sightingOf(mind, leader));
  // While another crew leads, the rest are wanted in one piece to stop it.
  if (leading.length > 0) return strangers(mind).filter((ship) => leading.includes(ship));
  return fairGame(mind).filter(
    (ship) => cheats(mind).has(ship.id) || (weLead(mind) ? isHostile(mind, ship) : rivals.shotBy.has(ship.id)),
  );
}

/** T6: boards an open ship for its energy, if what that is likely to bring saves more than the turn that it takes. */
export function raidForFuel(mind: Mind): Errand | undefined {
  if (!isShortOfFuel(mind) || weLead(mind)) return undefined;
  const { view } = mind;
  for (const host of fairGame(mind)) {
    const loot = Math.min(view.tuning.ruling.energy, knownValue(host, 'energy') ?? 0);
    const order = loot > 0 ? boardNow(mind, host) : undefined;
    if (!order) continue;
    const after = (energy: number): number =>
      turnsToFinish(supposing(mind, energy - quoteOrder(view, order).cost, host.at));
    const turns = 1 + LOOTED * after(loot) + (1 - LOOTED) * after(0);
    if (turns < turnsToFinish(mind)) return { at: host.at, go: () => order, urgent: true };
  }
  return undefined;
}

/** R10: the ship that sits in the berth that the next objective needs. */
export function squatter(mind: Mind): ContactView | undefined {
  const at = agendaOf(mind)?.stops[0]?.at;
  const { full } = mind.memory.rivals;
  const barred = mind.chart.some(
    (port) => at && sameCell(port.at, at) && (full.get(port.id) ?? -Infinity) >= mind.view.round - 2,
  );
  return barred ? fairGame(mind).find((ship) => at && sameCell(ship.at, at)) : undefined;
}

export function clearBerth(mind: Mind): Errand | undefined {
  const foe = squatter(mind);
  return foe && hunt(mind, foe);
}

/** An order with no action gets one that costs no time: salvage from a wreck in reach, or a volley that it can spare. */
export function inPassing(mind: Mind, order: Order): Order {
  if (order.action || order.cloak) return order;
  const { view } = mind;
  const { arrival, cost } = quoteOrder(view, order);
  const wreck = sourcesOfEnergy(mind).find(
    (source) =>
      source.kind === 'wreck' && inSight(mind, source) && distance(source.at, arrival.at) <= view.tuning.transferRange,
  );
  const room = view.ship.limits.energy - view.ship.energy + cost;
  if (wreck && room > 0 && arrival.berth !== 'docked')
    return { ...order, action: { type: 'salvage', contact: wreck.id } };
  const volley = withVolley(mind, order, enemies(mind));
  return volley && canSpare(mind, quoteOrder(view, volley).cost - cost) ? volley : order;
}
