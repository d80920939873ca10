import type { Aboard } from '../context.ts';

/** With no Master, a commander sees to the game, and so does the host's seat whatever its roles. */
export function keepsHouse({ view, seat, inCommand }: Aboard): boolean {
  return view.masterless && (inCommand || seat?.id === view.hostSeat);
}
