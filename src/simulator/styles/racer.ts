import { DOCTRINES } from '../../pilots/doctrine.ts';
import type { Mind, Style } from '../../pilots/mind.ts';
import { missionOrder } from '../../pilots/pilot.ts';
import type { Order } from '../../rules/orders/order.ts';
import { dueObjectives } from '../../views/objectives.ts';

/** Shields and turrets stay only for a fight or a setting that its own mission demands. */
function unguarded({ view }: Mind, order: Order): Order {
  const needed =
    order.action?.type === 'fire' || dueObjectives(view.mission?.goal).some(({ type }) => type === 'power');
  return needed ? order : { ...order, power: { ...order.power, shields: 0, turrets: 0 } };
}

/** The best route, flat out, as if the map were its own. */
export const racer: Style = {
  doctrine: { ...DOCTRINES.veteran, pace: [1, 1], margin: 0, cloaks: false },
  order(mind) {
    const heedless = { ...mind, memory: { ...mind.memory, attacked: null } };
    return unguarded(mind, missionOrder(heedless));
  },
};
