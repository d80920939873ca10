import { knownPrices } from '../rules/model/contacts.ts';
import { feeDue, upkeep } from '../rules/orders/costs.ts';
import type { Order } from '../rules/orders/order.ts';
import { quoteOrder } from '../rules/orders/quote.ts';
import { onChart, type Situation } from '../rules/orders/situation.ts';

/**
 * How many turns the ship can pay for if it gives `order` and then keeps the same power, with no further action.
 * A fee or a yield that the crew has not learnt counts as nothing.
 */
export function turnsOfEnergy(situation: Situation, order: Order): number {
  const { ship, tuning } = situation;
  const { arrival, cost, income, energyAfter } = quoteOrder(situation, order);
  if (cost > ship.energy) return 0;
  const power = arrival.berth === 'space' ? order.power : { ...order.power, speed: 0 };
  const running = upkeep(
    { kind: ship.kind, power, drive: order.drive ?? 'warp', cloaked: order.cloak ?? false },
    tuning,
  );
  const pays = arrival.berth === 'docked' && ship.kind === 'ship';
  const fee = pays ? (knownPrices(onChart(situation, arrival.mooredTo))?.fee ?? 0) : 0;
  const feesPaid = ship.mooredTo === arrival.mooredTo ? ship.feesPaid : 0;

  let energy = energyAfter;
  for (let turns = 1; ; turns++) {
    const due = running + (fee && feeDue(fee, feesPaid + turns, tuning));
    if (due > energy) return turns;
    if (fee === 0 && due <= (income ?? 0)) return Infinity;
    energy += (income ?? 0) - due;
  }
}
