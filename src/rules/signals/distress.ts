import { introduce } from './knowledge.ts';
import type { Refusal } from '../model/refusals.ts';
import { addRequest, type LiveShip, report, shipById, type Step, tell, without } from '../step.ts';
import { isCrew } from '../turns/turns.ts';
import type { Request, Ship, World } from '../model/world.ts';

/** One call a round, and one waiting at a time, so that a stranded crew cannot flood the Master. */
export function distressSent(world: World, ship: Ship): boolean {
  const waiting = world.requests.some((request) => request.kind === 'distress' && request.ship === ship.id);
  return waiting || ship.distressRound === world.round;
}

export function sendDistress(step: Step, ship: LiveShip, text: string | null): Refusal | null {
  const { world } = step;
  if (distressSent(world, ship)) return { code: 'distressAlreadySent' };
  ship.distressRound = world.round;
  addRequest(step, { kind: 'distress', ship: ship.id, text });
  report(step, ship, { type: 'distressSent', said: text });
  return null;
}

/** A relayed call gives every other crew the caller's name and cell. */
export function settleDistress(step: Step, request: Extract<Request, { kind: 'distress' }>, relay: boolean): void {
  const { world } = step;
  world.requests = without(world.requests, request.id);
  const caller = shipById(world, request.ship);
  if (!caller) return;
  report(step, caller, { type: relay ? 'distressRelayed' : 'distressUnheard' });
  if (!relay) return;
  for (const ship of world.ships.filter((other) => isCrew(other) && other !== caller)) {
    tell(step, ship, { type: 'distress', from: introduce(ship, caller), at: caller.at, said: request.text });
  }
}
