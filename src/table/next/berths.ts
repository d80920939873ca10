// Which of a game's crews flies which ship of the next.
import type { Leaving } from '../../protocol/next-game.ts';
import { type Livery, withLiveries } from '../../rules/model/livery.ts';
import type { Ship } from '../../rules/model/world.ts';
import type { Room } from '../../store/format.ts';
import type { Journal } from '../history/journal.ts';
import { Rejection } from '../rejection.ts';
import { hostsSeat } from '../seats/masterless.ts';

/** A computer crew in a Master's game may have no room. */
export type Crew = Readonly<{ ship: Ship; livery: Livery; room: Room | undefined; people: boolean; hosts: boolean }>;

/** `guests` are the rooms of the crews that join this one. */
export type Berth = Readonly<{ id: string; crew: Crew; guests: readonly Room[] }>;

/** By number. */
export function crewsOf(journal: Journal): Crew[] {
  const { world, roster } = journal;
  return withLiveries(world.ships.filter(({ control }) => control !== 'master')).map(({ crew: ship, ...livery }) => {
    const room = roster.rooms.find((known) => known.ship === ship.id);
    const people = ship.paper || (room?.seats.length ?? 0) > 0;
    return { ship, livery, room, people, hosts: hostsSeat(journal)?.ship === ship.id };
  });
}

function checkLeaving(crews: readonly Crew[], leaving: readonly Leaving[]): void {
  const stays = (number: number): boolean =>
    crews.some(({ ship }) => ship.number === number) && !leaving.some(({ crew }) => crew === number);
  const isSound = ({ crew, joins }: Leaving, place: number): boolean =>
    crews.some(({ ship, hosts }) => ship.number === crew && !hosts) &&
    leaving.findIndex((other) => other.crew === crew) === place &&
    (joins === null || stays(joins));
  if (!leaving.every(isSound)) throw new Rejection('crewsMuddled');
}

/**
 * Hands out the `ships` in the crews' order, with the host's first. Where there are too few, the crews with nobody
 * aboard make way, from the last. People are never left behind unasked.
 */
export function berthsFor(crews: readonly Crew[], ships: readonly string[], leaving: readonly Leaving[]): Berth[] {
  checkLeaving(crews, leaving);
  const leaves = ({ ship }: Crew): Leaving | undefined => leaving.find(({ crew }) => crew === ship.number);
  const staying = crews
    .filter((crew) => !leaves(crew))
    .toSorted((a, b) => Number(b.hosts) - Number(a.hosts))
    .map((crew) => ({
      crew,
      guests: crews.flatMap((other) => (leaves(other)?.joins === crew.ship.number ? (other.room ?? []) : [])),
    }));
  const needed = staying.filter(({ crew, guests }) => crew.people || guests.length > 0);
  if (needed.length > ships.length) throw new Rejection('tooManyCrews');
  const spare = staying.filter((one) => !needed.includes(one)).slice(0, ships.length - needed.length);
  const going = staying.filter((one) => needed.includes(one) || spare.includes(one));
  return ships.flatMap((id, place) => {
    const one = going[place];
    return one ? [{ id, ...one }] : [];
  });
}
