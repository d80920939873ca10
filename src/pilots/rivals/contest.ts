// Whether to leave the mission's path for a leader or a prize, by who would finish first.
import { type Cell, distance } from '../../rules/model/space.ts';
import { holds } from '../../rules/ship/cargo.ts';
import type { LeaderView } from '../../views/types.ts';
import { agendaOf } from '../agenda.ts';
import { holderOf, lastHeardOf } from '../cargo.ts';
import { fetch } from '../errands.ts';
import { FIGHTING_HULL } from '../fighting.ts';
import { cloaked, flyTo, stay, topSpeed } from '../helm.ts';
import { least, type Mind } from '../mind.ts';
import { turnsToFinish } from '../outlook.ts';
import { type Errand, repairs } from '../supply.ts';
import { chase } from './chase.ts';
import { along, bearerOf, destinationOf, forecast, placeOf, rivalLeaders, turnsToWin } from './leaders.ts';

/** The turns of fire that it takes to stop a ship. */
const FIGHT_TURNS = 4;
/** The energy that an ambush keeps for the fight. */
const AMBUSH_ENERGY = 150;
/** How many cells out a forecast may be, and the leader still come on the radar. */
const LEEWAY = 2;

/** The turns of flight before a cell is on the radar. */
function turnsToSight(mind: Mind, from: Cell, to: Cell): number {
  const sight = Math.min(mind.view.ship.limits.radar, mind.doctrine.radar);
  return Math.ceil(Math.max(0, distance(from, to) - sight + 1) / Math.max(1, topSpeed(mind)));
}

function hasOurPrize(mind: Mind, leader: LeaderView): boolean {
  const { ship } = mind.view;
  return mind.open.some(
    (objective) =>
      objective.type === 'carry' && !holds(ship, objective.item) && bearerOf(mind, objective.item) === leader,
  );
}

/** Whether the ship can call somewhere first, and still be on the leader in time for a fight. */
function hasTimeFor(mind: Mind, leader: LeaderView, at: Cell, fight = FIGHT_TURNS): boolean {
  const errand = Math.ceil(distance(mind.view.ship.at, at) / Math.max(1, topSpeed(mind)));
  const end = destinationOf(mind, leader) ?? placeOf(mind, leader);
  return Math.max(1, errand) + turnsToSight(mind, at, end) + fight <= turnsToWin(mind, leader);
}

function mustBeStopped(mind: Mind, leader: LeaderView): boolean {
  const theirs = turnsToWin(mind, leader);
  const [next] = agendaOf(mind)?.stops ?? [];
  if (next?.at && next.objective.type !== 'carry' && hasTimeFor(mind, leader, next.at)) return false;
  if (hasOurPrize(mind, leader)) return true;
  if (turnsToFinish(mind) <= theirs) return false;
  // One that is out of reach is left to the others, and the time is better spent on being next.
  return turnsToSight(mind, mind.view.ship.at, forecast(mind, leader, theirs)) < theirs;
}

/**
 * The first point on the leader's way that the ship can have on its radar as the leader gets there. A forecast may be
 * wrong, so a ship that is within reach stays on the leader.
 */
function interception(mind: Mind, leader: LeaderView): Cell {
  const { at } = mind.view.ship;
  const now = placeOf(mind, leader);
  if (turnsToSight(mind, at, now) <= 1) return now;
  const last = turnsToWin(mind, leader);
  for (let turns = 1; turns < last; turns++) {
    const point = forecast(mind, leader, turns);
    if (turnsToSight(mind, at, point) <= turns) return point;
  }
  return forecast(mind, leader, last);
}

/**
 * R14: a ship that is ahead of the leader lets it come. It moves no more than will have the leader on its radar next
 * turn, and does so under cloak, so as to find it with its shields low.
 */
function ambush(mind: Mind, leader: LeaderView): Errand | undefined {
  const { ship } = mind.view;
  const end = leader.turnsLeft === null ? destinationOf(mind, leader) : undefined;
  const at = placeOf(mind, leader);
  if (!end || distance(at, ship.at) <= ship.power.radar || distance(ship.at, end) >= distance(at, end))
    return undefined;
  const next = forecast(mind, leader, 1);
  const cells = distance(ship.at, next) - (ship.limits.radar - LEEWAY);
  if (cells > topSpeed(mind)) return undefined;
  const order = cloaked(mind, cells > 0 ? flyTo(mind, along(ship.at, next, cells), cells) : stay(mind), AMBUSH_ENERGY);
  return order && { at: next, go: () => order, urgent: true };
}

/** The hunt for the leader who would win soonest, if it would win before us and something can be done about that. */
export function stopLeader(mind: Mind): Errand | undefined {
  const dangerous = rivalLeaders(mind).filter((leader) => mustBeStopped(mind, leader));
  const leader = least(dangerous, (rival) => turnsToWin(mind, rival));
  if (!leader) return undefined;
  const yard = repairs(mind, FIGHTING_HULL * mind.view.ship.limits.hull);
  // A ship that is open to boarders could not keep a prize, so repairs are worth all but the last turn of the fight.
  const { hull } = mind.view.ship;
  if (yard && hasTimeFor(mind, leader, yard.at, hull <= mind.view.tuning.boardableHull ? 0 : FIGHT_TURNS)) return yard;
  if (!mind.doctrine.cunning) return chase(mind, leader);
  const pursuit = chase(mind, leader, interception(mind, leader));
  return pursuit.urgent ? pursuit : (ambush(mind, leader) ?? pursuit);
}

/** A prize that a leader has dropped goes to whoever gets there first, so it comes before the objectives ahead of it. */
export function snatchPrize(mind: Mind): Errand | undefined {
  const { ship } = mind.view;
  for (const objective of mind.open) {
    if (objective.type !== 'carry' || objective.due || !objective.announce || holds(ship, objective.item)) continue;
    const lost = bearerOf(mind, objective.item) ? undefined : lastHeardOf(mind, objective.item);
    const at = lost && (holderOf(mind, objective.item)?.at ?? lost);
    if (at && distance(ship.at, at) <= 2 * topSpeed(mind)) return fetch(mind, objective);
  }
  return undefined;
}
