import type { Onward, Whereabouts } from '../../../protocol/links.ts';
import { request } from '../http.ts';
import { replacePlace, SEAT, secret } from '../navigation.ts';
import { dutiesKey, recall, remember } from '../storage.ts';

function lookingBackKey(nextGameId: string): string {
  return `lookingBack.${nextGameId}`;
}

/** For the host, who opens an old game on purpose: from now on this browser's pages stay with it. */
export function lookBack(nextGameId: string | null): void {
  if (nextGameId !== null) remember(lookingBackKey(nextGameId), 'yes');
}

/** That of a single paper room follows its crew to the new ship, and ends if the crew has not come. */
function keepDuties({ token, ships = [] }: Onward): void {
  const rooms = new Map(ships.map(([was, is]) => [`paper:${was}`, `paper:${is}`]));
  const duties = recall(dutiesKey(secret())).split('\n');
  const lasting = duties.flatMap((duty) => (duty.startsWith('paper:') ? (rooms.get(duty) ?? []) : duty)).join('\n');
  if (lasting) remember(dutiesKey(token), lasting);
}

/** The old page leaves the tab's history, and a desk stays a desk. */
export function moveOn(onward: Onward): void {
  const { token, page } = onward;
  if (page === 'bridge') remember(SEAT, token);
  if (page === 'master') keepDuties(onward);
  replacePlace(page === 'master' && location.pathname === '/desk' ? '/desk' : `/${page}`, token);
}

/** A phone that has scanned the debrief from the big screen holds that screen's token, and belongs on its bridge. */
async function ownSeatIn(gameId: string): Promise<Onward | null> {
  const token = recall(SEAT);
  // A projector must never open a bridge, whatever was once tried on its laptop.
  if (!token || location.pathname !== '/debrief' || !matchMedia('(pointer: coarse)').matches) return null;
  const answer = await request<Whereabouts>('/api/next', { token });
  if (!answer.ok) return null;
  if (answer.value.gameId === gameId) return { gameId, token, page: 'bridge' };
  return answer.value.next?.gameId === gameId ? answer.value.next : null;
}

/** Follows the crews to their next game, unless the page has been left meanwhile. */
export async function followTo(onward: Onward, left: AbortSignal): Promise<void> {
  if (recall(lookingBackKey(onward.gameId))) return;
  const seat = onward.page === 'screen' ? await ownSeatIn(onward.gameId) : null;
  if (!left.aborted) moveOn(seat ?? onward);
}
