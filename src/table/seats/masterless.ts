import type { WireCommand } from '../../protocol/commands.ts';
import type { Strength } from '../../rules/model/control.ts';
import type { Setup } from '../../rules/model/setup.ts';
import { shipById } from '../../rules/step.ts';
import type { Ship, World } from '../../rules/model/world.ts';
import { newToken } from '../../store/tokens.ts';
import type { Room, Roster, Seat } from '../../store/format.ts';
import type { Attendance } from '../../views/types.ts';
import { rolesHeld } from '../drafts.ts';
import { attendanceOf, type Company } from './attendance.ts';
import type { Seated } from './identity.ts';
import type { Journal } from '../history/journal.ts';
import { Rejection } from '../rejection.ts';
import { commands, type RoomChange, roomOf, withCode, withRoom } from './roster.ts';

/** The first crew's ship is the host's; the computer flies the others until somebody joins them. */
export function withoutMaster(setup: Setup, strength: Strength | undefined): Setup {
  const crews = setup.ships.filter(({ control }) => control !== 'master');
  const ours = crews.find(({ control }) => control !== 'computer') ?? crews[0];
  return {
    ...setup,
    // Alone there is nobody to keep waiting. A commander can set a clock when friends come.
    table: { ...setup.table, turnSeconds: null, calls: 'auto', radio: 'auto', boarding: 'auto', fleet: 'auto' },
    ships: setup.ships.map((ship) => {
      if (ship.control === 'master') return ship;
      return ship === ours
        ? { ...ship, control: 'crew' }
        : { ...ship, control: 'computer', strength: strength ?? ship.strength };
    }),
  };
}

/** The seat that a game with no Master was made with, as it is now. Nothing can revoke it. */
export function hostsSeat(journal: Journal): Seated | null {
  if (journal.roster.masterToken !== null) return null;
  const first = journal.entry(0).roster?.rooms.find(({ seats }) => seats.length > 0);
  const seat = first && roomOf(journal.roster, first.ship).seats.find(({ id }) => id === first.seats[0]?.id);
  return seat ? { kind: 'seat', ship: first.ship, seat } : null;
}

/** What the host's page opens a game with. */
export function hostsToken(journal: Journal): string {
  return journal.roster.masterToken ?? hostsSeat(journal)?.seat.token ?? '';
}

/** The spectators' link goes too: it shows the true map, and whoever had the Master's could have copied it. */
export function withNewHostsToken(journal: Journal): Roster {
  const { roster } = journal;
  const host = hostsSeat(journal);
  if (!host) return { ...roster, masterToken: newToken(), spectatorsToken: null };
  const room = roomOf(roster, host.ship);
  const seats = room.seats.map((seat) => (seat === host.seat ? { ...seat, token: newToken() } : seat));
  return withRoom(roster, { ...room, seats });
}

/** Any commander does, and the host's seat whatever its roles. */
function keepsHouse(journal: Journal, { ship, seat }: Seated): boolean {
  const host = hostsSeat(journal);
  return (
    host !== null && (seat.token === host.seat.token || rolesHeld(journal.world, ship, seat).includes('commander'))
  );
}

/** Only the host's crew sees to the other rooms. */
export function isHosting(journal: Journal, identity: Seated): boolean {
  return identity.ship === hostsSeat(journal)?.ship && keepsHouse(journal, identity);
}

/** Whether a rival's room still waits for somebody to command it, so that its code is the host's to show. */
export function isUnclaimed(world: World, { ship, seats }: Room): boolean {
  return seats.length === 0 || (shipById(world, ship)?.control === 'computer' && !seats.some(commands));
}

/** A rival's first commander ends the invitation: whoever showed its code, or saw it, must not follow them aboard. */
export function endingInvitation(journal: Journal, change: RoomChange, newCode: () => string): RoomChange {
  const { room, news } = change;
  const host = hostsSeat(journal);
  const claimed = room.seats.some(commands) && !roomOf(journal.roster, room.ship).seats.some(commands);
  if (!host || host.ship === room.ship || !claimed) return change;
  const changed = withCode(room, newCode(), room.seats);
  return { room: changed.room, news: [...news, ...changed.news] };
}

/** The people whose order the game waits for. It goes by seats alone, since who is on an away party is a secret. */
export function awaitedCrew({ journal, presence }: Company): Readonly<{ ship: Ship; attendance: Attendance }> | null {
  const { world, roster } = journal;
  const ship = world.status === 'playing' && world.turn?.called ? shipById(world, world.turn.ship) : undefined;
  if (ship?.control !== 'crew') return null;
  const isOnline = (seat: Seat): boolean => presence.isOnline({ kind: 'seat', ship: ship.id, seat });
  return { ship, attendance: attendanceOf(roomOf(roster, ship.id).seats, isOnline, commands) };
}

/** Crews know one another by number, and never by id. */
export function roomOfCrew({ world, roster }: Journal, crew: number): Room {
  const room = roster.rooms.find(({ ship }) => shipById(world, ship)?.number === crew);
  if (!room) throw new Rejection('notFound');
  return room;
}

const CREWS_SETTINGS: ReadonlySet<string> = new Set([
  'turnSeconds',
  'pace',
  'seals',
  'ownInstruments',
  'advice',
  'bargains',
]);

/** With no Master, a commander has those of the Master's commands that show nothing and keep the game going. */
export function isHousekeeping(company: Company, identity: Seated, wire: WireCommand): boolean {
  const { journal } = company;
  if (!keepsHouse(journal, identity)) return false;
  if (wire.type === 'settings') return Object.keys(wire.settings).every((key) => CREWS_SETTINGS.has(key));
  if (wire.type === 'reveal') return journal.world.status === 'over';
  if (wire.type === 'inviteAgain')
    return isHosting(journal, identity) || roomOfCrew(journal, wire.crew).ship === identity.ship;
  if (wire.type === 'handBack') {
    const awaited = awaitedCrew(company);
    return isHosting(journal, identity) || (awaited?.ship.number === wire.crew && awaited.attendance !== 'present');
  }
  return ['start', 'pause', 'resume', 'end'].includes(wire.type);
}
