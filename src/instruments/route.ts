import { upkeep } from '../rules/orders/costs.ts';
import type { Order } from '../rules/orders/order.ts';
import { totalPower } from '../rules/model/power.ts';
import type { Situation } from '../rules/orders/situation.ts';
import {
  type Cell,
  cellsWithin,
  displacement,
  distance,
  lineAlong,
  type MapSize,
  sameCell,
} from '../rules/model/space.ts';

export const PACES = ['fastest', 'cheapest'] as const;
export type Pace = (typeof PACES)[number];

/** One leg a turn, at warp. `energy` is the whole upkeep of those turns. */
export type Route = Readonly<{ stops: readonly Cell[]; energy: number; affordable: boolean }>;

export type Voyage = Readonly<{
  to: Cell;
  pace: Pace;
  /** The longest that the last leg may be: to end in a computer manoeuvre, the radar's reach. */
  approach?: number;
}>;

type Waypoint = Readonly<{ at: Cell; turns: number; energy: number; before: Waypoint | null }>;

/** Distances are rounded, so a slight zigzag can beat the straight line. This is how far off it the search looks. */
const LEEWAY = 3;

/** The cells near the straight line, in the order that a ship passes them. */
function corridor(map: MapSize, from: Cell, to: Cell): Cell[] {
  const way = displacement(from, to);
  const progress = (cell: Cell): number => (cell.x - from.x) * way.x + (cell.y - from.y) * way.y;
  const near = lineAlong(from, way).flatMap((cell) => cellsWithin(map, cell, LEEWAY));
  return [...new Map(near.map((cell) => [cell.y * map.width + cell.x, cell])).values()]
    .filter((cell) => progress(cell) > 0 && progress(cell) <= progress(to))
    .toSorted((a, b) => progress(a) - progress(b));
}

function better(a: Waypoint, b: Waypoint, pace: Pace): boolean {
  const [turns, energy] = [a.turns - b.turns, a.energy - b.energy];
  return (pace === 'fastest' ? turns || energy : energy || turns) < 0;
}

function search({ map, ship, tuning }: Situation, order: Order, voyage: Voyage, topSpeed: number): Route | null {
  const costs = Array.from({ length: topSpeed + 1 }, (_, speed) =>
    upkeep({ kind: ship.kind, power: { ...order.power, speed }, drive: 'warp', cloaked: order.cloak ?? false }, tuning),
  );
  const waypoints: Waypoint[] = [{ at: ship.at, turns: 0, energy: 0, before: null }];
  for (const at of corridor(map, ship.at, voyage.to)) {
    const longest = sameCell(at, voyage.to) ? (voyage.approach ?? topSpeed) : topSpeed;
    let best: Waypoint | null = null;
    // Whatever comes before a cell this far behind is out of reach too.
    const inReach = waypoints.findLastIndex((waypoint) => distance(waypoint.at, at) > topSpeed + 3 * LEEWAY) + 1;
    for (const before of waypoints.slice(inReach)) {
      const speed = distance(before.at, at);
      const cost = costs[speed];
      if (cost === undefined || speed > longest) continue;
      const waypoint: Waypoint = { at, turns: before.turns + 1, energy: before.energy + cost, before };
      if (!best || better(waypoint, best, voyage.pace)) best = waypoint;
    }
    if (best) waypoints.push(best);
  }
  const last = waypoints.find((waypoint) => sameCell(waypoint.at, voyage.to));
  if (!last) return null;
  const stops: Cell[] = [];
  for (let waypoint = last; waypoint.before; waypoint = waypoint.before) stops.unshift(waypoint.at);
  return { stops, energy: last.energy, affordable: last.energy <= ship.energy };
}

/**
 * The way to a cell with the shields, turrets, radar and cloak of `order` kept on, or null if they leave no power
 * for the engines. The fastest route slows down until the tank can pay for it; if no speed will do, it is the cheapest.
 */
export function bestRoute(situation: Situation, order: Order, voyage: Voyage): Route | null {
  const { ship } = situation;
  const spare = ship.kind === 'pod' ? Infinity : ship.hull - totalPower({ ...order.power, speed: 0 });
  const topSpeed = Math.max(0, Math.min(ship.limits.speed, spare, distance(ship.at, voyage.to)));
  const cheapest = search(situation, order, { ...voyage, pace: 'cheapest' }, topSpeed);
  if (voyage.pace === 'cheapest' || !cheapest?.affordable) return cheapest;
  // One leg at a speed above the square root of the tank would empty it.
  const payable = ship.kind === 'pod' ? topSpeed : Math.min(topSpeed, Math.floor(Math.sqrt(ship.energy)));
  for (let speed = payable; speed > 0; speed--) {
    const route = search(situation, order, voyage, speed);
    if (route?.affordable) return route;
  }
  return cheapest;
}
