import type { Roster, Seat } from '../../store/format.ts';
import { memoize } from '../../rules/model/memoize.ts';
import type { Screen } from '../../views/screen.ts';
import { Rejection } from '../rejection.ts';

export type Seated = Readonly<{ kind: 'seat'; ship: string; seat: Seat }>;

/** Who a token stands for at its table. */
export type Identity = Readonly<{ kind: 'master' } | { kind: 'screen'; screen: Screen }> | Seated;

/** Whom a view and a log are for: a ship by its id, the Master (null), or a screen. */
export type Audience = string | null | Screen;

/** As an entry names it. */
export function seatKey(identity: Identity): string {
  return identity.kind === 'seat' ? `seat:${identity.ship}:${identity.seat.id}` : identity.kind;
}

function identitiesIn({
  masterToken,
  screenToken,
  spectatorsToken,
  rooms,
}: Roster): ReadonlyMap<string | null, Identity> {
  const identities = new Map<string | null, Identity>([
    [masterToken, { kind: 'master' }],
    [screenToken, { kind: 'screen', screen: { kind: 'corridor' } }],
    [spectatorsToken, { kind: 'screen', screen: { kind: 'spectators' } }],
  ]);
  for (const { ship, seats, displayToken } of rooms) {
    identities.set(displayToken, { kind: 'screen', screen: { kind: 'room', ship } });
    for (const seat of seats) identities.set(seat.token, { kind: 'seat', ship, seat });
  }
  return identities;
}

/** Every request asks each table in turn, and every update asks for each link. */
const identitiesOf = memoize(identitiesIn);

export function identityOf(roster: Roster, token: string): Identity | null {
  return identitiesOf(roster).get(token) ?? null;
}

export function tokensIn(roster: Roster): string[] {
  return [...identitiesOf(roster).keys()].filter((token) => token !== null);
}

/** Only the Master may ask to see as a ship does. */
export function audienceOf(identity: Identity, ship: string | undefined): Audience {
  if (identity.kind === 'master') return ship ?? null;
  if (ship !== undefined) throw new Rejection('forbidden');
  return identity.kind === 'seat' ? identity.ship : identity.screen;
}
