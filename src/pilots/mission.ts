// A crew's order for its own mission, from the plotted passage to giving up the ship.
import { NO_POWER } from '../rules/model/power.ts';
import { type Cell, distance } from '../rules/model/space.ts';
import type { Order } from '../rules/orders/order.ts';
import type { CrewView, ObjectiveView } from '../views/types.ts';
import { type Agenda, agendaOf } from './agenda.ts';
import { follow } from './course/follow.ts';
import { plotOf } from './course/plot.ts';
import { errandFor, rest } from './errands.ts';
import { cruisingSpeed, passageSpeed } from './helm.ts';
import type { Mind } from './mind.ts';
import { podOrder } from './pod.ts';
import { weLead } from './rivals/leaders.ts';
import { isContested, isWanted } from './rivals/threats.ts';
import { type Errand, nearestStation, repairs, supplied } from './supply.ts';

/** How many rounds a stranded crew waits for help before it takes to its pod. */
const HOPE = 2;
/** With no more hull than this, a ship can neither fight nor follow. */
const HULK = 2;
export const ABANDON: Order = { power: NO_POWER, action: { type: 'abandon' } };

/** Without the energy to fly a cell with the radar on, and with no planet to give it any. */
export function isStranded(ship: Pick<CrewView['ship'], 'kind' | 'energy' | 'berth'>): boolean {
  return ship.kind === 'ship' && ship.energy < 2 && ship.berth !== 'orbit' && ship.berth !== 'landed';
}

/** R4: with so little hull it can only crawl, and a pod is the quicker way. */
export function isCrippled(mind: Mind, goal: Cell): boolean {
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

/** The hull below which the ship goes for repairs. A leader makes do, and a passage with no fight in it plans its own. */
function hullWanted(mind: Mind, agenda: Agenda | undefined): number {
  const { limits } = mind.view.ship;
  const plot = plotOf(mind);
  const makesDo = plot?.whole && (weLead(mind) || !isContested(mind));
  return makesDo ? 0 : limits.hull * (agenda ? 0.45 : 0.8);
}

export function paceTo(mind: Mind, errand: Errand): number {
  return errand.search ? cruisingSpeed(mind) : passageSpeed(mind);
}

export function planForMission(mind: Mind): Plan {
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
