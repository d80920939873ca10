import type { Seat } from '../../store/format.ts';
import type { Company } from './attendance.ts';
import { hostsSeat } from './masterless.ts';
import { roomOf } from './roster.ts';

/** Those with no socket open. The host's own is never given up, since the host's page leads back to it. */
function offlineSeats({ journal, presence }: Company, ship: string): Seat[] {
  const hosts = hostsSeat(journal)?.seat;
  const { seats } = roomOf(journal.roster, ship);
  return seats.filter((seat) => seat !== hosts && !presence.isOnline({ kind: 'seat', ship, seat }));
}

/** C1: the seats that the room itself may give up, since their devices are neither connected nor polling. */
export function deadSeats(company: Company, ship: string): Seat[] {
  return offlineSeats(company, ship).filter(
    (seat) => company.presence.hereSince({ kind: 'seat', ship, seat }) === null,
  );
}

/** What a joining device leaves behind: the dead seats that it `names`, and the one that it had itself by `token`. */
export function seatsReplaced(company: Company, ship: string, names: readonly string[], token: string): Seat[] {
  const named = deadSeats(company, ship).filter(({ id }) => names.includes(id));
  return offlineSeats(company, ship).filter((seat) => named.includes(seat) || seat.token === token);
}
