import type { ShipCommand } from '../rules/model/commands.ts';
import type { Order } from '../rules/orders/order.ts';
import { NO_POWER } from '../rules/model/power.ts';
import { quoteOrder } from '../rules/orders/quote.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import { dueObjectives } from '../views/objectives.ts';
import type { CrewView } from '../views/types.ts';
import { agendaOf } from './agenda.ts';
import { DOCTRINES } from './doctrine.ts';
import { errandFor, rest } from './errands.ts';
import { fightBack } from './fighting.ts';
import { followOrders, hold } from './fleet.ts';
import { cloakedIfHunted, cruisingSpeed, moorAt, stay } from './helm.ts';
import type { Log } from './memory.ts';
import { type Character, type Mind, mindOf } from './mind.ts';
import { nextScan } from './scans.ts';
import { nearestStation, repairs, supplied } from './supply.ts';
import { nextHail } from './talk.ts';

/** How many rounds a stranded crew waits for help before it takes to its pod. */
const HOPE = 2;
const ABANDON: Order = { power: NO_POWER, action: { type: 'abandon' } };

/** Without the energy to fly a cell with the radar on, and with no planet to give it any. */
export function isStranded(ship: Pick<CrewView['ship'], 'kind' | 'energy' | 'berth'>): boolean {
  return ship.kind === 'ship' && ship.energy < 2 && ship.berth !== 'orbit' && ship.berth !== 'landed';
}

/** R4: with so little hull it can only crawl, and a pod is the quicker way. It waits, lest an attacker get the credit. */
function isCrippled(mind: Mind, goal: Cell): boolean {
  const { ship, round, mission } = mind.view;
  const places = [goal, nearestStation(mind)?.at ?? goal];
  const wouldLose = dueObjectives(mission?.goal).some(({ type }) => type === 'carry' || type === 'survive');
  const crawls = ship.hull <= Math.min(2, ship.limits.hull / 4) && places.every((at) => distance(ship.at, at) > 6);
  return crawls && !wouldLose && round - (mind.memory.attacked?.round ?? -Infinity) > 1;
}

/** The order for the mission alone. `react` may change it, unless it is urgent. */
export function missionOrder(mind: Mind, react?: (order: Order, hunting: boolean) => Order): Order {
  const { ship, round } = mind.view;
  if (ship.kind === 'pod') {
    const station = nearestStation(mind);
    return station ? moorAt(mind, station, 'dock', cruisingSpeed(mind)) : stay(mind);
  }
  if (isStranded(ship) && round - (mind.memory.strandedSince ?? round) >= HOPE) return ABANDON;
  const agenda = agendaOf(mind);
  const errand = agenda ? errandFor(mind, agenda) : rest(mind);
  if (errand.urgent) return supplied(mind, errand, 0);
  if (agenda && isCrippled(mind, errand.at)) return ABANDON;
  const yard = repairs(mind, Math.max(errand.hull ?? 0, ship.limits.hull * (agenda ? 0.45 : 0.8)));
  const order = supplied(mind, yard ?? errand, yard ? 0 : (agenda?.onward ?? 0));
  const hunting = !yard && agenda?.objective.type === 'destroy';
  return react?.(order, hunting) ?? order;
}

function crewOrder(mind: Mind): Order {
  return missionOrder(mind, (order, hunting) => fightBack(mind) ?? (hunting ? order : cloakedIfHunted(mind, order)));
}

/** The plan goes before the same judge as a crew's order, and gives way to a plainer one if it would be refused. */
function orderOf(mind: Mind): Order {
  const { view } = mind;
  const plan = view.fleet ? followOrders(mind, view.fleet.orders) : (mind.style?.order(mind) ?? crewOrder(mind));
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
  if (view.fleet?.orders.type === 'hold') return { type: 'order', turn, order: hold(view) };
  const mind = mindOf(view, log, character);
  return distressCall(mind) ?? nextHail(mind) ?? nextScan(mind) ?? { type: 'order', turn, order: orderOf(mind) };
}

/** What a veteran would order with what the crew knows now. It is always legal. */
export function suggestOrder(view: CrewView, log: Log): Order {
  return orderOf(mindOf(view, log, { doctrine: DOCTRINES.veteran, temper: 0 }));
}
