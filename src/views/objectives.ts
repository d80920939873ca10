import type { GoalView, ObjectiveView } from './types.ts';

/** The objectives that are still to do, in the order written. */
export function openObjectives(goal: GoalView | null | undefined): ObjectiveView[] {
  if (!goal || goal.done) return [];
  return 'goals' in goal ? goal.goals.flatMap(openObjectives) : [goal];
}

/** Those of them that can be done now. */
export function dueObjectives(goal: GoalView | null | undefined): ObjectiveView[] {
  return openObjectives(goal).filter(({ due }) => due);
}
