import { DOCTRINES } from '../../pilots/doctrine.ts';
import type { Mind, Style } from '../../pilots/mind.ts';
import { missionOrder, sitting } from '../../pilots/mission.ts';
import { sitOut } from '../../pilots/rivals/guard.ts';
import { isContested, isWanted } from '../../pilots/rivals/threats.ts';
import type { Order } from '../../rules/orders/order.ts';

/** Shields and turrets stay only if its own mission or the debris calls for them, or it has a prize to lose. */
function thrifty(mind: Mind, order: Order): Order {
  const { view, open } = mind;
  const demanded = order.action?.type === 'fire' || open.some(({ type, due }) => type === 'power' && due);
  const needed = demanded || view.tuning.debris.chance > 0 || isContested(mind) || isWanted(mind);
  return needed ? order : { ...order, power: { ...order.power, shields: 0, turrets: 0 } };
}

/**
 * The best route, flat out. No rival makes it turn aside, cloak or fire. Like anybody who wrote such a script, it sits
 * out a finish behind its shields, since energy that is left at the end is worth nothing.
 */
export const racer: Style = {
  doctrine: { ...DOCTRINES.veteran, pace: [1, 1], margin: 0, cloaks: false },
  order(mind) {
    const order = missionOrder({ ...mind, memory: { ...mind.memory, attacked: null } });
    const seat = sitting(mind);
    if (!seat || order.action || order.power.speed > 0) return thrifty(mind, order);
    const { action: _, ...guarded } = sitOut(mind, seat);
    return guarded;
  },
};
