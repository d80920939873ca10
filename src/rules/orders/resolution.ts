import { act } from './actions.ts';
import { upkeep } from './costs.ts';
import { riskDebris } from '../ship/debris.ts';
import { arrive, surface } from '../story/encounters.ts';
import { takeIncome } from '../ship/energy.ts';
import { arrivalOf } from './legality.ts';
import { move } from '../ship/movement.ts';
import type { Order } from './order.ts';
import { rescueIfDue } from '../ship/pods.ts';
import { totalPower } from '../model/power.ts';
import { quoteOrder } from './quote.ts';
import { handSheet } from '../signals/radar.ts';
import type { OrderRefusal, Refusal } from '../model/refusals.ts';
import { situationOf } from './situation.ts';
import { distance, sameCell } from '../model/space.ts';
import { payFee } from '../ship/stations.ts';
import { type LiveShip, report, shipById, type Step } from '../step.ts';
import { repeatOf } from './timeout.ts';
import type { Ship, World } from '../model/world.ts';

/** T3, in its sequence, for an order that is known to be legal. */
function resolve(step: Step, ship: LiveShip, order: Order, stopsAtEdge: boolean): void {
  const { world } = step;
  const { at: from, mooring: mooredBefore, kind: kindBefore, cloaked: cloakedBefore } = ship;
  const arrival = arrivalOf(situationOf(world, ship), order.move, order.power.speed);
  const cloaked = order.cloak ?? false;
  if (cloaked !== ship.cloaked) report(step, ship, { type: 'cloak', on: cloaked });
  ship.power = order.power;
  ship.drive = order.drive ?? 'warp';
  ship.cloaked = cloaked;
  const cost = upkeep(ship, world.tuning);
  ship.energy -= cost;

  move(step, ship, order, arrival, cost);
  if (stopsAtEdge) {
    ship.power = { ...ship.power, speed: 0 };
    report(step, ship, { type: 'stoppedAtEdge' });
  }
  riskDebris(step, ship, distance(from, ship.at), order.power.radar);
  const cameAlongside = ship.mooring?.berth === 'alongside' && ship.mooring.to !== mooredBefore?.to;
  if (!sameCell(from, ship.at) || cameAlongside) arrive(step, ship);
  else if (cloakedBefore && !cloaked) surface(step, ship);
  payFee(step, ship);
  if (order.action) act(step, ship, order.action, order.power.radar);

  if (shipById(world, ship.id)) {
    takeIncome(step, ship);
    handSheet(step, ship, 'white');
  }
  if (kindBefore === 'pod') rescueIfDue(step, ship);
  else if (ship.kind === 'ship') step.happenings.push({ type: 'turnEnded', ship: ship.id });
  world.played = [...world.played, ship.id];
}

export function refuseOrder(world: World, ship: Ship, order: Order): OrderRefusal | null {
  return quoteOrder(situationOf(world, ship), order).refusal;
}

export function playOrder(step: Step, ship: LiveShip, order: Order): Refusal | null {
  const refusal = refuseOrder(step.world, ship, order);
  if (refusal) return refusal;
  step.turn.ordered = true;
  resolve(step, ship, order, false);
  return null;
}

/** T4 */
export function repeatLastOrder(step: Step, ship: LiveShip): void {
  const { order, stopsAtEdge } = repeatOf(situationOf(step.world, ship));
  if (ship.mooring) ship.power = { ...ship.power, speed: 0 };
  if (ship.cloaked && !order.cloak) {
    ship.cloaked = false;
    report(step, ship, { type: 'cloak', on: false, unpaid: true });
  }
  if (totalPower(order.power) < totalPower(ship.power)) {
    report(step, ship, { type: 'shed', power: order.power, unpaid: true });
  }
  resolve(step, ship, order, stopsAtEdge);
}
