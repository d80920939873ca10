import type { Place } from '../rules/missions/goals.ts';
import { distance, sameCell, STILL } from '../rules/model/space.ts';
import { onChart, onSheet } from '../rules/orders/situation.ts';
import { dueObjectives } from './objectives.ts';
import type { AimView, CrewView, GoalView, ObjectiveView } from './types.ts';

/** Where the ship must be, for an objective that needs it anywhere. */
function placeOf(objective: ObjectiveView): Place<AimView> | null {
  if ('to' in objective) return objective.to;
  if (objective.type === 'reach') return { at: objective.at };
  const fromAfar = ['destroy', 'protect', 'talk'].includes(objective.type);
  return 'target' in objective && !fromAfar ? objective : null;
}

function isHere(view: CrewView, objective: ObjectiveView): boolean {
  const place = placeOf(objective);
  if (!place || 'at' in place) return place !== null && sameCell(view.ship.at, place.at);
  const isShip = place.kind === 'ship';
  const contact = place.target && (isShip ? onSheet(view, place.target.id) : onChart(view, place.target.id));
  return contact ? distance(view.ship.at, contact.at) <= (isShip ? view.tuning.transferRange : 0) : false;
}

function wantsShipHere(view: CrewView, goal: GoalView): boolean {
  if (goal.done) return false;
  return 'goals' in goal ? goal.goals.some((part) => wantsShipHere(view, part)) : isHere(view, goal);
}

function blockingStep(view: CrewView, goal: GoalView): GoalView | null {
  if (!('goals' in goal)) return null;
  const open = goal.goals.filter(({ done }) => !done);
  if (goal.type !== 'sequence') return open.flatMap((part) => blockingStep(view, part) ?? [])[0] ?? null;
  const [first, ...later] = open;
  if (!first) return null;
  return later.some((step) => wantsShipHere(view, step)) ? first : blockingStep(view, first);
}

/**
 * R1: what comes first, when the ship is at the place of a later objective and of none that is due. It goes by the
 * crew's own view, so it tells of no place that the crew has not found.
 */
export function whatComesFirst(view: CrewView): GoalView | null {
  const { mission, ship, round } = view;
  // Many missions end where they begin, which is no mistake of the crew's.
  const atTheStart = round <= 1 && ship.berth === 'space' && sameCell(ship.velocity, STILL);
  if (!mission?.goal || mission.goal.done || atTheStart || ship.kind === 'pod' || ship.withdrawn) return null;
  return dueObjectives(mission.goal).some((due) => isHere(view, due)) ? null : blockingStep(view, mission.goal);
}
