import { MOST_SEATS } from '../../protocol/limits.ts';
import type { Leaving } from '../../protocol/next-game.ts';
import { newWorld, type Setup } from '../../rules/model/setup.ts';
import type { Ship, TableSettings, World } from '../../rules/model/world.ts';
import { chosenFor } from '../../rules/turns/christening.ts';
import type { NewEntry, Room, Roster, Seat } from '../../store/format.ts';
import { hashOf, newToken } from '../../store/tokens.ts';
import type { Occasion } from '../../views/occasion.ts';
import { firstEntry, type Journal } from '../history/journal.ts';
import { Rejection } from '../rejection.ts';
import { withoutMaster } from '../seats/masterless.ts';
import { commands, newRoster } from '../seats/roster.ts';
import { type Berth, berthsFor, crewsOf } from './berths.ts';
import { type Outfit, withOutfits } from './outfits.ts';
import { markOf } from './succession.ts';

export type Sequel = Readonly<{
  setup: Setup;
  scenario: string;
  seed: number;
  occasion: Occasion;
  leaving: readonly Leaving[];
}>;

/** A game that is yet to be stored. `formerShips` gives, for each ship that a crew has moved to, the one that it had. */
export type Drafted = Readonly<{ first: NewEntry; world: World; formerShips: ReadonlyMap<string, string> }>;

type Lead = readonly [from: string | null | undefined, to: string | null];

/** The settings that say how this company likes to play, whatever the scenario. */
const HABITS = [
  'turnSeconds',
  'seals',
  'ownInstruments',
  'advice',
  'bargains',
  'hangUp',
  'calls',
  'radio',
  'boarding',
  'fleet',
] as const satisfies readonly (keyof TableSettings)[];

/** Those that were changed by hand. The rest are for the next scenario to say. */
export function habitsOf(journal: Journal): Partial<TableSettings> {
  const [then, now] = [journal.firstSettings, journal.world.table];
  return Object.fromEntries(HABITS.filter((key) => then[key] !== now[key]).map((key) => [key, now[key]]));
}

function outfitOf({ id, crew: { ship, livery } }: Berth): Outfit {
  return { id, name: ship.name, ...chosenFor(ship), ...livery };
}

function seatsOf({ crew, guests }: Berth): Seat[] {
  return [crew.room, ...guests].flatMap((room) => room?.seats ?? []);
}

/** The autopilot is switched off for people. With no Master, a ship is theirs only once it has a commander. */
function crewed(ship: Ship, berth: Berth, masterless: boolean): Ship {
  const { ship: old, people, hosts } = berth.crew;
  const { paper, turnSeconds, strength } = old;
  const seats = seatsOf(berth);
  const flown = masterless ? hosts || seats.some(commands) : people || seats.length > 0 || old.control === 'crew';
  const control = flown ? 'crew' : 'computer';
  return { ...ship, paper, turnSeconds, strength, control };
}

/** The room keeps its code, so that the sign on its door still works. */
function movedInto(room: Room, berth: Berth): Readonly<{ room: Room; leads: readonly Lead[] }> {
  const { room: old } = berth.crew;
  const moved = seatsOf(berth).map((seat, n) => ({
    was: seat.token,
    seat: { ...seat, id: String(n + 1), token: newToken() },
  }));
  if (moved.length > MOST_SEATS) throw new Rejection('roomFull');
  const players = [old, ...berth.guests].flatMap((from) => from?.players ?? []);
  const seats = moved.map(({ seat }) => seat);
  return {
    room: {
      ...room,
      code: old?.code ?? room.code,
      seats,
      seatsIssued: seats.length,
      ...(players.length > 0 && { players }),
    },
    leads: [[old?.displayToken, room.displayToken], ...moved.map(({ was, seat }): Lead => [was, seat.token])],
  };
}

/** Whoever watched the last game may play in this one, so the spectators' link leads only to the big screen. */
function rosterAfter(
  old: Roster,
  fresh: Roster,
  berths: readonly Berth[],
): Readonly<{ roster: Roster; leads: Lead[] }> {
  const taken = berths.flatMap((berth) =>
    fresh.rooms.filter(({ ship }) => ship === berth.id).map((room) => movedInto(room, berth)),
  );
  const empty = fresh.rooms.filter(({ ship }) => !berths.some(({ id }) => id === ship));
  return {
    roster: { ...fresh, rooms: [...taken.map(({ room }) => room), ...empty] },
    leads: [
      [old.masterToken, fresh.masterToken],
      [old.screenToken, fresh.screenToken],
      [old.spectatorsToken, fresh.screenToken],
      ...taken.flatMap(({ leads }) => leads),
    ],
  };
}

/** The game that follows `journal`'s, with its crews aboard. Every token is new. */
export function draftNextGame(journal: Journal, sequel: Sequel, newCode: () => string): Drafted {
  const masterless = journal.roster.masterToken === null;
  const crews = crewsOf(journal);
  const rivals = crews.find(({ hosts }) => !hosts)?.ship.strength;
  const setup = masterless ? withoutMaster(sequel.setup, rivals) : sequel.setup;
  const flownBy = (who: Ship['control']): string[] =>
    setup.ships.filter(({ control = 'crew' }) => control === who).map(({ id }) => id);
  const berths = berthsFor(crews, [...flownBy('crew'), ...(masterless ? flownBy('computer') : [])], sequel.leaving);
  const blank = withOutfits(newWorld(setup, sequel.seed), berths.map(outfitOf));
  const ships = blank.ships.map((ship) => {
    const berth = berths.find(({ id }) => id === ship.id);
    return berth ? crewed(ship, berth, masterless) : ship;
  });
  const world = { ...blank, ships };
  const { roster, leads } = rosterAfter(journal.roster, newRoster(blank, masterless, newCode), berths);
  const tokens = leads.flatMap(([from, to]) => (from && to ? [[hashOf(from), to] as const] : []));
  const { entry } = firstEntry(world, { ...roster, occasion: sequel.occasion }, sequel.scenario);
  const moves = berths.map(({ id, crew }) => [crew.ship.id, id] as const);
  const follows = { game: markOf(journal.entry(0)), tokens, ships: moves };
  return {
    first: { entry: { ...entry, follows }, world },
    world,
    formerShips: new Map(berths.map(({ id, crew }) => [id, crew.ship.id])),
  };
}
