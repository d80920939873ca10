import type { Place } from '../rules/missions/goals.ts';
import { type Cell, sameCell } from '../rules/model/space.ts';
import { onChart } from '../rules/orders/situation.ts';
import { holds, sameItem } from '../rules/ship/cargo.ts';
import { openObjectives } from '../views/objectives.ts';
import type { AimView, CrewView, GoalView, ObjectiveView } from '../views/types.ts';

/** A place that the mission calls for, as far as the crew knows it. */
export type Waypoint = Readonly<{
  objective: number;
  /** Its place among the mission's steps, from 1, if the mission is a sequence. */
  step: number | null;
  at: Cell;
  /** Whether it is the place to make for now. */
  due: boolean;
  /** What is to be fetched there. */
  item?: string;
  /** The search reaches so many cells from `at`. */
  within?: number;
}>;

type Spot = Pick<Waypoint, 'at' | 'item' | 'within'>;

function hintOf({ near, within }: ObjectiveView): Spot | null {
  return near && { at: near, ...(within !== undefined && { within }) };
}

function charted(view: CrewView, place: Place<AimView> | null): Spot | null {
  const found = place && ('at' in place ? place : onChart(view, place.target?.id ?? null));
  return found ? { at: found.at } : null;
}

/** The chart already shows where the radio puts an item's bearer, which is better than the briefing's hint. */
function sourceOf(view: CrewView, objective: ObjectiveView, item: string): Spot | null {
  if (view.leaders.some(({ carrying }) => carrying !== null && sameItem(carrying, item))) return null;
  const itself = view.sheet.contacts.find(({ kind, name }) => kind === 'unknown' && name && sameItem(name, item));
  const spot = itself ? { at: itself.at } : hintOf(objective);
  return spot && { ...spot, item };
}

/** In the order of calling. Null stands for a place that the crew has no idea of. */
function spotsOf(view: CrewView, objective: ObjectiveView): (Spot | null)[] {
  if (objective.type === 'carry' && !holds(view.ship, objective.item)) {
    return [sourceOf(view, objective, objective.item), charted(view, objective.to)];
  }
  const aim = 'at' in objective || 'target' in objective ? objective : null;
  const to = 'to' in objective ? objective.to : null;
  const first = charted(view, aim ?? to) ?? hintOf(objective);
  return aim && to ? [first, charted(view, to)] : [first];
}

function stepsOf(goal: GoalView): readonly GoalView[] | null {
  return goal.type === 'sequence' && 'goals' in goal && goal.goals.length > 1 ? goal.goals : null;
}

/** Which step of how many a mission has come to, if it is a sequence and is not yet done. */
export function currentStep(goal: GoalView): Readonly<{ step: number; of: number }> | null {
  const steps = stepsOf(goal);
  return steps && !goal.done ? { step: steps.findIndex(({ done }) => !done) + 1, of: steps.length } : null;
}

/** Every place that is still to call at, in the order written. */
export function waypointsOf(view: CrewView): Waypoint[] {
  const goal = view.mission?.goal;
  if (!goal) return [];
  const steps = stepsOf(goal);
  return (steps ?? [goal]).flatMap((part, index) =>
    openObjectives(part).flatMap((objective) =>
      spotsOf(view, objective).flatMap((spot, call) =>
        spot
          ? { ...spot, objective: objective.number, step: steps && index + 1, due: objective.due && call === 0 }
          : [],
      ),
    ),
  );
}

/** One for each cell, and those that are due first. */
export function onePerCell(waypoints: readonly Waypoint[]): Waypoint[] {
  const ranked = waypoints.toSorted((a, b) => Number(b.due) - Number(a.due));
  return ranked.filter((point) => ranked.find(({ at }) => sameCell(at, point.at)) === point);
}
