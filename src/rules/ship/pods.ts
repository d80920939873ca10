import { byAppearance, sight } from '../signals/knowledge.ts';
import { NO_POWER } from '../model/power.ts';
import { newFigures } from '../model/setup.ts';
import { distance } from '../model/space.ts';
import { type LiveShip, report, type Step } from '../step.ts';
import type { Figures } from '../model/world.ts';

/** R12: the crew keeps its seats, its turn and its mission, and learns of the nearest station. */
export function launchPod(step: Step, ship: LiveShip): void {
  const { tuning, bodies } = step.world;
  const { limits, turns } = tuning.pod;
  const pod: Figures = {
    ...newFigures({ at: ship.at, facing: ship.facing, class: ship.class, limits }, tuning),
    kind: 'pod',
    power: { ...NO_POWER, radar: limits.radar },
    podTurns: turns,
  };
  Object.assign(ship, pod, { mooring: null, cargo: [], hurtBy: [] });
  const [nearest] = bodies
    .filter((body) => body.kind === 'station')
    .toSorted((a, b) => distance(ship.at, a.at) - distance(ship.at, b.at) || byAppearance(a, b));
  if (nearest) sight(ship, nearest, null);
}

/**
 * R12: after a pod's turn. At a station, or when its turns are up, the crew gets a cutter. That starts in open space,
 * or a pod would be a way to reach a station without ever being open to attack.
 */
export function rescueIfDue(step: Step, pod: LiveShip): void {
  pod.podTurns -= 1;
  if (pod.podTurns > 0 && pod.mooring?.berth !== 'docked') return;
  pod.mooring = null;
  pod.model = null;
  const { tuning } = step.world;
  const { rescue: limits, tank } = tuning.pod;
  const energy = Math.floor((limits.energy * (pod.scuttled ? tank.scuttled : tank.lost)) / 100);
  Object.assign(pod, newFigures({ at: pod.at, facing: pod.facing, class: 'cutter', limits, energy }, tuning));
  report(step, pod, { type: 'rescued' });
}
