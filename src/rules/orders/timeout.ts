import { upkeep } from './costs.ts';
import type { Order } from './order.ts';
import { shedUntil } from '../model/power.ts';
import type { Situation } from './situation.ts';
import { distance, isOnMap, lineAlong } from '../model/space.ts';

export type Repeat = Readonly<{ order: Order; stopsAtEdge: boolean }>;

/**
 * T4: the last power, drive, cloak and displacement again, as far as energy and the map allow. It sees only what the
 * crew knows, so the bridge foretells the very order that the rules then play.
 */
export function repeatOf({ ship, map, tuning }: Situation): Repeat {
  const { at, drive } = ship;
  const running = ship.berth === 'space' ? ship.power : { ...ship.power, speed: 0 };
  const cloak = ship.cloaked && upkeep({ ...ship, power: running }, tuning) <= ship.energy;
  const power = shedUntil(running, (left) => upkeep({ ...ship, power: left, cloaked: cloak }, tuning) <= ship.energy);

  const impulse = drive === 'impulse';
  const reach = impulse ? Math.min(1, power.speed) : power.speed;
  const line = lineAlong(at, ship.velocity).filter((cell) => distance(at, cell) <= reach);
  const onMap = line.filter((cell) => isOnMap(map, cell));
  return {
    order: {
      power,
      drive,
      cloak,
      move: { type: 'course', to: onMap.at(-1) ?? at },
      ...(impulse && { facing: ship.facing }),
    },
    stopsAtEdge: onMap.length < line.length,
  };
}
