import { randomInt } from 'node:crypto';
import { CODE_ALPHABET, CODE_LENGTH, MOST_SEATS } from '../../protocol/limits.ts';
import { COMMAND_ROLES, type Post } from '../../rules/model/crew.ts';
import type { News } from '../../rules/model/news.ts';
import { beginStep, replaced, report, shipById, without } from '../../rules/step.ts';
import type { World } from '../../rules/model/world.ts';
import { newToken } from '../../store/tokens.ts';
import type { Room, Roster, Seat } from '../../store/format.ts';
import type { Change } from '../history/journal.ts';
import { Rejection } from '../rejection.ts';

/** A room as it now is, and what it and the Master are told of that. */
export type RoomChange = Readonly<{ room: Room; news: readonly News[] }>;

export function randomCode(): string {
  return Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length))).join('');
}

/** With no Master the host has a seat from the start, and the computer's rivals have rooms, for friends to take over. */
export function newRoster(world: World, masterless: boolean, newCode: () => string): Roster {
  const crews = world.ships.filter(({ control }) => control === 'crew' || (masterless && control === 'computer'));
  return {
    masterToken: masterless ? null : newToken(),
    screenToken: newToken(),
    spectatorsToken: null,
    rooms: crews.map((ship) => {
      const room = { ship: ship.id, code: newCode(), displayToken: newToken(), seats: [], seatsIssued: 0 };
      return masterless && ship.control === 'crew'
        ? withNewSeat(room, { roles: COMMAND_ROLES, title: null }).room
        : room;
    }),
  };
}

export function withSpectators(roster: Roster, on: boolean): Roster {
  return { ...roster, spectatorsToken: on ? (roster.spectatorsToken ?? newToken()) : null };
}

export function roomOf(roster: Roster, ship: string): Room {
  const room = roster.rooms.find((known) => known.ship === ship);
  if (!room) throw new Rejection({ code: 'unknownThing' });
  return room;
}

function seatOf(room: Room, id: string): Seat {
  const seat = room.seats.find((known) => known.id === id);
  if (!seat) throw new Rejection({ code: 'unknownSeat' });
  return seat;
}

export function commands({ roles }: Post): boolean {
  return roles.includes('commander');
}

export function postOf({ roles, title, player }: Readonly<Pick<Post, 'roles'> & Partial<Post>>): Post {
  return { roles: [...new Set(roles)], title: title ?? null, ...(player !== undefined && { player }) };
}

function revocation(seat: Seat): News {
  return { type: 'seatRevoked', ...postOf(seat) };
}

/** C1: a role may be taken again while its old device is still seated. The seats that are `leaving` go as it comes. */
export function withNewSeat(
  room: Room,
  post: Post,
  leaving: readonly Seat[] = [],
): RoomChange & Readonly<{ seat: Seat }> {
  const staying = room.seats.filter((seat) => !leaving.includes(seat));
  if (staying.length >= MOST_SEATS) throw new Rejection('roomFull');
  const seatsIssued = room.seatsIssued + 1;
  const seat = { id: String(seatsIssued), token: newToken(), ...post };
  const news: News[] = [...leaving.map(revocation), { type: 'joined', ...post }];
  return { seat, room: { ...room, seatsIssued, seats: [...staying, seat] }, news };
}

export function withPost(room: Room, id: string, post: Post): RoomChange {
  const before = seatOf(room, id);
  const seat = { ...before, ...post };
  if (seat.playerFixed && seat.player !== before.player) throw new Rejection({ code: 'nameLocked' });
  return { room: { ...room, seats: replaced(room.seats, seat) }, news: [{ type: 'seatChanged', ...postOf(seat) }] };
}

/** C8: the Master gives a seat's player another name, or none, and that seat cannot change it back. */
export function withPlayerOverruled(room: Room, id: string, player: string | null): RoomChange {
  const seat = { ...seatOf(room, id), player, playerFixed: true } as const;
  return { room: { ...room, seats: replaced(room.seats, seat) }, news: [{ type: 'seatChanged', ...postOf(seat) }] };
}

export function withoutSeat(room: Room, id: string): RoomChange {
  return { room: { ...room, seats: without(room.seats, id) }, news: [revocation(seatOf(room, id))] };
}

/** Every seat but those `kept` is revoked. */
export function withCode(room: Room, code: string, kept: readonly Seat[]): RoomChange {
  const revoked = room.seats.filter((seat) => !kept.includes(seat));
  const news = revoked.map(revocation);
  return { room: { ...room, code, seats: kept }, news: [...news, { type: 'codeChanged' }] };
}

export function withRoom(roster: Roster, room: Room): Roster {
  return { ...roster, rooms: roster.rooms.map((old) => (old.ship === room.ship ? room : old)) };
}

export function rosterChange(
  world: World,
  roster: Roster,
  { room, news }: RoomChange,
): Omit<Change, 'seat' | 'command'> {
  const step = beginStep(world);
  const ship = shipById(world, room.ship);
  if (ship) for (const told of news) report(step, ship, told);
  return { world, events: step.events, roster: withRoom(roster, room) };
}
