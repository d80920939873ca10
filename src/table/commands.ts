import { isShipCommand, type WireCommand } from '../protocol/commands.ts';
import type { Command } from '../rules/model/commands.ts';
import { decide, type Decision } from '../rules/decide.ts';
import { reset, undo } from '../rules/turns/undo.ts';
import type { World } from '../rules/model/world.ts';
import { rolesHeld } from './drafts.ts';
import type { Identity } from './seats/identity.ts';
import type { Change, Journal } from './history/journal.ts';
import { hostsSeat, isHousekeeping, roomOfCrew } from './seats/masterless.ts';
import type { Presence } from './seats/presence.ts';
import { accepted, Rejection } from './rejection.ts';
import {
  roomOf,
  rosterChange,
  withCode,
  withoutSeat,
  withPlayerOverruled,
  withRoom,
  withSpectators,
} from './seats/roster.ts';
import { refuseIfFinishIsPast } from './timeliness.ts';

export type Outcome = Omit<Change, 'seat' | 'command'>;
export type Context = Readonly<{ journal: Journal; presence: Presence; secondsIn: number; newCode: () => string }>;

const COMMANDERS_OWN: ReadonlySet<WireCommand['type']> = new Set(['order', 'seal', 'unseal', 'autopilot', 'christen']);

function outcomeOf({ world, events, turn, receipt }: Decision): Outcome {
  return { world, events, turn, answer: receipt };
}

export function byTheRules(world: World, command: Command): Outcome {
  return outcomeOf(accepted(decide(world, command)));
}

/** The entry that an undo goes back to, and the world there. */
export function undoTarget(journal: Journal): Readonly<{ backTo: number; past: World }> {
  const backTo = journal.head.marks.undoTo;
  if (backTo === null) throw new Rejection({ code: 'nothingToUndo' });
  return { backTo, past: journal.worldAt(backTo) };
}

function undoOutcome(journal: Journal, wire: Extract<WireCommand, { type: 'undo' }>): Outcome {
  const { world } = journal;
  const { backTo, past } = undoTarget(journal);
  // Either the turn in play or the one taken back will do; an undo makes both stale.
  const named = wire.turn === undefined || wire.turn === world.turn?.id || wire.turn === past.turn?.id;
  if (!named) throw new Rejection({ code: 'staleTurn' });
  return { ...outcomeOf(undo(world, past, wire.dice ?? 'same')), backTo };
}

function resetOutcome(journal: Journal): Outcome {
  if (!journal.world.practice) throw new Rejection({ code: 'notPractising' });
  const backTo = journal.head.marks.lobby;
  return { ...outcomeOf(reset(journal.world, journal.worldAt(backTo))), backTo };
}

/** The seat that asks for it stays, and so does the host's. */
function inviteAgain({ journal, newCode }: Context, identity: Identity, crew: number): Outcome {
  const room = roomOfCrew(journal, crew);
  const staying = [identity, hostsSeat(journal)].map((one) => one?.kind === 'seat' && one.seat.token);
  const kept = room.seats.filter(({ token }) => staying.includes(token));
  return rosterChange(journal.world, journal.roster, withCode(room, newCode(), kept));
}

function fromMaster(context: Context, identity: Identity, wire: WireCommand): Outcome {
  const { journal, secondsIn, newCode } = context;
  const { world, roster } = journal;
  refuseIfFinishIsPast(world, wire);
  if (isShipCommand(wire)) {
    if (wire.type === 'order') return byTheRules(world, { by: 'master', command: wire });
    if (wire.as !== undefined) return byTheRules(world, { by: 'ship', ship: wire.as, secondsIn, command: wire });
    if (wire.type === 'say') return byTheRules(world, { by: 'master', command: wire });
    throw new Rejection('forbidden');
  }
  switch (wire.type) {
    case 'undo':
      return undoOutcome(journal, wire);
    case 'reset':
      return resetOutcome(journal);
    case 'spectators':
      return { world, events: [], roster: withSpectators(roster, wire.on) };
    case 'namePlayer':
      return rosterChange(world, roster, withPlayerOverruled(roomOf(roster, wire.ship), wire.seat, wire.player));
    case 'listPlayers':
      return { world, events: [], roster: withRoom(roster, { ...roomOf(roster, wire.ship), players: wire.players }) };
    case 'revokeSeat':
      return rosterChange(world, roster, withoutSeat(roomOf(roster, wire.ship), wire.seat));
    case 'changeCode':
    case 'handOver': {
      const room = roomOf(roster, wire.ship);
      return rosterChange(world, roster, withCode(room, newCode(), wire.type === 'changeCode' ? room.seats : []));
    }
    case 'inviteAgain':
      return inviteAgain(context, identity, wire.crew);
    case 'handBack': {
      const { ship } = roomOfCrew(journal, wire.crew);
      return byTheRules(world, { by: 'ship', ship, command: { type: 'autopilot', on: true } });
    }
    default:
      return byTheRules(world, { by: 'master', command: wire });
  }
}

/** Checks that a command is this identity’s to give, and works out what it would do. */
export function outcomeOfCommand(context: Context, identity: Identity, wire: WireCommand): Outcome {
  if (identity.kind === 'master') return fromMaster(context, identity, wire);
  if (identity.kind === 'screen') throw new Rejection('forbidden');
  if (isHousekeeping(context, identity, wire)) return fromMaster(context, identity, wire);
  const { world } = context.journal;
  const commands = rolesHeld(world, identity.ship, identity.seat).includes('commander');
  if (!isShipCommand(wire) || wire.as !== undefined) throw new Rejection('forbidden');
  if (!commands && COMMANDERS_OWN.has(wire.type)) throw new Rejection('notCommander');
  return byTheRules(world, { by: 'ship', ship: identity.ship, secondsIn: context.secondsIn, command: wire });
}
