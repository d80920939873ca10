import { firingOdds, markOf } from '../../instruments/firing.ts';
import { knownValue } from '../../rules/model/contacts.ts';
import { totalPower } from '../../rules/model/power.ts';
import { displacement, distance, facingAfter } from '../../rules/model/space.ts';
import type { Order } from '../../rules/orders/order.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import { aimFactors, stopFactors } from '../../rules/ship/odds.ts';
import type { ContactView } from '../../views/types.ts';
import { least, type Mind } from '../mind.ts';
import { ASSUMED } from '../tactics.ts';

/** A volley must be expected to take this much hull, and this many times what the return fire takes. */
const WORTH = { hull: 0.6, times: 1.5 } as const;

/** R6: the hull that the foe's turrets are expected to take, where the order leaves us. */
function returnFire({ view }: Mind, order: Order, foe: ContactView): number {
  const { ship, tuning } = view;
  const { at } = quoteOrder(view, order).arrival;
  const velocity = displacement(ship.at, at);
  const facing = order.facing ?? facingAfter(velocity, ship.facing);
  const us = { at, facing, velocity, weaving: 0, shields: order.power.shields };
  const { aim } = aimFactors({ ...markOf(foe), skill: 0 }, us, 'torpedo', tuning);
  const through = 100 - stopFactors(foe.at, us, tuning).stop;
  return ((knownValue(foe, 'turrets') ?? ASSUMED.turrets) * aim * through) / 10_000;
}

/** The same move with a volley at one of the foes, if it is in range where the move ends and has the worse of it. */
export function withVolley(mind: Mind, order: Order, foes: readonly ContactView[]): Order | undefined {
  const { view, doctrine } = mind;
  if (order.action || order.cloak || foes.length === 0) return undefined;
  const { at } = quoteOrder(view, order).arrival;
  const volleys = foes.flatMap((foe) => {
    const radar = Math.max(1, order.power.radar, distance(at, foe.at));
    const power = { ...order.power, radar };
    if (totalPower(power) > view.ship.hull) return [];
    const taken = returnFire(mind, order, foe);
    return doctrine.weapons.flatMap((weapon) => {
      const count = weapon === 'torpedo' ? power.turrets : view.ship.limits.phasers;
      const volley: Order = { ...order, power, action: { type: 'fire', contact: foe.id, weapon, count } };
      if (count === 0 || quoteOrder(view, volley).refusal) return [];
      const dealt = (count * firingOdds(view, order, foe, weapon).chance) / 100;
      return dealt >= Math.max(WORTH.hull, WORTH.times * taken) ? [{ volley, gain: dealt - taken }] : [];
    });
  });
  return least(volleys, ({ gain }) => -gain)?.volley;
}
