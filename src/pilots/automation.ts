import type { Command, ShipCommand } from '../rules/model/commands.ts';
import { decide, type Decision } from '../rules/decide.ts';
import { dueRuling } from '../rules/master/due-rulings.ts';
import { isAmongComputers } from '../rules/signals/radio.ts';
import { shipById } from '../rules/step.ts';
import { dueOrder } from '../rules/turns/seals.ts';
import { masterFlies } from '../rules/turns/turns.ts';
import type { Ship, World } from '../rules/model/world.ts';
import type { CrewView } from '../views/types.ts';
import { unattendedView } from '../views/unattended.ts';
import { DOCTRINES } from './doctrine.ts';
import type { Log } from './memory.ts';
import type { Character } from './mind.ts';
import { nextCommand } from './pilot.ts';
import { nextWords } from './radio/talk.ts';

/** What the automation needs for each pilot, besides its view. A simulation varies the characters from game to game. */
export type Crewing = Readonly<{ logOf: (ship: string) => Log; characterOf?: (ship: Ship) => Character }>;

/** A command that the rules have accepted, with what came of it. */
export type Duty = Readonly<{ command: Command; decision: Decision }>;

export function pilotView(world: World, ship: Ship): CrewView {
  return unattendedView(world, ship, 'en');
}

function forShip(ship: Ship, command: ShipCommand): Command {
  return { by: 'ship', ship: ship.id, command };
}

function characterIn({ characterOf }: Crewing, ship: Ship): Character {
  return characterOf?.(ship) ?? { doctrine: DOCTRINES[ship.strength], temper: 0 };
}

/** Channel by channel, since ship by ship a crew would hear the order in which the Master's ships play. */
function* talk(world: World, crewing: Crewing): Generator<Command> {
  for (const channel of world.channels) {
    const forMaster = world.table.radio === 'auto' || isAmongComputers(world, channel);
    const hangUps: Command[] = [];
    for (const end of channel.ends) {
      const ship = shipById(world, end.ship);
      if (!ship || end.id === null || !(ship.control === 'computer' || (ship.control === 'master' && forMaster)))
        continue;
      const words = nextWords(pilotView(world, ship), crewing.logOf(ship.id), characterIn(crewing, ship), end.id);
      // One computer lets the other finish.
      if (words?.type === 'hangUp') hangUps.push(forShip(ship, words));
      else if (words) yield forShip(ship, words);
    }
    yield* hangUps;
  }
}

const CALL: Command = { by: 'master', command: { type: 'callTurn' } };

/** T7, T8: a paper crew is called without the Master only if its turn will not need it in the room. */
function sealWouldGo(world: World, ship: Ship): boolean {
  const called = ship.seal && decide(world, CALL);
  return called !== null && !('code' in called) && dueOrder(called.world) !== null;
}

function* turnDuties(world: World, mayCall: boolean, crewing: Crewing): Generator<Command> {
  const { turn, table } = world;
  const ship = turn && shipById(world, turn.ship);
  if (!turn || !ship || world.status !== 'playing') return;
  if (!turn.called) {
    const ours = (table.calls === 'auto' && (!ship.paper || sealWouldGo(world, ship))) || ship.control !== 'crew';
    if (mayCall && ours) yield CALL;
  } else if (dueOrder(world)) {
    yield { by: 'clock', command: { type: 'playSeal' } };
  } else if (ship.control === 'computer' || (ship.control === 'master' && !masterFlies(world, ship))) {
    yield forShip(
      ship,
      nextCommand(pilotView(world, ship), turn.id, crewing.logOf(ship.id), characterIn(crewing, ship)),
    );
    // Reached only if the rules refuse the pilot's command.
    yield { by: 'master', command: { type: 'repeat' } };
  }
}

function* duties(world: World, mayCall: boolean, crewing: Crewing): Generator<Command> {
  const ruling = dueRuling(world);
  if (ruling) yield { by: 'master', command: ruling };
  if (world.channels.length > 0) yield* talk(world, crewing);
  yield* turnDuties(world, mayCall, crewing);
}

/**
 * Does the next thing that has been left to the computer, if any is due: one of the Master's duties, or a pilot's
 * command. `mayCall` is false while the table holds the next call back.
 */
export function nextDuty(world: World, mayCall: boolean, crewing: Crewing): Duty | null {
  if (world.status === 'over') return null;
  for (const command of duties(world, mayCall, crewing)) {
    const decision = decide(world, command);
    if (!('code' in decision)) return { command, decision };
  }
  return null;
}
