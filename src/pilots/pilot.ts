import type { ShipCommand } from '../rules/model/commands.ts';
import type { Order } from '../rules/orders/order.ts';
import { NO_POWER } from '../rules/model/power.ts';
import { quoteOrder } from '../rules/orders/quote.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import type { CrewView, ObjectiveView } from '../views/types.ts';
import { type Agenda, agendaOf } from './agenda.ts';
import { follow } from './course/follow.ts';
import { plotOf } from './course/plot.ts';
import { DOCTRINES } from './doctrine.ts';
import { errandFor, rest } from './errands.ts';
import { fightBack } from './fighting.ts';
import { followOrders, hold } from './fleet.ts';
import { cruisingSpeed, passageSpeed, stay } from './helm.ts';
import type { Log } from './memory.ts';
import { type Character, type Mind, mindOf } from './mind.ts';
import { podOrder } from './pod.ts';
import { nextHail } from './radio/hails.ts';
import { snatchPrize, stopLeader } from './rivals/contest.ts';
import { defendWard } from './rivals/escort.ts';
import { answerDistress, keepPromise, payingOnTheWay } from './rivals/favours.ts';
import { cloakedIfHunted, cloakedIfWanted, sitOut } from './rivals/guard.ts';
import { weLead } from './rivals/leaders.ts';
import { clearBerth, inPassing, raidForFuel } from './rivals/raids.ts';
import { isContested, isWanted } from './rivals/threats.ts';
import { nextScan } from './scans.ts';
import { type Errand, nearestStation, repairs, supplied } from './supply.ts';

/** How many rounds a stranded crew waits for help before it takes to its pod. */
const HOPE = 2;
const HULK = 2;
const ABANDON: Order = { power: NO_POWER, action: { type: 'abandon' } };

/** Without the energy to fly a cell with the radar on, and with no planet to give it any. */
export function isStranded(ship: Pick<CrewView['ship'], 'kind' | 'energy' | 'berth'>): boolean {
  return ship.kind === 'ship' && ship.energy < 2 && ship.berth !== 'orbit' && ship.berth !== 'landed';
}

/** R4: with so little hull it can only crawl, and a pod is the quicker way. */
function isCrippled(mind: Mind, goal: Cell): boolean {
  const { ship, round, tuning } = mind.view;
  if (ship.hull > ship.limits.hull / 3 || isWanted(mind) || mind.open.some(({ type }) => type === 'survive'))
    return false;
  // It waits, lest an attacker get the credit.
  if (!isContested(mind) && round - (mind.memory.attacked?.round ?? -Infinity) <= 1) return false;
  const { limits, turns, rescue } = tuning.pod;
  const yard = nearestStation(mind);
  // Where there is a fight to come, a hulk that gets there is of no use.
  const useless = isContested(mind) && ship.hull <= HULK;
  const cells = Math.min(useless ? Infinity : distance(ship.at, goal), yard ? distance(ship.at, yard.at) : Infinity);
  if (cells === Infinity) return true;
  const byPod = 1 + turns + Math.max(0, cells - turns * limits.speed) / Math.max(1, rescue.speed);
  return cells / Math.max(1, cruisingSpeed(mind)) > byPod;
}

/** A stranded crew waits a little for an answer to its call, and for as long as it has been promised energy. */
function hasGivenUpHope({ view: { ship, round, deals }, memory }: Mind): boolean {
  const promised = deals.some(({ theirs }) => theirs.state === 'owed' && theirs.left.energy > 0);
  return isStranded(ship) && !promised && round - (memory.strandedSince ?? round) >= HOPE;
}

/** `settled` if nothing that a rival does should change it. */
type Plan = Readonly<{ order: Order; settled: boolean }>;

/** The objective whose turns the ship has begun to sit out. */
export function sitting({ open }: Mind): ObjectiveView | undefined {
  return open.find(({ type, due, count }) => (type === 'hold' || type === 'carry') && due && count > 0);
}

/** The hull below which the ship goes for repairs. Near the end of a plotted mission, it makes do. */
function hullWanted(mind: Mind, agenda: Agenda | undefined): number {
  const { hull, limits } = mind.view.ship;
  const plot = plotOf(mind);
  const makesDo = plot?.whole && (weLead(mind) || (!isContested(mind) && (hull >= 4 || plot.turns <= 4)));
  return makesDo ? 0 : limits.hull * (agenda ? 0.45 : 0.8);
}

function paceTo(mind: Mind, errand: Errand): number {
  return errand.search ? cruisingSpeed(mind) : passageSpeed(mind);
}

