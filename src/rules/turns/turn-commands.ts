import type { MasterCommand } from '../model/commands.ts';
import type { Part } from '../orders/order.ts';
import { refuseUnlessUnderWay } from './lifecycle.ts';
import type { Refusal } from '../model/refusals.ts';
import { playOrder, refuseOrder, repeatLastOrder } from '../orders/resolution.ts';
import { type LiveShip, report, shipById, type Step } from '../step.ts';
import { secondsFor } from './pace.ts';
import { call } from './turns.ts';
import type { Ship, Turn, World } from '../model/world.ts';

type OnTurn = Readonly<{ turn: Turn; ship: LiveShip }>;
export type TurnCommand = Extract<
  MasterCommand,
  { type: 'callTurn' | 'skip' | 'repeat' | 'order' | 'addTime' | 'collect' }
>;

/** Naming the turn makes a double tap, or a second Master's, miss. */
function currentTurn({ world }: Step, named?: string): OnTurn | Refusal {
  const { turn } = world;
  const ship = turn && shipById(world, turn.ship);
  if (!turn || !ship) return refuseUnlessUnderWay(world) ?? { code: 'staleTurn' };
  return named === undefined || named === turn.id ? { turn, ship } : { code: 'staleTurn' };
}

/** A crew off turn gets one answer, whoever is on turn and whatever id it tries. */
export function refuseUnlessOnTurn({ status, turn }: World, ship: Ship, named?: string): Refusal | null {
  if (status === 'paused') return { code: 'gamePaused' };
  if (turn?.ship !== ship.id || !turn.called) return { code: 'notYourTurn' };
  return named === undefined || named === turn.id ? null : { code: 'staleTurn' };
}

/** T4, T8 */
export function timeOut(step: Step, unused: readonly Part[]): Refusal | null {
  const current = currentTurn(step);
  if ('code' in current) return current;
  if (!current.turn.called) return { code: 'turnNotCalled' };
  const { ship } = current;
  const refusal = ship.seal && refuseOrder(step.world, ship, ship.seal.order);
  if (ship.seal && !refusal) {
    report(step, ship, { type: 'readyOrderGiven' });
    return playOrder(step, ship, ship.seal.order);
  }
  report(step, ship, { type: 'timedOut', ...(unused.length > 0 && { unused }), ...(refusal && { refusal }) });
  repeatLastOrder(step, ship);
  return null;
}

export function masterOnTurn(step: Step, command: TurnCommand): Refusal | null {
  const { world } = step;
  const current = currentTurn(step, command.turn);
  if ('code' in current) return current;
  const { turn, ship } = current;
  if (command.type === 'callTurn') {
    if (turn.called) return { code: 'alreadyCalled' };
    if (world.status === 'paused') return { code: 'gamePaused' };
    call(step, ship, turn);
    return null;
  }
  if (command.type === 'skip') {
    report(step, ship, { type: 'skipped' });
    world.played = [...world.played, ship.id];
    return null;
  }
  if (!turn.called) return { code: 'turnNotCalled' };
  if (command.type === 'collect') {
    world.turn = { ...turn, collected: true };
    return null;
  }
  if (command.type === 'addTime') {
    if (secondsFor(world, ship) === null) return { code: 'noClock' };
    step.turn.addedSeconds = command.seconds;
    report(step, ship, { type: 'timeAdded', seconds: command.seconds });
    return null;
  }
  if (ship.control !== 'master' && !ship.paper) report(step, ship, { type: 'masterOrdered' });
  if (command.type === 'order') return playOrder(step, ship, command.order);
  repeatLastOrder(step, ship);
  return null;
}
