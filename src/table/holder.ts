import type { Roster, Seat } from '../store/format.ts';
import { remembering } from '../views/remembering.ts';
import type { Screen } from '../views/screen.ts';
import { Rejection } from './rejection.ts';

export type Seated = Readonly<{ kind: 'seat'; ship: string; seat: Seat }>;

/** Who a token stands for at its table. */
export type Holder = Readonly<{ kind: 'master' } | { kind: 'screen'; screen: Screen }> | Seated;

/** Whom a view and a log are for: a ship by its id, the Master (null), or a screen. */
export type Audience = string | null | Screen;

/** As an entry names it. */
export function seatKey(holder: Holder): string {
  return holder.kind === 'seat' ? `seat:${holder.ship}:${holder.seat.id}` : holder.kind;
}

function holdersIn({ masterToken, screenToken, spectatorsToken, rooms }: Roster): ReadonlyMap<string | null, Holder> {
  const holders = new Map<string | null, Holder>([
    [masterToken, { kind: 'master' }],
    [screenToken, { kind: 'screen', screen: { kind: 'corridor' } }],
    [spectatorsToken, { kind: 'screen', screen: { kind: 'spectators' } }],
  ]);
  for (const { ship, seats, displayToken } of rooms) {
    holders.set(displayToken, { kind: 'screen', screen: { kind: 'room', ship } });
    for (const seat of seats) holders.set(seat.token, { kind: 'seat', ship, seat });
  }
  return holders;
}

/** Every request asks each table in turn, and every update asks for each link. */
const holdersOf = remembering(holdersIn);

export function holderOf(roster: Roster, token: string): Holder | null {
  return holdersOf(roster).get(token) ?? null;
}

export function tokensIn(roster: Roster): string[] {
  return [...holdersOf(roster).keys()].filter((token) => token !== null);
}

/** Only the Master may ask to see as a ship does. */
export function audienceOf(holder: Holder, ship: string | undefined): Audience {
  if (holder.kind === 'master') return ship ?? null;
  if (ship !== undefined) throw new Rejection('forbidden');
  return holder.kind === 'seat' ? holder.ship : holder.screen;
}
