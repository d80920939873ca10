import { upkeep } from '../rules/orders/costs.ts';
import type { Order } from '../rules/orders/order.ts';
import { totalPower } from '../rules/model/power.ts';
import type { Situation } from '../rules/orders/situation.ts';
import { type Cell, displacement, distance, sameCell } from '../rules/model/space.ts';
import { crossings } from './legs.ts';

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

/**
 * The way to a cell with the shields, turrets, radar and cloak of `order` kept on, or null if they leave no power
 * for the engines. The fastest route slows down until the tank can pay for it; if no speed will do, it is the cheapest.
 */
export function bestRoute({ ship, tuning }: Situation, order: Order, { to, pace, approach }: Voyage): Route | null {
  if (sameCell(ship.at, to)) return { stops: [], energy: 0, affordable: true };
  const spare = ship.kind === 'pod' ? Infinity : ship.hull - totalPower({ ...order.power, speed: 0 });
  const top = Math.max(0, Math.min(ship.limits.speed, spare));
  // The order's own radar is what sees the target, so the approach asks for no more.
  const manoeuvre = approach ? { longest: Math.min(top, approach), room: Infinity, radar: Infinity } : undefined;
  const flying = { kind: ship.kind, drive: 'warp', cloaked: order.cloak ?? false } as const;
  const routes = crossings(displacement(ship.at, to), { top, approach: manoeuvre }).map(({ legs }): Route => {
    const stops: Cell[] = [];
    let energy = 0;
    for (const leg of legs) {
      const from = stops.at(-1) ?? ship.at;
      const stop = { x: from.x + leg.x, y: from.y + leg.y };
      energy += upkeep({ ...flying, power: { ...order.power, speed: distance(from, stop) } }, tuning);
      stops.push(stop);
    }
    return { stops, energy, affordable: energy <= ship.energy };
  });
  const [cheapest = null] = routes.toSorted((a, b) => a.energy - b.energy);
  return (pace === 'fastest' && routes.find(({ affordable }) => affordable)) || cheapest;
}
