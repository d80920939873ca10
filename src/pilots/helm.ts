import { upkeep } from '../rules/orders/costs.ts';
import type { Action, Manoeuvre, Order } from '../rules/orders/order.ts';
import { NO_POWER, type Power, type System } from '../rules/model/power.ts';
import { type Cell, cellsWithin, distance, sameCell } from '../rules/model/space.ts';
import type { Tuning } from '../rules/model/tuning.ts';
import { debrisRisk } from '../rules/ship/odds.ts';
import type { ContactView } from '../views/types.ts';
import { findingOn, inSight, least, type Mind, quirkOf, strangers, underAttack, whim } from './mind.ts';
import { rivalLeaders } from './rivals/leaders.ts';
import { fearsBoarders, isContested, isThreatened, wards } from './rivals/threats.ts';

/** The hull that the most timid crew, and the boldest, will expect to lose to debris in a turn, to fly faster. */
const DARING = [0.3, 0.7] as const;

/** The power that is kept for the shields, however great the hurry. */
export function keptPower(mind: Mind): number {
  const { hull, limits } = mind.view.ship;
  const wanted = Math.max(underAttack(mind) ? Math.min(2, Math.floor(hull / 5)) : 0, Number(fearsBoarders(mind)));
  return Math.max(0, Math.min(wanted, limits.shields, hull - 2));
}

/** The hull that a move of so many cells is expected to lose. */
export function debrisLoss(
  tuning: Tuning,
  cells: number,
  { radar, shields }: Pick<Power, 'radar' | 'shields'>,
): number {
  const through = 1 - Math.min(tuning.stop.most, shields * tuning.stop.perShield.fore) / 100;
  return (debrisRisk(tuning, cells, radar) / 100) * tuning.debris.hits * through;
}

/** The fastest that the crew will fly: R2 makes it a gamble to outrun the radar where there is debris. */
export function topSpeed(mind: Mind): number {
  const { ship, tuning } = mind.view;
  if (ship.kind === 'pod') return ship.limits.speed;
  let speed = Math.min(ship.limits.speed, ship.hull - keptPower(mind));
  if (tuning.debris.chance === 0) return speed;
  const sturdy = ship.hull > tuning.debris.hits ? 1 : 0.5;
  const daring = sturdy * (DARING[0] + (DARING[1] - DARING[0]) * whim(mind, 3_000_000));
  while (speed > 1 && debrisLoss(tuning, speed, powerAt(mind, speed)) > daring) speed--;
  return speed;
}

/** The speed that this crew likes to fly at, leaving the radar some of the hull's power. */
export function cruisingSpeed(mind: Mind): number {
  const { ship, round } = mind.view;
  if (ship.kind === 'pod') return ship.limits.speed;
  const [slowest, fastest] = mind.doctrine.pace;
  const liked = ship.limits.speed * (slowest + (fastest - slowest) * whim(mind, 0));
  const spare = Math.max(1, Math.floor(ship.hull * (underAttack(mind) ? 0.5 : 0.7)));
  return Math.min(topSpeed(mind), spare, Math.max(2, Math.floor(liked + whim(mind, round))));
}

/** The speed for a voyage whose end is known. */
export function passageSpeed(mind: Mind): number {
  const unhurried = mind.paced && !isContested(mind) && mind.view.leaders.length === 0;
  return mind.doctrine.plots && !unhurried ? topSpeed(mind) : cruisingSpeed(mind);
}

function radarAt({ view: { ship }, doctrine }: Mind, speed: number): number {
  if (ship.kind === 'pod') return ship.limits.radar;
  const thrifty = Math.max(1, Math.floor(ship.energy / 10));
  return Math.max(0, Math.min(ship.limits.radar, doctrine.radar, thrifty, ship.hull - speed));
}

/**
 * Shares out what the engines leave: to the radar first or, under threat, to the shields. `sight` is the radar that the
 * next turn's plan depends on.
 */
export function powerAt(mind: Mind, speed: number, sight = 0): Power {
  const { ship, tuning } = mind.view;
  const radar = radarAt(mind, speed);
  if (ship.kind === 'pod') return { ...NO_POWER, speed, radar };
  const power = { ...NO_POWER, speed };
  let room = Math.min(ship.hull - speed, ship.energy - speed * speed);
  const raise = (system: System, to: number): void => {
    const more = Math.max(0, Math.min(room, Math.min(to, ship.limits[system]) - power[system]));
    power[system] += more;
    room -= more;
  };
  const threatened = isThreatened(mind);
  const wary = ship.energy > 60 && (threatened || (mind.doctrine.curiosity > 0 && strangers(mind).length > 0));
  if (fearsBoarders(mind)) raise('shields', 1);
  // A hunter that loses sight of its quarry loses its next shot.
  const ducks = threatened && rivalLeaders(mind).length === 0;
  const clear = tuning.debris.chance > 0 ? speed : 0;
  raise('radar', Math.max(sight, clear, ducks ? Math.min(2, radar) : radar));
  if (wary) raise('shields', 4);
  raise('radar', radar);
  // Armed turrets are what tells an escort who fired on its ward, so it arms its own only in need.
  if (wary && (threatened || wards(mind).length === 0)) raise('turrets', Infinity);
  return power;
}

