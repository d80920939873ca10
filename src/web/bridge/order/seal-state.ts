import { isSameOrder } from '../../../rules/orders/draft.ts';
import type { Order } from '../../../rules/orders/order.ts';
import { quoteOrder } from '../../../rules/orders/quote.ts';
import type { CrewView } from '../../../views/types.ts';

export function maySeal({ seals, status, turn, fleet, autopilot }: CrewView): boolean {
  return seals && status !== 'lobby' && !turn && !fleet && !autopilot;
}

export function isSealed({ seal }: CrewView, drafted: Order): boolean {
  return seal !== null && isSameOrder(seal.order, drafted);
}

/** What the crew already knows will keep its sealed order from going by itself. */
export function sealHitch(view: CrewView): 'illegal' | 'disturbed' | null {
  const { seal } = view;
  if (!seal) return null;
  if (quoteOrder(view, seal.order).refusal) return 'illegal';
  return seal.disturbed && !seal.always ? 'disturbed' : null;
}

/** Whether a seal needs nothing more of its crew: it has no hitch, and the draft has not `changed` since. */
export function sealState(view: CrewView, drafted: Order): 'stands' | 'changed' | 'illegal' | 'disturbed' {
  const hitch = sealHitch(view);
  return hitch === 'illegal' || isSealed(view, drafted) ? (hitch ?? 'stands') : 'changed';
}
