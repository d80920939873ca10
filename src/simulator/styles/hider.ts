import { DOCTRINES } from '../../pilots/doctrine.ts';
import type { Mind, Style } from '../../pilots/mind.ts';
import { missionOrder } from '../../pilots/pilot.ts';
import { sameCell } from '../../rules/model/space.ts';
import type { Order } from '../../rules/orders/order.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import { dueObjectives } from '../../views/objectives.ts';

/** What it keeps for the rest of the way. */
const KEPT = 100;

/** Whether the order may do something that a cloak would spoil. */
function needsTheOpen({ view }: Mind, order: Order): boolean {
  const { arrival } = quoteOrder(view, order);
  if (order.action || arrival.berth !== 'space') return true;
  return dueObjectives(view.mission?.goal).some((objective) => {
    const place = 'to' in objective ? objective.to : objective;
    if (!place) return false;
    return 'at' in place ? sameCell(place.at, arrival.at) : 'kind' in place && place.kind === 'ship';
  });
}

function hidden(mind: Mind, order: Order): Order {
  const { view } = mind;
  if (view.ship.kind === 'pod' || needsTheOpen(mind, order)) return order;
  const cloaked: Order = { ...order, cloak: true, power: { ...order.power, shields: 0, turrets: 0 } };
  return quoteOrder(view, cloaked).energyAfter >= KEPT ? cloaked : order;
}

/** Flies its mission under cloak for as long as it can pay, at the gentle speed that makes that last. */
export const hider: Style = {
  doctrine: { ...DOCTRINES.veteran, pace: [0.5, 0.8] },
  order: (mind) => hidden(mind, missionOrder(mind)),
};
