import type { ShipCommand } from '../rules/model/commands.ts';
import type { Order } from '../rules/orders/order.ts';
import { quoteOrder } from '../rules/orders/quote.ts';
import type { CrewView } from '../views/types.ts';
import { agendaOf } from './agenda.ts';
import { DOCTRINES } from './doctrine.ts';
import { fightBack } from './fighting.ts';
import { followOrders, hold } from './fleet.ts';
import { stay } from './helm.ts';
import type { Log } from './memory.ts';
import { type Character, type Mind, mindOf } from './mind.ts';
import { ABANDON, isCrippled, isStranded, paceTo, planForMission, sitting } from './mission.ts';
import { nextHail } from './radio/hails.ts';
import { snatchPrize, stopLeader } from './rivals/contest.ts';
import { defendWard } from './rivals/escort.ts';
import { answerDistress, keepPromise, payingOnTheWay } from './rivals/favours.ts';
import { cloakedIfHunted, cloakedIfWanted, sitOut } from './rivals/guard.ts';
import { weLead } from './rivals/leaders.ts';
import { clearBerth, inPassing, raidForFuel } from './rivals/raids.ts';
import { nextScan } from './scans.ts';
import { type Errand, supplied } from './supply.ts';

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
