import { type Cell, distance } from '../rules/model/space.ts';
import type { Order } from '../rules/orders/order.ts';
import { agendaOf } from './agenda.ts';
import { flyTo, moorAt, stay } from './helm.ts';
import { least, type Mind } from './mind.ts';
import { forecast, rivalLeaders, turnsToWin } from './rivals/leaders.ts';
import { nearestStation } from './supply.ts';

/** Where the crew will want its cutter: on a leader's way, or at its next objective. */
function scene(mind: Mind): Cell | undefined {
  const leader = least(rivalLeaders(mind), (rival) => turnsToWin(mind, rival));
  if (leader) return forecast(mind, leader, mind.view.ship.podTurns);
  return agendaOf(mind)?.stops[0]?.at ?? undefined;
}

/** R12: a pod flies for nothing, so it puts in at a station only if that brings a cutter to the scene sooner. */
export function podOrder(mind: Mind): Order {
  const { ship, tuning } = mind.view;
  const { speed } = ship.limits;
  const station = nearestStation(mind);
  const goal = mind.doctrine.contests ? scene(mind) : undefined;
  if (!goal) return station ? moorAt(mind, station, 'dock', speed) : stay(mind);
  const asCutter = (cells: number): number => Math.max(0, cells) / Math.max(1, tuning.pod.rescue.speed);
  const direct = ship.podTurns + asCutter(distance(ship.at, goal) - speed * ship.podTurns);
  const byStation = station
    ? Math.max(1, Math.ceil(distance(ship.at, station.at) / speed)) + asCutter(distance(station.at, goal))
    : Infinity;
  return station && byStation < direct ? moorAt(mind, station, 'dock', speed) : flyTo(mind, goal, speed);
}
