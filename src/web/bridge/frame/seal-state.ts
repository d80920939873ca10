import { isSameOrder } from '../../../rules/orders/draft.ts';
import type { Order } from '../../../rules/orders/order.ts';
import type { CrewView, SealView } from '../../../views/types.ts';

export function maySeal({ seals, status, turn, fleet, autopilot }: CrewView): boolean {
  return seals && status !== 'lobby' && !turn && !fleet && !autopilot;
}

/** Whether a seal still says what the crew wants: the draft may have `changed`, or news may have `disturbed` it. */
export function sealState(seal: SealView, drafted: Order): 'stands' | 'changed' | 'disturbed' {
  if (!isSameOrder(seal.order, drafted)) return 'changed';
  return seal.disturbed && !seal.always ? 'disturbed' : 'stands';
}