function planForMission(mind: Mind): Plan {
  if (mind.view.ship.kind === 'pod') return { order: podOrder(mind), settled: true };
  if (hasGivenUpHope(mind)) return { order: ABANDON, settled: true };
  const agenda = agendaOf(mind);
  const plot = plotOf(mind);
  const objective = sitting(mind) ?? plot?.hops.find(({ call }) => call.objective)?.call.objective ?? agenda?.objective;
  const errand = agenda && objective ? errandFor(mind, { ...agenda, objective }) : rest(mind);
  if (errand.urgent || sitting(mind)) return { order: errand.go(Math.max(1, cruisingSpeed(mind))), settled: true };
  if (agenda && isCrippled(mind, errand.at)) return { order: ABANDON, settled: true };
  const yard = repairs(mind, Math.max(errand.hull ?? 0, hullWanted(mind, agenda)));
  if (yard) return { order: supplied(mind, yard, 0), settled: false };
  const order = plot ? follow(mind, plot, errand) : supplied(mind, errand, agenda?.onward ?? 0, paceTo(mind, errand));
  return { order, settled: false };
}

/** The order for the mission alone, with no thought of any rival that it does not name. */
export function missionOrder(mind: Mind): Order {
  return planForMission(mind).order;
}

/** What is worth leaving the mission's path for, the most pressing first. */
function diversion(mind: Mind): Errand | undefined {
  const { contests, cunning } = mind.doctrine;
  const { ship } = mind.view;
  if (ship.kind === 'pod') return undefined;
  if (!contests || !agendaOf(mind)) return keepPromise(mind);
  const raid = cunning ? raidForFuel(mind) : undefined;
  if (isStranded(ship)) return raid;
  const contest = stopLeader(mind) ?? snatchPrize(mind) ?? defendWard(mind) ?? clearBerth(mind);
  return contest ?? keepPromise(mind) ?? raid ?? answerDistress(mind);
}

function crewOrder(mind: Mind): Order {
  const { contests, cunning } = mind.doctrine;
  const seat = sitting(mind);
  const errand = diversion(mind);
  if (errand && !errand.go(1).action && isCrippled(mind, errand.at)) return ABANDON;
  const { order, settled } = errand
    ? { order: supplied(mind, errand, 0, paceTo(mind, errand)), settled: errand.urgent }
    : planForMission(mind);
  if (seat && contests && !errand && order.power.speed === 0 && !order.action) return sitOut(mind, seat);
  if (settled) return order;
  const reprisal = errand || weLead(mind) ? undefined : fightBack(mind);
  const hunting = errand !== undefined || agendaOf(mind)?.objective.type === 'destroy';
  const moved = reprisal ?? cloakedIfWanted(mind, order) ?? (hunting ? order : cloakedIfHunted(mind, order));
  return cunning ? inPassing(mind, moved) : moved;
}

/** The plan goes before the same judge as a crew's order, and gives way to a plainer one if it would be refused. */
function orderOf(mind: Mind): Order {
  const { view } = mind;
  const plan = view.fleet
    ? payingOnTheWay(mind, followOrders(mind, view.fleet.orders))
    : (mind.style?.order(mind) ?? crewOrder(mind));
  const isLegal = (order: Order): boolean => quoteOrder(view, order).refusal === null;
  if (isLegal(plan)) return plan;
  const { action: _, ...moveAlone } = plan;
  return isLegal(moveAlone) ? moveAlone : stay(mind);
}

function distressCall({ view, memory }: Mind): ShipCommand | undefined {
  const due = !view.fleet && isStranded(view.ship) && memory.strandedSince === null && !view.distressSent;
  return due ? { type: 'distress' } : undefined;
}

/** What the computer does next in its ship's turn: any signals and scans, and then the order. */
export function nextCommand(view: CrewView, turn: string, log: Log, character: Character): ShipCommand {
  if (view.fleet?.orders.type === 'hold') {
    return { type: 'order', turn, order: view.deals.length > 0 ? orderOf(mindOf(view, log, character)) : hold(view) };
  }
  const mind = mindOf(view, log, character);
  return distressCall(mind) ?? nextHail(mind, log) ?? nextScan(mind) ?? { type: 'order', turn, order: orderOf(mind) };
}

/** What a veteran would order with what the crew knows now. It is always legal. */
export function suggestOrder(view: CrewView, log: Log): Order {
  return orderOf(mindOf(view, log, { doctrine: DOCTRINES.veteran, temper: 0 }));
}
