import { ACTION_TARGETS, aimedRule, unaimedRule } from './action-rules.ts';
import type { Contact, Kind } from '../model/contacts.ts';
import type { Action, Manoeuvre, Move, Order } from './order.ts';
import { SYSTEMS, totalPower } from '../model/power.ts';
import type { Deed, OrderRefusal } from '../model/refusals.ts';
import { type Arrival, onChart, onSheet, type OwnShip, type Situation } from './situation.ts';
import { type Cell, distance, isOnMap } from '../model/space.ts';
import type { Mooring } from '../model/world.ts';

/** The kinds of contact on which each deed can be done. */
export const TARGETS: Readonly<Record<Deed, readonly Kind[]>> = {
  orbit: ['planet'],
  land: ['planet'],
  dock: ['station', 'ship', 'pod', 'wreck', 'unknown'],
  ...ACTION_TARGETS,
  hail: ['ship', 'pod'],
};

/** R13: the contact on the latest sheet that a deed names, or why it will not do. */
export function targetOf(situation: Situation, deed: Deed, id: string): Contact | OrderRefusal {
  const contact = onSheet(situation, id);
  if (!contact) return { code: 'unknownContact' };
  return TARGETS[deed].includes(contact.kind) ? contact : { code: 'wrongKind', deed, kind: contact.kind };
}

export function berthAfter(manoeuvre: Manoeuvre['type'], kind: Kind): Mooring['berth'] {
  if (manoeuvre === 'dock') return kind === 'station' ? 'docked' : 'alongside';
  return manoeuvre === 'land' ? 'landed' : 'orbit';
}

/** For a computer manoeuvre the limit rises to the radar's, so whatever a ship sees it can reach. */
export function speedLimit(ship: OwnShip, move: Move | null | undefined): number {
  return move && move.type !== 'course' ? Math.max(ship.limits.speed, ship.limits.radar) : ship.limits.speed;
}

export function arrivalOf(situation: Situation, move: Move | null | undefined, speed: number): Arrival {
  const { ship } = situation;
  if (move && move.type !== 'course') {
    const contact = onChart(situation, move.contact);
    if (contact) return { at: contact.at, berth: berthAfter(move.type, contact.kind), mooredTo: contact.id };
  }
  const at = move?.type === 'course' ? move.to : ship.at;
  return speed > 0 ? { at, berth: 'space', mooredTo: null } : { at, berth: ship.berth, mooredTo: ship.mooredTo };
}

function refusePower({ ship }: Situation, order: Order): OrderRefusal | null {
  for (const system of SYSTEMS) {
    const limit = system === 'speed' ? speedLimit(ship, order.move) : ship.limits[system];
    if (order.power[system] > limit) return { code: 'overLimit', system, value: order.power[system], limit };
  }
  if (ship.kind === 'pod') return order.cloak === true || order.action ? { code: 'podCannot' } : null;
  const total = totalPower(order.power);
  return total > ship.hull ? { code: 'overHull', total, hull: ship.hull } : null;
}

function refuseMove(situation: Situation, order: Order, to: Cell): OrderRefusal | null {
  const { move, power } = order;
  if (move && move.type !== 'course') {
    const target = targetOf(situation, move.type, move.contact);
    if ('code' in target) return target;
  }
  if (!isOnMap(situation.map, to)) return { code: 'offMap' };
  const cells = distance(situation.ship.at, to);
  if (order.drive === 'impulse' && cells > 1) return { code: 'tooFarForImpulse', distance: cells };
  if (order.drive !== 'impulse' && order.facing) return { code: 'facingNeedsImpulse' };
  return cells > power.speed ? { code: 'tooSlow', distance: cells, speed: power.speed } : null;
}

function refuseAction(situation: Situation, order: Order, action: Action, arrival: Arrival): OrderRefusal | null {
  if (!('contact' in action)) return unaimedRule(action.type).refuse({ situation, order, arrival }, action);
  const target = targetOf(situation, action.type, action.contact);
  if ('code' in target) return target;
  const rule = aimedRule(action.type);
  const cells = distance(arrival.at, target.at);
  const range = rule.range(situation.tuning, action);
  return (
    rule.refuse({ situation, order, arrival, cells }, action) ??
    (cells > range ? { code: 'outOfRange', distance: cells, range } : null)
  );
}

/** The first rule that an order breaks, its price aside. */
export function brokenRule(situation: Situation, order: Order, arrival: Arrival): OrderRefusal | null {
  return (
    refusePower(situation, order) ??
    refuseMove(situation, order, arrival.at) ??
    (order.action ? refuseAction(situation, order, order.action, arrival) : null)
  );
}
