import type { MasterCommand } from '../model/commands.ts';
import type { DraftAtTimeout } from '../orders/draft.ts';
import type { Lapse } from '../orders/lapse.ts';
import type { Order } from '../orders/order.ts';
import { refuseUnlessUnderWay } from './lifecycle.ts';
import type { Refusal } from '../model/refusals.ts';
import { playOrder, refuseOrder, repeatLastOrder } from '../orders/resolution.ts';
import { type LiveShip, report, shipById, type Step } from '../step.ts';
import { call } from './turns.ts';
import type { Turn } from '../model/world.ts';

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
export function crewOrders(step: Step, ship: LiveShip, turnId: string, order: Order): Refusal | null {
  const { status, turn } = step.world;
  if (status === 'paused') return { code: 'gamePaused' };
  if (turn?.ship !== ship.id || !turn.called) return { code: 'notYourTurn' };
  return turn.id === turnId ? playOrder(step, ship, order) : { code: 'staleTurn' };
}

/** T4 */
export function timeOut(step: Step, { ready, unused, lapse }: DraftAtTimeout): Refusal | null {
  const current = currentTurn(step);
  if ('code' in current) return current;
  if (!current.turn.called) return { code: 'turnNotCalled' };
  const { ship } = current;
  const refusal = ready && refuseOrder(step, ship, ready);
  if (ready && !refusal) {
    report(step, ship, { type: 'readyOrderGiven' });
    return playOrder(step, ship, ready);
  }
  const why: Lapse | undefined = refusal ? { why: 'illegal', refusal } : lapse;
  report(step, ship, { type: 'timedOut', ...(unused?.length && { unused }), ...(why && { lapse: why }) });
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
    if (world.table.turnSeconds === null || ship.control !== 'crew') return { code: 'noClock' };
    report(step, ship, { type: 'timeAdded', seconds: command.seconds });
    return null;
  }
  if (ship.control !== 'master' && !ship.paper) report(step, ship, { type: 'masterOrdered' });
  if (command.type === 'order') return playOrder(step, ship, command.order);
  repeatLastOrder(step, ship);
  return null;
}
