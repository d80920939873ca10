import { knownValue } from '../rules/model/contacts.ts';
import type { Order } from '../rules/orders/order.ts';
import { quoteOrder } from '../rules/orders/quote.ts';
import { type Cell, displacement, distance, facingAfter } from '../rules/model/space.ts';
import type { ContactView } from '../views/types.ts';
import { closeOn, cruisingSpeed, flyBest, hazards, moorAt } from './helm.ts';
import { contactNumbered, inSight, type Mind, underAttack } from './mind.ts';
import { type Errand, nearestStation } from './supply.ts';
import { bestAttack, edgeIn, hullOf } from './tactics.ts';

const FIGHTING_ENERGY = 220;
export const FIGHTING_HULL = 0.6;

/** What a ship wants in hand before it starts a fight. One that has begun is fought with what there is. */
export function fightingTrim(mind: Mind): Pick<Errand, 'energy' | 'hull'> {
  const { round, ship } = mind.view;
  if (mind.memory.fought >= round - 2) return {};
  return { energy: Math.min(FIGHTING_ENERGY, 0.45 * ship.limits.energy), hull: FIGHTING_HULL * ship.limits.hull };
}

/** Badly hurt, losing, and with a station to run to. */
function isBeaten(mind: Mind, edge: number): boolean {
  const { ship } = mind.view;
  return mind.doctrine.cloaks && edge < 0.5 && ship.hull <= ship.limits.hull / 3 && nearestStation(mind) !== undefined;
}

/** The order for a foe that is on the radar, unless it is out of reach or the fight is lost. */
export function engage(mind: Mind, foe: ContactView, mostShots?: number): Order | undefined {
  const attack = foe.kind === 'ship' && inSight(mind, foe) ? bestAttack(mind, foe, { mostShots }) : undefined;
  if (!attack) return undefined;
  const station = isBeaten(mind, edgeIn(mind, foe, attack)) ? nearestStation(mind) : undefined;
  return station && mind.view.ship.berth !== 'docked'
    ? moorAt(mind, station, 'dock', cruisingSpeed(mind))
    : attack.order;
}

/** In a fight, a foe that has slipped off the radar is found again by looking harder, not by flying about. */
export function regainSight(mind: Mind, foe: ContactView | undefined): Errand | undefined {
  const { ship, round, gunfire } = mind.view;
  if (!foe || inSight(mind, foe) || mind.memory.fought < round - 1) return undefined;
  const at = gunfire && gunfire.round >= (foe.round ?? 0) ? gunfire.at : foe.at;
  const radar = Math.min(ship.limits.radar, ship.hull, ship.energy, Math.max(4, distance(ship.at, at) + 2));
  if (radar <= ship.power.radar) return undefined;
  const room = Math.min(ship.hull, ship.energy) - radar;
  const shields = Math.min(ship.limits.shields, room);
  const power = { shields, speed: 0, turrets: Math.min(ship.limits.turrets, room - shields), radar };
  const facing = facingAfter(displacement(ship.at, at), ship.facing);
  return { at, urgent: true, go: () => ({ power, drive: 'impulse', facing }) };
}

export function hunt(mind: Mind, foe: ContactView, mostShots?: number): Errand {
  const order = engage(mind, foe, mostShots);
  if (order) return { at: foe.at, go: () => order, urgent: true };
  return { at: foe.at, ...fightingTrim(mind), go: (pace) => closeOn(mind, foe, 2, pace) };
}

/** T6, by the latest scans. */
function keepsBoardersOut({ view }: Mind, host: ContactView): boolean {
  return host.kind === 'ship' && hullOf(host) > view.tuning.boardableHull && knownValue(host, 'shields') !== 0;
}

/** The order that boards a ship this very turn, if it is open and in reach. */
export function boardNow(mind: Mind, host: ContactView): Order | undefined {
  if (keepsBoardersOut(mind, host)) return undefined;
  const order = moorAt(mind, host, 'dock', distance(mind.view.ship.at, host.at), { type: 'board', contact: host.id });
  return order.action && !quoteOrder(mind.view, order).refusal ? order : undefined;
}

/** A ship that could keep boarders out is first shot down to where it cannot. */
export function board(mind: Mind, host: ContactView): Errand {
  const { ship } = mind.view;
  if (keepsBoardersOut(mind, host)) return hunt(mind, host, Math.max(1, hullOf(host) - 1));
  const now = host.kind === 'ship' ? boardNow(mind, host) : undefined;
  if (now) return { at: host.at, go: () => now, urgent: true };
  // An unknown object must be reached before it shows itself to be a wreck.
  const action = ship.partyOut || host.kind === 'unknown' ? undefined : ({ type: 'board', contact: host.id } as const);
  return { at: host.at, go: (pace) => moorAt(mind, host, 'dock', pace, action) };
}

export function attacker(mind: Mind): ContactView | undefined {
  const contact = underAttack(mind) ? contactNumbered(mind, mind.memory.attacked?.by) : undefined;
  return contact?.kind === 'ship' && inSight(mind, contact) ? contact : undefined;
}

/** Turns on an attacker only with the odds well on our side: the mission is elsewhere. */
export function fightBack(mind: Mind): Order | undefined {
  const foe = attacker(mind);
  const attack = foe && mind.view.ship.energy > 100 ? bestAttack(mind, foe) : undefined;
  return foe && attack && edgeIn(mind, foe, attack) > 1.3 ? attack.order : undefined;
}

export function runFrom(mind: Mind, threats: readonly Cell[], pace: number): Order {
  const risky = hazards(mind);
  const { width, height } = mind.view.map;
  const middle = { x: width / 2, y: height / 2 };
  // A little pull to the middle keeps it out of corners.
  return flyBest(
    mind,
    pace,
    (cell) =>
      0.3 * distance(cell, middle) - Math.min(...threats.map((at) => distance(at, cell))) + (risky(cell) ? 9 : 0),
  );
}
