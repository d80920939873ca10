import type { Suggestion } from '../../protocol/api.ts';
import type { Order } from '../../rules/orders/order.ts';
import { request } from './http.ts';
import { toast } from '../ui/Toasts.tsx';

/** The order that the computer would give, or null once a failure has been shown. The Master names the `ship`. */
export async function askForSuggestion(token: string, ship?: string): Promise<Order | null> {
  const query = ship === undefined ? '' : `?ship=${encodeURIComponent(ship)}`;
  const answer = await request<Suggestion>(`/api/suggestion${query}`, { token });
  if (!answer.ok) toast(answer.error.message, 'warn');
  return answer.ok ? answer.value.order : null;
}
