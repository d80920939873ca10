import type { Seat } from '../store/format.ts';

/** Who a token stands for at its table. */
export type Holder = Readonly<{ kind: 'master' } | { kind: 'seat'; ship: string; seat: Seat }>;

/** As an entry names it. */
export function seatKey(holder: Holder): string {
  return holder.kind === 'master' ? 'master' : `seat:${holder.ship}:${holder.seat.id}`;
}
