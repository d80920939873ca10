import type { Post } from '../../../rules/model/crew.ts';
import { request } from '../../client/http.ts';
import { loadTranslation } from '../../client/language.ts';
import { toast } from '../../ui/Toasts.tsx';

/** C1: clears away a crewmate's seat whose device has gone. */
export async function freeSeat(token: string, seat: string): Promise<void> {
  const answer = await request(`/api/seats/${encodeURIComponent(seat)}`, { token, method: 'DELETE' });
  if (!answer.ok) toast(answer.error.message, 'warn');
}

/** C1: gives this device other jobs, and says whether the server took them. */
export async function changePost(token: string, post: Post): Promise<boolean> {
  const t = await loadTranslation('bridge');
  const answer = await request('/api/seat', { token, method: 'PUT', body: post });
  if (answer.ok) toast(t('bridge.crew.changed'), 'good');
  else toast(answer.error.message, 'warn');
  return answer.ok;
}