/** R14: the same order under cloak, if that leaves `kept` in the tank. */
export function cloaked({ view: { ship, tuning } }: Mind, order: Order, kept: number): Order | undefined {
  const { speed } = order.power;
  const clear = tuning.debris.chance > 0 ? Math.min(speed, ship.limits.radar, ship.hull - speed) : 0;
  const power = { ...NO_POWER, speed, radar: Math.max(order.power.radar, clear) };
  const cost = upkeep({ kind: ship.kind, power, drive: order.drive ?? 'warp', cloaked: true }, tuning);
  return ship.kind === 'ship' && ship.energy - cost >= kept ? { ...order, power, cloak: true } : undefined;
}

export function stay(mind: Mind): Order {
  return { power: powerAt(mind, 0) };
}

function berthFor(contact: ContactView): number {
  if (!findingOn(contact, 'nature')) return 1;
  const quirk = quirkOf(contact);
  if (quirk === 'mine' || quirk === 'creature') return 2;
  return quirk === 'wormhole' ? 0 : -1;
}

/** R9: tells whether a cell is too near a mine, a creature, a wormhole, or an object that may be one. */
export function hazards(mind: Mind, heading?: Cell): (cell: Cell) => boolean {
  const objects = mind.chart
    .filter(({ kind, at, cloud }) => kind === 'unknown' && cloud === undefined && !(heading && sameCell(at, heading)))
    .map((contact) => ({ at: contact.at, berth: berthFor(contact) }));
  return (cell) => objects.some(({ at, berth }) => distance(at, cell) <= berth);
}

/** The best cell within `speed`, or within what the ship can manage if that is less. */
export function flyBest(mind: Mind, speed: number, cost: (cell: Cell) => number): Order {
  const { ship, map } = mind.view;
  const able = ship.kind === 'pod' ? Infinity : Math.min(ship.hull, Math.floor(Math.sqrt(ship.energy)));
  const to = least(cellsWithin(map, ship.at, Math.min(speed, ship.limits.speed, able)), cost);
  if (!to || sameCell(to, ship.at)) return stay(mind);
  return { power: powerAt(mind, distance(ship.at, to)), move: { type: 'course', to } };
}

function flyLeg(mind: Mind, to: Cell, leg: number): Order {
  const risky = hazards(mind, to);
  // A goal that lies beside a hazard is still the goal.
  const shunned = (cell: Cell): boolean => !sameCell(cell, to) && distance(cell, to) > 1 && risky(cell);
  const waits = (cell: Cell): boolean => sameCell(cell, mind.view.ship.at) && !sameCell(cell, to);
  return flyBest(
    mind,
    leg,
    (cell) => Math.sqrt((cell.x - to.x) ** 2 + (cell.y - to.y) ** 2) + (waits(cell) ? 99 : shunned(cell) ? 20 : 0),
  );
}

/** Warp costs the square of the speed, so the legs are made as even as they can be. */
export function flyTo(mind: Mind, to: Cell, pace: number): Order {
  const cells = distance(mind.view.ship.at, to);
  return cells === 0 ? stay(mind) : flyLeg(mind, to, Math.ceil(cells / Math.ceil(cells / pace)));
}

/** Ends within `gap` cells of a contact if it can, and only then does `action`. */
export function closeOn(mind: Mind, contact: ContactView, gap: number, pace: number, action?: Action): Order {
  const { at } = mind.view.ship;
  const cells = distance(at, contact.at);
  if (!inSight(mind, contact)) return flyTo(mind, contact.at, pace);
  const order = cells <= gap ? stay(mind) : flyLeg(mind, contact.at, Math.min(pace, cells - gap));
  const end = order.move?.type === 'course' ? order.move.to : at;
  return action && distance(end, contact.at) <= gap ? { ...order, action } : order;
}

/** R10: a computer manoeuvre with its `action` if the contact is in reach, or else a leg that brings it nearer. */
export function moorAt(
  mind: Mind,
  contact: ContactView,
  type: Manoeuvre['type'],
  pace: number,
  action?: Action,
): Order {
  const { ship } = mind.view;
  const cells = distance(ship.at, contact.at);
  const able = ship.kind === 'pod' || (cells <= ship.hull && cells * cells <= ship.energy);
  if (inSight(mind, contact) && able && cells <= Math.min(pace + 1, Math.max(ship.limits.speed, ship.limits.radar))) {
    return { power: powerAt(mind, cells), move: { type, contact: contact.id }, ...(action && { action }) };
  }
  if (cells <= ship.power.radar && !inSight(mind, contact)) return flyTo(mind, contact.at, pace);
  const lastLeg = Math.min(pace + 1, radarAt(mind, pace));
  return flyLeg(mind, contact.at, Math.min(pace, Math.max(Math.ceil(cells / 2), cells - lastLeg)));
}
