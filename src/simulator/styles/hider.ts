import { DOCTRINES } from '../../pilots/doctrine.ts';
import { cloaked } from '../../pilots/helm.ts';
import type { Mind, Style } from '../../pilots/mind.ts';
import { canSpare } from '../../pilots/outlook.ts';
import { mayCloak } from '../../pilots/rivals/guard.ts';
import { weLead } from '../../pilots/rivals/leaders.ts';
import { prowlers } from '../../pilots/rivals/threats.ts';
import type { Order } from '../../rules/orders/order.ts';
import { quoteOrder } from '../../rules/orders/quote.ts';
import { racer } from './racer.ts';

/** What it keeps for the rest of the way. */
const KEPT = 100;

function hidden(mind: Mind, order: Order): Order | undefined {
  const unseen = mayCloak(mind, order) ? cloaked(mind, order, KEPT) : undefined;
  if (!unseen || weLead(mind) || prowlers(mind).length > 0) return unseen;
  return canSpare(mind, quoteOrder(mind.view, unseen).cost - quoteOrder(mind.view, order).cost) ? unseen : undefined;
}

/** The racer's route under cloak: whenever a ship is near or it leads, and otherwise whenever that costs it no time. */
export const hider: Style = {
  doctrine: DOCTRINES.veteran,
  order(mind) {
    const order = racer.order(mind);
    return hidden(mind, order) ?? order;
  },
};
