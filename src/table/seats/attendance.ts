import type { Ship, World } from '../../rules/model/world.ts';
import { shipById } from '../../rules/step.ts';
import { isFlownByPeople } from '../../rules/turns/turns.ts';
import type { Room, Roster, Seat } from '../../store/format.ts';
import type { RoomsHeard } from '../../views/queue.ts';
import type { Attendance } from '../../views/types.ts';
import { rolesHeld } from '../drafts.ts';
import type { Journal } from '../history/journal.ts';
import type { Presence } from './presence.ts';
import { commands } from './roster.ts';

export type Company = Readonly<{ journal: Journal; presence: Presence }>;

export function attendanceOf(
  seats: readonly Seat[],
  isThere: (seat: Seat) => boolean,
  inCommand: (seat: Seat) => boolean,
): Attendance {
  const there = seats.filter(isThere);
  if (there.length === 0) return seats.length === 0 ? 'empty' : 'offline';
  return there.some(inCommand) ? 'present' : 'noCommander';
}

/** Practice has no clock to end the turn of a room that nobody has joined, so it is skipped while other crews wait. */
export function holdsUpPractice({ practice, status, turn, ships }: World, { rooms }: Roster): boolean {
  if (!practice || status !== 'playing') return false;
  const hasPeople = ({ id, paper }: Ship): boolean =>
    paper || rooms.some(({ ship, seats }) => ship === id && seats.length > 0);
  const crews = ships.filter(isFlownByPeople);
  return crews.some(hasPeople) && crews.some((crew) => crew.id === turn?.ship && !hasPeople(crew));
}

/** Whether a commander has come back since the computer took the ship. One who stayed knows that it has. */
function hasReturned({ journal, presence }: Company, { ship, seats }: Room): boolean {
  if (shipById(journal.world, ship)?.control !== 'computer') return false;
  const arrivals = seats.filter(commands).flatMap((seat) => presence.hereSince({ kind: 'seat', ship, seat }) ?? []);
  if (arrivals.length === 0) return false;
  const handedOver = journal.logbook.of(ship).findLast(({ event }) => event.news.type === 'autopilot');
  return handedOver !== undefined && Math.min(...arrivals) > journal.entry(handedOver.entry).savedAt;
}

/** For the Master, who is not troubled with a link that drops for a moment, or with a device that only polls. */
export function roomsHeard(company: Company): RoomsHeard {
  const { world, roster } = company.journal;
  const room = roster.rooms.find(({ ship }) => ship === world.turn?.ship);
  return {
    onTurn: room
      ? attendanceOf(
          room.seats,
          (seat) => company.presence.hereSince({ kind: 'seat', ship: room.ship, seat }) !== null,
          (seat) => rolesHeld(world, room.ship, seat).includes('commander'),
        )
      : 'present',
    returned: roster.rooms.filter((each) => hasReturned(company, each)).map(({ ship }) => ship),
  };
}
