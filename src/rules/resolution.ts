import { act } from './actions.ts';
import { upkeep } from './costs.ts';
import { shedTo } from './damage.ts';
import { arrive } from './encounters.ts';
import { takeIncome } from './energy.ts';
import { arrivalOf } from './legality.ts';
import { move } from './movement.ts';
import type { Order } from './order.ts';
import { rescueIfDue } from './pods.ts';
import { shedUntil } from './power.ts';
import { quoteOrder } from './quote.ts';
import { handSheet } from './radar.ts';
import type { Refusal } from './refusals.ts';
import { situationOf } from './situation.ts';
import { distance, isOnMap, lineAlong, sameCell } from './space.ts';
import { payFee } from './stations.ts';
import { type LiveShip, report, shipById, type Step } from './step.ts';

/** T3, in its sequence, for an order that is known to be legal. */
function resolve(step: Step, ship: LiveShip, order: Order, stopsAtEdge: boolean): void {
  const { world } = step;
  const { at: from, mooring: mooredBefore, kind: kindBefore } = ship;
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
  const cameAlongside = ship.mooring?.berth === 'alongside' && ship.mooring.to !== mooredBefore?.to;
  if (!sameCell(from, ship.at) || cameAlongside) arrive(step, ship);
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

export function refuseOrder(step: Step, ship: LiveShip, order: Order): Refusal | null {
  return quoteOrder(situationOf(step.world, ship), order).refusal;
}

export function playOrder(step: Step, ship: LiveShip, order: Order): Refusal | null {
  const refusal = refuseOrder(step, ship, order);
  if (!refusal) resolve(step, ship, order, false);
  return refusal;
}

/** T4: the last power, drive, cloak and displacement again, as far as energy and the map allow. */
export function repeatLastOrder(step: Step, ship: LiveShip): void {
  const { tuning, map } = step.world;
  if (ship.mooring) ship.power = { ...ship.power, speed: 0 };
  const cloak = ship.cloaked && upkeep(ship, tuning) <= ship.energy;
  const canPay = (power: Order['power']): boolean => upkeep({ ...ship, power, cloaked: cloak }, tuning) <= ship.energy;
  shedTo(step, ship, shedUntil(ship.power, canPay));

  const impulse = ship.drive === 'impulse';
  const reach = impulse ? Math.min(1, ship.power.speed) : ship.power.speed;
  const line = lineAlong(ship.at, ship.velocity).filter((cell) => distance(ship.at, cell) <= reach);
  const onMap = line.filter((cell) => isOnMap(map, cell));
  const order: Order = {
    power: ship.power,
    drive: ship.drive,
    cloak,
    move: { type: 'course', to: onMap.at(-1) ?? ship.at },
    ...(impulse && { facing: ship.facing }),
  };
  resolve(step, ship, order, onMap.length < line.length);
}
