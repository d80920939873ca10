import { wound } from './damage.ts';
import { chartedAs, thingBehind, whoOf } from '../signals/knowledge.ts';
import { berthAfter, TARGETS } from '../orders/legality.ts';
import { castOffFrom, hasNoBerthFor } from './mooring.ts';
import type { Manoeuvre, Order } from '../orders/order.ts';
import { isHidden } from '../signals/radar.ts';
import type { Arrival } from '../orders/situation.ts';
import { displacement, facingAfter, sameCell, STILL } from '../model/space.ts';
import { type LiveShip, report, reportOn, type Step, thingById } from '../step.ts';
import type { Thing } from '../model/world.ts';

/** R10: a ship for which there is no berth stays in open space, in the same cell. */
function isTurnedAway(step: Step, ship: LiveShip, thing: Thing | undefined): boolean {
  const known = thing && hasNoBerthFor(step.world, thing, ship) && chartedAs(ship, thing.id);
  if (!known) return false;
  ship.mooring = null;
  reportOn(step, ship, whoOf(known), thing, (target) => ({ type: 'berthTaken', target }));
  return true;
}

/** R10, R13: ends a computer manoeuvre, unless its target has gone since the red sheet. */
function moor(step: Step, ship: LiveShip, manoeuvre: Manoeuvre): void {
  const target = thingBehind(step.world, ship, manoeuvre.contact);
  const known = ship.knowledge.contacts.find((contact) => contact.id === manoeuvre.contact);
  ship.power = { ...ship.power, speed: 0 };
  const isThere = target && sameCell(target.at, ship.at) && !isHidden(target);
  if (!known || !isThere || !TARGETS[manoeuvre.type].includes(target.kind)) {
    ship.mooring = null;
    report(step, ship, { type: 'failed', deed: manoeuvre.type });
    return;
  }
  ship.velocity = STILL;
  if (isTurnedAway(step, ship, target)) return;
  const berth = berthAfter(manoeuvre.type, target.kind);
  if (ship.mooring?.to === target.id && ship.mooring.berth === berth) return;
  ship.mooring = { berth, to: target.id, turns: 0 };
  reportOn(step, ship, whoOf(known), target, (who) => ({ type: 'moored', berth, target: who }));
  step.happenings.push({ type: manoeuvre.type, ship: ship.id, target: target.id });
  if (berth === 'docked') castOffFrom(step, ship.id);
  if (berth === 'landed' && target.kind === 'planet' && ship.kind === 'ship' && target.landingDamage > 0) {
    report(step, ship, { type: 'hardLanding', damage: target.landingDamage });
    wound(step, ship, target.landingDamage, null);
  }
}

export function move(step: Step, ship: LiveShip, order: Order, arrival: Arrival, upkeep: number): void {
  const from = ship.at;
  ship.at = arrival.at;
  ship.velocity = displacement(from, arrival.at);
  ship.facing = order.facing ?? facingAfter(ship.velocity, ship.facing);
  report(step, ship, { type: 'moved', from, to: ship.at, drive: ship.drive, power: ship.power, upkeep });
  if (!sameCell(from, ship.at)) castOffFrom(step, ship.id);
  if (order.move && order.move.type !== 'course') moor(step, ship, order.move);
  else if (arrival.berth === 'space') ship.mooring = null;
  // Its berth may have been taken while it was cloaked.
  else if (ship.mooring) isTurnedAway(step, ship, thingById(step.world, ship.mooring.to));
}
