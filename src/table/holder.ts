import type { Roster, Seat } from '../store/format.ts';
import type { Screen } from '../views/screen.ts';
import { Rejection } from './rejection.ts';

/** Who a token stands for at its table. */
export type Holder = Readonly<
  { kind: 'master' } | { kind: 'seat'; ship: string; seat: Seat } | { kind: 'screen'; screen: Screen }
>;

/** Whom a view and a log are for: a ship by its id, the Master (null), or a screen. */
export type Audience = string | null | Screen;

/** As an entry names it. */
export function seatKey(holder: Holder): string {
  return holder.kind === 'seat' ? `seat:${holder.ship}:${holder.seat.id}` : holder.kind;
}

export function holderOf(roster: Roster, token: string): Holder | null {
  if (token === roster.masterToken) return { kind: 'master' };
  if (token === roster.screenToken) return { kind: 'screen', screen: { kind: 'corridor' } };
  if (token === roster.spectatorsToken) return { kind: 'screen', screen: { kind: 'spectators' } };
  for (const { ship, seats, displayToken } of roster.rooms) {
    if (token === displayToken) return { kind: 'screen', screen: { kind: 'room', ship } };
    const seat = seats.find((known) => known.token === token);
    if (seat) return { kind: 'seat', ship, seat };
  }
  return null;
}

/** Only the Master may ask to see as a ship does. */
export function audienceOf(holder: Holder, ship: string | undefined): Audience {
  if (holder.kind === 'master') return ship ?? null;
  if (ship !== undefined) throw new Rejection('forbidden');
  return holder.kind === 'seat' ? holder.ship : holder.screen;
}
